"""The table of types: the JSON of each type that a saved value's fields can have.

The reader, the writer and the schema all come from this table.
"""

import re
from collections.abc import Collection, Mapping
from functools import cache, partial
from operator import attrgetter
from typing import Annotated, Literal, TypeVar, get_args, get_origin

import attrs

from .._base.checks import MAX_PLAYERS
from .._base.errors import ParseError
from .._base.fields import converter
from .._base.text import quote
from .._cards.card import ALL_CARDS, Card, Rank, as_cards
from .._cards.card_set import CardSet, as_card_set
from .._engine.invariants import check_state
from .._rules.power import POWER_SETTINGS, Power, rule_rank
from .._rules.rule_set import SETTINGS, RuleSet
from .._rules.settings import Setting
from .._values import plugin_values as pv
from .._values.move_text import read_step
from .._values.moves import Move, Resign
from .._values.phases import Direction, Phase
from .._values.ranges import EXACT_BELOW, CardCount, MeanPlace, SeatNumber, Seed, Stall
from .._values.result import Result
from .._values.state import Player, State
from .._values.view import PlayerView
from .codec import (
    AnyCodec,
    Codec,
    Schema,
    as_text,
    checked,
    choice,
    converted_by,
    defined,
    list_of,
    nullable,
    number,
    object_of,
    row_schema,
    with_default,
)
from .nodes import MOST_FIELDS, Node

Built = TypeVar("Built", bound=attrs.AttrsInstance)

TYPES: dict[object, AnyCodec] = {}
_fields_of = partial(attrs.asdict, recurse=False)


def codec_for(kind: object) -> AnyCodec:
    """The table's entry for a type, or else a codec that is put together from the type's parts."""
    origin, parts = get_origin(kind), get_args(kind)
    if kind in TYPES:
        return TYPES[kind]
    if origin is Annotated:
        return number(parts[1])
    if origin is Literal:
        return choice(parts)
    if origin is tuple:
        return list_of(codec_for(parts[0]))
    assert parts[1:] == (type(None),), f"The table of types has no entry for {kind}."
    return nullable(codec_for(parts[0]))


def class_codec(cls: type[Built], required: Collection[str] = ()) -> Codec[Built]:
    """An attrs class, field by field. A file may lack a keyword-only field, unless `required`."""
    fields = attrs.fields(cls)
    codecs = {field.name: codec_for(field.type) for field in fields}
    defaults = {f.name: f.default for f in fields if f.kw_only and f.name not in required}
    codecs |= {name: with_default(codecs[name], default) for name, default in defaults.items()}
    return object_of(codecs, defaults, cls, _fields_of)


# Numbers and text


def _read_seed(node: Node) -> int:
    is_digits = isinstance(node.value, str) and re.fullmatch("-?[0-9]{1,4300}", node.value)
    return int(node.text()) if is_digits else node.number()


def _read_mean_place(node: Node) -> float:
    place = node.value if isinstance(node.value, float) else node.number()
    if not 1 <= place <= MAX_PLAYERS:
        raise node.fault(f"Expected a number from 1 to {MAX_PLAYERS}, not {quote(place)}.")
    return float(place)


def _member_of(cls: type[Direction | Phase], json_type: str) -> Codec[object]:
    schema: Schema = {"type": json_type, "enum": [member.value for member in cls]}
    return converted_by(converter(cls, cls.__name__.lower(), ParseError), schema)


TEXT = Codec({"type": "string"}, Node.text)
_SEAT = defined("seat", codec_for(SeatNumber))
_SEATS = defined("seats", list_of(_SEAT, MAX_PLAYERS, uniqueItems=True))
TYPES |= {
    str: TEXT,
    bool: Codec({"type": "boolean"}, Node.flag),
    SeatNumber: _SEAT,
    CardCount: defined("count", codec_for(CardCount)),
    Stall: defined("stall", codec_for(Stall)),
    MeanPlace: Codec({"type": "number"}, _read_mean_place),
    Seed: Codec(
        {"oneOf": [{"type": "integer"}, {"type": "string", "pattern": "^-?[0-9]+$"}]},
        _read_seed,
        lambda seed: seed if abs(seed) < EXACT_BELOW else str(seed),
    ),
    Direction: defined("direction", _member_of(Direction, "integer")),
    Phase: defined("phase", _member_of(Phase, "string")),
    tuple[SeatNumber, ...]: _SEATS,
    tuple[tuple[SeatNumber, ...], ...]: list_of(_SEATS, MAX_PLAYERS),
    tuple[str, ...]: list_of(TEXT, MAX_PLAYERS),  # The names at one table.
}


