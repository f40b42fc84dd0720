"""The user's own bots and plugins, named as `module:name`."""

import copy
import functools
import importlib
import os
import sys
from collections.abc import Callable
from random import Random
from typing import TypeVar, cast

from .._base.errors import PalaceError
from .._base.text import quote
from .._rules.plugin import Plugin, as_plugins
from .._values.moves import Move
from .._values.view import View
from ..bots._bot import Bot, as_bot
from ..bots._game import own_copy

T = TypeVar("T")


def is_own(text: str) -> bool:
    module, _, name = text.partition(":")
    return all(word.isidentifier() for word in [*module.split("."), *name.split(".")])


class OwnBot:
    """A bot that travels to a worker process by name, so the bot itself need not pickle."""

    def __init__(self, text: str, bot: Bot | None = None) -> None:
        self.__name__ = text
        self._bot = _imported(text, "bot", _as_own_bot) if bot is None else bot
        for method in ("begin", "observe"):
            if hasattr(self._bot, method):
                setattr(self, method, getattr(self._bot, method))

    def __call__(self, view: View, rng: Random) -> Move | None:
        return self._bot(view, rng)

    def __reduce__(self) -> tuple[object, ...]:
        return OwnBot, (self.__name__,)

    def __deepcopy__(self, memo: dict[int, object]) -> "OwnBot":
        return OwnBot(self.__name__, copy.deepcopy(self._bot, memo))


def plugins_from(texts: list[str]) -> tuple[Plugin, ...]:
    for text in texts:
        if not is_own(text) or text.partition(":")[0].endswith(".py"):
            raise PalaceError(f"Name a plugin as module:Class, with no '.py', not {quote(text)}.")
    return as_plugins(
        [_imported(text, "plugin", lambda one: as_plugins([one])[0]) for text in texts]
    )


def _as_own_bot(found: Bot) -> Bot:
    return own_copy(as_bot(found))  # Each seat needs a memory of its own.


def _imported(text: str, what: str, checked: Callable[[T], T]) -> T:
    """What `text` names. A class stands for an instance of it."""
    module, _, name = text.partition(":")
    if os.getcwd() not in sys.path:
        sys.path.insert(0, os.getcwd())
    try:
        found = functools.reduce(getattr, name.split("."), importlib.import_module(module))
        return checked(cast(T, found() if isinstance(found, type) else found))
    except (Exception, SystemExit) as error:
        cause = f"{type(error).__name__}: {error}"
        raise PalaceError(f"Cannot load the {what} {quote(text)}. {cause}") from error
