import json
import re
import runpy
from itertools import permutations
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest

from palace_rules import CLASSIC, HOUSE_RULES, PRESETS, PUB, RuleSet
from palace_rules._rules.presets import HOUSE_RULE_CHANGES
from palace_rules.wording import form
from tests.docs.browser import PHONE, SMALL_IPHONE, copied
from tests.docs.playing import (
    IS_IN_SIGHT,
    PLAYGROUND,
    button,
    by_mouse_and_touch,
    in_the_form,
    moment,
    open_the_form,
    replayed,
    unfold,
)
from tests.helpers import ROOT


def test_rules_are_built_warned_about_and_copied_three_ways(page):
    open_the_form(page)
    for name in ("Eight reverses", "Eight skips", "Three attacks", "Transparent three"):
        page.get_by_role("checkbox", name=name).check()
    page.get_by_role("checkbox", name="Transparent three").uncheck()
    unfold(page, "Settings")
    page.get_by_role("combobox", name="Run that burns").select_option("Never")
    unfold(page, "Powers")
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
    assert (f"{damaged} is damaged" in notice, "<img" in page.inner_text("#pg-all")) == (True, True)
    assert (page.locator("#pg-all img").count(), replayed(page).rules) == (0, CLASSIC)


def test_an_edit_loses_no_click_and_no_focus_and_outlives_a_reload_and_a_preset(page):
    open_the_form(page, "Settings")
    state, size = replayed(page), page.get_by_role("spinbutton", name="Hand size")
    size.fill("4")
    assert "hand_size = 4" in copied(page, page.locator("[data-pane=toml] button"))
    size.fill("5")
    page.get_by_role("checkbox", name="Match first").click()
    size.press("Enter")
    size.press("Tab")
    assert page.locator(":focus").get_attribute("id") == "pg-field-number-deal_size"
    for _ in range(2):
        page.get_by_role("checkbox", name="Joker attacks").click()
    mine = CLASSIC.evolve(hand_size=5, match_first=True)
    assert (in_the_form(page), replayed(page)) == (mine, state)
    page.reload()
    page.get_by_label("Preset").select_option("pub")
    assert in_the_form(page) == PUB
    page.get_by_role("button", name="Bring them back").click()
    assert in_the_form(page) == mine


@pytest.fixture
def editor_for():
    return runpy.run_path(str(ROOT / "docs/playground/editor.py"))["Editor"]


def test_unticking_any_house_rule_undoes_ticking_it(editor_for):
    for rules in [*PRESETS.values(), CLASSIC.with_power("T", not_on="9").evolve(jump_in="match")]:
        for name in (name for name in HOUSE_RULES if rules.plus(name) != rules):
            editor = editor_for(rules)
            editor.set_house_rule(name, True)
            assert editor.rules == rules.plus(name), name
            editor.set_house_rule(name, False)
            assert editor.rules == rules, name


def test_two_house_rules_that_overlap_can_be_unticked_in_either_order(editor_for):
    for pair in permutations(HOUSE_RULES, 2):
        if HOUSE_RULE_CHANGES[pair[0]].keys().isdisjoint(HOUSE_RULE_CHANGES[pair[1]]):
            continue
        for order in permutations(pair):
            editor = editor_for(CLASSIC)
            for name in pair:
                editor.set_house_rule(name, True)
            # A rule file does not say that a rule was ticked, once another has overridden it.
            are_both_kept = all(editor.rules.plus(name) == editor.rules for name in pair)
            for each in [editor, editor_for(editor.rules)] if are_both_kept else [editor]:
                for name in order:
                    each.set_house_rule(name, False)
                assert each.rules == CLASSIC, order


@by_mouse_and_touch
def test_ticks_can_be_undone_and_a_joker_that_stands_in_does_not_reverse(page, press):
    open_the_form(page)
    for name in ("Transparent three", "Three attacks") * 2:
        press(page.get_by_role("checkbox", name=name))
    assert in_the_form(page) == CLASSIC
    stands_in, reverse = (page.get_by_label(name) for name in ("Joker stands in", "Jokers reverse"))
    press(stands_in)
    assert not reverse.is_checked()
    assert "reverse" not in page.inner_text("[data-pane=toml]")
    press(button(page, "Play with these rules"))
    assert page.inner_text("#pg-title") == "Classic + Joker stands in"
    unfold(page, "Build your table")
    press(reverse)
    assert (stands_in.is_checked(), in_the_form(page)) == (False, CLASSIC.plus("jokers-reverse"))


