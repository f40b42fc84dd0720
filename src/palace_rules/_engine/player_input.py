"""From what a player types, touches or sends to the move that they mean."""

from __future__ import annotations

from functools import partial
from itertools import product

from .._base.checks import instance
from .._base.errors import ParseError
from .._base.text import plain, quote
from .._cards.card import Card, CardsLike, Rank, row_of
from .._cards.card_set import CardSet, as_card_set, unordered
from .._cards.card_text import readings
from .._kernel.rules.equivalence import move_key, moves_using, rank_key, selectable_cards
from .._kernel.rules.kinds import twin_with
from .._kernel.rules.table import NOBODY
from .._values import moves as mv
from .._values.illegal_move import Facts, IllegalMoveError, UnclearMoveError, refused
from .._values.move_text import Builder, Typed, as_written, read_move, read_step
from .._values.moves import Move, TurnMove, bare, cards_of, check_is_move, public_move, public_moves
from .._values.state import State
from .._values.view import View
from .listing import move_kinds
from .refusal_facts import refusal_for
from .views import view


def parse_move(text: str, known: View | None = None) -> Move:
    """Read a move, as `str(move)` writes it or as people type it.

    `play 7h 7s`, `7H, 7♠`, `ten of hearts`, `pick up`, `flip 0`, `keep`, `swap 4c for Kh`,
    `show Kh As Ad`, `chance`, `choose lower`, `seat 2: play 7h`, `7h Xb as 7`,
    `stack 7h on seat 2`, `decide again` and `decide swap: 7h` can all be read.

    Args:
        text: What was typed.
        known: The player's view. With it, ranks alone can be read too (`77`, `two sevens`, `pick up
            4`), `7c` stands for the `7c2` that the player holds, and a swap may name its hand cards
            first. The index of a flip, the rank in `7h Xb` and the seat in `stack 7h` can be left
            out, where only one move can be meant.

    Raises:
        ParseError: The text is not a move, or could mean two different ones. Whether the move is
            legal is for `apply` to say.
    """
    return read_move(text, builder_for(known))


def builder_for(known: View | None) -> Builder:
    if known is None or instance(known, View, "known").seat is None:
        return as_written
    return partial(_meant, known)


def selectable(view: View, chosen: CardsLike = ()) -> CardSet:
    """The cards that can join `chosen` on the way to a legal move: what a screen lights up.

    It covers plays, swaps, stacks, the card that a pick-up lays, and moves out of turn.
    """
    picked, known = as_card_set(chosen), instance(view, View, "The view")._inner
    return unordered(selectable_cards(known, known.viewer, picked._cards)) - picked


def moves_with(view: View, cards: CardsLike) -> tuple[Move, ...]:
    """The viewer's legal moves that use exactly `cards`: what the selected cards can mean.

    Each is ready for `apply`, so out of turn it is an `OutOfTurn`. A joker gives a move for each
    rank that it can stand in for. With no cards, it gives the moves that use none, such as
    `PickUp()` and `Flip(0)`.
    """
    picked, known = as_card_set(cards), instance(view, View, "The view")._inner
    return tuple(dict.fromkeys(public_moves(moves_using(known, known.viewer, picked._cards))))


def _meant(known: View, typed: Typed) -> TurnMove:
    assert known.seat is not None
    ways = [*product(*map(readings, typed.sides))]
    legal = [move for move in map(bare, move_kinds(known)) if _agrees(move, typed)]
    fitting = [move for sides in ways for move in _fitting(legal, sides)]
    if not fitting and typed.kind is mv.Swap:
        fitting = [move for sides in ways for move in _fitting(legal, sides[::-1])]
    # Suits that were not typed do not matter to the player. A face-down card that was shown may.
    sense = move_key if typed.kind is mv.Flip else rank_key
    meanings = {sense(known._inner, known.seat, move._inner): move for move in reversed(fitting)}
    if len(meanings) == 1:
        return fitting[0]
    if meanings:
        moves = tuple(move for move in dict.fromkeys(fitting) if move in meanings.values())
        raise refused("bad-text", {"moves": moves}, known.rules, UnclearMoveError)
    if typed.kind is mv.Flip:
        return mv.Flip(0)
    # The move is illegal. It is made of the player's own cards, so that its refusal says why.
    player = known.players[known.seat]
    held = [[*player.hand, *player.face_up]]
    if typed.kind is mv.Swap:
        held.insert(0, [*player.face_up, *player.hand])
    own = tuple(map(partial(_own_cards, known), ways[0], held))
    seat = known.seat if typed.seat is None else typed.seat
    return as_written(typed._replace(sides=own, seat=seat))


