"""What a drawing shows, whatever it is drawn in."""

from collections.abc import Iterable
from typing import TypeAlias

import attrs

from .._hosting.views import PlayerView, View
from .._values.cards import Card
from .._values.checks import in_order, instance, wrong_type
from .._values.errors import PalaceError
from .._values.state import Direction, Phase, Player, Result, State
from .._values.words import listed, printable

Row: TypeAlias = tuple[Card | None, ...]  # None is a card's back.
Names: TypeAlias = Iterable[str] | None


@attrs.frozen
class Seat:
    name: str
    notes: str
    to_move: bool
    zones: dict[str, Row]


@attrs.frozen
class Scene:
    headline: str
    stock: Row
    pile: Row
    burned: int
    seats: list[Seat]


def seat_names(names: Names, count: int | None = None) -> list[str]:
    """The names as safe text."""
    if names is None:
        return []
    given = [instance(name, str, "A name") for name in in_order(names, "names", "a list of names")]
    if count is not None and len(given) != count:
        raise PalaceError(f"names must have one entry for each of {count} seats, not {len(given)}.")
    return list(map(printable, given))


def name_at(names: list[str], seat: int) -> str:
    return names[seat] if seat < len(names) else f"seat {seat}"


def outcome(result: Result, names: list[str]) -> str:
    cause = {"played-out": "", "stalled": " after a stall", "resigned": " by resignation"}
    headline = f"Game over{cause[result.reason]}"
    if not result.losers:
        return f"{headline}: a draw."
    winners = listed(name_at(names, seat) for seat in result.winners)
    losers = listed(name_at(names, seat) for seat in result.losers)
    return f"{headline}: {winners} won, {losers} lost."


def direction_name(direction: Direction) -> str:
    return direction.name.lower()


def scene_of(table: State | View, given_names: Names) -> Scene:
    if not isinstance(table, State | View):
        raise wrong_type("The table", "a State or a View", table)
    names = seat_names(given_names, len(table.players))
    mover = name_at(names, table.turn)
    if table.result is not None:
        headline = outcome(table.result, names)
    elif table.phase is Phase.SWAP:
        headline = f"The exchange: {mover} to swap or keep."
    else:
        headline = f"Play goes {direction_name(table.direction)}: {mover} to move."
    players: tuple[Player | PlayerView, ...] = table.players
    seats = [
        Seat(
            name_at(names, seat),
            _notes(table, seat, name_at(names, seat)),
            seat == table.turn and not table.is_over,
            _zones(player),
        )
        for seat, player in enumerate(players)
    ]
    return Scene(headline, table.stock, table.pile, len(table.burned), seats)


def _notes(table: State | View, seat: int, name: str) -> str:
    notes = {
        "you": isinstance(table, View) and seat == table.seat and name.lower() != "you",
        "dealer": seat == table.dealer,
        "out": seat in table.finished,
        "resigned": seat in table.resigned,
    }
    return ", ".join(note for note, holds in notes.items() if holds)


def _zones(player: Player | PlayerView) -> dict[str, Row]:
    hand: Row = tuple(player.hand)
    if isinstance(player, PlayerView):
        hand += (None,) * player.hidden
        face_down: Row = (None,) * player.face_down
    else:
        face_down = player.face_down
    zones = {
        "hand": hand,
        "face up": tuple(player.face_up),
        "face down": face_down,
        "reserve": player.reserve,
    }
    return {name: cards for name, cards in zones.items() if cards}
