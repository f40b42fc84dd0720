"""The legal move that a player means by what they type.

`_typed_forms.py` finds each thing that the words can ask for. This module compares those requests
with the seat's legal moves, so the game decides whether `deux sept` is two cards or a pair.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from typing import cast

from .._base.checks import instance
from .._base.errors import ParseError
from .._base.text import MAX_TYPED
from .._cards.card import MOST_PACKS, Rank
from .._engine.listing import acting_seat, decisions_in
from .._kernel.rules import moves as kernel
from .._kernel.rules.cards import ONE, among, merged, rank_of, ranks_of, without
from .._kernel.rules.equivalence import firsts, groups_of, move_key
from .._kernel.rules.kinds import is_among
from .._kernel.rules.listing import moves_of
from .._kernel.rules.table import NOBODY
from .._rules.plugin import acts, offers
from .._values.illegal_move import Facts, UnclearMoveError, refused
from .._values.move_text import read_step
from .._values.moves import Choose, Move, OutOfTurn, Resign, Stack, public_move, public_moves
from .._values.view import View
from ._moves import move_label
from ._refusal_sentences import explain
from ._typed_cards import Patterns, card_lists
from ._typed_forms import RESIGN, Reader, Request
from ._typed_words import PLURALS, VERBS, Text, did_you_mean, with_english, words_of
from ._voice import Voice

_MOST_WORDS = 300  # It is enough to name every card of four packs.
_TURNED = 100  # To take the sides of a swap the other way round outweighs any other guesses.
_MOST_OFFERED = 12  # On a large hand, `four sevens` can mean thousands of moves.


def read_typed(voice: Voice, text: str, known: View) -> Move | Resign:
    """The one legal move that `text` can mean. Failing that, the illegal move that it asks for."""
    if len(instance(text, str, "The text")) > MAX_TYPED or len(words_of(text)) > _MOST_WORDS:
        raise _refusal(voice, known, Facts(text=text[:60]), voice.say("It is too long."))
    with suppress(ParseError):
        if _is_exact(written := read_step(text), text.strip(), known):
            return written
    reader = Reader(voice, Text(text, voice.catalogue), known)
    requests = reader.requests()
    if moves := _preferred(voice, text, known, _closest(requests, known)):
        if len(moves) > 1:
            raise _refusal(voice, known, Facts(moves=tuple(moves)))
        return moves[0]
    if requests:
        return _illegal(voice, requests, known)
    try:
        return read_step(text)  # Notation for what is not on offer at all, such as `decide x`.
    except ParseError as error:
        raise _unreadable(reader, text, str(error)) from None


# Comparing a request with the legal moves


def _legal(known: View) -> list[kernel.Move]:
    seat = acting_seat(known, None)
    return [] if seat == NOBODY else moves_of(known._inner, seat)


def _is_exact(move: Move | Resign, text: str, known: View) -> bool:
    """A legal move's own notation means that move, though `As` is also French for any ace."""
    if text != str(move):
        return False
    if isinstance(move, Resign):
        return True
    legal = _legal(known) if isinstance(move, OutOfTurn) else map(kernel.bare, _legal(known))
    return is_among(move._inner, [*legal])


def _closest(requests: list[Request], known: View) -> list[Move]:
    """The legal moves that fit a request with the fewest guesses, without equivalent moves."""
    fits = [fit for request in requests for fit in _fits(request, known)]
    fewest = min((guesses for guesses, _ in fits), default=0)
    moves = [move for guesses, move in fits if guesses == fewest]
    different = firsts(known._inner, known._inner.viewer, moves, move_key).values()
    return [*map(public_move, islice(different, _MOST_OFFERED))]


def _fits(request: Request, known: View) -> Iterator[tuple[int, kernel.Move]]:
    """Yield the amount of guessing and the move, for each legal move that fits `request`."""
    if request.get("sender", known.seat) != known.seat:
        return
    for is_turned in (False, True) if request["type"] == kernel.SWAP else (False,):
        cards, given = request.get("cards"), request.get("given", ())
        cards, given = (given, cards or ()) if is_turned else (cards, given)
        for kind in _kinds(request, cards, given, known):
            for move in [kind] if cards is None else _twins(kind, cards, known):
                # `7c` means the seven of the first pack if it can, and a joker means itself.
                named = (each[0] for each in (*given, *(cards or ())) if len(each) <= MOST_PACKS)
                guesses = len(without(bytes(named), move.cards + move.given))
                guesses += move.as_rank != request.get("as_rank", 0)
                guesses += bool(cards is None and move.cards) + is_turned * _TURNED
                yield guesses, _from_sender(request, move)


def _kinds(
    request: Request, cards: Patterns | None, given: Patterns, known: View
) -> Iterator[kernel.Move]:
    """The listed moves that agree with `request` in all but the suits of their `cards`."""
    ranks = None if cards is None else _ranks(cards)
    for move in map(kernel.bare, _legal(known)):
        if (
            move.type == request["type"]
            and ranks in (None, ranks_of(move.cards))
            and move.as_rank == request.get("as_rank", move.as_rank)
            and move.number == request.get("number", move.number)
            and move.option == request.get("option", move.option)
            and len(_picked(given, move.given)) == len(given) == len(move.given)
        ):
            yield move


