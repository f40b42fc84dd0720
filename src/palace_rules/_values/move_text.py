"""The notation of moves, in which each card has its suit. Reading it needs no game."""

import re
from contextlib import suppress

from .._base.checks import instance
from .._base.errors import ParseError
from .._base.text import plain, quote, unknown
from .._cards.card import Rank, as_cards
from .._cards.card_text import RANK_WORDS
from . import moves as mv
from .moves import Move, TurnMove

_VERBS = ("play", "pick up", "flip", "swap", "keep", "show", "chance", "choose", "stack", "decide")
_PICK_UP = re.compile("^(?:pick[ _\\-\u2010-\u2015]?up|take\\b)(?: (?:the )?pile\\b)?")
_DASH = re.compile("(?<=.)[\\-\u2010-\u2015\u2212](?=.)")  # As in `5h-6h-7h`.
_SEAT = re.compile("seat ?(-?[0-9]{1,18}) ?:")
_NUMBER = re.compile("-?[0-9]{1,18}")
_FOR = ("for", "with", "against")


def read_move(text: str) -> Move:
    typed = " ".join(plain(instance(text, str, "The text")).replace(",", " ").split())
    if seat := _SEAT.match(typed):
        return mv.OutOfTurn(int(seat[1]), _read(typed[seat.end() :].strip()))
    return _read(typed)


def read_step(text: str) -> Move | mv.Resign:
    """Read a line of a record: a move, or `resign 2`."""
    verb, *rest = plain(instance(text, str, "The text")).split() or [""]
    return mv.Resign(_number(rest, verb, "a seat")) if verb == "resign" else read_move(text)


def _read(typed: str) -> TurnMove:
    match _PICK_UP.sub("pickup", typed).split():
        case []:
            raise ParseError("The move is empty: write one such as 'play 7h' or 'pick up'.")
        case ["keep"] | ["keep", "your" | "my", "cards"]:
            return mv.Swap()
        case ["chance"] | ["pickup", "chance"] | ["pickup", "a", "chance"]:  # "Take a chance".
            return mv.Chance()
        case ["keep" | "chance" as verb, *_]:
            raise ParseError(f"Nothing may follow '{verb}', but the move is {quote(typed)}.")
        case ["swap", *cards, "with", "the", "stock"] | ["swap", *cards]:
            sides = " ".join("for" if word in _FOR else word for word in cards)
            face_up, has_hand, hand = f" {sides} ".partition(" for ")
            if not cards or (has_hand and not hand):
                raise ParseError("A swap names its cards, face-up first, as in 'swap 4c for Kh'.")
            return mv.Swap(face_up, hand)
        case ["show", *cards]:
            if not cards:
                raise ParseError("'show' names the cards to lay face up, as in 'show Kh As Ad'.")
            return mv.Swap(hand=" ".join(cards))
        case ["flip", *rest]:
            return mv.Flip(_number(rest, "flip", "the index of a face-down card"))
        case ["higher" | "lower" as call] | ["choose" | "call", "higher" | "lower" as call]:
            return mv.Choose(call)
        case ["choose", "seat", *rest] | ["choose", *rest]:
            wanted = "a seat, unless you choose higher or lower"
            return mv.Choose(_number(rest, "choose seat", wanted))
        case ["pickup", *cards]:
            if len(laid := as_cards(" ".join(cards))) > 1:
                raise ParseError(f"A pick-up lays one card at most, not {quote(' '.join(cards))}.")
            return mv.PickUp(*laid)
        case ["stack", *cards, "on", "seat", seat] | ["stack", *cards, "on", seat] if (
            len(stacked := as_cards(" ".join(cards))) == 1
        ):
            return mv.Stack(stacked[0], _number([seat], "stack 7h on seat", "a seat"))
        case ["stack", *_]:
            raise ParseError("'stack' takes one card and a seat, as in 'stack 7h on seat 0'.")
        case ["decide", *rest]:
            option, _, named = " ".join(rest).partition(":")
            cards = [word for word in named.split() if word not in _FOR]
            return mv.Decide("-".join(option.split()), cards=" ".join(cards))
        case ["play", *cards]:
            return _play(cards)
    try:
        return _play(typed.split())
    except ParseError:
        if _could_be_a_verb(word := typed.split()[0]):
            raise ParseError(unknown(word, _VERBS, "move")) from None
        raise


def _play(words: list[str]) -> mv.Play:
    words = _DASH.sub(" ", " ".join(words)).split()
    # `As` is the ace of spades too, so it is a word only between cards and a rank alone.
    match words:
        case [*cards, "as", "a" | "an", rank] | [*cards, "as", rank] if (
            rank in RANK_WORDS and cards
        ):
            return mv.Play(" ".join(cards), as_rank=rank)
    return mv.Play(" ".join(words))


def _could_be_a_verb(word: str) -> bool:
    for read in (Rank.parse, as_cards):
        with suppress(ParseError):
            read(word)
            return False
    return word.isalpha() and len(word) > 2 and word not in ("the", "red", "black")


def _number(words: list[str], verb: str, wanted: str) -> int:
    if len(words) != 1 or not _NUMBER.fullmatch(words[0]):
        raise ParseError(f"'{verb}' takes {wanted}, as in '{verb} 0'.")
    return int(words[0])
