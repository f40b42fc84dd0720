"""The moves that the check accepts, in their documented order."""

import functools

from .._base.checks import seat_among, wrong_type
from .._cards.card import Rank
from .._cards.card_set import mask_of_ranks, ranks_in
from .._table.moves import Move, OutOfTurn, Play, Swap
from .._table.state import Phase, State
from .._table.view import View
from .check import check_chance, check_flip, check_out_of_turn, choices, has_room, pick_up_terms
from .move_lists import (
    CHANCE,
    PICK_UP,
    Moves,
    Sides,
    all_swaps,
    flips_of,
    lays_before,
    plays_before,
    plays_of_rank,
    shows_of,
    swaps_of,
)
from .plays import fitting, goes_set_by_set, legal_cards, plays_one_by_one
from .zones import AnyTable, face_down_count


def legal_moves(state: State | View, seat: int | None = None) -> tuple[Move, ...]:
    """Every legal move of the seat to move. There are none once the game is over.

    Plays come first: by rank, then fewest cards, then card order. Then come flips by index, the
    chance card, and pick-ups in card order. In the exchange `Swap()` is first, then swaps by their
    number of cards, then by their face-up cards, then by their hand cards.

    Args:
        state: A `State`, or a `View`, which gives the moves of its own seat and of no other.
        seat: Whose moves to list. A seat that is not to move has only `OutOfTurn` moves, and only
            under rules that allow them.
    """
    if seat is None and type(state) is State:
        cards = state._playable
        if cards and not state._lookup.has_alternatives:  # The commonest turn, in one call.
            return plays_before(cards, ())
        return moves_in_turn(state)
    seat = acting_seat(state, seat)
    if seat is None:
        return ()
    return moves_in_turn(state) if seat == state.turn else moves_out_of_turn(state, seat)


def fitting_ranks(state: State | View) -> tuple[Rank, ...]:
    """The ranks that fit on the pile now, lowest first, whether or not anybody holds them."""
    acting_seat(state, None)
    return ranks_in(fitting(state, mask_of_ranks(Rank)))


def acting_seat(state: State | View, seat: int | None) -> int | None:
    """The seat that is meant. A view cannot speak for a seat other than its own."""
    if not isinstance(state, State | View):
        raise wrong_type("The state", "a State or a View", state)
    if seat is not None:
        seat = seat_among(seat, len(state.players))
    if isinstance(state, View):
        return state.seat if seat in (None, state.seat) else None
    return state.turn if seat is None else seat


def moves_in_turn(table: AnyTable) -> Moves:
    cards = table._playable
    if not cards:
        return (
            _worked_out_afresh(table, table.turn)
            if cards is None
            else _other_moves(table, table.turn, 0)
        )
    if not table._lookup.has_alternatives:
        return plays_before(cards, ())
    if table._lookup.picks_up_freely and table.players[table.turn]._hand:
        return plays_before(cards, PICK_UP if table.pile else ())
    return plays_before(cards, _other_moves(table, table.turn, cards))


def _worked_out_afresh(table: AnyTable, seat: int) -> Moves:
    if table.phase is Phase.SWAP:
        return all_swaps(swap_options(table, seat))
    if table.phase is Phase.CHOOSE:
        return choices(table)
    if table.phase is Phase.OVER:
        return ()
    cards = legal_cards(table, seat)
    others = _other_moves(table, seat, cards)
    if goes_set_by_set(table, table.players[seat]):
        return *[play for play in plays_one_by_one(table, seat) if play._needs & cards], *others
    return plays_before(cards, others)


def _other_moves(table: AnyTable, seat: int, playable: int) -> Moves:
    """Flips, the chance card and pick-ups."""
    lays = pick_up_terms(table, seat, playable)
    moves = PICK_UP if not lays else () if isinstance(lays, str) else lays_before(lays, ())
    if table._lookup.has_chance and not check_chance(table, playable):
        return CHANCE + moves
    player = table.players[seat]
    if not player._hand and not check_flip(table, player, 0):
        return flips_of(face_down_count(player)) + moves
    return moves


def swap_options(table: AnyTable, seat: int) -> list[Sides]:
    player, rules = table.players[seat], table.rules
    if rules.swap == "choose":
        return shows_of(player._hand, rules.table_size)
    if rules.swap == "stock":
        return swaps_of(player._face_up, None, len(table.stock))
    return swaps_of(player._face_up, player._hand, player._hand.bit_count())


def moves_out_of_turn(table: AnyTable, seat: int) -> tuple[OutOfTurn, ...]:
    if has_room(table, seat, Play):
        plays = plays_of_rank(matching_cards(table, seat))
        return tuple([_from_seat(seat, p) for p in plays if not check_out_of_turn(table, seat, p)])
    swaps = all_swaps(swap_options(table, seat)) if has_room(table, seat, Swap) else ()
    return tuple([OutOfTurn(seat, swap) for swap in swaps])


_from_seat = functools.lru_cache(maxsize=512)(OutOfTurn)


def matching_cards(table: AnyTable, seat: int) -> int:
    """The cards of the uppermost rank that `seat` has in hand or face up."""
    player = table.players[seat]
    return (player._hand | player._face_up) & 255 << 8 * (table.pile[-1]._rank - 2)
