"""From the words on a command line to rules, bots and seeds."""

import os
import re
from argparse import Namespace

from .._base.errors import PalaceError, RuleSetError
from .._base.text import known, quote
from .._engine.seeds import fresh_seed
from .._rules.rule_set import BASE, RuleSet
from ..bots import Bot, SearchBot, counting_bot, greedy_bot, random_bot
from .files import load
from .own_code import OwnBot, is_own, plugins_from

DEFAULT_PLAYERS = 3

_BOTS: dict[str, Bot] = {
    "random": random_bot,
    "greedy": greedy_bot,
    "counting": counting_bot,
    "search": SearchBot(),
}


def rules_from(arguments: Namespace) -> RuleSet:
    return _named_rules(arguments.rules).evolve(plugins=plugins_from(arguments.plugin))


def _named_rules(text: str | None) -> RuleSet:
    """A name wins over a file, so that `--rules pub` means the same in every folder."""
    if text is None:
        return BASE
    try:
        return RuleSet.parse(text)
    except RuleSetError:
        if not os.path.exists(text) and not re.search(r"[./\\]", text):
            raise
    return load(text, RuleSet.from_toml)


def bots_from(text: str) -> list[tuple[str, Bot]]:
    names = [name.strip() for name in text.split(",") if name.strip()] or [""]
    return [(name, OwnBot(name)) if is_own(name) else built_in_bot(name) for name in names]


def built_in_bot(text: str) -> tuple[str, Bot]:
    name, has_budget, budget = (part.strip() for part in text.partition(":"))
    if has_budget and name.endswith(".py"):
        raise PalaceError(f"Name a bot's module without '.py', as in bots:mine, not {quote(text)}.")
    name = known(name, _BOTS, "bot", PalaceError)
    if not has_budget:
        return name, _BOTS[name]
    if name != "search" or not re.fullmatch("[0-9]{1,9}", budget):
        raise PalaceError(f"Only search takes a budget, as in search:1000, not {quote(text)}.")
    return f"search:{int(budget)}", SearchBot(int(budget))


def seed_from(seed: int | None) -> int:
    """The seed, or a new one that is short enough to type again."""
    return fresh_seed() % 1_000_000 if seed is None else seed
