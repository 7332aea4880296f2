"""The translated window: German shows, and Arabic mirrors the chrome but never the board."""

import gettext
import json
import subprocess

import pytest

from board import Board
from driver import BUILD, BUTTONS
from playing import SLIDE, hear
from test_enter import type_rows

LOCALES = {"de": "de_DE", "ar": "ar_EG"}


@pytest.fixture
def speak(app):
    """speak(language) sets the app's language, and returns that language's gettext."""
    def choose(language):
        # A locale of our own, since newer C libraries translate nothing under C.UTF-8.
        locale = f"{LOCALES[language]}.UTF-8"
        subprocess.run(["localedef", "-i", LOCALES[language], "-f", "UTF-8", app.home / locale],
                       check=True)
        app.env.update(LOCPATH=str(app.home), LC_ALL=locale)
        return gettext.translation("quadrille", BUILD / "po", [language]).gettext
    return choose


def test_german_shows_and_fits_a_phone(app, speak):
    speak("de")
    app.start(size=(360, 600))
    app.press("Lichter")
    app.find("Nachtlichter")
    app.click("Ein Druck")
    app.find("Züge: 0")
    Board(app).click(1, 1)
    assert "1 Zug" in hear(app, "3 Sterne")
    assert app.extents(Board(app).node)[2] <= 360  # The result's buttons have not widened the page.


def test_arabic_mirrors_the_header_but_not_the_board_or_the_arrows(app, speak):
    _ = speak("ar")
    file = app.home / "game.quadrille"
    file.write_text(json.dumps(
        {"format": "quadrille-save", "version": 1, "moves": [], "level": SLIDE}))
    app.start(file, size=(360, 600))
    board = Board(app)
    back, menu = (app.centre(app.find(_(name), BUTTONS))[0] for name in ("Back", "Game Menu"))
    assert menu < app.centre(board.node)[0] < back

    board.click(0, 2)  # The bottom left of the screen.
    hear(app, _("Tile %d up") % 4)
    app.key("Left")
    hear(app, _("Tile %d left") % 7)
    app.key("Right")
    hear(app, _("Tile %d right") % 7)

    before = app.centre(board.cursor)[0]
    app.key("shift+Right")
    app.wait(lambda: app.centre(board.cursor)[0] > before, "the cursor to move to the right")

    app.key("F9")
    app.press(_("Show the Solution"))
    app.press(_("List the Moves"))
    app.find(_("Tile %d left") % 7, "label")


def test_arabic_does_not_mirror_a_typed_board(app, speak):
    speak("ar")
    app.start()
    app.key("ctrl+b")
    type_rows(app, "1 2 3", "4 5 6")
    view = app.wait(lambda: [node for node in app.find_all(role="text")
                             if node.queryText().characterCount == 12], "the rows")[0]
    # Today's GTK leaves the form's padding out of the extents, so keep clear of the left and top.
    left, top, width = app.extents(view)[:3]
    app.click((left + width - 8, top + 26))
    app.settle()
    assert view.queryText().caretOffset == len("1 2 3")


def test_arabic_editor_dialogs_open_without_complaint(app, speak):
    _ = speak("ar")
    app.start(size=(1100, 760))
    app.click(_("My Levels"))
    app.press(_("New Pack"))
    app.find(_("Make a Level"))
    app.press(_("Match"))
    Board(app)
    for key, text in (("ctrl+k", "Every level can be won."), ("ctrl+e", "Every level can be won."),
                      ("ctrl+g", "Number of Levels")):
        app.key(key)
        app.find(_(text))
        app.key("Escape")
        app.wait_gone(_(text))
