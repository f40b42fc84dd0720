"""JSON to values, with everything checked."""

from collections.abc import Callable, Collection, Iterable
from typing import Any, Literal, get_args, get_origin

import attrs

from ..._engine.invariants import check_state, once_each
from ..._values.card_set import CardSet
from ..._values.cards import ALL_CARDS, Card
from ..._values.checks import MAX_PLAYERS
from ..._values.move_text import parse_step
from ..._values.moves import Move, Resign
from ..._values.plugin import Plugin, as_plugins
from ..._values.power import POWER_FIELDS, Power, rule_rank
from ..._values.rules import LIMITS, RULE_FIELDS, RuleSet
from ..._values.state import Direction, Phase, Player, Reason, Result, State
from ..._values.words import listed, quote
from ..event_types import Event
from ..guessing import filled_in, unknown_cards
from ..match import Match
from ..record import Record
from ..views import PlayerView, View, view
from .nodes import Node, parse
from .writer import EVENT_TYPES, MATCH_FIELDS, VERSION

Plugins = dict[str, Plugin]


def from_json(text: str | bytes, plugins: Iterable[Plugin] = ()) -> Any:
    """The value that `to_json` wrote. Everything is checked: what it returns is safe to play on.

    Args:
        text: Up to 16 MB. Bytes may be UTF-8, UTF-16 or UTF-32.
        plugins: Those that the rules name. A file never causes an import.

    Raises:
        PalaceError: Naming the place of the fault.
    """
    return read_value(parse(text), {plugin.name: plugin for plugin in as_plugins(plugins)})


def read_value(node: Node, plugins: Plugins) -> Any:
    return _READERS[kind_of(node, _READERS)](_without(node, "kind", "version"), plugins)


def kind_of(node: Node, kinds: Collection[str]) -> str:
    """Which of `kinds` the node says that it is, in a version that can be read."""
    entries = node.entries()
    for name in ("version", "kind"):
        if name not in entries:
            raise node.fault(f"The field {name!r} is missing, so this is no saved Palace file.")
    version = entries["version"].number()
    if version != VERSION:
        advice = "upgrade palace-rules" if version > VERSION else "there is no such format"
        raise entries["version"].fault(
            f"This release reads format {VERSION}, not {quote(version)}: {advice}."
        )
    kind = entries["kind"].choice([*_READERS, "session"])
    if kind not in kinds:
        raise entries["kind"].fault(f"Expected {listed(map(repr, kinds), 'or')}, not {kind!r}.")
    return kind


def _without(node: Node, *names: str) -> Node:
    return Node({key: value for key, value in node.value.items() if key not in names}, node.place)


def _rules(node: Node, plugins: Plugins) -> RuleSet:
    fields = node.fields(RULE_FIELDS)
    powers = {}
    for name, entry in fields.pop("powers").entries().items():
        rank = entry.built(rule_rank, name)
        if rank in powers:
            raise entry.fault(f"The rank {rank} is there twice.")
        entry.fields(POWER_FIELDS, optional=True)
        powers[rank] = entry.built(Power, **entry.value)
    named = []
    for entry in fields.pop("plugins").items():
        if entry.text() not in plugins:
            raise entry.fault(
                f"These rules need the plugin {quote(entry.value)}: "
                "pass it in from_json(text, plugins=[...])."
            )
        named.append(plugins[entry.value])
    settings = {name: field.value for name, field in fields.items()}
    return node.built(RuleSet, powers=powers, plugins=named, **settings)


def _seat(node: Node) -> int:
    return node.number(0, MAX_PLAYERS - 1)


def _seats(node: Node) -> tuple[int, ...]:
    return tuple(map(_seat, node.items(MAX_PLAYERS)))


def _count(node: Node) -> int:
    return node.number(0, len(ALL_CARDS))


def _stall(node: Node) -> int:
    return node.number(0, LIMITS["stall_limit"][1])


def _direction(node: Node) -> Direction:
    if node.number() not in (1, -1):
        raise node.fault(f"Expected 1 or -1, not {quote(node.value)}.")
    return Direction(node.value)


def _phase(node: Node) -> Phase:
    return Phase(node.choice([phase.value for phase in Phase]))


def _result(node: Node) -> Result:
    fields = node.fields(("places", "reason"))
    places = tuple(tuple(sorted(_seats(place))) for place in fields["places"].items(MAX_PLAYERS))
    seats = sorted(seat for place in places for seat in place)
    if not all(places) or len(seats) < 2 or seats != list(range(len(seats))):
        raise fields["places"].fault("Each seat must have one place, and no place may be empty.")
    return Result(places, fields["reason"].choice(get_args(Reason)))  # type: ignore[arg-type]


