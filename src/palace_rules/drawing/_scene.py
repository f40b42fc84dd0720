"""What a drawing shows, whatever it is drawn in."""

from typing import TypeAlias

import attrs

from .._base.checks import instance, wrong_type
from .._base.errors import PalaceError
from .._cards.card import ALL_CARDS, Card
from .._engine.views import view
from .._values.state import Player, State
from .._values.view import PlayerView, View
from ..wording import Wording
from ..wording._captions import headline, notes_on
from ..wording._plugin_words import note_lines
from ..wording._voice import Names, Voice, safe_names

Row: TypeAlias = tuple[Card | None, ...]  # None is a card's back.
_LONGEST_NAME = 80


@attrs.frozen
class Seat:
    name: str
    notes: str
    to_move: bool
    zones: dict[str, Row]


@attrs.frozen
class Scene:
    voice: Voice
    headline: str
    plugin_notes: list[str]
    stock: Row
    pile: Row
    burned: int
    seats: list[Seat]


def voice_of(names: Names, wording: Wording | None) -> Voice:
    voice = Voice() if wording is None else instance(wording, Wording, "wording")._voice
    return attrs.evolve(voice, names=safe_names(names) or voice.names)


def scene_of(table: State | View, voice: Voice, *, memory: bool = True) -> Scene:
    if not isinstance(table, State | View):
        raise wrong_type("The table", "a State or a View", table)
    if not memory and isinstance(table, State):
        table = view(table, None)
    viewer = table.seat if isinstance(table, View) else None
    voice = attrs.evolve(voice, plugins=table.rules.plugins, names=(*map(_cut, voice.names),))
    players: tuple[Player | PlayerView, ...] = table.players
    if voice.names and len(voice.names) != len(players):
        raise PalaceError(
            f"names must have one entry for each of {len(players)} seats, not {len(voice.names)}."
        )
    seats = [
        Seat(
            voice.name(seat),
            notes_on(voice, table, seat),
            seat == table.turn and not table.is_over,
            _zones(voice, player, memory or seat == viewer, memory),
        )
        for seat, player in enumerate(players)
    ]
    stock = table.stock if memory else _backs(len(table.stock))
    notes = [] if table.is_over else note_lines(voice, table.notes, table.rules)
    return Scene(voice, headline(voice, table), notes, stock, table.pile, len(table.burned), seats)


def _cut(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 3]}..."


def _zones(
    voice: Voice, player: Player | PlayerView, shows_hand: bool, shows_reserve: bool
) -> dict[str, Row]:
    hand: Row = tuple(player.hand) if shows_hand else _backs(len(player.hand))
    if isinstance(player, PlayerView):
        hand += _backs(player.hidden)
        face_down: Row = _backs(player.face_down)
    else:
        face_down = player.face_down
    zones = {
        voice.say("hand"): hand,
        voice.say("face up"): tuple(player.face_up),
        voice.say("face down"): face_down,
        voice.say("reserve"): player.reserve if shows_reserve else _backs(len(player.reserve)),
    }
    return {name: cards for name, cards in zones.items() if cards}


def _backs(count: int) -> Row:
    return (None,) * min(max(count, 0), len(ALL_CARDS))  # A view made by hand can claim any number.
