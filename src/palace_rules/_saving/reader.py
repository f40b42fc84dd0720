"""JSON to values, with everything checked."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from types import UnionType
from typing import Any, Literal, TypeVar, cast, get_args, get_origin, overload

import attrs

from .._base.checks import MAX_PLAYERS, flag, wrong_type
from .._base.errors import ParseError
from .._base.fields import backed
from .._base.text import quote, word_list
from .._cards.card import ALL_CARDS, Card, Rank
from .._cards.card_set import CardSet
from .._engine.invariants import check_state, once_each
from .._engine.views import check_can_be_guessed, view
from .._kernel.rules.knowledge import filled_in, unknown_cards
from .._kernel.rules.moves import Code
from .._records.match import Match, Standing
from .._records.record import Record
from .._rules.plugin import Plugin
from .._rules.plugin_names import KnownPlugins, known_plugins
from .._rules.power import POWER_SETTINGS, Power, rule_rank
from .._rules.rule_set import SETTINGS, RuleSet
from .._values.events import Event, Transfer
from .._values.illegal_move import Facts, IllegalMoveError
from .._values.move_text import read_step
from .._values.moves import Move, Resign
from .._values.phases import Direction, Phase
from .._values.plugin_values import (
    MOST_QUEUED,
    Note,
    Place,
    Question,
    Queued,
    as_note,
    as_place,
    as_queued,
)
from .._values.result import Result
from .._values.state import Player, State
from .._values.view import PlayerView, View
from .formats import (
    EVENT_TYPES,
    EXACT_BELOW,
    LISTED_KINDS,
    NEWEST,
    OPTIONAL_SETTINGS,
    Saved,
    newer_fields,
)
from .nodes import Node, parse

Built = TypeVar("Built", bound=attrs.AttrsInstance)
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
    return _read(parse(text), known_plugins(plugins), kind)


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
        >>> data = {"kind": "move", "version": 1, "move": "play 7h 7s"}
        >>> palace.from_data(data, kind=palace.Move)
        Play('7h 7s')
    """
    try:
        # By way of text, the data meets the same limits, and is read the same, as a file.
        root = parse(json.dumps(data))
    except ParseError:
        raise
    except (TypeError, ValueError, RecursionError) as error:
        raise ParseError(f"The data is not what JSON can hold: {str(error)[:100]}.") from None
    return _read(root, known_plugins(plugins), kind)


def _read(root: Node, plugins: KnownPlugins, kind: type | UnionType | None) -> object:
    if not isinstance(kind, type | UnionType | None):
        raise wrong_type("kind", "a class such as State", kind)
    value: object
    if isinstance(root.value, list):
        value = tuple(read_value(item, plugins, LISTED_KINDS) for item in root.items(None))
    else:
        value = read_value(root, plugins)
    if kind is not None and not isinstance(value, kind):
        classes = [kind] if isinstance(kind, type) else get_args(kind)
        wanted = word_list((each.__name__ for each in classes), "or")
        raise ParseError(f"Expected a {wanted}, not a {type(value).__name__}.")
    return value


def read_value(node: Node, plugins: KnownPlugins, kinds: Collection[str] = ()) -> Saved:
    return _READERS[kind_of(node, kinds or _READERS)](node.without("kind", "version"), plugins)


def kind_of(node: Node, kinds: Collection[str]) -> str:
    """Which of `kinds` the node says that it is, in a version that can be read."""
    entries = node.entries()
    for name in ("version", "kind"):
        if name not in entries:
            raise node.fault(f"The field {name!r} is missing, so this is no saved Palace file.")
    version = entries["version"].number()
    if not 1 <= version <= NEWEST:
        advice = "upgrade palace-rules" if version > NEWEST else "there is no such format"
        raise entries["version"].fault(
            f"This release reads formats 1 to {NEWEST}, not {quote(version)}: {advice}."
        )
    kind = entries["kind"].choice([*_READERS, "session"])
    if kind not in kinds:
        raise entries["kind"].fault(f"Expected {word_list(map(repr, kinds), 'or')}, not {kind!r}.")
    return kind


