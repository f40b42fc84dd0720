"""The kernel's log of a move as events, without the cards that a viewer may not know."""

from collections.abc import Callable
from typing import Any

from .._cards.card import CARD_AT, RANK_AT, cards_in, some_hidden_in
from .._cards.card_set import card_set
from .._kernel.rules.referee import Place
from .._kernel.rules.table import NOBODY, Entry
from . import events as ev

# By what happened: its event, from the seat, the cards and a detail whose type is its own.
_PUBLIC: dict[str, Callable[[int, bytes, Any], ev.Event]] = {
    "swapped": lambda seat, took, more: ev.Swapped(
        seat, card_set(more[0]), card_set(took), more[1]
    ),
    "stacked": lambda seat, cards, on: ev.Stacked(seat, CARD_AT[cards[0]], on),
    "started": lambda _, cards, __: ev.Started(cards_in(cards)),
    "jumped-in": lambda seat, *_: ev.JumpedIn(seat),
    "followed-up": lambda seat, *_: ev.FollowedUp(seat),
    "flipped": lambda seat, cards, index: ev.Flipped(seat, index, CARD_AT[cards[0]]),
    "chanced": lambda seat, cards, _: ev.Chanced(seat, CARD_AT[cards[0]]),
    "played": lambda seat, cards, name: ev.Played(seat, card_set(cards), as_rank=RANK_AT[name]),
    "laid": lambda seat, cards, _: ev.Laid(seat, CARD_AT[cards[0]]),
    "removed": lambda seat, cards, _: ev.Removed(seat, cards_in(cards)),
    "picked-up": lambda seat, cards, to: ev.PickedUp(seat, cards_in(cards), to),
    "burned": lambda seat, cards, _: ev.Burned(seat, cards_in(cards)),
    "reversed": lambda _, __, direction: ev.Reversed(direction),
    "drew-face-up": lambda seat, cards, _: ev.Drew(seat, cards_in(cards), "stock", "face-up"),
    "took-face-up": lambda seat, cards, _: ev.TookFaceUp(seat, card_set(cards)),
    "called": lambda seat, _, call: ev.Called(seat, call),
    "call-ended": lambda *_: ev.CallEnded(),
    "named": lambda seat, _, named: ev.Named(seat, named),
    "went-out": lambda seat, *_: ev.WentOut(seat),
    "skipped": lambda seat, *_: ev.Skipped(seat),
    "resigned": lambda seat, cards, _: ev.Resigned(seat, card_set(cards)),
    "asked": lambda seat, _, more: ev.Asked(more[0], seat, more[1]),
    "decided": lambda seat, _, more: ev.Decided(seat, *more),
    "noted": lambda _, __, more: ev.Noted(*more),
}


def events_in(log: list[Entry], viewer: int) -> list[ev.Event]:
    # A follow-up undoes a turn of direction, and may make it again. That is no news.
    turns = sum(entry[0] == "reversed" for entry in log)
    return [_event(*entry, viewer) for entry in log if entry[0] != "reversed" or turns == 1]


def _event(what: str, seat: int, cards: bytes, detail: Any, viewer: int) -> ev.Event:
    """An entry that can hold a secret ends with what everybody knows of its cards."""
    hand = ("hand", viewer)
    if what == "drew":
        source, shown = detail
        return ev.Drew(seat, some_hidden_in(cards if seat == viewer else shown), source, "hand")
    if what == "moved":
        plugin, source, to, shown = detail
        known = cards if hand in (source, to) else shown
        return ev.Moved(plugin, _place(source), _place(to), some_hidden_in(known), shown == cards)
    if what == "shown":
        plugin, source, shown = detail
        known = cards if source == hand or seat == viewer else shown
        to = None if seat == NOBODY else seat
        return ev.Shown(plugin, _place(source), to, some_hidden_in(known))
    return _PUBLIC[what](seat, cards, detail)


def _place(place: Place) -> Any:
    return place[0] if place[1] == NOBODY else place
