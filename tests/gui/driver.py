"""Drives the real app with real pointer and key events, finding widgets as a screen reader does.

Run under tests/gui/session. $QUADRILLE_BUILD names the build folder.

GTK answers a screen reader without waiting for its layout or for the window manager, so a widget
can be found before it has its place, or its window the focus. App.settle() waits for both.
"""

import contextlib
import itertools
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pyatspi
from gi.repository import GLib
from Xlib.error import XError

from screen import screen
from tree import Tree

BUILD = Path(os.environ.get("QUADRILLE_BUILD", "_build")).resolve()
PATIENCE = int(os.environ.get("QUADRILLE_PATIENCE", 40))
BUTTONS = ("push button", "button", "toggle button", "radio button", "check box", "menu item")
COMPLAINT = re.compile(r"\b(WARNING|CRITICAL|ERROR)\b|runtime error:|Sanitizer")
# What is raised when a widget or a window goes as it is read.
GONE = (GLib.Error, LookupError, NotImplementedError, XError, subprocess.CalledProcessError)

n_inputs = 0


def xdotool(*arguments):
    global n_inputs
    n_inputs += 1
    return subprocess.run(["xdotool", *map(str, arguments)], check=True, capture_output=True,
                          text=True).stdout


def wait_for(condition, what="a condition", timeout=PATIENCE):
    """Returns the first true value of condition()."""
    deadline = time.monotonic() + timeout
    pause = 0.01
    while True:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            value, cause = condition(), ""
        except GONE as error:
            value, cause = None, f": {error!r}"
        if value:
            return value
        assert time.monotonic() < deadline, f"timed out waiting for {what}{cause}"
        time.sleep(pause)
        pause = min(2 * pause, 0.25)


def walk(node, depth=0):
    """Yields (depth, node) for node and all that is below it, the newest page or dialog last."""
    yield depth, node
    for index in range(node.childCount):
        child = node.getChildAtIndex(index)
        if child is not None:
            yield from walk(child, depth + 1)


def matches(node, name, role):
    if name is not None:
        # GTK 4.8 calls a button with a mnemonic "_Start Start".
        spoken = node.name or ""
        names = {spoken, re.sub(r"^(.*)_(.*) \1\2$", r"\1\2", spoken), spoken.replace("_", "", 1)}
        if not (any(map(name.search, names)) if isinstance(name, re.Pattern) else name in names):
            return False
    return role is None or node.getRoleName() in ((role,) if isinstance(role, str) else role)


