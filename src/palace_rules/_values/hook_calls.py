"""Calling one hook, and the errors for a hook that fails.

A host may send such an error to any player, and the hook may have been looking at another player's
cards. So an error names the class of an exception or the type of an answer, and never its text.
"""

import operator
from collections.abc import Callable
from contextvars import ContextVar
from typing import TypeVar

from .._base.errors import RuleSetError
from .._base.text import quote
from .._rules.plugin import ACTING_HOOKS, Plugin

T = TypeVar("T")

_DEEPEST = 8
_depth = ContextVar("_depth", default=0)  # How many hooks are running, one inside another.


class MisuseError(RuleSetError):
    """A bad call of the referee. Its message names the plugin, and holds only public facts."""


class _CircleError(RuleSetError):
    pass


def call_hook(plugin: Plugin, hook: str, *given: object) -> object:
    return guarded(plugin, hook, operator.call, *given)


def guarded(plugin: Plugin, hook: str, use: Callable[..., T], *given: object) -> T:
    """Return `use(the hook, *given)`. Any exception becomes an error that names the plugin."""
    depth = _depth.get()
    if depth == _DEEPEST:
        raise _CircleError(
            f"The plugin {quote(plugin.name)} calls, in {hook}(), something that asks the plugin "
            "again, as legal_moves(known) does. Use what the hook is given instead."
        )
    token = _depth.set(depth + 1)
    try:
        return use(getattr(plugin, hook), *given)
    except _CircleError as error:
        message = str(error)
    except Exception as error:
        if isinstance(error, MisuseError) and hook in ACTING_HOOKS:
            raise
        raise RuleSetError(
            f"The plugin {quote(plugin.name)} failed in {hook}(): {type(error).__name__}."
        ) from error
    finally:
        _depth.reset(token)
    raise _CircleError(message) if depth else RuleSetError(message)


def wrong_answer(plugin: Plugin, hook: str, wanted: str, answer: object) -> RuleSetError:
    found = "None" if answer is None else f"a value of type {type(answer).__name__}"
    return RuleSetError(
        f"The plugin {quote(plugin.name)} must return {wanted} from {hook}(), not {found}."
    )
