"""Runs the real quadrille-server, which $QUADRILLE_SERVER names, on a free port of loopback."""

import http.client
import json
import os
import re
import signal
import socket
import subprocess
from pathlib import Path

PROGRAM = Path(os.environ.get("QUADRILLE_SERVER")
               or Path(os.environ["QUADRILLE_BUILD"]) / "src" / "server" / "quadrille-server")
PATIENCE = 60
FLOOD = {"game": "flood", "board": ["1 2 3", "2 2 3", "3 3 4"]}


def cli(*arguments):
    return subprocess.run([PROGRAM.parent.parent / "cli" / "quadrille-cli", *arguments], check=True,
                          capture_output=True, text=True).stdout


def save(moves="2 3 4", level=FLOOD, **keys):
    return {"format": "quadrille-save", "version": 1, "level": level, "moves": moves, **keys}


def numbered_save(number):
    """Each number gives a level, and so a table, of its own."""
    return save(level={**FLOOD, "move_limit": 3 + number})


class Server:
    def __init__(self, folder):
        self.folder = Path(folder) / "scores"
        self.log = Path(folder) / "server-log"
        self.process = None
        self.port = 0

    def start(self, *options):
        """It keeps its port from one start to the next."""
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [PROGRAM, "--port", str(self.port), "--data", self.folder, *options],
                stdout=subprocess.PIPE, stderr=log, text=True)
        with self.process.stdout as output:
            greeting = re.search(r"http://127\.0\.0\.1:(\d+)", output.readline())
        assert greeting, self.log.read_text()
        self.port = int(greeting[1])
        return self

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        status = self.process.wait(PATIENCE)
        assert status == (-how if how == signal.SIGKILL else 0), self.log.read_text()
        assert not re.search("WARNING|CRITICAL|Sanitizer", self.log.read_text())

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        if self.process and self.process.returncode is None:
            self.stop()

    def command(self, *words, status=0):
        done = subprocess.run([PROGRAM, "--data", self.folder, *words], capture_output=True,
                              text=True, check=False)
        assert done.returncode == status, done.stderr
        return done.stderr if status else done.stdout

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.port), PATIENCE)

    def ask(self, method, path, body=None, token=None, headers=None, connection=None):
        """Returns the status, and the JSON of the answer."""
        connection = connection or http.client.HTTPConnection("127.0.0.1", self.port, PATIENCE)
        try:
            connection.request(
                method, path, json.dumps(body) if isinstance(body, (dict, list)) else body,
                {**({"Authorization": f"Bearer {token}"} if token else {}), **(headers or {})})
            answer = connection.getresponse()
            return answer.status, json.loads(answer.read())
        finally:
            connection.close()

    def expect(self, status, *request, **options):
        got, answer = self.ask(*request, **options)
        assert got == status, answer
        return answer if status < 400 else answer["error"]

    def join(self, name, status=201, **keys):
        answer = self.expect(status, "POST", "/v1/players", {"name": name, **keys})
        return answer["token"] if status == 201 else answer

    def submit(self, token, game, status=201):
        return self.expect(status, "POST", "/v1/scores", {"save": game}, token)

    def table(self, table, query=""):
        entries = self.expect(200, "GET", f"/v1/tables/{table}{query}")["entries"]
        return [(entry["rank"], entry["name"], entry["length"]) for entry in entries]
