"""A game from its start."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, TypeAlias

import attrs

from .._engine.refusals import check_is_move, refusal
from .._values.checks import between, in_order, instance, seat_among, whole
from .._values.errors import IllegalMoveError, PalaceError, placed
from .._values.moves import Move, Resign
from .._values.state import State
from .._values.words import ShownByRepr, quote
from .happenings import step

_Moves: TypeAlias = tuple[Move | Resign, ...]

# Moves are kept in chunks, so that a longer record shares nearly all of them with a shorter one.
_CHUNK = 256


@attrs.frozen(init=False, repr=False, match_args=False)
class Record(ShownByRepr):
    """A game: its first state and every move and resignation since. It holds all the secrets.

    Args:
        start: Any state.
        moves: What was done from there. Each is checked.

    Attributes:
        start: The first state.
        final: The state after the last move.
    """

    __match_args__ = ("start", "moves")

    start: State
    final: State = attrs.field(init=False, eq=False)
    _chunks: tuple[_Moves, ...] = attrs.field(init=False)
    _tail: _Moves = attrs.field(init=False)

    def __init__(self, start: State, moves: Iterable[Move | Resign] = ()) -> None:
        final = instance(start, State, "The start")
        made = in_order(moves, "moves", "a list of moves")
        for number, move in enumerate(made):
            try:
                final = step(final, move)
            except PalaceError as error:
                raise placed(error, f"moves[{number}] ({str(move)[:60]})") from error.__cause__
        full = len(made) - len(made) % _CHUNK
        chunks = tuple(made[at : at + _CHUNK] for at in range(0, full, _CHUNK))
        self._fill(start, final, chunks, made[full:])

    def _fill(self, start: State, final: State, chunks: tuple[_Moves, ...], tail: _Moves) -> None:
        object.__setattr__(self, "start", start)
        object.__setattr__(self, "final", final)
        object.__setattr__(self, "_chunks", chunks)
        object.__setattr__(self, "_tail", tail)

    @property
    def moves(self) -> tuple[Move | Resign, ...]:
        """Every move and resignation, in order."""
        return tuple(chain(*self._chunks, self._tail))

    @property
    def move_count(self) -> int:
        """`len(moves)`, without building them: the number of the next move, counted from 0."""
        return len(self._chunks) * _CHUNK + len(self._tail)

    def states(self) -> Iterator[State]:
        """The start, and then the state after each move."""
        state = self.start
        yield state
        for move in self.moves:
            state = step(state, move)
            yield state

    def after(
        self, move: Move | Resign, *, seat: int | None = None, number: int | None = None
    ) -> "Record":
        """This record with one more move. A server passes `seat` and `number` too.

        Args:
            move: A move, or a resignation.
            seat: Who sent it. Refused as `out-of-turn` unless it is theirs to make, before the
                move is looked at, so that nobody can probe another's hand.
            number: The `move_count` that the sender had seen. Refused as `stale` unless it is
                still that, so that a move sent twice is made once.

        Raises:
            IllegalMoveError: With its code.
        """
        if not isinstance(move, Resign):
            check_is_move(move)
        if number is not None and whole(number, "number") != self.move_count:
            raise IllegalMoveError(
                f"That was sent as move {quote(number)}, but this is move {self.move_count}.",
                "stale",
            )
        if seat is not None:
            self._check_sender(move, seat_among(seat, len(self.final.players)))
        chunks, tail = self._chunks, (*self._tail, move)
        if len(tail) == _CHUNK:
            chunks, tail = (*chunks, tail), ()
        longer = object.__new__(Record)
        longer._fill(self.start, step(self.final, move), chunks, tail)
        return longer

    def _check_sender(self, move: Move | Resign, seat: int) -> None:
        if not isinstance(move, Resign):
            if seat != self.final.turn:
                raise refusal(self.final, move, in_turn=False)
        elif move.seat != seat and not self.final.is_over:
            raise IllegalMoveError(f"Seat {seat} can resign only for itself.", "out-of-turn")

    def until(self, count: int) -> "Record":
        """The record of the first `count` moves; `until(-1)` takes the last one back.

        Follow it with `after` to branch.
        """
        count = between(count, -self.move_count, self.move_count, "count", PalaceError)
        return Record(self.start, self.moves[:count])

    def __repr__(self) -> str:
        return f"Record({self.start!r}, {self.moves!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return Record, (self.start, self.moves)
