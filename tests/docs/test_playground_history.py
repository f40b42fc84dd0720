"""The playground keeps what a visitor did: their rules, and their games."""

import json
from urllib.parse import parse_qs, urlsplit

import pytest

from palace_rules import BASE, CLASSIC, PUB, Record, RuleSet, Swap, new_game
from tests.docs.browser import SMALL_IPHONE, opened_by
from tests.docs.playing import (
    IS_IN_SIGHT,
    PLAYGROUND,
    as_stored,
    button,
    by_mouse_and_touch,
    control,
    in_the_form,
    link_to,
    moment,
    open_the_form,
    open_with_storage,
    replayed,
    resume_when,
    unfold,
)

MINE = CLASSIC.plus("eight-skips", "jump-in")
# The site's theme has script errors without storage, so its own keys are let through.
FORBID_STORAGE = """for (const name of ["getItem", "setItem"]) {
  const allowed = Storage.prototype[name];
  Storage.prototype[name] = function (key, value) {
    if (key.startsWith("palace-")) throw new DOMException("Forbidden", "SecurityError");
    return allowed.call(this, key, value);
  };
}"""


def build_my_rules(page):
    open_the_form(page)
    for name in ("eight-skips", "jump-in"):
        page.check(f"#pg-field-rule-{name}")


def steps_back(page):
    """The rules of each step of the history, from the current step to the first."""
    found = [in_the_form(page)]
    while button(page, "Earlier rules").is_enabled():
        button(page, "Earlier rules").click()
        found.append(in_the_form(page))
    return found


def test_the_same_file_can_be_pasted_again_after_another_preset(page):
    open_the_form(page, "Paste a rule file")
    for _ in range(2):
        page.fill("#pg-file", MINE.to_toml())
        assert page.inner_text("#pg-summary").startswith("File loaded: Classic + Eight skips + ")
        button(page, "Play with these rules").click()
        assert replayed(page).rules == MINE
        page.get_by_label("Preset").select_option("classic")
        assert page.inner_text("#pg-summary") == "Chosen: Classic, 3 players."
        unfold(page, "Build your table")


@pytest.mark.parametrize(("text", "rules"), [('preset = "pub"', PUB), ("hand_size = 99", CLASSIC)])
def test_a_tick_comes_on_top_of_a_pasted_file_whose_text_stays_in_the_history(page, text, rules):
    open_the_form(page, "Paste a rule file")
    page.fill("#pg-file", text)
    page.check("#pg-field-rule-jump-in")
    button(page, "Play with these rules").click()
    assert replayed(page).rules == rules.plus("jump-in")
    button(page, "Earlier rules").click()
    assert page.input_value("#pg-file") == text


def test_an_empty_box_changes_no_rule(page):
    open_the_form(page, "Paste a rule file")
    for text in (" \n", "# Ours", "x", ""):
        page.fill("#pg-file", text)
    button(page, "Play with these rules").click()
    assert replayed(page).rules == CLASSIC


def test_typing_over_a_pasted_file_keeps_that_file_in_the_history(page):
    open_the_form(page, "Paste a rule file")
    page.fill("#pg-file", MINE.to_toml())
    page.keyboard.press("Control+a")
    page.keyboard.type('preset="pub"')
    found = [page.input_value("#pg-file")]
    for _ in range(2):
        button(page, "Earlier rules").click()
        found.append(page.input_value("#pg-file"))
    assert found == ['preset="pub"', "p", MINE.to_toml()]


def test_the_offer_of_own_rules_outlasts_another_preset_but_not_an_edit(page):
    build_my_rules(page)
    for name in ("pub", "base"):
        page.get_by_label("Preset").select_option(name)
    button(page, "Bring them back").click()
    assert in_the_form(page) == MINE
    page.get_by_label("Preset").select_option("pub")
    page.fill("[name=players]", "4")
    assert page.inner_text("#pg-notice") == ""


def test_each_change_is_a_step_and_an_edit_in_the_past_loses_no_later_step(page):
    open_the_form(page, "Settings")
    page.check("#pg-field-rule-jump-in")
    limit = page.locator("#pg-field-number-stall_limit")
    limit.fill("")
    limit.press_sequentially("250")  # The 2 and the 25 are not steps of their own.
    page.get_by_label("Preset").select_option("pub")
    page.reload()
    moment(page)
    jumping = CLASSIC.plus("jump-in")
    later = [PUB, jumping.evolve(stall_limit=250), jumping]
    assert steps_back(page) == [*later, CLASSIC]
    button(page, "Later rules").click()
    assert in_the_form(page) == jumping
    page.get_by_label("Preset").select_option("base")
    assert steps_back(page) == [BASE, jumping, *later[:2], CLASSIC]


