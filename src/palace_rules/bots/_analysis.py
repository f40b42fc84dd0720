"""How good a move is, and proving it."""

from __future__ import annotations

import math
from time import perf_counter

import attrs

from .._base.checks import instance, positive
from .._base.errors import StateError
from .._kernel.bots.solving import Solver, UnsolvableError
from .._kernel.rules.table import NOBODY, Table, seats_in
from .._values.moves import Move, public_move
from .._values.state import State

_POSITIONS_PER_CHUNK = 200  # Compiled code does not notice Ctrl-C, so it works in chunks.


@attrs.resolve_types
@attrs.frozen
class Analysis:
    """The score of one move, as returned by `SearchBot.analyse` and `solve`.

    Attributes:
        move: The move. For a player who could play out of turn, `None` means passing.
        score: The player's average reward after this move, from 1 for first place to -1 for last.
        error: The standard error of `score`. It is 0 only if the score is proved.
    """

    move: Move | None
    score: float
    error: float

    @property
    def is_proved(self) -> bool:
        """Whether the score is exact, assuming best play by both sides, and not an estimate."""
        return self.error == 0


def solve(state: State, *, limit: int = 100_000) -> tuple[Analysis, ...] | None:
    """Solve a two-player endgame exactly, assuming that both players can see every card.

    Each distinct move of the player to move gets a score. The score is 1 for a forced win, -1 for a
    forced loss, and 0 if neither player can force a win. The rules' `stall_limit` is ignored.
    Flipping face-down cards of different ranks counts as different moves, because the player is
    assumed to know those cards.

    The solver keeps every position that it visits in memory. The default `limit` needs under
    500 MB, even with four packs, unless a plugin has to be asked about every set of cards.
    Positions with large hands are slower to solve.

    Args:
        state: A game in which exactly two players are still playing.
        limit: The maximum number of positions to visit.

    Returns:
        An `Analysis` for each distinct move, best first, or `None` if the position could not be
            solved within `limit`. A quicker win comes before a slower win.

    Raises:
        StateError: The game is over, or more than two players are still playing.

    Examples:
        >>> from palace_rules.bots import solve
        >>> state = palace.position(["4c Ah", "Kd"], rules="classic")
        >>> [(found.move, found.score) for found in solve(state)]
        [(Play('Ah'), 1.0), (Play('4c'), -1.0)]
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
    except UnsolvableError:
        return (), False
    is_whole, found = solver.is_settled(), []
    for move, result in zip(solver.moves, solver.results, strict=True):
        score = {NOBODY: 0.0, seat: 1.0}.get(result.winner, -1.0)
        if score or is_whole:
            found.append((-score, score * result.length, move and public_move(move)))
    found.sort(key=lambda each: each[:2])
    return tuple(Analysis(move, 0 - loss, 0.0) for loss, _, move in found), is_whole
