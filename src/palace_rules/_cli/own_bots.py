"""The user's own bots, named as `module:name`."""

import copy
import functools
import importlib
import os
import sys
from random import Random
from typing import cast

from .._base.errors import PalaceError
from .._base.text import quote
from .._table.moves import Move
from .._table.view import View
from ..bots._bot import Bot, as_bot


def is_own(text: str) -> bool:
    module, _, name = text.partition(":")
    return all(word.isidentifier() for word in [*module.split("."), *name.split(".")])


class OwnBot:
    """A bot that travels to a worker process by name, so the bot itself need not pickle."""

    def __init__(self, text: str, bot: Bot | None = None) -> None:
        self.__name__ = text
        self._bot = _imported(text) if bot is None else bot
        for method in ("begin", "observe"):
            if hasattr(self._bot, method):
                setattr(self, method, getattr(self._bot, method))

    def __call__(self, view: View, rng: Random) -> Move | None:
        return self._bot(view, rng)

    def __reduce__(self) -> tuple[object, ...]:
        return OwnBot, (self.__name__,)

    def __deepcopy__(self, memo: dict[int, object]) -> "OwnBot":
        return OwnBot(self.__name__, copy.deepcopy(self._bot, memo))


def _imported(text: str) -> Bot:
    module, _, name = text.partition(":")
    if os.getcwd() not in sys.path:
        sys.path.insert(0, os.getcwd())
    try:
        found = functools.reduce(getattr, name.split("."), importlib.import_module(module))
        bot = as_bot(found() if isinstance(found, type) else cast(Bot, found))
        if hasattr(bot, "begin") or hasattr(bot, "observe"):
            bot = copy.deepcopy(bot)  # Each seat needs a memory of its own.
    except (Exception, SystemExit) as error:
        cause = f"{type(error).__name__}: {error}"
        raise PalaceError(f"Cannot load the bot {quote(text)}. {cause}") from error
    return bot
