"""What a bot is, and the three bots that neither search nor were trained."""

from __future__ import annotations

import functools
from collections.abc import Callable
from random import Random
from typing import TypeAlias, TypeVar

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

Chosen = TypeVar("Chosen")

Bot: TypeAlias = Callable[[View, Random], Move | None]
"""The type of a bot: any callable that takes `(view, rng)` and returns a move.

`view` is the `View` of the bot's seat, and `rng` is a `random.Random`. A bot should take all its
random numbers from `rng`, so that a seed reproduces the game.

Some house rules let a player move out of turn. A bot that is asked out of turn may return `None`
to pass.

A bot that needs the game's history can define two optional methods. `begin(view)` is called at the
start of each game, and `observe(events)` is called after each move.

Every function that takes a bot also takes the name of a built-in bot: `"easy"`, `"medium"`,
`"hard"`, `"random"`, `"greedy"`, `"counting"`, `"learned"` or `"search"`. `"search:200"` is
`SearchBot(200)`. A name never causes an import.
"""
BotLike: TypeAlias = Bot | str


def random_bot(view: View, rng: Random) -> Move:
    """Choose a legal move uniformly at random.

    Raises:
        StateError: The view's seat has no legal move.

    Examples:
        >>> from random import Random
        >>> from palace_rules.bots import random_bot
        >>> state = palace.position(["5c Jh As", "4c Kd"], pile="9c", rules="classic")
        >>> random_bot(palace.view(state, 0), Random(0))
        Play('As')
    """
    return public_move(chosen_by(random_choice, view, rng))


def chosen_by(
    choose: Callable[[Table, list[kernel.Move], Random], Chosen], view: View, rng: Random
) -> Chosen:
    moves = moves_to_pick_from(view)
    try:
        return choose(view._inner, moves, rng)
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


@functools.singledispatch
def as_bot(bot: BotLike) -> Bot:
    """Convert to a bot. `_levels.py` adds the case for names, which avoids a circular import."""
    if not callable(bot) or isinstance(bot, type):
        raise wrong_type("A bot", "a name, or a function or object called with (view, rng)", bot)
    return bot


def has_memory(bot: Bot) -> bool:
    return hasattr(bot, "begin") or hasattr(bot, "observe")


def name_of(bot: Bot) -> str:
    return getattr(bot, "__name__", type(bot).__name__)


def greedy_bot(view: View, rng: Random) -> Move:
    """Choose a move by simple rules of thumb, as a sensible casual player would.

    The bot puts its best cards face up, plays low cards first and saves cards with special powers.
    Like every built-in bot but `random_bot`, it takes a certain way out, and stops the next player
    from going out on known cards. Under house rules that allow it, the bot also:

    - jumps in whenever it can;
    - tries the top card of the stock (`Chance`) when it cannot play;
    - says "higher" or "lower", whichever is better for its own cards;
    - aims attacks at the player who is closest to going out;
    - adds good cards to its face-up cards (`Stack`);
    - plays sequences to get rid of poor cards;
    - plays a joker as the rank that is hardest to follow.

    The bot values a rank by which cards it can be played on, taking plugins into account. If a
    plugin can move cards, the bot guesses the hidden cards and tries each move or answer, to see
    which cards the plugin would move.

    Raises:
        StateError: The view's seat has no legal move.

    Examples:
        >>> from random import Random
        >>> from palace_rules.bots import greedy_bot
        >>> state = palace.position(["2c Jh As", "4c Kd"], pile="9c", rules="classic")
        >>> greedy_bot(palace.view(state, 0), Random(1))
        Play('Jh')
    """
    return public_move(chosen_by(greedy_choice, view, rng))


def counting_bot(view: View, rng: Random) -> Move:
    """Choose a move by counting cards and estimating how likely the next player is to reply.

    The bot prefers plays that the next player probably cannot follow, and keeps cards that it will
    need later. It picks up the pile when the cards are worth having. Between two equal cards, it
    plays the card that the other players have already seen. If the game makes no progress, it
    varies its moves. It makes its other choices as `greedy_bot` does.

    Raises:
        StateError: The view's seat has no legal move.

    Examples:
        >>> from random import Random
        >>> from palace_rules.bots import counting_bot
        >>> state = palace.position(["5c Jh Js", "4c Kd"], pile="9c", rules="classic")
        >>> counting_bot(palace.view(state, 0), Random(1))
        Play('Jh')
    """
    return public_move(chosen_by(counting_choice, view, rng))
