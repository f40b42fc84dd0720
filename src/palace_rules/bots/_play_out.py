"""Playing a game on at full speed, for search."""

from collections.abc import Iterable
from random import Random
from typing import Literal

import attrs

from .._base.checks import between, instance
from .._base.errors import PalaceError
from .._base.fields import backed, choice
from .._kernel import moves as kernel
from .._kernel.play_out import play_on
from .._table.moves import Move, public_moves
from .._table.state import State

# Compiled code neither notices Ctrl-C nor lets another thread run, so it works in short spells.
_SPELL = 500


def _as_tuple(moves: Iterable[Move]) -> tuple[Move, ...]:
    return tuple(moves)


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
    state: State,
    rng: Random,
    policy: Literal["random", "greedy"] = "random",
    *,
    limit: int | None = None,
) -> PlayOut:
    """Play on from `state` with the same policy at every seat.

    It follows the same steps as `apply`, but is quicker, since it builds no state between moves.

    Args:
        state: Where to start. It is not changed.
        rng: The only source of chance.
        policy: `"random"` picks uniformly from `legal_moves`, and out of turn it is as likely to
            let the moment go as to make any one play. `"greedy"` plays as `greedy_bot` does.
        limit: The most moves to make. Without it, the game is played to its end.
    """
    instance(state, State, "The state")
    instance(rng, Random, "rng")
    left = between(10**18 if limit is None else limit, 0, 10**18, "limit", PalaceError)
    name = choice(policy, ("random", "greedy"), "policy", PalaceError)
    table = state._inner.copy()
    moves: list[kernel.Move] = []
    while made := play_on(table, name, rng, min(left - len(moves), _SPELL)):
        moves += made
    return PlayOut(backed(State, table), public_moves(moves))
