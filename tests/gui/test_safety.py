"""The real app loses nothing, however it ends and whatever is wrong with its folder."""

import json
import re
import signal

import pytest

from playing import LIGHTS, cell, play


def saved_moves(folder):
    return [json.loads(file.read_text())["moves"] for file in folder.glob("saves/*.quadrille")]


def press_corner(app, n_moves):
    app.click(cell(app, 2, 0))
    app.find(f"Moves: {n_moves}")


@pytest.mark.parametrize("ending", ["SIGTERM", "SIGHUP", "close", "SIGKILL"])
def test_a_game_survives(app, ending):
    play(app, LIGHTS)
    press_corner(app, 1)
    press_corner(app, 2)
    if ending == "SIGKILL":
        app.wait(lambda: saved_moves(app.data) == ["2,0 2,0"], "the write")
        app.stop(signal.SIGKILL)
    elif ending == "close":
        app.quit()
    else:
        assert app.stop(getattr(signal, ending)) == 0
    assert saved_moves(app.data) == ["2,0 2,0"]

    app.start()
    if ending == "SIGKILL" and not app.find_all("Moves: 2"):
        app.press(re.compile("Untitled Level"))
    app.find("Moves: 2")
    app.key("ctrl+z")
    app.find("Moves: 1")


def test_a_damaged_game_is_restored(app):
    play(app, LIGHTS)
    press_corner(app, 1)
    app.quit()
    file, = app.data.glob("saves/*.quadrille")
    file.write_text(file.read_text()[:50])

    app.start()
    app.find("Moves: 1")
    notice = re.compile("last good copy was restored")
    app.find(notice, "label")
    app.press("Dismiss")
    app.wait_gone(notice, "label")


def test_work_that_cannot_be_saved(app):
    app.data.mkdir(parents=True)
    (app.data / "saves").write_text("A file is in the way of the folder.")
    failure = re.compile("^Your work cannot be saved: ")
    play(app, LIGHTS)
    press_corner(app, 1)
    app.find(failure, "label")

    app.key("alt+F4")
    app.find("Close Without Saving?")
    app.key("Escape")
    app.wait_gone("Close Without Saving?")

    elsewhere = app.home / "elsewhere"
    elsewhere.mkdir()
    app.press("Save a Copy…")
    app.choose("Save a Copy of Your Work", elsewhere)
    app.wait(lambda: saved_moves(elsewhere) == ["2,0"], "the copy")

    (app.data / "saves").unlink()
    app.wait_gone(failure, "label")
    assert saved_moves(app.data) == ["2,0"]
    app.quit()
