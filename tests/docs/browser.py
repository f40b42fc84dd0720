"""Fixtures for the built site, served on loopback, in Chromium."""

import json
import os
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.helpers import copy_of_project, python

CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("google-chrome")
PHONE = {"width": 360, "height": 740}
SMALL_IPHONE = {"width": 375, "height": 553}  # What its browser's bars leave of the screen.
# In the site `warm`, the playground borrows the Python of the window that opened it.
BORROWED = "export const loadPyodide = () => opener.borrowPython();"
LENDER = """() => {
  let python;
  window.borrowPython = () =>
    (python ??= import("/full/playground/python.js").then((module) => module.loadPython()));
}"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="session")
def sites(tmp_path_factory):
    """A folder with the site three times.

    `full` is as it is published. `bare` is how it is without Node.js. `warm` is for most tests of
    the playground: each page gets a new game in one shared Pyodide, which takes seconds to start.
    Only `full` can be searched, since every page builds the index anew.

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
    index = json.loads((folder / "full/search/search_index.json").read_bytes()) | {"docs": []}
    for name in ("bare", "warm"):
        shutil.copytree(folder / "full", folder / name, ignore=shutil.ignore_patterns("runtime"))
        (folder / name / "search/search_index.json").write_text(json.dumps(index))
    (runtime := folder / "warm/playground/runtime").mkdir()
    (runtime / "files.json").write_text("[]")
    (runtime / "pyodide.mjs").write_text(BORROWED)
    (folder / "empty.html").write_text("<!doctype html>")
    return folder


@pytest.fixture(scope="session")
def address(sites):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=sites)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture(scope="module")
def browser(sites):
    flags = ["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    with pytest.importorskip("playwright.sync_api").sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM, args=flags)


def new_lender(browser, address):
    clipboard = ["clipboard-read", "clipboard-write"]
    context = browser.new_context(
        base_url=address, locale="en-GB", permissions=clipboard, has_touch=True
    )
    context.set_default_timeout(120_000)
    lender = context.new_page()
    lender.goto("empty.html")
    lender.evaluate(LENDER)
    return lender


@pytest.fixture(scope="module")
def lender(browser, address):
    return new_lender(browser, address)


@pytest.fixture(scope="module")
def timed_lender(browser, address):
    lender = new_lender(browser, address)
    lender.clock.install()  # It holds for all the pages of a context, and cannot be undone.
    return lender


@contextmanager
def opened_by(lender, address, *, keep_storage=False):
    if not keep_storage:
        lender.evaluate("localStorage.clear()")
    with lender.expect_popup() as popup:
        lender.evaluate("void open('empty.html')")
    page, faults = popup.value, []
    page.on("request", lambda sent: sent.url.startswith(address) or faults.append(sent.url))
    page.on("pageerror", lambda error: faults.append(error))
    yield page
    page.close()
    assert faults == []


@pytest.fixture
def page(lender, address):
    """A page with empty storage. A script error, or a request to another host, fails it."""
    with opened_by(lender, address) as page:
        yield page


@pytest.fixture
def timed_page(timed_lender, address):
    """The same, with a `clock` that the test can stop and wind on."""
    with opened_by(timed_lender, address) as page:
        yield page
        page.clock.resume()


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
