"""Sets of cards, held as bit masks: one bit a card, in card order, so one byte a rank."""

from collections.abc import Iterable, Iterator, Set
from contextlib import suppress
from operator import attrgetter
from typing import cast

import attrs

from .._base.errors import ParseError
from .._base.fields import Value, stored_as
from .card import ALL_CARDS, Card, CardsLike, Rank, as_card, as_cards, spell

MOST_OF_A_RANK = 8


def mask_of(cards: Iterable[Card]) -> int:
    mask = 0
    for card in cards:
        mask |= card._bit
    return mask


def cards_in(mask: int) -> tuple[Card, ...]:
    """The cards of `mask`, in card order."""
    cards = []
    while mask:
        card = ALL_CARDS[mask.bit_length() - 1]
        cards.append(card)
        mask ^= card._bit
    return tuple(cards[::-1])


def mask_of_ranks(ranks: Iterable[int]) -> int:
    """Every card of `ranks`, from both packs."""
    return sum(255 << 8 * (rank - 2) for rank in ranks)


def ranks_in(mask: int) -> tuple[Rank, ...]:
    """The ranks that have a card in `mask`, lowest first."""
    return tuple(rank for rank in Rank if mask >> 8 * (rank - 2) & 255)


def _once_each(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    # Someone who types `7h 7h` means two cards, and must not silently get one.
    if len(set(cards)) < len(cards):
        twice = next(card for card in cards if cards.count(card) > 1)
        raise ParseError(f"{twice} is named twice. A card of the second pack is written like 7c2.")
    return cards


def _as_members(cards: CardsLike) -> tuple[Card, ...]:
    """`Card` objects may repeat, as they may for any set. Their text may not."""
    if isinstance(cards, Iterator):
        cards = list(cards)
    members = as_cards(cards)
    if isinstance(cards, str) or (
        not isinstance(cards, Card | Set) and any(isinstance(card, str) for card in cards)
    ):
        _once_each(members)
    return members


class _Mask(Value):
    __slots__ = ("_cards",)

    _cards: int


@stored_as(mask_of, cards_in, "cards")
@attrs.frozen(eq=False, repr=False, match_args=False)
class CardSet(_Mask, Set[Card]):
    """An immutable set of cards, which iterates in card order: `CardSet("7h 7s")`.

    It has the operators of `frozenset`, and the other side may be cards as text. It equals any
    set of the same `Card` objects.

    Attributes:
        cards: The cards, as a tuple in card order.
    """

    cards: tuple[Card, ...] = attrs.field(default=(), converter=_as_members)

    def __contains__(self, card: object) -> bool:
        return self._cards & _split([card])[0] != 0

    def __iter__(self) -> Iterator[Card]:
        return iter(cards_in(self._cards))

    def __len__(self) -> int:
        return self._cards.bit_count()

    def __bool__(self) -> bool:
        return self._cards != 0

    def __eq__(self, other: object) -> bool:
        if isinstance(other, CardSet):
            return self._cards == other._cards
        return frozenset(self) == other if isinstance(other, Set) else NotImplemented

    def __hash__(self) -> int:
        return hash(frozenset(self))

    def __le__(self, other: Set[object] | str) -> bool:
        if not isinstance(other, Set | str):
            return NotImplemented
        return not self - other

    def __ge__(self, other: Set[object] | str) -> bool:
        if not isinstance(other, Set | str):
            return NotImplemented
        mask, has_others = _split(other)
        return not has_others and not mask & ~self._cards

    def __lt__(self, other: Set[object] | str) -> bool:
        return self <= other and not self >= other

    def __gt__(self, other: Set[object] | str) -> bool:
        return self >= other and not self <= other

    def __and__(self, other: Card | Iterable[object]) -> "CardSet":
        return card_set(self._cards & _split(other)[0])

    def __sub__(self, other: Card | Iterable[object]) -> "CardSet":
        return card_set(self._cards & ~_split(other)[0])

    def __or__(self, other: CardsLike | Set[object]) -> "CardSet":
        return card_set(self._cards | _only_cards(other))

    def __xor__(self, other: CardsLike | Set[object]) -> "CardSet":
        return card_set(self._cards ^ _only_cards(other))

    def __rsub__(self, other: CardsLike) -> "CardSet":
        return card_set(_only_cards(other) & ~self._cards)

    __rand__ = __and__
    __ror__ = __or__

    def __rxor__(self, other: Card | Iterable[object]) -> "CardSet":
        return self ^ cast(CardsLike, other)

    def isdisjoint(self, other: Card | Iterable[object]) -> bool:
        """Whether no card is in both."""
        return not self & other

    def __str__(self) -> str:
        return spell(self)

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"CardSet({str(self)!r})"

    def __reduce__(self) -> tuple[type["CardSet"], tuple[str]]:
        return CardSet, (str(self),)


def _split(things: Card | Iterable[object]) -> tuple[int, bool]:
    """The mask of the cards among `things`, and whether there is anything else."""
    if isinstance(things, CardSet | Card | str):
        return _only_cards(things), False
    mask, has_others = 0, False
    for thing in things:
        with suppress(ParseError):
            if isinstance(thing, Card | str):
                mask |= as_card(thing)._bit
                continue
        has_others = True
    return mask, has_others


def _only_cards(cards: CardsLike | Set[object]) -> int:
    return cards._cards if isinstance(cards, CardSet) else mask_of(as_cards(cast(CardsLike, cards)))


_new, _set_mask = object.__new__, vars(_Mask)["_cards"].__set__


def card_set(mask: int) -> CardSet:
    cards = _new(CardSet)
    _set_mask(cards, mask)
    return cards


NO_CARDS = card_set(0)


def as_card_set(cards: CardsLike) -> CardSet:
    """The cards of a move or a zone, where no card can be twice."""
    if type(cards) is CardSet:
        return cards
    if (
        isinstance(cards, int) and not isinstance(cards, bool) and cards == 0
    ):  # `Player(hand=0)` is an empty hand.
        return NO_CARDS
    return card_set(mask_of(_once_each(as_cards(cards))))


mask_in = attrgetter("_cards")

_ONES = bytes(byte.bit_count() for byte in range(256))
_RANKS = len(Rank)
_NONE = bytes(_RANKS)


def counts_by_rank(masks: Iterable[int]) -> list[bytes]:
    """For each mask, a byte for each rank, lowest first, that says how many of its cards it has."""
    return [m.to_bytes(_RANKS, "little").translate(_ONES) if m else _NONE for m in masks]
