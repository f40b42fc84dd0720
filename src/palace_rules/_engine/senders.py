"""What a move that comes from a seat is taken to mean."""

from .._base.errors import ParseError
from .._base.text import plain, quote
from .._kernel.rules.table import NOBODY
from .._values.illegal_move import Facts, IllegalMoveError, refused
from .._values.move_text import read_step
from .._values.moves import Move, OutOfTurn, Resign, check_is_move
from .._values.state import State
from .player_input import builder_for
from .refusal_facts import refusal_for
from .views import view


def read_from(state: State, seat: int | None, sent: object) -> Move | Resign:
    """What `seat` means by `sent`, which may be a move, its text, or any rubbish."""
    if state.is_over:
        raise refused("game-over", {}, state.rules)
    if seat is None:
        raise refused("out-of-turn", {"cause": "spectator", "seat": state.turn}, state.rules)
    if isinstance(sent, Move | Resign):
        return sent
    facts = Facts(text=sent[:60] if isinstance(sent, str) else quote(sent))
    if not isinstance(sent, str):
        raise refused("bad-text", facts, state.rules)
    try:
        if plain(sent) == "resign":
            return Resign(seat)
        return read_step(sent, builder_for(view(state, seat)))
    except IllegalMoveError:
        raise
    except ParseError as cause:
        error = refused("bad-text", facts, state.rules)
        raise IllegalMoveError(f"{error} {cause}", error.code, facts) from None


def sent_by(state: State, seat: int | None, move: Move | Resign) -> Move | Resign:
    """`move` as a legal move of `seat`, wrapped in `OutOfTurn` if need be.

    A move for another seat is refused before it is looked at, so nobody can probe another's hand.
    """
    if isinstance(move, Resign):
        if move.seat != seat and not state.is_over:
            raise refused("out-of-turn", {"cause": "other-seat"}, state.rules)
        return move
    check_is_move(move)
    meant: Move = move
    if seat is not None and seat != state.turn and not isinstance(meant, OutOfTurn):
        meant = OutOfTurn(seat, meant)
    if error := refusal_for(state, NOBODY if seat is None else seat, meant):
        raise error
    return meant
