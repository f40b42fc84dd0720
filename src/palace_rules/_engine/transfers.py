"""Where a move's cards go, for a screen to animate."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby

from .._cards.card import Card
from .._values import events as ev
from .._values.events import Transfer
from .._values.moves import Move, Resign
from .._values.plugin_values import Place
from .._values.state import State
from .apply import events


def transfers(state: State, move: Move | Resign, viewer: int | None = None) -> tuple[Transfer, ...]:
    """Return the card movements that a move causes, for a user interface to animate.

    A card that is hidden from the viewer appears as `None`, as it does in `events`.

    Args:
        state: The state before the move.
        move: A move, or a `Resign`.
        viewer: The seat of the player who will see the result, or `None` for a spectator.

    Returns:
        The movements in the order in which they happen. The tuple is empty if no card moves.

    Raises:
        IllegalMoveError: The move is not legal in `state`.

    Examples:
        >>> state = palace.position(["5c 6d Jh", "4c"], stock="Ks", rules="classic")
        >>> for transfer in palace.transfers(state, palace.Play("Jh"), viewer=1):
        ...     print(transfer.source, "->", transfer.to, transfer.cards)
        ('hand', 0) -> pile (Card.parse('Jh'),)
        stock -> ('hand', 0) (None,)
    """
    happened = events(state, move, viewer)
    return tuple(
        transfer
        for previous, event in zip((None, *happened), happened, strict=False)
        for transfer in _transfers_of(event, previous, state)
        if transfer.cards
    )


def _transfers_of(event: ev.Event, previous: ev.Event | None, before: State) -> Iterator[Transfer]:
    match event:
        case ev.Played(seat, cards):
            for source, group in groupby(cards, lambda card: _source(card, seat, previous, before)):
                yield Transfer(source, "pile", tuple(group))
        case ev.Laid(seat, card):
            yield Transfer(_source(card, seat, previous, before), "pile", (card,))
        case ev.Swapped(seat, gave, took, zone):
            partner: Place = "stock" if zone == "stock" else ("hand", seat)
            yield Transfer(partner, ("face-up", seat), took.cards)
            yield Transfer(("face-up", seat), partner, gave.cards)
        case ev.Stacked(seat, card, on):
            yield Transfer(("hand", seat), ("face-up", on), (card,))
        case ev.Started(row):
            yield Transfer("stock", "pile", row)
        case ev.Burned(_, row) | ev.Removed(_, row):
            yield Transfer("pile", "burned", row)
        case ev.PickedUp(seat, row, to):
            yield Transfer("pile", (to, seat), row)
        case ev.Drew(seat, drawn, origin, goal):
            yield Transfer("stock" if origin == "stock" else (origin, seat), (goal, seat), drawn)
        case ev.TookFaceUp(seat, cards):
            yield Transfer(("face-up", seat), ("hand", seat), cards.cards)
        case ev.Resigned(seat):
            player = before.players[seat]
            yield Transfer(("hand", seat), "burned", player.hand.cards)
            yield Transfer(("face-up", seat), "burned", player.face_up.cards)
            yield Transfer(("face-down", seat), "burned", tuple(sorted(player.face_down)))
            yield Transfer(("reserve", seat), "burned", player.reserve)
        case ev.Moved(_, start, end, moved):
            yield Transfer(start, end, moved)


def _source(card: Card, seat: int, previous: ev.Event | None, before: State) -> Place:
    """The place from which a card came to the pile. That is the first transfer of any move."""
    if isinstance(previous, ev.Chanced):
        return "stock"
    if isinstance(previous, ev.Flipped):
        return "face-down", seat
    return "face-up" if card in before.players[seat].face_up else "hand", seat
