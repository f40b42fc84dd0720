"""The things that can happen at a table."""

from __future__ import annotations

from typing import Literal, TypeAlias, get_args

import attrs

from .._base.upward import Savable
from .._cards.card import Card, Rank
from .._cards.card_set import NO_CARDS, CardSet
from .._kernel.rules.log import BurnCause
from .phases import Call, Direction, Phase
from .plugin_values import Note, Option, Place
from .ranges import CardCount, SeatNumber, Stall
from .result import Result


@attrs.frozen
class Swapped(Savable):
    """A player swapped face-up cards before play began, or chose to keep them.

    Attributes:
        seat: The seat that made the `Swap`.
        gave: The face-up cards that the player gave up. This set may be empty.
        took: The cards that the player put face up. This set may be empty.
        source: Where the cards in `took` came from. With `"hand"`, the cards in `gave` went into
            the hand. With `"stock"`, they went to the bottom of the stock.
    """

    seat: SeatNumber
    gave: CardSet
    took: CardSet
    source: Literal["hand", "stock"]


@attrs.frozen
class Flipped(Savable):
    """A player turned over one of their face-down cards.

    The next event is `Played` if the card can go on the pile, and `Laid` otherwise.

    Attributes:
        seat: The seat that turned the card over.
        index: The position that the card had among the player's face-down cards, counted from 0.
        card: The card that was turned over.
    """

    seat: SeatNumber
    index: CardCount
    card: Card


@attrs.frozen
class Played(Savable):
    """A player played cards on the pile.

    Attributes:
        seat: The seat that played the cards.
        cards: The cards. They went on the pile in card order, which is lowest rank first.
        as_rank: The rank that the cards count as if a joker stood in for a rank, or else `None`.
    """

    seat: SeatNumber
    cards: CardSet
    as_rank: Rank | None = attrs.field(default=None, kw_only=True)

    @property
    def rank(self) -> Rank:
        """The rank that the play counts as: `as_rank`, or else the highest rank of the cards."""
        return self.as_rank or self.cards.cards[-1].rank


@attrs.frozen
class Laid(Savable):
    """A player added a card to the pile just before picking the pile up.

    Some rules require this. The card does not count as played, so even a ten burns nothing.
    `PickedUp` follows this event, after any `Removed` event.

    Attributes:
        seat: The seat that added the card.
        card: The card that was added.
    """

    seat: SeatNumber
    card: Card


@attrs.frozen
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

    seat: SeatNumber
    cards: tuple[Card, ...]
    to: Literal["reserve", "hand"]


@attrs.frozen
class Burned(Savable):
    """The pile was burned, which means that its cards left the game.

    Attributes:
        seat: The seat that burned the pile.
        cards: The burned cards, starting from the bottom of the pile.
        plugin: The name of the plugin that called `Referee.burn`, or `None` if a play burned the
            pile.
        cause: `"rank"` if the rank that was played burns, as a ten does. Otherwise `"run"` if
            enough cards of one rank lay on top of the pile, and otherwise `"plugin"`. It is `None`
            in an event that was loaded from a file of format 4 or earlier.
    """

    seat: SeatNumber
    cards: tuple[Card, ...]
    plugin: str | None = attrs.field(default=None, kw_only=True)
    cause: BurnCause | None = attrs.field(default=None, kw_only=True)


@attrs.frozen
class Reversed(Savable):
    """The direction of play was reversed.

    Attributes:
        direction: The new direction of play.
    """

    direction: Direction


@attrs.frozen
class Drew(Savable):
    """A player drew cards.

    Attributes:
        seat: The seat that drew the cards.
        cards: The cards, in the order drawn. A card that is hidden from the viewer is `None`.
        source: Whether the cards came from the player's reserve, the stock, or the player's
            face-down cards.
        to: Whether the cards went into the player's hand or joined the player's face-up cards.
    """

    seat: SeatNumber
    cards: tuple[Card | None, ...]
    source: Literal["reserve", "stock", "face-down"]
    to: Literal["hand", "face-up"]


