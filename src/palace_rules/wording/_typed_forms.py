"""The forms that a typed move can take, and what a text asks for in each form that it fits."""

import functools
from collections.abc import Iterator, Sequence
from typing import Final, TypeAlias, TypedDict

import attrs

from .._cards.card import Rank
from .._engine.listing import decisions_in
from .._kernel.rules import moves as kernel
from .._kernel.rules.listing import one_for_each_option
from .._values import moves as mv
from .._values.view import View
from ._moves import move_label, with_title
from ._typed_cards import Patterns, card_lists, ranks_at
from ._typed_words import Text, Words, with_english, words_of
from ._voice import Voice

RESIGN: Final = -1  # The kernel has no type for it, because it is not a move.


class Request(TypedDict, total=False):
    """What a text says about a move, in the fields of the kernel's `Move`. The rest is unsaid."""

    type: int
    cards: Patterns
    given: Patterns
    as_rank: int
    number: int
    option: str
    sender: int  # The seat of a move out of turn.


# A part of a form is a tuple of exact words, a keyword, or a slot in capitals. A `?` makes a
# keyword or a slot optional. A form comes with what it says even before its slots are filled.
_Part: TypeAlias = str | Words
_Form: TypeAlias = tuple[Sequence[_Part], Request]

_FORMS: list[_Form] = [
    (["play?", "CARDS"], {"type": kernel.PLAY}),
    (["play?", "CARDS", "as", "RANK"], {"type": kernel.PLAY}),
    (["play"], {"type": kernel.PLAY, "cards": ()}),
    (["pick up", "the?", "the pile?", "CARD?"], {"type": kernel.PICK_UP, "cards": ()}),
    (["flip", "NUMBER?"], {"type": kernel.FLIP}),
    (["chance"], {"type": kernel.CHANCE}),
    (["keep"], {"type": kernel.SWAP, "cards": (), "given": ()}),
    (["swap", "GIVEN"], {"type": kernel.SWAP, "cards": ()}),
    (["swap", "GIVEN?", "for", "CARDS"], {"type": kernel.SWAP, "given": ()}),
    (["show", "CARDS"], {"type": kernel.SWAP, "given": ()}),
    (["stack", "CARD"], {"type": kernel.STACK}),
    (["stack", "CARD", "on", "NUMBER"], {"type": kernel.STACK}),
    (["stack", "CARD", "on", "SEAT"], {"type": kernel.STACK}),
    (["choose?", "higher"], {"type": kernel.CHOOSE, "option": "higher"}),
    (["choose?", "lower"], {"type": kernel.CHOOSE, "option": "lower"}),
    (["choose", "NUMBER"], {"type": kernel.CHOOSE, "option": ""}),
    (["choose?", "SEAT"], {"type": kernel.CHOOSE, "option": ""}),
    (["decide?", "choose?", "OPTION", "COLON?", "CARDS?"], {"type": kernel.DECIDE}),
    (["decide?", "OPTION", "COLON?", "CARDS", "for", "MORE"], {"type": kernel.DECIDE}),
    (["resign", "NUMBER?"], {"type": RESIGN}),
    (["resign", "SEAT"], {"type": RESIGN}),
]
_OUT_OF_TURN: _Form = (["SENDER", "COLON", "MOVE"], {})

# To get the form of a label, a move is labelled with these, and each is replaced by its slot.
_CARDS, _GIVEN, _MOVE = "2c4", "3c4", mv.Decide("0move0")
_SLOTS = {_CARDS: "CARDS", _GIVEN: "GIVEN", _MOVE.option: "MOVE"}


def _form_of(voice: Voice, move: mv.Move | mv.Resign, known: View | None = None) -> _Form:
    slots = _SLOTS | ({_CARDS: "CARD"} if isinstance(move, mv.PickUp | mv.Stack) else {})
    parts = [slots.get(word, (word,)) for word in words_of(move_label(voice, move, known))]
    if isinstance(move, mv.Resign):
        return parts, Request(type=RESIGN, number=move.seat)
    if isinstance(move, mv.OutOfTurn):
        return parts, Request(sender=move.seat)
    inner = move._inner
    request = Request(type=inner.type, cards=(), given=(), number=inner.number, option=inner.option)
    return parts, request | {"as_rank": inner.as_rank} if inner.as_rank else request


@functools.lru_cache(maxsize=256)
def _label_forms(voice: Voice, players: int) -> tuple[list[_Form], list[_Form]]:
    """The forms of the labels for moves, and of those for moves out of turn."""
    moves: list[mv.Move | mv.Resign] = [
        *(mv.Play(_CARDS, as_rank=rank) for rank in (None, *Rank)),
        *(mv.PickUp(), mv.PickUp(_CARDS), mv.Chance(), mv.Choose("higher"), mv.Choose("lower")),
        *(mv.Swap(given, cards) for given in ("", _GIVEN) for cards in ("", _CARDS)),
    ]
    forms = [_form_of(voice, move) for move in moves]
    wrappers = []
    for seat in range(players):
        for speaker in (voice, attrs.evolve(voice, you=None)) if seat == voice.you else (voice,):
            moves = [mv.Stack(_CARDS, seat), mv.Choose(seat), mv.Resign(seat)]
            forms += [_form_of(speaker, move) for move in moves]
            wrappers.append(_form_of(speaker, mv.OutOfTurn(seat, _MOVE)))
    return forms, wrappers


