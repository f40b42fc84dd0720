"""How good a move is, and proving it."""

from __future__ import annotations

import math
from time import perf_counter
from typing import NamedTuple

import attrs

from .._base.checks import instance, positive
from .._base.errors import RuleSetError, StateError
from .._kernel.bots.solving import Solver, UnsolvableError
from .._kernel.bots.trials import may_move_cards
from .._kernel.rules import moves as kernel
from .._kernel.rules.knowledge import filled_in, hidden_places, unknown_cards
from .._kernel.rules.table import NOBODY, Table, seats_in
from .._values.moves import Move, public_move
from .._values.state import State

_POSITIONS_PER_CHUNK = 200  # Compiled code does not notice Ctrl-C, so it works in chunks.
_SMALL_ENDGAME = 10  # Cards in play. With more, a bot's proof is seldom in reach.
_POSITIONS = 20_000  # The most that a bot's proof may look at.
_POSITIONS_WITH_A_REFEREE = 1500  # Each of these costs some calls of a plugin.
_POSITIONS_FOR_LENGTHS = 3000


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
    found, is_whole = _proofs(table, table.turn, limit, math.inf)
    if not is_whole:
        return None
    return tuple(Analysis(each.move and public_move(each.move), each.score, 0.0) for each in found)


class Proof(NamedTuple):
    move: kernel.Move | None
    score: float  # As in `solve`.
    length: int  # How many more moves the game lasts, if somebody can force a win.


def proofs_in(known: Table, deadline: float) -> list[Proof]:
    """What the viewer can prove, if the last two players have few cards and know each other's."""
    players = [known.seats[seat] for seat in seats_in(known)]
    cards = sum(player.count() for player in players) + len(known.pile) + len(known.stock)
    is_open = hidden_places(known) == sum(player.hidden for player in players)
    if len(players) != 2 or cards > _SMALL_ENDGAME or not is_open:
        return []
    limit = _POSITIONS_WITH_A_REFEREE if may_move_cards(known) else _POSITIONS
    try:
        found, _ = _proofs(filled_in(known, unknown_cards(known)), known.viewer, limit, deadline)
    except RuleSetError:  # A plugin failed, perhaps in a position that the game will not reach.
        return []
    # The solver leaves stalls aside, so a result that could come too late is no proof.
    return [proof for proof in found if known.stall + proof.length < known.rules.stall_limit]


def _proofs(table: Table, seat: int, limit: int, deadline: float) -> tuple[list[Proof], bool]:
    """The moves of `seat` that `limit` positions settle, best first, and whether that is all."""
    try:
        solver = Solver(table, seat)
        while len(solver.known) < limit and not solver.is_settled() and perf_counter() < deadline:
            solver.work(min(len(solver.known) + _POSITIONS_PER_CHUNK, limit))
        is_whole, found = solver.is_settled(), []
        if perf_counter() < deadline:
            solver.shorten(min(limit // 6, _POSITIONS_FOR_LENGTHS))
    except UnsolvableError:
        return [], False
    for move, result in zip(solver.moves, solver.results, strict=True):
        score = {NOBODY: 0.0, seat: 1.0}.get(result.winner, -1.0)
        if score or is_whole:
            found.append(Proof(move, score, result.length if score else 0))
    return sorted(found, key=lambda proof: (-proof.score, proof.score * proof.length)), is_whole
