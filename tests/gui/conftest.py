import re

import pytest
from _pytest.runner import runtestprotocol

from driver import App

# A warning from the app or the toolkit is a fault, as a critical is.
COMPLAINT = re.compile(r"(Quadrille|Gtk|Gsk|Adwaita|GLib-GObject)-WARNING|CRITICAL|runtime error:")


def pytest_runtest_protocol(item, nextitem):
    """Runs a test that failed once more: on a busy machine a click can land before the layout.

    A crash or a warning, which fails the teardown, is never retried.
    """
    reports = runtestprotocol(item, nextitem=nextitem, log=False)
    if [report.when for report in reports if report.failed] == ["call"]:
        print(f"\n{item.nodeid} failed, and is run again:\n{reports[1].longreprtext}")
        reports = runtestprotocol(item, nextitem=nextitem, log=False)
    for report in reports:
        item.ihook.pytest_runtest_logreport(report=report)
    return True


@pytest.fixture
def app(tmp_path):
    """An app with a home folder of its own, not yet started."""
    with App(tmp_path) as instance:
        yield instance
        if instance.process:
            assert instance.process.poll() in (None, 0, -9), instance.log.read_text()
            assert not COMPLAINT.search(instance.log.read_text()), instance.log.read_text()
