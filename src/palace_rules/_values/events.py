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
    """A player swapped face-up cards before play began, or chose to keep them.

    Attributes:
        seat: The seat that made the `Swap`.
        gave: The face-up cards that the player gave up. This set may be empty.
        took: The cards that the player put face up. This set may be empty.
        source: Where the cards in `took` came from. With `"hand"`, the cards in `gave` went into
            the hand. With `"stock"`, they went to the bottom of the stock.
    """

    seat: int
    gave: CardSet = attrs.field(converter=as_card_set)
    took: CardSet = attrs.field(converter=as_card_set)
    source: Literal["hand", "stock"]


@attrs.frozen(field_transformer=converted)
class Flipped(Savable):
    """A player turned over one of their face-down cards.

    The next event is `Played` if the card can go on the pile, and `Laid` otherwise.

    Attributes:
        seat: The seat that turned the card over.
        index: The position that the card had among the player's face-down cards, counted from 0.
        card: The card that was turned over.
    """

    seat: int
    index: int
    card: Card = attrs.field(converter=as_card)


@attrs.frozen(repr=False, field_transformer=converted)
class Played(Savable):
    """A player played cards on the pile.

    Attributes:
        seat: The seat that played the cards.
        cards: The cards. They went on the pile in card order, which is lowest rank first.
        as_rank: The rank that the cards count as if a joker stood in for a rank, or else `None`.
    """

    seat: int
    cards: CardSet = attrs.field(converter=as_card_set)
    as_rank: Rank | None = attrs.field(default=None, kw_only=True, converter=as_name)

    __repr__ = _without_unused_keywords


@attrs.frozen(field_transformer=converted)
class Laid(Savable):
    """A player added a card to the pile just before picking the pile up.

    Some rules require this. The card does not count as played, so even a ten burns nothing.
    `PickedUp` follows this event, after any `Removed` event.

    Attributes:
        seat: The seat that added the card.
        card: The card that was added.
    """

    seat: int
    card: Card = attrs.field(converter=as_card)


@attrs.frozen(field_transformer=converted)
class PickedUp(Savable):
    """A player picked up the pile.

    Attributes:
        seat: The seat that picked up the pile.
        cards: The cards that the player took, starting from the bottom of the pile. They include
            any card that the player has just `Laid`.
        to: Whether the cards went into the player's hand or to the bottom of the player's reserve.
            A reserve holds picked-up cards until the player draws them. `BASE` has reserves, and
            `CLASSIC` does not.
    """

    seat: int
    cards: tuple[Card, ...] = attrs.field(converter=as_cards)
    to: Literal["reserve", "hand"]


@attrs.frozen(repr=False, field_transformer=converted)
class Burned(Savable):
    """The pile was burned, which means that its cards left the game.

    Attributes:
        seat: The seat that burned the pile.
        cards: The burned cards, starting from the bottom of the pile.
        plugin: The name of the plugin that called `Referee.burn`, or `None` if a play burned the
            pile.
    """

    seat: int
    cards: tuple[Card, ...] = attrs.field(converter=as_cards)
    plugin: str | None = attrs.field(default=None, kw_only=True)

    __repr__ = _without_unused_keywords


@attrs.frozen(field_transformer=converted)
class Reversed(Savable):
    """The direction of play was reversed.

    Attributes:
        direction: The new direction of play.
    """

    direction: Direction


@attrs.frozen(field_transformer=converted)
class Drew(Savable):
    """A player drew cards.

    Attributes:
        seat: The seat that drew the cards.
        cards: The cards, in the order drawn. A card that is hidden from the viewer is `None`.
        source: Whether the cards came from the player's reserve, the stock, or the player's
            face-down cards.
        to: Whether the cards went into the player's hand or joined the player's face-up cards.
    """

    seat: int
    cards: tuple[Card | None, ...] = attrs.field(converter=as_some_hidden)
    source: Literal["reserve", "stock", "face-down"]
    to: Literal["hand", "face-up"]