def _rules(node: Node, plugins: KnownPlugins) -> RuleSet:
    fields = node.fields(["powers", *SETTINGS, "plugins"], optional=OPTIONAL_SETTINGS)
    powers = {}
    for name, entry in fields.pop("powers").entries().items():
        rank = entry.built(rule_rank, name)
        if rank in powers:
            raise entry.fault(f"The rank {rank} is there twice.")
        flags = entry.fields(POWER_SETTINGS, optional=POWER_SETTINGS)
        powers[rank] = entry.built(Power, **{key: each.value for key, each in flags.items()})
    named = [entry.built(plugins.named, entry.text()) for entry in fields.pop("plugins").items()]
    settings = {name: field.value for name, field in fields.items()}
    return node.built(RuleSet, powers=powers, plugins=named, **settings)


def _built(cls: type[Built], node: Node, plugins: KnownPlugins) -> Built:
    """A value whose fields are read by their names and types."""
    kinds = {field.name: field.type for field in attrs.fields(cls)}
    fields = node.fields(kinds, optional=newer_fields(cls))
    values = {name: _field(fields[name], name, kinds[name], plugins) for name in fields}
    return node.built(cls, **values) if cls is Question else cls(**values)


def _field(node: Node, name: str, kind: object, plugins: KnownPlugins) -> object:
    parts = get_args(kind)
    if parts[1:] == (type(None),):
        return node.maybe(lambda present: _field(present, name, parts[0], plugins))
    if kind is int:
        return _NUMBERS.get(name, _seat)(node)
    if kind in _BY_TYPE:
        return _BY_TYPE[kind](node)
    if get_origin(kind) is Literal:
        return node.choice(parts)
    if get_origin(kind) is tuple:
        is_long = name in ("results", "seatings", "moves", "ranks", "options")
        items = node.items(None if is_long else MAX_PLAYERS)
        return tuple(_field(item, name, parts[0], plugins) for item in items)
    if kind is RuleSet:
        return _rules(node, plugins)
    assert kind in (Player, PlayerView, Question), f"Nothing reads the field {name}."
    return _built(cast(type[attrs.AttrsInstance], kind), node, plugins)


def _seat(node: Node) -> int:
    return node.number(0, MAX_PLAYERS - 1)


def _count(node: Node) -> int:
    return node.number(0, len(ALL_CARDS))


def _stall(node: Node) -> int:
    return node.number(0, (SETTINGS["stall_limit"].numbers or [0])[-1])


def _seed(node: Node) -> int:
    if isinstance(node.value, str) and re.fullmatch("-?[0-9]{1,4300}", node.value):
        return int(node.value)
    return node.number()


def _direction(node: Node) -> Direction:
    if node.number() not in (1, -1):
        raise node.fault(f"Expected 1 or -1, not {quote(node.value)}.")
    return Direction(node.number())


def _result(node: Node) -> Result:
    fields = node.fields(("places", "reason"))
    rows = fields["places"].items(MAX_PLAYERS)
    places = [sorted(map(_seat, place.items(MAX_PLAYERS))) for place in rows]
    seats = sorted(seat for place in places for seat in place)
    if not all(places) or len(seats) < 2 or seats != list(range(len(seats))):
        raise fields["places"].fault("Each seat must have one place, and no place may be empty.")
    return fields["reason"].built(Result, places, fields["reason"].text())


def _place(node: Node) -> float:
    if not isinstance(node.value, float):
        return node.number(1, MAX_PLAYERS)
    if not 1 <= node.value <= MAX_PLAYERS:
        raise node.fault(f"Expected a number from 1 to {MAX_PLAYERS}, not {node.value}.")
    return node.value


def _step(node: Node) -> Move | Resign:
    return node.built(read_step, node.text())


def _note(node: Node) -> Note:
    return node.built(as_note, tuple(node.value) if isinstance(node.value, list) else node.value)


def _named(node: Node) -> list[tuple[Card, Rank]]:
    pairs = [(item, item.items(2)) for item in node.items()]
    for item, pair in pairs:
        if len(pair) != 2:
            raise item.fault("Expected a card and a rank.")
    return [(card.card(), rank.built(Rank.parse, rank.text())) for _, (card, rank) in pairs]


