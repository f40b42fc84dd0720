"""Sets of cards. Like a hand in the kernel, a set is stored as sorted bytes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Set
from typing import cast

import attrs

from .._base.errors import ParseError
from .._base.fields import Value, stored_as
from .._kernel.rules.cards import HIDDEN
from .card import CARD_AT, Card, CardsLike, as_card, as_cards, cards_in, row_of, spell


def _sorted_row(cards: Iterable[Card]) -> bytes:
    return bytes(sorted(set(row_of(cards))))


def _once_each(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    # Someone who types `7h 7h` means two cards, and must not silently get one.
    if len(set(cards)) < len(cards):
        twice = next(card for card in cards if cards.count(card) > 1)
        raise ParseError(f"{twice} is named twice. A card of the second pack is written like 7c2.")
    return cards


def _as_members(cards: CardsLike) -> tuple[Card, ...]:
    """Convert to cards. Repeated `Card` objects are allowed, but repeats in text are an error."""
    if isinstance(cards, Iterator):
        cards = list(cards)
    members = as_cards(cards)
    if isinstance(cards, str) or (
        not isinstance(cards, Card | Set) and any(isinstance(card, str) for card in cards)
    ):
        _once_each(members)
    return members


class _Row(Value):
    __slots__ = ("_cards",)

    _cards: bytes


@stored_as(_sorted_row, cards_in, "cards")
@attrs.resolve_types
@attrs.frozen(eq=False, repr=False, match_args=False)
class CardSet(_Row, Set[Card]):
    """An immutable set of cards, such as a player's hand.

    Create a `CardSet` from text such as `"7h 7s"`, from one `Card`, or from an iterable of cards.
    Iteration is always in card order: by rank, then by suit, then by pack.

    A `CardSet` supports the operators of `frozenset`, such as `|`, `&`, `-`, `<=` and `in`, but not
    methods such as `union`. The other operand may be a string of cards, as in `hand & "Jh Js"`,
    except with `==`. `in` tests one card, and raises an error for a rank or for several cards. To
    select by rank, write `CardSet(card for card in hand if card.rank is Rank.JACK)`. A `CardSet` is
    equal to any set that contains the same `Card` objects.

    Attributes:
        cards: The cards, as a tuple in card order.

    Raises:
        ParseError: The text is not a list of cards, or names the same card twice.

    Examples:
        >>> hand = palace.CardSet("Kd 7s 7h")
        >>> hand - "Kd"
        CardSet('7h 7s')
        >>> "7h" in hand, len(hand)
        (True, 3)
    """

    cards: tuple[Card, ...] = attrs.field(default=(), converter=_as_members)

    def __contains__(self, card: object) -> bool:
        try:
            return (card._code if type(card) is Card else _code_of(card)) in self._cards
        except (ParseError, TypeError) as error:
            raise type(error)(
                f"{error} `in` tests one card. For several cards, write `hand >= cards`. "
                "For a rank, write `any(card.rank is Rank.JACK for card in hand)`."
            ) from None

    def __iter__(self) -> Iterator[Card]:
        return map(CARD_AT.__getitem__, self._cards)

    def __len__(self) -> int:
        return len(self._cards)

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
        return _codes_in(other).issubset(self._cards)

    def __lt__(self, other: Set[object] | str) -> bool:
        return self <= other and not self >= other

    def __gt__(self, other: Set[object] | str) -> bool:
        return self >= other and not self <= other

    def __and__(self, other: Card | Iterable[object]) -> CardSet:
        return unordered(_codes_in(other).intersection(self._cards))

    def __sub__(self, other: Card | Iterable[object]) -> CardSet:
        return unordered(set(self._cards) - _codes_in(other))

    def __or__(self, other: CardsLike | Set[object]) -> CardSet:
        return unordered(_only_cards(other).union(self._cards))

    def __xor__(self, other: CardsLike | Set[object]) -> CardSet:
        return unordered(_only_cards(other) ^ set(self._cards))

    def __rsub__(self, other: CardsLike) -> CardSet:
        return unordered(_only_cards(other).difference(self._cards))

    __rand__ = __and__
    __ror__ = __or__

    def __rxor__(self, other: Card | Iterable[object]) -> CardSet:
        return self ^ cast(CardsLike, other)

    def isdisjoint(self, other: Card | Iterable[object]) -> bool:
        """Return `True` if this set has no card in common with `other`."""
        return not self & other

    def __str__(self) -> str:
        return spell(self)

    def __repr__(self) -> str:
        return f"CardSet({str(self)!r})"

    def __reduce__(self) -> tuple[Callable[..., CardSet], tuple[object, ...]]:
        return CardSet, (str(self),)


def _code_of(card: object) -> int:
    """The kernel's number for one card. `None` is a hidden card, which is in no set."""
    return HIDDEN if card is None else as_card(cast(Card, card))._code


def _codes_in(cards: Card | Iterable[object]) -> set[int]:
    if isinstance(cards, CardSet | Card | str) or not isinstance(cards, Iterable):
        return _only_cards(cards)
    return set(map(_code_of, cards))


def _only_cards(cards: CardsLike | Set[object]) -> set[int]:
    if isinstance(cards, CardSet):
        return set(cards._cards)
    return set(row_of(as_cards(cast(CardsLike, cards))))


_new, _set_row = object.__new__, vars(_Row)["_cards"].__set__


def card_set(row: bytes) -> CardSet:
    """Make a set from the kernel's cards, which must already be sorted."""
    cards = _new(CardSet)
    _set_row(cards, row)
    return cards


def unordered(codes: Iterable[int]) -> CardSet:
    """The set of the kernel's cards, in any order."""
    return card_set(bytes(sorted(set(codes))))


NO_CARDS = card_set(b"")


def as_card_set(cards: CardsLike) -> CardSet:
    """Convert `value` to a set, and raise an error if it names a card twice."""
    if type(cards) is CardSet:
        return cards
    return card_set(_sorted_row(_once_each(as_cards(cards))))
