"""What a drawing shows, whatever it is drawn in."""

from typing import TypeAlias

import attrs

from .._base.checks import wrong_type
from .._base.errors import PalaceError
from .._cards.card import ALL_CARDS, Card
from .._table.state import Player, State
from .._table.view import PlayerView, View
from ..wording._captions import headline, notes_on
from ..wording._voice import Voice

Row: TypeAlias = tuple[Card | None, ...]  # None is a card's back.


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
    stock: Row
    pile: Row
    burned: int
    seats: list[Seat]


def scene_of(table: State | View, voice: Voice) -> Scene:
    if not isinstance(table, State | View):
        raise wrong_type("The table", "a State or a View", table)
    voice = attrs.evolve(voice, plugins=table.rules.plugins)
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
            _zones(voice, player),
        )
        for seat, player in enumerate(players)
    ]
    return Scene(voice, headline(voice, table), table.stock, table.pile, len(table.burned), seats)


def _zones(voice: Voice, player: Player | PlayerView) -> dict[str, Row]:
    hand: Row = tuple(player.hand)
    if isinstance(player, PlayerView):
        hand += _backs(player.hidden)
        face_down: Row = _backs(player.face_down)
    else:
        face_down = player.face_down
    zones = {
        voice.say("hand"): hand,
        voice.say("face up"): tuple(player.face_up),
        voice.say("face down"): face_down,
        voice.say("reserve"): player.reserve,
    }
    return {name: cards for name, cards in zones.items() if cards}


def _backs(count: int) -> Row:
    return (None,) * min(max(count, 0), len(ALL_CARDS))  # A view made by hand can claim any number.
