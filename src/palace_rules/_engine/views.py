"""Who knows which card."""

from .._base.checks import instance, seat_among
from .._table.drafts import Table, player_view, view_from
from .._table.state import State
from .._table.view import View
from .zones import AnyTable


def view(state: State, seat: int | None) -> View:
    """What `seat` knows of `state`. With `None`, it is what a spectator knows."""
    players = len(instance(state, State, "The state").players)
    return view_of(state, None if seat is None else seat_among(seat, players))


def known_to(table: AnyTable, seat: int | None) -> int:
    """The cards whose places `seat` knows: its own hand, and all that have been seen."""
    return table._seen if seat is None else table._seen | table.players[seat]._hand


def view_of(table: State | Table, seat: int | None) -> View:
    known = known_to(table, seat)
    players = tuple([player_view(player, known) for player in table.players])
    if table.rules.swap != "stock":  # That swap is the only way for a seen card to get there.
        return view_from(table, seat, players, (None,) * len(table.stock))
    stock = [card if card._bit & known else None for card in table.stock]
    return view_from(table, seat, players, tuple(stock))
