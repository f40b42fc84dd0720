"""Ranks, suits and cards."""

from __future__ import annotations

import enum
from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from typing import TypeAlias

import attrs

from .._base.checks import between, instance, ordered_items, wrong_type
from .._base.errors import PalaceError, ParseError
from .._base.fields import Value
from .._base.text import plain, unknown
from .._kernel.rules.cards import HIDDEN, card_of
from .card_text import RANK_WORDS, SUIT_SYMBOLS, not_a_card, read_cards

MOST_PACKS = 4

_LETTERS = "23456789TJQKAX"


class Rank(enum.IntEnum):
    """The rank of a card, as an integer enum.

    `TWO` to `TEN` are 2 to 10. `JACK`, `QUEEN`, `KING` and `ACE` are 11 to 14, and `JOKER` is 15.
    `str(rank)` returns one character: `2` to `9`, `T`, `J`, `Q`, `K`, `A`, or `X` for a joker.
    """

    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14
    JOKER = 15

    @classmethod
    def parse(cls, text: str) -> Rank:
        """Parse a rank from text such as `"9"`, `"T"`, `"10"`, `"ten"`, `"tens"` or `"Joker"`.

        Raises:
            ParseError: The text is not a rank.

        Examples:
            >>> rank = palace.Rank.parse("queen")
            >>> rank, int(rank), str(rank)
            (Rank.QUEEN, 12, 'Q')
        """
        word = plain(instance(text, str, "The text"))
        singular = word.removesuffix("es" if word == "sixes" else "s") if len(word) > 3 else word
        if singular not in RANK_WORDS:
            raise ParseError(unknown(text, [rank.name.lower() for rank in cls], "rank"))
        return cls(_LETTERS.index(RANK_WORDS[singular]) + 2)

    def __str__(self) -> str:
        return _LETTERS[self - 2]

    def __format__(self, spec: str) -> str:
        return format(int(self) if spec.endswith("d") else str(self), spec)

    def __repr__(self) -> str:
        return f"Rank.{self.name}"


class Suit(enum.StrEnum):
    """The suit of a card, or the colour of a joker, as a string enum.

    The suits are `CLUBS`, `DIAMONDS`, `HEARTS` and `SPADES`. A joker is `BLACK` or `RED`. Each
    value is the first letter of its name in lower case, such as `"c"`.

    Suits do not affect play, unless the rules have `sequences="one-suit"` or a plugin uses suits.
    """

    CLUBS = "c"
    DIAMONDS = "d"
    HEARTS = "h"
    SPADES = "s"
    BLACK = "b"
    RED = "r"

    def __repr__(self) -> str:
        return f"Suit.{self.name}"


RankLike: TypeAlias = Rank | int | str


def as_rank(value: RankLike) -> Rank:
    if isinstance(value, Rank):
        return value
    if isinstance(value, str):
        return Rank.parse(value)
    return Rank(between(value, Rank.TWO.value, Rank.JOKER.value, "A rank", ParseError))


def _as_suit(value: Suit | str) -> Suit:
    letter = plain(instance(value, str, "The suit")).translate(SUIT_SYMBOLS)
    if letter not in _SUIT_PLACES:
        raise ParseError(unknown(value, list(_SUIT_PLACES), "suit"))
    return Suit(letter)


def _as_pack(value: int) -> int:
    return between(value, 1, MOST_PACKS, "The pack", PalaceError)


_SUIT_PLACES = {"c": 0, "d": 1, "h": 2, "s": 3, "b": 0, "r": 1}


class _Coded(Value):
    __slots__ = ("_code",)

    _code: int  # The card as the kernel has it.