@by_mouse_and_touch
def test_a_pasted_file_is_played_and_a_bad_one_deals_nothing(page, press):
    open_the_form(page, "Paste a rule file")
    state, file = replayed(page), page.get_by_label("Rule file to load")
    file.fill("hand_size = 99")
    press(button(page, "Play with these rules"))
    assert (replayed(page), "hand_size" in page.inner_text("#pg-warnings")) == (state, True)
    file.fill('preset = "pub"')
    press(button(page, "Play with these rules"))
    assert replayed(page).rules == PUB
    page.get_by_label("Preset").select_option("classic")
    press(button(page, "New game"))  # The file has been used, so it does not come back.
    assert replayed(page).rules == CLASSIC


@by_mouse_and_touch
def test_a_number_out_of_range_is_never_copied_as_its_first_digit(page, press):
    open_the_form(page, "Settings")
    size = page.get_by_role("spinbutton", name="Hand size")
    press(size)
    size.fill("")
    size.press_sequentially("10")
    assert "“Hand size” must be a whole number from 1 to 7." in page.inner_text("#pg-warnings")
    assert page.locator("#pg-shares button:visible").count() == 0
    page.reload()
    assert (moment(page), in_the_form(page)) == ("yours", CLASSIC)


@by_mouse_and_touch
def test_an_impossible_table_has_one_remedy_that_names_real_fields(page, press):
    open_the_form(page, "Settings")
    page.get_by_role("textbox", name="Own deck").fill("2c 3c 4c 5c")
    for name in ("Play with these rules", "New game"):
        press(button(page, name))
        assert page.get_by_text("not have enough cards").count() == 1
        assert page.locator("#pg-warnings").evaluate(IS_IN_SIGHT)
    for language in ("en", "fr"):
        page.get_by_label(re.compile("Lang")).select_option(language)
        named = re.findall("[“«]\\s?(.*?)\\s?[”»]", page.inner_text("#pg-warnings"))
        labels = {entry["name"]: entry["label"] for entry in form(language)["settings"]}
        assert named == [labels[name] for name in ("cards", "hand_size", "table_size")]


@by_mouse_and_touch
def test_the_button_that_deals_stays_in_sight_on_a_phone_and_each_label_is_there_once(page, press):
    page.set_viewport_size(PHONE)
    page.goto(PLAYGROUND)
    for title in ("Build your table", "Settings", "Powers"):
        press(page.locator("#pg-setup summary", has_text=title))
        page.locator("#pg-lobby").evaluate("form => form.scrollIntoView()")
        assert button(page, "Play with these rules").evaluate(IS_IN_SIGHT)
    labels = page.locator("#pg-house strong, #pg-settings strong").all_text_contents()
    assert len(set(labels)) == len(labels) > 60


def test_what_cannot_be_dealt_is_shown_with_its_remedy(page):
    open_the_form(page, "Settings")
    page.get_by_role("combobox", name="Packs").select_option("1")
    page.get_by_label("Players", exact=True).fill("8")
    assert page.inner_text("#pg-warnings") == (
        "These rules have 54 cards, which is enough for 6 players but not for 8. "
        "You can raise “Packs”, or lower “Players”, “Hand size”, or “Cards on the table”."
    )
    assert page.locator("[data-pane=link]").is_hidden()
    page.get_by_label("Players", exact=True).fill("13")
    assert "“Players” must be a whole number from 2 to 12." in page.inner_text("#pg-warnings")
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
    open_the_form(page, "Paste a rule file")
    page.get_by_label("Rule file to load").fill(rules.to_toml())
    assert page.locator("#pg-field-rule-sequences").is_checked()
    page.get_by_label("Seed").fill("7")
    link = copied(page, page.locator("[data-pane=link] button"))
    page.evaluate("localStorage.clear()")
    page.goto(f"{link}.")
    assert replayed(page).rules == rules
    assert page.inner_text("#pg-fixed").startswith("Seed 7 fixes the deal.")
    page.goto(link.partition("players=")[0] + "players=")
    assert (replayed(page).rules, "how many play" in page.inner_text("#pg-notice")) == (rules, True)
    page.evaluate("localStorage.clear()")
    page.goto(f"{PLAYGROUND}?{urlencode({'rules': 'packs = 1', 'players': 8})}")
    moment(page)
    warnings = page.locator("#pg-warnings")
    assert ("raise “Packs”" in warnings.inner_text(), in_the_form(page).packs) == (True, 1)
    assert warnings.evaluate(IS_IN_SIGHT)


