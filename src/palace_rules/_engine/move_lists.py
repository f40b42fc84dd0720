"""Masks of cards turned into moves, in the documented order. No rule is decided here."""

import functools
from collections.abc import Callable
from itertools import combinations
from typing import TypeAlias

from .._values.card_set import CardSet, card_set, cards_in
from .._values.cards import ALL_CARDS, Rank
from .._values.moves import Flip, Move, PickUp, Play, Swap, build_swap

Moves: TypeAlias = tuple[Move, ...]

PICK_UP: Moves = (PickUp(),)
KEEP = Swap()


def _lister(moves_of_rank: Callable[[int], Moves]) -> Callable[[int, Moves], Moves]:
    """A function that puts the moves of each rank in a mask, lowest first, before `moves`.

    A rank is one byte of a mask, so it has at most 255 answers, and each is worked out once.
    """
    answers: list[list[Moves]] = [[()] * 256 for _ in Rank]
    shifts = [0, *(card._index // 8 * 8 for card in ALL_CARDS)]
    highest_rank = [(shift, (1 << shift) - 1, answers[shift // 8]) for shift in shifts]

    def learn(known: list[Moves], byte: int, shift: int) -> Moves:
        known[byte] = moves_of_rank(byte << shift)
        return known[byte]

    def list_moves(mask: int, moves: Moves) -> Moves:
        while mask:
            shift, lower_ranks, known = highest_rank[mask.bit_length()]
            moves = (known[mask >> shift] or learn(known, mask >> shift, shift)) + moves
            mask &= lower_ranks
        return moves

    return list_moves


def _subsets(mask: int) -> list[list[CardSet]]:
    """The subsets of `mask` with one card, those with two, and so on, each in card order."""
    bits = [card._bit for card in cards_in(mask)]
    sizes = range(1, len(bits) + 1)
    return [[*map(card_set, map(sum, combinations(bits, size)))] for size in sizes]


@functools.cache  # There are 3,330 plays in all.
def play_of(mask: int) -> Play:
    return Play(card_set(mask))


def plays_of_rank(mask: int) -> tuple[Play, ...]:
    return tuple(play_of(cards._mask) for sized in _subsets(mask) for cards in sized)


plays_before = _lister(plays_of_rank)
lays_before = _lister(lambda mask: tuple(map(PickUp, cards_in(mask))))


@functools.cache  # Nobody has more than 108 cards.
def flips_of(count: int) -> Moves:
    return tuple(map(Flip, range(count)))


def swaps_of(face_up: int, hand: int | None, most: int) -> Moves:
    """Every swap of up to `most` face-up cards: for as many of `hand`, or with the stock."""
    taken = [[KEEP.hand]] * most if hand is None else _subsets(hand)
    sizes = zip(_subsets(face_up), taken, strict=False)
    return KEEP, *[build_swap(up, down) for ups, downs in sizes for up in ups for down in downs]
