"""The legal moves, less those that differ only by suit, pack or flip index."""

from collections.abc import Hashable
from typing import TYPE_CHECKING

from .._values.moves import Flip, Move, PickUp, Play
from .._values.state import State
from .legal import legal_moves

if TYPE_CHECKING:
    from .._hosting.views import View


def distinct_moves(state: "State | View") -> tuple[Move, ...]:
    """The legal moves, less those that differ from an earlier one only by suit, pack or index.

    This is what a bot or a menu wants. A card from the hand and its equal from the face-up cards
    leave different tables behind, so both plays stay.
    """
    moves = legal_moves(state)
    if len(moves) < 2:
        return moves
    face_up = state.players[state.turn]._face_up
    firsts: dict[Hashable, Move] = {}
    for move in moves:
        firsts.setdefault(gist(move, face_up), move)
    return tuple(firsts.values())


def gist(move: Move, face_up: int) -> Hashable:
    """What is left of `move` when suits, packs and flip indexes are forgotten."""
    if type(move) is Play:
        return move._rank, move._count, (move.cards._mask & face_up).bit_count()
    if isinstance(move, PickUp):
        return 0 if move.card is None else move.card._rank
    if isinstance(move, Flip):
        return "flip"
    assert not isinstance(move, Play)
    return tuple(card._rank for card in move.face_up), tuple(card._rank for card in move.hand)
