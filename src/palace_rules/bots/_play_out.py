"""Playing a game on at full speed, for search."""

from __future__ import annotations

import math
from random import Random
from time import perf_counter
from typing import cast

import attrs

from .._base.backed import backed
from .._base.checks import between, instance
from .._base.errors import PalaceError
from .._base.text import slug
from .._kernel.bots.counting import counting_choice
from .._kernel.bots.greedy import greedy_choice
from .._kernel.bots.learned import learned_choice
from .._kernel.bots.levels import easy_choice, medium_choice
from .._kernel.bots.play_out import Policy, play_on, work_of_a_move
from .._kernel.rules import moves as kernel
from .._values.moves import Move, public_moves
from .._values.state import State
from ._bot import BotLike, as_bot
from ._game import Game, own_copy
from ._learned import network

# Compiled code neither notices Ctrl-C nor lets another thread run, so it works in chunks.
_MOVES_PER_CHUNK = 500

# These policies run inside the kernel, with no view for each move.
_IN_THE_KERNEL: dict[str, Policy | None] = {
    "random": None,
    "easy": easy_choice,
    "greedy": greedy_choice,
    "medium": lambda table, moves, rng: medium_choice(network(), table, moves, rng),
    "counting": counting_choice,
    "learned": lambda table, moves, rng: learned_choice(network(), table, moves, rng),
}


def as_policy(policy: BotLike) -> BotLike:
    """The name of a policy in the kernel, or else a bot."""
    if isinstance(policy, str) and slug(policy) in _IN_THE_KERNEL:
        return slug(policy)
    return as_bot(policy)


@attrs.resolve_types
@attrs.frozen
class PlayOut:
    """The result of `play_out`.

    Attributes:
        final: The state after the last move.
        moves: The moves that were made, in order.
    """

    final: State
    moves: tuple[Move, ...]


def play_out(
    state: State, rng: Random, policy: BotLike = "random", *, limit: int | None = None
) -> PlayOut:
    """Simulate the rest of a game, with the same policy choosing every player's moves.

    Use this for rollouts in a search. It follows the same rules as `apply`. With a named policy it
    is faster than a loop over `apply`, because it builds no `State` between moves.

    Args:
        state: The state to start from. It is not modified.
        rng: The random number generator for all the policy's choices.
        policy: The name of a built-in bot, such as `"greedy"`. `"random"` picks uniformly from
            `legal_moves`, and out of turn it treats passing as one more equally likely option. You
            can also pass any bot, which is slower because a view must be built for each move.
        limit: The maximum number of moves to make. By default, the game is played to its end.

    Examples:
        >>> from random import Random
        >>> from palace_rules.bots import play_out
        >>> state = palace.position(["5c Ah", "9d Kd"], rules="classic")
        >>> played = play_out(state, Random(1), "greedy")
        >>> played.moves, played.final.result.winners
        ((Play('5c'), Play('9d'), Play('Ah')), (0,))
    """
    instance(state, State, "The state")
    instance(rng, Random, "rng")
    left = between(10**18 if limit is None else limit, 0, 10**18, "limit", PalaceError)
    return play_until(state, rng, as_policy(policy), left, math.inf)[0]


def play_until(
    state: State, rng: Random, policy: BotLike, limit: int, deadline: float
) -> tuple[PlayOut, int]:
    """Up to `limit` moves, and their work. It stops soon after the clock reaches `deadline`."""
    work = 0
    if not isinstance(policy, str):
        game = Game(state, [own_copy(policy) for _ in state.players], seed=0)
        while len(game.moves) < limit and not game.state.is_over and perf_counter() < deadline:
            work += work_of_a_move(game.state._inner)
            game.make(game.ask(rng))
        return PlayOut(game.state, cast("tuple[Move, ...]", tuple(game.moves))), work
    table, chunk = state._inner.copy(), _MOVES_PER_CHUNK if deadline == math.inf else 10
    if policy in ("learned", "medium"):
        chunk //= 10  # The network's moves take far longer.
    made: list[kernel.Move] = []
    for start in range(0, limit, chunk):
        if len(made) < start or perf_counter() >= deadline:
            break
        work += play_on(table, _IN_THE_KERNEL[policy], rng, min(start + chunk, limit), made)
    return PlayOut(backed(State, table), public_moves(made)), work
