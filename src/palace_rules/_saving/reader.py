"""JSON to values, with everything checked."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterable
from types import UnionType
from typing import Any, TypeVar, cast, get_args, overload

from .._base.checks import wrong_type
from .._base.errors import ParseError
from .._base.text import quote, word_list
from .._rules.plugin import Plugin
from .formats import FORMATS, KINDS, LISTED_KINDS, VERSION, Saved
from .nodes import Node, parse

_BY_KIND = {each.kind: each.body for each in FORMATS.values() if not each.event}
_BY_EVENT = {each.event: each.body for each in FORMATS.values() if each.event}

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
    return _read(parse(text, plugins), kind)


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
    return _read(parse(text, plugins), kind)


def _read(root: Node, kind: type | UnionType | None) -> object:
    if not isinstance(kind, type | UnionType | None):
        raise wrong_type("kind", "a class such as State", kind)
    value: object
    if isinstance(root.value, list):
        value = tuple(read_value(item, LISTED_KINDS) for item in root.items(None))
    else:
        value = read_value(root)
    if kind is not None and not isinstance(value, kind):
        classes = [kind] if isinstance(kind, type) else get_args(kind)
        wanted = word_list((each.__name__ for each in classes), "or")
        raise ParseError(f"Expected a {wanted}, not a {type(value).__name__}.")
    return value


def read_value(node: Node, kinds: Collection[str] = KINDS) -> Saved:
    kind, body = kind_of(node, kinds), node.without("kind", "version")
    if kind != "event":
        return cast(Saved, _BY_KIND[kind].read(body))
    if (name := body.entries().get("event")) is None:
        raise node.fault("The field 'event' is missing.")
    return cast(Saved, _BY_EVENT[name.choice(_BY_EVENT)].read(body.without("event")))


def kind_of(node: Node, kinds: Collection[str]) -> str:
    """Which of `kinds` the node says that it is, in a version that can be read."""
    entries = node.entries()
    for name in ("version", "kind"):
        if name not in entries:
            raise node.fault(f"The field {name!r} is missing, so this is no saved Palace file.")
    version = entries["version"].number()
    if not 1 <= version <= VERSION:
        advice = "upgrade palace-rules" if version > VERSION else "there is no such format"
        raise entries["version"].fault(
            f"This release reads formats 1 to {VERSION}, not {quote(version)}: {advice}."
        )
    kind = entries["kind"].choice([*KINDS, "session"])
    if kind not in kinds:
        raise entries["kind"].fault(f"Expected {word_list(map(repr, kinds), 'or')}, not {kind!r}.")
    return kind
