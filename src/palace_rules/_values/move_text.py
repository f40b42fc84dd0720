"""Reading moves as people type them."""

import re

from .checks import instance
from .errors import ParseError
from .moves import Flip, Move, PickUp, Play, Resign, Swap
from .words import plain, quote, unknown

_VERBS = ("play", "pick up", "flip", "swap", "keep")
_PICK_UP = re.compile("^pick[ _\\-\u2010-\u2015]?up")
_NUMBER = re.compile("-?[0-9]{1,18}")


def parse_move(text: str) -> Move:
    """Read a move, as `str(move)` writes it or as people type it.

    `play 7h 7s`, `7H, 7♠`, `pick up`, `pickup 4c`, `flip 0`, `keep` and `swap 4c for Kh` all read.

    Raises:
        ParseError: The text is not a move. Whether the move is legal is for `apply` to say.
    """
    words = _words(text)
    match words:
        case []:
            raise ParseError("The move is empty: write one such as 'play 7h' or 'pick up'.")
        case ["keep"]:
            return Swap()
        case ["keep", *_]:
            raise ParseError(f"Nothing may follow 'keep', but the move is {quote(text)}.")
        case ["swap", *cards]:
            face_up, has_hand, hand = f" {' '.join(cards)} ".partition(" for ")
            if not cards or (has_hand and not hand):
                raise ParseError("A swap names its cards, face-up first, as in 'swap 4c for Kh'.")
            return Swap(face_up, hand)
        case ["flip", *rest]:
            return Flip(_number(rest, "flip", "the index of a face-down card"))
        case ["pickup", *cards]:
            if len(cards) > 1:
                raise ParseError(f"A pick-up lays one card at most, but the move is {quote(text)}.")
            return PickUp(*cards)
        case ["play", *cards]:
            return Play(" ".join(cards))
    if words[0].isalpha() and len(words[0]) > 2:
        raise ParseError(unknown(words[0], _VERBS, "move"))
    return Play(" ".join(words))


def parse_step(text: str) -> Move | Resign:
    """Read a line of a record: a move, or `resign 2`."""
    words = _words(text)
    if words and words[0] == "resign":
        return Resign(_number(words[1:], "resign", "a seat"))
    return parse_move(text)


def _words(text: str) -> list[str]:
    words = plain(instance(text, str, "The text")).replace(",", " ").split()
    return _PICK_UP.sub("pickup", " ".join(words)).split()


def _number(words: list[str], verb: str, wanted: str) -> int:
    if len(words) != 1 or not _NUMBER.fullmatch(words[0]):
        raise ParseError(f"'{verb}' takes {wanted}, as in '{verb} 0'.")
    return int(words[0])
