"""Runs Orca against a stand-in for Speech Dispatcher, which notes what it is asked to say.

$QUADRILLE_ORCA names another command for Orca.
"""

import fcntl
import html
import os
import re
import shlex
import socketserver
import subprocess
import tempfile
import threading
from pathlib import Path

from driver import PATIENCE, wait_for


class Speech(socketserver.StreamRequestHandler):
    """As much of the SSIP protocol as Orca uses."""

    def reply(self, *lines):
        self.wfile.write("".join(f"{line}\r\n" for line in lines).encode())

    def lines(self):
        return (line.decode().rstrip("\r\n") for line in self.rfile)

    def handle(self):
        lines = self.lines()
        for line in lines:
            command = line.upper()
            if command == "SPEAK":
                self.reply("230 OK")
                ssml = " ".join(iter(lambda: next(lines), "."))
                self.server.said.append(html.unescape(re.sub("<[^>]*>", "", ssml)))
                self.reply("225-1", "225 OK")
            elif command.startswith(("HISTORY", "GET", "CHAR", "KEY")):
                self.reply("251-1", "251 OK")
            else:
                self.reply("200 OK")


class Orca:
    """Orca refuses to start beside another of the same user, so test runs take turns."""

    def __init__(self):
        self.turn = open(Path(tempfile.gettempdir()) / f"quadrille-orca-{os.getuid()}.lock", "a")
        fcntl.flock(self.turn, fcntl.LOCK_EX)
        home = Path(os.environ["XDG_RUNTIME_DIR"]) / "orca"
        home.mkdir()
        self.server = socketserver.ThreadingUnixStreamServer(str(home / "speech"), Speech)
        self.server.daemon_threads = True
        self.said = self.server.said = []
        threading.Thread(target=self.server.serve_forever, daemon=True).start()
        self.log = home / "log"
        # The system's libraries, not those of a toolkit under test.
        env = {**os.environ, "HOME": str(home), "XDG_DATA_HOME": str(home), "LC_ALL": "C.UTF-8",
               "XDG_CONFIG_HOME": str(home), "XDG_DATA_DIRS": "/usr/share", "LANGUAGE": "",
               "PATH": "/usr/bin:/usr/sbin", "SPEECHD_ADDRESS": f"unix_socket:{home}/speech"}
        with self.log.open("w") as log:
            self.process = subprocess.Popen(shlex.split(os.environ.get("QUADRILLE_ORCA", "orca")),
                                            env=env, stdout=log, stderr=log)

    def hear(self, *phrases):
        """Waits until each phrase has been said since the last call, and forgets all of that."""
        def heard():
            assert self.process.poll() is None, f"Orca has gone: {self.log.read_text()}"
            count = len(self.said)
            text = " ".join(" ".join(self.said[:count]).split())
            return all(phrase in text for phrase in phrases) and (count, text)

        try:
            count, text = wait_for(heard, f"Orca to say {phrases}")
        except AssertionError as error:
            raise AssertionError(f"{error}; it said {self.said}") from None
        print(f"«{text}»")
        del self.said[:count]
        return text

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.process.kill()
        self.process.wait(PATIENCE)
        self.server.shutdown()
        self.server.server_close()
        self.turn.close()