def _twins(kind: kernel.Move, patterns: Patterns, known: View) -> list[kernel.Move]:
    """The moves of this kind with a card for each pattern, but only one of those that are equal."""
    table = known._inner
    groups = [
        (without(cards, kind.given), size) for cards, size in groups_of(table, table.viewer, kind)
    ]
    moves = [kernel.with_cards(kind, b"")]
    for pattern in sorted(patterns, key=len):
        longer = [
            kernel.with_cards(kind, merged(move.cards, ONE[card]))
            for move in moves
            for group, size in groups
            if len(among(move.cards, group)) < size
            for card in without(among(pattern, group), move.cards)
        ]
        moves = [*firsts(table, table.viewer, longer, move_key).values()][:_MOST_OFFERED]
    # The listed move itself knows which plugin offered it.
    return [kind if move.cards == kind.cards else move for move in moves]


def _ranks(patterns: Patterns) -> bytes:
    return bytes(sorted(rank_of(pattern[0]) for pattern in patterns))


def _picked(patterns: Patterns, cards: bytes) -> bytes:
    """The first of `cards` for each pattern that one fits. The most exact pattern picks first."""
    picked = b""
    for pattern in sorted(patterns, key=len):
        picked = merged(picked, without(among(cards, pattern), picked)[:1])
    return picked


def _from_sender(request: Request, move: kernel.Move) -> kernel.Move:
    return kernel.from_seat(request["sender"], move) if "sender" in request else move


def _preferred(voice: Voice, text: str, known: View, moves: list[Move]) -> list[Move]:
    """Prefer the requests that match a label or a player's name to any other reading."""

    def labels(move: Move) -> Iterator[str]:
        for speaker in with_english(voice):
            yield from (move_label(speaker, move), move_label(speaker, move, known))

    def has_its_name(move: Move) -> bool:
        is_named = isinstance(move, Choose | Stack) and not move._inner.option
        return is_named and voice.name(move._inner.number) in text

    tests: list[Callable[[Move], bool]] = [
        lambda move: text.strip() in labels(move),
        has_its_name,
        lambda move: words_of(text) in map(words_of, labels(move)),
    ]
    for test in tests:
        if len(moves) > 1:
            moves = [*filter(test, moves)] or moves
    return moves


# Text that fits no legal move


def _illegal(voice: Voice, requests: list[Request], known: View) -> Move | Resign:
    """The likeliest request as a move of the player's own cards, so that its refusal says why."""
    table, types = known._inner, {kernel.bare(move).type for move in _legal(known)} | {RESIGN}
    hand = face_up = b""
    if known.seat is not None:
        hand, face_up = table.seats[known.seat].hand, table.seats[known.seat].face_up

    def doubt(request: Request) -> tuple[bool, bool]:
        cards = request.get("given", ()) + request.get("cards", ())
        return request["type"] not in types, len(_picked(cards, hand + face_up)) < len(cards)

    def own(patterns: Patterns, held: bytes) -> bytes:
        cards = b""
        for pattern in sorted(patterns, key=len):
            # A card that was typed with its suit is refused by its name, held or not.
            spare = pattern if len(pattern) <= MOST_PACKS else b""
            if not (card := without(among(held, pattern) + spare, cards)[:1]):
                rank = rank_of(pattern[0])
                facts = Facts(ranks=(Rank(rank),), count=_ranks(patterns).count(rank))
                raise _refusal(voice, known, facts)
            cards = merged(cards, card)
        return cards

    request = min(requests, key=doubt)
    is_own = request["type"] in (RESIGN, kernel.STACK)
    number = request.get("number", known.seat if is_own else 0)
    if number is None:
        raise refused("out-of-turn", Facts(cause="spectator", seat=known.turn), known.rules)
    if request["type"] == RESIGN:
        return Resign(number)
    given = own(request.get("given", ()), face_up + hand)
    cards = own(request.get("cards", ()), hand + face_up)
    option, as_rank = request.get("option", ""), request.get("as_rank", 0)
    move = kernel.Move(request["type"], cards, given, number, option, as_rank)
    return public_move(_from_sender(request, move))


def _unreadable(reader: Reader, text: str, reason: str) -> ParseError:
    """The refusal of text that fits no form. `reason` says in English why it is not notation."""
    voice, typed, known = reader.voice, reader.text, reader.known
    facts = Facts(text=text[:60])
    if advice := did_you_mean(voice, typed, [*VERBS, *PLURALS.values()], reader.options):
        return _refusal(voice, known, facts, advice)
    has_options = any(offers(plugin) or acts(plugin) for plugin in known.rules.plugins)
    if has_options and "".join(typed.words).replace("-", "").isalpha():
        facts["cause"] = "no-choice"  # It may be a plugin's option at another moment.
        if known.question and known.seat == known.turn:
            facts["moves"] = public_moves(decisions_in(known))
        return _refusal(voice, known, facts)
    is_english = voice.catalogue is Voice().catalogue
    # The notation would object to a rank without a suit, which is no fault here.
    lacks_a_suit = any(_is_a_rank(Text(word, voice.catalogue), known) for word in text.split())
    return _refusal(voice, known, facts, reason if is_english and not lacks_a_suit else "")


def _is_a_rank(word: Text, known: View) -> bool:
    whole = (cards for end, cards in card_lists(word, 0, known) if end == len(word.words))
    return any(len(cards[0]) != MOST_PACKS for cards in whole)


def _refusal(voice: Voice, known: View, facts: Facts, advice: str = "") -> ParseError:
    code: kernel.Code = "not-held" if "ranks" in facts else "bad-text"
    message = f"{explain(voice, code, facts, known.rules)} {advice}".rstrip()
    return cast(ParseError, refused(code, facts, known.rules, UnclearMoveError, message))
