"""What those who play by keyboard, by screen reader or very quickly depend on."""

import re

from pyatspi import STATE_FOCUSABLE, STATE_FOCUSED

from driver import BUTTONS, walk
from playing import CELL, LIGHTS, cell, play

CONTROLS = (*BUTTONS, "switch", "slider", "spin button", "combo box", "text", "entry", "table cell")
# GTK 4.8 names an unnamed widget after its type.
TYPE_NAME = re.compile(r"(Gtk|Adw|Qd)[A-Z]\w+")


def unnamed_controls(app):
    controls = [node for _, node in walk(app.root)
                if node.getRoleName() in CONTROLS and node.getState().contains(STATE_FOCUSABLE)]
    assert controls
    return [f"{node.getRoleName()} in {node.parent.getRoleName()} {node.parent.name!r}"
            for node in controls if not node.name.strip() or TYPE_NAME.fullmatch(node.name)]


def test_every_control_has_a_name(app):
    unnamed = {}

    def check(landmark):
        app.find(landmark)
        if found := unnamed_controls(app):
            unnamed[landmark] = found

    play(app, LIGHTS)
    app.key("F9")
    app.press("Show the Solution")
    check("Apply All")
    app.press("Apply All")
    check("Review")
    app.press("Review")
    check("Play From Here")
    app.key("alt+Left", "alt+Left")
    check("Calendar")
    app.key("ctrl+comma")
    check("Unlock All Levels")
    app.key("Escape")
    for place, landmark in (("Calendar", "Previous Month"), ("Records", "Match"),
                            ("My Levels", "New Pack")):
        app.press(place)
        app.wait_gone("Main Menu")
        check(landmark)
        app.key("alt+Left")
    app.press("Match")
    app.press("Free Play")
    check("Start")
    assert not unnamed


def test_the_focus_comes_back_to_where_it_was(app):
    app.start()
    app.press("Daily Slide")  # The home page makes these tiles anew whenever it is shown.
    app.find(CELL)
    app.key("alt+Left")
    app.wait(lambda: app.find("Daily Slide", BUTTONS).getState().contains(STATE_FOCUSED),
             "the focus to come back")


def test_fifty_rapid_clicks_register_as_fifty(app):
    play(app, LIGHTS, animate=True)
    point = cell(app, 1, 1)
    # Even a bare GTK window loses presses that reach it in a heap, so each waits for a frame.
    for _ in range(50):
        app.click(point)
    app.find("Moves: 50")
