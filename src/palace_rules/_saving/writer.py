"""Values to JSON."""

from __future__ import annotations

import json
from typing import Any, TypeAlias, cast, overload

from .._base.checks import wrong_type
from .._base.errors import PalaceError
from .._base.file_text import MB
from .._records.match import Standing
from .._values.events import Event, Transfer
from .._values.moves import Move
from .formats import MAX_MB, Listable, Saved, write_saved

_Several: TypeAlias = (
    tuple[Listable, ...] | list[Event] | list[Move] | list[Standing] | list[Transfer]
)


def to_json(value: Saved | _Several) -> str:
    """Serialize a state, view, move, record or other library value as JSON text.

    The JSON names the value's `kind` and the `version` of the format. Rules are written in full,
    not as a preset's name. A state, record or session includes every hidden card, and a match
    includes its seed, so never send their JSON to a player. Use `from_json` to load it again.

    Args:
        value: A state, view, move, resignation, event, transfer, rule set, record, match,
            session, result, standing or `IllegalMoveError`. A tuple or list of events, moves,
            transfers or standings becomes a JSON array. Other values must be saved one at a time.

    Raises:
        PalaceError: The text would be larger than 16 MB, which is the most that `from_json` reads.

    Examples:
        >>> print(palace.to_json(palace.Play("7h 7s")), end="")
        {
          "kind": "move",
          "version": 5,
          "move": "play 7h 7s"
        }
    """
    text = _laid_out(to_data(value)) + "\n"
    if len(text) > MAX_MB * MB:
        raise PalaceError(f"The JSON would be over {MAX_MB} MB, so it could not be read back.")
    return text


@overload
def to_data(value: Saved) -> dict[str, Any]: ...
@overload
def to_data(value: _Several) -> list[dict[str, Any]]: ...
def to_data(value: Saved | _Several) -> object:
    """Convert a library value to plain dicts and lists, to embed in a JSON message of your own.

    It accepts the same values as `to_json`, and returns the data that `to_json` would serialize.
    Use `from_data` to convert the data back.

    Examples:
        >>> palace.to_data(palace.Play("7h 7s"))
        {'kind': 'move', 'version': 5, 'move': 'play 7h 7s'}
        >>> state = palace.position(["5c Jh", "9d"], pile="4c")
        >>> palace.to_data(palace.view(state, 0))["pile"]
        ['4c']
    """
    if isinstance(value, tuple | list) and all(isinstance(each, Listable) for each in value):
        return [_data(item) for item in value]
    return _data(cast(Saved, value))


def _data(value: Saved) -> dict[str, object]:
    if not isinstance(value, Saved):
        wanted = (
            "a state, view, move, event, transfer, rule set, record, match, session, result, "
            "standing or refusal"
        )
        raise wrong_type("The value", wanted, value)
    return write_saved(value)


_OPEN_OBJECTS = ("", "start", "rules", "powers", "match", "record")
_OPEN_LISTS = ("players", "moves", "results", "seatings", "earlier")


def _laid_out(value: object, name: str = "", indent: str = "") -> str:
    """Format JSON for people: one line for each field, player, move and list of cards."""
    inner = indent + "  "
    if isinstance(value, dict) and value and name in _OPEN_OBJECTS:
        lines = [f'{inner}"{key}": {_laid_out(item, key, inner)}' for key, item in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list) and value and name in _OPEN_LISTS:
        return "[\n" + ",\n".join(inner + json.dumps(item) for item in value) + f"\n{indent}]"
    return json.dumps(value)
