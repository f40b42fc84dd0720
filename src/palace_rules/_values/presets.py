"""The presets and house rules, as data."""

from typing import Any

from .cards import Rank

# A house rule's keys are fields of the rule set, or ranks with what their power gains.
HOUSE_RULE_CHANGES: dict[str, dict[str | Rank, Any]] = {
    "jokers-reverse": {"jokers": 2},
    "seven-or-lower": {Rank.SEVEN: {"caps": True}},
    "eight-reverses": {Rank.EIGHT: {"reverses": True}},
    "first-out-wins": {"ending": "first-wins"},
    "three-transparent": {Rank.THREE: {"wild": True, "transparent": True}},
    "eight-transparent": {Rank.EIGHT: {"wild": True, "transparent": True}},
    "eight-skips": {Rank.EIGHT: {"skips": True, "stacks": True}},
    "nine-or-lower": {Rank.NINE: {"caps": True}},
    "two-again": {Rank.TWO: {"again": True}},
    "no-ten-on-seven": {Rank.TEN: {"not_on": {Rank.SEVEN}}},
    "no-ten-on-pictures": {Rank.TEN: {"not_on": {Rank.JACK, Rank.QUEEN, Rank.KING}}},
    "no-special-finish": {Rank.TWO: {"no_finish": True}, Rank.TEN: {"no_finish": True}},
}

_CLASSIC = {
    "lead": "lowest-showing",
    "match_first": False,
    "pick_up_to": "hand",
    "lay_on_pick_up": "face-up",
    "voluntary_pick_up": True,
}

# A preset is the fields that differ from the defaults, and then house rules.
PRESET_RECIPES: dict[str, tuple[dict[str, Any], tuple[str, ...]]] = {
    "base": ({}, ()),
    "joker-direction": ({}, ("jokers-reverse",)),
    "seven-eight": ({}, ("seven-or-lower", "eight-reverses")),
    "first-out": ({}, ("first-out-wins",)),
    "classic": (_CLASSIC, ()),
    "pub": (_CLASSIC, ("three-transparent", "seven-or-lower", "eight-skips")),
}

SUMMARIES = {
    "base": "Match the top if you can; a taken pile is a reserve.",
    "classic": "The usual game: a taken pile joins the hand.",
    "jokers-reverse": "Two jokers join each pack; they turn play round.",
    "seven-or-lower": "After a seven, play seven or lower.",
    "eight-reverses": "An eight turns play round.",
    "first-out-wins": "The first player out wins, and the game stops.",
    "three-transparent": "A three goes on anything; the card under it counts.",
    "eight-transparent": "An eight goes on anything; the card under it counts.",
    "eight-skips": "Each eight skips a player.",
    "nine-or-lower": "After a nine, play nine or lower.",
    "two-again": "Whoever plays a two moves again.",
    "no-ten-on-seven": "A ten does not go on a seven.",
    "no-ten-on-pictures": "A ten does not go on a jack, queen or king.",
    "no-special-finish": "Nobody may go out with a two or a ten.",
} | {
    name: "+".join(["classic" if fields else "base", *added])
    for name, (fields, added) in PRESET_RECIPES.items()
    if added
}
