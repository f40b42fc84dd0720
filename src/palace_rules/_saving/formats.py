"""The kinds of saved value. Each is an object that starts with its `kind` and a `version`."""

import re
from typing import NamedTuple, TypeAlias, get_args

from .._engine.views import check_view
from .._kernel.rules.moves import Code
from .._records.match import Match, Standing
from .._records.record import Record
from .._rules.rule_set import RuleSet
from .._values.events import Event, Transfer
from .._values.illegal_move import Facts, IllegalMoveError
from .._values.moves import Move, Resign
from .._values.result import Result
from .._values.state import State
from .._values.view import View
from .codec import TEXT, AnyCodec, checked, object_of
from .type_table import MOVE, RESULT, RULES, STATE, class_codec, codec_for

# The version that is written. An earlier one differs only in lacking some optional fields.
VERSION = 5
LAST_LEGACY_VERSION = 4  # Games of this version or earlier get `State.legacy_plugins`.
MAX_MB = 16

_OfAGame: TypeAlias = State | View | Move | Resign | Event | Record | Result | IllegalMoveError
Saved: TypeAlias = _OfAGame | RuleSet | Match | Standing | Transfer
Listable: TypeAlias = Event | Move | Resign | Standing | Transfer
LISTED_KINDS = ("event", "move", "standing", "transfer")


class Format(NamedTuple):
    kind: str
    body: AnyCodec  # Of the fields that follow `kind`, `version` and `event`.
    event: str = ""

    def schema_name(self) -> str:
        name = f"{self.event}-event" if self.event else self.kind
        return re.sub("-(.)", lambda found: found[1].upper(), name)


def _event_format(cls: type[Event]) -> Format:
    return Format("event", class_codec(cls), re.sub("(?<=.)(?=[A-Z])", "-", cls.__name__).lower())


_FACTS = {name: codec_for(kind) for name, kind in Facts.__annotations__.items()}
_REFUSAL = object_of(
    {"code": codec_for(Code), "message": TEXT, "facts": object_of(_FACTS, _FACTS, dict, dict)},
    (),
    IllegalMoveError,
    lambda error: {"code": error.code, "message": str(error), "facts": error.facts},
)
_MOVE: AnyCodec = object_of({"move": MOVE}, (), lambda move: move, lambda move: {"move": move})

FORMATS: dict[type, Format] = {
    State: Format("state", STATE),
    View: Format("view", checked(class_codec(View), check_view)),
    **dict.fromkeys(get_args(Move | Resign), Format("move", _MOVE)),
    **{cls: _event_format(cls) for cls in get_args(Event)},
    RuleSet: Format("rules", RULES),
    Record: Format("record", class_codec(Record)),
    Match: Format("match", class_codec(Match, ("seed", "dealers", "results", "last_dealer"))),
    IllegalMoveError: Format("refusal", _REFUSAL),
    Result: Format("result", RESULT),
    Standing: Format("standing", class_codec(Standing, ("name",))),
    Transfer: Format("transfer", class_codec(Transfer)),
}
KINDS = tuple(dict.fromkeys(each.kind for each in FORMATS.values()))


def format_for(cls: type) -> Format:
    return next(FORMATS[base] for base in cls.__mro__ if base in FORMATS)
