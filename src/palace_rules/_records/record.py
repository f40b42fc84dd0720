"""A game from its start."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Iterator
from itertools import accumulate, islice
from typing import TypeAlias

import attrs

import palace_rules  # Only for annotations.

from .._base.chain import Chain
from .._base.checks import between, instance, ordered_items, seat_among
from .._base.errors import PalaceError, placed
from .._base.fields import Value, from_slots, rebuilt, stored_as
from .._base.upward import Savable
from .._engine.apply import events, step
from .._engine.player_input import read_from, sent_by
from .._kernel.rules.knowledge import known_by
from .._kernel.rules.table import NOBODY, rows_of_seats
from .._values.events import Event
from .._values.illegal_move import IllegalMoveError, refused
from .._values.moves import Move, OutOfTurn, Resign, Swap, bare, mover_of
from .._values.phases import Phase
from .._values.state import State

# Some of a game's states, each with the number of moves before it. The final state is the last.
_Checkpoints: TypeAlias = list[tuple[int, State]]


def _as_start(value: State) -> State:
    return instance(value, State, "The start")


def _as_moves(value: Iterable[Move | Resign]) -> tuple[Move | Resign, ...]:
    return ordered_items(value, "moves", "a list of moves")


class _Played(Value, Savable):
    __slots__ = ("_checkpoints", "_moves", "_revisions", "final")

    _moves: Chain[Move | Resign]
    _revisions: Chain[str]  # From the start on, as far as they have been asked for.
    _checkpoints: _Checkpoints
    final: State


@stored_as(Chain, tuple, "moves")
@attrs.resolve_types
@attrs.frozen(repr=False)
class Record(_Played):
    """The history of one game: its first state, and every move and resignation since.

    A record is immutable, so `receive`, `after` and `until` each return a new record. A record
    includes every hidden card, so never send it to a player. Send a `View` instead.

    Attributes:
        start: The first state. It can be a new deal or any later position.
        moves: The moves and resignations made since `start`, in order. The constructor replays
            them, and raises `IllegalMoveError` if one is illegal.
        final (State): The current state, after the last move.

    Examples:
        >>> record = palace.Record(palace.position(["5c Jh", "9d Kd"], rules="classic"))
        >>> record = record.after(palace.Play("5c")).after(palace.Play("9d"))
        >>> record.moves
        (Play('5c'), Play('9d'))
        >>> [str(card) for card in record.final.pile]
        ['5c', '9d']
    """

    start: State = attrs.field(converter=_as_start)
    moves: tuple[Move | Resign, ...] = attrs.field(default=(), converter=_as_moves)

    def __attrs_post_init__(self) -> None:
        checkpoints = _replayed([(0, self.start)], self._moves, len(self._moves))
        object.__setattr__(self, "final", checkpoints[-1][1])
        object.__setattr__(self, "_revisions", Chain())
        object.__setattr__(self, "_checkpoints", checkpoints)

    @property
    def move_count(self) -> int:
        """The number of moves made so far. It equals `len(moves)`, but does not build the tuple."""
        return len(self._moves)

    @property
    def revision(self) -> str:
        """A short string that identifies how far the game has got, like a commit hash.

        The revision changes with every move, and two different lists of moves give different
        revisions. Send it to the players with each view. A client sends it back with its next
        move, so that `receive` can detect a move that was chosen from an outdated view.

        The revision is computed from public information only, so it reveals no hidden card. Two
        games can start with the same revision, so for a series of games use `Session.revision`.
        """
        return next(reversed(self._every_revision()))

    def _every_revision(self) -> Chain[str]:
        known = self._revisions or Chain((_first_revision(self.start),))
        if len(known) <= self.move_count:
            moves, last = self._moves.since(len(known) - 1), next(reversed(known))
            known = known.plus(*islice(accumulate(moves, _next_revision, initial=last), 1, None))
        object.__setattr__(self, "_revisions", known)
        return known

    def states(self) -> Iterator[State]:
        """Iterate over the game's states: first `start`, and then the state after each move."""
        return accumulate(self._moves, step, initial=self.start)

    def history(
        self, viewer: int | None = None
    ) -> Iterator[tuple[int, Move | Resign, tuple[Event, ...]]]:
        """Iterate over the moves as `(seat, move, events)` tuples, oldest first.

        `seat` is the player who made the move, and `events` are the events that the move caused.

        Args:
            viewer: The seat that will see the events, or `None` for a spectator. The events hide
                the cards that this viewer may not know.
        """
        self._check_viewer(viewer)
        return (
            (mover_of(move, state.turn), move, events(state, move, viewer))
            for state, move in self._steps_from(0)
        )

    def _check_viewer(self, viewer: int | None) -> None:
        if viewer is not None:
            seat_among(viewer, len(self.start.players), "The viewer's seat")

    def receive(
        self,
        move: Move | Resign | str,
        *,
        seat: int | None,
        revision: str,
        words: palace_rules.wording.Wording | None = None,
    ) -> Record:
        """Check an untrusted move from a client, and return a new record with the move added.

        If the game has changed since the sender's `revision`, the move is refused with the code
        `stale`. There are two exceptions. A swap before play is still accepted if the only moves
        since `revision` were other players' swaps. A resignation is accepted with any earlier
        revision of this record.

        Args:
            move: A move, the text of a move, or `"resign"`. Text is compared with the sender's
                legal moves, as in `Wording.parse`. If the rules let the sender play out of turn,
                you need not wrap the move in `OutOfTurn`.
            seat: The sender's seat. `None` means a spectator, whose moves are always refused.
            revision: The latest `revision` that the sender had seen.
            words: The sender's `Wording`, so that they can type in their own language and use the
                players' names. By default, text must be in English.

        Raises:
            IllegalMoveError: The move was refused, and the error's `code` says why. Text that
                cannot be parsed has the code `bad-text`.

        Examples:
            >>> record = palace.Record(palace.position(["5c Jh", "9d Kd"], rules="classic"))
            >>> record = record.receive("jack of hearts", seat=0, revision=record.revision)
            >>> record.moves
            (Play('Jh'),)
        """
        state = self.final
        if seat is not None:
            seat = seat_among(seat, len(state.players))
        if revision != self.revision and not self._still_stands(move, seat, revision, words):
            raise refused("stale", {}, state.rules)
        meant = read_from(state, seat, move, words)
        # The turn may have come to a seat while its early swap was on the way.
        if isinstance(meant, OutOfTurn) and meant.seat == seat and state.phase is Phase.SWAP:
            meant = meant.move
        return self.after(sent_by(state, seat, meant))

    def _still_stands(
        self,
        move: Move | Resign | str,
        seat: int | None,
        revision: str,
        words: palace_rules.wording.Wording | None,
    ) -> bool:
        """Whether `move` is still accepted, although it was sent at an earlier `revision`."""
        try:
            meant = read_from(self.final, seat, move, words)
        except IllegalMoveError:
            return self._only_others_swapped(revision, seat)
        if isinstance(meant, Resign):
            return self._count_at(revision) is not None
        return isinstance(bare(meant), Swap) and self._only_others_swapped(revision, seat)

    def _only_others_swapped(self, revision: str, seat: int | None) -> bool:
        """Whether nothing has happened since `revision` but the swaps of other seats."""
        if self.final.phase is not Phase.SWAP or (count := self._count_at(revision)) is None:
            return False
        return all(
            mover_of(move, state.turn) != seat and not isinstance(move, Resign)
            for state, move in self._steps_from(count)
        )

    def _count_at(self, revision: str) -> int | None:
        """How many moves had been made at `revision`."""
        newest_first = enumerate(reversed(self._every_revision()))
        return next((self.move_count - age for age, each in newest_first if each == revision), None)

    def _steps_from(self, count: int) -> Iterator[tuple[State, Move | Resign]]:
        """Each move after the first `count`, with the state before it."""
        done, state = next(each for each in reversed(self._checkpoints) if each[0] <= count)
        moves = self._moves.since(done)
        states = accumulate(moves[:-1], step, initial=state)
        return islice(zip(states, moves, strict=False), count - done, None)

    def events_since(self, revision: str, viewer: int | None) -> tuple[Event, ...] | None:
        """Return the events of every move since `revision`, to update a client that reconnects.

        The running time depends on how many moves the client missed, not on the game's length.

        Args:
            revision: The latest revision that the client saw.
            viewer: The client's seat, or `None` for a spectator. The events hide the cards that
                this viewer may not know.

        Returns:
            The events in order, or `None` if this record never had that revision. After `None`,
                send the client a fresh view.
        """
        self._check_viewer(viewer)
        if (count := self._count_at(revision)) is None:
            return None
        steps = self._steps_from(count)
        return tuple(event for state, move in steps for event in events(state, move, viewer))

    def after(self, move: Move | Resign) -> Record:
        """Return a new record with one more move. For a move that a client sent, use `receive`.

        Args:
            move: A move or a resignation.

        Raises:
            IllegalMoveError: The move was refused, and the error's `code` says why.
        """
        final, count = step(self.final, move), self.move_count + 1
        kept = [each for each in self._checkpoints if _is_checkpoint(each[0], count)]
        return self._with(self._moves.plus(move), self._revisions, [*kept, (count, final)])

    def until(self, count: int) -> Record:
        """Return a new record that has only the first `count` moves.

        A negative `count` counts from the end, so `until(-1)` undoes the last move. Call `after` on
        the result to try a different move.

        Raises:
            PalaceError: `count` is not between `-move_count` and `move_count`.
        """
        count = between(count, -self.move_count, self.move_count, "count", PalaceError)
        count = count if count >= 0 else self.move_count + count
        kept = [each for each in self._checkpoints if each[0] <= count]
        moves = self._moves.until(count)
        checkpoints = _replayed(kept, moves.since(kept[-1][0]), count)
        return self._with(moves, self._revisions.until(count + 1), checkpoints)

    def _with(
        self, moves: Chain[Move | Resign], revisions: Chain[str], checkpoints: _Checkpoints
    ) -> Record:
        """Make a record with the same start, without the constructor, which replays every move."""
        return from_slots(
            Record,
            start=self.start,
            final=checkpoints[-1][1],
            _moves=moves,
            _revisions=revisions,
            _checkpoints=checkpoints,
        )

    def __repr__(self) -> str:
        return f"Record({self.start!r}, {self.moves!r})"

    __reduce__ = rebuilt


