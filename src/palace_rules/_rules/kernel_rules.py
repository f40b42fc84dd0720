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


def kernel_rules(rules: "RuleSet") -> kernel.Rules:
    """The same rules for the kernel. They are built once, and cached on the rule set."""
    made = rules._kernel_rules
    if made is None:
        powers = [NO_POWER, NO_POWER, *map(rules.power, Rank)]
        fields = _fields(rules, "powers", "plugins", "packs", "jokers", "cards", "deal_size")
        made = kernel.Rules(
            public=rules,
            powers=[*map(_kernel_power, powers)],
            decks=[deck.cards._cards for deck in decks_of(rules)],
            deal_size=dealt_to_hand(rules),
            **fields,
        )
        object.__setattr__(rules, "_kernel_rules", made)
    return made


@functools.lru_cache(maxsize=64)  # Most ranks of most rule sets share a few powers.
def _kernel_power(power: Power) -> kernel.Power:
    return kernel.Power(**_fields(power))


def _fields(value: attrs.AttrsInstance, *but: str) -> dict[str, Any]:
    return {
        name: bytes(sorted(field)) if isinstance(field, frozenset) else field
        for name, field in attrs.asdict(value, recurse=False).items()
        if name not in but
    }
