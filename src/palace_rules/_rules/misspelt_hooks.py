"""Methods of a plugin that were meant to be hooks, but that nothing will ever call."""

import difflib
import inspect
from collections.abc import Iterator
from functools import cached_property, lru_cache
from types import CodeType
from typing import cast

from .._base.errors import RuleSetError
from .._base.text import quote
from .plugin import HOOKS, WORDING_HOOKS, Plugin

_EVERY_HOOK = (*HOOKS, *WORDING_HOOKS)


def check_spelling(plugins: tuple[Plugin, ...]) -> None:
    """Refuse a plugin that has an uncalled method whose name is nearly a hook's."""
    for plugin in plugins:
        for name, meant in _uncalled_methods(cast(type, type(plugin))).items():
            if meant:
                raise RuleSetError(
                    f"The plugin {quote(plugin.name)} has a method {name}() that is never called. "
                    f"Did you mean {meant}()? If it is a helper, rename it to _{name}()."
                )


def stray_hooks(plugin: Plugin) -> list[str]:
    """The uncalled methods that are misspelt hooks, or that only begin as hooks do."""
    methods = _uncalled_methods(cast(type, type(plugin)))
    return [name for name, meant in methods.items() if meant or name.startswith(("may_", "on_"))]


@lru_cache(maxsize=256)
def _uncalled_methods(cls: type) -> dict[str, str | None]:
    """Each public method that is not a hook and is never called, with its nearest hook."""
    used = {
        name
        for base in cls.__mro__
        for user, member in vars(base).items()
        for name in _names_in(_code_of(member))
        if name != user
    }
    return {
        name: next(iter(difflib.get_close_matches(name.lower(), _EVERY_HOOK, cutoff=0.8)), None)
        for name, _ in inspect.getmembers(cls, inspect.isroutine)
        if name not in (*_EVERY_HOOK, *used) and not name.startswith("_")
    }


def _code_of(member: object) -> object:
    if isinstance(member, property | cached_property):
        member = member.fget if isinstance(member, property) else member.func
    while hasattr(member, "__wrapped__"):
        member = member.__wrapped__
    return getattr(member, "__code__", None)


def _names_in(code: object) -> Iterator[str]:
    """The attributes that `code` names, and its strings, which it may pass to `getattr`."""
    if isinstance(code, str):
        yield code
    elif isinstance(code, CodeType):
        yield from code.co_names
        for constant in code.co_consts:
            yield from _names_in(constant)
