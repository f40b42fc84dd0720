"""Ranks, suits and cards, and their text."""

import enum
import re
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

import attrs

from .checks import between, instance, wrong_type
from .errors import PalaceError, ParseError
from .words import ShownByRepr, plain, quote, unknown


class Rank(enum.IntEnum):
    """A rank, from `TWO` (2) to `ACE` (14) and `JOKER` (15). `str` gives its letter."""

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
    def parse(cls, text: str) -> "Rank":
        """Read a rank such as `9`, `T`, `10`, `ten` or `Joker`."""
        rank = _RANK_WORDS.get(plain(instance(text, str, "The text")))
        if rank is None:
            raise ParseError(unknown(text, [rank_name(rank) for rank in cls], "rank"))
        return rank

    def __str__(self) -> str:
        return "23456789TJQKAX"[self - 2]

    def __format__(self, spec: str) -> str:
        return format(int(self) if spec.endswith("d") else str(self), spec)

    def __repr__(self) -> str:
        return f"Rank.{self.name}"


class Suit(enum.StrEnum):
    """A suit, or a joker's colour. Suits decide nothing."""

    CLUBS = "c"
    DIAMONDS = "d"
    HEARTS = "h"
    SPADES = "s"
    BLACK = "b"
    RED = "r"

    def __repr__(self) -> str:
        return f"Suit.{self.name}"


RankLike: TypeAlias = Rank | int | str


def rank_name(rank: Rank, *, plural: bool = False) -> str:
    name = rank.name.lower()
    return name + ("es" if rank is Rank.SIX else "s") if plural else name


def a_rank(rank: Rank) -> str:
    """`a nine`, `an ace`."""
    return f"{'an' if rank in (Rank.EIGHT, Rank.ACE) else 'a'} {rank_name(rank)}"


def as_rank(value: RankLike) -> Rank:
    if isinstance(value, Rank):
        return value
    if isinstance(value, str):
        return Rank.parse(value)
    return Rank(between(value, Rank.TWO.value, Rank.JOKER.value, "A rank", ParseError))


def _as_suit(value: Suit | str) -> Suit:
    letter = plain(instance(value, str, "The suit")).translate(_SUIT_SYMBOLS)
    if letter not in _SUIT_PLACES:
        raise ParseError(unknown(value, list(_SUIT_PLACES), "suit"))
    return Suit(letter)


def _as_pack(value: int) -> int:
    return between(value, 1, 2, "The pack", PalaceError)


_RANK_WORDS = {
    word: rank
    for rank in Rank
    for word in (str(rank).lower(), rank_name(rank), rank_name(rank, plural=True))
} | {"10": Rank.TEN}
_SUIT_PLACES = {"c": 0, "d": 1, "h": 2, "s": 3, "b": 0, "r": 1}
_SUIT_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤", "cdhscdhs")


@attrs.frozen(order=True, repr=False)
class Card(ShownByRepr):
    """One card. Cards sort by rank, then suit, then pack; `str` gives `Th`, `Xb` or `7c2`.

    Attributes:
        rank: Its rank.
        suit: Its suit; `BLACK` or `RED` for a joker.
        pack: 1, or 2 for a card of the second pack.
    """

    rank: Rank = attrs.field(converter=as_rank, eq=False)
    suit: Suit = attrs.field(converter=_as_suit, eq=False)
    pack: int = attrs.field(default=1, converter=_as_pack, eq=False)
    # Its place in card order, with eight places a rank, and its bit in a `CardSet`.
    _index: int = attrs.field(init=False)
    _bit: int = attrs.field(init=False, eq=False)
    # The rank as a plain int, which indexes a tuple faster than an enum does.
    _rank: int = attrs.field(init=False, eq=False)

    def __attrs_post_init__(self) -> None:
        if (self.rank is Rank.JOKER) != (self.suit in (Suit.BLACK, Suit.RED)):
            raise ParseError(f"There is no card {self}: jokers, and only jokers, are b or r.")
        index = (self.rank - 2) * 8 + _SUIT_PLACES[self.suit] * 2 + self.pack - 1
        object.__setattr__(self, "_index", index)
        object.__setattr__(self, "_bit", 1 << index)
        object.__setattr__(self, "_rank", int(self.rank))

    @classmethod
    def parse(cls, text: str) -> "Card":
        """Read a card such as `Th`, `10h`, `T♥`, `♥10`, `Xb` or `7c2`."""
        card = _BY_TEXT.get(instance(text, str, "The text"))
        if card is not None:
            return card
        typed = "".join(plain(text).split()).translate(_SUIT_SYMBOLS).replace("10", "t")
        if len(typed) in (2, 3):
            if typed[0] in _SUIT_PLACES:
                typed = typed[1] + typed[0] + typed[2:]
            card = _BY_TEXT.get(typed.capitalize().removesuffix("1"))
        if card is None:
            raise ParseError(
                f"{quote(text)} is not a card: write a rank and a suit, as in 7c, Th or As, "
                "or Xb or Xr for a joker."
            )
        return card

    def __str__(self) -> str:
        return f"{self.rank}{self.suit}{'2' if self.pack == 2 else ''}"

    def __repr__(self) -> str:
        return f"Card.parse({str(self)!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return as_card, (str(self),)


CardLike: TypeAlias = Card | str
CardsLike: TypeAlias = Card | str | Iterable[Card | str]

ALL_CARDS = tuple(
    Card(rank, suit, pack)
    for rank in Rank
    for suit in ("br" if rank is Rank.JOKER else "cdhs")
    for pack in (1, 2)
)
_BY_TEXT = {str(card): card for card in ALL_CARDS}
_SEPARATORS = re.compile(r"[\s,;]+")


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
        return tuple(Card.parse(word) for word in _SEPARATORS.split(plain(value)) if word)
    if isinstance(value, bytes | Mapping) or not isinstance(value, Iterable):
        raise wrong_type("Cards", "text or a collection of cards", value)
    return tuple(map(as_card, value))


def spell(cards: Iterable[Card | None]) -> str:
    """Cards as text, with `??` for one that is hidden."""
    return " ".join("??" if card is None else str(card) for card in cards)
