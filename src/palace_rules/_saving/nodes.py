"""Parsed JSON that knows where it is, so that every error can name the place."""

import json
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from typing import TypeVar

from .._base.errors import PalaceError, ParseError, placed
from .._base.file_text import file_text
from .._base.text import matching_name, quote, unknown
from .._rules.plugin import Plugin
from .._rules.plugin_names import KnownPlugins, known_plugins

T = TypeVar("T")

MAX_MB = 16
MOST_FIELDS = 256  # Also the most plugins, since a state has a field for each one's note.


class Node:
    def __init__(self, value: object, plugins: KnownPlugins, place: str = "") -> None:
        self.value = value
        self.plugins = plugins  # Those that the file's rules may name.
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

    def entries(self) -> dict[str, "Node"]:
        entries = self._as(dict, "an object")
        if len(entries) > MOST_FIELDS:
            raise self.fault(f"Expected {MOST_FIELDS} fields at most, not {len(entries):,}.")
        prefix = f"{self.place}." if self.place else ""
        return {
            key: Node(value, self.plugins, prefix + _as_place(key))
            for key, value in entries.items()
        }

    def fields(
        self, names: Collection[str], *, optional: Collection[str] = ()
    ) -> dict[str, "Node"]:
        """The fields of an object that has all of `names`, except the `optional`, and no others."""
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
        return Node(
            {key: value for key, value in entries if key not in names}, self.plugins, self.place
        )

    def items(self, most: int | None) -> list["Node"]:
        items = self._as(list, "a list")
        if most is not None and len(items) > most:
            raise self.fault(f"Expected {most} entries at most, not {len(items):,}.")
        return [Node(item, self.plugins, f"{self.place}[{at}]") for at, item in enumerate(items)]

    def text(self) -> str:
        return self._as(str, "text")

    def choice(self, names: Collection[str]) -> str:
        return self.built(matching_name, self.text(), names, "value", ParseError)

    def number(self) -> int:
        return self._as(int, "a whole number")

    def flag(self) -> bool:
        return self._as(bool, "true or false")


def _as_place(key: str) -> str:
    return (key if key.isidentifier() else quote(key).strip("'"))[:60]


def parse(data: str | bytes, plugins: Iterable[Plugin]) -> Node:
    text = file_text(data, MAX_MB, ParseError)
    try:
        value = json.loads(text, object_pairs_hook=_object, parse_float=_number)
    except json.JSONDecodeError as error:
        cut = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
        cause = "It is empty or cut off" if cut else error.msg.removesuffix(" at")
        raise ParseError(
            f"The text is not JSON at line {error.lineno}, column {error.colno}: {cause}."
        ) from None
    except RecursionError:
        raise ParseError("The JSON is nested too deeply.") from None
    except ParseError:
        raise
    except ValueError:
        raise ParseError("The JSON holds a number with thousands of digits.") from None
    return Node(value, known_plugins(plugins))


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """`json` would silently drop the earlier value of a repeated field."""
    if len(fields := dict(pairs)) < len(pairs):
        ((name, _),) = Counter(name for name, _ in pairs).most_common(1)
        raise ParseError(f"The field {quote(name)} is there twice.")
    return fields


def _number(text: str) -> float:
    # Some languages write every number as a float. Past 2**53 a float has lost digits.
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number