def test_each_recipe_has_a_link_that_plays_it(page):
    page.goto("warm/tables/")
    recipes, links = (
        page.locator("article .highlight code").all_inner_texts(),
        page.get_by_role("link", name="Play it"),
    )
    queries = [parse_qs(urlsplit(link.get_attribute("href")).query) for link in links.all()]
    assert [query["rules"][0].strip() for query in queries] == [text.strip() for text in recipes]
    links.last.click()
    assert replayed(page).rules == RuleSet.from_toml(recipes[-1])


@by_mouse_and_touch
def test_opening_a_section_closes_no_other_and_leaves_its_heading_in_place(page, press):
    page.set_viewport_size(PHONE)
    open_the_form(page)
    for title in ("Settings", "Powers", "Paste a rule file"):
        heading = page.locator("#pg-setup summary", has_text=title)
        heading.evaluate("each => each.scrollIntoView({block: 'center'})")
        before = heading.bounding_box()
        press(heading)
        assert heading.bounding_box() == before
    assert page.locator("#pg-lobby details:not([open])").count() == 0


def test_a_house_rule_that_another_turns_off_is_named(page):
    page.set_viewport_size(SMALL_IPHONE)
    open_the_form(page)
    warnings = page.locator("#pg-warnings")
    page.locator("#pg-field-rule-last-player-leads").check()
    page.locator("#pg-field-rule-picker-leads").check()
    labels = {entry["name"]: entry["label"] for entry in form()["house_rules"]}
    assert warnings.inner_text() == f"That change turned off “{labels['last-player-leads']}”."
    assert warnings.evaluate(IS_IN_SIGHT)
    page.locator("#pg-field-rule-picker-leads").uncheck()
    assert "turned off" not in warnings.inner_text()


FAULTS_IN_FRENCH = {
    'preset = "pub"\n\nhand_size = 99': "Ligne 3 : La valeur de « hand_size » ne convient pas. "
    "Essayez : 1 … 7",
    "preset = classic": 'Essayez : "base", "joker-direction"',
    "hand_sise = 4": "« hand_sise » est inconnu. Vouliez-vous dire « hand_size » ?",
    'house_rules = [\n"jump-in", # Fast.\n"eight-skip"]': "Vouliez-vous dire « eight-skips » ?",
    "zzz = 1": "Ligne 1 : Le nom « zzz » est inconnu.",
    "bonjour": "Écrivez un réglage par ligne",
    "[powers.Z]": "Un titre s’écrit comme [powers.9]",
    "[powers.9]\nhand_size = 4": "Ligne 2 : « hand_size » figure deux fois, ou au mauvais endroit.",
    "[powers.9]\nskips = 3": "Essayez : true, false",
    'plugins = ["toll"]': "ne peut pas exécuter de plugins",
    "#\n" * 300 + "?": "trop long, ou contient une erreur",
}


def test_a_mistake_in_a_rule_file_is_explained_in_the_language_of_the_page(page):
    open_the_form(page, "Paste a rule file", "Settings")
    page.fill("#pg-file", 'preset = "pub"\nhand_sise = 4\n?')
    assert page.inner_text("#pg-warnings") == (
        "Line 2: Unknown key 'hand_sise'. Did you mean 'hand_size'?"
    )
    page.get_by_label("Language").select_option("fr")
    assert page.inner_text("#pg-warnings").startswith("Ligne 2 : Le nom")
    for text, wanted in FAULTS_IN_FRENCH.items():
        page.fill("#pg-file", text)
        assert wanted in page.inner_text("#pg-warnings")
    page.fill("#pg-file", "")
    page.fill("#pg-field-cards-cards", "7c 7c")
    assert "doit être une liste de cartes différentes" in page.inner_text("#pg-warnings")
    page.goto(f"{PLAYGROUND}?rules=hand_size%3D99")
    moment(page)
    assert "Ce lien est abîmé. Ligne 1 : La valeur" in page.inner_text("#pg-notice")


def test_a_laptop_shows_the_way_to_the_form(page):
    page.set_viewport_size({"width": 1280, "height": 800})
    page.goto(PLAYGROUND)
    moment(page)
    assert button(page, "Change the rules…").evaluate(IS_IN_SIGHT)
    button(page, "Change the rules…").click()
    assert page.get_by_role("checkbox", name="Eight skips").evaluate(IS_IN_SIGHT)
