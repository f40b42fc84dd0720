"""The table of types: the JSON of each type that a saved value's fields can have.

The reader, the writer and the schema all come from this table.
"""

import re
from collections.abc import Collection, Mapping
from contextvars import ContextVar
from functools import cache, partial
from operator import attrgetter
from typing import Annotated, Literal, TypeVar, get_args, get_origin

import attrs

from .._base.checks import MAX_PLAYERS, flag, whole
from .._base.errors import ParseError
from .._base.fields import converter
from .._base.text import quote
from .._cards.card import ALL_CARDS, Card, Rank, as_cards
from .._cards.card_set import CardSet, as_card_set
from .._engine.invariants import check_state
from .._rules.plugin_names import KnownPlugins
from .._rules.power import POWER_SETTINGS, Power
from .._rules.rule_set import SETTINGS, RuleSet
from .._rules.settings import Setting
from .._values import plugin_values as pv
from .._values.move_text import read_step
from .._values.moves import Move, Resign
from .._values.phases import Direction, Phase
from .._values.ranges import EXACT_BELOW, CardCount, MeanPlace, SeatNumber, Seed, Stall
from .._values.result import Result, check_places
from .._values.state import Player, State
from .._values.view import PlayerView
from . import codec as c
from .codec import TEXT, AnyCodec, Codec, defined, list_of

Built = TypeVar("Built", bound=attrs.AttrsInstance)

TYPES: dict[object, AnyCodec] = {}
KNOWN_PLUGINS = ContextVar[KnownPlugins]("KNOWN_PLUGINS")  # Those that the file may name.
_MOST_PLUGINS = 256
_fields_of = partial(attrs.asdict, recurse=False)


def codec_for(kind: object) -> AnyCodec:
    """The table's entry for a type, or else a codec that is put together from the type's parts."""
    origin, parts = get_origin(kind), get_args(kind)
    if kind in TYPES:
        return TYPES[kind]
    if origin is Annotated:
        return c.number(parts[1])
    if origin is Literal:
        return c.choice(parts)
    if origin is tuple:
        return list_of(codec_for(parts[0]))
    assert parts[1:] == (type(None),), f"The table of types has no entry for {kind}."
    return c.nullable(codec_for(parts[0]))


def class_codec(cls: type[Built], required: Collection[str] = ()) -> Codec[Built]:
    """An attrs class, field by field. A file may lack a keyword-only field, unless `required`."""
    fields = attrs.fields(cls)
    codecs = {field.name: codec_for(field.type) for field in fields}
    defaults = {f.name: f.default for f in fields if f.kw_only and f.name not in required}
    codecs |= {name: c.with_default(codecs[name], default) for name, default in defaults.items()}
    return c.object_of(codecs, defaults, cls, _fields_of)


# Numbers and text


def _read_seed(data: object) -> int:
    if isinstance(data, str) and re.fullmatch("-?[0-9]{1,4300}", data):
        return int(data)
    return whole(data, "The seed")


def _read_mean_place(data: object) -> float:
    place = data if isinstance(data, float) else whole(data, "The value")
    if not 1 <= place <= MAX_PLAYERS:
        raise ParseError(f"The value must be from 1 to {MAX_PLAYERS}, not {quote(place)}.")
    return float(place)


def _member_of(cls: type[Direction | Phase], json_type: str) -> Codec[object]:
    read = converter(cls, cls.__name__.lower(), ParseError)
    return Codec({"type": json_type, "enum": [member.value for member in cls]}, read)


