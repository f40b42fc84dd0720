"""Kinds of play. The listing has one play of each kind, which stands for all its twins.

Two plays are twins, or of one kind, if they name the same rank, and take the same ranks from the
hand and the same from the face-up cards. Sixteen sevens make 39,202 plays, but only eight kinds.
"""

from math import comb
from typing import Final

from .cards import JOKER, ONE, among, has_joker, merged, of_rank, subsets, without
from .moves import PLAY, Move, bare, same, with_cards

MOST_IN_A_PLAY: Final = 8
_CACHE: Final[dict[bytes, list[Move]]] = {}
_MOST_ROWS_CACHED: Final = 2000
_LONGEST_ROW_CACHED: Final = 5


def kinds_of(cards: bytes, face_up: bytes, as_rank: int) -> list[Move]:
    """The first play of each kind: fewest cards first, then in card order.

    `cards` are of one rank, with jokers if `as_rank` names that. `face_up` are those of them that
    lie in another zone than the rest.
    """
    key = cards + ONE[as_rank] + face_up if as_rank or len(face_up) else cards
    kinds = _CACHE.get(key)
    if kinds is None:
        kinds = [Move(PLAY, as_rank=as_rank)]
        for zone in (without(cards, face_up), face_up):
            for group in (of_rank(zone, as_rank), of_rank(zone, JOKER)) if as_rank else (zone, b""):
                kinds += [
                    _with_more(kind, group, size)
                    for kind in kinds
                    for size in range(1, min(len(group), MOST_IN_A_PLAY - len(kind.cards)) + 1)
                ]
        kinds = [kind for kind in kinds[1:] if not as_rank or has_joker(kind.cards)]
        kinds.sort(key=lambda kind: ONE[len(kind.cards)] + kind.cards)
        if len(cards) <= _LONGEST_ROW_CACHED:
            if len(_CACHE) >= _MOST_ROWS_CACHED:
                _CACHE.clear()
            for kind in kinds:
                kind.twins = twins_of(kind, False)
            _CACHE[key] = kinds
    return kinds


def _with_more(kind: Move, group: bytes, size: int) -> Move:
    larger = Move(PLAY, merged(kind.cards, group[:size]), as_rank=kind.as_rank)
    larger.groups = [*kind.groups, (group, size)]
    larger.count = kind.count * comb(len(group), size)
    return larger


def stands_for(kind: Move, move: Move) -> bool:
    """Whether `move` is the listed move `kind`, or one of its twins."""
    if kind.count == 1:
        return same(kind, move)
    if kind.type != move.type or kind.number != move.number:
        return False
    if kind.inner is not None and move.inner is not None:
        return stands_for(kind.inner, move.inner)
    if kind.ranks != move.ranks or kind.as_rank != move.as_rank:
        return False
    return all(len(among(move.cards, group)) == size for group, size in kind.groups)


def is_among(move: Move, kinds: list[Move]) -> bool:
    return any(kind is move or stands_for(kind, move) for kind in kinds)


def twins_of(kind: Move, by_suit: bool) -> list[Move]:
    """Each move that `kind` stands for. `by_suit` leaves out those that differ only in packs."""
    if kind.twins and not by_suit:
        return kind.twins
    if not bare(kind).groups:
        return [kind]
    rows = [b""]
    for group, size in bare(kind).groups:
        choices = subsets(group, size, by_suit)
        rows = [merged(row, cards) for row in rows for cards in choices]
    return [with_cards(kind, row) for row in sorted(rows)]


def expanded(kinds: list[Move], by_suit: bool = False) -> list[Move]:
    """The twins of all `kinds`, in the order of `legal_moves`. The list can be very long."""
    found: list[Move] = []
    start = 0
    for at in range(len(kinds)):
        if at and _interleave(kinds[at - 1], kinds[at]):
            both = found[start:] + twins_of(kinds[at], by_suit)
            found[start:] = sorted(both, key=lambda move: bare(move).cards)
        else:
            start = len(found)
            found += twins_of(kinds[at], by_suit)
    return found


def _interleave(one: Move, other: Move) -> bool:
    """Whether the twins of two kinds mix in card order, as they have one rank and size."""
    one, other = bare(one), bare(other)
    return (
        bool(one.groups)
        and one.ranks == other.ranks
        and one.as_rank == other.as_rank
        and bool(other.groups)
    )


def count_of(kinds: list[Move]) -> int:
    """How many moves `kinds` stand for."""
    return sum(kind.count for kind in kinds)


def move_at(kinds: list[Move], index: int) -> Move:
    """The same as `expanded(kinds)[index]`, found by counting, without building that list."""
    at = 0
    while index >= kinds[at].count:
        index, at = index - kinds[at].count, at + 1
    if not bare(kinds[at]).groups:
        return kinds[at]
    start, end = at, at + 1
    while start and _interleave(kinds[start - 1], kinds[at]):
        start, index = start - 1, index + kinds[start - 1].count
    while end < len(kinds) and _interleave(kinds[end], kinds[at]):
        end += 1
    if end - start == 1 and kinds[at].twins:
        return kinds[at].twins[index]
    plays, cards = [bare(kind) for kind in kinds[start:end]], b""
    for card in sorted({card for play in plays for group, _ in play.groups for card in group}):
        count = sum(_twins_that_begin(play, cards + ONE[card]) for play in plays)
        if index < count:
            cards = cards + ONE[card]
        else:
            index -= count
    return with_cards(kinds[at], cards)


def _twins_that_begin(kind: Move, first: bytes) -> int:
    """How many twins of `kind` have `first` as their first cards."""
    count, others = 1, first
    for group, size in kind.groups:
        lacking, later = size - len(among(first, group)), sum(card > first[-1] for card in group)
        count *= comb(later, lacking) if lacking >= 0 else 0
        others = without(others, group)
    return 0 if len(others) else count


def last_of(kinds: list[Move]) -> Move:
    return move_at(kinds, count_of(kinds) - 1)


def twin_with(kind: Move, wanted: bytes) -> Move:
    """The twin of `kind` that has the most of `wanted`, which are in order of preference."""
    cards = b""
    for group, size in bare(kind).groups:
        cards = merged(cards, (among(wanted, group) + without(group, wanted))[:size])
    return with_cards(kind, cards) if len(cards) else kind
