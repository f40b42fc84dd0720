"""Moves as labels for buttons and menus."""

from collections.abc import Iterable
from typing import assert_never

from .._engine.listing import decisions_in
from .._kernel.rules.listing import is_legal, plugin_behind
from .._values import moves as mv
from .._values.moves import Move
from .._values.view import View
from ._voice import Voice, later


def move_label(voice: Voice, move: Move | mv.Resign, known: View | None = None) -> str:
    say, cards = voice.say, voice.cards
    match move:
        case mv.Play() if move.as_rank:
            name = voice.a_rank(move.as_rank, "as")
            return say("Play {cards} as {rank}", cards=cards(move.cards), rank=name)
        case mv.Stack(card, seat):
            yours = later("Stack {card} on your face-up cards")
            theirs = later("Stack {card} on the face-up cards of {name}")
            return voice.about(seat, yours, theirs, card=voice.card(card))
        case mv.Decide():
            return _decision_label(voice, move, known)
        case mv.Play():
            return say("Play {cards}", cards=cards(move.cards)).rstrip()
        case mv.PickUp(None) if known and _is_a_pass(move, known):
            return say("Pass")
        case mv.PickUp(card):
            laid = voice.card(card)
            return say("Lay {card} and pick up", card=laid) if card else say("Pick up the pile")
        case mv.Flip(index):
            return say("Turn over a face-down card") if not index else _nth_flip(voice, index)
        case mv.Chance():
            return say("Take a chance")
        case mv.Swap():
            return _swap_label(voice, move)
        case mv.Choose(option):
            if isinstance(option, int):
                return say("Choose {name}", name=voice.name(option))
            return say("Call higher") if option == "higher" else say("Call lower")
        case mv.OutOfTurn(seat, inner):
            yours, theirs = later("{move}, out of turn"), later("{name}, out of turn: {move}")
            return voice.about(seat, yours, theirs, move=move_label(voice, inner))
        case mv.Resign(seat):
            return voice.about(seat, later("Resign"), later("Resign for {name}"))
        case _:
            assert_never(move)


def _is_a_pass(move: mv.PickUp, known: View) -> bool:
    """A plugin's own move may be called a pass too, so then the word is left to that."""
    return not known.pile and is_legal(known._inner, move._inner) and not decisions_in(known)


def one_of_moves(voice: Voice, moves: Iterable[Move]) -> str:
    """The moves as alternatives within a sentence."""
    labels = (move_label(voice, move) for move in moves)
    return voice.one_of(label[:1].lower() + label[1:] for label in labels)


def _decision_label(voice: Voice, move: mv.Decide, known: View | None) -> str:
    # A move that was listed knows its plugin. One that was typed, built or loaded does not.
    asker = plugin_behind(move._inner, decisions_in(known) if known else []) or move._inner.plugin
    label = voice.option(move.option, asker)
    if move.cards:
        label = voice.say("{option}: {cards}", option=label, cards=voice.cards(move.cards))
    return label[:1].upper() + label[1:]


def _nth_flip(voice: Voice, index: int) -> str:
    # People count from one. An ordinal cannot be mistaken for the index that is typed.
    return voice.count(
        "Turn over the face-down card {count} place along",
        "Turn over the face-down card {count} places along",
        index,
    )


def _swap_label(voice: Voice, swap: mv.Swap) -> str:
    given, taken = voice.cards(swap.face_up), voice.cards(swap.hand)
    if given and taken:
        return voice.say("Swap {given} for {taken}", given=given, taken=taken)
    if given:
        return voice.say("Swap {given} with the stock", given=given)
    return voice.say("Lay {cards} face up", cards=taken) if taken else voice.say("Keep your cards")
