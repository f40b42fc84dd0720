"""The kinds of saved value. Each is an object that starts with its `kind` and a `version`."""

import re
from collections.abc import Callable, Collection, Mapping
from functools import partial
from itertools import cycle
from typing import NamedTuple, TypeAlias, TypeVar, cast, get_args

from .._base.checks import whole
from .._base.errors import ParseError
from .._base.text import quote, word_list
from .._engine.views import check_view
from .._kernel.rules.moves import Code
from .._records.match import Match, Standing
from .._records.record import Record
from .._records.session import Session
from .._rules.rule_set import RuleSet
from .._values.events import Event, Transfer
from .._values.illegal_move import Facts, IllegalMoveError
from .._values.moves import Move, Resign
from .._values.result import Result
from .._values.state import State
from .._values.view import View
from .codec import (
    TEXT,
    AnyCodec,
    Codec,
    FieldError,
    Schema,
    checked,
    choice,
    expect,
    list_of,
    object_of,
    read_at,
)
from .type_table import BOTS, MOVE, RESULT, RULES, STATE, class_codec, codec_for

# The version that is written. `_migrated` and `_session` have what an earlier one needs.
VERSION = 5
_LAST_LEGACY_VERSION = 4  # Games of this version or earlier get `State.legacy_plugins`.
MAX_MB = 16

T = TypeVar("T")

_OfAGame: TypeAlias = State | View | Move | Resign | Event | Record | Result | IllegalMoveError
Saved: TypeAlias = _OfAGame | RuleSet | Match | Session | Standing | Transfer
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


def saved(kinds: Collection[str]) -> Codec[object]:
    """The codec of a value of one of `kinds`, with its `kind` and `version`."""
    schema: Schema = {"$ref": f"#/$defs/{next(iter(kinds))}"} if len(kinds) == 1 else {}
    return Codec(schema, partial(_read_saved, kinds), write_saved)


def write_saved(value: object) -> dict[str, object]:
    kind, body, event = format_for(type(value))
    head = {"kind": kind, "version": VERSION} | ({"event": event} if event else {})
    return head | cast(dict[str, object], body.write(value))


def _read_saved(kinds: Collection[str], data: object) -> object:
    fields = dict(expect(data, dict, "an object"))
    version = _taken(fields, "version", _read_version)
    kind = _taken(fields, "kind", _KIND.read)
    if kind not in kinds:
        wanted = word_list(map(repr, kinds), "or")
        raise FieldError(".kind", ParseError(f"Expected {wanted}, not {kind!r}."))
    body = _BY_EVENT[_taken(fields, "event", _EVENT.read)] if kind == "event" else _BY_KIND[kind]
    return body.read(_migrated(kind, fields) if version <= _LAST_LEGACY_VERSION else fields)


def _migrated(kind: str, fields: dict[str, object]) -> dict[str, object]:
    """Add the fields that an earlier format left implicit."""
    if kind == "session":
        return fields | {"bots": fields.get("bots") or ["greedy"]}
    if kind == "record" and isinstance(start := fields.get("start"), dict):
        return fields | {"start": _migrated("state", start)}
    # The moves of an old game are legal only if its plugins are treated as they were then.
    return fields | {"legacy_plugins": True} if kind in ("state", "view") else fields


def _taken(fields: dict[str, object], name: str, read: Callable[[object], T]) -> T:
    if name not in fields:
        raise ParseError(f"The field {name!r} is missing, so this is no saved Palace file.")
    return read_at(f".{name}", read, fields.pop(name))


def _read_version(data: object) -> int:
    if not 1 <= (version := whole(data, "The value")) <= VERSION:
        advice = "upgrade palace-rules" if version > VERSION else "there is no such format"
        raise ParseError(f"This release reads formats 1 to {VERSION}, not {quote(data)}: {advice}.")
    return version


def _session(
    match: Match,
    record: Record,
    earlier: tuple[Record, ...] = (),
    bots: tuple[str, ...] | Mapping[int, str] = (),
) -> Session:
    if isinstance(bots, tuple):  # In formats 1 to 4, the names repeat over seats 1 and up.
        if len(bots) >= match.players:
            raise ParseError(f"bots: Expected {match.players - 1} entries at most.")
        bots = dict(zip(range(1, match.players), cycle(bots), strict=False))
    return Session(match, record, earlier=earlier, bots=bots)


_SESSION = object_of(
    {
        "match": saved(["match"]),
        "record": saved(["record"]),
        "bots": BOTS,
        "earlier": list_of(saved(["record"])),
    },
    ("bots", "earlier"),
    _session,
    lambda s: {"match": s._before, "record": s.record, "bots": s.bots, "earlier": s.earlier},
)

FORMATS: dict[type, Format] = {
    State: Format("state", STATE),
    View: Format("view", checked(class_codec(View), check_view)),
    **dict.fromkeys(get_args(Move | Resign), Format("move", _MOVE)),
    **{cls: _event_format(cls) for cls in get_args(Event)},
    RuleSet: Format("rules", RULES),
    Record: Format("record", class_codec(Record)),
    Match: Format("match", class_codec(Match, ("seed", "dealers", "results", "last_dealer"))),
    Session: Format("session", _SESSION),
    IllegalMoveError: Format("refusal", _REFUSAL),
    Result: Format("result", RESULT),
    Standing: Format("standing", class_codec(Standing, ("name",))),
    Transfer: Format("transfer", class_codec(Transfer)),
}
KINDS = tuple(dict.fromkeys(each.kind for each in FORMATS.values()))
_BY_KIND = {each.kind: each.body for each in FORMATS.values() if not each.event}
_BY_EVENT = {each.event: each.body for each in FORMATS.values() if each.event}
_KIND, _EVENT = choice(KINDS), choice(_BY_EVENT)


def format_for(cls: type) -> Format:
    return next(FORMATS[base] for base in cls.__mro__ if base in FORMATS)
