"""Boards that are typed or pasted as plain text."""

import re
import subprocess

from playing import hear
from test_editor import new_pack, wait_for_level
from test_library import pasting


def type_rows(app, *rows):
    for row in rows:
        app.type(row)
        app.key("Return")


def choose(app, row, item, place):
    """By keys, since GTK 4.8 misplaces the items of a popover in the accessibility tree."""
    app.click(row, "combo box")
    app.find(item)
    app.key(*["Down"] * place, "Return")


def test_typing_a_board(app):
    app.start(size=(900, 700))
    app.press("Enter a Board")
    app.find(re.compile("^Type or paste a board"))
    type_rows(app, "010", "111", "01")
    app.find("Line 3: Row 3 has 2 cells, but the others have 3")
    app.key("BackSpace", "0")
    hear(app, "Read as Lights, 3×3, with “1” for a light that is on.")
    app.press("Solve")
    app.find("Show the Solution")

    app.key("ctrl+b")
    app.find("Game")
    type_rows(app, "123", "341", "224")
    choose(app, "Start", "Centre", 1)
    app.find(re.compile(r"starting in the centre \(1,1\)"))
    app.press("Edit")
    wait_for_level(app, start=[1, 1], board=["1 2 3", "3 4 1", "2 2 4"])


def test_pasting_at_home(app):
    app.start(size=(900, 700))
    with pasting(app, "1\t2\t3\r\n4\t5\t6\r\n7\t\t8\r\n"):
        hear(app, "Read as Slide, 3×3")
    app.key("Left")
    hear(app, "3 stars")
    with pasting(app, "1 0 2 3 4 5 6 7 8 9 10 11 12 13 14 15"):
        app.find(re.compile("but it can with the gap first"))
    choose(app, "Goal", "Gap First", 1)
    hear(app, "with the gap first in the goal")
    app.key("ctrl+Return")
    app.wait_gone("Goal")
    app.find("Moves: 0")
    app.key("Right")
    hear(app, "3 stars")


def test_pasting_into_the_editor_and_exporting(app):
    new_pack(app, "Lights")
    with pasting(app, "#..\n.#.\n"):
        wait_for_level(app, 1, board=["1 0 0", "0 1 0"])
    with pasting(app, "XO\nOO\n"):
        app.find(re.compile("either “O” or “X”"))
    app.click("Character of a Light That Is On", ("text", "entry"))
    app.type("X")
    app.find(re.compile("^Read as Lights, 2×2"))
    app.press("Add")
    wait_for_level(app, 2, board=["1 0", "0 0"])

    app.key("ctrl+e")
    choose(app, "Format", "Plain Text, a Line a Board", 3)
    app.press("Copy")
    app.wait(lambda: subprocess.run(["xclip", "-o", "-selection", "clipboard"], capture_output=True)
             .stdout.endswith(b"\n1 0 0/0 1 0\n1 0/0 0\n"), "the exported lines")
