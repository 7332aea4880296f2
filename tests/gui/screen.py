"""Asks the X server about windows, and waits for a window to catch up with what was sent to it."""

import functools
import itertools
import select
import time

from Xlib import X, display, error
from Xlib.ext import damage
from Xlib.protocol import event

serials = itertools.count(1)


class Screen:
    def __init__(self):
        self.display = display.Display()
        self.display.set_error_handler(lambda *_: None)  # A window can go at any time.
        self.display.damage_query_version()
        self.atom = self.display.get_atom
        self.root = self.display.screen().root
        self.root.change_attributes(event_mask=X.SubstructureNotifyMask)  # Where pings return.

    def _property(self, window, name):
        found = window.get_full_property(self.atom(name), X.AnyPropertyType)
        return found.value if found else []

    def _windows(self, name):
        return [self.display.create_resource_object("window", number)
                for number in self._property(self.root, name) if number]

    def windows(self):
        return self._windows("_NET_CLIENT_LIST")

    def active_window(self):
        return next(iter(self._windows("_NET_ACTIVE_WINDOW")), None)

    def pid(self, window):
        return next(iter(self._property(window, "_NET_WM_PID")), None)

    def title(self, window):
        return bytes(self._property(window, "_NET_WM_NAME")).decode()

    def box(self, window):
        corner, size = self.root.translate_coords(window, 0, 0), window.get_geometry()
        return corner.x, corner.y, size.width, size.height

    def maximise(self, window, wanted):
        state = [int(wanted), *(self.atom(f"_NET_WM_STATE_MAXIMIZED_{way}")
                                for way in ("VERT", "HORZ")), 1, 0]
        self.root.send_event(
            event.ClientMessage(window=window, client_type=self.atom("_NET_WM_STATE"),
                                data=(32, state)), event_mask=X.SubstructureRedirectMask)
        self.display.flush()

    def owner(self, selection):
        return self.display.get_selection_owner(self.atom(selection))

    def _await(self, window, is_wanted, deadline):
        """False if the window goes first, or time runs out."""
        while time.monotonic() < deadline:
            while self.display.pending_events():
                if is_wanted(self.display.next_event()):
                    return True
            if (not select.select([self.display], [], [], 0.03)[0]
                    and window.get_attributes().map_state != X.IsViewable):
                break
        return False

    def catch_up(self, window, timeout):
        """Waits until the window has handled every event so far, and then drawn a frame.

        GTK answers a ping in its turn among the events, and lays a window out before it draws.
        Returns False if the window has gone or does not answer.
        """
        deadline = time.monotonic() + timeout
        ping = [self.atom("_NET_WM_PING"), next(serials), window.id, 0, 0]
        watch = window.damage_create(damage.DamageReportRawRectangles)
        try:
            window.send_event(event.ClientMessage(
                window=window, client_type=self.atom("WM_PROTOCOLS"), data=(32, ping)))
            if not self._await(window, lambda e: e.type == X.ClientMessage
                               and list(e.data[1]) == ping, deadline):
                return False
            window.send_event(event.Expose(window=window, x=0, y=0, width=1, height=4096, count=0))
            return self._await(window, lambda e: e.type == self.display.extension_event.DamageNotify
                               and e.damage == watch, deadline)
        except (error.BadWindow, error.BadDrawable):
            return False
        finally:
            self.display.damage_destroy(watch)
            self.display.flush()


@functools.cache
def screen():
    return Screen()
