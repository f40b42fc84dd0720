"""Moves as people type them in their own language, turned into the parser's English."""

import re
import unicodedata
from collections.abc import Iterator

import attrs

from .._base.checks import instance
from .._base.errors import ParseError
from .._base.text import is_near, plain
from .._cards.card import ALL_CARDS, Rank
from .._cards.card_text import RANK_WORDS
from .._engine.listing import decisions_in, move_kinds
from .._engine.player_input import builder_for
from .._kernel.rules.equivalence import rank_key
from .._kernel.rules.kinds import is_among
from .._kernel.rules.listing import as_listed, one_for_each_option
from .._kernel.rules.moves import Code
from .._rules.plugin import acts, offers
from .._values.illegal_move import Facts, UnclearMoveError, refused
from .._values.move_text import VERBS, read_step
from .._values.moves import (
    Chance,
    Choose,
    Decide,
    Flip,
    Move,
    PickUp,
    Resign,
    Swap,
    bare,
    public_move,
    public_moves,
)
from .._values.view import View
from ._moves import exact_name, move_label, with_title
from ._refusal_sentences import explain
from ._voice import RANKS, Voice

# In the message context "typed", a catalogue lists what players type for each, with commas between.
WORDS = (
    *("play", "pick up", "flip", "swap", "keep", "show", "chance", "choose", "stack", "resign"),
    *("higher", "lower", "for", "on", "as", "seat", "the", "one", "a pair of"),
    *("of clubs", "of diamonds", "of hearts", "of spades"),
    *(rank.name.lower() for rank in Rank),
)
# The labels that have cards or a name in them, and the same moves for the parser.
_LABELS = {
    "Play {cards} as {rank}": "play {cards} as {rank}",
    "Play {cards}": "play {cards}",
    "Lay {card} and pick up": "pick up {card}",
    "Lay {cards} face up": "show {cards}",
    "Swap {given} with the stock": "swap {given}",
    "Swap {given} for {taken}": "swap {given} for {taken}",
    "Stack {card} on your face-up cards": "stack {card} on seat {you}",
    "Stack {card} on the face-up cards of {name}": "stack {card} on {name}",
    "Choose {name}": "choose {name}",
    "Resign for {name}": "resign {name}",
    "{move}, out of turn": "seat {you}: {move}",
    "{name}, out of turn: {move}": "{name}: {move}",
}


def read_typed(voice: Voice, text: str, known: View) -> Move | Resign:
    """The one legal move that `text` can mean, or else its first reading, for `apply` to refuse."""
    moves: list[Move | Resign] = []
    errors: list[ParseError] = []
    for english in dict.fromkeys(_readings(voice, instance(text, str, "The text"), known)):
        try:
            moves.append(read_step(english, builder_for(known)))
        except ParseError as error:
            errors.append(error)
    listed = decisions_in(known)
    # A listed decision knows its plugin, and so its label.
    moves = [public_move(as_listed(m._inner, listed)) if type(m) is Decide else m for m in moves]
    kinds = [bare(move)._inner for move in move_kinds(known)]
    legal = {
        rank_key(known._inner, known.turn, bare(move)._inner): move
        for move in reversed(moves)
        if not isinstance(move, Resign) and is_among(bare(move)._inner, kinds)
    }
    # A label as it was written means its own move, whatever else its words could mean.
    for tidy in (str.strip, _folded) if len(legal) > 1 else ():
        labelled = [m for m in legal.values() if tidy(text) in map(tidy, _labels(voice, m, known))]
        if len(labelled) == 1:
            return labelled[0]
    unclear = [error for error in errors if isinstance(error, UnclearMoveError)]
    if len(legal) == 1 or (moves and not legal and not any("moves" in e.facts for e in unclear)):
        return next(iter(legal.values()), moves[0])
    code: Code = "bad-text"
    facts = Facts(moves=(*reversed(legal.values()),)) if legal else Facts(text=text[:60])
    if unclear and not legal:
        code, facts = unclear[0].code, unclear[0].facts
    if "text" in facts and _may_be_an_option(text, known):
        facts["cause"] = "no-choice"
        if known.question and known.seat == known.turn:
            facts["moves"] = public_moves(listed)
    message = explain(voice, code, facts, known.rules)
    # The parser's own explanation is more exact, but it is only in English.
    if facts.keys() == {"text"} and voice.catalogue is Voice().catalogue:
        message += f" {errors[-1]}"
    raise refused(code, facts, known.rules, UnclearMoveError, message)


