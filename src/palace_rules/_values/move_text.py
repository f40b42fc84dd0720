"""Reading moves as people type them."""

import re
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from .._base.checks import instance
from .._base.errors import ParseError
from .._base.text import plain, quote, unknown
from .._cards.card import Rank, as_cards
from .._cards.card_text import RANK_WORDS, readings
from . import moves as mv
from .moves import Move, TurnMove


class Typed(NamedTuple):
    """A move that names cards, with those still as text."""

    kind: type[mv.Swap | mv.Play | mv.PickUp | mv.Stack | mv.Flip | mv.Decide]
    sides: tuple[str, ...]  # The cards. A swap has two groups of them.
    as_rank: Rank | None = None
    seat: int | None = None
    option: str = ""


Builder: TypeAlias = Callable[[Typed], TurnMove]

VERBS = ("play", "pick up", "flip", "swap", "keep", "show", "chance", "choose", "stack", "decide")
_PICK_UP = re.compile("^(?:pick[ _\\-\u2010-\u2015]?up|take\\b)(?: (?:the )?pile\\b)?")
_DASH = re.compile("(?<=.)[\\-\u2010-\u2015\u2212](?=.)")  # As in `5-6-7`.
_SEAT = re.compile("seat ?(-?[0-9]{1,18}) ?:")
_NUMBER = re.compile("-?[0-9]{1,18}")
_FILLERS = ("the", "red", "black", "one", "pair", "both")
_ALSO_FOR = ("with", "against")
_INDEX = "the index of a face-down card"


def as_written(typed: Typed) -> TurnMove:
    if typed.kind is mv.Swap:
        return mv.Swap(*typed.sides)
    if typed.kind is mv.Flip:
        return mv.Flip(_number([], "flip", _INDEX))
    (text,) = typed.sides
    if typed.kind is mv.Play:
        return mv.Play(text, as_rank=typed.as_rank)
    if typed.kind is mv.Decide:
        return mv.Decide(typed.option, cards=text)
    cards = as_cards(text)
    if typed.kind is mv.Stack:
        if len(cards) != 1 or typed.seat is None:
            raise ParseError("'stack' takes one card and a seat, as in 'stack 7h on seat 0'.")
        return mv.Stack(cards[0], typed.seat)
    if len(cards) > 1:
        raise ParseError(f"A pick-up lays one card at most, not {quote(text)}.")
    return mv.PickUp(*cards)


def read_move(text: str, build: Builder = as_written) -> Move:
    typed = " ".join(plain(instance(text, str, "The text")).replace(",", " ").split())
    if seat := _SEAT.match(typed):
        return mv.OutOfTurn(int(seat[1]), _read(typed[seat.end() :].strip(), build))
    return _read(typed, build)


def read_step(text: str, build: Builder = as_written) -> Move | mv.Resign:
    """Read a line of a record: a move, or `resign 2`."""
    verb, *rest = plain(instance(text, str, "The text")).split() or [""]
    return mv.Resign(_number(rest, verb, "a seat")) if verb == "resign" else read_move(text, build)


def _read(typed: str, build: Builder) -> TurnMove:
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
            sides = " ".join("for" if word in _ALSO_FOR else word for word in cards)
            face_up, has_hand, hand = f" {sides} ".partition(" for ")
            if not cards or (has_hand and not hand):
                raise ParseError("A swap names its cards, face-up first, as in 'swap 4c for Kh'.")
            return build(Typed(mv.Swap, (face_up, hand)))
        case ["show", *cards]:
            if not cards:
                raise ParseError("'show' names the cards to lay face up, as in 'show Kh As Ad'.")
            return build(Typed(mv.Swap, ("", " ".join(cards))))
        case ["flip"]:
            return build(Typed(mv.Flip, ("",)))
        case ["flip", *rest]:
            return mv.Flip(_number(rest, "flip", _INDEX))
        case ["higher" | "lower" as call] | ["choose" | "call", "higher" | "lower" as call]:
            return mv.Choose(call)
        case ["choose", "seat", *rest] | ["choose", *rest]:
            wanted = "a seat, unless you choose higher or lower"
            return mv.Choose(_number(rest, "choose seat", wanted))
        case ["pickup", *cards]:
            return build(Typed(mv.PickUp, (" ".join(cards),)))
        case ["stack", *cards, "on", "seat", seat] | ["stack", *cards, "on", seat]:
            number = _number([seat], "stack 7h on seat", "a seat")
            return build(Typed(mv.Stack, (" ".join(cards),), seat=number))
        case ["stack", *cards]:
            return build(Typed(mv.Stack, (" ".join(cards),)))
        case ["decide", *rest]:
            words, _, named = " ".join(rest).partition(":")
            answer = mv.Decide("-".join(words.split()))
            named = " ".join(word for word in named.split() if word not in ("for", *_ALSO_FOR))
            return build(Typed(mv.Decide, (named,), option=answer.option)) if named else answer
        case ["play", *cards]:
            return build(_play(cards))
    _check_is_no_verb(typed.split()[0])
    return build(_play(typed.split()))


def _play(words: list[str]) -> Typed:
    words = _DASH.sub(" ", " ".join(words)).split()
    # `As` is the ace of spades too, so it is a word only between cards and a rank alone.
    match words:
        case [*cards, "as", "a" | "an", rank] | [*cards, "as", rank] if (
            rank in RANK_WORDS and cards
        ):
            return Typed(mv.Play, (" ".join(cards),), Rank.parse(rank))
    return Typed(mv.Play, (" ".join(words),))


def _check_is_no_verb(word: str) -> None:
    if word.isalpha() and len(word) > 2 and word not in (*RANK_WORDS, *_FILLERS):
        try:
            readings(word)
        except ParseError:
            raise ParseError(unknown(word, VERBS, "move")) from None


def _number(words: list[str], verb: str, wanted: str) -> int:
    if len(words) != 1 or not _NUMBER.fullmatch(words[0]):
        raise ParseError(f"'{verb}' takes {wanted}, as in '{verb} 0'.")
    return int(words[0])
