"""From the words on a command line to rules, plugins, bots and seeds."""

import copy
import functools
import importlib
import os
import re
import sys
from argparse import Namespace
from collections.abc import Callable
from random import Random
from typing import TypeVar, cast

from .._base.errors import PalaceError, RuleTextError
from .._base.text import quote
from .._engine.seeds import fresh_seed
from .._rules.plugin import Plugin, as_plugins
from .._rules.plugin_names import KnownPlugins, WithInstalled
from .._rules.rule_set import BASE, RuleSet
from .._values.moves import Move
from .._values.view import View
from ..bots import Bot
from ..bots._bot import as_bot
from ..bots._game import own_copy
from ..bots._levels import built_in_bot
from .files import load

DEFAULT_PLAYERS = 3


def rules_from(arguments: Namespace) -> RuleSet:
    plugins = plugins_from(arguments.plugin)
    return _named_rules(arguments.rules, WithInstalled(plugins)).plus(*plugins)


def _named_rules(text: str | None, plugins: KnownPlugins) -> RuleSet:
    """A name wins over a file, so that `--rules pub` means the same in every folder."""
    if text is None:
        return BASE
    try:
        return RuleSet.parse(text, plugins=plugins)
    except RuleTextError:
        if not os.path.exists(text) and not re.search(r"[./\\]", text):
            raise
    return load(text, functools.partial(RuleSet.from_toml, plugins=plugins))


def bots_from(text: str) -> list[tuple[str, Bot]]:
    names = [name.strip() for name in text.split(",") if name.strip()] or [""]
    for name in names:
        if name.partition(":")[0].strip().endswith(".py"):
            raise PalaceError(
                f"Name a bot's module without '.py', as in bots:mine, not {quote(name)}."
            )
    return [(name, OwnBot(name)) if is_own(name) else built_in_bot(name) for name in names]


def seed_from(seed: int | None) -> int:
    """The seed, or a new one that is short enough to type again."""
    return fresh_seed() % 1_000_000 if seed is None else seed


T = TypeVar("T")


def is_own(text: str) -> bool:
    module, _, name = text.partition(":")
    return all(word.isidentifier() for word in [*module.split("."), *name.split(".")])


class OwnBot:
    """A user's bot. A worker process imports it by name, so the bot need not be picklable."""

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
            raise PalaceError(
                f"Name a plugin as module:Class, with no '.py', not {quote(text)}. "
                "The name of an installed plugin goes in the rules, as in pub+NAME."
            )
    once_each = dict.fromkeys(texts)
    found = [_imported(text, "plugin", lambda one: as_plugins([one])[0]) for text in once_each]
    return BASE.plus(*found).plugins


def _as_own_bot(found: Bot) -> Bot:
    return own_copy(as_bot(found))  # Each seat needs a memory of its own.


def _imported(text: str, what: str, checked: Callable[[T], T]) -> T:
    """Import the object that `text` names. If that is a class, return an instance."""
    module, _, name = text.partition(":")
    if os.getcwd() not in sys.path:
        sys.path.insert(0, os.getcwd())
    try:
        found = functools.reduce(getattr, name.split("."), importlib.import_module(module))
        return checked(cast(T, found() if isinstance(found, type) else found))
    except (Exception, SystemExit) as error:
        cause = f"{type(error).__name__}: {error}"
        raise PalaceError(f"Cannot load the {what} {quote(text)}. {cause}") from error