class App:
    """One home folder, and the app running in it. It can be stopped and started again."""

    def __init__(self, home):
        self.home = Path(home)
        self.data = self.home / "data" / "quadrille"
        self.log = self.home / "log"
        self.process = None
        self.root = None
        self.tree = None
        self.settled_at = None
        self.wrapper = []
        self.first_on_show = (0, 0)  # Of the level's cells; outer holes are not shown.
        self.excused = []  # Parts of warnings that are none of the app's doing.
        self.env = {
            **os.environ,
            "HOME": str(self.home),
            "XDG_DATA_HOME": str(self.home / "data"),
            "XDG_CONFIG_HOME": str(self.home / "config"),
            "XDG_CACHE_HOME": str(BUILD / "tests" / "cache"),
            "GSETTINGS_BACKEND": "keyfile",
            "GSETTINGS_SCHEMA_DIR": str(BUILD / "data"),
            "QUADRILLE_LOCALEDIR": str(BUILD / "po"),
            "G_DEBUG": "fatal-criticals",
            "G_SLICE": "always-malloc",  # Or AddressSanitizer cannot see into GLib 2.74's objects.
            # GTK and fontconfig free little at exit.
            "ASAN_OPTIONS": "detect_leaks=0:" + os.environ.get("ASAN_OPTIONS", ""),
            "UBSAN_OPTIONS": "halt_on_error=1:print_stacktrace=1",
            "ADW_DISABLE_PORTAL": "1",
            "LC_ALL": "C.UTF-8",
            "LANGUAGE": "",
        }

    def _write_config(self, path, section, values):
        file = self.home / "config" / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f"[{section}]\n" + "".join(f"{k}={v}\n" for k, v in values.items()))

    def start(self, *arguments, size=None, dark=False, animate=False, settings=None, env=None):
        """settings maps GSettings keys to GVariant text; with size, it replaces those stored."""
        settings = dict(settings or {})
        if size:
            settings.update({"window-width": size[0], "window-height": size[1]})
        if settings:
            self._write_config("glib-2.0/settings/keyfile", "games/quadrille", settings)
        self._write_config("gtk-4.0/settings.ini", "Settings", {
            "gtk-enable-animations": int(animate), "gtk-cursor-blink": 0,
            "gtk-font-name": "Cantarell 11", "gtk-decoration-layout": ":close"})
        scheme = {"ADW_DEBUG_COLOR_SCHEME": "prefer-dark" if dark else "prefer-light"}
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.wrapper, BUILD / "src" / "quadrille", *map(str, arguments)],
                stdout=log, stderr=log, env={**self.env, **scheme, **(env or {})})
        self._attach()
        return self

    def _attach(self):
        self.root, = self.wait(lambda: (root := self._find_root()) and [root], "the window")
        self.tree = Tree(self.root)
        self.wait(self._x_window, "the window to be mapped")
        self.settle()

    def _find_root(self):
        for application in pyatspi.Registry.getDesktop(0):
            if application and application.get_process_id() == self.process.pid:
                application.set_cache_mask(pyatspi.cache.NONE)
                return application if application.childCount else None
        return None

    def _owns(self, window):
        return screen().pid(window) == self.process.pid

    def _x_window(self):
        """The app's active X window, or None."""
        window = screen().active_window()
        return window if window and self._owns(window) else None

    def complaints(self):
        """The lines of the log with a warning or worse from any domain, or a sanitizer's report."""
        text = self.log.read_text(errors="replace") if self.log.exists() else ""
        return [line for line in text.splitlines()
                if COMPLAINT.search(line) and not any(part in line for part in self.excused)]

    def wait(self, condition, what="a condition", timeout=PATIENCE):
        """Like wait_for(), but fails at once if the app dies."""
        def checked():
            assert self.process.poll() is None, f"the app died:\n{self.log.read_text()}"
            return condition()
        return wait_for(checked, what, timeout)

    def _draws(self):
        """Waits for a frame of the active window, and returns that window unless it has gone."""
        window = screen().active_window()
        return window if window and screen().catch_up(window, PATIENCE) else None

    def _draws_with_focus(self):
        """Like _draws(), but false while a window of the app is on its way in or out."""
        window = self._draws()
        if not window:
            return False
        own = list(filter(self._owns, screen().windows()))
        if len(own) != self.root.childCount or window != screen().active_window():
            return False
        return window == own[-1] or window not in own

    def settle(self):
        """Waits until the app has handled all input, and its newest window is laid out and active.

        It takes two frames, since libadwaita opens a dialog in the second.
        """
        self.wait(lambda: self._draws() and self._draws_with_focus(),
                  "the window to draw and to take the focus")
        self.settled_at = n_inputs

    def _on_show(self, name, role, within=None, sensitive=False):
        """Yields the widgets that match, the one in front first."""
        if self.settled_at != n_inputs:
            self.settle()
        for item in reversed(self.tree.read(within)):
            if (matches(item, name, role) and (not sensitive or item.is_sensitive())
                    and self._is_on_show(item.node())):
                yield item.node()

    def find_all(self, name=None, role=None, within=None):
        """The widgets on show now. name is a string or a compiled pattern."""
        return self.wait(lambda: [list(self._on_show(name, role, within))], "the tree")[0][::-1]

    @staticmethod
    def _is_on_show(node):
        if "Component" not in node.get_interfaces():
            return False
        extents = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
        return extents.width > 0 and extents.height > 0

    def find(self, name=None, role=None, within=None, timeout=PATIENCE):
        """Waits for a widget. Of several it gives the last, which is the one in front."""
        return self.wait(lambda: self._frontmost(name, role, within), f"{role} {name!r}",
                         timeout)[0]

    def _frontmost(self, name, role, within=None, sensitive=False):
        """A list of at most one widget, since a widget with no children is false."""
        return list(itertools.islice(self._on_show(name, role, within, sensitive), 1))

    def wait_gone(self, name=None, role=None):
        self.wait(lambda: not self._frontmost(name, role), f"{role} {name!r} to go")

    def announcement(self):
        """What a screen reader was last told."""
        return [item.name for item in self.tree.read() if item.getRoleName() == "status bar"][-1]

    def window_box(self):
        """(x, y, width, height) of the active window."""
        return self.wait(lambda: (window := self._x_window()) and screen().box(window),
                         "an active window")

    def extents_now(self, node):
        """None unless the widget's own window is the active one, whose place is known."""
        window = self._x_window()
        if not (window and self.tree.is_in_newest_window(node)):
            return None
        x, y, width, height = screen().box(window)
        whole = self.tree.newest_window()[0].queryComponent().getExtents(pyatspi.WINDOW_COORDS)
        part = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
        return (x + (width - whole.width) // 2 + part.x - whole.x,
                y + (height - whole.height) // 2 + part.y - whole.y, part.width, part.height)

    def extents(self, node):
        """(x, y, width, height) on the screen, for a widget in the active window."""
        return self.wait(lambda: self.extents_now(node), "the widget's window to be active")

    def _resting_centre(self, node):
        """The middle of a widget, or None if the next frame moves it."""
        if self.settled_at != n_inputs:
            self.settle()
        before = self.extents_now(node)
        if not (before and self._draws_with_focus() and self.extents_now(node) == before):
            return None
        x, y, width, height = before
        return x + width // 2, y + height // 2

    def centre(self, node):
        """The middle of a widget, once it has stopped moving."""
        return self.wait(lambda: self._resting_centre(node), "the layout to settle")

    def _aim(self, look, what):
        """The middle of the widget that look() lists, after turning the wheel to bring it up."""
        def in_reach():
            point = (found := look()) and self._resting_centre(found[0])
            if not point:
                return None
            _, top, _, height = self.window_box()
            if point[1] < top + height - 10:
                return point
            xdotool("mousemove", point[0], top + height // 2,
                    "click", "--repeat", 2, "--delay", 1, 5)
            return None
        return self.wait(in_reach, what)

    def _click_at(self, point, button=1):
        self.hold(point, "mouseup", button, button=button)

    def click(self, target, role=None, button=1):
        """target is a name, a pattern, a widget or an (x, y) on the screen."""
        if isinstance(target, tuple):
            self.settle()
            point = target
        elif isinstance(target, (str, re.Pattern)):
            point = self._aim(lambda: self._frontmost(target, role), f"{role} {target!r}")
        else:
            point = self._aim(lambda: [target], "the widget to come within reach")
        self._click_at(point, button)

    def press(self, name):
        """Clicks a button of any kind, once it is sensitive."""
        self._click_at(self._aim(lambda: self._frontmost(name, BUTTONS, sensitive=True),
                                 f"the button {name!r}"))

    def _move(self, point):
        """Of the motions within one frame, GTK delivers only the last."""
        xdotool("mousemove", *point)
        self.wait(self._draws, "the pointer's motion to arrive")

    def hold(self, point, *then, button=1):
        """Presses a button at an (x, y), and at once sends any further xdotool commands.

        The pointer gets there in two motions. After a single jump, a tooltip may still lie there
        and take the press, or GTK may lose track of the pointer as the tooltip goes.
        """
        self._move((point[0] - 1, point[1]))
        xdotool("mousemove", *point, "mousedown", button, *then)

    def drag(self, *points, button=1):
        """Presses at the first (x, y), moves through the rest, and lets go."""
        self.settle()
        self.hold(points[0], button=button)
        for point in points[1:]:
            self._move(point)
        xdotool("mouseup", button)

    def drag_and_drop(self, start, end):
        """Carries what lies at one (x, y) to another, which may be in another window."""
        self.settle()
        earlier = screen().owner("XdndSelection")
        self.hold(start)
        # GTK begins a drag at the first motion after the button has been down for a moment.
        offsets = itertools.cycle((12, 14))
        self.wait(lambda: self._move((start[0] + next(offsets), start[1]))
                  or screen().owner("XdndSelection") not in (earlier, 0), "the drag to begin")
        # The target learns of the drag from one motion, and answers the source after the next.
        for point in ((end[0] - 2, end[1]), (end[0] - 1, end[1]), end):
            self._move(point)
            for window in screen().windows() * 2:
                screen().catch_up(window, PATIENCE)
        xdotool("mouseup", 1)

    @contextlib.contextmanager
    def dropping(self, target, *offers):
        """Drops what drag_source.py makes of offers on an (x, y), and serves it meanwhile."""
        with subprocess.Popen([sys.executable, Path(__file__).with_name("drag_source.py"), *offers],
                              env={**os.environ, "GTK_A11Y": "none"}) as source:
            try:
                window = xdotool("search", "--sync", "--onlyvisible", "--name", "^Drag source$")
                xdotool("windowmove", "--sync", window.strip(), 0, 0)
                self.drag_and_drop((50, 50), target)
                yield
            finally:
                source.kill()

    def key(self, *keys):
        self.settle()
        xdotool("key", *keys)

    def type(self, text):
        self.settle()
        xdotool("type", "--", text)

    def choose(self, title, path):
        """Gives a path to the file chooser of that title, which may be the portal's."""
        def is_open():
            window = screen().active_window()
            return window and screen().title(window) == title

        def widgets(roles, state):
            return [node for application in pyatspi.Registry.getDesktop(0) if application
                    for window in application if window.name == title for _, node in walk(window)
                    if node.getRoleName() in roles and node.getState().contains(state)]

        def entry():
            return widgets(("text", "entry"), pyatspi.STATE_FOCUSED)

        def accepts():
            return any(matches(node, re.compile("^(Open|Select|Save)$"), None)
                       for node in widgets(BUTTONS, pyatspi.STATE_SENSITIVE))

        self.wait(is_open, f"the chooser {title!r}")
        self.key("ctrl+l", "ctrl+a")
        # Pasted, since the chooser's completion races with typing.
        earlier = screen().owner("CLIPBOARD")
        subprocess.run(["xclip", "-selection", "clipboard"], input=str(path), text=True, check=True,
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.wait(lambda: screen().owner("CLIPBOARD") not in (earlier, 0), "the clipboard")
        self.key("ctrl+v")
        self.settle()
        text = self.wait(entry, "the chooser's entry")[0].queryText()
        self.wait(lambda: text.getText(0, text.characterCount).startswith(str(path)),
                  "the path to be pasted")
        # The chooser enables its button a moment after the text changes, and ignores Return before.
        self.wait(accepts, "the chooser to take the path")
        self.key("Return")
        self.wait(lambda: not is_open(), "the chooser to close")

    def screenshot(self, path):
        """Saves the app's main window, with any menu or dialog that lies over it."""
        self.settle()
        window = next(filter(self._owns, screen().windows()))
        subprocess.run(["import", "-screen", "-window", str(window.id), str(path)], check=True)

    def dump(self):
        """The accessibility tree, without its nameless containers."""
        return "\n".join(f"{' ' * depth}{node.getRoleName()} {node.name!r}"
                         for depth, node in walk(self.root) if node.name)

    def stop(self, how=signal.SIGTERM):
        """Returns the exit status."""
        self.process.send_signal(how)
        return self.process.wait(PATIENCE)

    def quit(self):
        """Closes the window as a user would."""
        self.key("alt+F4")
        assert self.process.wait(PATIENCE) == 0, self.log.read_text()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        if self.process and self.process.poll() is None:
            self.stop(signal.SIGKILL)