@attrs.frozen(field_transformer=converted)
class WentOut(Savable):
    """A player got rid of all their cards, and has finished the game.

    Attributes:
        seat: The seat that has no cards left.
    """

    seat: int


@attrs.frozen(field_transformer=converted)
class Skipped(Savable):
    """A player's turn was skipped.

    Attributes:
        seat: The seat that missed its turn.
    """

    seat: int


@attrs.frozen(field_transformer=converted)
class Resigned(Savable):
    """A player resigned. All of the player's cards were revealed and left the game.

    Attributes:
        seat: The seat that resigned.
        cards: All the cards that the player had, including the face-down cards.
    """

    seat: int
    cards: CardSet = attrs.field(converter=as_card_set)


@attrs.frozen(field_transformer=converted)
class NextTurn(Savable):
    """The game is waiting for the next move. This is a move's last event, unless the game ended.

    Attributes:
        seat: The seat that moves next.
        phase: The phase that the game is now in.
        stall: The number of moves since the game last made progress, for example by a burn or a
            draw from the stock. The game stops when this number reaches `RuleSet.stall_limit`.
    """

    seat: int
    phase: Phase
    stall: int


@attrs.frozen(field_transformer=converted)
class GameOver(Savable):
    """The game ended. This is always the last event of a game.

    Attributes:
        result: The players' finishing places, and the reason that the game ended.
    """

    result: Result


@attrs.frozen(field_transformer=converted)
class Started(Savable):
    """Cards from the stock were turned over to start the pile. See `RuleSet.start_card`.

    Attributes:
        cards: The cards, starting from the bottom of the pile.
    """

    cards: tuple[Card, ...] = attrs.field(converter=as_cards)


@attrs.frozen(field_transformer=converted)
class Chanced(Savable):
    """A player turned over the top card of the stock, with a `Chance` move.

    The next event is `Played` if the card can go on the pile, and `Laid` otherwise.

    Attributes:
        seat: The seat that turned the card over.
        card: The card that was turned over.
    """

    seat: int
    card: Card = attrs.field(converter=as_card)


@attrs.frozen(field_transformer=converted)
class JumpedIn(Savable):
    """A player took over the turn by playing out of turn. See `RuleSet.jump_in`.

    The `Played` event that follows lists the cards.

    Attributes:
        seat: The seat that played out of turn.
    """

    seat: int


@attrs.frozen(field_transformer=converted)
class FollowedUp(Savable):
    """A player took the turn back to add cards to their own last play. See `RuleSet.follow_up`.

    The `Played` event that follows lists the cards.

    Attributes:
        seat: The seat that added the cards.
    """

    seat: int


@attrs.frozen(field_transformer=converted)
class Called(Savable):
    """A player called whether the next card must be higher or lower. See `Power.chooses`.

    Attributes:
        seat: The seat that made the call.
        call: `"higher"` or `"lower"`.
    """

    seat: int
    call: Call


@attrs.frozen
class CallEnded(Savable):
    """The call of "higher" or "lower" from an earlier `Called` event no longer applies."""


@attrs.frozen(field_transformer=converted)
class Named(Savable):
    """A player chose who moves next. See `Power.chooses`.

    Attributes:
        seat: The seat that made the choice.
        named: The seat that was chosen to move next.
    """

    seat: int
    named: int


@attrs.frozen(field_transformer=converted)
class Attacked(Savable):
    """The next player is under attack. See `Power.attacks`.

    The player must play a rank that answers the attack, or pick up the pile. The next event is
    `NextTurn`.

    Attributes:
        seat: The seat that is under attack.
    """

    seat: int


@attrs.frozen(field_transformer=converted)
class Removed(Savable):
    """Some cards of the pile left the game instead of being picked up. See `Power.leaves`.

    The `PickedUp` event that follows lists the rest of the pile.

    Attributes:
        seat: The seat that is picking up the pile.
        cards: The cards that left the game, starting from the bottom of the pile.
    """

    seat: int
    cards: tuple[Card, ...] = attrs.field(converter=as_cards)


