"""Moves that have the same effect, and positions that play the same way."""

from collections.abc import Callable
from typing import Final

from .cards import (
    ALL_RANKS,
    HIDDEN,
    ONE,
    among,
    merged,
    of_rank,
    rank_of,
    ranks_of,
    sorted_cards,
    without,
)
from .endings import setback_of
from .kinds import expanded, is_among
from .listing import moves_of
from .moves import FLIP, PLAY, Group, Move, bare, with_cards
from .sequences import equals_in
from .table import Table, is_before_play, rows_of_seats

# The type, the number, the option, the named rank, and the cards from the hand and from face up.
MoveKey = tuple[int, int, str, int, bytes, bytes]
_NO_PACKS: Final = bytes([card & ~3 for card in range(256)])
_ALL_CARDS: Final = bytes(range(256))


def rank_key(table: Table, seat: int, move: Move) -> MoveKey:
    """A key that is equal for moves by `seat` that differ only in suits, packs or flip indexes."""
    move = bare(move)
    face_up = among(move.cards, table.seats[seat].face_up)
    from_hand, from_table = ranks_of(without(move.cards, face_up)), ranks_of(face_up + move.given)
    number = 0 if move.type == FLIP else move.number
    return move.type, number, move.option, move.as_rank, from_hand, from_table


def move_key(table: Table, seat: int, move: Move) -> tuple[MoveKey, bytes, int]:
    """A key that is equal for moves by `seat` that have the same effect under these rules."""
    move = bare(move)
    face_up = among(move.cards, table.seats[seat].face_up)
    cards = significant(table, without(move.cards, face_up) + face_up + move.given)
    # A plugin that acts may have shown a player their face-down cards.
    index = move.number if table.plugins is not None and table.plugins.acts else 0
    return rank_key(table, seat, move), cards, index


def suited_ranks(table: Table) -> bytes:
    """The ranks whose suits and packs a plugin tells apart."""
    plugins = table.plugins
    if plugins is None:
        return b""
    return plugins.suits_before_play if is_before_play(table) else plugins.suits_in_play


def significant(table: Table, cards: bytes) -> bytes:
    """`cards` without their suits and packs, unless these rules tell those apart."""
    suited = suited_ranks(table)
    if len(suited) == len(ALL_RANKS):
        return cards
    plain = cards.translate(_NO_PACKS) if table.rules.sequences == "one-suit" else ranks_of(cards)
    if not len(suited):
        return plain
    return bytes([card if rank_of(card) in suited else plain[at] for at, card in enumerate(cards)])


def distinct(table: Table, seat: int) -> list[Move]:
    """The legal moves, without any move that has the same effect as an earlier move."""
    return list(firsts(table, seat, told_apart(table, moves_of(table, seat)), move_key).values())


def told_apart(table: Table, moves: list[Move]) -> list[Move]:
    """The listed `moves`, with each kind replaced by its twins if these rules read their suits."""
    if len(suited_ranks(table)):
        moves = expanded(moves, ranks=suited_ranks(table))
    return expanded(moves, True) if table.rules.sequences == "one-suit" else moves


def firsts(
    table: Table, seat: int, moves: list[Move], key: Callable[[Table, int, Move], object]
) -> dict[object, Move]:
    """The first of `moves` for each key."""
    found: dict[object, Move] = {}
    for move in moves:
        found.setdefault(key(table, seat, move), move)
    return found


def least_revealing(table: Table, seat: int, move: Move, moves: list[Move]) -> Move:
    """Swap the unseen cards of `move` for equal cards that everybody has seen, if legal."""
    cards = bare(move).cards
    for card in cards[::-1]:
        for other in b"" if card in table.seen else of_rank(table.seats[seat].hand, rank_of(card)):
            is_spare = other in table.seen and other not in cards
            if is_spare and significant(table, ONE[other]) == significant(table, ONE[card]):
                cards = merged(without(cards, ONE[card]), ONE[other])
                break
    if cards != bare(move).cards and is_among(with_cards(move, cards), moves):
        return with_cards(move, cards)
    return move


def selectable_cards(table: Table, seat: int, chosen: bytes) -> set[int]:
    """The cards that can be added to `chosen` on the way to a legal move."""
    found: set[bytes] = set()
    for move in moves_of(table, seat):
        groups = groups_of(table, seat, move)
        if sum(min(len(among(chosen, group)), size) for group, size in groups) == len(chosen):
            found.update([group for group, size in groups if len(among(chosen, group)) < size])
    return set(b"".join(found))


def moves_using(table: Table, seat: int, chosen: bytes) -> list[Move]:
    """The legal moves that name exactly the `chosen` cards."""
    found: list[Move] = []
    for move in moves_of(table, seat):
        groups = groups_of(table, seat, move)
        if sum(size for _, size in groups) == len(chosen) and all(
            len(among(chosen, group)) == size for group, size in groups
        ):
            found.append(with_cards(move, chosen) if bare(move).type == PLAY else move)
    return found


def groups_of(table: Table, seat: int, move: Move) -> list[Group]:
    """The cards from which a listed move can be made, and how many it takes of each group."""
    if move.groups:
        return move.groups
    equals = equals_in(table.rules, table.seats[seat], move)
    if equals and all(cards[0] in move.cards for cards in equals):
        return [(cards, 1) for cards in equals]
    cards = bare(move).cards + bare(move).given
    return [(cards, len(cards))]


def key_of_position(table: Table) -> tuple[object, ...]:
    """A key that is equal for tables that play the same way under the same rules.

    It ignores the stall count, the seen cards, the shuffle key, and suits that do not matter.
    """
    rows = [table.stock, table.pile, *rows_of_seats(table)]
    if table.plugins is not None:  # It may bring them back, or count them.
        rows.append(sorted_cards(table.burned))
    return significant(table, ONE[HIDDEN].join(rows)), key_of_turn(table)


def key_of_table(table: Table) -> tuple[object, ...]:
    """A key that is equal exactly for the tables of equal states, or of equal views."""
    rows: list[object] = [table.stock, table.pile]
    for player in table.seats:
        rows.append((player.hand, player.hidden, player.face_up, player.face_down, player.reserve))
    for unordered in (table.burned, table.seen):
        rows.append(_ALL_CARDS.translate(None, unordered))  # This is much quicker than sorting.
    places = None if table.ending is None else tuple(map(tuple, table.ending.places))
    counts = table.viewer, table.stall, setback_of(table), table.shuffle_key
    return table.rules.public, tuple(rows), key_of_turn(table), counts, places


def key_of_turn(table: Table) -> tuple[object, ...]:
    """What decides how play goes on, apart from the rules and where the cards are."""
    asked, ending = table.question, table.ending
    return (
        (table.ranks, table.call, table.last_player, table.last_count),
        (table.turn, table.direction, table.phase, table.dealer),
        (table.finished, table.resigned, table.swapped),
        (table.notes, table.queued, table.plugins is not None and table.plugins.is_legacy),
        None if asked is None else (asked.plugin, tuple(asked.options), asked.waits, asked.phase),
        None if ending is None else ending.reason,
    )
