"""What the first release stored and exported must work in every later one."""

import re
import shutil
from pathlib import Path

from gi.repository import Gio, GLib
from pyatspi import STATE_CHECKED

from driver import BUILD, BUTTONS
from playing import CELL

FIXTURES = Path(__file__).parent.parent / "fixtures" / "modes"
SWITCHES = ("check box", "switch", "toggle button")


def test_settings_and_the_saves_of_every_mode(app):
    settings = app.home / "config" / "glib-2.0" / "settings"
    settings.mkdir(parents=True)
    shutil.copy(FIXTURES / "keyfile", settings)
    shutil.copytree(FIXTURES / "saves", app.data / "saves")
    app.start()
    app.find("Computer: Medium")
    app.press("Back")
    app.press("Flood")
    # Only the latest few are offered, so removing one brings up the next.
    for what in ("From a Friend", "First Steps · Two at Once", "Daily Puzzle · 2 January 2026",
                 "Endless · Round 7"):
        assert app.find(what, BUTTONS).description == "Continue · 1 move"
        app.press(f"Remove “{what}”")

    app.press("Free Play")
    assert [app.find(name, "spin button").queryValue().currentValue
            for name in ("Width", "Height", "Colours")] == [11, 7, 4]
    app.key("Escape")
    app.wait_gone("Width")
    app.press("Back")
    app.press("Slide")
    assert app.find("Free Play · 3×3", BUTTONS).description == "Continue · 1 move"

    app.key("ctrl+comma")
    assert [app.find(re.compile(f"^{name}"), SWITCHES).getState().contains(STATE_CHECKED)
            for name in ("Sounds", "Symbols on Colours", "Unlock All Levels")] == [0, 1, 1]


def test_exported_actions(app):
    app_id = next((BUILD / "data").glob("*.desktop")).stem
    app.start()
    actions = Gio.DBusProxy.new_for_bus_sync(
        Gio.BusType.SESSION, Gio.DBusProxyFlags.NONE, None, app_id, "/" + app_id.replace(".", "/"),
        "org.gtk.Actions")
    assert {"about", "open-text", "preferences", "quit", "shortcuts"} <= set(actions.List())

    actions.Activate("(sava{sv})", "open-text", [GLib.Variant("s", "2x2:0123,9")], {})
    app.find(CELL)
    actions.Activate("(sava{sv})", "quit", [], {})
    assert app.process.wait(40) == 0
