"""What a visitor does and sees in the playground."""

import json
from urllib.parse import urlencode

from palace_rules.wording import Wording

PLAYGROUND = "warm/playground/"
COLD_PLAYGROUND = "full/playground/"  # It starts a Python of its own, as for a visitor.


def deal(page, rules, players, seed, *, patient=True, at=PLAYGROUND):
    page.goto(f"{at}?{urlencode({'rules': rules.to_toml(), 'players': players})}")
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


def follow_the_hint(page):
    moment(page)
    page.get_by_role("button", name="Hint").click()
    page.keyboard.press("Enter")


def resume(page, record, seed):
    """Go on with `record`, whose deal is that of `seed`, as if it had been played here."""
    start, moves = record.start, [*map(str, record.moves)]
    game = {"rules": start.rules.to_toml(), "players": len(start.players), "seed": seed}
    page.goto("empty.html")
    page.evaluate("text => localStorage['palace-game'] = text", json.dumps(game | {"moves": moves}))
    page.goto(PLAYGROUND)
    assert replayed(page) == record.final
    return record.final
