"""The four moves, and resigning."""

from typing import Any, TypeAlias

import attrs

from .card_set import CardSet, as_card_set
from .cards import Card, CardLike, as_card
from .checks import whole
from .drafts import draft_of

_NO_CARDS = CardSet()


@attrs.frozen(repr=False)
class Swap:
    """A player's one move in the exchange. `Swap()` keeps everything.

    Attributes:
        face_up: The face-up cards to give up.
        hand: The hand cards that take their place; none in a swap with the stock.
    """

    face_up: CardSet = attrs.field(default=_NO_CARDS, converter=as_card_set)
    hand: CardSet = attrs.field(default=_NO_CARDS, converter=as_card_set)

    def __str__(self) -> str:
        if not self.face_up and not self.hand:
            return "keep"
        words = ("swap", str(self.face_up), f"for {self.hand}" if self.hand else "")
        return " ".join(filter(None, words))

    def __repr__(self) -> str:
        sides = (self.face_up, self.hand) if self.hand else filter(None, [self.face_up])
        return f"Swap({', '.join(repr(str(cards)) for cards in sides)})"


@attrs.frozen(repr=False, eq=False)
class Play:
    """Put one or more cards of one rank on the pile.

    Attributes:
        cards: The cards.
    """

    cards: CardSet = attrs.field(converter=as_card_set)
    # Worked out once, since the engine hands out the same plays again and again.
    _in_order: tuple[Card, ...] = attrs.field(init=False)
    _count: int = attrs.field(init=False)
    _rank: int = attrs.field(init=False)  # 0 unless there is exactly one.
    # The cards that must be playable. Without exactly one rank it is -1, which no mask holds.
    _needs: int = attrs.field(init=False)

    def __attrs_post_init__(self) -> None:
        cards = tuple(self.cards)
        one_rank = cards and cards[0].rank is cards[-1].rank
        object.__setattr__(self, "_in_order", cards)
        object.__setattr__(self, "_count", len(cards))
        object.__setattr__(self, "_rank", cards[0]._rank if one_rank else 0)
        object.__setattr__(self, "_needs", self.cards._mask if one_rank else -1)

    def __eq__(self, other: object) -> bool:
        return self.cards._mask == other.cards._mask if type(other) is Play else NotImplemented

    def __hash__(self) -> int:
        return hash(self.cards._mask)

    def __str__(self) -> str:
        return f"play {self.cards}".rstrip()

    def __repr__(self) -> str:
        return f"Play({str(self.cards)!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return Play, (str(self.cards),)


def _as_index(value: int) -> int:
    return whole(value, "The index")


@attrs.frozen(repr=False)
class Flip:
    """Turn a face-down card over, blind.

    Attributes:
        index: Which one, counted from 0 among those left.
    """

    index: int = attrs.field(converter=_as_index)

    def __str__(self) -> str:
        return f"flip {self.index}"

    def __repr__(self) -> str:
        return f"Flip({self.index})"


def _as_laid(value: CardLike | None) -> Card | None:
    return None if value is None else as_card(value)


@attrs.frozen(repr=False)
class PickUp:
    """Take the pile.

    Attributes:
        card: The card to lay on it first, where the rules ask for one.
    """

    card: Card | None = attrs.field(default=None, converter=_as_laid)

    def __str__(self) -> str:
        return "pick up" if self.card is None else f"pick up {self.card}"

    def __repr__(self) -> str:
        return "PickUp()" if self.card is None else f"PickUp({str(self.card)!r})"


Move: TypeAlias = Swap | Play | Flip | PickUp
"""Any move. A `match` over the four classes is exhaustive."""


def _as_seat(value: int) -> int:
    return whole(value, "The seat")


@attrs.frozen(repr=False)
class Resign:
    """A resignation, for `Record` and `events`.

    It is not a `Move`: it needs no turn, and `legal_moves` never lists it.

    Attributes:
        seat: Who resigns.
    """

    seat: int = attrs.field(converter=_as_seat)

    def __str__(self) -> str:
        return f"resign {self.seat}"

    def __repr__(self) -> str:
        return f"Resign({self.seat})"


_SwapDraft = draft_of(Swap)


def build_swap(face_up: CardSet, hand: CardSet) -> Swap:
    swap = _SwapDraft()
    swap.face_up = face_up
    swap.hand = hand
    swap.__class__ = Swap
    return swap  # type: ignore[no-any-return]
