"""The kinds of move, and resigning."""

from typing import Literal, TypeAlias, final

import attrs

from .._base.checks import whole, wrong_type
from .._base.errors import ParseError
from .._base.fields import Value, choice, converted, rebuilt
from .._cards.card import Card, CardLike, Rank, as_card
from .._cards.card_set import NO_CARDS, CardSet, as_card_set


class _Written(Value):
    __slots__ = ()

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


@final
@attrs.frozen(repr=False)
class Swap(_Written):
    """A player's one move in the exchange before play. `Swap()` keeps everything.

    Under `swap="choose"`, `Swap(hand=cards)` shows the cards that are to lie face up.

    Attributes:
        face_up: The face-up cards to give up.
        hand: The hand cards that take their place. There are none in a swap with the stock.
    """

    face_up: CardSet = attrs.field(default=NO_CARDS, converter=as_card_set)
    hand: CardSet = attrs.field(default=NO_CARDS, converter=as_card_set)

    def __str__(self) -> str:
        if not self.face_up:
            return f"show {self.hand}" if self.hand else "keep"
        return f"swap {self.face_up} for {self.hand}" if self.hand else f"swap {self.face_up}"

    def __repr__(self) -> str:
        if not self.face_up:
            return f"Swap(hand={str(self.hand)!r})" if self.hand else "Swap()"
        return f"Swap({', '.join(repr(str(side)) for side in (self.face_up, self.hand) if side)})"


class _WorkedOut(_Written):
    """What the engine asks of a play again and again."""

    __slots__ = ("_count", "_in_order", "_needs", "_rank", "rank")

    rank: Rank | None
    _in_order: tuple[Card, ...]
    _count: int
    _rank: int  # 0 unless there is exactly one.
    _needs: int  # The mask of its cards. Without exactly one rank it is -1, which no hand holds.


@final
@attrs.frozen(repr=False, eq=False)
class Play(_WorkedOut):
    """Put one or more cards of one rank on the pile.

    Attributes:
        cards: The cards.
        rank (Rank | None): Their rank. It is `None` if there are no cards, or several ranks.
    """

    cards: CardSet = attrs.field(converter=as_card_set)

    def __attrs_post_init__(self) -> None:
        cards = self.cards.cards
        one_rank = cards and cards[0].rank is cards[-1].rank
        object.__setattr__(self, "_in_order", cards)
        object.__setattr__(self, "_count", len(cards))
        object.__setattr__(self, "_rank", cards[0]._rank if one_rank else 0)
        object.__setattr__(self, "rank", cards[0].rank if one_rank else None)
        object.__setattr__(self, "_needs", self.cards._cards if one_rank else -1)

    def __eq__(self, other: object) -> bool:
        return self.cards._cards == other.cards._cards if type(other) is Play else NotImplemented

    def __hash__(self) -> int:
        return hash(self.cards._cards)

    def __str__(self) -> str:
        return f"play {self.cards}".rstrip()

    def __repr__(self) -> str:
        return f"Play({str(self.cards)!r})"

    __reduce__ = rebuilt


@final
@attrs.frozen(repr=False, field_transformer=converted)
class Flip(_Written):
    """Turn a face-down card over without looking, and play it if it fits.

    Attributes:
        index: Which one, counted from 0 among those that are left.
    """

    index: int

    def __str__(self) -> str:
        return f"flip {self.index}"

    def __repr__(self) -> str:
        return f"Flip({self.index})"


@final
@attrs.frozen
class Chance(_Written):
    """Turn the top card of the stock over, and play it if it fits. See `RuleSet.chance_card`."""

    def __str__(self) -> str:
        return "chance"


def _as_laid(value: CardLike | None) -> Card | None:
    return None if value is None else as_card(value)


@final
@attrs.frozen(repr=False)
class PickUp(_Written):
    """Take the pile.

    Attributes:
        card: The card to lay on it first, where the rules ask for one.
    """

    card: Card | None = attrs.field(default=None, converter=_as_laid)

    def __str__(self) -> str:
        return "pick up" if self.card is None else f"pick up {self.card}"

    def __repr__(self) -> str:
        return "PickUp()" if self.card is None else f"PickUp({str(self.card)!r})"


def _as_option(value: str | int) -> str | int:
    if isinstance(value, str):
        return choice(value, ("higher", "lower"), "option", ParseError)
    return whole(value, "The option")


@final
@attrs.frozen(repr=False)
class Choose(_Written):
    """Make the choice that a play asks for. See `Power.chooses`.

    Attributes:
        option: `"higher"` or `"lower"` for a call, or the seat that is to move next.
    """

    option: Literal["higher", "lower"] | int = attrs.field(converter=_as_option)

    def __str__(self) -> str:
        return f"choose {'' if isinstance(self.option, str) else 'seat '}{self.option}"

    def __repr__(self) -> str:
        return f"Choose({self.option!r})"


TurnMove: TypeAlias = Swap | Play | Flip | Chance | PickUp | Choose


def _as_turn_move(move: TurnMove) -> TurnMove:
    if not isinstance(move, TurnMove):
        raise wrong_type("The move", "a Play or a Swap", move)
    return move


@final
@attrs.frozen(repr=False, field_transformer=converted)
class OutOfTurn(_Written):
    """A move by a seat that is not to move: jumping in, following up, or swapping early.

    Attributes:
        seat: Who makes it.
        move: The `Play` or `Swap`.
    """

    seat: int
    move: TurnMove = attrs.field(converter=_as_turn_move)

    def __str__(self) -> str:
        return f"seat {self.seat}: {self.move}"

    def __repr__(self) -> str:
        return f"OutOfTurn({self.seat}, {self.move!r})"


Move: TypeAlias = Swap | Play | Flip | Chance | PickUp | Choose | OutOfTurn
"""Any move. `Chance`, `Choose` and `OutOfTurn` are legal only under rules that ask for them."""


@final
@attrs.frozen(repr=False, field_transformer=converted)
class Resign(_Written):
    """A resignation, for `Record` and `events`.

    It is not a `Move`: it needs no turn, and `legal_moves` never lists it.

    Attributes:
        seat: Who resigns.
    """

    seat: int

    def __str__(self) -> str:
        return f"resign {self.seat}"

    def __repr__(self) -> str:
        return f"Resign({self.seat})"


def bare(move: Move) -> TurnMove:
    """The move itself, whether it is made in turn or not."""
    return move.move if type(move) is OutOfTurn else move


def mover_of(move: Move | Resign, turn: int) -> int:
    """The seat that makes `move` when `turn` is to move."""
    return move.seat if isinstance(move, OutOfTurn | Resign) else turn


def check_is_move(move: object) -> None:
    if not isinstance(move, Move):
        error = wrong_type("The move", "a Play, a PickUp or another kind of Move", move)
        if isinstance(move, str):
            error = TypeError(f"{error} Read text with parse_move().")
        elif isinstance(move, Resign):
            error = TypeError(f"{error} Call resign(state, seat).")
        raise error
