"""Opens typed levels in the real window, and finds their cells on the screen."""

import json
import re

CELL = re.compile(r"^row (\d+), column (\d+), ")

FLOOD = {"game": "flood", "board": ["1 2 3", "2 2 3", "3 3 4"]}  # Won by 2 3 4.
LIGHTS = {"game": "lights", "board": ["1 1 0", "1 0 1", "0 1 1"]}  # Won by 0,0 and 2,2.
SLIDE = {"game": "slide", "board": ["1 2 3", "_ 5 6", "4 7 8"]}  # Won by U L L.
# Swapping 2,8 and 3,8 scores 90.
MATCH = {"game": "match", "refill": False, "move_limit": 1, "target": 90,
         "board": [". . . . . . . . ."] * 8 + ["r r y r b g . . ."]}


def play(app, level, save=None, size=(900, 700), animate=False, **changes):
    """Starts the app on a saved game of level, with changes made to the level's keys."""
    file = app.home / "game.quadrille"
    file.write_text(json.dumps({"format": "quadrille-save", "version": 1, "moves": [],
                                "level": {**level, **changes}, **(save or {})}))
    app.start(file, size=size, animate=animate)
    app.find(CELL)
    present = [(x, y) for y, row in enumerate({**level, **changes}["board"])
               for x, token in enumerate(row.split()) if token != "."]
    app.first_on_show = tuple(map(min, zip(*present)))


def cell(app, x, y):
    """The middle of the level's cell x,y, measured from the one that the board's cursor is on."""
    x, y = x - app.first_on_show[0], y - app.first_on_show[1]
    cursor = app.find(CELL)
    row, column = (int(number) - 1 for number in CELL.match(cursor.name).groups())
    centre_x, centre_y = app.centre(cursor)
    side = app.extents(cursor)[2]
    return centre_x + (x - column) * side, centre_y + (y - row) * side


def hear(app, text):
    """Waits until a screen reader has been told something that holds text."""
    return app.wait(lambda: text in (said := app.announcement()) and said,
                    f"the announcement {text!r}")
