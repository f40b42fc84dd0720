"""Reading cards as people type or paste them."""

import re
from collections.abc import Iterator

from .._base.errors import ParseError
from .._base.text import plain, quote

_RANK_NAMES = "two three four five six seven eight nine ten jack queen king ace joker"
_SUIT_NAMES = {"club": "c", "diamond": "d", "heart": "h", "spade": "s", "black": "b", "red": "r"}

# One card service writes a ten as 0.
_SHORT_RANKS = {letter.lower(): letter for letter in "23456789TJQKAX"} | {"10": "T", "0": "T"}
RANK_WORDS = {word: rank for word, rank in _SHORT_RANKS.items() if word != "0"} | dict(
    zip(_RANK_NAMES.split(), "23456789TJQKAX", strict=True)
)
SUIT_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤❤", "cdhscdhsh")

_PLAIN = {
    f"{rank}{suit}{pack}"
    for rank in "23456789TJQKAX"
    for suit in ("br" if rank == "X" else "cdhs")
    for pack in ("", "2", "3", "4")
}
# Unicode has a character for each card. It puts a knight between the jack and the queen.
_PICTURES = {
    first + place: f" {rank}{suit} "
    for first, suit in ((0x1F0A1, "s"), (0x1F0B1, "h"), (0x1F0C1, "d"), (0x1F0D1, "c"))
    for place, rank in enumerate("a23456789tj qk")
    if rank != " "
} | {0x1F0BF: " xr ", 0x1F0CF: " xb ", 0x1F0DF: " xr "}
_IN_WORDS = r"(?:\bthe )?\b(?:(\w+) of (club|diamond|heart|spade)s?|(black|red) joker)\b"
_RANK, _SUIT = "(?P<rank>10|[02-9tjqkax])", "(?P<suit>[cdhsbr])"

_Reading = tuple[str, ...]


def not_a_card(text: str) -> ParseError:
    return ParseError(
        f"{quote(text)} is not a card: write a rank and a suit, as in 7c, Th or As, "
        "or Xb or Xr for a joker."
    )


def read_cards(text: str) -> _Reading:
    """The cards that `text` names, each as `str(card)` gives it."""
    typed = plain(text)
    if _PLAIN.issuperset(words := text.split()):
        return tuple(words)
    typed = " ".join(re.split(r"[\s,;]+", typed.translate(SUIT_SYMBOLS).translate(_PICTURES)))
    typed = re.sub(_IN_WORDS, _from_words, typed).strip()
    # Cards may touch (7h7s) or hold a space (7 ♥), so every way of parting the text is tried.
    # Two readings of the same text are enough to know that it is in doubt.
    readings: dict[int, list[_Reading]] = {0: [()]}
    for at in range(len(typed)):
        for end, word in _words_at(typed, at) if at in readings else ():
            found = readings.setdefault(end + typed.startswith(" ", end), [])
            for reading in readings[at]:
                if not found or (len(found) == 1 and sorted(found[0]) != sorted((*reading, word))):
                    found.append((*reading, word))
    match readings.get(len(typed)):
        case [only]:
            return only
        case [one, other]:
            raise ParseError(
                f"{quote(text)} could be {quote(' '.join(one))} or {quote(' '.join(other))}: "
                "put a comma between the cards."
            )
    stuck = max(readings)
    raise not_a_card(typed[typed.rfind(" ", 0, stuck) + 1 :].partition(" ")[0])


def _from_words(found: re.Match[str]) -> str:
    rank = RANK_WORDS.get(found[1] or "joker")
    return found[0] if rank is None else rank.lower() + _SUIT_NAMES[found[2] or found[3]]


def _words_at(typed: str, at: int) -> Iterator[tuple[int, str]]:
    """Each card that can start at `at`, with where it ends."""
    for pattern in (f"{_RANK} ?{_SUIT}", f"{_SUIT} ?{_RANK}"):
        found = re.compile(pattern).match(typed, at)
        if found and (card := _SHORT_RANKS[found["rank"]] + found["suit"]) in _PLAIN:
            yield found.end(), card
            if (pack := typed[found.end() : found.end() + 1]) in ("1", "2", "3", "4"):
                yield found.end() + 1, card + pack.strip("1")