def _read(node: Node, readers: dict[str, Callable[[Node], Any]]) -> dict[str, Any]:
    return {name: readers[name](field) for name, field in node.fields(readers).items()}


def _table(
    player: Callable[..., Any], zones: dict[str, Callable[[Node], Any]], plugins: Plugins
) -> dict[str, Callable[[Node], Any]]:
    """How to read the fields that a state and a view share."""
    zones = {"hand": Node.card_set, "face_up": Node.card_set, "reserve": Node.cards, **zones}
    return {
        "rules": lambda node: _rules(node, plugins),
        "players": lambda node: tuple(player(**_read(p, zones)) for p in node.items(MAX_PLAYERS)),
        "pile": Node.cards,
        "burned": Node.card_set,
        "seen": Node.card_set,
        "turn": _seat,
        "dealer": _seat,
        "direction": _direction,
        "phase": _phase,
        "finished": _seats,
        "resigned": _seats,
        "stall": _stall,
        "result": lambda node: node.maybe(_result),
    }


def _state(node: Node, plugins: Plugins) -> State:
    readers = _table(Player, {"face_down": Node.cards}, plugins)
    state = State(**_read(node, readers | {"stock": Node.cards}))
    node.built(check_state, state)
    return state


def _view(node: Node, plugins: Plugins) -> View:
    readers = _table(PlayerView, {"hidden": _count, "face_down": _count}, plugins)
    known = View(
        **_read(node, readers | {"stock": Node.some_hidden, "seat": lambda n: n.maybe(_seat)})
    )
    shown: dict[str, Iterable[Card]] = {
        f"players[{seat}].{zone}": getattr(player, zone)
        for seat, player in enumerate(known.players)
        for zone in ("hand", "face_up", "reserve")
    }
    once_each(
        shown | {"stock": filter(None, known.stock), "pile": known.pile, "burned": known.burned}
    )
    # A view is sound if some sound state has it.
    state = filled_in(known, unknown_cards(known))
    check_state(state)
    if view(state, known.seat) != known:
        raise node.fault("players and stock do not show exactly what this seat would know.")
    return known


def _step(node: Node) -> Move | Resign:
    return node.built(parse_step, node.text())


def _move(node: Node, _: Plugins) -> Move | Resign:
    return _step(node.fields(["move"])["move"])


def _record(node: Node, plugins: Plugins) -> Record:
    fields = node.fields(("start", "moves"))
    start = _state(fields["start"], plugins)
    # A long game repeats the same few hundred lines, so each is read once.
    met: dict[str, Move | Resign] = {}
    moves = [
        met.get(item.text()) or met.setdefault(item.value, _step(item))
        for item in fields["moves"].items(None)
    ]
    return node.built(Record, start, moves)


def _match(node: Node, plugins: Plugins) -> Match:
    fields = node.fields(MATCH_FIELDS)
    return Match(
        fields["players"].number(),
        _rules(fields["rules"], plugins),
        seed=fields["seed"].maybe(Node.number),
        dealers=fields["dealers"].text(),  # type: ignore[arg-type]
        results=[_result(item) for item in fields["results"].items(None)],
        last_dealer=fields["last_dealer"].maybe(_seat),
    )


_EVENT_FIELDS: dict[Any, Callable[[Node], Any]] = {
    "seat": _seat,
    "index": _count,
    "stall": _stall,
    Card: Node.card,
    CardSet: Node.card_set,
    tuple[Card, ...]: Node.cards,
    tuple[Card | None, ...]: Node.some_hidden,
    Direction: _direction,
    Phase: _phase,
    Result: _result,
}


def _event_field(field: "attrs.Attribute[Any]") -> Callable[[Node], Any]:
    if get_origin(field.type) is Literal:
        return lambda node: node.choice(get_args(field.type))
    return _EVENT_FIELDS[field.name if field.type is int else field.type]


def _event(node: Node, _: Plugins) -> Event:
    name = node.entries().get("event")
    if name is None:
        raise node.fault("The field 'event' is missing.")
    kind = EVENT_TYPES[name.choice(EVENT_TYPES)]
    readers = {field.name: _event_field(field) for field in attrs.fields(kind)}
    event: Event = kind(**_read(_without(node, "event"), readers))
    return event


_READERS: dict[str, Callable[[Node, Plugins], Any]] = {
    "state": _state,
    "view": _view,
    "move": _move,
    "event": _event,
    "rules": _rules,
    "record": _record,
    "match": _match,
}
