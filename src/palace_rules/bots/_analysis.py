"""How good a move is, and proving it."""

from __future__ import annotations

import math
from time import perf_counter

import attrs

from .._base.checks import instance, positive
from .._base.errors import StateError
from .._kernel.bots.solving import Solver, TooManyMovesError
from .._kernel.rules.table import NOBODY, Table, seats_in
from .._values.moves import Move, public_move
from .._values.state import State

_POSITIONS_PER_CHUNK = 200  # Compiled code does not notice Ctrl-C, so it works in chunks.


@attrs.resolve_types
@attrs.frozen
class Analysis:
    """How good one move is.

    Attributes:
        move: The move. Out of turn, `None` means passing.
        score: Its mean reward, from 1 for first place to -1 for last.
        error: The standard error of that mean. It is 0 only if the score is proved.
    """

    move: Move | None
    score: float
    error: float

    @property
    def is_proved(self) -> bool:
        """Whether the score is certain, with best play on both sides."""
        return self.error == 0


def solve(state: State, *, limit: int = 100_000) -> tuple[Analysis, ...] | None:
    """Prove what each distinct move leads to, if the two players who are in see every card.

    A score is 1 for a forced win, -1 for a forced loss, and 0 if neither player can force a win.
    Stalls are left aside. The best move is first, and a quicker win is the better. Flips of
    different ranks count as distinct, since the player knows the cards.

    It keeps every position that it meets. The default limit needs under 500 MB, even with four
    packs, unless a plugin is asked about every set of cards. Large hands take a few seconds.

    Args:
        state: A game with two players in.
        limit: The most positions to look at. If they do not settle it, the answer is `None`.
    """
    table, limit = instance(state, State, "The state")._inner, positive(limit, "limit")
    if state.is_over:
        raise StateError("There is nothing to solve: the game is over.")
    if len(seats_in(table)) != 2:
        raise StateError(f"solve needs two players who are in, not {len(seats_in(table))}.")
    found, is_whole = proofs(table, table.turn, limit)
    return found if is_whole else None


def proofs(
    table: Table, seat: int, limit: int, deadline: float = math.inf
) -> tuple[tuple[Analysis, ...], bool]:
    """The moves of `seat` that `limit` positions settle, best first, and whether that is all."""
    try:
        solver = Solver(table, seat)
        while len(solver.known) < limit and not solver.is_settled() and perf_counter() < deadline:
            solver.work(min(len(solver.known) + _POSITIONS_PER_CHUNK, limit))
    except TooManyMovesError:
        return (), False
    is_whole, found = solver.is_settled(), []
    for move, result in zip(solver.moves, solver.results, strict=True):
        score = {NOBODY: 0.0, seat: 1.0}.get(result.winner, -1.0)
        if score or is_whole:
            found.append((-score, score * result.length, move and public_move(move)))
    found.sort(key=lambda each: each[:2])
    return tuple(Analysis(move, 0 - loss, 0.0) for loss, _, move in found), is_whole
