"""What the steps of a move report to, when somebody wants its events.

The steps reach the events only through this class, so that a program that never asks for an
event does not wait for their classes to be built.
"""

from typing import Literal

from .._cards.card import Card
from .._cards.card_set import CardSet, card_set
from .._rules.meanings import Call
from . import events
from .state import Direction


class Listener:
    """Collects events, with every card showing."""

    def __init__(self) -> None:
        self.heard: list[events.Event] = []

    def swapped(self, seat: int, gave: int, took: int, source: Literal["hand", "stock"]) -> None:
        self.heard.append(events.Swapped(seat, card_set(gave), card_set(took), source))

    def started(self, cards: tuple[Card, ...]) -> None:
        self.heard.append(events.Started(cards))

    def cut_in(self, seat: int, following_up: bool) -> None:
        self.heard.append(events.FollowedUp(seat) if following_up else events.JumpedIn(seat))

    def flipped(self, seat: int, index: int, card: Card) -> None:
        self.heard.append(events.Flipped(seat, index, card))

    def chanced(self, seat: int, card: Card) -> None:
        self.heard.append(events.Chanced(seat, card))

    def played(self, seat: int, cards: CardSet) -> None:
        self.heard.append(events.Played(seat, cards))

    def laid(self, seat: int, card: Card) -> None:
        self.heard.append(events.Laid(seat, card))

    def removed(self, seat: int, cards: tuple[Card, ...]) -> None:
        self.heard.append(events.Removed(seat, cards))

    def picked_up(self, seat: int, cards: tuple[Card, ...], to: Literal["reserve", "hand"]) -> None:
        self.heard.append(events.PickedUp(seat, cards, to))

    def burned(self, seat: int, cards: tuple[Card, ...]) -> None:
        self.heard.append(events.Burned(seat, cards))

    def reversed(self, direction: Direction) -> None:
        # A follow-up undoes a turn of direction, and may make it again. That is no news.
        undone = events.Reversed(Direction(-direction))
        if undone in self.heard:
            self.heard.remove(undone)
        else:
            self.heard.append(events.Reversed(direction))

    def drew(
        self,
        seat: int,
        card: Card,
        source: Literal["reserve", "stock"],
        to: Literal["hand", "face-up"],
    ) -> None:
        last = self.heard[-1]
        earlier: tuple[Card | None, ...] = ()
        if isinstance(last, events.Drew) and (last.source, last.to) == (source, to):
            earlier = last.cards
            self.heard.pop()
        self.heard.append(events.Drew(seat, (*earlier, card), source, to))

    def took_face_up(self, seat: int, cards: CardSet) -> None:
        self.heard.append(events.TookFaceUp(seat, cards))

    def called(self, seat: int, call: Call) -> None:
        self.heard.append(events.Called(seat, call))

    def call_ended(self) -> None:
        self.heard.append(events.CallEnded())

    def named(self, seat: int, named: int) -> None:
        self.heard.append(events.Named(seat, named))

    def went_out(self, seat: int) -> None:
        self.heard.append(events.WentOut(seat))

    def skipped(self, seat: int) -> None:
        self.heard.append(events.Skipped(seat))

    def resigned(self, seat: int, cards: int) -> None:
        self.heard.append(events.Resigned(seat, card_set(cards)))
