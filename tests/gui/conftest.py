import re

import pytest

from driver import App

# A warning from the app or the toolkit is a fault, as a critical is.
COMPLAINT = re.compile(r"(Quadrille|Gtk|Gsk|Adwaita|GLib-GObject)-WARNING|CRITICAL|runtime error:")


@pytest.fixture
def app(tmp_path):
    """An app with a home folder of its own, not yet started."""
    with App(tmp_path) as instance:
        yield instance
        if instance.process:
            assert instance.process.poll() in (None, 0, -9), instance.log.read_text()
            assert not COMPLAINT.search(instance.log.read_text()), instance.log.read_text()