# Cards and moves

_CARD_TEXT = "(?:[2-9TJQKA][cdhs]|X[br])[234]?"
_IN_TURN = (
    f"keep|swap(?: {_CARD_TEXT})*(?: for(?: {_CARD_TEXT})+)?|show(?: {_CARD_TEXT})+"
    f"|play(?: {_CARD_TEXT})*(?: as [2-9TJQKAX])?|flip -?[0-9]+"
    f"|chance|pick up(?: {_CARD_TEXT})?|choose (?:higher|lower|seat -?[0-9]+)"
    f"|stack {_CARD_TEXT} on seat -?[0-9]+|decide {pv.OPTION}(?::(?: {_CARD_TEXT})+)?"
)
_MOVE_TEXT = f"(?:(?:seat -?[0-9]+: )?(?:{_IN_TURN})|resign -?[0-9]+)"


def _read_cards(node: Node) -> tuple[Card, ...]:
    """Somebody who edits a file may write a row of cards as one text."""
    return node.built(as_cards, node.value) if isinstance(node.value, str) else (*_ROW.read(node),)


def _read_moves(node: Node) -> tuple[Move | Resign, ...]:
    parse = cache(read_step)  # A long game repeats the same few hundred lines.
    return tuple(item.built(parse, item.text()) for item in node.items(None))


_RANK = defined("rank", as_text(Rank, Rank.parse, {"enum": [*map(str, Rank)]}))
_CARD = defined("card", as_text(Card, Card.parse, {"pattern": f"^{_CARD_TEXT}$"}))
_ROW: AnyCodec = defined("cards", list_of(_CARD, len(ALL_CARDS), uniqueItems=True))
_NAMED = Codec(row_schema(_CARD, _RANK), attrgetter("value"), lambda pair: [*map(str, pair)])
MOVE = defined("moveText", as_text(object, read_step, {"pattern": f"^{_MOVE_TEXT}$"}))
TYPES |= {
    Rank: _RANK,
    Card: _CARD,
    tuple[Card, ...]: attrs.evolve(_ROW, read=_read_cards),
    CardSet: attrs.evolve(_ROW, read=lambda node: node.built(as_card_set, _read_cards(node))),
    tuple[Card | None, ...]: defined("someHidden", list_of(nullable(_CARD), len(ALL_CARDS))),
    tuple[tuple[Card, Rank], ...]: list_of(_NAMED, len(ALL_CARDS)),
    Move: MOVE,
    tuple[Move | Resign, ...]: attrs.evolve(list_of(MOVE), read=_read_moves),
}


# What plugins leave on the table


def _as_note(value: object) -> pv.Note:
    return pv.as_note(tuple(value) if isinstance(value, list) else value)


_SCALARS = [{"type": kind} for kind in ("null", "boolean", "integer", "string")]
_SCALAR = defined("scalar", converted_by(_as_note, {"oneOf": _SCALARS}))
_NOTE = defined(
    "note", converted_by(_as_note, {"oneOf": [_SCALAR.schema, list_of(_SCALAR).schema]})
)
_PLACES = [choice(get_args(pv.Middle)).schema, row_schema(choice(get_args(pv.Zone)), _SEAT)]
_OPTION = checked(TEXT, pv.as_option)
_OPTIONS = checked(list_of(_OPTION, pv.MOST_OPTIONS), pv.as_options)
_QUEUED = defined("queued", converted_by(pv.as_queued, row_schema(TEXT, _SEAT, _OPTIONS)))
TYPES |= {
    pv.Note: _NOTE,
    Mapping[str, pv.Note]: Codec(
        {"type": "object", "additionalProperties": _NOTE.schema},
        lambda node: {name: _NOTE.read(note) for name, note in node.entries().items()},
        lambda notes: {name: _NOTE.write(note) for name, note in notes.items()},
    ),
    pv.Place: defined("place", converted_by(pv.as_place, {"oneOf": _PLACES})),
    pv.Option: _OPTION,
    tuple[pv.Option, ...]: _OPTIONS,
    tuple[pv.Queued, ...]: list_of(_QUEUED, pv.MOST_QUEUED),
}
TYPES[pv.Question] = defined("question", class_codec(pv.Question))