def _may_be_an_option(text: str, known: View) -> bool:
    """Whether `text` could be a plugin's option at another moment, and not a mistyped move."""
    words = _folded(text).split()
    if not words or not re.fullmatch("[a-z'-]+", "".join(words)):
        return False
    has_options = any(offers(plugin) or acts(plugin) for plugin in known.rules.plugins)
    return has_options and not is_near(words[0], [*VERBS, *RANK_WORDS])


def _labels(voice: Voice, move: Move, known: View) -> Iterator[str]:
    yield str(move)
    for speaker in (voice, attrs.evolve(voice, catalogue=Voice().catalogue)):
        yield from (move_label(speaker, move), move_label(speaker, move, known))


def _readings(voice: Voice, text: str, known: View) -> Iterator[str]:
    words = _vocabulary(voice)
    for typed in _with_seats(voice, text, known):
        for unlabelled in _without_labels(voice, typed, known):
            english = re.sub(
                "|".join(map(_whole, words)), lambda found: words[found[0]], unlabelled
            )
            yield from (_resigning(english, known), _resigning(unlabelled, known))


def _resigning(typed: str, known: View) -> str:
    if typed == "resign" and known.seat is not None:
        return f"resign {known.seat}"
    return typed.replace("resign seat ", "resign ")


def _with_seats(voice: Voice, text: str, known: View) -> Iterator[str]:
    """`text` with each name in it as its seat, and then as it is, since a name may be a card's."""
    typed = _folded(text)
    names = {seat: _whole(_folded(voice.name(seat))) for seat in range(len(known.players))}
    named = [seat for seat, name in names.items() if re.search(name, typed)]
    for seat in [seat for seat in named if voice.name(seat) in text] or named:
        first, *_, last = [*re.finditer(names[seat], typed)] * 2
        for found in (first, last):
            yield f"{typed[: found.start()]}seat {seat}{typed[found.end() :]}"
    yield typed


def _without_labels(
    voice: Voice, typed: str, known: View, *, is_inner: bool = False
) -> Iterator[str]:
    for move in _moves_without_cards(known):
        if typed in map(_folded, [move_label(voice, move), move_label(voice, move, known)]):
            yield str(move)
    for each in one_for_each_option(decisions_in(known)):
        option, own = each.option, voice.option(each.own_option, each.plugin)
        for label in (own, with_title(voice, each), option, option.replace("-", " ")):
            if found := re.fullmatch(f"{re.escape(_folded(label))}(?:[: ]+(.+))?", typed):
                yield f"decide {option}" + (f": {found[1]}" if found[1] else "")
    for label, english in _LABELS.items():
        pieces = re.split("{(.*?)}", _folded(voice.catalogue.gettext(label)))
        pattern = "(.+?)".join(map(re.escape, pieces[::2]))
        if len(typed) < 300 and (found := re.fullmatch(pattern, typed)):
            parts = dict(zip(pieces[1::2], found.groups(), strict=True))
            if "move" not in parts:
                yield _filled(english, parts, known)
            elif not is_inner:
                for inner in _without_labels(voice, parts["move"], known, is_inner=True):
                    yield _filled(english, parts | {"move": inner}, known)
    yield typed


def _filled(english: str, parts: dict[str, str], known: View) -> str:
    return re.sub("{(.*?)}", lambda slot: parts.get(slot[1], str(known.seat)), english)


def _moves_without_cards(known: View) -> Iterator[Move | Resign]:
    yield from (Swap(), PickUp(), Chance(), Choose("higher"), Choose("lower"))
    yield from map(Flip, range(max(known.rules.table_size, *(p.face_down for p in known.players))))
    if known.seat is not None:
        yield Resign(known.seat)


def _vocabulary(voice: Voice) -> dict[str, str]:
    """The English for each word or phrase, longest first."""
    words = {
        voice.a_rank(rank, "as"): rank.name.lower()
        for rank in RANKS
        if voice.catalogue is not Voice().catalogue
    }
    words |= {voice.rank(rank): rank.name.lower() for rank in RANKS}
    jokers = [card for card in ALL_CARDS if card.rank is Rank.JOKER]
    for speaker in (Voice(), voice):
        words |= {exact_name(speaker, card): str(card).lower() for card in jokers}
    for word in WORDS:
        words |= dict.fromkeys(voice.catalogue.pgettext("typed", word).split(","), word)
    return {
        _folded(each): words[each] for each in sorted(words, key=len, reverse=True) if each.strip()
    }


def _folded(text: str) -> str:
    """`text` without what a hurried player leaves out: capitals, accents and a full stop."""
    letters = unicodedata.normalize("NFKD", plain(text).replace("’", "'").replace("œ", "oe"))
    bare_letters = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(bare_letters.split()).replace(" :", ":").rstrip(".! ")


def _whole(words: str) -> str:
    return rf"(?<!\w){re.escape(words)}(?!\w)"
