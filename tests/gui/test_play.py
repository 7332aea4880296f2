"""Playing each game to a win and a loss, by pointer and by keyboard."""

import json
import re

import pytest

from playing import CELL, FLOOD, LIGHTS, MATCH, SLIDE, cell, hear, play


def test_flood(app):
    play(app, FLOOD, move_limit=3)
    app.find("Par 3, proved optimal")
    app.key("2", "4", "3")
    hear(app, "Out of Moves")
    app.key("Return")  # Retry is the default after a loss.
    app.find("Moves: 0 of 3")

    app.click(cell(app, 1, 1))
    hear(app, "Flooded: 4 of 9")
    app.press("green")
    hear(app, "Flooded: 8 of 9")
    app.key("4")
    assert "3 stars" in hear(app, "Right on Par!")
    app.find("3 stars")


def test_lights(app):
    play(app, LIGHTS, move_limit=2)
    for x in (1, 2):
        app.click(cell(app, x, 0))
    hear(app, "Out of Moves")
    app.press("Retry")
    app.find("Moves: 0 of 2")
    app.click(cell(app, 0, 0))
    hear(app, "Lit: 3")
    app.key("Right", "Right", "Down", "Down", "space")
    hear(app, "3 stars")


def test_slide(app):
    play(app, SLIDE, move_limit=3)
    app.key("Down", "w", "a")
    hear(app, "Out of Moves")
    app.key("ctrl+r")
    app.find("Moves: 0 of 3")
    app.key("Up")
    hear(app, "Tile 4 up")
    app.click(cell(app, 2, 2))
    hear(app, "3 stars")
    app.press("Undo")
    app.find("Moves: 1 of 3")  # The run of two tiles was one step.


def test_match_by_drag_clicks_and_keys(app):
    play(app, MATCH)
    app.drag(cell(app, 4, 8), cell(app, 5, 8))
    hear(app, "That move is not possible")
    app.find("Moves Left: 1")

    def by_clicks():
        app.click(cell(app, 2, 8))
        app.click(cell(app, 3, 8))

    for swap in (lambda: app.drag(cell(app, 2, 8), cell(app, 3, 8)), by_clicks,
                 lambda: app.key("Home", "Right", "Right", "space", "Right")):
        swap()
        assert "90 points" in hear(app, "Level Complete!")
        app.key("ctrl+z")
        hear(app, "1 move back")
        app.find("Score: 0 of 90")


def test_match_is_lost_below_its_target(app):
    play(app, MATCH, target=500)
    app.drag(cell(app, 3, 8), cell(app, 2, 8))
    assert "Score: 90 of 500" in hear(app, "Out of Moves")


def test_how_to_play_opens_at_the_levels_obstacle(app):
    play(app, MATCH, board=MATCH["board"][:8] + ["r r y r b g % . ."])
    app.key("F1")
    app.find("8 of 8", "label")
    app.find("Keep the Moss Back", "label")


def test_a_reshuffle_is_announced(app):
    play(app, MATCH, refill=True, seed=1, move_limit=5, target=5000)
    app.drag(cell(app, 2, 8), cell(app, 3, 8))
    hear(app, "reshuffled")


@pytest.mark.parametrize("level, keys", [
    (FLOOD, ["3", "4"]), (LIGHTS, ["space", "space"]), (SLIDE, ["Down", "Up"])])
def test_fifty_rapid_moves_register_as_fifty(app, level, keys):
    play(app, level, animate=True)
    app.key("--delay", "1", *keys * 25)
    app.find("Moves: 50")


def test_undo_redo_and_restart_lose_nothing(app):
    play(app, FLOOD, size=(360, 600))
    app.key("3", "4", "2")
    app.find("Moves: 3")
    app.press("Undo")
    app.key("ctrl+z")
    app.find("Moves: 1")
    app.press("Redo")
    app.find("Moves: 2")
    app.press("Restart")
    app.find("Moves: 0")
    app.key("ctrl+z")
    app.find("Moves: 2")
    app.key("ctrl+shift+z")
    app.find("Moves: 3")


def test_a_screen_reader_walks_the_board_and_hears_each_move(app):
    play(app, FLOOD, note="<b>&amp;%s")
    app.find("<b>&amp;%s")
    assert app.find(CELL).name == "row 1, column 1, red, flooded"
    app.key("Right", "Down")
    app.find("row 2, column 2, yellow")
    app.key("Return")
    assert hear(app, "Moves: 1").split("\n") == ["yellow", "Flooded: 4 of 9", "Moves: 1"]
    app.find("row 2, column 2, yellow, flooded")
    app.key("Return")
    hear(app, "That move is not possible")


def test_duel_against_the_computer(app):
    duel = {"game": "duel", "board": ["1 3 3 3", "3 3 3 4", "3 3 4 1", "2 4 1 2"]}
    play(app, duel, save={"context": {"opponent": "1"}})
    app.find(re.compile("^The drop starts, against the ring"))
    app.find("To Win: 9")
    app.key("4")
    hear(app, "To move: You")
    app.key("ctrl+z")
    hear(app, "2 moves back")
    app.key("3")
    assert "You: 9" in hear(app, "You Win!")


def test_save_game_as(app):
    play(app, FLOOD)
    app.key("2", "ctrl+s")
    app.choose("Save Game", app.home / "kept")
    text = app.wait(lambda: "".join(f.read_text() for f in app.home.glob("kept*")), "the file")
    assert json.loads(text)["moves"] == "2"
