import pytest

from tests.docs.browser import address, browser, page, sites  # noqa: F401 - They are fixtures.
from tests.docs.running_server import Server


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path / "games.sqlite3")
    server.start()
    yield server
    server.kill()
