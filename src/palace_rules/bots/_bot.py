"""What a bot is, and the three bots that do not search."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from .._base.checks import instance, wrong_type
from .._base.errors import StateError
from .._engine.listing import acting_seat
from .._kernel.bots.counting import counting_choice
from .._kernel.bots.greedy import greedy_choice, random_choice
from .._kernel.rules import moves as kernel
from .._kernel.rules.listing import moves_of
from .._kernel.rules.table import Table
from .._values.moves import Move, public_move
from .._values.view import View

Bot: TypeAlias = Callable[[View, Random], Move | None]
"""Any callable `(view, rng)` that returns a move. `rng` should be its only source of chance.

A bot that is asked out of turn may return `None`, to pass. If a bot has the methods
`begin(view)` and `observe(events)`, they are called at each deal and after each move.
"""


def random_bot(view: View, rng: Random) -> Move:
    """Any legal move, each as likely as the next."""
    return chosen_by(random_choice, view, rng)


def chosen_by(
    choose: Callable[[Table, list[kernel.Move], Random], kernel.Move], view: View, rng: Random
) -> Move:
    moves = moves_to_pick_from(view)
    try:
        return public_move(choose(view._inner, moves, rng))
    except AttributeError:
        # `rng` is not checked sooner, since anything with the methods that were needed will do.
        instance(rng, Random, "rng")
        raise


def moves_to_pick_from(view: View) -> list[kernel.Move]:
    seat = acting_seat(view, None)
    moves = moves_of(view._inner, seat)
    if not moves:
        cause = "the game is over" if view.is_over else f"it is the turn of seat {view.turn}"
        raise StateError(f"There is no move to choose in this view: {cause}.")
    return moves


def as_bot(bot: Bot) -> Bot:
    if not callable(bot) or isinstance(bot, type):
        raise wrong_type("A bot", "a function or object called with (view, rng)", bot)
    return bot


def name_of(bot: Bot) -> str:
    return getattr(bot, "__name__", type(bot).__name__)


def greedy_bot(view: View, rng: Random) -> Move:
    """Play like a sensible person: best cards face up, low cards first, powers saved.

    It jumps in whenever it can, takes a chance when it is stuck, calls the way that suits its own
    cards, and turns attacks on whoever is closest to going out. It stacks good cards, sheds
    sequences of poor ones, and names a joker what is hardest to follow.

    It values each rank by what it goes on, plugins included. Under a plugin that acts, it tries
    each move or answer on a guess at the hidden cards, to see which cards the plugin would move.
    """
    return chosen_by(greedy_choice, view, rng)


def counting_bot(view: View, rng: Random) -> Move:
    """Count the cards, and weigh each play by the odds of the reply. It does not search.

    It plays what the next player is unlikely to answer, keeps back cards that it will need, picks
    up a pile that is worth having, and plays a card that has been seen before its unseen equal.
    Its other choices are those of `greedy_bot`.
    """
    return chosen_by(counting_choice, view, rng)
