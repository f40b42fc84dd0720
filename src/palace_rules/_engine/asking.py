"""Whom to ask next, where players are asked one at a time: bots, adapters and the terminal."""

import functools
from collections.abc import Iterator
from typing import NamedTuple

from .._table.moves import Move, OutOfTurn
from .._table.state import Phase, State
from .apply import apply
from .listing import matching_cards, moves_out_of_turn
from .zones import AnyTable

_PLAY = Phase.PLAY


def plays_out_of_turn(table: AnyTable) -> Iterator[tuple[int, tuple[OutOfTurn, ...]]]:
    """Each seat that has some: the last player, then round from the seat to move."""
    if not (table.pile and table.phase is _PLAY):
        return
    for seat in _order(len(table.players), table.turn, table.direction, table.last_player):
        if matching_cards(table, seat) and (moves := moves_out_of_turn(table, seat)):
            yield seat, moves


@functools.cache  # There are about 1,500 orders in all.
def _order(count: int, turn: int, direction: int, last_player: int | None) -> list[int]:
    others = [(turn + places * direction) % count for places in range(1, count)]
    return sorted(others, key=lambda seat: seat != last_player)


class Asking(NamedTuple):
    """A state, and the seats that have yet to be asked whether they play out of turn."""

    state: State
    waiting: tuple[int, ...]

    @classmethod
    def at(cls, state: State) -> "Asking":
        return cls(
            state, tuple(dict(plays_out_of_turn(state))) if state._lookup.has_jumping else ()
        )

    @property
    def seat(self) -> int:
        return self.waiting[0] if self.waiting else self.state.turn

    def after(self, move: Move | None) -> "Asking":
        """`None` lets the moment go, which only a seat that is asked out of turn may do."""
        if move is None and self.waiting:
            return Asking(self.state, self.waiting[1:])
        assert move is not None
        return Asking.at(apply(self.state, move))
