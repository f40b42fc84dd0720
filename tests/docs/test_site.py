"""The built site, served on loopback, in Chromium."""

import os
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from palace_rules import GameOver, RuleSet
from palace_rules.drawing import to_text
from tests.helpers import copy_of_project, python

pytest.importorskip("mkdocs")
playwright = pytest.importorskip("playwright.sync_api")
CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("google-chrome")
pytestmark = pytest.mark.skipif(
    not (CHROMIUM and shutil.which("npm")), reason="needs Chromium and Node.js"
)
PHONE = {"width": 360, "height": 740}


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="module")
def sites(tmp_path_factory):
    """A folder with the site built twice: `bare` without Node.js, and then `full`."""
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
        playwright.sync_playwright() as driver,
    ):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}/"
        page = driver.chromium.launch(executable_path=CHROMIUM).new_page(base_url=address)
        page.set_default_timeout(120_000)
        faults = []

        def refuse(route):
            faults.append(route.request.url)
            route.abort()

        page.route(lambda url: not url.startswith(address), refuse)
        page.on("pageerror", lambda error: faults.append(error))
        yield page
        server.shutdown()
    assert faults == []


def deal(page, preset, players, seed, house_rules=()):
    page.goto("full/playground/")
    page.get_by_label("Preset").select_option(preset)
    page.get_by_label("Players").fill(str(players))
    page.get_by_label("Seed").fill(str(seed))
    page.get_by_label("Bots move").select_option("at once")
    for name in house_rules:
        page.get_by_text("House rules for the next game").click()
        page.get_by_label(name).check()
    page.get_by_role("button", name="New game").click()


def status(page):
    """What the page says, once the bots have moved."""
    return page.locator("#pg-status").filter(has_not_text="is to move").inner_text()


def replayed(page):
    """The state that the page's Python gives outside the browser."""
    names = {}
    exec(page.locator("#pg-code").text_content(), names)
    return names["state"]


def assert_the_python_ends_the_same_way(page):
    state = replayed(page)
    names = ["You", *(f"Bot {seat}" for seat in range(1, len(state.players)))]
    assert status(page) == to_text(GameOver(state.result), names)


def fits_the_window(page):
    return page.evaluate("document.documentElement.scrollWidth <= window.innerWidth")


def test_a_whole_game_by_clicking_cards(page):
    deal(page, "seven-eight", 3, 7, ["two-again"])
    status(page)
    page.locator("#pg-you button").first.click()
    page.get_by_role("button", name="Swap").click()
    assert status(page) == "A swap must be even, not 0 face-up cards for 1 hand card."
    page.locator("#pg-you button").nth(3).click()
    page.get_by_role("button", name="Swap").click()
    while not (said := status(page)).startswith("Game over"):
        page.locator(".pg-usable").first.click()
        if "flip" not in said:
            page.get_by_role("button", name="Pick up" if "cannot" in said else "Play").click()
    assert replayed(page).rules == RuleSet.parse("seven-eight+two-again")
    assert_the_python_ends_the_same_way(page)


def test_a_whole_game_by_keyboard_at_phone_width(page):
    page.set_viewport_size(PHONE)
    deal(page, "classic", 2, 1)
    status(page)
    for key in ("Tab", "Tab", "Space"):  # Past the house rules, to the first card.
        page.keyboard.press(key)
    assert page.locator(":focus").get_attribute("aria-pressed") == "true"
    while not status(page).startswith("Game over"):
        while page.locator(":focus").inner_text() != "Hint":
            page.keyboard.press("Tab")
        page.keyboard.press("Enter")  # The hint chooses the cards, and focuses their button.
        page.keyboard.press("Enter")
        assert fits_the_window(page)
    assert_the_python_ends_the_same_way(page)


def test_without_node_the_playground_says_what_is_missing(page):
    page.goto("bare/playground/")
    playwright.expect(page.locator("#pg-loading")).to_contain_text("needs Node.js")


def test_every_page_fits_a_phone_and_loads_only_from_the_site(page, sites):
    page.set_viewport_size(PHONE)
    pages = [path.relative_to(sites).as_posix() for path in sites.glob("bare/**/index.html")]
    for path in pages:
        page.goto(path, wait_until="networkidle")
        assert fits_the_window(page), path
        assert page.evaluate("[...document.images].every(image => image.naturalWidth)"), path
    assert len(pages) > 10
