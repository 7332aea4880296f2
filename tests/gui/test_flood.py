"""Flood's buttons, and the rule “anywhere”, in the real window."""

import pyatspi

from playing import FLOOD, cell, hear, play

ANYWHERE = {"game": "flood", "anywhere": True, "board": ["1 2 1", "2 3 2", "1 2 1"]}


def is_down(button):
    return button.getState().contains(pyatspi.STATE_PRESSED)


def test_anywhere(app):
    play(app, ANYWHERE, save={"version": 2})
    app.find("Flood anywhere: choose a colour, then any region.")
    app.click(cell(app, 1, 1))  # It touches no red.
    hear(app, "That move is not possible")
    app.find("row 2, column 2, green, touches 4 yellow")

    app.click("yellow")
    hear(app, "Painting with yellow")
    app.click("yellow")
    app.click(cell(app, 1, 1))
    hear(app, "Regions: 5")
    assert is_down(app.find("yellow")) and not is_down(app.find("red"))
    assert app.find("green").description == "None left"

    app.key("h")
    app.wait(lambda: is_down(app.find("red")), "the hint's colour")
    app.key("2")
    hear(app, "Painting with yellow")
    app.key("1", "space")
    hear(app, "2 stars")


def test_buttons_say_what_they_gain(app):
    play(app, FLOOD)
    assert [app.find(name).description for name in ("red", "yellow", "green")] == [
        "None left", "Gains 3 cells", "Gains 0 cells"]
    app.key("2")
    app.wait(lambda: app.find("green").description == "Gains 4 cells", "the new gain")
