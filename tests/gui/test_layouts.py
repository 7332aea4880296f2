"""One table of keyboard layouts against play and the editor. Keys are pressed by their place."""

import subprocess

import pytest

from board import Board
from playing import SLIDE, hear, play
from test_editor import wait_for_level

QWERTY = {key: first + i for first, row in ((10, "1234567890"), (24, "qwertyuiop[]"),
                                            (38, "asdfghjkl;'"), (52, "zxcvbnm,./"))
          for i, key in enumerate(row)}
# For each layout, the QWERTY keys in whose places it has U, H, Z, E, F and Q.
LAYOUTS = {
    "AZERTY": (["fr"], "uhwefa"),
    "Bépo": (["fr", "bepo"], "s.[f/m"),
    "Neo": (["de", "neo"], "aubfop"),
    "Workman": (["us", "workman"], "idzkuq"),
    "Russian": (["ru"], "uhzefq"),
    "Russian, then English": (["ru,us"], "uhzefq"),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_layout(app, name):
    layout, places = LAYOUTS[name]
    letters = dict(zip("uhzefq", places))

    def press_place(place, modifier=""):
        app.key(f"{modifier}{QWERTY[place]}")

    def press_letter(letter, modifier=""):
        press_place(letters[letter], modifier)

    subprocess.run(["setxkbmap", layout[0], "-variant", "".join(layout[1:])], check=True)
    play(app, SLIDE)
    press_place("w")
    hear(app, "Tile 4 up")
    press_letter("u")
    hear(app, "1 move back")
    press_letter("h")
    hear(app, "Hint")
    press_place("w")
    hear(app, "Moves: 1")
    press_letter("z", "ctrl+")
    hear(app, "1 move back")
    app.stop()

    play(app, {"game": "flood", "board": ["1 2 2", "3 2 2", "4 4 4"]})
    press_place("2")
    hear(app, "Flooded: 5 of 9")
    press_letter("e", "ctrl+")
    app.find("Playtest")
    board = Board(app)
    press_place("3")
    press_letter("f")
    board.click(2, 1)
    wait_for_level(app, board=["1 3 3", "3 3 3", "4 4 4"])
    press_letter("q", "ctrl+")
    assert app.process.wait(30) == 0