@attrs.frozen(field_transformer=converted)
class TookFaceUp(Savable):
    """A player whose hand was empty took all their face-up cards into their hand.

    This event occurs under rules with `face_up_play="to-hand"`.

    Attributes:
        seat: The seat that took the cards.
        cards: The cards that were face up.
    """

    seat: int
    cards: CardSet = attrs.field(converter=as_card_set)


@attrs.frozen(field_transformer=converted)
class Stacked(Savable):
    """A player added a hand card to face-up cards of the same rank, with a `Stack` move.

    Attributes:
        seat: The seat that added the card.
        card: The card that was added.
        on: The seat whose face-up cards received the card.
    """

    seat: int
    card: Card = attrs.field(converter=as_card)
    on: int


def _as_place(value: Place) -> Place:
    return as_place(value)


@attrs.frozen(field_transformer=converted)
class Moved(Savable):
    """A plugin moved cards, with `Referee.move` or `Referee.trade`.

    Attributes:
        plugin: The plugin's name.
        source: The `Place` that the cards came from, such as `"pile"` or `("hand", 0)`.
        to: The `Place` that the cards went to.
        cards: The cards, in the order moved. A card that is hidden from the viewer is `None`.
        in_sight: Whether every player could identify all the cards that were moved.
    """

    plugin: str
    source: Place = attrs.field(converter=_as_place)
    to: Place = attrs.field(converter=_as_place)
    cards: tuple[Card | None, ...] = attrs.field(converter=as_some_hidden)
    in_sight: bool


@attrs.frozen(field_transformer=converted)
class Shown(Savable):
    """A plugin showed cards without moving them, with `Referee.show`.

    Attributes:
        plugin: The plugin's name.
        source: The `Place` where the cards are.
        to: The seat that was shown the cards, or `None` if everybody was shown them.
        cards: The cards that were shown. A card that is hidden from the viewer is `None`.
    """

    plugin: str
    source: Place = attrs.field(converter=_as_place)
    to: int | None
    cards: tuple[Card | None, ...] = attrs.field(converter=as_some_hidden)


@attrs.frozen(field_transformer=converted)
class Asked(Savable):
    """A plugin asked a player a question, with `Referee.ask`.

    Attributes:
        plugin: The plugin's name.
        seat: The seat that must answer, with a `Decide` move.
        options: The possible answers.
    """

    plugin: str
    seat: int
    options: tuple[str, ...] = attrs.field(converter=as_options)


@attrs.frozen(repr=False, field_transformer=converted)
class Decided(Savable):
    """A player answered a plugin's question, or made a move that a plugin offered.

    Attributes:
        seat: The seat that made the `Decide` move.
        plugin: The name of the plugin that asked the question or offered the move.
        option: The answer, or the name of the offered move.
        cards: The cards that the offered move names. The move reveals these cards to everybody,
            but does not move them.
    """

    seat: int
    plugin: str
    option: str = attrs.field(converter=as_option)
    cards: CardSet = attrs.field(default=NO_CARDS, kw_only=True, converter=as_card_set)

    __repr__ = _without_unused_keywords


@attrs.frozen(field_transformer=converted)
class Noted(Savable):
    """A plugin changed its note, the value that it stores between moves. See `Referee.note`.

    Attributes:
        plugin: The plugin's name.
        note: The new value of the note.
    """

    plugin: str
    note: Note = attrs.field(converter=as_note)


@attrs.frozen(field_transformer=converted)
class Transfer(Savable):
    """A movement of cards from one place to another, as returned by `transfers`.

    A `Transfer` is not an `Event`.

    Attributes:
        source: The `Place` that the cards come from, such as `"pile"` or `("hand", 0)`.
        to: The `Place` that the cards go to.
        cards: The cards, in the order moved. A card that is hidden from the viewer is `None`.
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
"""The union of all the event classes, for type annotations and `isinstance` checks.

An event is an immutable description of one thing that happened during a move. The *viewer* is the
seat that the events were listed for. Many event classes, such as `Started` and `Moved`, occur only
if a house rule or a plugin enables them.
"""
