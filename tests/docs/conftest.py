import pytest

from tests.docs.browser import (  # noqa: F401 - They are fixtures.
    address,
    browser,
    lender,
    page,
    sites,
    timed_lender,
    timed_page,
)
from tests.docs.running_server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A running server that a file's tests share. They may kill it, if they start it again."""
    server = Server(tmp_path_factory.mktemp("server") / "games.sqlite3")
    server.start()
    yield server
    server.kill()


@pytest.fixture
def own_server(tmp_path):
    """A server for the test to start."""
    server = Server(tmp_path / "games.sqlite3")
    yield server
    server.kill()