@by_mouse_and_touch
def test_own_rules_outlive_two_links(page, press):
    build_my_rules(page)
    for rules in (PUB.plus("sequences"), BASE.plus("start-card")):
        page.goto(link_to(rules, 4))
        assert replayed(page).rules == in_the_form(page) == rules
    press(button(page, "Bring them back"))
    assert (in_the_form(page), page.input_value("[name=players]")) == (MINE, "3")


def test_own_rules_outlive_a_link_in_another_tab(page, lender, address):
    build_my_rules(page)
    with opened_by(lender, address, keep_storage=True) as other:
        other.goto(link_to(PUB))
        moment(other)
        page.locator("#pg-summary", has_text="Pub").wait_for()
    page.check("#pg-field-rule-sequences")
    assert steps_back(page)[:3] == [PUB.plus("sequences"), PUB, MINE]


def test_the_form_that_release_0_4_stored_opens(page):
    stored = {"rules": MINE.to_toml(), "players": 5, "seed": "7"}
    open_with_storage(page, lobby=json.dumps(stored))
    state = replayed(page)
    assert (state.rules, len(state.players), page.input_value("[name=seed]")) == (MINE, 5, "7")


def test_going_back_to_a_game_brings_its_rule_file_and_its_link(page):
    state = resume_when(page, MINE, 2, lambda state: state.pile).final
    page.goto(f"{link_to(PUB, 5)}&seed=3")
    page.locator("#pg-back").click()
    link = parse_qs(urlsplit(page.locator("[data-pane=link] pre").text_content()).query)
    assert (replayed(page), in_the_form(page)) == (state, MINE)
    assert (RuleSet.from_toml(link.pop("rules")[0]), link) == (MINE, {"players": ["2"]})


@by_mouse_and_touch
def test_a_phone_says_what_a_link_did_with_the_old_game(page, press):
    page.set_viewport_size(SMALL_IPHONE)
    state = resume_when(page, MINE, 2, lambda state: state.pile).final
    notice = page.locator("#pg-notice")
    page.goto(link_to(PUB))
    assert (replayed(page).rules, "unfinished game is kept" in notice.inner_text()) == (PUB, True)
    assert notice.evaluate(IS_IN_SIGHT)
    press(button(notice, "Back to the game you left"))
    for link in (link_to(PUB.evolve(packs=1), 8), f"{PLAYGROUND}?rules=x"):
        page.goto(link)
        assert (replayed(page), "still on the table" in notice.inner_text()) == (state, True)
        assert notice.evaluate(IS_IN_SIGHT)


@pytest.mark.parametrize("key", ["game", "left", "lobby"])
def test_stored_text_that_cannot_be_read_is_kept_until_the_visitor_deletes_it(page, key):
    text = '{"rules": "from_the_future = true", "players": 2, "seed": 1}'
    open_with_storage(page, **{key: text})
    if key == "left":
        page.click("#pg-back")
    assert "kept at the bottom of the page" in page.inner_text("#pg-notice")
    button(page, "New game").click()
    page.reload()
    moment(page)
    assert page.inner_text("#pg-unreadable pre").strip() == text
    button(page, "Delete this text").click()
    page.reload()
    moment(page)
    assert page.locator("#pg-unreadable").is_hidden()


def test_the_twenty_first_game_that_is_left_drops_no_other(page):
    games = [as_stored(Record(new_game(2, PUB, seed=n), [Swap(), Swap()]), n) for n in range(21)]
    open_with_storage(page, game=games[0], left="\n".join(games[1:]))
    moment(page)
    button(page, "New game").click()
    assert page.inner_text("#pg-back") == "Back to a game you left (21)"
    assert page.evaluate("localStorage['palace-left']").split("\n")[1:] == games[1:]


def test_with_storage_forbidden_the_page_starts_says_so_and_keeps_games_until_a_reload(page):
    page.add_init_script(FORBID_STORAGE)
    page.goto(link_to(PUB.evolve(packs=1), 8))
    assert (replayed(page).rules, in_the_form(page).packs) == (CLASSIC, 1)
    assert "raise “Packs”" in page.inner_text("#pg-warnings")
    assert page.get_by_text("storage is full or forbidden").is_visible()
    button(page, "Close").click()
    control(page, "keep").click()
    state = replayed(page)
    page.fill("[name=players]", "2")
    button(page, "New game").click()
    page.click("#pg-back")
    assert replayed(page) == state
