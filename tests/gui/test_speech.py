"""What Orca says while each game is won, and a level painted, by keyboard alone."""

import pytest

from listening import Orca
from playing import FLOOD, LIGHTS, MATCH, SLIDE, play
from test_editor import new_pack


@pytest.fixture(scope="module")
def running_orca():
    with Orca() as instance:
        instance.hear("Screen reader on")
        yield instance


@pytest.fixture
def orca(running_orca, app):
    app.excused.append("Screen coordinates not supported")  # GTK 4.8, to a question of Orca's.
    running_orca.said.clear()
    return running_orca


def converse(app, orca, *script):
    """Each line of the script is a key, and then the phrases that it must bring."""
    for key, *phrases in script:
        app.key(key)
        orca.hear(*phrases)


def test_flood(app, orca):
    play(app, FLOOD, move_limit=5)
    orca.hear("Flood, 3 wide, 3 high", "Fill the board with one colour", "Moves: 0 of 5")
    converse(app, orca,
             ("Down", "row 2, column 1, yellow"),
             ("F3", "Row 2: yellow, 2 times; green"),
             ("shift+F3", "Column 1: red, flooded; yellow; green"),
             ("2", "yellow", "Flooded: 4 of 9", "Moves: 1 of 5"),
             ("2", "That move is not possible"),
             ("2", "That move is not possible"),
             ("F4", "Flooded: 4 of 9", "Moves: 1 of 5"),
             ("3", "green"),
             ("4", "3 stars", "3 moves"))


def test_lights(app, orca):
    play(app, LIGHTS)
    orca.hear("Lights, 3 wide, 3 high", "Turn every light off")
    # Names as like each other as these are what Orca filters out, unless the focus moves.
    converse(app, orca,
             ("Right", "row 1, column 2, on"),
             ("Right", "row 1, column 3, off"),
             ("Left", "row 1, column 2, on"),
             ("Left", "row 1, column 1, on"),
             ("space", "Row 1, column 1", "Moves: 1"),
             ("u", "1 move back"),
             ("space", "Moves: 1"),
             ("h", "Hint: Row 3, column 3"),
             ("space", "Solved", "2 moves", "Hinted, so two stars at most"))


def test_slide(app, orca):
    play(app, SLIDE)
    orca.hear("Slide, 3 wide, 3 high", "Put the tiles in order")
    converse(app, orca,
             ("shift+Down", "row 2, column 1, gap"),
             ("Up", "Tile 4 up"),
             ("Left", "Tile 7 left"),
             ("Left", "3 moves"))


def test_match_counts_the_rows_on_show(app, orca):
    play(app, MATCH, save={"version": 2}, move_limit=3, target=0, collect_red=3)
    orca.hear("Match, 6 wide, 1 high", "0 of 3", "Moves Left: 3")
    converse(app, orca,
             ("Right", "row 1, column 2, red"),
             ("Right", "row 1, column 3, yellow"),
             ("space", "Picked up yellow"),
             ("Escape", "Put down"),
             ("space", "Picked up yellow"),
             ("Right", "Level Complete!", "2 moves to spare"))


def test_painting(app, orca):
    new_pack(app, "Lights")
    converse(app, orca,
             ("Right", "row 1, column 2, off"),
             ("Down", "row 2, column 2, off"),
             ("space", "row 2, column 2, on"),
             ("bracketright", "Light Off"),
             ("bracketright", "Hole"),
             ("Right", "row 2, column 3, off"),
             ("space", "row 2, column 3, hole"),
             ("F3", "Row 2: off; on; hole; off, 2 times"))
