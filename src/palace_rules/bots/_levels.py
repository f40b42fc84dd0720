"""The three levels of opponent, and the names of all the built-in bots."""

from __future__ import annotations

import functools
import re
from collections.abc import Mapping
from random import Random

from .._base.errors import PalaceError
from .._base.fields import FrozenPairs
from .._base.text import matching_name, quote
from .._kernel.bots.levels import easy_choice, medium_choice
from .._values.moves import Move, public_move
from .._values.view import View
from ._bot import Bot, as_bot, chosen_by, counting_bot, greedy_bot, random_bot
from ._learned import learned_bot, network
from ._search_bot import SearchBot


def easy(view: View, rng: Random) -> Move:
    """Play as `greedy_bot` does, but two times in five, play any cards that fit."""
    return public_move(chosen_by(easy_choice, view, rng))


def medium(view: View, rng: Random) -> Move:
    """Play as `counting_bot`, and at the end as `learned_bot`, but pick up only when stuck."""
    return public_move(chosen_by(functools.partial(medium_choice, network()), view, rng))


HARD = SearchBot()

LEVELS: Mapping[str, Bot] = FrozenPairs((("easy", easy), ("medium", medium), ("hard", HARD)))
"""The opponents for an app: a mapping from `"easy"`, `"medium"` and `"hard"` to bots.

- `easy` plays like a beginner. It mostly plays low cards first, but often wastes a good card or
  splits a pair.
- `medium` plays as `counting_bot` does while it has cards to draw, and then as `learned_bot` does.
  It picks up the pile only when it must, which keeps its games short.
- `hard` is `SearchBot()`.

Every function that takes a bot also takes these names.

Examples:
    >>> from palace_rules.bots import LEVELS, play_game
    >>> list(LEVELS)
    ['easy', 'medium', 'hard']
    >>> play_game(["easy", "medium"], "classic", seed=1).final.is_over
    True
"""

_BY_NAME: dict[str, Bot] = {
    **LEVELS,
    "random": random_bot,
    "greedy": greedy_bot,
    "counting": counting_bot,
    "learned": learned_bot,
    "search": HARD,
}


def built_in_bot(text: str) -> tuple[str, Bot]:
    """The bot that `text` names, and that name in its usual spelling."""
    name, has_budget, budget = (part.strip() for part in text.partition(":"))
    if has_budget and not re.fullmatch("[0-9]{1,9}", budget):
        raise PalaceError(f"{quote(text)} is no built-in bot. Pass the bot itself, not its name.")
    name = matching_name(name, _BY_NAME, "bot", PalaceError)
    if not has_budget:
        return name, _BY_NAME[name]
    if name != "search":
        raise PalaceError(f"Only search takes a budget, as in search:1000, not {quote(text)}.")
    return f"search:{int(budget)}", SearchBot(int(budget))


@as_bot.register
def _bot_named(name: str) -> Bot:
    return built_in_bot(name)[1]