@attrs.resolve_types
@attrs.frozen(order=True, repr=False)
class Card(_Coded):
    """An immutable playing card.

    `str(card)` returns the rank followed by the suit, such as `Th` for the ten of hearts or `Xb`
    for the black joker. A card from any pack but the first ends in its pack number, as in `7c2`.
    Cards sort by rank, then by suit, then by pack. This order is called *card order*.

    Attributes:
        rank: The card's rank. The constructor also accepts a number or text, such as `10` or `"T"`.
        suit: The card's suit, or `Suit.BLACK` or `Suit.RED` for a joker. The constructor also
            accepts a letter or a symbol, such as `"h"` or `"♥"`.
        pack: The number of the pack that the card belongs to, from 1 to 4.

    Examples:
        >>> card = palace.Card("T", "h")
        >>> card.rank, card.suit, str(card)
        (Rank.TEN, Suit.HEARTS, 'Th')
        >>> print(palace.Card(7, "c", pack=2))
        7c2
    """

    rank: Rank = attrs.field(converter=as_rank)
    suit: Suit = attrs.field(converter=_as_suit)
    pack: int = attrs.field(default=1, converter=_as_pack)

    def __attrs_post_init__(self) -> None:
        if (self.rank is Rank.JOKER) != (self.suit in (Suit.BLACK, Suit.RED)):
            raise ParseError(f"There is no card {self}: jokers, and only jokers, are b or r.")
        code = card_of(self.rank.value, _SUIT_PLACES[self.suit], self.pack - 1)
        object.__setattr__(self, "_code", code)

    @classmethod
    def parse(cls, text: str) -> Card:
        """Parse one card from text such as `"Th"`, `"10h"`, `"T♥"`, `"Xb"` or `"7c2"`.

        Raises:
            ParseError: The text does not name exactly one card.

        Examples:
            >>> print(palace.Card.parse("ten of hearts"))
            Th
        """
        card = _BY_TEXT.get(instance(text, str, "The text"))
        if card is not None:
            return card
        # The text is a single card, so a space cannot separate two: `7c 2` is `7c2`.
        for typed in (text, "".join(text.split())):
            try:
                (word,) = read_cards(typed)
            except ValueError:
                plain(text)  # This raises an error if the text is too long.
            else:
                return _BY_TEXT[word]
        raise not_a_card(text)

    def __eq__(self, other: object) -> bool:
        return self._code == other._code if isinstance(other, Card) else NotImplemented

    def __hash__(self) -> int:
        return self._code

    def __str__(self) -> str:
        return f"{self.rank!s}{self.suit!s}{self.pack if self.pack > 1 else ''}"

    def __repr__(self) -> str:
        return f"Card.parse({str(self)!r})"

    def __reduce__(self) -> tuple[Callable[[str], Card], tuple[str]]:
        return as_card, (str(self),)


CardLike: TypeAlias = Card | str
CardsLike: TypeAlias = Card | str | Iterable[Card | str]

ALL_CARDS = tuple(
    Card(rank, suit, pack)
    for rank in Rank
    for suit in ("br" if rank is Rank.JOKER else "cdhs")
    for pack in range(1, MOST_PACKS + 1)
)
_BY_TEXT = {str(card): card for card in ALL_CARDS}
CARD_AT = {card._code: card for card in ALL_CARDS}
RANK_AT = (None, None, *Rank)
_MOST_NAMED = 100_000  # Cards may repeat, but an endless iterator must not fill the memory.


def row_of(cards: Iterable[Card | None]) -> bytes:
    """Convert cards to the kernel's form, which is one byte for each card."""
    return bytes([HIDDEN if card is None else card._code for card in cards])


def cards_in(row: bytes) -> tuple[Card, ...]:
    return tuple(map(CARD_AT.__getitem__, row))


def some_hidden_in(row: bytes) -> tuple[Card | None, ...]:
    return tuple(map(CARD_AT.get, row))


def as_card(value: CardLike) -> Card:
    if isinstance(value, Card):
        return value
    if isinstance(value, str):
        return Card.parse(value)
    raise wrong_type("A card", "a Card or its text", value)


def as_cards(value: CardsLike) -> tuple[Card, ...]:
    """The cards that `value` names, in its order and with its repeats."""
    if isinstance(value, Card):
        return (value,)
    if isinstance(value, str):
        return tuple(_BY_TEXT[word] for word in read_cards(value))
    if isinstance(value, bytes | Mapping) or not isinstance(value, Iterable):
        raise wrong_type("Cards", "text or a collection of cards", value)
    cards = tuple(map(as_card, islice(value, _MOST_NAMED + 1)))
    if len(cards) > _MOST_NAMED:
        raise ParseError(f"A collection of cards can have {_MOST_NAMED:,} entries at most.")
    return cards


def ordered_cards(cards: CardsLike, name: str) -> tuple[Card, ...]:
    """Like `as_cards`, but refuse a Python set, whose order differs between processes."""
    if isinstance(cards, set | frozenset):
        ordered_items(cards, name, "cards in an order, as text or a list")
    return as_cards(cards)


def as_some_hidden(value: str | Iterable[CardLike | None]) -> tuple[Card | None, ...]:
    """Cards, with `None` or `??` for each that is hidden."""
    wanted = "a list of cards"
    items = value.split() if isinstance(value, str) else ordered_items(value, "Cards", wanted)
    return tuple(None if item is None or item == "??" else as_card(item) for item in items)


def spell(cards: Iterable[Card | None]) -> str:
    """Cards as text, with `??` for one that is hidden."""
    return " ".join("??" if card is None else str(card) for card in cards)
