"""The kernel's log of a move as events, without the cards that a viewer may not know."""

from collections.abc import Callable

from .._cards.card import CARD_AT, RANK_AT, cards_in, some_hidden_in
from .._cards.card_set import card_set
from .._kernel.rules import log
from .._kernel.rules.table import NOBODY
from . import events as ev
from .phases import Direction
from .plugin_values import Place, as_place

# The event of each step, from its seat, its cards and its number.
_STEPS: dict[log.StepName, Callable[[int, bytes, int], ev.Event]] = {
    "stacked": lambda seat, cards, on: ev.Stacked(seat, CARD_AT[cards[0]], on),
    "started": lambda _, cards, __: ev.Started(cards_in(cards)),
    "jumped-in": lambda seat, *_: ev.JumpedIn(seat),
    "followed-up": lambda seat, *_: ev.FollowedUp(seat),
    "flipped": lambda seat, cards, index: ev.Flipped(seat, index, CARD_AT[cards[0]]),
    "chanced": lambda seat, cards, _: ev.Chanced(seat, CARD_AT[cards[0]]),
    "played": lambda seat, cards, name: ev.Played(seat, card_set(cards), as_rank=RANK_AT[name]),
    "laid": lambda seat, cards, _: ev.Laid(seat, CARD_AT[cards[0]]),
    "removed": lambda seat, cards, _: ev.Removed(seat, cards_in(cards)),
    "picked-up-to-hand": lambda seat, cards, _: ev.PickedUp(seat, cards_in(cards), "hand"),
    "picked-up-to-reserve": lambda seat, cards, _: ev.PickedUp(seat, cards_in(cards), "reserve"),
    "reversed": lambda _, __, direction: ev.Reversed(Direction(direction)),
    "drew-face-up": lambda seat, cards, _: ev.Drew(seat, cards_in(cards), "stock", "face-up"),
    "took-face-up": lambda seat, cards, _: ev.TookFaceUp(seat, card_set(cards)),
    "called-higher": lambda seat, *_: ev.Called(seat, "higher"),
    "called-lower": lambda seat, *_: ev.Called(seat, "lower"),
    "call-ended": lambda *_: ev.CallEnded(),
    "named": lambda seat, _, named: ev.Named(seat, named),
    "went-out": lambda seat, *_: ev.WentOut(seat),
    "skipped": lambda seat, *_: ev.Skipped(seat),
    "resigned": lambda seat, cards, _: ev.Resigned(seat, card_set(cards)),
}


def events_in(entries: list[log.Entry], viewer: int) -> list[ev.Event]:
    events = [_event(entry, viewer) for entry in entries if not isinstance(entry, log.TurnGiven)]
    # A follow-up undoes a reverse, and may then repeat it. Those two cancel out.
    others = [event for event in events if type(event) is not ev.Reversed]
    return others if len(events) - len(others) == 2 else events


def _event(entry: log.Happening, viewer: int) -> ev.Event:
    match entry:
        case log.Step():
            return _STEPS[entry.name](entry.seat, entry.cards, entry.number)
        case log.Drew(seat, source, cards, public):
            known = some_hidden_in(cards if seat == viewer else public)
            return ev.Drew(seat, known, source, "hand")
        case log.Swapped(seat, gave, took, partner):
            return ev.Swapped(seat, card_set(gave), card_set(took), partner)
        case log.Moved(plugin, start, end, cards, public):
            known = some_hidden_in(cards if ("hand", viewer) in (start, end) else public)
            return ev.Moved(plugin, _place(start), _place(end), known, public == cards)
        case log.Shown(plugin, place, to, cards, public):
            known = some_hidden_in(cards if place == ("hand", viewer) or to == viewer else public)
            return ev.Shown(plugin, _place(place), None if to == NOBODY else to, known)
        case log.Asked(plugin, seat, options):
            return ev.Asked(plugin, seat, tuple(options))
        case log.Decided(plugin, seat, option, cards):
            return ev.Decided(seat, plugin, option, cards=card_set(cards))
        case log.Burned(plugin, seat, cards, cause):
            return ev.Burned(seat, cards_in(cards), plugin=plugin, cause=cause)
        case log.Noted(plugin, note):
            return ev.Noted(plugin, note)


def _place(place: log.Place) -> Place:
    return as_place(place[0] if place[1] == NOBODY else place)
