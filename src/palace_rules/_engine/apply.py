"""From one state to the next."""

from __future__ import annotations

from .._base.checks import instance, seat_among
from .._base.fields import backed
from .._kernel.rules.listing import mover_of
from .._kernel.rules.table import Entry, is_in
from .._kernel.rules.turn import after, after_resigning
from .._values.illegal_move import NotInError, refused
from .._values.moves import MOVE_CLASSES, Move, Resign, check_is_move
from .._values.state import State
from .refusal_facts import refusal


def apply(state: State, move: Move) -> State:
    """Return the state after `move`. It accepts exactly the moves that `legal_moves` lists.

    A sequence is listed once for all the cards that could make it, and any of those are accepted.

    It does not know who sent the move. On a server, use `Record.receive`, which checks that.

    Raises:
        IllegalMoveError: With a sentence for the player and a stable `code`.
    """
    return moved(state, move, None)


def moved(state: State, move: Move, log: list[Entry] | None) -> State:
    if type(state) is not State or type(move) not in MOVE_CLASSES:
        instance(state, State, "The state")
        check_is_move(move)
    table = after(state._inner, move._inner, log)
    if table is None:
        raise refusal(state, mover_of(state._inner, move._inner), move)
    return backed(State, table)


def resign(state: State, seat: int) -> State:
    """The state after `seat` resigns, which a player who is in may do at any time.

    Their cards are shown and burned, and they are placed below everyone who is still in.

    Raises:
        IllegalMoveError: The game is over, or the seat has gone out or resigned already.
        StateError: There is no such seat. The error for a seat that is not in is also this.
    """
    return resigned(state, seat, None)


def resigned(state: State, seat: int, log: list[Entry] | None) -> State:
    seat = seat_among(seat, len(instance(state, State, "The state").players))
    if state.is_over:
        raise refused("game-over", {}, state.rules)
    if not is_in(state._inner, seat):
        raise refused("out-of-turn", {"cause": "not-in", "seat": seat}, state.rules, NotInError)
    return backed(State, after_resigning(state._inner, seat, log))


def step(state: State, move: Move | Resign, log: list[Entry] | None = None) -> State:
    return resigned(state, move.seat, log) if type(move) is Resign else moved(state, move, log)