def _fitting(legal: list[TurnMove], sides: tuple[tuple[str, ...], ...]) -> list[TurnMove]:
    legal = [_nearest_twin(move, sides[0]) for move in legal if _has_ranks(move, sides)]
    # A card's own text wins over its twin from the other pack.
    for twins in (False, True):
        if fitting := [move for move in legal if _fits(_sides_of(move), sides, twins)]:
            break
    # A joker that is not named is played as itself, if it can be.
    return [move for move in fitting if not getattr(move, "as_rank", None)] or fitting


def _has_ranks(move: TurnMove, sides: tuple[tuple[str, ...], ...]) -> bool:
    ranks = sorted(str(card)[0] for card in cards_of(move))
    return ranks == sorted(word[0] for words in sides for word in words)


def _nearest_twin(move: TurnMove, words: tuple[str, ...]) -> TurnMove:
    """The move of this kind that has the most of the cards that `words` name."""
    cards = unordered(b"".join(group for group, size in move._inner.groups if size))
    wanted = filter(None, _matched(words, [*cards], twins=True))
    return bare(public_move(twin_with(move._inner, row_of(wanted))))


def _agrees(move: TurnMove, typed: Typed) -> bool:
    """Whether `move` is of the kind that was typed, and has any rank, seat or option that was."""
    if type(move) is mv.Play and typed.as_rank:
        return move.as_rank is typed.as_rank
    if type(move) is mv.Decide:
        return move.option == typed.option
    is_elsewhere = type(move) is mv.Stack and typed.seat not in (None, move.seat)
    return type(move) is typed.kind and not is_elsewhere


def _sides_of(move: TurnMove) -> tuple[CardSet, ...]:
    return (move.face_up, move.hand) if isinstance(move, mv.Swap) else (cards_of(move),)


def _fits(cards: tuple[CardSet, ...], sides: tuple[tuple[str, ...], ...], twins: bool) -> bool:
    return all(
        len(side) == len(words) and None not in _matched(words, list(side), twins)
        for side, words in zip(cards, sides, strict=True)
    )


def _matched(words: tuple[str, ...], cards: list[Card], twins: bool) -> list[Card | None]:
    """For each word, longest first, one of `cards` that it can stand for. None is used twice."""
    found: list[Card | None] = []
    for word in sorted(words, key=len, reverse=True):
        loose = twins or len(word) == 1
        options = [card for card in cards if str(card).startswith(word) and card not in found]
        exact = [card for card in options if str(card) == word]
        found.append(next(iter(exact or (options if loose else ())), None))
    return found


def _own_cards(known: View, words: tuple[str, ...], held: list[Card]) -> str:
    cards = []
    ordered = sorted(words, key=len, reverse=True)
    for word, card in zip(ordered, _matched(words, held, twins=True), strict=True):
        if card is None and len(word) == 1:
            facts = Facts(ranks=(Rank.parse(word),), count=sum(w[0] == word for w in words))
            raise refused("not-held", facts, known.rules, UnclearMoveError)
        cards.append(str(card or word))
    return " ".join(cards)


def read_from(state: State, seat: int | None, sent: object) -> Move | mv.Resign:
    """What `seat` means by `sent`, which may be a move, its text, or any rubbish."""
    if state.is_over:
        raise refused("game-over", {}, state.rules)
    if seat is None:
        raise refused("out-of-turn", {"cause": "spectator", "seat": state.turn}, state.rules)
    if isinstance(sent, Move | mv.Resign):
        return sent
    facts = Facts(text=sent[:60] if isinstance(sent, str) else quote(sent))
    if not isinstance(sent, str):
        raise refused("bad-text", facts, state.rules)
    try:
        if plain(sent) == "resign":
            return mv.Resign(seat)
        return read_step(sent, builder_for(view(state, seat)))
    except IllegalMoveError:
        raise
    except ParseError as cause:
        error = refused("bad-text", facts, state.rules)
        raise IllegalMoveError(f"{error} {cause}", error.code, facts) from None


def sent_by(state: State, seat: int | None, move: Move | mv.Resign) -> Move | mv.Resign:
    """`move` as a legal move of `seat`, wrapped in `OutOfTurn` if need be.

    A move for another seat is refused before it is looked at, so nobody can probe another's hand.
    """
    if isinstance(move, mv.Resign):
        if move.seat != seat and not state.is_over:
            raise refused("out-of-turn", {"cause": "other-seat"}, state.rules)
        return move
    check_is_move(move)
    meant: Move = move
    if seat is not None and seat != state.turn and not isinstance(meant, mv.OutOfTurn):
        meant = mv.OutOfTurn(seat, meant)
    if error := refusal_for(state, NOBODY if seat is None else seat, meant):
        raise error
    return meant
