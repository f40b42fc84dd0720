"""Kinds of play. The listing has one play of each kind, which stands for all its twins.

Two plays are twins, or of one kind, if they name the same rank, and take the same ranks from the
hand and the same from the face-up cards. Sixteen sevens make 39,202 plays, but only eight kinds.
"""

from math import comb
from typing import Final

from .cards import ALL_RANKS, ONE, among, has_joker, merged, of_rank, ranks_of, subsets, without
from .moves import PLAY, Move, bare, same, with_cards

MOST_IN_A_PLAY: Final = 8
_CACHE: Final[dict[bytes, list[Move]]] = {}
_MOST_ROWS_CACHED: Final = 2000
_LONGEST_ROW_CACHED: Final = 5


def kinds_of(cards: bytes, face_up: bytes, as_rank: int) -> list[Move]:
    """The first play of each kind: fewest cards first, then in card order.

    `cards` are of one rank, with jokers if `as_rank` names that. Those that are in `face_up` lie
    in another zone than the rest.
    """
    face_up = among(face_up, cards) if len(face_up) else face_up
    key = cards + ONE[as_rank] + face_up if as_rank or len(face_up) else cards
    kinds = _CACHE.get(key)
    if kinds is None:
        kinds = [Move(PLAY, as_rank=as_rank)]
        for zone in (without(cards, face_up), face_up):
            for rank in set(ranks_of(zone)):
                kinds = [more for kind in kinds for more in _extended(kind, of_rank(zone, rank))]
        kinds = sorted(
            [kind for kind in kinds[1:] if not as_rank or has_joker(kind.cards)], key=_place
        )
        if len(cards) <= _LONGEST_ROW_CACHED:
            if len(_CACHE) >= _MOST_ROWS_CACHED:
                _CACHE.clear()
            for kind in kinds:
                kind.twins = twins_of(kind, False)
            _CACHE[key] = kinds
    return kinds


def _extended(kind: Move, group: bytes) -> list[Move]:
    """Return `kind` extended by 0, 1, 2 and more cards from one further group."""
    found: list[Move] = []
    for size in range(min(len(group), MOST_IN_A_PLAY - len(kind.cards)) + 1):
        more = with_cards(kind, merged(kind.cards, group[:size]))
        more.groups, more.count = [*kind.groups, (group, size)], kind.count * comb(len(group), size)
        found.append(more)
    return found


def _shape(move: Move) -> bytes:
    return ONE[bare(move).as_rank] + bare(move).ranks


def _place(move: Move) -> bytes:
    """A key that sorts sets and named plays into the order of `legal_moves`."""
    return _shape(move) + ONE[0] + bare(move).cards


def stands_for(kind: Move, move: Move) -> bool:
    """Whether `move` is the listed move `kind`, or one of its twins."""
    if kind.type != move.type or kind.number != move.number or kind.ranks != move.ranks:
        return False
    if kind.inner is not None and move.inner is not None:
        return stands_for(kind.inner, move.inner)
    if kind.count == 1 or kind.as_rank != move.as_rank:
        return same(kind, move)
    return all(len(among(move.cards, group)) == size for group, size in kind.groups)


def is_among(move: Move, kinds: list[Move]) -> bool:
    return any(kind is move or stands_for(kind, move) for kind in kinds)


def twins_of(kind: Move, by_suit: bool) -> list[Move]:
    """Each play that `kind` stands for. `by_suit` leaves out those that differ only in packs."""
    if kind.twins and not by_suit:
        return kind.twins
    rows = [b""]
    for group, size in kind.groups:
        choices = subsets(group, size, by_suit)
        rows = [merged(row, cards) for row in rows for cards in choices]
    return [with_cards(kind, row) for row in rows]


def uses_rank(move: Move, ranks: bytes) -> bool:
    """Whether `move` has a card of one of `ranks`, or counts as one of them."""
    return len(among(ranks_of(bare(move).cards) + bare(move).ranks, ranks)) > 0


def is_expanded(kind: Move, ranks: bytes) -> bool:
    """Whether `expanded` replaces `kind` with its twins."""
    return kind.count > 1 and (len(ranks) == len(ALL_RANKS) or uses_rank(kind, ranks))


def expanded(kinds: list[Move], by_suit: bool = False, ranks: bytes = ALL_RANKS) -> list[Move]:
    """The twins of `kinds`, in the order of `legal_moves`. The list can be very long.

    A kind that uses none of `ranks` stays as it is.
    """
    found: list[Move] = []
    mixed = 0  # Up to here, the twins of two kinds may be out of card order.
    for kind in kinds:
        if not is_expanded(kind, ranks):
            found.append(kind)
        else:
            for twin in twins_of(kind, by_suit):
                found.append(twin)
        if len(kind.groups) > 1:
            mixed = len(found)
    return sorted(found[:mixed], key=_place) + found[mixed:] if mixed else found


def count_of(kinds: list[Move]) -> int:
    """How many moves `kinds` stand for."""
    return sum(kind.count for kind in kinds)


def move_at(kinds: list[Move], index: int) -> Move:
    """The same as `expanded(kinds)[index]`, found by counting, without building that list."""
    for kind in kinds:
        if index < kind.count:
            break
        index -= kind.count
    if len(kind.groups) <= 1 and (kind.count == 1 or kind.twins):
        return kind if kind.count == 1 else kind.twins[index]
    # The twins of all the kinds that have this rank and size lie mixed, in card order.
    peers = [each for each in kinds if each.groups and _shape(each) == _shape(kind)]
    index += count_of(peers[: peers.index(kind)])
    cards = b""
    for card in sorted(b"".join([group for group, _ in kind.groups])):
        count = sum(_twins_that_begin(peer, cards + ONE[card]) for peer in peers)
        if index < count:
            cards = cards + ONE[card]
        else:
            index -= count
    return with_cards(kind, cards)


def _twins_that_begin(kind: Move, first: bytes) -> int:
    """How many twins of `kind` have `first` as their first cards."""
    count = 1
    for group, size in kind.groups:
        lacking, later = size - len(among(first, group)), sum(card > first[-1] for card in group)
        count *= comb(later, lacking) if lacking >= 0 else 0
    return count


def last_of(kinds: list[Move]) -> Move:
    return move_at(kinds, count_of(kinds) - 1)
