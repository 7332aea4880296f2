"""Online scores, with two players and the real server."""

import json
import re
import select
import socket
import sys
from pathlib import Path

import pytest

from driver import App
from playing import CELL, FLOOD, hear, play
from test_modes import win_flood

sys.path.append(str(Path(__file__).parent.parent / "server"))
from serving import Server, cli, save  # noqa: E402


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path) as instance:
        yield instance.start()


def open_dialog(app):
    app.key("ctrl+comma")
    app.click(re.compile("^Compare results"), "label")


def join(app, address, name):
    open_dialog(app)
    app.find(re.compile("^Once you join, the server gets"))
    app.click("Use a Score Server", "label")
    app.click("Server", "label")
    app.type("192.0.2.1:7340")  # It is only typed, never joined.
    app.find(re.compile("not encrypted"))
    app.key("ctrl+a")
    app.type(address)
    app.wait_gone(re.compile("not encrypted"))
    app.key("Tab")
    app.type(name)
    app.key("Return")
    app.find(f"You have joined as {name}", "label")
    app.key("Escape")
    app.wait_gone("Your Name")
    app.find("On", "label")
    app.key("Escape")
    app.wait_gone("Sounds")


def test_two_players(app, server, tmp_path):
    address = f"127.0.0.1:{server.port}"
    play(app, FLOOD)
    join(app, address, "<b>Ada&amp;")
    app.key("3", "2", "3", "4")
    hear(app, "Rank 1 of 1")
    app.quit()

    (tmp_path / "bo").mkdir()
    with App(tmp_path / "bo") as bo:
        play(bo, FLOOD, size=(360, 640))
        join(bo, address, "Bo")
        bo.press("Game Menu")
        bo.key("l")
        bo.click("Rank 1: <b>Ada&amp;, 4 moves")
        bo.find("Watch a Solution?")
        bo.press("Watch")
        bo.find("4 of 4 moves judged")
        bo.key("alt+Left")
        bo.find("1 player", "label")
        bo.key("alt+Left")
        bo.find(re.compile("^Assisted: "))
        bo.key("2", "3", "4")
        hear(bo, "no stars")

        server.stop()
        bo.press("Retry")
        bo.key("2", "3", "4")
        hear(bo, "Your score will be sent later")
        bo.quit()
        server.start()
        bo.start()
        bo.wait(lambda: "Bo\t1" in server.command("players"), "the score that waited")
        bo.press("Online Scores")
        bo.find("Rank 1: Bo, 3 moves")
        bo.find("Rank 2: <b>Ada&amp;, 4 moves")
        bo.quit()
        assert not bo.complaints()

    app.start()
    app.find(CELL)
    app.key("ctrl+e")
    app.find("Hole")
    app.key("F10")
    app.key("l")
    app.find("2 players", "label")
    open_dialog(app)
    app.press("Delete…")
    app.press("Delete")
    app.wait(lambda: server.command("players") == "Bo\t1\n", "the player to go")


def test_the_calendar_and_records_lead_to_the_tables(app, server):
    level = json.loads(cli("daily", "flood"))["levels"][0]
    server.submit(server.join("Ada"), save(level["solution"], level, version=2))
    app.start(size=(700, 1000), settings={
        "online-scores": "true", "online-server": f"'http://127.0.0.1:{server.port}'"})
    server.stop()
    app.press("Records")
    app.click("Endless", "label")
    app.find(re.compile("refused"), "label")
    server.start()
    app.press("Try Again")
    app.find("No one has won it yet", "label")
    app.key("alt+Left")
    app.find("Daily Streak")
    app.key("alt+Left")

    app.press("Calendar")
    app.click(app.find("Flood", "label", within=app.find("Online Scores", "list")))
    app.click(f"Rank 1: Ada, {len(level['solution'].split())} moves")
    app.press("Watch")
    app.find(re.compile("ended everywhere"), "label")


def test_no_connection_is_opened_until_asked(app, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = f"127.0.0.1:{listener.getsockname()[1]}"
        trace = tmp_path / "trace"
        app.wrapper = ["strace", "-D", "-f", "--seccomp-bpf", "-e", "trace=socket", "-o", trace]
        # As for a player who had joined, and has turned them off.
        app.start(settings={"online-server": f"'http://{address}'"})
        app.press("Flood")
        app.click("First Drop", "label")
        win_flood(app)
        open_dialog(app)
        app.click("Use a Score Server", "label")
        app.find("Your Name")
        assert "libsoup" not in Path(f"/proc/{app.process.pid}/maps").read_text()
        assert "AF_UNIX" in trace.read_text() and "AF_INET" not in trace.read_text()

        app.press("Save Name")
        app.wait(lambda: select.select([listener], [], [], 0)[0], "the request")
        app.wait(lambda: "AF_INET" in trace.read_text(), "the trace to show it")
