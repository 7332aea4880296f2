import pytest

from serving import Server


@pytest.fixture
def server(tmp_path):
    """A server with a folder of its own, not yet started. A crash or a warning fails a test."""
    with Server(tmp_path) as instance:
        yield instance