_SEAT = defined("seat", codec_for(SeatNumber))
_SEATS = defined("seats", list_of(_SEAT, MAX_PLAYERS, uniqueItems=True))
TYPES |= {
    str: TEXT,
    bool: Codec({"type": "boolean"}, lambda data: flag(data, "The value")),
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


def _read_cards(data: object) -> tuple[Card, ...]:
    """Somebody who edits a file may write a row of cards as one text."""
    return as_cards(data if isinstance(data, str) else _ROW.read(data))


def _read_moves(data: object) -> tuple[object, ...]:
    """A long game repeats the same few hundred moves, so each text is parsed only once."""
    return list_of(c.as_text(object, cache(read_step))).read(data)


_RANK = defined("rank", c.as_text(Rank, Rank.parse, enum=[*map(str, Rank)]))
_CARD = defined("card", c.as_text(Card, Card.parse, pattern=f"^{_CARD_TEXT}$"))
_ROW: AnyCodec = defined("cards", list_of(_CARD, len(ALL_CARDS), uniqueItems=True))
# The constructor of a state or a view checks these pairs.
_NAMED = Codec(c.row_schema(_CARD, _RANK), lambda data: data, lambda pair: [*map(str, pair)])
MOVE = defined("moveText", c.as_text(object, read_step, pattern=f"^{_MOVE_TEXT}$"))
TYPES |= {
    Rank: _RANK,
    Card: _CARD,
    tuple[Card, ...]: attrs.evolve(_ROW, read=_read_cards),
    CardSet: attrs.evolve(_ROW, read=lambda data: as_card_set(_read_cards(data))),
    tuple[Card | None, ...]: defined("someHidden", list_of(c.nullable(_CARD), len(ALL_CARDS))),
    tuple[tuple[Card, Rank], ...]: list_of(_NAMED, len(ALL_CARDS)),
    Move: MOVE,
    tuple[Move | Resign, ...]: attrs.evolve(list_of(MOVE), read=_read_moves),
}


# What plugins leave on the table


def _read_note(data: object) -> pv.Note:
    return pv.as_note(tuple(data) if isinstance(data, list) else data)


_SCALARS = [{"type": kind} for kind in ("null", "boolean", "integer", "string")]
_SCALAR = defined("scalar", Codec({"oneOf": _SCALARS}, _read_note))
_NOTE = defined("note", Codec({"oneOf": [_SCALAR.schema, list_of(_SCALAR).schema]}, _read_note))
_PLACES = [c.choice(get_args(pv.Middle)).schema, c.row_schema(c.choice(get_args(pv.Zone)), _SEAT)]
_OPTIONS = Codec(list_of(TEXT).schema, pv.as_options)
_QUEUED = defined("queued", Codec(c.row_schema(TEXT, _SEAT, _OPTIONS), pv.as_queued))
TYPES |= {
    pv.Note: _NOTE,
    Mapping[str, pv.Note]: c.mapping_of(_NOTE, _MOST_PLUGINS),
    pv.Place: defined("place", Codec({"oneOf": _PLACES}, pv.as_place)),
    pv.Option: Codec(TEXT.schema, pv.as_option),
    pv.ShuffleKey: c.as_text(str, pv.as_shuffle_key, pattern=f"^{pv.SHUFFLE_KEY}$"),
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
        "choice": c.choice(setting.choices),
        "ranks": list_of(_RANK, uniqueItems=True),
        "cards": _ROW,
    }
    shape = c.number(setting.numbers) if setting.numbers else by_kind[setting.kind]
    schema = (c.nullable(shape) if setting.none else shape).schema
    return c.with_default(Codec(schema, lambda data: data, setting.as_data), setting.default)


def _powers_in_use(power: Power) -> dict[str, object]:
    return _fields_of(power, filter=lambda field, value: value != field.default)


_FLAGS = {name: _setting(setting) for name, setting in POWER_SETTINGS.items()}
_POWER = defined("power", c.object_of(_FLAGS, _FLAGS, Power, _powers_in_use))
_RANKS = dict.fromkeys(map(str, Rank), _POWER)
_PLUGIN = Codec(
    TEXT.schema, lambda name: KNOWN_PLUGINS.get().named(TEXT.read(name)), attrgetter("name")
)
_SETTINGS: dict[str, AnyCodec] = {
    # The schema has only the usual names of the ranks, but a file may spell them in other ways.
    "powers": attrs.evolve(
        c.mapping_of(_POWER, len(Rank)), schema=c.object_of(_RANKS, _RANKS, dict, dict).schema
    ),
    **{name: _setting(setting) for name, setting in SETTINGS.items()},
    "plugins": list_of(_PLUGIN, _MOST_PLUGINS),
}
RULES = c.object_of(_SETTINGS, SETTINGS.keys() - _REQUIRED_SETTINGS, RuleSet, _fields_of)


# Results and states

RESULT = c.checked(class_codec(Result), check_places)
TYPES |= {
    RuleSet: defined("bareRules", RULES),
    Result: defined("bareResult", RESULT),
    tuple[Player, ...]: list_of(defined("player", class_codec(Player)), MAX_PLAYERS),
    tuple[PlayerView, ...]: list_of(defined("playerView", class_codec(PlayerView)), MAX_PLAYERS),
}
STATE = c.checked(class_codec(State), check_state)
TYPES[State] = defined("bareState", STATE)


# The bots of a session

_BOT_LIST, _BOT_SEATS = list_of(TEXT, MAX_PLAYERS), c.mapping_of(TEXT, MAX_PLAYERS)


def _read_bots(data: object) -> object:
    """Formats 1 to 4 have a list of names, and later formats an object with seats as its keys."""
    if isinstance(data, list):
        return _BOT_LIST.read(data)
    seats = {str(seat): seat for seat in range(MAX_PLAYERS)}
    return {seats[c.choice(seats).read(key)]: name for key, name in _BOT_SEATS.read(data).items()}


BOTS: AnyCodec = Codec(
    {"oneOf": [_BOT_SEATS.schema, _BOT_LIST.schema]}, _read_bots, _BOT_SEATS.write
)
