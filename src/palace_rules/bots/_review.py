"""Judging the moves of a game, each from what its player knew."""

import math
from collections.abc import Iterator
from random import Random

import attrs

from .._engine.listing import distinct_moves
from .._engine.seeds import subseed
from .._engine.views import view
from .._records.record import Record
from .._values.moves import Move, Resign, mover_of
from .._values.view import View
from ._analysis import Analysis
from ._search import SearchBot, move_key_in

# A game has hundreds of choices, so a blunder must be far beyond luck. It must also matter.
_BLUNDER_ERRORS = 3.5
_BLUNDER_LOSS = 0.2
_SECOND_LOOK = 8


def errors_apart(better: Analysis, worse: Analysis) -> float:
    """By how many standard errors one move leads another."""
    lead, error = better.score - worse.score, math.hypot(better.error, worse.error)
    return lead / error if error else math.inf if lead else 0


@attrs.frozen
class Verdict:
    number: int  # Counted from 1, as `replay` shows it.
    seat: int
    move: Move
    played: Analysis
    best: Analysis

    @property
    def loss(self) -> float:
        return self.best.score - self.played.score

    @property
    def is_blunder(self) -> bool:
        return self.loss > _BLUNDER_LOSS and errors_apart(self.best, self.played) > _BLUNDER_ERRORS


def review(record: Record, judge: SearchBot, only: int | None, seed: int) -> Iterator[Verdict]:
    """A verdict on each move at which the player had a real choice."""
    for number, (state, move) in enumerate(zip(record.states(), record.moves, strict=False), 1):
        if isinstance(move, Resign):
            continue
        seat = mover_of(move, state.turn)
        known = view(state, seat)
        if only in (None, seat) and (seat != state.turn or len(distinct_moves(known)) > 1):
            rng = Random(subseed(seed, number))
            verdict = _judged(number, known, move, judge, rng)
            if verdict.is_blunder:
                # A short search can miss the point of a move, so it gets a longer second look.
                longer = attrs.evolve(judge, iterations=_SECOND_LOOK * (judge.iterations or 1000))
                verdict = _judged(number, known, move, longer, rng)
            yield verdict


def _judged(number: int, known: View, move: Move, judge: SearchBot, rng: Random) -> Verdict:
    seat, found = known.seat, judge.analyse(known, rng)
    assert seat is not None
    (played,) = (
        each for each in found if move_key_in(known, each.move) == move_key_in(known, move)
    )
    return Verdict(number, seat, move, played, found[0])
