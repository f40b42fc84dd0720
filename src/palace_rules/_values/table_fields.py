"""What states and views share: the way between their public fields and the kernel's table."""

from __future__ import annotations

from collections.abc import Callable
from operator import attrgetter
from typing import cast

import attrs

import palace_rules  # Only for annotations.

from .._base.fields import Backed, fields_in_use
from .._base.upward import Savable, table_picture, table_text
from .._cards import card as cards
from .._cards.card import Rank, cards_in, row_of
from .._cards.card_set import CardSet, unordered
from .._kernel.rules import table as kernel
from .._kernel.rules.endings import distance_to_end
from .._kernel.rules.pile import top_of
from .._kernel.rules.table import NOBODY, Ending, Plugins, Seat, Table
from .._rules.kernel_rules import kernel_rules
from .phases import PHASE_NAMED, Direction
from .pile import named_in, ranks_when
from .plugin_values import Notes, Question
from .result import result_of

_ROWS = ("face_down", "reserve", "stock", "pile")


def fields_repr(value: attrs.AttrsInstance) -> str:
    """A `repr` with cards as the text that the constructor reads, and no unused newer fields."""
    parts = []
    for name, shown in fields_in_use(value).items():
        if isinstance(shown, CardSet) or (name in _ROWS and isinstance(shown, tuple)):
            shown = cards.spell(shown)
        parts.append(f"{name}={shown!r}")
    return f"{type(value).__name__}({', '.join(parts)})"


class OnTable(Backed[Table], Savable):
    """The base of `State` and `View`."""

    __slots__ = ()

    @property
    def top(self) -> Rank | None:
        """The rank that the next card is played on.

        It is the rank of the last pile card, ignoring transparent cards. It is `None` if the pile
        is empty or has only transparent cards.
        """
        return cards.RANK_AT[top_of(self._inner)]

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self._inner.ending is not None

    def __str__(self) -> str:
        return table_text(cast("palace_rules.State | palace_rules.View", self))

    def _repr_svg_(self) -> str:
        return table_picture(cast("palace_rules.State | palace_rules.View", self))


def _question(table: Table) -> Question | None:
    asked = table.question
    return asked and Question(asked.plugin, asked.options, asked.waits, PHASE_NAMED[asked.phase])


PUBLIC_FIELDS: dict[str, Callable[[Table], object]] = {
    "rules": attrgetter("rules.public"),
    "pile": lambda table: cards_in(table.pile),
    "burned": lambda table: unordered(table.burned),
    "seen": lambda table: unordered(table.seen),
    "turn": attrgetter("turn"),
    "dealer": attrgetter("dealer"),
    "direction": lambda table: Direction(table.direction),
    "phase": lambda table: PHASE_NAMED[table.phase],
    "finished": lambda table: tuple(table.finished),
    "resigned": lambda table: tuple(table.resigned),
    "stall": attrgetter("stall"),
    "result": lambda table: table.ending and result_of(table.ending.places, table.ending.reason),
    "call": lambda table: table.call or None,
    "last_player": lambda table: None if table.last_player == NOBODY else table.last_player,
    "last_count": attrgetter("last_count"),
    "swapped": lambda table: tuple(table.swapped),
    "named": lambda table: named_in(table.pile, table.ranks),
    "notes": lambda table: Notes(table.notes),
    "question": _question,
    "queued": attrgetter("queued"),
    "setback": lambda table: max(distance_to_end(table) - table.lowest, 0),
}


def table_from(
    value: palace_rules.State | palace_rules.View, plugins: Plugins | None, seats: list[Seat]
) -> Table:
    """The kernel's table for a state or view that was built by hand. It need make no sense."""
    table = Table(kernel_rules(value.rules), plugins, seats, row_of(value.stock), value.dealer)
    table.pile, table.ranks = row_of(value.pile), ranks_when(value.pile, value.named)
    table.burned, table.seen = value.burned._cards, value.seen._cards
    table.turn, table.direction = value.turn, value.direction.value
    table.phase = value.phase.value
    table.finished, table.resigned, table.swapped = (
        bytes([seat for seat in row if seat in range(256)])
        for row in (value.finished, value.resigned, value.swapped)
    )
    table.stall, table.lowest = value.stall, distance_to_end(table) - value.setback
    table.call = value.call or ""
    table.last_player = NOBODY if value.last_player is None else value.last_player
    table.last_count = value.last_count
    table.notes, table.queued = tuple(value.notes.items()), value.queued
    if result := value.result:
        table.ending = Ending([*map(list, result.places)], result.reason)
    if asked := value.question:
        options, phase = [*asked.options], asked.phase
        table.question = kernel.Question(asked.plugin, options, asked.waits, phase.value)
    return table
