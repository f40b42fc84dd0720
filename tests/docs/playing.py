"""What a visitor does and sees in the playground."""

import json
from operator import methodcaller
from urllib.parse import urlencode

import pytest

from palace_rules import RuleSet, new_game
from palace_rules.bots import greedy_bot, play_game
from palace_rules.wording import Wording

PLAYGROUND = "warm/playground/"
COLD_PLAYGROUND = "full/playground/"  # It starts a Python of its own, as for a visitor.
IS_IN_SIGHT = """each => {
  const { top, bottom } = each.getBoundingClientRect();
  return top >= 0 && bottom <= innerHeight;
}"""

# A test with this mark is made twice. `press(locator)` is a click and then a touch.
by_mouse_and_touch = pytest.mark.parametrize(
    "press", [methodcaller("click"), methodcaller("tap")], ids=["mouse", "touch"]
)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def control(page, key):
    """A card or a button of the table."""
    return page.locator(f"#pg-game [data-key='{key}']")


def unfold(page, *titles):
    for title in titles:
        page.locator("#pg-setup summary", has_text=title).click()


def open_the_form(page, *titles):
    page.goto(PLAYGROUND)
    unfold(page, "Build your table", "Take these rules", *titles)


def in_the_form(page):
    return RuleSet.from_toml(page.locator("[data-pane=toml] pre").text_content())


def stop_the_clock(page):
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)


def deal(page, rules, players, seed, *, patient=True, at=PLAYGROUND):
    page.goto(f"{at}?{urlencode({'rules': rules.to_toml(), 'players': players})}")
    page.locator("#pg-all").wait_for()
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
    return moves_so_far(page)


def moves_so_far(page):
    """Without waiting for the bots."""
    return json.loads(page.evaluate("localStorage['palace-game']"))["moves"]


def assert_the_python_ends_the_same_way(page):
    state = replayed(page)
    names = ["You", *(f"Bot {seat}" for seat in range(1, len(state.players)))]
    result = Wording(state.rules, names=names, you=0).result(state.result)
    assert page.inner_text("#pg-result") == result


def follow_the_hint(page):
    moment(page)
    page.get_by_role("button", name="Hint").click()
    page.keyboard.press("Enter")


def as_stored(record, seed):
    start, moves = record.start, [*map(str, record.moves)]
    game = {"rules": start.rules.to_toml(), "players": len(start.players), "seed": seed}
    return json.dumps(game | {"moves": moves})


def open_with_storage(page, **texts):
    page.goto("empty.html")
    for key, text in texts.items():
        page.evaluate("([key, text]) => localStorage[`palace-${key}`] = text", [key, text])
    page.goto(PLAYGROUND)
    page.locator("#pg-game[data-moment]").wait_for()


def link_to(rules, players=3):
    return f"{PLAYGROUND}?{urlencode({'rules': rules.to_toml(), 'players': players})}"


def resume(page, record, seed):
    """Go on with `record`, whose deal is that of `seed`, as if it had been played here."""
    open_with_storage(page, game=as_stored(record, seed))
    assert replayed(page) == record.final
    return record.final


def first_time(rules, players, is_wanted):
    """The seed and the record of a game in which the visitor is to move, in a wanted state."""
    return next(
        (seed, record.until(count))
        for seed in range(200)
        for record in [
            play_game([greedy_bot] * players, start=new_game(players, rules, seed=seed), seed=0)
        ]
        for count, state in enumerate(record.states())
        if not state.turn and is_wanted(state)
    )


def resume_when(page, rules, players, is_wanted):
    """Go on with a game from the visitor's first turn in a wanted state. It returns the record."""
    seed, record = first_time(rules, players, is_wanted)
    resume(page, record, seed)
    return record
