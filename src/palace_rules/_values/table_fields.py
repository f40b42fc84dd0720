"""What states and views share, and the conversion between their fields and a kernel table."""

from collections.abc import Mapping
from operator import attrgetter
from typing import TYPE_CHECKING, cast

import attrs

from .._base.backed import Backed, lazy_fields
from .._base.checks import positive, seat_among
from .._base.fields import Fields, converted
from .._base.upward import Savable, table_picture, table_text
from .._cards.card import RANK_AT, Card, Rank, as_cards, cards_in, row_of, spell
from .._cards.card_set import CardSet, as_card_set, unordered
from .._kernel.rules import table as kernel
from .._kernel.rules.endings import distance_to_end, setback_of
from .._kernel.rules.equivalence import key_of_table
from .._kernel.rules.pile import top_of
from .._kernel.rules.table import NOBODY, Ending, Plugins, Seat, Table
from .._rules.kernel_rules import kernel_rules
from .._rules.rule_set import RuleSet, as_rules
from .phases import PHASE_NAMED, Call, Direction, Phase
from .pile import as_named, named_in, ranks_when
from .plugin_values import NO_NOTES, Note, Notes, Question, Queued, as_notes, as_queue
from .ranges import CardCount, SeatNumber, Setback, Stall
from .result import Result, result_of

if TYPE_CHECKING:
    from .. import State, View

_ROWS = ("face_down", "reserve", "stock", "pile")


def fields_repr(value: attrs.AttrsInstance) -> str:
    """A `repr` with cards as the text that the constructor reads."""
    parts = []
    for name, shown in attrs.asdict(value, recurse=False).items():
        if isinstance(shown, CardSet) or (name in _ROWS and isinstance(shown, tuple)):
            shown = spell(shown)
        parts.append(f"{name}={shown!r}")
    return f"{type(value).__name__}({', '.join(parts)})"


def _question(table: Table) -> Question | None:
    asked = table.question
    return asked and Question(asked.plugin, asked.options, asked.waits, PHASE_NAMED[asked.phase])


