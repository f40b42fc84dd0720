"""Parsed JSON that knows where it is, so that every error can name the place."""

import json
from collections.abc import Callable, Collection
from itertools import accumulate
from typing import TypeVar

from .._base.errors import PalaceError, ParseError, placed
from .._base.file_text import file_text
from .._base.text import known, quote, unknown
from .._cards.card import ALL_CARDS, Card, as_cards
from .._cards.card_set import CardSet, as_card_set

T = TypeVar("T")

MAX_MB = 16
_MAX_DEPTH = 32  # A real file is six deep.
_OPEN, _CLOSE = b"\x01", b"\xff"  # As signed bytes, 1 and -1.
_BRACKETS = bytes.maketrans(b"[{]}", _OPEN * 2 + _CLOSE * 2)
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


class Node:
    def __init__(self, value: object, place: str = "") -> None:
        self.value = value
        self.place = place

    def fault(self, message: str) -> PalaceError:
        return placed(ParseError(message), self.place or "The top level")

    def built(self, build: Callable[..., T], *args: object, **keywords: object) -> T:
        """`build(...)`, with this place put in front of whatever it objects to."""
        try:
            return build(*args, **keywords)
        except PalaceError as error:
            raise (placed(error, self.place) if self.place else error) from error.__cause__
        except TypeError as error:
            raise self.fault(str(error)) from None

    def _as(self, kind: type[T], wanted: str) -> T:
        if type(self.value) is not kind:
            raise self.fault(f"Expected {wanted}, not {quote(self.value)}.")
        return self.value

    def entries(self, most: int = 64) -> dict[str, "Node"]:
        entries = self._as(dict, "an object")
        if len(entries) > most:
            raise self.fault(f"Expected {most} fields at most, not {len(entries):,}.")
        if _TWICE in entries:
            raise self.fault(f"The field {quote(entries[_TWICE])} is there twice.")
        prefix = f"{self.place}." if self.place else ""
        return {
            key: Node(value, prefix + (key if key.isidentifier() else quote(key).strip("'"))[:60])
            for key, value in entries.items()
        }

    def fields(
        self, names: Collection[str], *, optional: Collection[str] = ()
    ) -> dict[str, "Node"]:
        """The fields of an object that has all of `names`, bar the `optional`, and no others."""
        fields = self.entries()
        for name in fields:
            if name not in names:
                raise self.fault(unknown(name, names, "field"))
        for name in names:
            if name not in fields and name not in optional:
                raise self.fault(f"The field {name!r} is missing.")
        return fields

    def without(self, *names: str) -> "Node":
        entries = self._as(dict, "an object").items()
        return Node({key: value for key, value in entries if key not in names}, self.place)

    def items(self, most: int | None = len(ALL_CARDS)) -> list["Node"]:
        items = self._as(list, "a list")
        if most is not None and len(items) > most:
            raise self.fault(f"Expected {most} entries at most, not {len(items):,}.")
        return [Node(item, f"{self.place}[{index}]") for index, item in enumerate(items)]

    def text(self) -> str:
        return self._as(str, "text")

    def choice(self, names: Collection[str]) -> str:
        return self.built(known, self.text(), names, "value", ParseError)

    def number(self, low: int | None = None, high: int | None = None) -> int:
        number = self._as(int, "a whole number")
        if low is not None and high is not None and not low <= number <= high:
            raise self.fault(f"Expected a number from {low} to {high:,}, not {quote(number)}.")
        return number

    def maybe(self, read: Callable[["Node"], T]) -> T | None:
        return None if self.value is None else read(self)

    def card(self) -> Card:
        return self.built(Card.parse, self.text())

    def cards(self) -> tuple[Card, ...]:
        if isinstance(self.value, str):
            return self.built(as_cards, self.value)
        return tuple(item.card() for item in self.items())

    def some_hidden(self) -> tuple[Card | None, ...]:
        return tuple(item.maybe(Node.card) for item in self.items())

    def card_set(self) -> CardSet:
        return self.built(as_card_set, self.cards())


def parse(data: str | bytes) -> Node:
    text = file_text(data, MAX_MB, ParseError)
    too_deep = ParseError(f"The JSON is nested too deeply: the limit is {_MAX_DEPTH} levels.")
    if _is_too_deep(text):
        raise too_deep
    try:
        return Node(json.loads(text, object_pairs_hook=_object, parse_float=_number))
    except json.JSONDecodeError as error:
        cut = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
        cause = "It is empty or cut off" if cut else error.msg.removesuffix(" at")
        raise ParseError(
            f"The text is not JSON at line {error.lineno}, column {error.colno}: {cause}."
        ) from None
    except RecursionError:
        raise too_deep from None
    except ValueError:
        raise ParseError("The JSON holds a number with thousands of digits.") from None


def _is_too_deep(text: str) -> bool:
    """Told from the brackets alone, since parsing the largest text can take seconds."""
    brackets = text.encode(errors="replace").translate(_BRACKETS, _NOT_BRACKETS)
    # Most brackets are in the two innermost levels, which can be dropped without counting.
    outer = brackets.replace(_OPEN + _CLOSE, b"").replace(_OPEN + _CLOSE, b"")
    return _MAX_DEPTH - 1 in accumulate(memoryview(outer).cast("b"))


# Marks an object with a repeated field, whose earlier value `json` would silently drop. It is no
# string, so no file can hold it.
_TWICE = object()


def _object(pairs: list[tuple[object, object]]) -> dict[object, object]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        met = set()
        for name, _ in pairs:
            if name in met:
                fields[_TWICE] = name
            met.add(name)
    return fields


def _number(text: str) -> float:
    # Some languages write every number as a float. Past 2**53 a float has lost digits.
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number
