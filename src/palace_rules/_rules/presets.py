"""The presets and house rules, as data."""

from collections.abc import Mapping

from .._cards.card import Rank
from .keywords import RuleSetFields

# A house rule's keys are fields of the rule set, or ranks with what their power gains.
HOUSE_RULE_CHANGES: dict[str, Mapping[str | Rank, object]] = {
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
    "choose-face-up": {"swap": "choose"},
    "swap-together": {"swap_together": True},
    "start-card": {"start_card": "any"},
    "open-lowest": {"open_lowest": True, "lead": "lowest-in-hand"},
    "chance-card": {"chance_card": "stuck"},
    "face-up-to-hand": {"face_up_play": "to-hand"},
    "last-player-leads": {"after_pick_up": "last-player"},
    "jump-in": {"jump_in": "burn"},
    "follow-up": {"follow_up": True},
    "seven-calls": {Rank.SEVEN: {"chooses": "higher-or-lower"}},
    "ace-names-next": {Rank.ACE: {"chooses": "next-player"}},
    "three-attacks": {
        Rank.THREE: {"wild": True, "attacks": True, "leaves": True, "answered_by": {Rank.THREE}}
    },
    "joker-attacks": {
        "jokers": 2,
        Rank.JOKER: {"attacks": True, "leaves": True, "transparent": False, "reverses": False},
    },
    "picker-leads": {"after_pick_up": "picker"},
    "stack-face-up": {"stack_face_up": "own"},
    "sequences": {"sequences": "any-suit"},
    "blind-to-hand": {"face_down_play": "to-hand"},
    "joker-stands-in": {
        "jokers": 2,
        "joker_as": set(Rank) - {Rank.JOKER},
        Rank.JOKER: {"reverses": False},
    },
    "one-at-a-time": {"play_limit": 1},
}

_CLASSIC: RuleSetFields = {
    "lead": "lowest-showing",
    "match_first": False,
    "pick_up_to": "hand",
    "lay_on_pick_up": "face-up",
    "voluntary_pick_up": True,
}

# A preset is the fields that differ from the defaults, and then house rules.
PRESET_RECIPES: dict[str, tuple[RuleSetFields, tuple[str, ...]]] = {
    "base": ({}, ()),
    "joker-direction": ({}, ("jokers-reverse",)),
    "seven-eight": ({}, ("seven-or-lower", "eight-reverses")),
    "first-out": ({}, ("first-out-wins",)),
    "classic": (_CLASSIC, ()),
    "pub": (_CLASSIC, ("three-transparent", "seven-or-lower", "eight-skips")),
}