@lazy_fields(
    Table,
    rules=attrgetter("rules.public"),
    pile=lambda table: cards_in(table.pile),
    burned=lambda table: unordered(table.burned),
    seen=lambda table: unordered(table.seen),
    turn=attrgetter("turn"),
    dealer=attrgetter("dealer"),
    direction=lambda table: Direction(table.direction),
    phase=lambda table: PHASE_NAMED[table.phase],
    finished=lambda table: tuple(table.finished),
    resigned=lambda table: tuple(table.resigned),
    stall=attrgetter("stall"),
    result=lambda table: table.ending and result_of(table.ending.places, table.ending.reason),
    call=lambda table: table.call or None,
    last_player=lambda table: None if table.last_player == NOBODY else table.last_player,
    last_count=attrgetter("last_count"),
    swapped=lambda table: tuple(table.swapped),
    named=lambda table: named_in(table.pile, table.ranks),
    notes=lambda table: Notes(table.notes),
    question=_question,
    setback=setback_of,
    queued=attrgetter("queued"),
    legacy_plugins=lambda table: table.plugins is not None and table.plugins.is_legacy,
)
@attrs.frozen(slots=False, init=False, repr=False, eq=False)
class OnTable(Backed[Table], Savable):
    """The base of `State` and `View`, with the fields that every player knows."""

    __slots__ = ()  # The fields are properties, so they need no room of their own.

    rules: RuleSet = attrs.field(converter=as_rules)
    pile: tuple[Card, ...] = attrs.field(converter=as_cards)
    burned: CardSet = attrs.field(converter=as_card_set)
    seen: CardSet = attrs.field(converter=as_card_set)
    turn: SeatNumber
    dealer: SeatNumber
    direction: Direction
    phase: Phase
    finished: tuple[SeatNumber, ...]
    resigned: tuple[SeatNumber, ...]
    stall: Stall
    result: Result | None
    call: Call | None = attrs.field(default=None, kw_only=True)
    last_player: SeatNumber | None = attrs.field(default=None, kw_only=True)
    last_count: CardCount = attrs.field(default=0, kw_only=True)
    swapped: tuple[SeatNumber, ...] = attrs.field(default=(), kw_only=True)
    named: tuple[tuple[Card, Rank], ...] = attrs.field(default=(), kw_only=True, converter=as_named)
    notes: Mapping[str, Note] = attrs.field(default=NO_NOTES, kw_only=True, converter=as_notes)
    question: Question | None = attrs.field(default=None, kw_only=True)
    setback: Setback = attrs.field(default=0, kw_only=True)
    queued: tuple[Queued, ...] = attrs.field(default=(), kw_only=True, converter=as_queue)
    legacy_plugins: bool = attrs.field(default=False, kw_only=True)

    @property
    def top(self) -> Rank | None:
        """The rank that the next card is played on.

        It is the rank of the last pile card, ignoring transparent cards such as the jokers in
        `CLASSIC`. It is `None` if the pile is empty or has only transparent cards.
        """
        return RANK_AT[top_of(self._inner)]

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self._inner.ending is not None

    @property
    def seats_in(self) -> tuple[int, ...]:
        """The seats that have neither gone out nor resigned, in ascending order."""
        return tuple(sorted(kernel.seats_in(self._inner)))

    def next_seat(self, seat: int, count: int = 1) -> int:
        """Return the seat after `seat` in the direction of play, among the seats that are in.

        Args:
            seat: The seat to count from. It may have gone out or resigned.
            count: How many seats to count, from 1. The count can go round the table, and so come
                back to `seat`.

        Examples:
            >>> state = palace.position(["4c", "", "5c", "6c"])  # Seat 1 has gone out.
            >>> state.seats_in, state.next_seat(0), state.next_seat(0, 2)
            ((0, 2, 3), 2, 3)
        """
        table = self._inner
        seat = seat_among(seat, len(table.seats))
        for _ in range((positive(count, "count") - 1) % len(kernel.seats_in(table)) + 1):
            seat = kernel.next_seat(table, seat)
        return seat

    def _table(self, plugins: Plugins | None, seats: list[Seat], stock: bytes) -> Table:
        """Build the kernel's table from the constructor's fields, without validating it."""
        table = Table(kernel_rules(self.rules), plugins, seats, stock, self.dealer)
        table.pile, table.ranks = row_of(self.pile), ranks_when(self.pile, self.named)
        table.burned, table.seen = self.burned._cards, self.seen._cards
        table.turn, table.direction = self.turn, self.direction.value
        table.phase = self.phase.value
        table.finished, table.resigned, table.swapped = (
            bytes([seat for seat in row if seat in range(256)])
            for row in (self.finished, self.resigned, self.swapped)
        )
        table.stall, table.lowest = self.stall, distance_to_end(table) - self.setback
        table.call = self.call or ""
        table.last_player = NOBODY if self.last_player is None else self.last_player
        table.last_count = self.last_count
        table.notes, table.queued = tuple(self.notes.items()), self.queued
        self._forget("legacy_plugins")  # Without plugins, it is false whatever was given.
        if result := self.result:
            table.ending = Ending([*map(list, result.places)], result.reason)
        if asked := self.question:
            options, phase = [*asked.options], asked.phase
            table.question = kernel.Question(asked.plugin, options, asked.waits, phase.value)
        return table

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        return key_of_table(self._inner) == key_of_table(other._inner)

    def __hash__(self) -> int:
        return hash(key_of_table(self._inner))

    def __repr__(self) -> str:
        return fields_repr(self)

    def __str__(self) -> str:
        return table_text(cast("State | View", self))

    def _repr_svg_(self) -> str:
        return table_picture(cast("State | View", self))


def in_reading_order(cls: type, fields: Fields) -> Fields:
    """The field transformer of `State` and `View`, which puts the players before the pile."""
    first = ["seat", "rules", "players", "stock"]
    by_name = {field.name: field for field in converted(cls, fields)}
    return [by_name.pop(name) for name in first if name in by_name] + [*by_name.values()]
