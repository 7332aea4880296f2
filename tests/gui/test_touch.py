"""Every game played and painted with fingers, under `session --wayland`."""

import time

import pytest

from board import Board
from driver import BUTTONS
from playing import CELL, FLOOD, LIGHTS, SLIDE, hear, play
from test_editor import saved_pack
from wayland import seat

LONG_PRESS = 1  # In seconds; twice what GTK asks for.
SIDE = 12  # Enough for the cells to be small, so that they can be doubled.


def rows(token):
    return [" ".join(str(token(x, y)) for x in range(SIDE)) for y in range(SIDE)]


def tile(x, y):
    """In order, but for the gap, which is at the start of the last row."""
    return y * SIDE + x + 1 if y < SIDE - 1 else (y * SIDE + x if x else "_")


def piece(x, y):
    """No three in a line, until 2,5 is swapped with 3,5 or 8,10 with 9,10."""
    return "o" if (y, x) in ((5, 0), (5, 1), (5, 3), (10, 8), (10, 10), (10, 11)) \
        else "rygb"[(x + 2 * y) % 4]


LEVELS = {
    "flood": {"board": rows(lambda x, y: 1 + (x + y) % 3)},
    "lights": {"board": rows(lambda x, y: int(abs(x - 2) + abs(y - 9) <= 1))},
    "slide": {"board": rows(tile)},
    "match": {"board": rows(piece), "refill": False, "move_limit": 9, "target": 9000},
}
# The cells that are tapped for a move, and then a swipe, which is a move only in Slide and Match.
TAPS = {"flood": [(1, 0)], "lights": [(5, 5)], "slide": [(1, 11)], "match": [(2, 5), (3, 5)]}
SWIPES = {"flood": ((2, 0), (2, 3)), "lights": ((2, 2), (5, 2)), "slide": ((2, 11), (1, 11)),
          "match": ((8, 10), (9, 10))}


def open_board(app, level):
    play(app, level)
    hear(app, " wide, ")  # Which is said once Mutter has shown the window and given it the focus.
    return Board(app)


def cursor_box(board):
    return board.app.extents(board.cursor)


def pinch_and_pan(app, board):
    """Two fingers double the cells, move them by as much as themselves, and shrink them again."""
    x, y = board.cell(6, 6)
    fitted = cursor_box(board)[2]
    app.touch(((x - 50, y), (x - 100, y)), ((x + 50, y), (x + 100, y)))
    app.wait(lambda: abs(cursor_box(board)[2] - 2 * fitted) <= 2, "the pinch to double the cells")

    # The first finger moves the cursor, so the measure is taken once both are down.
    paths = [((left, y), (left, y - 80)) for left in (x - 50, x + 50)]
    for finger, (start, _) in enumerate(paths):
        seat().down(finger, start)
    app.centre(board.cursor)

    def board_top():
        row, box = int(CELL.match(board.cursor.name)[1]), cursor_box(board)
        return box[1] - row * box[3]

    top = board_top()
    seat().move(*paths)
    # The finger that stays behind does nothing.
    seat().up(1)
    seat().move(((x - 50, y - 80), (x + 70, y - 80)))
    seat().up(0)
    app.wait(lambda: abs(board_top() - (top - 80)) <= 6, "two fingers to pan")

    # Here the first finger is under way before the second lands.
    seat().down(0, (x - 132, y))
    seat().move(((x - 132, y), (x - 120, y)))
    seat().down(1, (x + 120, y))
    seat().move(((x - 120, y), (x - 40, y)), ((x + 120, y), (x + 40, y)))
    seat().up(0)
    seat().up(1)
    app.wait(lambda: cursor_box(board)[2] == fitted, "the pinch to fit the board")


def interrupt(board, start, end, second=(9, 2)):
    """One finger begins something, and a second lands."""
    start, end, elsewhere = board.cells(start, end, second)
    seat().down(0, start)
    seat().move((start, end))
    seat().down(1, elsewhere)
    seat().up(0)
    seat().up(1)


@pytest.mark.parametrize("game", LEVELS)
def test_playing_and_painting(app, game):
    def wait_for_moves(count):
        app.find(f"Moves Left: {9 - count}" if game == "match" else f"Moves: {count}")

    board = open_board(app, {"game": game, **LEVELS[game]})
    interrupt(board, TAPS[game][0], TAPS[game][0])
    pinch_and_pan(app, board)
    wait_for_moves(0)
    for at in TAPS[game]:
        app.tap(board.cell(*at))
    wait_for_moves(1)
    app.touch(board.cells(*SWIPES[game]))
    app.wait(lambda: board.cursor.name.startswith(
        "row {1}, column {0},".format(*(n + 1 for n in SWIPES[game][0]))), "the swipe to begin")
    wait_for_moves(2 if game in ("slide", "match") else 1)

    app.key("ctrl+e")
    app.find("Playtest", BUTTONS)
    board = Board(app)

    def on_disk():
        return [level["board"] for level in saved_pack(app)["levels"]]

    interrupt(board, (1, 1), (4, 1))
    pinch_and_pan(app, board)
    app.touch(board.cells((1, 3), (5, 3)))
    painted, = app.wait(lambda: (boards := on_disk()) != [LEVELS[game]["board"]] and boards,
                        "the stroke to be saved")
    assert [y for y in range(SIDE) if painted[y] != LEVELS[game]["board"][y]] == [3]


def test_a_resting_finger_shows_what_hovering_does(app):
    board = open_board(app, LIGHTS)
    app.tap(board.cell(0, 0))
    hear(app, "Moves: 1")

    # A tooltip shows for as long as the finger stays, and its button is not pressed.
    undo = app.centre(app.find("Undo", BUTTONS))
    earlier = len(app.find_all("Undo", "label"))
    seat().down(0, undo)
    app.wait(lambda: len(app.find_all("Undo", "label")) > earlier, "the tip to show")
    seat().up(0)
    app.wait(lambda: len(app.find_all("Undo", "label")) == earlier, "the tip to go")
    app.tap(board.cell(1, 1))
    hear(app, "Moves: 2")
    app.tap(undo)
    hear(app, "1 move back")


def test_a_resting_finger_does_not_play_the_colour_that_it_previews(app):
    open_board(app, FLOOD)
    seat().down(0, app.centre(app.find("yellow", BUTTONS)))
    time.sleep(LONG_PRESS)
    seat().up(0)
    app.tap(app.centre(app.find("green", BUTTONS)))
    assert hear(app, "Moves: 1").startswith("green")


def test_a_tile_follows_a_finger(app):
    board = open_board(app, SLIDE)
    below, most_of_the_way = board.cells((0, 2), (0, 1.3))
    # Neither one that is brought back nor one that a second finger interrupts makes a move.
    seat().down(0, below)
    seat().move((below, most_of_the_way))
    seat().move((most_of_the_way, below))
    seat().up(0)
    interrupt(board, (0, 2), (0, 1.3), second=(2, 0))
    app.tap(board.cell(1, 1))
    assert "Moves: 1" in hear(app, "Tile 5 left")
    app.key("u")
    hear(app, "1 move back")

    app.touch((below, most_of_the_way))
    hear(app, "Tile 4 up")
    app.touch(board.cells((2, 2), (0.5, 2)))
    hear(app, "3 moves")
