import json
from urllib.parse import urlencode

import pytest

from palace_rules import CLASSIC, PUB, RuleSet, parse_move
from palace_rules.wording import Wording
from tests.docs.browser import PHONE, copied, fits_the_window
from tests.helpers import EVERYTHING

PLAYGROUND = "full/playground/"


def deal(page, rules, players, seed, *, patient=True):
    page.goto(f"{PLAYGROUND}?{urlencode({'rules': rules.to_toml(), 'players': players})}")
    page.get_by_label("Bots move at once").check()
    page.get_by_label("Bots wait").set_checked(patient)
    page.get_by_text("Build your table").click()
    page.get_by_label("Seed").fill(str(seed))
    page.get_by_role("button", name="Play with these rules").click()


def moment(page):
    """Whose moment it is, once the bots have moved."""
    return page.locator("#pg-game[data-moment]:not([data-moment=bots])").get_attribute(
        "data-moment"
    )


def status(page):
    moment(page)
    return page.locator("#pg-status").inner_text()


def replayed(page):
    """The state that the page's Python gives outside the browser."""
    moment(page)
    names = {}
    exec(page.locator("#pg-code pre").text_content(), names)
    return names["state"]


def moves_made(page):
    moment(page)
    return json.loads(page.evaluate("localStorage['palace-game']"))["moves"]


def assert_the_python_ends_the_same_way(page):
    state = replayed(page)
    names = ["You", *(f"Bot {seat}" for seat in range(1, len(state.players)))]
    assert status(page) == Wording(state.rules, names=names, you=0).result(state.result)


def test_a_whole_game_with_every_kind_of_move_by_mouse(page):
    deal(page, RuleSet.parse(EVERYTHING), 3, 4)
    buttons = page.locator("#pg-buttons .pg-live:not([data-key=hint], [data-key=pass])")
    cards = page.locator("#pg-you .pg-card.pg-live:not([aria-pressed=true])")
    pressed = set()
    while (now := moment(page)) != "over":
        while (
            cards.count()
            and not page.locator("#pg-you [aria-pressed=true]").count() * buttons.count()
        ):
            if "flip" in cards.first.get_attribute("data-key"):
                break
            cards.first.click()
        target = cards.first if page.locator("[data-key='flip 0']").count() else buttons.first
        if (chance := buttons.filter(has_text="chance")).count():
            target = chance
        pressed.add(now if now == "out-of-turn" else target.get_attribute("data-key")[:8])
        target.click()
    assert pressed >= {"show", "play", "pick up", "chance", "choose h", "choose s", "out-of-turn"}
    assert_the_python_ends_the_same_way(page)


def test_a_whole_game_by_keyboard_on_a_phone_with_buttons_that_stay_put(page):
    page.set_viewport_size(PHONE)
    deal(page, RuleSet.parse(EVERYTHING), 6, 1)
    moment(page)
    page.locator("#pg-you .pg-live").first.focus()
    places = set()
    while moment(page) != "over":
        tabs = 0
        while page.locator(":focus").inner_text() != "Hint":
            page.keyboard.press("Tab")
            tabs += 1
        assert tabs <= 5
        page.keyboard.press("Enter")  # The hint chooses the cards, and focuses their button.
        page.keyboard.press("Enter")
        places.add(page.evaluate("document.getElementById('pg-buttons').offsetTop"))
        assert fits_the_window(page)
    assert len(places) == 1
    assert_the_python_ends_the_same_way(page)


def test_a_newcomer_is_told_the_aim_the_rules_and_why_a_card_will_not_do(page):
    deal(page, PUB.plus("two-again"), 2, 2)
    assert "get rid of all your cards" in page.locator("#pg-aim").inner_text()
    page.get_by_role("button", name="Rules", exact=True).click()
    assert "Whoever plays it moves again." in page.locator("dialog[open]").inner_text()
    page.keyboard.press("Escape")
    before = moves_made(page)
    page.get_by_role("button", name="Swap").click()
    assert (status(page).count("Swap any"), moves_made(page)) == (1, before)
    page.locator("#pg-you .pg-live").first.focus()
    for key in ("ArrowRight", "Space"):
        page.keyboard.press(key)
    assert page.locator("#pg-you .pg-card").nth(1).get_attribute("aria-pressed") == "true"
    page.get_by_role("button", name="Keep").dblclick(delay=80)
    assert len(moves_made(page)) - len(before) <= 3
    assert "You picked" not in page.locator("#pg-story").inner_text()
    page.locator("#pg-you .pg-stack button").first.click()
    assert "must stay face up until your hand is gone" in status(page)
    assert page.locator("[aria-pressed=true]").count() == 0


def test_a_moment_out_of_turn_waits_for_a_while_or_for_ever(page):
    page.clock.install()
    deal(page, CLASSIC.evolve(jump_in="match", follow_up=True, swap="none"), 4, 1)
    while moment(page) != "out-of-turn":
        page.get_by_role("button", name="Hint").click()
        page.keyboard.press("Enter")
    before = moves_made(page)
    page.clock.run_for(60_000)
    assert moves_made(page) == before
    page.get_by_label("Bots wait").uncheck()
    page.clock.run_for(3000)
    assert moves_made(page) == before
    page.clock.run_for(4000)
    assert parse_move(moves_made(page)[len(before)])


def test_the_game_survives_a_reload_back_a_stray_key_and_a_new_language(page):
    deal(page, PUB, 3, 1)
    moment(page)
    page.get_by_role("button", name="Keep").click()
    state = replayed(page)
    page.keyboard.press("n")
    page.reload()
    page.get_by_role("link", name="quick start", exact=True).click()
    page.go_back()
    page.get_by_label("Language").select_option("fr")
    assert (replayed(page), status(page).startswith("À vous")) == (state, True)
    assert "Vous n’avez rien échangé." in page.locator("#pg-story").inner_text()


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
    page.goto("full/")
    page.evaluate("text => localStorage['palace-game'] = text", json.dumps(game))
    page.goto(PLAYGROUND + (f"?{urlencode({'rules': markup})}" if damaged == "link" else ""))
    page.locator("#pg-all").wait_for()
    notice = page.locator("#pg-notice").inner_text()
    assert (f"{damaged} is damaged" in notice, "<img" in notice) == (True, True)
    assert (page.locator("#pg-all img").count(), replayed(page).rules) == (0, CLASSIC)


def test_a_failed_download_gives_an_error_and_a_retry(page):
    page.route("**/*.wasm", lambda route: route.abort(), times=1)
    page.goto(PLAYGROUND)
    page.get_by_text("could not start").wait_for()
    page.get_by_role("button", name="Try again").click()
    page.locator("#pg-all").wait_for()
    assert moment(page) == "yours"


def test_without_node_the_playground_says_what_is_missing(page):
    page.goto("bare/playground/")
    assert "could not start" in page.get_by_text("needs Node.js").inner_text()


def test_the_whole_table_is_in_sight_on_a_laptop(page):
    page.set_viewport_size({"width": 1280, "height": 800})
    page.goto(PLAYGROUND)
    assert moment(page) == "yours"
    table = page.locator("#pg-game").bounding_box()
    assert table["y"] + table["height"] <= 800
