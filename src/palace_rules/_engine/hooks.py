"""Asking plugins, and trusting none of their answers."""

from typing import Any, TypeVar

from .._values.cards import Card, Rank
from .._values.errors import RuleSetError
from .._values.plugin import Effect, Plugin
from .._values.rules import RuleSet
from .._values.words import quote

Answer = TypeVar("Answer", bool, Effect)


def hooked_fits(rules: RuleSet, rank: Rank, pile: tuple[Card, ...], fits: bool) -> bool:
    for plugin in rules.plugins:
        fits = _ask(plugin, "fits", rank, pile, fits)
    return fits


def objector(rules: RuleSet, rank: Rank, pile: tuple[Card, ...]) -> Plugin:
    """The plugin whose "no" stands, for a rank that would fit without plugins."""
    fits, last = True, rules.plugins[0]
    for plugin in rules.plugins:
        last = plugin if fits else last
        fits = _ask(plugin, "fits", rank, pile, fits)
    return last


def hooked_effect(rules: RuleSet, count: int, pile: tuple[Card, ...], effect: Effect) -> Effect:
    for plugin in rules.plugins:
        effect = _ask(plugin, "effect", count, pile, effect)
    return effect


def _ask(plugin: Plugin, hook: str, subject: int, pile: tuple[Card, ...], so_far: Answer) -> Answer:
    try:
        answer: Any = getattr(plugin, hook)(subject, pile, so_far)
    except Exception as error:
        raise RuleSetError(
            f"The plugin {quote(plugin.name)} failed in {hook}(): {type(error).__name__}: {error}"
        ) from error
    if type(answer) is not type(so_far):
        wanted = "an Effect" if isinstance(so_far, Effect) else "True or False"
        raise RuleSetError(
            f"The plugin {quote(plugin.name)} must return {wanted} from {hook}(), "
            f"not {quote(answer)}."
        )
    return answer
