"""Fixtures for the built site, served on loopback, in Chromium."""

import os
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.helpers import copy_of_project, python

CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("google-chrome")
PHONE = {"width": 360, "height": 740}


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="session")
def sites(tmp_path_factory):
    """A folder with the site as `full`, and as `bare`, which is how it is without Node.js.

    Set `PALACE_SITE` to a folder where the site is built already, to save building it again.
    """
    pytest.importorskip("mkdocs")
    pytest.importorskip("playwright")
    if not (CHROMIUM and shutil.which("npm")):
        pytest.skip("needs Chromium and Node.js")
    folder = tmp_path_factory.mktemp("sites")
    if built := os.environ.get("PALACE_SITE"):
        shutil.copytree(built, folder / "full")
    else:
        project = copy_of_project(folder / "project")
        build = ["-m", "mkdocs", "build", "--strict", "-d", folder / "full"]
        for command in (["docs/tools/bundle_playground.py"], build):
            done = python(*command, cwd=project)
            assert done.returncode == 0, done.stderr
    shutil.copytree(folder / "full", folder / "bare", ignore=shutil.ignore_patterns("runtime"))
    return folder


@pytest.fixture(scope="session")
def address(sites):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=sites)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture(scope="module")
def browser(sites):
    with pytest.importorskip("playwright.sync_api").sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def page(browser, address):
    """A page with storage of its own. A script error, or a request to another host, fails it."""
    clipboard = ["clipboard-read", "clipboard-write"]
    with browser.new_context(
        base_url=address, locale="en-GB", permissions=clipboard, has_touch=True
    ) as context:
        page = context.new_page()
        page.set_default_timeout(120_000)
        faults = []

        def refuse(route):
            faults.append(route.request.url)
            route.abort()

        page.route(lambda url: not url.startswith(address), refuse)
        page.on("pageerror", lambda error: faults.append(error))
        yield page
    assert faults == []


def fits_the_window(page):
    return page.evaluate("document.documentElement.scrollWidth <= window.innerWidth")


def copied(page, button):
    page.evaluate("navigator.clipboard.writeText('')")
    button.click()
    for _ in range(100):
        if text := page.evaluate("navigator.clipboard.readText()"):
            return text
        page.wait_for_timeout(100)
    pytest.fail("Nothing was copied.")
