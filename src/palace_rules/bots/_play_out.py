"""Playing a game on at full speed, for search."""

from collections.abc import Iterable
from random import Random
from typing import Literal

import attrs

from .._base.checks import between, instance
from .._base.errors import PalaceError
from .._base.fields import choice
from .._engine.in_place import play_on
from .._table.moves import Move
from .._table.state import State
from ._greedy import Greedy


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
    if limit is not None:
        limit = between(limit, 0, 10**18, "limit", PalaceError)
    is_greedy = choice(policy, ("random", "greedy"), "policy", PalaceError) == "greedy"
    pick = Greedy(state.rules, rng).pick if is_greedy else None
    return PlayOut(*play_on(state, rng.random, pick, limit))
