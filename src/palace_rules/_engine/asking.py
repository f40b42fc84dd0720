"""Whom to ask next, where players are asked one at a time: bots, adapters and the terminal."""

from typing import NamedTuple

from .._table.moves import Move
from .._table.state import Phase, State
from .apply import apply
from .listing import matching_cards, moves_out_of_turn
from .zones import AnyTable


def seats_to_ask(table: AnyTable) -> list[int]:
    """The seats with a play out of turn: the last player, then round from the seat to move."""
    if not (table._lookup.has_jumping and table.pile and table.phase is Phase.PLAY):
        return []
    count = len(table.players)
    seats: list[int] = []
    for places in range(1, count):
        seat = (table.turn + places * table.direction) % count
        if matching_cards(table, seat) and moves_out_of_turn(table, seat):
            seats.insert(0 if seat == table.last_player else count, seat)
    return seats


class Asking(NamedTuple):
    """A state, and the seats that have yet to be asked whether they play out of turn."""

    state: State
    waiting: tuple[int, ...]

    @classmethod
    def at(cls, state: State) -> "Asking":
        return cls(state, tuple(seats_to_ask(state)))

    @property
    def seat(self) -> int:
        return self.waiting[0] if self.waiting else self.state.turn

    def after(self, move: Move | None) -> "Asking":
        """`None` lets the moment go, which only a seat that is asked out of turn may do."""
        if move is None and self.waiting:
            return Asking(self.state, self.waiting[1:])
        assert move is not None
        return Asking.at(apply(self.state, move))
