import json
import runpy
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest

from palace_rules import CLASSIC, HOUSE_RULES, PRESETS, PUB, RuleSet
from tests.docs.browser import copied
from tests.docs.playing import PLAYGROUND, moment, replayed
from tests.helpers import ROOT


def test_rules_are_built_warned_about_and_copied_three_ways(page):
    page.goto(PLAYGROUND)
    page.get_by_text("Build your table").click()
    for name in ("Eight reverses", "Eight skips", "Three attacks", "Transparent three"):
        page.get_by_role("checkbox", name=name).check()
    page.get_by_role("checkbox", name="Transparent three").uncheck()
    page.get_by_role("combobox", name="Run that burns").select_option("Never")
    page.locator("[name=rank]").select_option("Nine")
    page.locator("#pg-field-rule-not_on-7").check()
    rules = CLASSIC.plus("eight-reverses", "eight-skips", "three-attacks")
    rules = rules.evolve(burn_run=None).with_power(9, not_on="7")
    assert page.locator("#pg-warnings").inner_text() == rules.warnings()[0]
    toml, python, link = (
        copied(page, page.locator(f"[data-pane={pane}] button"))
        for pane in ("toml", "python", "link")
    )
    names = {}
    exec(python, names)
    page.goto(link)
    page.locator("#pg-all").wait_for()
    assert RuleSet.from_toml(toml) == names["rules"] == replayed(page).rules == rules


@pytest.mark.parametrize("damaged", ["link", "stored game"])
def test_damage_gives_a_message_as_text_and_a_fresh_start(page, damaged):
    markup = "<img src=x onerror=alert(1)>"
    game = {"rules": "", "players": 2, "seed": 1, "moves": ["keep", markup]}
    page.goto("empty.html")
    page.evaluate("text => localStorage['palace-game'] = text", json.dumps(game))
    page.goto(PLAYGROUND + (f"?{urlencode({'rules': markup})}" if damaged == "link" else ""))
    page.locator("#pg-all").wait_for()
    notice = page.locator("#pg-notice").inner_text()
    assert (f"{damaged} is damaged" in notice, "<img" in notice) == (True, True)
    assert (page.locator("#pg-all img").count(), replayed(page).rules) == (0, CLASSIC)


def open_the_form(page):
    page.goto(PLAYGROUND)
    page.get_by_text("Build your table").click()


def in_the_form(page):
    return RuleSet.from_toml(page.locator("[data-pane=toml] pre").text_content())


def test_an_edit_loses_no_click_and_no_focus_and_outlives_a_reload_and_a_preset(page):
    open_the_form(page)
    state, size = replayed(page), page.get_by_role("spinbutton", name="Hand size")
    size.fill("4")
    assert "hand_size = 4" in copied(page, page.locator("[data-pane=toml] button"))
    size.fill("5")
    page.get_by_role("checkbox", name="Eight skips").click()
    size.press("Enter")
    size.press("Tab")
    assert page.locator(":focus").get_attribute("id") == "pg-field-number-deal_size"
    for _ in range(2):
        page.get_by_role("checkbox", name="Joker attacks").click()
    mine = CLASSIC.plus("eight-skips").evolve(hand_size=5)
    assert (in_the_form(page), replayed(page)) == (mine, state)
    page.reload()
    page.get_by_label("Preset").select_option("pub")
    assert in_the_form(page) == PUB
    page.get_by_role("button", name="Bring them back").click()
    assert in_the_form(page) == mine


def test_unticking_any_house_rule_undoes_ticking_it(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "docs/playground")
    lobby_for = runpy.run_path(str(ROOT / "docs/playground/lobby.py"))["Lobby"]
    for rules in PRESETS.values():
        for name in (name for name in HOUSE_RULES if rules.plus(name) != rules):
            lobby = lobby_for(rules)
            for is_on in (True, False):
                lobby.set_house_rule(name, is_on)
            assert lobby.rules == rules, name


def test_what_cannot_be_dealt_is_shown_with_its_remedy(page):
    open_the_form(page)
    page.get_by_role("combobox", name="Packs").select_option("1")
    page.get_by_label("Players", exact=True).fill("8")
    assert "54 cards, which is enough for 6 players but not for 8. Raise Packs" in page.inner_text(
        "#pg-warnings"
    )
    assert page.locator("[data-pane=link]").is_hidden()
    page.get_by_label("Players", exact=True).fill("2")
    page.locator("#pg-field-cards-cards").fill("7c 7c")
    assert "twice" in page.inner_text("#pg-warnings")
    page.locator("#pg-field-cards-cards").fill("")
    size = page.get_by_role("spinbutton", name="Hand size")
    size.fill("9")
    page.get_by_text("Build your table").click()
    page.get_by_role("button", name="New game").click()
    assert size.is_visible()


def test_a_pasted_file_and_a_seed_go_into_a_link_that_survives_a_full_stop(page):
    rules = PUB.plus("sequences", "joker-stands-in")
    open_the_form(page)
    page.get_by_label("Paste a rule file").fill(rules.to_toml())
    page.get_by_role("button", name="Load it").click()
    assert page.get_by_role("checkbox", name="Sequences").first.is_checked()
    page.get_by_label("Seed").fill("7")
    link = copied(page, page.locator("[data-pane=link] button"))
    page.evaluate("localStorage.clear()")
    page.goto(f"{link}.")
    assert (replayed(page).rules, page.inner_text("#pg-fixed")) == (rules, "Seed 7 fixes the deal.")
    page.goto(link.partition("players=")[0] + "players=")
    assert (replayed(page).rules, "how many play" in page.inner_text("#pg-notice")) == (rules, True)
    page.evaluate("localStorage.clear()")
    page.goto(f"{PLAYGROUND}?{urlencode({'rules': 'packs = 1', 'players': 8})}")
    moment(page)
    assert ("Raise Packs" in page.inner_text("#pg-notice"), in_the_form(page).packs) == (True, 1)


def test_each_recipe_has_a_link_that_plays_it(page):
    page.goto("warm/presets/")
    recipes, links = (
        page.locator("article .highlight code").all_inner_texts()[1:],
        page.get_by_role("link", name="Play it"),
    )
    queries = [parse_qs(urlsplit(link.get_attribute("href")).query) for link in links.all()]
    assert [query["rules"][0].strip() for query in queries] == [text.strip() for text in recipes]
    links.last.click()
    assert replayed(page).rules == RuleSet.from_toml(recipes[-1])
