"""Playing a game on at full speed, for search."""

from __future__ import annotations

import math
from collections.abc import Iterable
from random import Random
from time import perf_counter
from typing import Literal, TypeAlias, cast, get_args

import attrs

from .._base.checks import between, instance
from .._base.errors import PalaceError
from .._base.fields import backed, choice
from .._kernel.bots.play_out import play_on, work_of_a_move
from .._kernel.rules import moves as kernel
from .._values.moves import Move, public_moves
from .._values.state import State
from ._bot import Bot, as_bot
from ._game import Game, own_copy

# Compiled code neither notices Ctrl-C nor lets another thread run, so it works in chunks.
_MOVES_PER_CHUNK = 500

_Name = Literal["random", "greedy", "counting"]
Policy: TypeAlias = _Name | Bot


def as_policy(policy: Policy) -> Policy:
    if isinstance(policy, str):
        return cast(_Name, choice(policy, get_args(_Name), "policy", PalaceError))
    return as_bot(policy)


def _as_tuple(moves: Iterable[Move]) -> tuple[Move, ...]:
    return tuple(moves)


@attrs.resolve_types
@attrs.frozen
class PlayOut:
    """What `play_out` played.

    Attributes:
        final: The state that it reached.
        moves: The moves that lead there, in order.
    """

    final: State
    moves: tuple[Move, ...] = attrs.field(converter=_as_tuple)


def play_out(
    state: State, rng: Random, policy: Policy = "random", *, limit: int | None = None
) -> PlayOut:
    """Play on from `state` with the same policy at every seat.

    It follows the same steps as `apply`, but is quicker, since it builds no state between moves.

    Args:
        state: Where to start. It is not changed.
        rng: The only source of chance.
        policy: `"random"` picks uniformly from `legal_moves`, and out of turn it is as likely to
            pass as to make any one play. `"greedy"` and `"counting"` play as those bots do. It may
            also be any bot, which is slower, since it needs its views.
        limit: The most moves to make. Without it, the game is played to its end.
    """
    instance(state, State, "The state")
    instance(rng, Random, "rng")
    left = between(10**18 if limit is None else limit, 0, 10**18, "limit", PalaceError)
    return play_until(state, rng, as_policy(policy), left, math.inf)[0]


def play_until(
    state: State, rng: Random, policy: Policy, limit: int, deadline: float
) -> tuple[PlayOut, int]:
    """Up to `limit` moves, and their work. It stops soon after the clock reaches `deadline`."""
    work = 0
    if not isinstance(policy, str):
        game = Game(state, [own_copy(policy) for _ in state.players], seed=0)
        while len(game.moves) < limit and not game.state.is_over and perf_counter() < deadline:
            work += work_of_a_move(game.state._inner)
            game.make(game.ask(rng))
        return PlayOut(game.state, cast(list[Move], game.moves)), work
    table, chunk = state._inner.copy(), _MOVES_PER_CHUNK if deadline == math.inf else 10
    made: list[kernel.Move] = []
    for start in range(0, limit, chunk):
        if len(made) < start or perf_counter() >= deadline:
            break
        work += play_on(table, policy, rng, min(start + chunk, limit), made)
    return PlayOut(backed(State, table), public_moves(made)), work
