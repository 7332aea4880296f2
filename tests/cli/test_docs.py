"""The manual's examples are true, and it names every option."""

import os
import re
import subprocess


def test_sessions(cli):
    page = (cli.root / "docs" / "command-line.md").read_text()
    examples = re.findall(r"^\$ (.*)\n((?:(?!\$ |```).*\n)*)", page, re.MULTILINE)
    path = os.path.dirname(cli.path) + os.pathsep + os.environ["PATH"]
    assert examples
    for command, output in examples:
        # The shown output of “check” must not depend on how busy the machine is.
        command = command.replace("cli check", "cli check --time-limit 60")
        done = subprocess.run(command, shell=True, capture_output=True, text=True, check=False,
                              env={**os.environ, "PATH": path})
        assert done.stdout + done.stderr == output


def test_sample_files(cli):
    page = (cli.root / "docs" / "formats.md").read_text()
    pack, save = re.findall(r"```json\n(.*?)```", page, re.DOTALL)
    cli("check", "-", stdin=pack)
    assert cli.json("replay", "--resume", "-", stdin=save)[0]["moves"] == 2


def test_every_option_is_documented(cli):
    pages = [(cli.root / name).read_text().replace("\\-", "-")
             for name in ("docs/command-line.md", "data/man/quadrille-cli.1")]
    for command in cli.commands:
        for option in re.findall(r"--[a-z_-]+", cli(command, "--help")[0]):
            assert all(option in page for page in pages), option
            assert "_" not in option
