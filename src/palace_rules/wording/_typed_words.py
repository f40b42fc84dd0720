"""The words of a typed move, and the keywords that they spell in English or in a catalogue."""

import difflib
import functools
import gettext
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from typing import TypeAlias, TypeVar

import attrs

from .._base.text import MAX_TYPED, plain, quote
from .._cards.card import ALL_CARDS, Rank
from ._moves import exact_name
from ._voice import Voice

T = TypeVar("T")
Words: TypeAlias = tuple[str, ...]

SINGULARS = {rank: rank.name.lower() for rank in Rank}
PLURALS = {rank: "sixes" if rank is Rank.SIX else f"{name}s" for rank, name in SINGULARS.items()}
JOKERS = {str(card): card for card in ALL_CARDS if card.rank is Rank.JOKER}

# Each keyword has its other English spellings. A catalogue adds those of its own language, as the
# translation of the keyword in the message context "typed".
VERBS = {
    "play": "i play, put, put down",
    "pick up": "pickup, pick-up, pick it up, pick them up, i pick up, take, take it, i take",
    "flip": "turn over",
    "swap": "exchange",
    "keep": "keep my cards, keep them",
    "show": "",
    "chance": "take chance",
    "choose": "call, name, attack",
    "stack": "",
    "decide": "",
    "resign": "i resign",
}
COMMANDS = {
    "help": "?",
    "hint": "",
    "rules": "",
    "table": "",
    "save": "",
    "pass": "",
    "quit": "exit",
}
KEYWORDS = {
    **VERBS,
    **COMMANDS,
    **dict.fromkeys([*SINGULARS.values(), *PLURALS.values()], ""),
    **dict.fromkeys(["higher", "lower", "seat", "and", "one", "red", "black"], ""),
    "the pile": "pile",
    "for": "with, against",
    "on": "onto",
    "as": "as a, as an",
    "to": "-, through",
    "the": "my",
    "all": "all of",
    "a pair of": "pair of, both",
    "of clubs": "of club, clubs, c, ♣, ♧",
    "of diamonds": "of diamond, diamonds, d, ♦, ♢",
    "of hearts": "of heart, hearts, h, ♥, ♡, ❤",
    "of spades": "of spade, spades, s, ♠, ♤",
}

_SPELLINGS = str.maketrans(
    {"’": "'", "œ": "oe", "×": "x", **dict.fromkeys("\u2010\u2012\u2013\u2014\u2015\u2212", "-")}
)
# A word is the `2x` or `x` before a rank, a run of Latin letters, digits and suits, or any other
# sign but light punctuation. So a script that is written without spaces is split too.
_WORD = re.compile(r"[1-8]?x(?=(?:10|[2-9tjqka])\b)|[0-9a-z♣♦♥♠♧♢♡♤❤]+|[^\s,;.!'@_()]")


def words_of(text: str) -> Words:
    """Split `text` into words, without what a hurried player leaves out, such as accents."""
    signs = unicodedata.normalize("NFKD", plain(text[:MAX_TYPED])).translate(_SPELLINGS)
    letters = "".join(sign for sign in signs if not unicodedata.combining(sign))
    return tuple(_WORD.findall(re.sub(r"'s\b", "s", letters)))


def with_english(voice: Voice) -> list[Voice]:
    """The voices whose words a player may type: their own, and the same in English."""
    catalogues = dict.fromkeys([voice.catalogue, Voice().catalogue])
    return [attrs.evolve(voice, catalogue=catalogue) for catalogue in catalogues]


def spellings(catalogue: gettext.NullTranslations, keyword: str) -> list[str]:
    """The ways to type a keyword. The first is the usual one in the catalogue's language."""
    listed = f"{catalogue.pgettext('typed', keyword)},{keyword},{KEYWORDS[keyword]}".split(",")
    return [*dict.fromkeys(each.strip() for each in listed if each.strip())]


@functools.lru_cache(maxsize=32)
def _by_first_word(catalogue: gettext.NullTranslations) -> dict[str, list[tuple[Words, str]]]:
    """Every phrase with its keyword. Ranks and jokers can also be typed as labels name them."""
    phrases = [(each, keyword) for keyword in KEYWORDS for each in spellings(catalogue, keyword)]
    for voice in with_english(Voice(catalogue)):
        phrases += [(voice.rank(rank), keyword) for rank, keyword in SINGULARS.items()]
        phrases += [(exact_name(voice, card), keyword) for keyword, card in JOKERS.items()]
    index: dict[str, list[tuple[Words, str]]] = {}
    for words, keyword in dict.fromkeys((words_of(phrase), keyword) for phrase, keyword in phrases):
        if words:
            index.setdefault(words[0], []).append((words, keyword))
    return index


class Text:
    """What a player typed. A position in it counts words, and a phrase ends at the next word."""

    def __init__(self, text: str, catalogue: gettext.NullTranslations) -> None:
        self.words = words_of(text)
        self.catalogue = catalogue
        self._index = _by_first_word(catalogue)

    def word(self, at: int) -> str:
        return self.words[at] if at < len(self.words) else ""

    def has(self, phrase: Words, at: int) -> bool:
        return self.words[at : at + len(phrase)] == phrase

    def keywords(self, at: int) -> Iterator[tuple[int, str]]:
        """Each keyword that starts at `at`, after the position where it ends."""
        for phrase, keyword in self._index.get(self.word(at), ()):
            if self.has(phrase, at):
                yield at + len(phrase), keyword

    def ends(self, keyword: str, at: int) -> list[int]:
        """Where `keyword` ends, if it starts at `at`. Two spellings may fit."""
        return [end for end, found in self.keywords(at) if found == keyword]

    def lookup(self, meanings: Mapping[str, T], at: int) -> list[tuple[int, T]]:
        """What each keyword at `at` means, if `meanings` has it, and where that keyword ends."""
        return [(end, meanings[found]) for end, found in self.keywords(at) if found in meanings]

    def is_just(self, keyword: str) -> bool:
        return len(self.words) in self.ends(keyword, 0)


def did_you_mean(voice: Voice, text: Text, keywords: list[str], others: Iterable[str] = ()) -> str:
    """A question that offers one of `keywords` or `others` for a mistyped first word, if any."""
    usual = [*(spellings(voice.catalogue, keyword)[0] for keyword in keywords), *keywords, *others]
    by_words = {" ".join(words_of(each)): each for each in reversed(usual)}
    near = difflib.get_close_matches(text.word(0), by_words, n=1, cutoff=0.75)
    if not near or text.word(0) in by_words or any(text.keywords(0)):
        return ""
    return voice.say("Did you mean {word}?", word=quote(by_words[near[0]]))
