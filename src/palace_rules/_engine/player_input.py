"""From what a player types, touches or sends to the move that they mean."""

from __future__ import annotations

from functools import partial
from itertools import product

from .._base.checks import instance
from .._base.errors import ParseError
from .._base.text import plain, quote
from .._base.upward import refusal_text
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
    """Parse a move from text that a player typed or that `str(move)` returned.

    This function does not check that the move is legal. Use `why_illegal` or `apply` for that.

    | Move | Examples of its text |
    | --- | --- |
    | `Play` | `play 7h 7s`, `7H, 7♠`, `ten of hearts`, `7h Xb as 7` |
    | `PickUp` | `pick up`, `pick up 4c` |
    | `Flip` | `flip 0` |
    | `Swap` | `keep`, `swap 4c for Kh`, `show Kh As Ad` |
    | `Chance` | `chance` |
    | `Choose` | `choose lower`, `choose seat 2` |
    | `Stack` | `stack 7h on seat 2` |
    | `Decide` | `decide again`, `decide swap: 7h` |
    | `OutOfTurn` | `seat 2: play 7h` |

    If you pass the player's view as `known`, the player can also type shorter forms:

    - Suits can be left out, as in `77`, `two sevens` or `pick up 4`.
    - The pack number can be left out, so `7c` matches a `7c2` that the player holds.
    - A swap can name the hand cards before the face-up cards.
    - If only one move can be meant, the player can leave out the index in `flip`, the joker's rank
      in `7h Xb`, and the seat in `stack 7h`.

    Args:
        text: The text to parse. Upper and lower case are both accepted.
        known: The view of the player who typed the text, from `view(state, seat)`.

    Raises:
        ParseError: The text is not a move, or could mean more than one move. With `known`, this
            error is also raised if the text has a rank without a suit and the player holds too few
            cards of that rank.

    Examples:
        >>> palace.parse_move("7H, 7♠")
        Play('7h 7s')
        >>> state = palace.position(["7h 7s Kd", "4c"], rules="classic")
        >>> palace.parse_move("two sevens", palace.view(state, 0))
        Play('7h 7s')
    """
    return read_move(text, builder_for(known))


def builder_for(known: View | None) -> Builder:
    if known is None or instance(known, View, "known").seat is None:
        return as_written
    return partial(_meant, known)


def selectable(view: View, chosen: CardsLike = ()) -> CardSet:
    """Return the cards that a player can select next, to highlight in a user interface.

    A card is selectable if some legal move uses that card together with all the `chosen` cards.
    This covers plays, swaps, `Stack` moves, the card that a `PickUp` adds to the pile, and moves
    out of turn. Use `moves_with` to turn the finished selection into a move.

    Args:
        view: The player's view, from `view(state, seat)`.
        chosen: The cards that the player has already selected.

    Returns:
        The selectable cards, without the cards in `chosen`.

    Examples:
        >>> state = palace.position(["5c Jh Js Kd", "4c"], pile="9c", rules="classic")
        >>> view = palace.view(state, 0)
        >>> palace.selectable(view)
        CardSet('Jh Js Kd')
        >>> palace.selectable(view, "Jh")
        CardSet('Js')
    """
    picked, known = as_card_set(chosen), instance(view, View, "The view")._inner
    return unordered(selectable_cards(known, known.viewer, picked._cards)) - picked


def moves_with(view: View, cards: CardsLike) -> tuple[Move, ...]:
    """Return the player's legal moves that use exactly the given cards.

    Use this function to turn the cards that a player has selected into a move. If the rules let a
    joker stand in for other ranks, there is a separate move for each rank that is legal.

    Args:
        view: The player's view, from `view(state, seat)`.
        cards: The selected cards. Pass `""` to get the moves that name no cards, such as
            `PickUp()` and `Flip(0)`.

    Returns:
        The matching moves, or an empty tuple if there are none. Each move can be passed straight to
            `apply`. During another player's turn, each move is wrapped in `OutOfTurn`.

    Examples:
        >>> state = palace.position(["5c Jh Js", "4c"], pile="9c", rules="classic")
        >>> view = palace.view(state, 0)
        >>> palace.moves_with(view, "Jh Js")
        (Play('Jh Js'),)
        >>> palace.moves_with(view, "5c")
        ()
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
        message = f"{refusal_text('bad-text', facts, state.rules)} {cause}"
        raise refused("bad-text", facts, state.rules, message=message) from None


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
