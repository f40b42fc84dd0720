"""Values to JSON."""

import json
import re
from typing import Any, TypeAlias, get_args

from ..._values.card_set import CardSet
from ..._values.cards import Card
from ..._values.checks import wrong_type
from ..._values.moves import Move, Resign
from ..._values.power import POWER_FIELDS, Power
from ..._values.rules import RULE_FIELDS, RuleSet
from ..._values.state import State
from ..event_types import Event
from ..match import Match
from ..record import Record
from ..views import View

VERSION = 1

Saved: TypeAlias = State | View | Move | Resign | Event | RuleSet | Record | Match

MATCH_FIELDS = ("players", "rules", "seed", "dealers", "results", "last_dealer")
EVENT_TYPES: dict[str, Any] = {
    re.sub("(?<=.)(?=[A-Z])", "-", event.__name__).lower(): event for event in get_args(Event)
}
_EVENT_NAMES = {event: name for name, event in EVENT_TYPES.items()}


def to_json(value: Saved) -> str:
    """JSON for a state, view, move, resignation, event, rule set, record or match.

    It names its kind and format version, and holds the rules in full. Only views and events are
    fit to send to players.
    """
    kind, body = _kind_and_body(value)
    return _laid_out({"kind": kind, "version": VERSION, **body}) + "\n"


def _kind_and_body(value: Saved) -> tuple[str, dict[str, Any]]:
    if isinstance(value, State | View):
        return "state" if isinstance(value, State) else "view", _plain(value)
    if isinstance(value, RuleSet):
        return "rules", _plain(value)
    if isinstance(value, Move | Resign):
        return "move", {"move": str(value)}
    if isinstance(value, Record):
        return "record", {"start": _plain(value.start), "moves": list(map(str, value.moves))}
    if isinstance(value, Match):
        return "match", {name: _plain(getattr(value, name)) for name in MATCH_FIELDS}
    if isinstance(value, Event):
        return "event", {"event": _EVENT_NAMES[type(value)], **_plain(value)}
    raise wrong_type("The value", "a state, view, move, event, rule set, record or match", value)


def _plain(value: Any) -> Any:
    """`value` in the types that JSON has."""
    if value is None or isinstance(value, int | str):
        return value
    if isinstance(value, Card):
        return str(value)
    if isinstance(value, tuple | CardSet):
        return [_plain(item) for item in value]
    if isinstance(value, RuleSet):
        return {name: getattr(value, name) for name in RULE_FIELDS} | {
            "powers": {str(rank): _power(power) for rank, power in value.powers.items()},
            "plugins": [plugin.name for plugin in value.plugins],
        }
    return {name: _plain(getattr(value, name)) for name in value.__match_args__}


def _power(power: Power) -> dict[str, Any]:
    fields = {name: getattr(power, name) for name in POWER_FIELDS}
    fields["not_on"] = [str(rank) for rank in sorted(power.not_on)]
    return {name: value for name, value in fields.items() if value}


def _laid_out(value: Any, name: str = "", indent: str = "") -> str:
    """JSON to read: a line for each field, player and move, and rows of cards kept whole."""
    inner = indent + "  "
    if isinstance(value, dict) and value and name in ("", "start", "rules", "powers"):
        lines = [f'{inner}"{key}": {_laid_out(item, key, inner)}' for key, item in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list) and value and name in ("players", "moves", "results"):
        return "[\n" + ",\n".join(inner + json.dumps(item) for item in value) + f"\n{indent}]"
    return json.dumps(value)
