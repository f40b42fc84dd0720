"""Masks of cards turned into moves, in the documented order. No rule is decided here."""

import functools
from collections.abc import Callable, Iterator
from itertools import combinations, product
from typing import TypeAlias

from .._cards.card import ALL_CARDS, Rank
from .._cards.card_set import card_set, cards_in
from .._table.drafts import new_swap
from .._table.moves import Chance, Choose, Flip, Move, PickUp, Play, Swap

Moves: TypeAlias = tuple[Move, ...]
Sides: TypeAlias = tuple[int, int]  # The masks of a swap's face-up cards and hand cards.

PICK_UP: Moves = (PickUp(),)
CHANCE: Moves = (Chance(),)
CALLS = (Choose("higher"), Choose("lower"))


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


def _bits(mask: int) -> list[int]:
    bits = []
    while mask:
        bits.append(mask & -mask)
        mask ^= bits[-1]
    return bits


def _subsets(bits: list[int], size: int) -> Iterator[int]:
    """The masks of `size` cards, in card order."""
    return map(sum, combinations(bits, size))


@functools.cache  # There are 3,330 plays in all.
def play_of(mask: int) -> Play:
    return Play(card_set(mask))


@functools.cache  # As many as there are plays.
def plays_of_rank(mask: int) -> tuple[Play, ...]:
    bits = _bits(mask)
    return tuple(play_of(some) for size in range(len(bits)) for some in _subsets(bits, size + 1))


plays_before = _lister(plays_of_rank)
lays_before = _lister(lambda mask: tuple(map(PickUp, cards_in(mask))))


@functools.cache  # Nobody has more than 108 cards.
def flips_of(count: int) -> Moves:
    return tuple(map(Flip, range(count)))


def all_swaps(options: list[Sides]) -> tuple[Swap, ...]:
    return tuple([new_swap(_side(given), _side(taken)) for given, taken in options])


_side = functools.lru_cache(maxsize=64)(card_set)  # A seat's swaps share their sides.


def swaps_of(face_up: int, hand: int | None, most: int) -> list[Sides]:
    """Every swap of up to `most` face-up cards: for as many of `hand`, or with the stock."""
    sides = [(0, 0)]
    ups, downs = _bits(face_up), _bits(hand or 0)
    for size in range(1, min(most, len(ups)) + 1):
        sides += product(_subsets(ups, size), [0] if hand is None else _subsets(downs, size))
    return sides


def shows_of(hand: int, count: int) -> list[Sides]:
    """Every way to lay `count` cards of `hand` face up."""
    return [*product([0], _subsets(_bits(hand), count))]
