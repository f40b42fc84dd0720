"""Cards as small numbers, and rows of cards as bytes.

A card is `rank * 16 + suit * 4 + pack`, so cards sort in card order. Ranks run from 2 to 15.

mypyc compiles loops, slices and `row = row + more` well, but `+=` and most methods of bytes poorly.
"""

from typing import Final

HIDDEN: Final = 0  # Stands in a row for a card that the viewer does not know.
NO_RANK: Final = 0
TWO: Final = 2
ACE: Final = 14
JOKER: Final = 15
ALL_RANKS: Final = bytes(range(TWO, JOKER + 1))

ONE: Final = [bytes([card]) for card in range(256)]  # By card, the row of just that card.
_RANKS: Final = bytes([card >> 4 for card in range(256)])


def card_of(rank: int, suit: int, pack: int) -> int:
    return rank * 16 + suit * 4 + pack


def rank_of(card: int) -> int:
    return card >> 4


def suit_of(card: int) -> int:
    return card >> 2 & 3


def ranks_of(cards: bytes) -> bytes:
    return cards.translate(_RANKS)


def sorted_cards(cards: bytes) -> bytes:
    return merged(b"", cards)


def merged(cards: bytes, more: bytes) -> bytes:
    """`cards`, which are in card order, with each of `more` put in its place."""
    for card in more:
        at = len(cards)
        while at and cards[at - 1] > card:
            at -= 1
        cards = cards + ONE[card] if at == len(cards) else cards[:at] + ONE[card] + cards[at:]
    return cards


def without(cards: bytes, gone: bytes) -> bytes:
    for card in gone:
        if card in cards:
            at = 0
            while cards[at] != card:
                at += 1
            cards = cards[:at] + cards[at + 1 :]
    return cards


def among(cards: bytes, others: bytes) -> bytes:
    """Those of `cards` that are in `others`."""
    found = b""
    for card in cards:
        if card in others:
            found = found + ONE[card]
    return found


def holds(cards: bytes, wanted: bytes) -> bool:
    return len(among(wanted, cards)) == len(wanted)


def of_rank(cards: bytes, rank: int) -> bytes:
    found = b""
    for card in cards:
        if rank_of(card) == rank:
            found = found + ONE[card]
    return found


def has_joker(cards: bytes) -> bool:
    """Whether `cards`, which are in card order and not empty, include a joker."""
    return rank_of(cards[-1]) == JOKER


def subsets(cards: bytes, size: int, by_suit: bool = False) -> list[bytes]:
    """Every choice of `size` of `cards`, in card order. `by_suit` does not tell packs apart."""
    if not size:
        return [b""]
    return [
        ONE[cards[at]] + rest
        for at in range(len(cards) - size + 1)
        if not (by_suit and at and cards[at] >> 2 == cards[at - 1] >> 2)
        for rest in subsets(cards[at + 1 :], size - 1, by_suit)
    ]
