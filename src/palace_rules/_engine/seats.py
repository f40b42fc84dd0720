"""Going round the table."""

import functools

from .._table.drafts import Table
from .zones import AnyTable


def seats_in(table: AnyTable) -> list[int]:
    """The seats that are still in, clockwise from the dealer's left."""
    gone = table.finished + table.resigned
    return [seat for seat in from_dealers_left(table) if seat not in gone]


def from_dealers_left(table: AnyTable) -> list[int]:
    return [*range(table.dealer + 1, len(table.players)), *range(table.dealer + 1)]


def following_seats(table: Table) -> tuple[int, ...]:
    """For each seat, the next one that is in. Whatever changes that clears `_following`."""
    following = _next_seats(len(table.players), table.direction, table.finished + table.resigned)
    table._following = following
    return following


@functools.lru_cache(maxsize=512)
def _next_seats(players: int, direction: int, gone: tuple[int, ...]) -> tuple[int, ...]:
    following = []
    for seat in range(players):
        seat = (seat + direction) % players
        while seat in gone:
            seat = (seat + direction) % players
        following.append(seat)
    return tuple(following)
