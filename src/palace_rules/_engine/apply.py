"""From one state to the next: check the move, make it on a copy, and freeze the copy."""

from .._base.checks import instance, seat_among
from .._table.drafts import changed
from .._table.moves import Move, OutOfTurn, Play, Resign
from .._table.refusal import NotInError, refused
from .._table.state import State
from .check import check
from .turn import make, withdraw


def apply(state: State, move: Move) -> State:
    """Return the state after `move`. It accepts exactly the moves that `legal_moves` lists.

    It does not know who sent the move. On a server, use `Record.receive`, which checks that.

    Raises:
        IllegalMoveError: With a sentence for the player and a stable `code`.
    """
    if type(state) is not State:
        instance(state, State, "The state")
    if type(move) is Play and move._needs & (state._playable or 0) == move._needs:
        # The last move has run the check on these cards already.
        return changed(state, state.turn, make, move, None)
    seat = move.seat if type(move) is OutOfTurn else state.turn
    if code := check(state, seat, move):
        from .refusals import refusal  # Only a refusal needs it, and it would slow every import.

        raise refusal(state, seat, move, code)
    return changed(state, seat, make, move, None)


def resign(state: State, seat: int) -> State:
    """The state after `seat` resigns, which a player who is in may do at any time.

    Their cards are shown and burned, and they are placed below everyone who is still in.

    Raises:
        IllegalMoveError: The game is over, or the seat has gone out or resigned already.
        StateError: There is no such seat. The error for a seat that is not in is also this.
    """
    seat = seat_among(seat, len(instance(state, State, "The state").players))
    if state.is_over:
        raise refused("game-over", {}, state.rules)
    if seat in state.finished or seat in state.resigned:
        raise refused("out-of-turn", {"cause": "not-in", "seat": seat}, state.rules, NotInError)
    return changed(state, seat, withdraw, seat, None)


def step(state: State, move: Move | Resign) -> State:
    return resign(state, move.seat) if type(move) is Resign else apply(state, move)
