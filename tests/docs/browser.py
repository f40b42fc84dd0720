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
    """A folder with the site built twice: `bare` without Node.js, and then `full`."""
    pytest.importorskip("mkdocs")
    pytest.importorskip("playwright")
    if not (CHROMIUM and shutil.which("npm")):
        pytest.skip("needs Chromium and Node.js")
    folder = tmp_path_factory.mktemp("sites")
    project = copy_of_project(folder / "project")
    for name, path in (("bare", ""), ("full", os.environ["PATH"])):
        for command in (
            ["docs/tools/bundle_playground.py"],
            ["-m", "mkdocs", "build", "--strict", "-d", folder / name],
        ):
            done = python(*command, cwd=project, env=os.environ | {"PATH": path})
            assert done.returncode == 0, done.stderr
    return folder


@pytest.fixture
def page(sites):
    """A browser page. Any script error, or request to another host, fails the test."""
    with (
        ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=sites)) as server,
        pytest.importorskip("playwright.sync_api").sync_playwright() as driver,
    ):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}/"
        browser = driver.chromium.launch(executable_path=CHROMIUM)
        clipboard = ["clipboard-read", "clipboard-write"]
        page = browser.new_page(base_url=address, locale="en-GB", permissions=clipboard)
        page.set_default_timeout(120_000)
        faults = []

        def refuse(route):
            faults.append(route.request.url)
            route.abort()

        page.route(lambda url: not url.startswith(address), refuse)
        page.on("pageerror", lambda error: faults.append(error))
        try:
            yield page
        finally:
            server.shutdown()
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
