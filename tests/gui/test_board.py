"""The board's own behaviour: zooming, panning, walking, rest and How to Play."""

import time
from pathlib import Path

from board import Board
from driver import xdotool
from playing import FLOOD, LIGHTS, SLIDE, hear, play

LARGE_LIGHTS = {"game": "lights", "board": [" ".join("1" * 30)] * 30}


def cursor_extents(board):
    board.app.centre(board.cursor)
    return board.app.extents(board.cursor)


def test_zoom_and_pan(app):
    play(app, LARGE_LIGHTS)
    board = Board(app)
    assert board.size == (30, 30)
    fitted = cursor_extents(board)[2]

    # The cell under the pointer stays there.
    point = board.cell(20, 12)
    xdotool("mousemove", *point, "keydown", "ctrl", "click", "--repeat", 5, 4, "keyup", "ctrl")
    app.wait(lambda: cursor_extents(board)[2] > 2 * fitted, "the wheel to zoom")
    app.click(point)
    hear(app, "Lit: 895")
    assert board.cursor.name.startswith("row 13, column 21,")

    # A drag pans, and presses nothing.
    left, top, side, _ = cursor_extents(board)
    app.drag(point, (point[0] + 30, point[1] + 20), (point[0] + 90, point[1] + 60))
    app.wait(lambda: cursor_extents(board) == (left + 90, top + 60, side, side), "the drag to pan")
    xdotool("click", 5)
    app.wait(lambda: cursor_extents(board)[1] < top + 60, "the wheel to pan")
    app.find("Moves: 1")

    # The view follows the keyboard's cursor.
    app.key("Home", "Page_Down")
    board.wait_for_cursor("row 30, column 1, on")
    x, y, width, height = app.extents(board.node)
    centre_x, centre_y = app.centre(board.cursor)
    assert x < centre_x < x + width and y < centre_y < y + height

    app.key("ctrl+0")
    app.wait(lambda: cursor_extents(board)[2] == fitted, "the board to fit")
    app.key("ctrl+plus")
    app.wait(lambda: cursor_extents(board)[2] > fitted, "the key to zoom")


def test_slide_can_be_walked_and_swiped(app):
    play(app, SLIDE)
    board = Board(app)
    app.key("shift+Down", "shift+Down")
    app.wait(lambda: board.cursor.name.startswith("row 3, column 1,"), "the cursor to walk")
    app.find("Moves: 0")
    app.key("space")
    hear(app, "Tile 4 up")
    board.drag((2, 2), (1, 2))
    hear(app, "3 stars")


def test_a_press_that_leaves_its_cell_is_no_move(app):
    play(app, LIGHTS)
    board = Board(app)
    board.drag((1, 1), (2, 1))
    board.click(1, 1, button=3)
    board.click(0, 0)
    hear(app, "Lit: 3")
    app.find("Moves: 1")


def test_three_states_and_wires_are_spoken(app):
    play(app, {"game": "lights", "states": 3, "wrap": True, "toggles": {"0,0": "0,0 1,1"},
               "board": ["1 0 0", "0 1 0", "0 0 0"]}, save={"version": 2})
    board = Board(app)
    board.click(0, 0)
    board.wait_for_cursor("row 1, column 1, bright, wired to itself; row 2, column 2")
    app.key("Right")
    board.wait_for_cursor("row 1, column 2, off, at a joined edge")
    app.key("Left", "space")
    hear(app, "3 stars")


def test_nothing_runs_at_rest(app):
    def wakeups():
        status = Path(f"/proc/{app.process.pid}/status").read_text()
        return [line for line in status.splitlines() if "ctxt_switches" in line]

    def sleeps_for_two_seconds():
        before = wakeups()
        time.sleep(2)
        return wakeups() == before

    play(app, FLOOD, animate=True)
    app.key("2", "h")
    hear(app, "Hint")
    app.wait(sleeps_for_two_seconds, "the app to come to rest")


def test_how_to_play(app):
    play(app, LIGHTS)
    app.key("F1")
    app.find("1 of 9")
    lesson = Board(app)
    assert lesson.size == (5, 5)

    for page in range(2, 10):
        app.press("Next")
        app.find(f"{page} of 9")
    app.press("Done")
    app.wait_gone("9 of 9")


def test_the_cursor_does_not_start_on_a_hole(app):
    play(app, LIGHTS, board=[". 1 0", "1 0 1", "0 1 1"])
    app.find("row 1, column 2, on")
