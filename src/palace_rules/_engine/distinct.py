"""The legal moves, less those that differ only by suit, pack or flip index."""

from collections.abc import Hashable
from typing import assert_never

from .._table.moves import Chance, Choose, Flip, Move, OutOfTurn, PickUp, Play, Swap
from .._table.state import State
from .._table.view import View
from .listing import legal_moves
from .zones import AnyTable


def distinct_moves(state: State | View, seat: int | None = None) -> tuple[Move, ...]:
    """The legal moves, keeping only the first of those that differ just by suit, pack or index.

    This is what a bot or a menu wants. A card from the hand and its equal from the face-up cards
    leave different tables behind, so both plays stay. The arguments are those of `legal_moves`.
    """
    moves = legal_moves(state, seat)
    if len(moves) < 2:
        return moves
    firsts: dict[Hashable, Move] = {}
    for move in moves:
        firsts.setdefault(gist(state, state.turn, move), move)
    return tuple(firsts.values())


def gist(table: AnyTable, seat: int, move: Move) -> Hashable:
    """What is left of a move by `seat` when suits, packs and flip indexes are forgotten."""
    if type(move) is Play:
        face_up = move.cards._cards & table.players[seat]._face_up
        return move._rank, move._count, face_up.bit_count()
    if type(move) is PickUp:
        return 0 if move.card is None else move.card._rank
    if type(move) is Flip:
        return "flip"
    if type(move) is Swap:
        return tuple(card._rank for card in move.face_up), tuple(card._rank for card in move.hand)
    if type(move) is Chance or type(move) is Choose:
        return move
    if type(move) is OutOfTurn:
        return gist(table, move.seat, move.move)
    assert_never(move)
