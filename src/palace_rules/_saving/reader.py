"""JSON to values, with everything checked."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterable
from types import UnionType
from typing import Any, TypeVar, cast, get_args, overload

from .._base.checks import wrong_type
from .._base.errors import ParseError, placed
from .._base.file_text import file_text
from .._base.text import quote, word_list
from .._rules.plugin import Plugin
from .._rules.plugin_names import known_plugins
from .codec import FieldError, list_of, read_at
from .formats import KINDS, LISTED_KINDS, MAX_MB, saved
from .type_table import KNOWN_PLUGINS

Kind = TypeVar("Kind")


@overload
def from_json(text: str | bytes, plugins: Iterable[Plugin] = (), *, kind: type[Kind]) -> Kind: ...
@overload
def from_json(
    text: str | bytes, plugins: Iterable[Plugin] = (), *, kind: UnionType | None = None
) -> Any: ...
def from_json(
    text: str | bytes, plugins: Iterable[Plugin] = (), *, kind: type | UnionType | None = None
) -> Any:
    """Load a value from the JSON text that `to_json` wrote.

    The value is fully validated, so it is safe to continue a game from an untrusted file. For
    example, no card may be in two places, and every move of a record must be legal.

    Args:
        text: The JSON, up to 16 MB. Bytes may be UTF-8, UTF-16 or UTF-32.
        plugins: The plugins that the saved rules may use. JSON stores only a plugin's name, which
            must match exactly. Loading never imports a plugin.
        kind: The class that you expect, such as `State`, or a union such as `Move`. A value of any
            other type is refused. By default, every type is accepted.

    Returns:
        The saved value. A JSON array is returned as a tuple.

    Raises:
        PalaceError: The text is not a valid saved value. The message says where the problem is.

    Examples:
        >>> from pathlib import Path
        >>> state = palace.new_game(3, "classic", seed=7)
        >>> _ = Path("game.json").write_text(palace.to_json(state))
        >>> palace.from_json(Path("game.json").read_text(), kind=palace.State) == state
        True
    """
    if not isinstance(kind, type | UnionType | None):
        raise wrong_type("kind", "a class such as State", kind)
    value = _read(text, plugins)
    if kind is not None and not isinstance(value, kind):
        classes = [kind] if isinstance(kind, type) else get_args(kind)
        wanted = word_list((each.__name__ for each in classes), "or")
        raise ParseError(f"Expected a {wanted}, not a {type(value).__name__}.")
    return value


@overload
def from_data(data: object, plugins: Iterable[Plugin] = (), *, kind: type[Kind]) -> Kind: ...
@overload
def from_data(
    data: object, plugins: Iterable[Plugin] = (), *, kind: UnionType | None = None
) -> Any: ...
def from_data(
    data: object, plugins: Iterable[Plugin] = (), *, kind: type | UnionType | None = None
) -> Any:
    """Load a value from the dicts and lists that `to_data` returned.

    The data is validated in the same way as by `from_json`, and `plugins` and `kind` have the same
    meaning. A list of moves, events, transfers or standings is returned as a tuple.

    Raises:
        PalaceError: The data is not a valid saved value. The message says where the problem is.

    Examples:
        >>> data = {"kind": "move", "version": 5, "move": "play 7h 7s"}
        >>> palace.from_data(data, kind=palace.Move)
        Play('7h 7s')
    """
    try:
        text = json.dumps(data)
    except (TypeError, ValueError, RecursionError) as error:
        raise ParseError(f"The data is not what JSON can hold: {str(error)[:100]}.") from None
    # By way of text, the data meets the same limits, and is read the same, as a file.
    return from_json(text, plugins, kind=cast("type[object]", kind))


def _read(text: str | bytes, plugins: Iterable[Plugin]) -> object:
    """Read a value, and put the path of the bad field into any error."""
    data = _parsed(file_text(text, MAX_MB, ParseError))
    token = KNOWN_PLUGINS.set(known_plugins(plugins))
    try:
        return read_at("", _read_one_or_several, data)
    except FieldError as fault:
        error, place = fault.error, fault.place.removeprefix(".")
        raise (placed(error, place) if place else error) from error.__cause__
    finally:
        KNOWN_PLUGINS.reset(token)


def _parsed(text: str) -> object:
    try:
        return json.loads(text, object_pairs_hook=_object, parse_float=_number)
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


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Build a dict, and refuse a repeated field. `json` would silently keep the last value."""
    if len(fields := dict(pairs)) < len(pairs):
        ((name, _),) = Counter(name for name, _ in pairs).most_common(1)
        raise ParseError(f"The field {quote(name)} is there twice.")
    return fields


def _number(text: str) -> float:
    # Some languages write every number as a float. Past 2**53 a float has lost digits.
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _read_one_or_several(data: object) -> object:
    return (
        list_of(saved(LISTED_KINDS)).read(data) if type(data) is list else saved(KINDS).read(data)
    )
