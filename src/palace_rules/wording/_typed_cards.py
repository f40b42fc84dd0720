"""The cards in a typed move: `7h`, `77`, `two sevens`, `all jacks`, `the red six` or `5-7`.

Most functions here read the words from the position `at`. They yield each thing that those words
can mean, together with the position where the words end.
"""

import functools
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import TypeAlias

from .._base.errors import ParseError
from .._cards.card import ALL_CARDS, Card, Rank, as_cards, row_of
from .._kernel.rules.cards import ONE, among, rank_of
from .._kernel.rules.equivalence import selectable_cards
from .._values.view import View
from ._typed_words import JOKERS, PLURALS, SINGULARS, Text

# One typed card, as the row of the cards that it can stand for. `7` can be any of sixteen sevens,
# and `7c` any of four, since a player need not say which pack a card is from.
Pattern: TypeAlias = bytes
Patterns: TypeAlias = tuple[Pattern, ...]

_MOST_READINGS = 16  # Only a long row of words such as `two two two` has more.
_LETTER = "10|[2-9tjqkax]"
_SINGULARS = {keyword: rank for rank, keyword in SINGULARS.items()}
_PLURALS = {keyword: rank for rank, keyword in PLURALS.items()}
_ANY_SUIT = "cdhsbr"
_COLOURS = {"black": "csb", "red": "dhr"}
_SUITS = {"of clubs": "c", "of diamonds": "d", "of hearts": "h", "of spades": "s"} | _COLOURS
_COUNTS = {"one": 1, "a pair of": 2} | {SINGULARS[Rank(count)]: count for count in range(2, 9)}
_SHORT_COUNTS = {"a": 1, "an": 1} | {str(count): count for count in range(1, 9)}


def card_lists(text: Text, start: int, known: View) -> Iterator[tuple[int, Patterns]]:
    """Each list of one or more cards that begins at `start`."""
    readings: dict[int, list[Patterns]] = {start: [()]}
    for at in range(start, len(text.words) + 1):
        found = [*dict.fromkeys(readings.get(at, ()))][:_MOST_READINGS]
        yield from ((at, cards) for cards in found if cards)
        for end, more in _groups(text, at, known) if found else ():
            readings.setdefault(end, []).extend(tuple(sorted(cards + more)) for cards in found)


def _groups(text: Text, at: int, known: View) -> Iterator[tuple[int, Patterns]]:
    """The next part of a list of cards. A word that only joins two parts has no cards."""
    plurals, singulars = ([*_counted(text, at, ranks)] for ranks in (_PLURALS, _SINGULARS))
    yield from plurals + singulars
    if plurals or (singulars and text.word(at) == "a" and len(text.word(at + 1)) > 1):
        return  # The first word of `2 jacks` or `a king` is no card.
    yield from _ranges(text, at)
    yield from _written(text, at)
    yield from ((end, (card,)) for end, card in _named(text, at, _SINGULARS))
    yield from ((end, _all_of(card, known)) for end, card in _named(text, at, _PLURALS))
    for start in text.ends("all", at):
        yield from _after_all(text, start, known)
    yield from ((end, ()) for end in (*text.ends("the", at), *text.ends("and", at)))
    if text.word(at) == "-":
        yield at + 1, ()


def _after_all(text: Text, at: int, known: View) -> Iterator[tuple[int, Patterns]]:
    """`all my jacks` or `all three jacks`. A rank may have no plural, as in `tous les sept`."""
    for start in (at, *text.ends("the", at)):
        has_a_count = any(_counted(text, start, _PLURALS))
        for ranks in (_PLURALS, _SINGULARS):
            yield from _counted(text, start, ranks)
            if not has_a_count:
                yield from ((end, _all_of(card, known)) for end, card in _many(text, start, ranks))


def _all_of(pattern: Pattern, known: View) -> Patterns:
    """The player's cards that fit. If some are in a legal move, only those are meant."""
    table = known._inner
    if known.seat is None:
        return (pattern,)
    player, usable = table.seats[known.seat], bytes(selectable_cards(table, known.seat, b""))
    rows = (among(pattern, cards) for cards in (usable, player.hand, player.face_up))
    return tuple(ONE[card] for card in next(filter(None, rows), b"")) or (pattern,)


