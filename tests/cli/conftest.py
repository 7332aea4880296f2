"""Runs the real quadrille-cli, which $QUADRILLE_CLI names."""

import json
import os
import pathlib
import subprocess

import pytest

ROOT = pathlib.Path(__file__).resolve().parents[2]


class Cli:
    path = os.environ["QUADRILLE_CLI"]
    commands = "solve", "replay", "check", "generate", "convert", "greedy", "analyse", "daily"
    root = ROOT
    fixtures = ROOT / "tests" / "fixtures"

    def __call__(self, *args, stdin="", status=0, **options):
        """Returns standard output and standard error, having checked the exit code."""
        data = stdin.encode() if isinstance(stdin, str) else stdin
        done = subprocess.run([self.path, *map(str, args)], input=data, capture_output=True,
                              check=False, **options)
        assert done.returncode == status, done.stdout + done.stderr
        assert b"CRITICAL" not in done.stderr and b"WARNING" not in done.stderr, done.stderr
        return done.stdout.decode(), done.stderr.decode()

    def json(self, command, *args, **options):
        return [json.loads(line)
                for line in self(command, "--json", *args, **options)[0].splitlines()]

    @staticmethod
    def pack(*levels):
        return json.dumps({"format": "quadrille-pack", "version": 1, "levels": levels})


@pytest.fixture
def cli():
    return Cli()
