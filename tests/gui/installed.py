"""Drives a copy of the app that something else starts: the bus, a file manager or Flatpak."""

import os
import subprocess

import pyatspi

from driver import App, wait_for


class InstalledApp(App):
    """It has a home folder of its own, and no variable that points at a build."""

    def __init__(self, home, **variables):
        super().__init__(home)
        kept = ("DISPLAY", "DBUS_SESSION_BUS_ADDRESS", "XDG_RUNTIME_DIR", "GSK_RENDERER")
        self.env = {**{name: os.environ[name] for name in kept}, "HOME": str(self.home),
                    "PATH": "/usr/bin:/bin", "LC_ALL": "C.UTF-8", "GSETTINGS_BACKEND": "keyfile",
                    **variables}

    def output(self, *command, **variables):
        return subprocess.run(command, env={**self.env, **variables}, cwd=self.home, check=True,
                              stdout=subprocess.PIPE, text=True).stdout

    def launch(self, *command, **variables):
        """Runs a command that brings the window up, and may or may not end at once."""
        with self.log.open("a") as log:
            self.process = subprocess.Popen(command, env={**self.env, **variables}, cwd=self.home,
                                            stdout=log, stderr=log)
        self._attach()

    def _find_root(self):
        for application in pyatspi.Registry.getDesktop(0):
            if application and application.name.lower().endswith("quadrille"):
                application.set_cache_mask(pyatspi.cache.NONE)
                return application if application.childCount else None
        return None

    def _owns(self, window):
        return "quadrille" in "".join(window.get_wm_class() or ()).lower()

    def wait(self, condition, what="a condition", timeout=40):
        def checked():
            assert not self.process.poll(), f"the command failed:\n{self.log.read_text()}"
            return condition()
        return wait_for(checked, what, timeout)

    def quit(self):
        self.key("alt+F4")
        self.wait(lambda: not any(app and app.name.lower().endswith("quadrille")
                                  for app in pyatspi.Registry.getDesktop(0)), "the app to leave")
        assert self.process.wait(40) == 0, self.log.read_text()
