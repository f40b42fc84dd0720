"""Sets of cards, held as bit masks: one bit a card, in card order, so one byte a rank."""

from collections.abc import Iterable, Iterator, Set
from typing import Any

import attrs

from .cards import ALL_CARDS, Card, CardsLike, Rank, as_cards, spell
from .drafts import draft_of
from .errors import ParseError
from .words import ShownByRepr


@attrs.frozen(init=False, eq=False, repr=False, match_args=False)
class CardSet(ShownByRepr, Set[Card]):
    """An immutable set of cards, iterated in card order: `CardSet("7h 7s")`.

    It has the operators of `frozenset`, and equals any set of the same cards.
    """

    _mask: int = attrs.field(init=False)

    def __init__(self, cards: CardsLike = ()) -> None:
        if isinstance(cards, CardSet):
            mask = cards._mask
        else:
            mask = mask_of(_once_each(cards) if isinstance(cards, str) else as_cards(cards))
        object.__setattr__(self, "_mask", mask)

    def __contains__(self, card: object) -> bool:
        if isinstance(card, str):
            try:
                card = Card.parse(card)
            except ParseError:
                return False
        return isinstance(card, Card) and bool(self._mask & card._bit)

    def __iter__(self) -> Iterator[Card]:
        return iter(cards_in(self._mask))

    def __len__(self) -> int:
        return self._mask.bit_count()

    def __bool__(self) -> bool:
        return self._mask != 0

    def __eq__(self, other: object) -> bool:
        if isinstance(other, CardSet):
            return self._mask == other._mask
        return frozenset(self) == other if isinstance(other, Set) else NotImplemented

    def __hash__(self) -> int:
        return hash(frozenset(self))

    def __le__(self, other: Set[Any] | str) -> bool:
        if isinstance(other, CardSet | str):
            return not self - other
        return super().__le__(other)

    def __and__(self, other: CardsLike) -> "CardSet":
        return card_set(self._mask & as_card_set(other)._mask)

    def __or__(self, other: CardsLike) -> "CardSet":  # type: ignore[override]
        return card_set(self._mask | as_card_set(other)._mask)

    def __sub__(self, other: CardsLike) -> "CardSet":
        return card_set(self._mask & ~as_card_set(other)._mask)

    def __xor__(self, other: CardsLike) -> "CardSet":  # type: ignore[override]
        return card_set(self._mask ^ as_card_set(other)._mask)

    def isdisjoint(self, other: CardsLike) -> bool:
        """Whether no card is in both."""
        return not self & other

    def __str__(self) -> str:
        return spell(self)

    def __repr__(self) -> str:
        return f"CardSet({str(self)!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return CardSet, (str(self),)


_Draft = draft_of(CardSet)


def card_set(mask: int) -> CardSet:
    cards = _Draft()
    cards._mask = mask
    cards.__class__ = CardSet
    return cards  # type: ignore[no-any-return]


def as_card_set(cards: CardsLike) -> CardSet:
    return cards if type(cards) is CardSet else CardSet(cards)


def mask_of(cards: Iterable[Card]) -> int:
    mask = 0
    for card in cards:
        mask |= card._bit
    return mask


def cards_in(mask: int) -> list[Card]:
    """The cards of `mask`, in card order."""
    cards = []
    while mask:
        card = ALL_CARDS[mask.bit_length() - 1]
        cards.append(card)
        mask ^= card._bit
    cards.reverse()
    return cards


def mask_of_ranks(ranks: Iterable[Rank]) -> int:
    """Every card of `ranks`, from both packs."""
    return sum(255 << 8 * (rank - 2) for rank in ranks)


def _once_each(text: str) -> tuple[Card, ...]:
    # Someone who types `7h 7h` means two cards, and must not silently get one.
    cards = as_cards(text)
    if len(set(cards)) < len(cards):
        twice = next(card for card in cards if cards.count(card) > 1)
        raise ParseError(f"{twice} is named twice. A card of the second pack is written like 7c2.")
    return cards