def is_same_game(one: Record, other: Record) -> bool:
    """Whether both were made from one record by `after`, `receive` and `until`."""
    return one._checkpoints[0] is other._checkpoints[0]


def _replayed(earlier: _Checkpoints, moves: Iterable[Move | Resign], total: int) -> _Checkpoints:
    """The checkpoints of a record of `total` moves, of which `moves` follow the `earlier` ones."""
    checkpoints, (done, state) = [*earlier], earlier[-1]
    for number, move in enumerate(moves, done):
        try:
            state = step(state, move)
        except PalaceError as error:
            raise placed(error, f"moves[{number}] ({str(move)[:60]})") from error.__cause__
        if _is_checkpoint(number + 1, total):
            checkpoints.append((number + 1, state))
    return checkpoints


def _is_checkpoint(count: int, total: int) -> bool:
    """Whether a record of `total` moves keeps the state after `count` of them.

    The rounder the count is in binary, the longer it is kept. So a record holds only a few states,
    and going back by n moves replays fewer than 3n.
    """
    return not count or total - count <= 2 * (count & -count)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _first_revision(start: State) -> str:
    known = known_by(start._inner, NOBODY)
    rows = [known.pile, known.stock, *rows_of_seats(known)]
    counts = [known.turn, known.dealer, *(player.hidden for player in known.seats)]
    return _digest(" ".join([*map(bytes.hex, rows), *map(str, counts)]))


def _next_revision(revision: str, move: Move | Resign) -> str:
    return _digest(f"{revision} {move}")