# Rules

# Every file has these settings. A file that lacks any other setting means its default.
_REQUIRED_SETTINGS = (
    "hand_size", "table_size", "swap", "lead", "match_first", "pick_up_to", "lay_on_pick_up",
    "voluntary_pick_up", "face_up_play", "burn_run", "run_skips_transparent", "burner_leads",
    "ending", "stall_limit",
)  # fmt: skip


def _setting(setting: Setting) -> Codec[object]:
    """The value is read as it stands, since the constructor of `RuleSet` or `Power` checks it."""
    by_kind: dict[str, AnyCodec] = {
        "flag": TYPES[bool],
        "choice": choice(setting.choices),
        "ranks": list_of(_RANK, uniqueItems=True),
        "cards": _ROW,
    }
    shape = number(setting.numbers) if setting.numbers else by_kind[setting.kind]
    schema = (nullable(shape) if setting.none else shape).schema
    return with_default(Codec(schema, attrgetter("value"), setting.as_data), setting.default)


def _read_powers(node: Node) -> Mapping[Rank, Power]:
    powers = {}
    for name, entry in node.entries().items():
        if (rank := entry.built(rule_rank, name)) in powers:
            raise entry.fault(f"The rank {rank} is there twice.")
        powers[rank] = _POWER.read(entry)
    return powers


_POWER = defined(
    "power",
    object_of(
        {name: _setting(setting) for name, setting in POWER_SETTINGS.items()},
        POWER_SETTINGS,
        Power,
        partial(_fields_of, filter=lambda field, value: value != field.default),
    ),
)
_BY_RANK = dict.fromkeys(map(str, Rank), _POWER)
_POWERS: AnyCodec = object_of(
    _BY_RANK, _BY_RANK, dict, lambda powers: {str(rank): powers[rank] for rank in powers}
)
_PLUGIN = Codec(
    TEXT.schema, lambda node: node.built(node.plugins.named, node.text()), attrgetter("name")
)
RULES = object_of(
    {
        "powers": attrs.evolve(_POWERS, read=_read_powers),
        **{name: _setting(setting) for name, setting in SETTINGS.items()},
        "plugins": list_of(_PLUGIN, MOST_FIELDS),
    },
    SETTINGS.keys() - _REQUIRED_SETTINGS,
    RuleSet,
    _fields_of,
)


# Results and states


def _read_result(node: Node) -> Result:
    result = _RESULT.read(node)
    seats = sorted(seat for place in result.places for seat in place)
    if not all(result.places) or len(seats) < 2 or seats != [*range(len(seats))]:
        message = "Each seat must have one place, and no place may be empty."
        raise node.entries()["places"].fault(message)
    return attrs.evolve(result, places=tuple(tuple(sorted(place)) for place in result.places))


_RESULT = class_codec(Result)
RESULT = attrs.evolve(_RESULT, read=_read_result)
TYPES |= {
    RuleSet: defined("bareRules", RULES),
    Result: defined("bareResult", RESULT),
    tuple[Player, ...]: list_of(defined("player", class_codec(Player)), MAX_PLAYERS),
    tuple[PlayerView, ...]: list_of(defined("playerView", class_codec(PlayerView)), MAX_PLAYERS),
}
STATE = checked(class_codec(State), check_state)
TYPES[State] = defined("bareState", STATE)