def _counted(text: Text, at: int, ranks: Mapping[str, Rank]) -> Iterator[tuple[int, Patterns]]:
    """`two sevens`, `three 7s`, `2 kings` and `2x7`. In `2 7` or `a 7`, the first is a card."""
    counts = text.lookup(_COUNTS, at)
    for end in (at + 1, at + 2):
        if re.fullmatch("[1-8]x", "".join(text.words[at:end])):
            counts.append((end, int(text.word(at)[0])))
    is_before_a_word = bool(text.lookup(ranks, at + 1)) or bool(text.lookup(_COLOURS, at + 1))
    if text.word(at) in _SHORT_COUNTS and is_before_a_word:
        counts.append((at + 1, _SHORT_COUNTS[text.word(at)]))
    for start, count in counts:
        yield from ((end, (card,) * count) for end, card in _many(text, start, ranks))


def _many(text: Text, at: int, ranks: Mapping[str, Rank]) -> Iterator[tuple[int, Pattern]]:
    """The rank after a count or `all`. Only there is `7s` a plural, and not the seven of spades."""
    yield from _named(text, at, ranks)
    if ranks is _SINGULARS and (found := re.fullmatch(f"({_LETTER})s", text.word(at))):
        yield at + 1, _pattern(Rank.parse(found[1]))


def _ranges(text: Text, at: int) -> Iterator[tuple[int, Patterns]]:
    """`5-7` or `5h to 7h`, with the ranks between."""
    for middle, first in _one_card(text, at):
        for start in text.ends("to", middle):
            for end, last in _one_card(text, start):
                low, high = sorted([rank_of(first[0]), rank_of(last[0])])
                if low < high < Rank.JOKER:
                    yield end, (first, *map(_pattern, range(low + 1, high)), last)


def _one_card(text: Text, at: int) -> Iterator[tuple[int, Pattern]]:
    yield from ((end, cards[0]) for end, cards in _written(text, at) if len(cards) == 1)
    yield from _named(text, at, _SINGULARS)


def _written(text: Text, at: int) -> Iterator[tuple[int, Patterns]]:
    """Cards in their notation, as in `7h7s`, ranks that touch, as in `77`, or a joker's label."""
    word = text.word(at)
    with suppress(ParseError):
        if cards := as_cards(word):
            yield at + 1, tuple(map(_from_any_pack, cards))
    if re.fullmatch(f"(?:{_LETTER}){{2,8}}", word):
        yield at + 1, tuple(_pattern(Rank.parse(rank)) for rank in re.findall(_LETTER, word))
    yield from ((end, (_from_any_pack(joker),)) for end, joker in text.lookup(JOKERS, at))


def _named(text: Text, at: int, ranks: Mapping[str, Rank]) -> Iterator[tuple[int, Pattern]]:
    """A rank, with any suit or colour: `7`, `ten of hearts`, `red sixes` or the French `V♥`."""
    for start, colour in [(at, _ANY_SUIT), *text.lookup(_COLOURS, at)]:
        for middle, rank in ranks_at(text, start, ranks):
            yield middle, _pattern(rank, colour)
            for end, suits in text.lookup(_SUITS, middle) if start == at else ():
                if cards := _pattern(rank, suits):
                    yield end, cards
    word = text.word(at)
    if word[:-1].isalpha() and not word.isascii():
        parted = Text(f"{word[:-1]} {word[-1]}", text.catalogue)
        yield from ((at + 1, cards) for end, cards in _named(parted, 0, ranks) if end == 2)


def ranks_at(
    text: Text, at: int, ranks: Mapping[str, Rank] = _SINGULARS
) -> Iterator[tuple[int, Rank]]:
    yield from text.lookup(ranks, at)
    if ranks is _SINGULARS and re.fullmatch(_LETTER, text.word(at)):
        yield at + 1, Rank.parse(text.word(at))


def _from_any_pack(card: Card) -> Pattern:
    return row_of([card]) if card.pack > 1 else _pattern(card.rank, card.suit.value)


@functools.cache
def _pattern(rank: int, suits: str = _ANY_SUIT) -> Pattern:
    return row_of(card for card in ALL_CARDS if card.rank == rank and card.suit.value in suits)
