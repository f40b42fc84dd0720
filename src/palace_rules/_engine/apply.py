"""Making a move: the next state, and the events that tell of it."""

from __future__ import annotations

from .._base.checks import instance, seat_among
from .._base.fields import backed
from .._kernel.rules.listing import mover_of
from .._kernel.rules.log import Entry
from .._kernel.rules.pile import under_attack
from .._kernel.rules.table import NOBODY, is_in
from .._kernel.rules.turn import after, after_resigning
from .._values.events import Attacked, Event, GameOver, NextTurn
from .._values.illegal_move import NotInError, refused
from .._values.log import events_in
from .._values.moves import MOVE_CLASSES, Move, Resign, check_is_move
from .._values.phases import Phase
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


def events(state: State, move: Move | Resign, viewer: int | None = None) -> tuple[Event, ...]:
    """The events that `move` causes, in order, without the cards that `viewer` may not know.

    The last event is always `NextTurn` or `GameOver`.

    Args:
        state: The state before the move.
        move: A move, or a resignation.
        viewer: A seat, or `None` for a spectator.

    Raises:
        IllegalMoveError: As `apply` does.
    """
    instance(state, State, "The state")
    if viewer is not None:
        viewer = seat_among(viewer, len(state.players), "The viewer's seat")
    after, log = step_with_log(state, move)
    return as_seen_by(viewer, log, after)


def step_with_log(state: State, move: Move | Resign) -> tuple[State, list[Entry]]:
    log: list[Entry] = []
    return step(state, move, log), log


def as_seen_by(viewer: int | None, log: list[Entry], after: State) -> tuple[Event, ...]:
    happened = events_in(log, NOBODY if viewer is None else viewer)
    if after.result:
        return *happened, GameOver(after.result)
    if after.phase not in (Phase.CHOOSE, Phase.DECIDE) and under_attack(after._inner):
        happened.append(Attacked(after.turn))
    return *happened, NextTurn(after.turn, after.phase, after.stall)
