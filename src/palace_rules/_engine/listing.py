"""The moves that a seat has."""

from __future__ import annotations

from collections.abc import Hashable

from .._base.checks import instance, seat_among, wrong_type
from .._cards.card import Rank
from .._kernel.rules.equivalence import distinct, key_of_position
from .._kernel.rules.kinds import expanded
from .._kernel.rules.listing import decisions, moves_of
from .._kernel.rules.moves import Move as Inner
from .._kernel.rules.moves import public_values
from .._kernel.rules.pile import fits, top_of
from .._kernel.rules.table import NOBODY
from .._values.moves import Move, public_moves, wrapped_move
from .._values.state import State
from .._values.view import View


def legal_moves(state: State | View, seat: int | None = None) -> tuple[Move, ...]:
    """Every legal move of the seat to move. There are none once the game is over.

    Plays come first: by rank, then fewest cards, then card order. Named plays, sequences and what
    a plugin offers follow the plain sets. Then come flips by index, the chance card, and pick-ups
    in card order. Before play `Swap()` is first, then swaps by their number of cards, then by their
    face-up cards, then by their hand cards; or stacks by their card, then by their seat.

    Every subset of equal cards is a move, so a large hand of three or four packs can have hundreds
    of thousands. `distinct_moves`, `selectable` and `why_illegal` stay quick there.

    Args:
        state: A `State`, or a `View`, which gives the moves of its own seat and of no other.
        seat: Whose moves to list. A seat that is not to move has only `OutOfTurn` moves, and only
            under rules that allow them.
    """
    seat = acting_seat(state, seat)
    return public_values(expanded(moves_of(state._inner, seat)), wrapped_move)


def distinct_moves(state: State | View, seat: int | None = None) -> tuple[Move, ...]:
    """The legal moves, keeping only the first of those that differ just by suit, pack or index.

    This is what a bot or a menu wants. A card from the hand and its equal from the face-up cards
    leave different tables behind, so both plays stay. So do moves of different suits under one-suit
    sequences, or under a plugin that `reads_suits`. The arguments are those of `legal_moves`.
    """
    seat = acting_seat(state, seat)
    return public_moves(distinct(state._inner, seat))


def move_kinds(state: State | View) -> tuple[Move, ...]:
    """The legal moves, with only one play of each kind. See `_kernel/rules/kinds.py`."""
    return public_moves(moves_of(state._inner, acting_seat(state, None)))


def decisions_in(known: View) -> list[Inner]:
    """The answers to the question that stands, or the viewer's own offered moves."""
    return decisions(known._inner) if known.question or known.seat == known.turn else []


def options_of(known: View) -> dict[str, str]:
    """The options of those decisions, each with its plugin."""
    return {move.option: move.plugin for move in decisions_in(known)}


def seats_to_act(state: State) -> tuple[int, ...]:
    """The seats that have a legal move: the one to move, then the others in the order of play.

    Keep it on the server, since it tells who holds a card to jump in with.
    """
    table = instance(state, State, "The state")._inner
    count = len(table.seats)
    seats = ((table.turn + places * table.direction) % count for places in range(count))
    return tuple(seat for seat in seats if moves_of(table, seat))


def position_key(state: State) -> Hashable:
    """A cheap key for a table of transpositions.

    It is equal for states that differ only in suits that do not matter, in what has been seen, and
    in the stall count. What it is made of may change from release to release.
    """
    return instance(state, State, "The state").rules, key_of_position(state._inner)


def fitting_ranks(state: State | View) -> tuple[Rank, ...]:
    """The ranks that fit on the pile now, lowest first, whether or not anybody holds them."""
    acting_seat(state, None)
    table = state._inner
    return tuple(rank for rank in Rank if fits(table, rank.value, top_of(table)))


def acting_seat(state: State | View, seat: int | None) -> int:
    """The seat that is meant, or `NOBODY`. A view cannot speak for a seat other than its own."""
    if isinstance(state, State):
        return state._inner.turn if seat is None else seat_among(seat, len(state._inner.seats))
    if not isinstance(state, View):
        raise wrong_type("The state", "a State or a View", state)
    known = state._inner
    is_own = seat is None or seat_among(seat, len(known.seats)) == known.viewer
    return known.viewer if is_own else NOBODY
