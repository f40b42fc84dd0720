"""Every action in order, with its name. New ones are only ever added at the end."""

from collections.abc import Iterator
from itertools import combinations, product
from typing import TypeAlias

from .._base.checks import MAX_PLAYERS
from .._cards.card import Rank
from .._kernel.encoding.actions import HIGHER, LOWER, OFFERED, PASS, Key
from .._kernel.rules.moves import CHANCE, CHOOSE, DECIDE, FLIP, PICK_UP, PLAY, STACK, SWAP
from .._values.plugin_values import MOST_OPTIONS

Actions: TypeAlias = Iterator[tuple[Key, str]]

OFFERED_PLAYS = 128
_LARGEST_TABLE, _LARGEST_HAND, _LARGEST_PLAY = 5, 7, 8
_LETTERS = {rank.value: str(rank) for rank in Rank}


def key(kind: int, number: int = 0, hand: bytes = b"", face_up: bytes = b"") -> Key:
    return kind, number, hand, face_up


def _ranks(ranks: bytes) -> str:
    return " ".join(map(_LETTERS.__getitem__, ranks))


def _places(places: tuple[int, ...]) -> str:
    return " ".join(f"#{place}" for place in places)


def _of_any_rules() -> Actions:
    yield key(FLIP), "flip"
    yield key(PICK_UP), "pick up"
    for rank in Rank:
        yield key(PICK_UP, 0, bytes([rank])), f"pick up {rank}"
    for rank, count in product(Rank, range(1, _LARGEST_PLAY + 1)):
        ranks = bytes([rank] * count)
        for up in range(count + 1):
            part = f" ({up} face up)" if up else ""
            yield key(PLAY, 0, ranks[up:], ranks[:up]), f"play {_ranks(ranks)}{part}"
    yield key(SWAP), "keep"
    for size in range(1, _LARGEST_TABLE + 1):
        for given in combinations(range(_LARGEST_TABLE), size):
            yield key(SWAP, 0, b"", bytes(given)), f"swap {_places(given)}"
            for taken in combinations(range(_LARGEST_HAND), size):
                name = f"swap {_places(given)} for {_places(taken)}"
                yield key(SWAP, 0, bytes(taken), bytes(given)), name


def _of_some_rules() -> Actions:
    yield key(PASS), "let go"
    yield key(CHANCE), "chance"
    yield key(CHOOSE, HIGHER), "choose higher"
    yield key(CHOOSE, LOWER), "choose lower"
    for places in range(1, MAX_PLAYERS):
        yield key(CHOOSE, places), f"choose seat +{places}"
    # By their last place, so that a small hand needs only the first few.
    for last, size in product(range(_LARGEST_TABLE + _LARGEST_HAND), range(_LARGEST_TABLE)):
        for others in combinations(range(last), size):
            yield key(SWAP, 0, bytes([*others, last])), f"show {_places((*others, last))}"
    for places, rank in product(range(MAX_PLAYERS), Rank):
        yield key(STACK, places, bytes([rank])), f"stack {rank} on seat +{places}"
    for first, last in combinations(range(Rank.TWO, Rank.JOKER), 2):
        ranks = bytes(range(first, last + 1))
        yield key(PLAY, 0, ranks), f"play {_ranks(ranks)}"
    for place in range(MOST_OPTIONS):
        yield key(DECIDE, place), f"decide #{place}"
    for place in range(OFFERED_PLAYS):
        yield key(OFFERED, place), f"offered play #{place}"


def _named_plays(mixed: bool) -> Actions:
    """Those from the hand alone or from face up alone, or else those that are `mixed`."""
    for jokers, rank in product(range(1, _LARGEST_PLAY + 1), range(Rank.TWO, Rank.JOKER)):
        for count in range(_LARGEST_PLAY - jokers + 1):
            for plain_up, jokers_up in product(range(count + 1), range(jokers + 1)):
                up = bytes([rank] * plain_up + [Rank.JOKER] * jokers_up)
                hand = bytes([rank] * (count - plain_up) + [Rank.JOKER] * (jokers - jokers_up))
                if bool(hand and up) == mixed:
                    part = f" ({_ranks(up)} face up)" if up else ""
                    name = f"play {_ranks(bytes(sorted(hand + up)))} as {_LETTERS[rank]}{part}"
                    yield key(PLAY, rank, hand, up), name


_ALL = dict([*_of_any_rules(), *_of_some_rules(), *_named_plays(False), *_named_plays(True)])
NUMBERS = {each: number for number, each in enumerate(_ALL)}
NAMES = tuple(_ALL.values())
