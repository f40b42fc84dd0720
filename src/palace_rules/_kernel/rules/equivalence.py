"""Moves, and tables, that come to the same thing."""

from typing import Final

from .cards import HIDDEN, ONE, among, ranks_of, sorted_cards, without
from .listing import moves_of
from .moves import FLIP, Move, bare
from .table import Table

# The type, the number, the option, the named rank, and the cards from the hand and from face up.
MoveKey = tuple[int, int, str, int, bytes, bytes]
_NO_PACKS: Final = bytes([card & ~3 for card in range(256)])


def rank_key(table: Table, seat: int, move: Move) -> MoveKey:
    """What is left of a move by `seat` when suits, packs and flip indexes are forgotten."""
    move_type, number, option, as_rank, hand, face_up = exact_key(table, seat, move)
    return (
        move_type,
        0 if move_type == FLIP else number,
        option,
        as_rank,
        ranks_of(hand),
        ranks_of(face_up),
    )


def exact_key(table: Table, seat: int, move: Move) -> MoveKey:
    move = bare(move)
    face_up = among(move.cards, table.seats[seat].face_up)
    hand = without(move.cards, face_up)
    return move.type, move.number, move.option, move.as_rank, hand, face_up + move.given


def move_key(table: Table, seat: int, move: Move) -> MoveKey:
    """What is left of a move when all is forgotten that makes no difference under these rules."""
    move_type, number, option, as_rank, hand, face_up = exact_key(table, seat, move)
    plugins = table.plugins
    # A plugin that acts may have shown a player their face-down cards.
    if move_type == FLIP and not (plugins is not None and plugins.acts):
        number = 0
    return move_type, number, option, as_rank, significant(table, hand), significant(table, face_up)


def significant(table: Table, cards: bytes) -> bytes:
    """`cards` without their suits and packs, unless these rules tell those apart."""
    if table.plugins is not None and table.plugins.reads_suits:
        return cards
    return cards.translate(_NO_PACKS) if table.rules.sequences == "one-suit" else ranks_of(cards)


def distinct(table: Table, seat: int) -> list[Move]:
    """The first of each lot of legal moves that come to the same thing."""
    firsts: dict[MoveKey, Move] = {}
    for move in moves_of(table, seat):
        firsts.setdefault(move_key(table, seat, move), move)
    return list(firsts.values())


def least_revealing(table: Table, seat: int, move: Move, moves: list[Move]) -> Move:
    """Of `move` and its equals among `moves`, the first that shows the table the least news."""
    best, news = move, len(without(bare(move).cards, table.seen))
    for twin in moves if news else []:
        if bare(twin).ranks == bare(move).ranks:
            unseen = len(without(bare(twin).cards, table.seen))
            if unseen < news and move_key(table, seat, twin) == move_key(table, seat, move):
                best, news = twin, unseen
    return best


def key_of_position(table: Table) -> tuple[object, ...]:
    """All of a table but its rules, its stall, what is seen, and suits that do not matter."""
    rows = [table.stock, table.pile]
    for player in table.seats:
        rows += [player.hand, player.face_up, player.face_down, player.reserve]
    if table.plugins is not None:  # It may bring them back, or count them.
        rows.append(sorted_cards(table.burned))
    asked, ending = table.question, table.ending
    return (
        significant(table, ONE[HIDDEN].join(rows)),
        (table.ranks, table.call, table.last_player, table.last_count),
        (table.turn, table.direction, table.phase, table.dealer),
        (table.finished, table.resigned, table.swapped),
        table.notes,
        None if asked is None else (asked.plugin, tuple(asked.options), asked.waits, asked.phase),
        None if ending is None else ending.reason,
    )
