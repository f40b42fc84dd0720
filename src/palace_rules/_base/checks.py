"""Checks on arguments, shared so that every refusal is worded alike."""

import operator
from collections.abc import Iterable, Mapping, Set
from itertools import islice
from typing import SupportsIndex, TypeVar, cast

from .errors import PalaceError, StateError
from .text import quote

T = TypeVar("T")

MIN_PLAYERS = 2
MAX_PLAYERS = 12


def wrong_type(name: str, wanted: str, value: object) -> TypeError:
    return TypeError(f"{name} must be {wanted}, not {quote(value)}.")


def instance(value: object, kind: type[T], name: str) -> T:
    if not isinstance(value, kind):
        raise wrong_type(name, f"a {kind.__name__}", value)
    return value


def flag(value: object, name: str) -> bool:
    if not isinstance(value, bool):
        raise wrong_type(name, "True or False", value)
    return value


def whole(value: object, name: str) -> int:
    """Return `value` as a plain int. NumPy's integers are accepted, but not `True` or `2.0`."""
    if type(value) is int:
        return value
    if isinstance(value, bool) or not hasattr(type(value), "__index__"):
        raise wrong_type(name, "a whole number", value)
    return int(operator.index(cast(SupportsIndex, value)))


def between(
    value: object, low: int, high: int, name: str, error: type[PalaceError] = StateError
) -> int:
    number = whole(value, name)
    if not low <= number <= high:
        raise error(f"{name} must be from {low:,} to {high:,}, not {quote(number)}.")
    return number


def positive(value: object, name: str) -> int:
    number = whole(value, name)
    if number < 1:
        raise PalaceError(f"{name} must be at least 1, not {quote(number)}.")
    return number


def player_count(value: object) -> int:
    return between(value, MIN_PLAYERS, MAX_PLAYERS, "The number of players")


def seat_among(value: object, players: int, name: str = "The seat") -> int:
    return between(value, 0, players - 1, name)


def ordered_items(
    value: Iterable[T], name: str, wanted: str, most: int | None = None
) -> tuple[T, ...]:
    """The items of `value`, which must have an order of its own and must not be one string.

    It stops at one more than `most`, so that the caller can refuse an endless iterator.
    """
    if isinstance(value, str | bytes | Mapping | Set) or not isinstance(value, Iterable):
        raise wrong_type(name, wanted, value)
    return tuple(value if most is None else islice(value, most + 1))
