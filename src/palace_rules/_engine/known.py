"""What legality may look at.

A `State` and the mover's `View` both fit these protocols. So one set of rules serves both, and
no answer can depend on a card that the mover does not know.
"""

from collections.abc import Sized
from typing import Protocol

from .._values.card_set import CardSet
from .._values.cards import Card
from .._values.rules import RuleSet
from .._values.state import Phase


class Mover(Protocol):
    @property
    def hand(self) -> CardSet: ...
    @property
    def face_up(self) -> CardSet: ...
    @property
    def _hand(self) -> int: ...
    @property
    def _face_up(self) -> int: ...
    @property
    def reserve(self) -> Sized: ...
    @property
    def card_count(self) -> int: ...
    @property
    def _face_down_count(self) -> int: ...


class Table(Protocol):
    """A `State` or a `View`."""

    @property
    def rules(self) -> RuleSet: ...
    @property
    def players(self) -> tuple[Mover, ...]: ...
    @property
    def stock(self) -> Sized: ...
    @property
    def pile(self) -> tuple[Card, ...]: ...
    @property
    def turn(self) -> int: ...
    @property
    def phase(self) -> Phase: ...
    @property
    def _playable(self) -> int | None: ...
    def _may_move(self) -> bool: ...
