"""Moves as labels for buttons and menus."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import assert_never

import attrs

from .._cards.card import Card, Suit
from .._engine.listing import decisions_in
from .._kernel.rules.listing import as_listed, is_legal, one_for_each_option
from .._kernel.rules.moves import Move as Inner
from .._values import moves as mv
from .._values.moves import Move
from .._values.view import View
from ._voice import N_, Voice

_JOKERS = {Suit.BLACK: N_("Black Joker"), Suit.RED: N_("Red Joker")}
# A menu usually has only the first, since no face-down card is known to be better than another.
_FLIPS = (
    N_("Turn over a face-down card"),
    N_("Turn over the second face-down card"),
    N_("Turn over the third face-down card"),
    N_("Turn over the fourth face-down card"),
    N_("Turn over the fifth face-down card"),
)
_PACK_MARKS = {1: "", 2: "₂", 3: "₃", 4: "₄"}


def exact_name(voice: Voice, card: Card) -> str:
    """A name that no other card has: with a joker's colour, and the number of a later pack."""
    name = voice.say(_JOKERS[card.suit]) if card.suit in _JOKERS else voice.card(card)
    return name + _PACK_MARKS[card.pack]


def _card_names(voice: Voice, known: View | None, cards: Iterable[Card]) -> str:
    """The usual name is enough for a card if the player holds no other by that name."""
    if not voice.symbols:
        return voice.cards(cards)
    held: Iterable[Card] = ()
    if known and known.seat is not None:
        held = known.hand | known.players[known.seat].face_up

    def name(card: Card) -> str:
        usual = voice.card(card)
        alike = [each for each in held if each.rank is card.rank and voice.card(each) == usual]
        return usual if alike == [card] else exact_name(voice, card)

    return " ".join(map(name, cards))


def _with_unique_names(voice: Voice) -> Voice:
    """Players who share a name, or have none, are called by their seats."""
    nameless = attrs.evolve(voice, names=())
    names = (
        name if name.strip() and voice.names.count(name) == 1 else nameless.name(seat)
        for seat, name in enumerate(voice.names)
    )
    return attrs.evolve(voice, names=tuple(names))


def move_label(voice: Voice, move: Move | mv.Resign, known: View | None = None) -> str:
    say, cards = voice.say, partial(_card_names, voice, known)
    match move:
        case mv.Play() if move.as_rank:
            name = voice.a_rank(move.as_rank, "as")
            return say("Play {cards} as {rank}", cards=cards(move.cards), rank=name)
        case mv.Stack(card, seat):
            yours = N_("Stack {card} on your face-up cards")
            theirs = N_("Stack {card} on the face-up cards of {name}")
            return _with_unique_names(voice).about(seat, yours, theirs, card=cards([card]))
        case mv.Decide():
            return _decision_label(voice, move, known)
        case mv.Play():
            return say("Play {cards}", cards=cards(move.cards)).rstrip()
        case mv.PickUp(None) if known and _is_a_pass(move, known):
            return say("Pass")
        case mv.PickUp(card) if card:
            return say("Lay {card} and pick up", card=cards([card]))
        case mv.PickUp():
            return say("Pick up the pile")
        case mv.Flip(index):
            return _flip_label(voice, index)
        case mv.Chance():
            return say("Take a chance")
        case mv.Swap():
            return _swap_label(voice, cards(move.face_up), cards(move.hand))
        case mv.Choose(option):
            if isinstance(option, int):
                return say("Choose {name}", name=_with_unique_names(voice).name(option))
            return say("Call higher") if option == "higher" else say("Call lower")
        case mv.OutOfTurn(seat, inner):
            yours, theirs = N_("{move}, out of turn"), N_("{name}, out of turn: {move}")
            label = move_label(voice, inner, known)
            return _with_unique_names(voice).about(seat, yours, theirs, move=label)
        case mv.Resign(seat):
            return _with_unique_names(voice).about(seat, N_("Resign"), N_("Resign for {name}"))
        case _:
            assert_never(move)


def _is_a_pass(move: mv.PickUp, known: View) -> bool:
    """A plugin's own move may be called a pass too, so then the word is left to that."""
    return not known.pile and is_legal(known._inner, move._inner) and not decisions_in(known)


def one_of_moves(voice: Voice, moves: Iterable[Move]) -> str:
    """The moves as alternatives within a sentence."""
    labels = (move_label(voice, move) for move in moves)
    return voice.one_of(label[:1].lower() + label[1:] for label in labels)


def one_of_options(voice: Voice, listed: list[Inner]) -> str:
    return voice.one_of(_words_of_each(voice, one_for_each_option(listed)))


def _words_of_each(voice: Voice, decisions: list[Inner]) -> Iterator[str]:
    """Each option's words, with its plugin's title if an earlier plugin has the same words."""
    owners: dict[str, str] = {}
    for each in decisions:
        words = voice.option(each.own_option, each.plugin)
        is_own = owners.setdefault(words, each.plugin) == each.plugin
        yield words if is_own else with_title(voice, each)


def with_title(voice: Voice, decision: Inner) -> str:
    words = voice.option(decision.own_option, decision.plugin)
    return f"{words} ({voice.title(decision.plugin)})"


def _option_words(voice: Voice, decision: Inner, listed: list[Inner]) -> str:
    if decision not in listed:
        is_a_copy = decision.option != decision.own_option
        return (
            with_title(voice, decision)
            if is_a_copy
            else voice.option(decision.option, decision.plugin)
        )
    rivals = [each for each in listed[: listed.index(decision)] if each.plugin != decision.plugin]
    return [*_words_of_each(voice, [*one_for_each_option(rivals), decision])][-1]


def _decision_label(voice: Voice, move: mv.Decide, known: View | None) -> str:
    # A move that was listed knows its plugin. One that was typed, built or loaded does not.
    listed = decisions_in(known) if known else []
    label = _option_words(voice, as_listed(move._inner, listed), listed)
    if move.cards:
        cards = _card_names(voice, known, move.cards)
        label = voice.say("{option}: {cards}", option=label, cards=cards)
    return label[:1].upper() + label[1:]


def _flip_label(voice: Voice, index: int) -> str:
    if 0 <= index < len(_FLIPS):
        return voice.say(_FLIPS[index])
    return voice.say("Turn over face-down card number {number}", number=index + 1)


def _swap_label(voice: Voice, given: str, taken: str) -> str:
    if given and taken:
        return voice.say("Swap {given} for {taken}", given=given, taken=taken)
    if given:
        return voice.say("Swap {given} with the stock", given=given)
    return voice.say("Lay {cards} face up", cards=taken) if taken else voice.say("Keep your cards")
