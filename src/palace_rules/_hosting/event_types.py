"""The things that can happen at a table."""

from typing import Literal, TypeAlias

import attrs

from .._values.card_set import CardSet, as_card_set
from .._values.cards import Card, as_card, as_cards
from .._values.state import Direction, Phase, Result


@attrs.frozen
class Swapped:
    """`seat` gave up the face-up cards `gave`, and put `took` in their place; both may be empty.

    `took` came from `source`, and `gave` went there: into the hand, or under the stock.
    """

    seat: int
    gave: CardSet = attrs.field(converter=as_card_set)
    took: CardSet = attrs.field(converter=as_card_set)
    source: Literal["hand", "stock"]


@attrs.frozen
class Flipped:
    """`seat` turned over its face-down card at `index`. `Played` or `Laid` follows."""

    seat: int
    index: int
    card: Card = attrs.field(converter=as_card)


@attrs.frozen
class Played:
    """`seat` put `cards` on the pile, in card order."""

    seat: int
    cards: CardSet = attrs.field(converter=as_card_set)


@attrs.frozen
class Laid:
    """`seat` put `card` on the pile, without its power. `PickedUp` follows."""

    seat: int
    card: Card = attrs.field(converter=as_card)


@attrs.frozen
class PickedUp:
    """`seat` took the pile, `cards` bottom first, into its hand or under its reserve."""

    seat: int
    cards: tuple[Card, ...] = attrs.field(converter=as_cards)
    to: Literal["reserve", "hand"]


@attrs.frozen
class Burned:
    """The play by `seat` burned the pile, `cards` bottom first."""

    seat: int
    cards: tuple[Card, ...] = attrs.field(converter=as_cards)


@attrs.frozen
class Reversed:
    """The turn now goes round in `direction`."""

    direction: Direction


@attrs.frozen
class Drew:
    """`seat` drew `cards`, in this order. `None` is a card that the viewer may not know."""

    seat: int
    cards: tuple[Card | None, ...]
    source: Literal["reserve", "stock"]
    to: Literal["hand", "face-up"]


@attrs.frozen
class WentOut:
    """`seat` has no cards left."""

    seat: int


@attrs.frozen
class Skipped:
    """The turn passed over `seat`."""

    seat: int


@attrs.frozen
class Resigned:
    """`seat` resigned, and all its `cards` were shown and burned."""

    seat: int
    cards: CardSet = attrs.field(converter=as_card_set)


@attrs.frozen
class NextTurn:
    """`seat` is to move, in `phase`, after `stall` moves without progress."""

    seat: int
    phase: Phase
    stall: int


@attrs.frozen
class GameOver:
    """The game ended with `result`."""

    result: Result


Event: TypeAlias = (
    Swapped
    | Flipped
    | Played
    | Laid
    | PickedUp
    | Burned
    | Reversed
    | Drew
    | WentOut
    | Skipped
    | Resigned
    | NextTurn
    | GameOver
)
"""Any event. A `match` over these classes is exhaustive."""
