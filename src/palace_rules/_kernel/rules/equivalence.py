"""Moves, and tables, that come to the same thing."""

from typing import Final

from .cards import HIDDEN, ONE, among, in_order, ranks_of, without
from .listing import moves_of
from .moves import FLIP, Move, bare
from .table import Table

# The kind, the number, the option, the named rank, and the cards from the hand and from face up.
Gist = tuple[int, int, str, int, bytes, bytes]
_NO_PACKS: Final = bytes([card & ~3 for card in range(256)])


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
    return kind, number, option, as_rank, what_matters(table, hand), what_matters(table, face_up)


def what_matters(table: Table, cards: bytes) -> bytes:
    """`cards` without their suits and packs, unless these rules tell those apart."""
    if table.plugins is not None and table.plugins.reads_suits:
        return cards
    return cards.translate(_NO_PACKS) if table.rules.sequences == "one-suit" else ranks_of(cards)


def distinct(table: Table, seat: int) -> list[Move]:
    """The first of each lot of legal moves that come to the same thing."""
    firsts: dict[Gist, Move] = {}
    for move in moves_of(table, seat):
        firsts.setdefault(essence(table, seat, move), move)
    return list(firsts.values())


def most_seen(table: Table, seat: int, move: Move, moves: list[Move]) -> Move:
    """Of `move` and its equals among `moves`, the first that shows the table the least news."""
    best, news = move, len(without(bare(move).cards, table.seen))
    for twin in moves if news else []:
        if bare(twin).ranks == bare(move).ranks:
            unseen = len(without(bare(twin).cards, table.seen))
            if unseen < news and essence(table, seat, twin) == essence(table, seat, move):
                best, news = twin, unseen
    return best


def key_of_position(table: Table) -> tuple[object, ...]:
    """All of a table but its rules, its stall, what is seen, and suits that do not matter."""
    rows = [table.stock, table.pile]
    for player in table.seats:
        rows += [player.hand, player.face_up, player.face_down, player.reserve]
    if table.plugins is not None:  # It may bring them back, or count them.
        rows.append(in_order(table.burned))
    asked, ending = table.question, table.ending
    return (
        what_matters(table, ONE[HIDDEN].join(rows)),
        (table.ranks, table.call, table.last_player, table.last_count),
        (table.turn, table.direction, table.phase, table.dealer),
        (table.finished, table.resigned, table.swapped),
        table.notes,
        None if asked is None else (asked.plugin, tuple(asked.options), asked.waits, asked.phase),
        None if ending is None else ending.reason,
    )
