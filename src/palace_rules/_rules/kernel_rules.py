"""A rule set as the kernel's `Rules`."""

import functools
from typing import TYPE_CHECKING, Any

import attrs

from .._cards.card import Rank
from .._kernel.rules import settings as kernel
from .decks import dealt_to_hand, decks_of
from .power import NO_POWER, Power

if TYPE_CHECKING:
    from .rule_set import RuleSet


def lowered(rules: "RuleSet") -> kernel.Rules:
    """It is made once, and kept for as long as the rule set is."""
    made = rules._lowered
    if made is None:
        powers = [NO_POWER, NO_POWER, *map(rules.power, Rank)]
        fields = _fields(rules, "powers", "plugins", "packs", "jokers", "cards", "deal_size")
        made = kernel.Rules(
            public=rules,
            powers=[*map(_lowered_power, powers)],
            decks=[deck.cards._cards for deck in decks_of(rules)],
            deal_size=dealt_to_hand(rules),
            **fields,
        )
        object.__setattr__(rules, "_lowered", made)
    return made


@functools.lru_cache(maxsize=64)  # Most ranks of most rule sets share a few powers.
def _lowered_power(power: Power) -> kernel.Power:
    return kernel.Power(**_fields(power))


def _fields(value: attrs.AttrsInstance, *but: str) -> dict[str, Any]:
    return {
        name: bytes(sorted(field)) if isinstance(field, frozenset) else field
        for name, field in attrs.asdict(value, recurse=False).items()
        if name not in but
    }
