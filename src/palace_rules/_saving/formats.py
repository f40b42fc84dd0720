"""The versions of the JSON format, and which one a value needs.

A value is written in the oldest format that can express it, so that older releases can read it.
"""

import re
from typing import TypeAlias, get_args

import attrs

from .._records.match import Match
from .._records.record import Record
from .._rules.rule_set import RuleSet, format_of
from .._table.events import Event, FirstEvent, NextTurn
from .._table.moves import Flip, Move, PickUp, Play, Resign, Swap
from .._table.refusal import IllegalMoveError
from .._table.state import Phase, State
from .._table.view import View

NEWEST = 2
# JavaScript reads every number as a float, which loses digits from here on.
EXACT_BELOW = 2**53

Saved: TypeAlias = (
    State | View | Move | Resign | Event | RuleSet | Record | Match | IllegalMoveError
)

EVENT_TYPES: dict[str, type[Event]] = {
    re.sub("(?<=.)(?=[A-Z])", "-", event.__name__).lower(): event for event in get_args(Event)
}
# Format 2 added the keyword-only fields of a state and a view.
NEWER_FIELDS = {field.name: field.default for field in attrs.fields(State) if field.kw_only}


def version_for(value: Saved) -> int:
    if isinstance(value, RuleSet):
        return format_of(value)
    if isinstance(value, Record):
        return version_for(value.start)
    if isinstance(value, State | View):
        is_old = all(getattr(value, name) == default for name, default in NEWER_FIELDS.items())
        return format_of(value.rules) if is_old else 2
    if isinstance(value, Match):
        return format_of(value.rules) if abs(value.seed or 0) < EXACT_BELOW else 2
    if isinstance(value, NextTurn):
        return 2 if value.phase in (Phase.OPEN, Phase.CHOOSE) else 1
    if isinstance(value, Swap):
        return 2 if value.hand and not value.face_up else 1
    return 1 if isinstance(value, Play | Flip | PickUp | Resign | FirstEvent) else 2