class Reader:
    """Reads one text for the player whose view is `known`."""

    def __init__(self, voice: Voice, text: Text, known: View) -> None:
        self.voice, self.text, self.known = voice, text, known
        self._forms, self._wrappers = [*_FORMS], [_OUT_OF_TURN]
        face_down = max(known.rules.table_size, *(each.face_down for each in known.players))
        for speaker in with_english(Voice(voice.catalogue, voice.names, known.seat)):
            forms, wrappers = _label_forms(speaker, len(known.players))
            self._forms += forms
            self._forms += [_form_of(speaker, mv.Flip(index)) for index in range(face_down)]
            self._forms.append(_form_of(speaker, mv.PickUp(), known))  # It may be called a pass.
            self._wrappers += wrappers
        self._cards = functools.cache(lambda at: [*card_lists(text, at, known)])
        self.options: dict[str, list[str]] = {}  # By spelling. Two plugins may share one.
        for decision in one_for_each_option(decisions_in(known)):
            for spelling in dict.fromkeys(_spellings_of(voice, decision)):
                self.options.setdefault(spelling, []).append(decision.option)

    def requests(self) -> list[Request]:
        """What the text asks for, in each form that the whole of it fits."""
        found: list[Request] = []
        for parts, request in (*self._forms, *self._wrappers) if self.text.words else ():
            for end, filled in self._fill(parts, 0, request):
                if end == len(self.text.words) and filled not in found:
                    found.append(filled)
        return found

    def _fill(
        self, parts: Sequence[_Part], at: int, said: Request
    ) -> Iterator[tuple[int, Request]]:
        if not parts:
            yield at, said
            return
        for end, more in self._read(parts[0], at, said):
            yield from self._fill(parts[1:], end, said | more)

    def _read(self, part: _Part, at: int, said: Request) -> list[tuple[int, Request]]:
        """Each way to read one part at `at`: where it ends, and what it adds to the request."""
        text = self.text
        match part:
            case tuple():
                return [(at + len(part), {})] if text.has(part, at) else []
            case _ if part.endswith("?"):
                return [*self._read(part[:-1], at, said), (at, {})]
            case "CARDS":
                return [(end, {"cards": cards}) for end, cards in self._cards(at)]
            case "CARD":
                return [(end, {"cards": one}) for end, one in self._cards(at) if len(one) == 1]
            case "MORE":
                return [(end, {"cards": said["cards"] + more}) for end, more in self._cards(at)]
            case "GIVEN":
                return [(end, {"given": cards}) for end, cards in self._cards(at)]
            case "RANK":
                return [(end, {"as_rank": rank.value}) for end, rank in ranks_at(text, at)]
            case "NUMBER":
                return [(end, {"number": number}) for end, number in self._numbers(at)]
            case "SEAT":
                return [(end, {"number": seat}) for end, seat in self._seats(at)]
            case "SENDER":
                return [(end, {"sender": seat}) for end, seat in self._seats(at)]
            case "OPTION":
                return [(end, {"option": option}) for end, option in self._options(at)]
            case "COLON":
                return self._read((":",), at, said)
            case "MOVE":
                return [way for parts, own in self._forms for way in self._fill(parts, at, own)]
            case keyword:
                return [(end, {}) for end in text.ends(keyword, at)]

    def _numbers(self, at: int) -> Iterator[tuple[int, int]]:
        word = self.text.word(at)
        if word.isascii() and word.isdigit() and len(word) < 19:
            yield at + 1, int(word)

    def _options(self, at: int) -> Iterator[tuple[int, str]]:
        for spelling, options in self.options.items():
            if (words := words_of(spelling)) and self.text.has(words, at):
                yield from ((at + len(words), option) for option in options)

    def _seats(self, at: int) -> Iterator[tuple[int, int]]:
        """A player's name, or `seat 2`."""
        for seat in range(len(self.known.players)):
            if (name := words_of(self.voice.name(seat))) and self.text.has(name, at):
                yield at + len(name), seat
        for start in self.text.ends("seat", at):
            yield from self._numbers(start)


def _spellings_of(voice: Voice, decision: kernel.Move) -> Iterator[str]:
    """A plugin's option as its labels have it, and as the plugin wrote it."""
    for speaker in with_english(voice):
        yield speaker.option(decision.own_option, decision.plugin)
        yield with_title(speaker, decision)
    yield from (decision.option, decision.option.replace("-", " "))
