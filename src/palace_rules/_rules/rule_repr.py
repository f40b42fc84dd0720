"""A rule set as the shortest Python that builds it from a preset."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from .._cards.card import Rank
from .power import power_arguments
from .settings import as_argument, settings_of

if TYPE_CHECKING:
    from .rule_set import RuleSet


def rule_repr(rules: "RuleSet", presets: Mapping[str, "RuleSet"]) -> str:
    ways = (_from_preset(name, preset, rules) for name, preset in presets.items())
    return min(ways, key=lambda way: way[0])[1]


def _from_preset(name: str, preset: "RuleSet", rules: "RuleSet") -> tuple[int, str]:
    """How many settings differ from the preset `name`, and the source that changes them."""
    source = name.upper().replace("-", "_")
    fields = [
        f"{field}={as_argument(getattr(rules, field))}"
        for field in (*settings_of(type(rules)), "plugins")
        if getattr(rules, field) != getattr(preset, field)
    ]
    distance = len(fields)
    if fields:
        source += f".evolve({', '.join(fields)})"
    for rank in Rank:
        if arguments := power_arguments(rules.power(rank), preset.power(rank)):
            source += f".with_power({str(rank)!r}, {', '.join(arguments)})"
            distance += len(arguments)
    return distance, source
