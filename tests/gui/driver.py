"""Drives the real app with real pointer and key events, finding widgets as a screen reader does.

Run under tests/gui/session. $QUADRILLE_BUILD names the build folder.
"""

import os
import re
import signal
import subprocess
import time
from pathlib import Path

import pyatspi
from gi.repository import GLib

BUILD = Path(os.environ.get("QUADRILLE_BUILD", "_build")).resolve()
PATIENCE = 40
BUTTONS = ("push button", "button", "toggle button", "radio button", "check box", "menu item")


def xdotool(*arguments):
    return subprocess.run(["xdotool", *map(str, arguments)], check=True, capture_output=True,
                          text=True).stdout


def wait_for(condition, what="a condition", timeout=PATIENCE):
    """Returns the first true value of condition()."""
    deadline = time.monotonic() + timeout
    while True:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            value = condition()
        except (GLib.Error, LookupError, NotImplementedError, subprocess.CalledProcessError):
            value = None  # The widget or the window went away while it was being read.
        if value:
            return value
        assert time.monotonic() < deadline, f"timed out waiting for {what}"
        time.sleep(0.1)


def walk(node, depth=0):
    """Yields (depth, node) for node and all that is below it, the newest page or dialog last."""
    yield depth, node
    for index in range(node.childCount):
        child = node.getChildAtIndex(index)
        if child is not None:
            yield from walk(child, depth + 1)


def walk_backwards(node):
    """The nodes of walk() in reverse, so that a search for the one in front can stop early."""
    for index in reversed(range(node.childCount)):
        child = node.getChildAtIndex(index)
        if child is not None:
            yield from walk_backwards(child)
    yield node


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
        self.settings = {}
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
                [BUILD / "src" / "quadrille", *map(str, arguments)], stdout=log, stderr=log,
                env={**self.env, **scheme, **(env or {})})
        self.root = self.wait(self._find_root, "the window")
        self.wait(lambda: self._x_window(), "the window to be mapped")
        return self

    def _find_root(self):
        for application in pyatspi.Registry.getDesktop(0):
            if application and application.get_process_id() == self.process.pid:
                application.set_cache_mask(pyatspi.cache.NONE)
                return application if application.childCount else None
        return None

    def _x_window(self):
        """The X id of the app's active window, or None."""
        try:
            window = xdotool("getactivewindow").strip()
            return window if int(xdotool("getwindowpid", window)) == self.process.pid else None
        except subprocess.CalledProcessError:
            return None

    def wait(self, condition, what="a condition", timeout=PATIENCE):
        """Like wait_for(), but fails at once if the app dies."""
        def checked():
            assert self.process.poll() is None, f"the app died:\n{self.log.read_text()}"
            return condition()
        return wait_for(checked, what, timeout)

    def find_all(self, name=None, role=None, within=None):
        """The widgets on show now. name is a string or a compiled pattern."""
        return [node for _, node in walk(within or self.root)
                if matches(node, name, role) and self._is_on_show(node)]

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

    def _frontmost(self, name, role, within=None, state=None):
        """A list of at most one widget, since a widget with no children is false."""
        for node in walk_backwards(within or self.root):
            if (matches(node, name, role) and self._is_on_show(node)
                    and (state is None or node.getState().contains(state))):
                return [node]
        return []

    def wait_gone(self, name=None, role=None):
        self.wait(lambda: not self._frontmost(name, role), f"{role} {name!r} to go")

    def announcement(self):
        """What a screen reader was last told."""
        return next(node.name for node in walk_backwards(self.root)
                    if node.getRoleName() == "status bar")

    def _window_box(self):
        window = self.wait(self._x_window, "an active window")
        info = subprocess.run(["xwininfo", "-id", window], check=True, capture_output=True,
                              text=True).stdout
        return tuple(int(re.search(rf"{key}: +(-?\d+)", info)[1]) for key in (
            "Absolute upper-left X", "Absolute upper-left Y", "Width", "Height"))

    def extents(self, node):
        """(x, y, width, height) on the screen, for a widget in the active window."""
        frame = node
        while frame.parent.getRoleName() != "application":
            frame = frame.parent
        x, y, width, height = self._window_box()
        whole = frame.getChildAtIndex(0).queryComponent().getExtents(pyatspi.WINDOW_COORDS)
        part = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
        return (x + (width - whole.width) // 2 + part.x - whole.x,
                y + (height - whole.height) // 2 + part.y - whole.y, part.width, part.height)

    def centre(self, node):
        """The middle of a widget, once it has stopped moving."""
        seen = [None]

        def settled():
            seen.append(self.extents(node))
            return seen[-1] == seen[-2]
        self.wait(settled, "the layout to settle")
        x, y, width, height = seen[-1]
        return x + width // 2, y + height // 2

    def _scroll_to(self, node):
        """The middle of a widget, after turning the wheel if it lay below the window."""
        for _ in range(20):
            x, y = self.centre(node)
            _, top, _, height = self._window_box()
            if y < top + height - 10:
                break
            xdotool("mousemove", x, top + height // 2, "click", "--repeat", 2, "--delay", 20, 5)
        return x, y

    def click(self, target, role=None, button=1):
        """target is a name, a pattern, a widget or an (x, y) on the screen."""
        if isinstance(target, (str, re.Pattern)):
            target = self.find(target, role)
        if not isinstance(target, tuple):
            target = self._scroll_to(target)
        xdotool("mousemove", *target, "sleep", 0.03, "click", button)

    def press(self, name):
        """Clicks a button of any kind, once it is sensitive."""
        self.click(self.wait(lambda: self._frontmost(name, BUTTONS, state=pyatspi.STATE_SENSITIVE),
                             f"the button {name!r}")[0])

    def drag(self, *points, button=1):
        """Presses at the first (x, y), moves through the rest, and lets go."""
        steps = [word for point in points[1:] for word in ("sleep", 0.04, "mousemove", *point)]
        xdotool("mousemove", *points[0], "sleep", 0.04, "mousedown", button, *steps,
                "sleep", 0.04, "mouseup", button)

    def key(self, *keys):
        xdotool("key", *keys)

    def type(self, text):
        xdotool("type", "--", text)

    def choose(self, title, path):
        """Gives a path to the file chooser of that title."""
        self.wait(lambda: self._x_window() and xdotool("getactivewindow", "getwindowname")
                  .strip() == title, f"the chooser {title!r}")
        self.key("ctrl+l", "ctrl+a")
        # Pasted, since the chooser's completion races with typing.
        subprocess.run(["xclip", "-selection", "clipboard"], input=str(path), text=True, check=True,
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.key("ctrl+v")
        time.sleep(1)

        def accepted():
            # Enter does nothing until the chooser has looked at the path.
            if self._x_window() and xdotool("getactivewindow", "getwindowname").strip() != title:
                return True
            self.key("Return")
            time.sleep(1)
            return False
        self.wait(accepted, "the chooser to close")

    def screenshot(self, path):
        """Saves the app's main window, with any menu or dialog that lies over it."""
        time.sleep(0.5)
        window = xdotool("search", "--onlyvisible", "--all", "--pid", self.process.pid,
                         "--name", "^Quadrille$").split()[0]
        subprocess.run(["import", "-screen", "-window", window, str(path)], check=True)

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