@attrs.frozen
class WentOut(Savable):
    """A player got rid of all their cards, and has finished the game.

    Attributes:
        seat: The seat that has no cards left.
    """

    seat: SeatNumber


@attrs.frozen
class Skipped(Savable):
    """A player's turn was skipped.

    Attributes:
        seat: The seat that missed its turn.
    """

    seat: SeatNumber


@attrs.frozen
class Resigned(Savable):
    """A player resigned. All of the player's cards were revealed and left the game.

    Attributes:
        seat: The seat that resigned.
        cards: All the cards that the player had, including the face-down cards.
    """

    seat: SeatNumber
    cards: CardSet


@attrs.frozen
class NextTurn(Savable):
    """The game is waiting for the next move. This is a move's last event, unless the game ended.

    Attributes:
        seat: The seat that moves next.
        phase: The phase that the game is now in.
        stall: The number of moves since the game last made progress, for example by a burn or a
            draw from the stock. The game stops when this number reaches `RuleSet.stall_limit`.
        plugin: The name of the plugin that changed who moves next, with `Referee.give_turn`, or
            `None`. If a question is open, the turn that it gave comes after the answer.
        skipped: The seats that lost their turn because of that plugin. `plugin` and `skipped` only
            explain the turn, so `==` ignores them.
    """

    seat: SeatNumber
    phase: Phase
    stall: Stall
    plugin: str | None = attrs.field(default=None, kw_only=True, eq=False)
    skipped: tuple[SeatNumber, ...] = attrs.field(default=(), kw_only=True, eq=False)


@attrs.frozen
class GameOver(Savable):
    """The game ended. This is always the last event of a game.

    Attributes:
        result: The players' finishing places, and the reason that the game ended.
    """

    result: Result


@attrs.frozen
class Started(Savable):
    """Cards from the stock were turned over to start the pile. See `RuleSet.start_card`.

    Attributes:
        cards: The cards, starting from the bottom of the pile.
    """

    cards: tuple[Card, ...]


@attrs.frozen
class Chanced(Savable):
    """A player turned over the top card of the stock, with a `Chance` move.

    The next event is `Played` if the card can go on the pile, and `Laid` otherwise.

    Attributes:
        seat: The seat that turned the card over.
        card: The card that was turned over.
    """

    seat: SeatNumber
    card: Card


@attrs.frozen
class JumpedIn(Savable):
    """A player took over the turn by playing out of turn. See `RuleSet.jump_in`.

    The `Played` event that follows lists the cards.

    Attributes:
        seat: The seat that played out of turn.
    """

    seat: SeatNumber


@attrs.frozen
class FollowedUp(Savable):
    """A player took the turn back to add cards to their own last play. See `RuleSet.follow_up`.

    The `Played` event that follows lists the cards.

    Attributes:
        seat: The seat that added the cards.
    """

    seat: SeatNumber


@attrs.frozen
class Called(Savable):
    """A player called whether the next card must be higher or lower. See `Power.chooses`.

    Attributes:
        seat: The seat that made the call.
        call: `"higher"` or `"lower"`.
    """

    seat: SeatNumber
    call: Call


@attrs.frozen
class CallEnded(Savable):
    """The call of "higher" or "lower" from an earlier `Called` event no longer applies."""


@attrs.frozen
class Named(Savable):
    """A player chose who moves next. See `Power.chooses`.

    Attributes:
        seat: The seat that made the choice.
        named: The seat that was chosen to move next.
    """

    seat: SeatNumber
    named: SeatNumber


@attrs.frozen
class Attacked(Savable):
    """The next player is under attack. See `Power.attacks`.

    The player must play a rank that answers the attack, or pick up the pile. The next event is
    `NextTurn`.

    Attributes:
        seat: The seat that is under attack.
    """

    seat: SeatNumber


