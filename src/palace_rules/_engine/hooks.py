"""Asking plugins, and trusting none of their answers."""

from typing import Literal, TypeVar

from .._base.errors import RuleSetError
from .._base.text import quote
from .._rules.plugin import Effect, Plugin
from .._table.view import View
from .views import view_of
from .zones import AnyTable

Answer = TypeVar("Answer", bool, Effect)
Hook = Literal["fits", "effect", "may_play", "may_pick_up"]


def asked(
    table: AnyTable, hook: Hook, question: tuple[object, ...], so_far: Answer
) -> tuple[Answer, Plugin | None]:
    """The answer once every plugin is heard, and the last plugin that changed it."""
    decider = None
    for plugin in table._lookup.hooks[hook]:
        answer = _ask(plugin, hook, question, so_far)
        if answer != so_far:
            so_far, decider = answer, plugin
    return so_far, decider


def known_by(table: AnyTable, seat: int) -> View:
    """What a hook may see."""
    return table if isinstance(table, View) else view_of(table, seat)


def _ask(plugin: Plugin, hook: Hook, question: tuple[object, ...], so_far: Answer) -> Answer:
    try:
        answer: Answer = getattr(plugin, hook)(*question, so_far)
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
