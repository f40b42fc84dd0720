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
from .._kernel.bots.play_out import play_on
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
    return play_until(state, rng, as_policy(policy), left, math.inf)


def play_until(state: State, rng: Random, policy: Policy, limit: int, deadline: float) -> PlayOut:
    """Play out up to `limit` moves, but stop soon after `perf_counter()` reaches `deadline`."""
    if not isinstance(policy, str):
        game = Game(state, [own_copy(policy) for _ in state.players], seed=0)
        while len(game.moves) < limit and not game.state.is_over and perf_counter() < deadline:
            game.make(game.ask(rng))
        return PlayOut(game.state, cast(list[Move], game.moves))
    table, chunk = state._inner.copy(), _MOVES_PER_CHUNK if deadline == math.inf else 10
    moves: list[kernel.Move] = []
    while perf_counter() < deadline and (
        made := play_on(table, policy, rng, min(limit - len(moves), chunk))
    ):
        moves += made
    return PlayOut(backed(State, table), public_moves(moves))
