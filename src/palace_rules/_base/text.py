"""Reading words as people type them, and quoting them in error messages."""

import difflib
import re
import reprlib
import unicodedata
from collections.abc import Collection, Iterable

from .errors import PalaceError, ParseError

# The longest real text is a deck of four packs, some 1,000 characters.
MAX_TYPED = 10_000

# Soft hyphens, zero-width and direction marks, emoji selectors and the byte-order mark.
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufe0e\ufe0f\ufeff]")
_JOINERS = re.compile("[\\s_\\-\u2010-\u2015\u2212]+")
# Players have many words for this power, and none is spelled anything like it.
_ALSO_TRANSPARENT = re.compile("invisible|glass|ghost|mirror|see.?through")

_SHORT = reprlib.Repr()
_SHORT.maxstring = _SHORT.maxother = 60
_SHORT.maxlevel = 2


def plain(text: str) -> str:
    """`text` in lower case, without the marks that keyboards and pasting slip in."""
    if len(text) > MAX_TYPED:
        raise ParseError(f"The text has {len(text):,} characters; the limit is {MAX_TYPED:,}.")
    if not text.isascii():
        text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text))
    return text.lower().strip()


def slug(text: str) -> str:
    """Normalize a name: `Seven_Eight` becomes `seven-eight`."""
    return _JOINERS.sub("-", plain(text)).strip("-")


def matching_name(text: str, names: Collection[str], what: str, error: type[PalaceError]) -> str:
    """Return the member of `names` that equals `text` once both are normalized."""
    if text in names:
        return text
    wanted = slug(text)
    for name in names:
        if slug(name) == wanted:
            return name
    raise error(unknown(text, names, what))


def unknown(text: str, names: Collection[str], what: str) -> str:
    """Return an error message for the unknown name `text`, which suggests one of `names`."""
    typed = _ALSO_TRANSPARENT.sub("transparent", text[:60].lower())
    close = [name for name in names if _words(name) == _words(typed)]
    close += difflib.get_close_matches(typed, names, n=1, cutoff=0.5)
    hint = (
        f"Did you mean {close[0]!r}?" if close else f"Choose {word_list(map(repr, names), 'or')}."
    )
    return f"Unknown {what} {quote(text)}. {hint}"


def _words(name: str) -> set[str]:
    return {word.removesuffix("s") for word in _JOINERS.split(name)}


def quote(value: object) -> str:
    """`value` for a message: short, on one line, with control characters escaped."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "a huge number"
    try:
        return _SHORT.repr(value)
    except ValueError:  # It holds a number with more digits than Python will print.
        return f"a {type(value).__name__}"


def printable(text: str) -> str:
    """`text` with whatever could steer a terminal or break XML shown as an escape."""
    if text.isprintable():
        return text
    return "".join(c if _is_harmless(c) else ascii(c)[1:-1] for c in text)


def _is_harmless(character: str) -> bool:
    """Whether a name may have this character, such as a space, a joiner or a new emoji."""
    point = ord(character)
    return (
        character.isprintable()
        or character in "\u00ad\u061c\u200c\u200d\u200e\u200f"
        or 0xE0020 <= point <= 0xE007F  # These spell out a region's flag.
        or (unicodedata.category(character) in ("Zs", "Co", "Cn") and point & 0xFFFE != 0xFFFE)
    )


def word_list(items: Iterable[object], joiner: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *most, last = map(str, items)
    return f"{', '.join(most)} {joiner} {last}" if most else last


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"
