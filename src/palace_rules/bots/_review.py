"""Judging the moves of a game, each from what its player knew."""

from __future__ import annotations

import math
from collections.abc import Iterator
from random import Random

import attrs

from .._base.checks import instance, positive, seat_among, whole
from .._engine.listing import distinct_moves
from .._engine.seeds import subseed
from .._engine.views import view
from .._records.record import Record
from .._values.hints import Hint
from .._values.moves import Move, Resign, mover_of
from .._values.view import View
from ._analysis import Analysis
from ._hint import hint
from ._search import key_of_move
from ._search_bot import SearchBot

DEFAULT_ITERATIONS = 160
# A game has hundreds of choices, so a mistake must be far beyond luck. It must also matter.
_MISTAKE_ERRORS = 3.5
_MISTAKE_LOSS = 0.2
_SHORT_LOOK = 8  # A move that needs no comparison gets this many times fewer play-outs.


@attrs.resolve_types
@attrs.frozen
class Verdict:
    """The judgement of one choice, as returned by `review`.

    Attributes:
        number: The move's number in the game, counted from 1. The player chose it in the state
            `record.until(number - 1).final`.
        seat: The player who made the move.
        move: The move.
        played: The score of that move.
        best: The score of the move that `hint` recommends, if that is higher, or else `played`.
        better: For a mistake, the hint, which has the better move and its reasons. Otherwise
            `None`.
    """

    number: int
    seat: int
    move: Move
    played: Analysis
    best: Analysis
    better: Hint | None

    @property
    def loss(self) -> float:
        """How much less the move scored than the best move."""
        return self.best.score - self.played.score


def review(
    record: Record, seat: int | None = None, *, iterations: int = DEFAULT_ITERATIONS, seed: int = 0
) -> tuple[Verdict, ...]:
    """Judge each move of a game at which the player had a choice, and explain the mistakes.

    Each move is compared with the `hint` for the same view, so it is judged only on what its player
    knew. A move is a mistake if it scores at least 0.2 less than the hint's move, on the scale from
    1 for first place to -1 for last. To rule out luck, the gap must also be more than 3.5 standard
    errors.

    The verdicts show each seat's cards. During a game, give a player only their own seat's.

    Args:
        record: A game, which need not be over.
        seat: The player to review. By default, all the players are reviewed.
        iterations: The number of play-outs for comparing two moves.
        seed: The random seed of the play-outs.

    Examples:
        >>> from palace_rules.bots import review
        >>> state = palace.position(["4c Tc", "Ah"], pile="3d", rules="classic")
        >>> (verdict,) = review(palace.Record(state, [palace.Play("4c")]))
        >>> verdict.loss, verdict.better.move
        (2.0, Play('Tc'))
    """
    players = len(instance(record, Record, "The record").start.players)
    return tuple(
        verdicts(record, None if seat is None else seat_among(seat, players), iterations, seed)
    )


def verdicts(record: Record, only: int | None, iterations: int, seed: int) -> Iterator[Verdict]:
    iterations, seed = positive(iterations, "iterations"), whole(seed, "The seed")
    for number, (state, move) in enumerate(zip(record.states(), record.moves, strict=False), 1):
        if isinstance(move, Resign):
            continue
        seat = mover_of(move, state.turn)
        known = view(state, seat)
        if only in (None, seat) and (seat != state.turn or len(distinct_moves(known)) > 1):
            yield _judged(number, known, move, iterations, Random(subseed(seed, number)))


def _judged(number: int, known: View, move: Move, iterations: int, rng: Random) -> Verdict:
    table, advice = known._inner, hint(known)
    if advice.move and key_of_move(table, advice.move._inner) == key_of_move(table, move._inner):
        judge = SearchBot(math.ceil(iterations / _SHORT_LOOK))
        (played,) = judge._search(known, rng).analyse([move])
        return Verdict(number, table.viewer, move, played, played, None)
    played, advised = SearchBot(iterations)._search(known, rng).analyse([move, advice.move])
    loss, error = advised.score - played.score, math.hypot(advised.error, played.error)
    better = advice if loss > max(_MISTAKE_LOSS, _MISTAKE_ERRORS * error) else None
    return Verdict(number, table.viewer, move, played, advised if loss > 0 else played, better)
