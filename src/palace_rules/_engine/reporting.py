"""The events of a move, as one viewer may know them."""

from __future__ import annotations

from .._base.checks import instance, seat_among
from .._kernel.rules.pile import under_attack
from .._kernel.rules.table import NOBODY, Entry
from .._values.events import Attacked, Event, GameOver, NextTurn
from .._values.log import events_in
from .._values.moves import Move, Resign
from .._values.phases import Phase
from .._values.state import State
from .apply import step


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
