"""A rule set as the shortest Python that builds it from a preset."""

from .._cards.card import Rank
from .power import power_arguments
from .rule_set import PRESETS, SETTINGS, RuleSet


def rule_repr(rules: RuleSet) -> str:
    ways = (_from_preset(name, rules) for name in PRESETS)
    return min(ways, key=lambda way: way[0])[1]


def _from_preset(name: str, rules: RuleSet) -> tuple[int, str]:
    """How many settings differ from the preset `name`, and the source that changes them."""
    preset = PRESETS[name]
    source = name.upper().replace("-", "_")
    fields = [
        f"{field}={getattr(rules, field)!r}"
        for field in (*SETTINGS, "plugins")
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
