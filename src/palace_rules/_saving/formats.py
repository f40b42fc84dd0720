"""The versions of the JSON format, and which one a value needs.

A value is written in the oldest format that can express it, so that older releases can read it.
"""

import functools
import re
from collections.abc import Mapping
from typing import TypeAlias, get_args

import attrs

from .._cards.card import Card
from .._cards.card_set import CardSet
from .._records.match import Match, Standing
from .._records.record import Record
from .._rules.plugin import offers
from .._rules.rule_set import SETTINGS, RuleSet, format_of
from .._values.events import Drew, Event, FirstEvent, NextTurn, SecondEvent, Transfer
from .._values.illegal_move import IllegalMoveError
from .._values.moves import Decide, Flip, Move, PickUp, Play, Resign, Stack, Swap
from .._values.phases import Phase
from .._values.result import Result
from .._values.state import State
from .._values.view import View

NEWEST = 4
# JavaScript reads every number as a float, which loses digits from here on.
EXACT_BELOW = 2**53

_OfAGame: TypeAlias = State | View | Move | Resign | Event | Record | Result | IllegalMoveError
Saved: TypeAlias = _OfAGame | RuleSet | Match | Standing | Transfer

_KINDS: dict[str, tuple[type, ...]] = {
    "state": (State,),
    "view": (View,),
    "move": (*get_args(Move), Resign),
    "event": get_args(Event),
    "rules": (RuleSet,),
    "record": (Record,),
    "match": (Match,),
    "refusal": (IllegalMoveError,),
    "result": (Result,),
    "standing": (Standing,),
    "transfer": (Transfer,),
}
Listable: TypeAlias = Event | Move | Resign | Standing | Transfer
LISTED_KINDS = ("event", "move", "standing", "transfer")
EVENT_TYPES: dict[str, type[Event]] = {
    re.sub("(?<=.)(?=[A-Z])", "-", event.__name__).lower(): event for event in get_args(Event)
}
# The keyword-only fields of states, views, moves, events and matches came with these versions.
FIELDS_SINCE = {
    **dict.fromkeys(["call", "last_player", "last_count", "swapped"], 2),
    **dict.fromkeys(["named", "notes", "question", "setback", "as_rank", "names", "seatings"], 3),
    **dict.fromkeys(["queued", "plugin", "cards"], 4),
}
# The settings that a file may lack: those that came later, and those whose default is null, since
# FastAPI drops the nulls from a default that it puts on its OpenAPI page.
OPTIONAL_SETTINGS = [
    name for name, setting in SETTINGS.items() if setting.since > 1 or setting.default is None
]
_THIRD_CODES = ("bad-stack", "bad-name", "too-many")
_THIRD_CAUSES = ("no-seat", "stack", "no-stack", "own", "no-joker", "sequence", "plain", "move")


def kind_for(cls: type) -> str:
    """What the JSON of a class's values has as its `kind`."""
    return next(kind for kind, classes in _KINDS.items() if issubclass(cls, classes))


@functools.cache
def newer_fields(cls: type[attrs.AttrsInstance]) -> Mapping[str, object]:
    """The fields that a file may lack, with their defaults."""
    keywords = [each for each in attrs.fields(cls) if each.kw_only]
    return {each.name: each.default for each in keywords if each.name in FIELDS_SINCE}


def version_for(value: object) -> int:
    if isinstance(value, RuleSet):
        return format_of(value)
    if isinstance(value, Transfer):
        return 4
    if isinstance(value, Record):
        return 4 if _has_offered_decision(value) else version_for(value.start)
    if isinstance(value, State | View):
        return max(format_of(value.rules), _for_fields(value), version_for(value.phase))
    if isinstance(value, Match):
        for_seed = 1 if abs(value.seed or 0) < EXACT_BELOW else 2
        return max(format_of(value.rules), _for_fields(value), for_seed)
    if isinstance(value, IllegalMoveError):
        facts = value.facts
        is_new = value.code in _THIRD_CODES or facts.get("cause") in _THIRD_CAUSES
        return max(3 if is_new or "as_rank" in facts else 2, version_for((*facts.values(),)))
    if isinstance(value, Move | Resign | Event):
        parts = attrs.astuple(value, recurse=False)
        return max(_for_kind(value), _for_fields(value), version_for(parts))
    if isinstance(value, tuple | CardSet):
        return max(map(version_for, value), default=1)
    is_new = (isinstance(value, Card) and value.pack > 2) or value is Phase.STACK
    return 3 if is_new or value is Phase.DECIDE else 1


def _has_offered_decision(record: Record) -> bool:
    """Only the phase tells a plugin's own move from an answer, so this replays the game."""
    if not (any(map(offers, record.start.rules.plugins)) and Decide in map(type, record.moves)):
        return False
    steps = zip(record.states(), record.moves, strict=False)
    return any(type(move) is Decide and not state.question for state, move in steps)


def _for_fields(value: attrs.AttrsInstance) -> int:
    newer = newer_fields(type(value)).items()
    return max([1, *(FIELDS_SINCE[name] for name, usual in newer if getattr(value, name) != usual)])


def _for_kind(value: Move | Resign | Event) -> int:
    if isinstance(value, NextTurn):
        return 2 if value.phase in (Phase.OPEN, Phase.CHOOSE) else 1
    if isinstance(value, Swap):
        return 2 if value.hand and not value.face_up else 1
    if isinstance(value, Drew):
        return 3 if value.source == "face-down" else 1
    if isinstance(value, Play | Flip | PickUp | Resign | FirstEvent):
        return 1
    return 2 if isinstance(value, Move | SecondEvent) and type(value) not in (Stack, Decide) else 3