# A number that is not named here is a seat.
_NUMBERS: dict[str, Callable[[Node], int]] = {
    **dict.fromkeys(["index", "hidden", "face_down", "last_count", "count"], _count),
    "stall": _stall,
    "setback": lambda node: node.number(0, 4 * len(ALL_CARDS)),
    "seed": _seed,
    "players": Node.number,
    **dict.fromkeys(["wins", "losses", "draws"], lambda node: node.number(0, EXACT_BELOW)),
}
_BY_TYPE: dict[object, Callable[[Node], object]] = {
    str: Node.text,
    bool: lambda node: node.built(flag, node.value, "It"),
    float: _place,
    Card: Node.card,
    CardSet: Node.card_set,
    Rank: lambda node: node.built(Rank.parse, node.text()),
    tuple[Card, ...]: Node.cards,
    tuple[Card | None, ...]: Node.some_hidden,
    Direction: _direction,
    Phase: lambda node: node.choice([phase.value for phase in Phase]),
    Result: _result,
    Move: _step,
    Place: lambda node: node.built(as_place, node.value),
    Note: _note,
    Mapping[str, Note]: lambda node: {name: _note(item) for name, item in node.entries().items()},
    tuple[tuple[Card, Rank], ...]: _named,
    tuple[Queued, ...]: lambda node: [
        item.built(as_queued, item.value) for item in node.items(MOST_QUEUED)
    ],
}


def _state(node: Node, plugins: KnownPlugins) -> State:
    state = _built(State, node, plugins)
    node.built(check_state, state)
    return state


def _view(node: Node, plugins: KnownPlugins) -> View:
    known = _built(View, node, plugins)
    shown: dict[str, Iterable[Card]] = {
        f"players[{seat}].{zone}": getattr(player, zone)
        for seat, player in enumerate(known.players)
        for zone in ("hand", "face_up", "reserve")
    }
    once_each(
        shown | {"stock": filter(None, known.stock), "pile": known.pile, "burned": known.burned}
    )
    if known.seat is not None:
        node.entries()["seat"].number(0, max(len(known.players) - 1, 0))
    # A view is sound if some sound state has it.
    check_can_be_guessed(known)
    state = backed(State, filled_in(known._inner, unknown_cards(known._inner)))
    check_state(state)
    if view(state, known.seat) != known:
        raise node.fault("players and stock do not show exactly what this seat would know.")
    return known


def _record(node: Node, plugins: KnownPlugins) -> Record:
    fields = node.fields(("start", "moves"))
    start = _state(fields["start"], plugins)
    # A long game repeats the same few hundred lines, so each is read once.
    met: dict[str, Move | Resign] = {}
    items = fields["moves"].items(None)
    moves = [met.get(item.text()) or met.setdefault(item.text(), _step(item)) for item in items]
    return node.built(Record, start, moves)


def _event(node: Node, plugins: KnownPlugins) -> Event:
    name = node.entries().get("event")
    if name is None:
        raise node.fault("The field 'event' is missing.")
    return _built(EVENT_TYPES[name.choice(EVENT_TYPES)], node.without("event"), plugins)


def _refusal(node: Node, plugins: KnownPlugins) -> IllegalMoveError:
    fields, kinds = node.fields(("code", "message", "facts")), Facts.__annotations__
    given = fields["facts"].fields(kinds, optional=kinds)
    facts = {name: _field(fact, name, kinds[name], plugins) for name, fact in given.items()}
    code = cast(Code, fields["code"].choice(get_args(Code)))
    return IllegalMoveError(fields["message"].text(), code, cast(Facts, facts))


_READERS: dict[str, Callable[[Node, KnownPlugins], Saved]] = {
    "state": _state,
    "view": _view,
    "move": lambda node, _: _step(node.fields(["move"])["move"]),
    "event": _event,
    "rules": _rules,
    "record": _record,
    "match": lambda node, plugins: _built(Match, node, plugins),
    "refusal": _refusal,
    "result": lambda node, _: _result(node),
    "standing": lambda node, plugins: _built(Standing, node, plugins),
    "transfer": lambda node, plugins: _built(Transfer, node, plugins),
}
