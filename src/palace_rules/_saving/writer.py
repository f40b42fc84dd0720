"""Values to JSON."""

from __future__ import annotations

import enum
import json
from collections.abc import Mapping
from typing import Any, TypeAlias, cast, overload

import attrs

from .._base.checks import wrong_type
from .._base.errors import PalaceError
from .._base.file_text import MB
from .._cards.card import Card, Rank
from .._cards.card_set import CardSet
from .._records.match import Match, Standing
from .._rules.power import POWER_SETTINGS, Power
from .._rules.rule_set import SETTINGS, RuleSet
from .._values.events import Event, Transfer
from .._values.illegal_move import IllegalMoveError
from .._values.moves import Move, Resign
from .._values.result import Result
from . import formats
from .formats import Listable, Saved
from .nodes import MAX_MB

_EVENT_NAMES = {event: name for name, event in formats.EVENT_TYPES.items()}
_WRITTEN_AS_TEXT = Card | Rank | Move | Resign
_Several: TypeAlias = (
    tuple[Listable, ...] | list[Event] | list[Move] | list[Standing] | list[Transfer]
)


def to_json(value: Saved | _Several) -> str:
    """Serialize a state, view, move, record or other library value as JSON text.

    The JSON names the value's `kind` and the `version` of the format. Rules are written in full,
    not as a preset's name. A state or a record includes every hidden card, and a match includes its
    seed, so never send their JSON to a player. Use `from_json` to load the value again.

    Args:
        value: A state, view, move, resignation, event, transfer, rule set, record, match, result,
            standing or `IllegalMoveError`. A tuple or list of events, moves, transfers or standings
            becomes a JSON array. Other values, such as records, must be saved one at a time.

    Raises:
        PalaceError: The text would be larger than 16 MB, which is the most that `from_json` reads.

    Examples:
        >>> print(palace.to_json(palace.Play("7h 7s")), end="")
        {
          "kind": "move",
          "version": 1,
          "move": "play 7h 7s"
        }
    """
    return within_limit(laid_out(to_data(value)) + "\n")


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
        {'kind': 'move', 'version': 1, 'move': 'play 7h 7s'}
        >>> state = palace.position(["5c Jh", "9d"], pile="4c")
        >>> palace.to_data(palace.view(state, 0))["pile"]
        ['4c']
    """
    if isinstance(value, tuple | list) and all(isinstance(each, Listable) for each in value):
        return [_data(item) for item in value]
    return _data(cast(Saved, value))


def within_limit(text: str) -> str:
    if len(text) > MAX_MB * MB:
        raise PalaceError(f"The JSON would be over {MAX_MB} MB, so it could not be read back.")
    return text


def _data(value: Saved) -> dict[str, object]:
    if not isinstance(value, Saved):
        wanted = (
            "a state, view, move, event, transfer, rule set, record, match, result, standing "
            "or refusal"
        )
        raise wrong_type("The value", wanted, value)
    # The others held a result long before it could be saved by itself.
    version = 3 if isinstance(value, Result | Standing) else formats.version_for(value)
    body: dict[str, object]
    if isinstance(value, IllegalMoveError):
        facts = {name: as_plain(fact, version) for name, fact in value.facts.items()}
        body = {"code": value.code, "message": str(value), "facts": facts}
    elif isinstance(value, Move | Resign):
        body = {"move": str(value)}
    elif isinstance(value, Event):
        body = {"event": _EVENT_NAMES[type(value)], **_fields(value, version)}
    else:
        body = _fields(value, version)
    return {"kind": formats.kind_for(type(value)), "version": version, **body}


def _fields(value: attrs.AttrsInstance, version: int) -> dict[str, object]:
    if isinstance(value, RuleSet):
        return _rules(value, version)
    newer = formats.newer_fields(type(value))
    fields = {
        name: as_plain(item, version)
        for name, item in attrs.asdict(value, recurse=False).items()
        if name not in newer or formats.FIELDS_SINCE[name] <= version
    }
    if isinstance(value, Match) and abs(value.seed or 0) >= formats.EXACT_BELOW:
        fields["seed"] = str(value.seed)
    return fields


def as_plain(value: object, version: int) -> object:
    """`value` in the types that JSON has."""
    if isinstance(value, _WRITTEN_AS_TEXT):
        return str(value)
    if isinstance(value, enum.Enum):
        return value.value
    if isinstance(value, tuple | CardSet):
        return [as_plain(item, version) for item in value]
    if isinstance(value, Mapping):
        return {name: as_plain(item, version) for name, item in value.items()}
    if value is None or isinstance(value, int | float | str):
        return value
    return _fields(cast(attrs.AttrsInstance, value), version)


def _rules(rules: RuleSet, version: int) -> dict[str, object]:
    return {
        "powers": {str(rank): _power(power) for rank, power in rules.powers.items()},
        **{
            name: setting.as_data(getattr(rules, name))
            for name, setting in SETTINGS.items()
            if setting.since <= version
        },
        "plugins": [plugin.name for plugin in rules.plugins],
    }


def _power(power: Power) -> dict[str, object]:
    return {
        name: setting.as_data(value)
        for name, setting in POWER_SETTINGS.items()
        if (value := getattr(power, name)) != setting.default
    }


_OPEN_OBJECTS = ("", "start", "rules", "powers", "match", "record")
_OPEN_LISTS = ("players", "moves", "results", "seatings", "earlier")


def laid_out(value: object, name: str = "", indent: str = "") -> str:
    """JSON to read: a line for each field, player and move, and rows of cards kept whole."""
    inner = indent + "  "
    if isinstance(value, dict) and value and name in _OPEN_OBJECTS:
        lines = [f'{inner}"{key}": {laid_out(item, key, inner)}' for key, item in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list) and value and name in _OPEN_LISTS:
        return "[\n" + ",\n".join(inner + json.dumps(item) for item in value) + f"\n{indent}]"
    return json.dumps(value)
