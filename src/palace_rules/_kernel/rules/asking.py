"""Who is asked next, where seats are asked one at a time: by bots, adapters and the terminal."""

from typing import Final, final

from .listing import moves_of
from .moves import Move
from .settings import has_jumping
from .table import Table, is_in_play
from .turn import make

_NO_SEATS: Final[list[int]] = []


@final
class Asking:
    """A table and the seat that is asked. Seats that could play out of turn are asked first."""

    def __init__(self, table: Table, waiting: list[int]) -> None:
        self.table = table
        self.waiting = waiting  # The seats that could play out of turn, and have not yet passed.
        self.seat = waiting[0] if waiting else table.turn

    def after(self, move: Move | None) -> "Asking":
        """Who is asked after a legal `move`. A seat that is waiting may pass, with `None`."""
        if move is None:
            return Asking(self.table, self.waiting[1:])
        table = self.table.copy()
        make(table, move, None)
        return asking_at(table)


def asking_at(table: Table) -> Asking:
    """The last player is asked first, then the others in the order of play."""
    offers = table.plugins is not None and table.plugins.offers
    if not (has_jumping(table.rules) or offers) or not is_in_play(table):
        return Asking(table, _NO_SEATS)
    waiting: list[int] = []
    for places in range(1, len(table.seats)):
        seat = (table.turn + places * table.direction) % len(table.seats)
        if moves_of(table, seat):
            waiting.insert(0 if seat == table.last_player else len(waiting), seat)
    return Asking(table, waiting)
