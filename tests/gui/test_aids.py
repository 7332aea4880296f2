"""The free help: nudges in Match, and marks on pressed lights."""

import re

from playing import CELL, LIGHTS, MATCH, play


def test_presses_are_marked(app):
    play(app, LIGHTS)
    app.key("space")
    app.find("Moves: 1")
    assert "pressed" not in app.find(CELL).name
    app.key("ctrl+comma")
    app.click("Mark Presses in Lights", "label")
    app.key("Escape")
    app.find(re.compile("^row 1, column 1, .*pressed"))
    app.key("space")
    app.wait_gone(re.compile("^row 1, column 1, .*pressed"))


def test_an_idle_player_is_nudged_for_free(app, tmp_path):
    play(app, MATCH, refill=True, seed=1, move_limit=5, board=[" ".join("?" * 9)] * 9)
    app.find("Moves Left: 5")

    def look():
        app.screenshot(tmp_path / "window.rgb")
        return (tmp_path / "window.rgb").read_bytes()

    def is_marked():
        return sum(a != b for a, b in zip(before[::31], look()[::31])) > 60

    before = look()
    app.wait(is_marked, "the nudge")
    assert not app.find_all(re.compile("^Hinted"))
