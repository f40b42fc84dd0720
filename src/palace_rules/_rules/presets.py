"""The presets and house rules, as data."""

from collections.abc import Collection, Mapping

from .._base.errors import RuleTextError
from .._cards.card import Rank
from .keywords import RuleSetFields

# A house rule's keys are fields of the rule set, or ranks with what their power gains.
HOUSE_RULE_CHANGES: dict[str, Mapping[str | Rank, object]] = {
    # The powers of ranks.
    "two-again": {Rank.TWO: {"again": True}},
    "three-transparent": {Rank.THREE: {"wild": True, "transparent": True}},
    "three-attacks": {
        Rank.THREE: {"wild": True, "attacks": True, "leaves": True, "answered_by": {Rank.THREE}}
    },
    "seven-or-lower": {Rank.SEVEN: {"caps": True}},
    "seven-calls": {Rank.SEVEN: {"chooses": "higher-or-lower"}},
    "eight-skips": {Rank.EIGHT: {"skips": True, "stacks": True}},
    "eight-reverses": {Rank.EIGHT: {"reverses": True}},
    "eight-transparent": {Rank.EIGHT: {"wild": True, "transparent": True}},
    "nine-or-lower": {Rank.NINE: {"caps": True}},
    "no-ten-on-seven": {Rank.TEN: {"not_on": {Rank.SEVEN}}},
    "no-ten-on-pictures": {Rank.TEN: {"not_on": {Rank.JACK, Rank.QUEEN, Rank.KING}}},
    "ace-names-next": {Rank.ACE: {"chooses": "next-player"}},
    "jokers-reverse": {"jokers": 2},
    "joker-attacks": {
        "jokers": 2,
        Rank.JOKER: {"attacks": True, "leaves": True, "transparent": False, "reverses": False},
    },
    "joker-stands-in": {
        "jokers": 2,
        "joker_as": set(Rank) - {Rank.JOKER},
        Rank.JOKER: {"reverses": False},
    },
    # Before play.
    "choose-face-up": {"swap": "choose"},
    "swap-together": {"swap_together": True},
    "stack-face-up": {"stack_face_up": "own"},
    "start-card": {"start_card": "any"},
    "open-lowest": {"open_lowest": True, "lead": "lowest-in-hand"},
    # Playing and picking up.
    "sequences": {"sequences": "any-suit"},
    "one-at-a-time": {"play_limit": 1},
    "jump-in": {"jump_in": "burn"},
    "follow-up": {"follow_up": True},
    "chance-card": {"chance_card": "stuck"},
    "last-player-leads": {"after_pick_up": "last-player"},
    "picker-leads": {"after_pick_up": "picker"},
    # The last cards.
    "face-up-to-hand": {"face_up_play": "to-hand"},
    "blind-to-hand": {"face_down_play": "to-hand"},
    "no-special-finish": {Rank.TWO: {"no_finish": True}, Rank.TEN: {"no_finish": True}},
    "first-out-wins": {"ending": "first-wins"},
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


def check_no_conflict(names: Collection[object]) -> None:
    """Refuse two names of which one would silently undo the other."""
    if "last-player-leads" in names and "picker-leads" in names:
        raise RuleTextError("'last-player-leads' conflicts with 'picker-leads': keep one of them.")
    reversing = [name for name in ("jokers-reverse", "joker-direction") if name in names]
    stopping = [name for name in ("joker-attacks", "joker-stands-in") if name in names]
    if reversing and stopping:
        raise RuleTextError(
            f"{reversing[0]!r} conflicts with {stopping[0]!r}, which stops jokers from reversing. "
            f"Leave out {reversing[0]!r}. If jokers should still reverse, then add "
            ".with_power('X', reverses=True), or reverses = true under [powers.X] in a rule file."
        )
