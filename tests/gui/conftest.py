import os
import signal

import pytest

from driver import App
from wayland import TouchApp


@pytest.fixture
def app(tmp_path):
    """An app with a home folder of its own, not yet started. A crash or a warning fails a test."""
    with (TouchApp if "WAYLAND_DISPLAY" in os.environ else App)(tmp_path) as instance:
        yield instance
        if instance.process:
            # Ending it properly puts its last work, and its shutdown, to the test too.
            status = instance.stop()
            assert status in (0, -signal.SIGKILL), instance.log.read_text()
            assert not instance.complaints(), instance.log.read_text()
