"""The things that can happen at a table."""

from typing import Literal, TypeAlias

import attrs

from .._base.fields import converted
from .._cards.card import Card, as_card, as_cards, as_some_hidden
from .._cards.card_set import CardSet, as_card_set
from .._rules.meanings import Call
from .result import Result
from .state import Direction, Phase


@attrs.frozen(field_transformer=converted)
class Swapped:
    """`seat` gave up the face-up cards `gave`, and put `took` in their place. Either may be empty.

    `took` came from `source`, and `gave` went there: into the hand, or under the stock.
    """

    seat: int
    gave: CardSet = attrs.field(converter=as_card_set)
    took: CardSet = attrs.field(converter=as_card_set)
    source: Literal["hand", "stock"]


@attrs.frozen(field_transformer=converted)
class Flipped:
    """`seat` turned over its face-down card at `index`. `Played` or `Laid` follows."""

    seat: int
    index: int
    card: Card = attrs.field(converter=as_card)


@attrs.frozen(field_transformer=converted)
class Played:
    """`seat` put `cards` on the pile, in card order."""

    seat: int
    cards: CardSet = attrs.field(converter=as_card_set)


@attrs.frozen(field_transformer=converted)
class Laid:
    """`seat` put `card` on the pile, without its power. `PickedUp` follows."""

    seat: int
    card: Card = attrs.field(converter=as_card)


@attrs.frozen(field_transformer=converted)
class PickedUp:
    """`seat` took the pile, `cards` bottom first, into its hand or under its reserve."""

    seat: int
    cards: tuple[Card, ...] = attrs.field(converter=as_cards)
    to: Literal["reserve", "hand"]


@attrs.frozen(field_transformer=converted)
class Burned:
    """The play by `seat` burned the pile, `cards` bottom first."""

    seat: int
    cards: tuple[Card, ...] = attrs.field(converter=as_cards)


@attrs.frozen(field_transformer=converted)
class Reversed:
    """The turn now goes round in `direction`."""

    direction: Direction


@attrs.frozen(field_transformer=converted)
class Drew:
    """`seat` drew `cards`, in this order. `None` is a card that the viewer may not know."""

    seat: int
    cards: tuple[Card | None, ...] = attrs.field(converter=as_some_hidden)
    source: Literal["reserve", "stock"]
    to: Literal["hand", "face-up"]


@attrs.frozen(field_transformer=converted)
class WentOut:
    """`seat` has no cards left."""

    seat: int


@attrs.frozen(field_transformer=converted)
class Skipped:
    """The turn passed over `seat`."""

    seat: int


@attrs.frozen(field_transformer=converted)
class Resigned:
    """`seat` resigned, and all its `cards` were shown and burned."""

    seat: int
    cards: CardSet = attrs.field(converter=as_card_set)


@attrs.frozen(field_transformer=converted)
class NextTurn:
    """`seat` is to move, in `phase`, after `stall` moves without progress."""

    seat: int
    phase: Phase
    stall: int


@attrs.frozen(field_transformer=converted)
class GameOver:
    """The game ended with `result`."""

    result: Result


@attrs.frozen(field_transformer=converted)
class Started:
    """`cards` were turned from the stock to begin the pile, bottom first."""

    cards: tuple[Card, ...] = attrs.field(converter=as_cards)


@attrs.frozen(field_transformer=converted)
class Chanced:
    """`seat` turned over `card`, the top card of the stock. `Played` or `Laid` follows."""

    seat: int
    card: Card = attrs.field(converter=as_card)


@attrs.frozen(field_transformer=converted)
class JumpedIn:
    """`seat` took the turn to make a play of its own. `Played` follows."""

    seat: int


@attrs.frozen(field_transformer=converted)
class FollowedUp:
    """`seat` took the turn back to add to its last play. `Played` follows."""

    seat: int


@attrs.frozen(field_transformer=converted)
class Called:
    """`seat` called `"higher"` or `"lower"`."""

    seat: int
    call: Call


@attrs.frozen
class CallEnded:
    """The call no longer stands."""


@attrs.frozen(field_transformer=converted)
class Named:
    """`seat` named the seat `named` to move next."""

    seat: int
    named: int


@attrs.frozen(field_transformer=converted)
class Attacked:
    """`seat` is under attack, and must answer or pick up. `NextTurn` follows."""

    seat: int


@attrs.frozen(field_transformer=converted)
class Removed:
    """`cards` left the game from the pile that `seat` is taking. `PickedUp` has the rest."""

    seat: int
    cards: tuple[Card, ...] = attrs.field(converter=as_cards)


@attrs.frozen(field_transformer=converted)
class TookFaceUp:
    """`seat` took all its face-up `cards` into its empty hand."""

    seat: int
    cards: CardSet = attrs.field(converter=as_card_set)


# The events of format 1, which are all that occur under its rules.
FirstEvent: TypeAlias = (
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

Event: TypeAlias = (
    FirstEvent
    | Started
    | Chanced
    | JumpedIn
    | FollowedUp
    | Called
    | CallEnded
    | Named
    | Attacked
    | Removed
    | TookFaceUp
)
"""Any event. Those from `Started` on occur only under rules that ask for them."""
