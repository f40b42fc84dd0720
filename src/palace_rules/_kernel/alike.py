"""Moves that come to the same thing."""

from .cards import among, ranks_of, without
from .listing import moves_of
from .moves import FLIP, Move, bare
from .table import Table

# The kind, the number, the option, the named rank, and the cards from the hand and from face up.
Gist = tuple[int, int, str, int, bytes, bytes]
_NO_PACKS = bytes([card & ~3 for card in range(256)])


def gist(table: Table, seat: int, move: Move) -> Gist:
    """What is left of a move by `seat` when suits, packs and flip indexes are forgotten."""
    kind, number, option, as_rank, hand, face_up = in_full(table, seat, move)
    return kind, 0 if kind == FLIP else number, option, as_rank, ranks_of(hand), ranks_of(face_up)


def in_full(table: Table, seat: int, move: Move) -> Gist:
    move = bare(move)
    face_up = among(move.cards, table.seats[seat].face_up)
    hand = without(move.cards, face_up)
    return move.kind, move.number, move.option, move.as_rank, hand, face_up + move.given


def essence(table: Table, seat: int, move: Move) -> Gist:
    """What is left of a move when all is forgotten that makes no difference under these rules."""
    kind, number, option, as_rank, hand, face_up = in_full(table, seat, move)
    plugins = table.plugins
    # A plugin that acts may have shown a player their face-down cards.
    if kind == FLIP and not (plugins is not None and plugins.acts):
        number = 0
    if plugins is not None and plugins.reads_suits:
        return kind, number, option, as_rank, hand, face_up
    if table.rules.sequences == "one-suit":
        return (
            kind,
            number,
            option,
            as_rank,
            hand.translate(_NO_PACKS),
            face_up.translate(_NO_PACKS),
        )
    return kind, number, option, as_rank, ranks_of(hand), ranks_of(face_up)


def distinct(table: Table, seat: int) -> list[Move]:
    """The first of each lot of legal moves that come to the same thing."""
    firsts: dict[Gist, Move] = {}
    for move in moves_of(table, seat):
        firsts.setdefault(essence(table, seat, move), move)
    return list(firsts.values())
