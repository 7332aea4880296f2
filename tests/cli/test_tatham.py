"""Game IDs and saves, both ways, against Simon Tatham's own programs (Debian: sgt-puzzles)."""

import os
import shutil
import subprocess

import pytest

PATH = os.environ["PATH"] + os.pathsep + "/usr/games"
pytestmark = pytest.mark.skipif(not shutil.which("sgt-flood", path=PATH),
                                reason="sgt-puzzles is not installed")


def generate(game, *args):
    return subprocess.run([shutil.which(f"sgt-{game}", path=PATH), "--generate", *map(str, args)],
                          capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize("game, params", [
    ("flood", "9x7c4m0"), ("flood", "3x9c10m2"), ("flood", "2x2c3m0"), ("fifteen", "3x2"),
    ("fifteen", "2x5"), ("flip", "5x4c"), ("flip", "4x5r"), ("flip", "2x2r"), ("flip", "1x1c"),
])
def test_their_ids(cli, game, params):
    ids = generate(game, 5, params + "#1")
    assert cli("convert", "--to", "tatham", "-", stdin=cli("convert", "-", stdin=ids)[0])[0] == ids
    # They make only boards that can be won, so a misread board would soon show.
    for line, answer in zip(ids.split(), cli.json("solve", "--time-limit", 60, "-", stdin=ids)):
        assert cli.json("replay", line, *answer["moves"])[0]["status"] == "won"


@pytest.mark.parametrize("game, args", [
    ("flood", "flood --size 7x5 --colors 6"), ("fifteen", "slide --size 2x3"),
    ("flip", "lights --size 5x3"), ("flip", "lights --size 4x5 --neighbourhood knight --wrap"),
])
def test_our_ids(cli, tmp_path, game, args):
    pack = cli("generate", *args.split(), "--count", 3, "--seed", 1)[0]
    for line in cli("convert", "--to", "tatham", "-", stdin=pack)[0].splitlines(keepends=True):
        assert generate(game, 1, line.strip()) == line
        generate(game, 1, line.strip(), "--save", tmp_path / "game")
        assert cli("convert", "--to", "tatham", tmp_path / "game0")[0] == line
