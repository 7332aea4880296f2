"""Drives the app under `session --wayland` with real touches and keys, through Mutter's D-Bus API.

The window is maximised, so that its coordinates are the screen's. A Wayland client cannot be asked
to catch up, so a test waits for what each gesture brings about.
"""

import functools
import time

import pyatspi
from gi.repository import Gio, GLib

from driver import App, wait_for

REMOTE = "org.gnome.Mutter.RemoteDesktop"
CAST = "org.gnome.Mutter.ScreenCast"
KEYSYMS = {"ctrl": 0xffe3, "shift": 0xffe1, "Escape": 0xff1b}
FRAME = 0.02
STEPS = 8


@functools.cache
def bus():
    """Mutter's sessions last as long as this connection."""
    return Gio.bus_get_sync(Gio.BusType.SESSION)


def call(name, path, interface, method, signature="", *values):
    return bus().call_sync(
        name, path, interface, method, GLib.Variant(f"({signature})", values), None, 0, -1).unpack()


class Seat:
    """A keyboard and a touch screen."""

    def __init__(self):
        self.path, = wait_for(lambda: call(REMOTE, "/org/gnome/Mutter/RemoteDesktop", REMOTE,
                                           "CreateSession"), "Mutter")
        name, = call(REMOTE, self.path, "org.freedesktop.DBus.Properties", "Get", "ss",
                     f"{REMOTE}.Session", "SessionId")
        cast, = call(CAST, "/org/gnome/Mutter/ScreenCast", CAST, "CreateSession", "a{sv}",
                     {"remote-desktop-session-id": GLib.Variant("s", name)})
        self.stream, = wait_for(lambda: call(CAST, cast, f"{CAST}.Session", "RecordMonitor",
                                             "sa{sv}", "", {}), "the monitor")
        self._send("Start")
        self.size = call(CAST, self.stream, "org.freedesktop.DBus.Properties", "Get", "ss",
                         f"{CAST}.Stream", "Parameters")[0]["size"]
        # A device exists from its first use.
        self.key("shift")
        self.down(0, (1, 1))
        self.up(0)

    def _send(self, method, signature="", *values):
        call(REMOTE, self.path, f"{REMOTE}.Session", method, signature, *values)
        time.sleep(FRAME)

    def key(self, chord):
        keys = [KEYSYMS.get(name) or ord(name) for name in chord.split("+")]
        for key in keys:
            self._send("NotifyKeyboardKeysym", "ub", key, True)
        for key in reversed(keys):
            self._send("NotifyKeyboardKeysym", "ub", key, False)

    def down(self, finger, point):
        self._send("NotifyTouchDown", "sudd", self.stream, finger, *point)

    def move(self, *paths):
        """Takes each finger along its (from, to), all at once."""
        for step in range(1, STEPS + 1):
            for finger, (start, end) in enumerate(paths):
                self._send("NotifyTouchMotion", "sudd", self.stream, finger,
                           *(a + (b - a) * step / STEPS for a, b in zip(start, end)))

    def up(self, finger):
        self._send("NotifyTouchUp", "u", finger)


@functools.cache
def seat():
    return Seat()


class TouchApp(App):
    def start(self, *arguments, settings=None, **options):
        seat()
        return super().start(*arguments, settings={"window-maximized": "true", **(settings or {})},
                             **options)

    def _x_window(self):
        return self.extents_now(self.tree.newest_window()[0])[2:] == seat().size

    def _draws(self):
        time.sleep(3 * FRAME)
        return True

    _draws_with_focus = _draws

    def extents_now(self, node):
        return tuple(node.queryComponent().getExtents(pyatspi.WINDOW_COORDS))

    def key(self, *keys):
        for chord in keys:
            seat().key(chord)

    def tap(self, point):
        seat().down(0, point)
        seat().up(0)

    def touch(self, *paths):
        """Lands a finger at the start of each (from, to), moves them together, and lifts them."""
        for finger, (start, _) in enumerate(paths):
            seat().down(finger, start)
        seat().move(*paths)
        for finger in range(len(paths)):
            seat().up(finger)
