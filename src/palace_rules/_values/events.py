"""The things that can happen at a table."""

from typing import Literal, TypeAlias

import attrs

from .._base.fields import converted, fields_in_use
from .._base.upward import Savable
from .._cards.card import Card, Rank, as_card, as_cards, as_some_hidden
from .._cards.card_set import NO_CARDS, CardSet, as_card_set
from .moves import as_name
from .phases import Call, Direction, Phase
from .plugin_values import Note, Place, as_note, as_option, as_options, as_place
from .result import Result

# isort: split
# attrs copies the converters' annotations to the constructors, where they need these names.
from collections.abc import Iterable  # noqa: F401

from .._cards.card import CardLike, CardsLike, RankLike  # noqa: F401


def _without_unused_keywords(event: attrs.AttrsInstance) -> str:
    fields = ", ".join(f"{name}={value!r}" for name, value in fields_in_use(event).items())
    return f"{type(event).__name__}({fields})"


@attrs.frozen(field_transformer=converted)
class Swapped(Savable):
    """`seat` gave up the face-up cards `gave`, and put `took` in their place. Either may be empty.

    `took` came from `source`, and `gave` went there: into the hand, or under the stock.
    """

    seat: int
    gave: CardSet = attrs.field(converter=as_card_set)
    took: CardSet = attrs.field(converter=as_card_set)
    source: Literal["hand", "stock"]


@attrs.frozen(field_transformer=converted)
class Flipped(Savable):
    """`seat` turned over its face-down card at `index`. `Played` or `Laid` follows."""

    seat: int
    index: int
    card: Card = attrs.field(converter=as_card)


@attrs.frozen(repr=False, field_transformer=converted)
class Played(Savable):
    """`seat` put `cards` on the pile, in card order. With `as_rank`, they count as that rank."""

    seat: int
    cards: CardSet = attrs.field(converter=as_card_set)
    as_rank: Rank | None = attrs.field(default=None, kw_only=True, converter=as_name)

    __repr__ = _without_unused_keywords


@attrs.frozen(field_transformer=converted)
class Laid(Savable):
    """`seat` put `card` on the pile, without its power. `PickedUp` follows."""

    seat: int
    card: Card = attrs.field(converter=as_card)


@attrs.frozen(field_transformer=converted)
class PickedUp(Savable):
    """`seat` took the pile, `cards` bottom first, into its hand or under its reserve."""

    seat: int
    cards: tuple[Card, ...] = attrs.field(converter=as_cards)
    to: Literal["reserve", "hand"]


@attrs.frozen(repr=False, field_transformer=converted)
class Burned(Savable):
    """`seat` burned the pile, `cards` bottom first.

    `plugin` names the plugin that called `Referee.burn`. It is `None` if a play burned the pile.
    """

    seat: int
    cards: tuple[Card, ...] = attrs.field(converter=as_cards)
    plugin: str | None = attrs.field(default=None, kw_only=True)

    __repr__ = _without_unused_keywords


@attrs.frozen(field_transformer=converted)
class Reversed(Savable):
    """The turn now goes round in `direction`."""

    direction: Direction


@attrs.frozen(field_transformer=converted)
class Drew(Savable):
    """`seat` drew `cards`, in this order. `None` is a card that the viewer may not know."""

    seat: int
    cards: tuple[Card | None, ...] = attrs.field(converter=as_some_hidden)
    source: Literal["reserve", "stock", "face-down"]
    to: Literal["hand", "face-up"]


@attrs.frozen(field_transformer=converted)
class WentOut(Savable):
    """`seat` has no cards left."""

    seat: int


@attrs.frozen(field_transformer=converted)
class Skipped(Savable):
    """The turn passed over `seat`."""

    seat: int


@attrs.frozen(field_transformer=converted)
class Resigned(Savable):
    """`seat` resigned, and all its `cards` were shown and burned."""

    seat: int
    cards: CardSet = attrs.field(converter=as_card_set)


@attrs.frozen(field_transformer=converted)
class NextTurn(Savable):
    """`seat` is to move, in `phase`, after `stall` moves without progress."""

    seat: int
    phase: Phase
    stall: int


@attrs.frozen(field_transformer=converted)
class GameOver(Savable):
    """The game ended with `result`."""

    result: Result


@attrs.frozen(field_transformer=converted)
class Started(Savable):
    """`cards` were turned from the stock to begin the pile, bottom first."""

    cards: tuple[Card, ...] = attrs.field(converter=as_cards)


@attrs.frozen(field_transformer=converted)
class Chanced(Savable):
    """`seat` turned over `card`, the top card of the stock. `Played` or `Laid` follows."""

    seat: int
    card: Card = attrs.field(converter=as_card)