@attrs.frozen
class Removed(Savable):
    """Some cards of the pile left the game instead of being picked up. See `Power.leaves`.

    The `PickedUp` event that follows lists the rest of the pile.

    Attributes:
        seat: The seat that is picking up the pile.
        cards: The cards that left the game, starting from the bottom of the pile.
    """

    seat: SeatNumber
    cards: tuple[Card, ...]


@attrs.frozen
class TookFaceUp(Savable):
    """A player whose hand was empty took all their face-up cards into their hand.

    This event occurs under rules with `face_up_play="to-hand"`.

    Attributes:
        seat: The seat that took the cards.
        cards: The cards that were face up.
    """

    seat: SeatNumber
    cards: CardSet


@attrs.frozen
class Stacked(Savable):
    """A player added a hand card to face-up cards of the same rank, with a `Stack` move.

    Attributes:
        seat: The seat that added the card.
        card: The card that was added.
        on: The seat whose face-up cards received the card.
    """

    seat: SeatNumber
    card: Card
    on: SeatNumber


@attrs.frozen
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
    source: Place
    to: Place
    cards: tuple[Card | None, ...]
    in_sight: bool


@attrs.frozen
class Shown(Savable):
    """A plugin showed cards without moving them, with `Referee.show`.

    Attributes:
        plugin: The plugin's name.
        source: The `Place` where the cards are.
        to: The seat that was shown the cards, or `None` if everybody was shown them.
        cards: The cards that were shown. A card that is hidden from the viewer is `None`.
    """

    plugin: str
    source: Place
    to: SeatNumber | None
    cards: tuple[Card | None, ...]


@attrs.frozen
class Asked(Savable):
    """A plugin asked a player a question, with `Referee.ask`.

    Attributes:
        plugin: The plugin's name.
        seat: The seat that must answer, with a `Decide` move.
        options: The possible answers.
    """

    plugin: str
    seat: SeatNumber
    options: tuple[Option, ...]


@attrs.frozen
class Decided(Savable):
    """A player answered a plugin's question, or made a move that a plugin offered.

    Attributes:
        seat: The seat that made the `Decide` move.
        plugin: The name of the plugin that asked the question or offered the move.
        option: The answer, or the name of the offered move.
        cards: The cards that the offered move names. The move reveals these cards to everybody,
            but does not move them.
    """

    seat: SeatNumber
    plugin: str
    option: Option
    cards: CardSet = attrs.field(default=NO_CARDS, kw_only=True)


@attrs.frozen
class Noted(Savable):
    """A plugin changed its note, the value that it stores between moves. See `Referee.note`.

    Attributes:
        plugin: The plugin's name.
        note: The new value of the note.
    """

    plugin: str
    note: Note


@attrs.frozen
class Transfer(Savable):
    """A movement of cards from one place to another, as returned by `transfers`.

    A `Transfer` is not an `Event`.

    Attributes:
        source: The `Place` that the cards come from, such as `"pile"` or `("hand", 0)`.
        to: The `Place` that the cards go to.
        cards: The cards, in the order moved. A card that is hidden from the viewer is `None`.
    """

    source: Place
    to: Place
    cards: tuple[Card | None, ...]


Event: TypeAlias = (
    Swapped | Stacked | Started
    | JumpedIn | FollowedUp | Flipped | Chanced | Played | Burned | Reversed | Skipped | Attacked
    | Called | CallEnded | Named
    | Laid | Removed | PickedUp | Drew | TookFaceUp
    | Moved | Shown | Asked | Decided | Noted
    | WentOut | Resigned | NextTurn | GameOver
)  # fmt: skip
"""The union of all the event classes, for type annotations and `isinstance` checks.

An event is an immutable description of one thing that happened during a move. The *viewer* is the
seat that the events were listed for. Many event classes, such as `Started` and `Moved`, occur only
if a house rule or a plugin enables them.
"""

# The annotations are text, so that `help` shows short signatures. The JSON needs their types.
for _class in (*get_args(Event), Transfer):
    attrs.resolve_types(_class)
