"""The installed Flatpak, in its sandbox, with a home folder of its own: see docs/packaging.md."""

import configparser
import json
import os
import re
import subprocess
from pathlib import Path

import pytest

from board import Board
from driver import xdotool
from installed import InstalledApp
from playing import CELL, FLOOD, LIGHTS, cell, hear
from test_online import Server, join, save

APP_ID = next((Path(__file__).parents[2] / "flatpak").glob("*.json")).stem
INSTALLATION = os.environ.get("FLATPAK_USER_DIR", str(Path.home() / ".local/share/flatpak"))
RUN = ("flatpak", "run", "--user")
CLI = (*RUN, "--command=quadrille-cli")
# The portal names files by the session's runtime folder, and Flatpak takes that to be /run/user/N.
WINDOW = (*RUN, "--file-forwarding", "--command=sh", APP_ID, "-c",
          'mkdir -p "$0" && ln -sfn "$XDG_RUNTIME_DIR/doc" "$0/doc" && exec quadrille "$@"',
          os.environ["QUADRILLE_SESSION"])


@pytest.fixture
def app(tmp_path):
    with InstalledApp(tmp_path, FLATPAK_USER_DIR=INSTALLATION) as instance:
        del instance.env["GSETTINGS_BACKEND"]
        instance.data = tmp_path / ".var" / "app" / APP_ID / "data" / "quadrille"
        yield instance


def write_pack(path):
    path.write_text(json.dumps({"format": "quadrille-pack", "version": 1, "title": "Outside",
                                "levels": [LIGHTS, {**LIGHTS, "board": ["1 1 1"] * 3}]}))
    return path


def wait_for_portal(app):
    def in_front():
        owner = subprocess.run(["xprop", "-id", xdotool("getactivewindow").strip(), "WM_CLASS"],
                               capture_output=True, text=True).stdout
        return "portal" in owner
    app.wait(in_front, "the portal's file chooser")


def test_it_has_only_these_programs_and_permissions(app):
    assert app.output(*RUN, "--command=ls", APP_ID, "/app/bin") == "quadrille\nquadrille-cli\n"
    granted = configparser.ConfigParser()
    granted.read_string(app.output("flatpak", "info", "--user", "--show-permissions", APP_ID))
    assert granted.sections() == ["Context"]
    assert {key: set(value.split(";")[:-1]) for key, value in granted["Context"].items()} == {
        "shared": {"ipc", "network"}, "devices": {"dri"},
        "sockets": {"wayland", "x11", "fallback-x11", "pulseaudio"}}


def test_a_win_reaches_a_server_outside(app):
    file = app.home / "game.quadrille"
    file.write_text(json.dumps(save("", FLOOD)))
    with Server(app.home) as server:
        server.start()
        app.launch(*WINDOW, "@@u", file.as_uri(), "@@")
        app.find(CELL)
        join(app, f"127.0.0.1:{server.port}", "Ada")
        app.key("2", "3", "4")
        hear(app, "Rank 1 of 1")
        app.quit()
        assert server.command("players") == "Ada\t1\n"


def test_the_cli_reads_only_what_it_is_given(app):
    assert "4 Züge" in app.output(*CLI, APP_ID, "solve", "4x2:01231230,7", LANGUAGE="de")
    file = write_pack(app.home / "outside.quadrille")
    assert app.output(*RUN, "--command=sh", APP_ID, "-c", 'test -e "$0" || echo hidden',
                      file) == "hidden\n"
    assert "2 moves" in app.output(*CLI, f"--filesystem={app.home}:ro", APP_ID, "solve", file)


def test_a_file_manager_forwards_a_pack(app):
    file = write_pack(app.home / "outside.quadrille")
    app.launch(*WINDOW, "@@u", file.as_uri(), "@@")
    app.find("Outside", "label")
    app.quit()


def test_work_goes_through_the_portal_and_is_kept(app):
    app.launch(*WINDOW)
    app.click("My Levels")
    app.press("New Pack")
    app.press("Lights")
    app.press("Press")
    Board(app).click(2, 2)
    app.find("Optimal in 1 move")
    exported = app.home / "exported.quadrille"
    app.key("ctrl+e")
    app.press("Save As…")
    wait_for_portal(app)
    app.choose("Export", exported)
    app.wait(lambda: exported.exists() and exported.read_text(), "the exported file")
    assert json.loads(exported.read_text())["levels"][0]["board"][2] == "0 1 1 1 0"
    app.quit()

    app.launch(*WINDOW)
    app.find("Optimal in 1 move")
    app.key("ctrl+o")
    wait_for_portal(app)
    app.choose("Open Levels or a Saved Game", write_pack(app.home / "outside.quadrille"))
    app.press("Play")
    app.click(cell(app, 0, 0))
    app.click(cell(app, 2, 2))
    hear(app, "3 stars")
    app.press(re.compile("^Next"))
    app.find(re.compile("^Moves: 0"))
    app.find(CELL)
    app.click(cell(app, 0, 0))
    app.find(re.compile("^Moves: 1"))
    app.quit()

    app.launch(*WINDOW, LANGUAGE="de")
    app.find(re.compile("^Züge: 1"))
    app.quit()

    app.launch(*WINDOW)
    app.press("Back")
    app.click("My Levels")
    app.find("Untitled Pack", "list item")
    app.click("Outside", "list item")
    app.find(re.compile("^2 levels · 1 won"))
    app.quit()
    assert len(list(app.data.glob("packs/*.quadrille"))) == 2
    assert not re.search("Quadrille-|CRITICAL", app.log.read_text())
