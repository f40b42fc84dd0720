"""From what a player types, touches or sends to the move that they mean."""

from __future__ import annotations

import palace_rules  # Only for annotations.

from .._base.checks import instance
from .._base.errors import ParseError
from .._base.text import quote
from .._base.upward import typed_move
from .._cards.card import CardsLike
from .._cards.card_set import CardSet, as_card_set, unordered
from .._kernel.rules.equivalence import moves_using, selectable_cards
from .._kernel.rules.table import NOBODY
from .._values import moves as mv
from .._values.illegal_move import refused
from .._values.move_text import read_move
from .._values.moves import Move, check_is_move, public_moves
from .._values.state import State
from .._values.view import View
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

    If you pass the player's view as `known`, the text is compared with that player's legal moves,
    as in `Wording.parse`. The player can then type English such as `77`, `two sevens` or
    `pick it up`.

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
    if known is None or instance(known, View, "known").seat is None:
        return read_move(text)
    move = typed_move(text, known, None)
    if isinstance(move, mv.Resign):
        raise ParseError("Resigning is not a move. Record.receive and Wording.parse can read it.")
    return move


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


def read_from(
    state: State, seat: int | None, sent: object, words: palace_rules.wording.Wording | None
) -> Move | mv.Resign:
    """Convert what a client sent to a move of `seat`. `sent` is untrusted, and of any type."""
    if state.is_over:
        raise refused("game-over", {}, state.rules)
    if seat is None:
        raise refused("out-of-turn", {"cause": "spectator", "seat": state.turn}, state.rules)
    if isinstance(sent, Move | mv.Resign):
        return sent
    if not isinstance(sent, str):
        raise refused("bad-text", {"text": quote(sent)}, state.rules)
    # A player can resign even if a plugin has an option of that name, or fails to list their moves.
    return mv.Resign(seat) if sent == "resign" else typed_move(sent, view(state, seat), words)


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