@attrs.frozen(field_transformer=converted)
class JumpedIn(Savable):
    """`seat` took the turn to make a play of its own. `Played` follows."""

    seat: int


@attrs.frozen(field_transformer=converted)
class FollowedUp(Savable):
    """`seat` took the turn back to add to its last play. `Played` follows."""

    seat: int


@attrs.frozen(field_transformer=converted)
class Called(Savable):
    """`seat` called `"higher"` or `"lower"`."""

    seat: int
    call: Call


@attrs.frozen
class CallEnded(Savable):
    """The call no longer stands."""


@attrs.frozen(field_transformer=converted)
class Named(Savable):
    """`seat` named the seat `named` to move next."""

    seat: int
    named: int


@attrs.frozen(field_transformer=converted)
class Attacked(Savable):
    """`seat` is under attack, and must answer or pick up. `NextTurn` follows."""

    seat: int


@attrs.frozen(field_transformer=converted)
class Removed(Savable):
    """`cards` left the game from the pile that `seat` is taking. `PickedUp` has the rest."""

    seat: int
    cards: tuple[Card, ...] = attrs.field(converter=as_cards)


@attrs.frozen(field_transformer=converted)
class TookFaceUp(Savable):
    """`seat` took all its face-up `cards` into its empty hand."""

    seat: int
    cards: CardSet = attrs.field(converter=as_card_set)


@attrs.frozen(field_transformer=converted)
class Stacked(Savable):
    """`seat` added `card`, from its hand, to the face-up cards of the seat `on`."""

    seat: int
    card: Card = attrs.field(converter=as_card)
    on: int


def _as_place(value: Place) -> Place:
    return as_place(value)


@attrs.frozen(field_transformer=converted)
class Moved(Savable):
    """`plugin` moved `cards`, in this order. `None` is a card that the viewer may not know.

    `source` and `to` are places, as `Referee` names them. `in_sight` says that everybody knew all
    the cards as they went.
    """

    plugin: str
    source: Place = attrs.field(converter=_as_place)
    to: Place = attrs.field(converter=_as_place)
    cards: tuple[Card | None, ...] = attrs.field(converter=as_some_hidden)
    in_sight: bool


@attrs.frozen(field_transformer=converted)
class Shown(Savable):
    """`plugin` showed `cards`, which stay at `source`, to the seat `to`, or with `None` to all."""

    plugin: str
    source: Place = attrs.field(converter=_as_place)
    to: int | None
    cards: tuple[Card | None, ...] = attrs.field(converter=as_some_hidden)


@attrs.frozen(field_transformer=converted)
class Asked(Savable):
    """`plugin` put `options` to `seat`."""

    plugin: str
    seat: int
    options: tuple[str, ...] = attrs.field(converter=as_options)


@attrs.frozen(repr=False, field_transformer=converted)
class Decided(Savable):
    """`seat` chose `option`, as its answer to a question of `plugin` or as a move that it offered.

    `cards` are those that an offered move names. The move showed them, and did not move them.
    """

    seat: int
    plugin: str
    option: str = attrs.field(converter=as_option)
    cards: CardSet = attrs.field(default=NO_CARDS, kw_only=True, converter=as_card_set)

    __repr__ = _without_unused_keywords


@attrs.frozen(field_transformer=converted)
class Noted(Savable):
    """`plugin` changed its note to `note`."""

    plugin: str
    note: Note = attrs.field(converter=as_note)


@attrs.frozen(field_transformer=converted)
class Transfer(Savable):
    """Cards that go from one place to another, as `transfers` reports them. It is not an `Event`.

    Attributes:
        source: Where they were, such as `"pile"` or `("hand", 0)`.
        to: Where they go.
        cards: The cards, in order. `None` is a card that the viewer may not know.
    """

    source: Place = attrs.field(converter=_as_place)
    to: Place = attrs.field(converter=_as_place)
    cards: tuple[Card | None, ...] = attrs.field(converter=as_some_hidden)


# The events of format 1, which are all that occur under its rules.
FirstEvent: TypeAlias = (
    Swapped | Flipped | Played | Laid | PickedUp | Burned | Reversed | Drew | WentOut | Skipped
    | Resigned | NextTurn | GameOver
)  # fmt: skip
SecondEvent: TypeAlias = (
    FirstEvent | Started | Chanced | JumpedIn | FollowedUp | Called | CallEnded | Named | Attacked
    | Removed | TookFaceUp
)  # fmt: skip
Event: TypeAlias = SecondEvent | Stacked | Moved | Shown | Asked | Decided | Noted
"""Any event. Those from `Started` on occur only under rules that ask for them."""
