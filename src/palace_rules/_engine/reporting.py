"""The events of a move, as one viewer may know them."""

import attrs

from .._base.checks import instance, seat_among
from .._table.drafts import changed
from .._table.events import Attacked, Drew, Event, GameOver, NextTurn
from .._table.listener import Listener
from .._table.moves import Move, Resign, mover_of
from .._table.state import Phase, State
from .apply import step
from .turn import make, withdraw
from .views import known_to
from .zones import under_attack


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
    after, heard = step_with_events(state, move)
    return as_seen_by(viewer, heard, after)


def step_with_events(state: State, move: Move | Resign) -> tuple[State, list[Event]]:
    """The next state, and the events with every card showing."""
    listener = Listener()
    after = step(state, move)  # It refuses what is illegal. Then the same steps run, and are heard.
    if type(move) is Resign:
        changed(state, move.seat, withdraw, move.seat, listener)
    else:
        changed(state, mover_of(move, state.turn), make, move, listener)
    if after.result:
        return after, [*listener.heard, GameOver(after.result)]
    attacked = after.phase is not Phase.CHOOSE and under_attack(after)
    turn = NextTurn(after.turn, after.phase, after.stall)
    return after, [*listener.heard, *[Attacked(after.turn)] * attacked, turn]


def as_seen_by(viewer: int | None, heard: list[Event], after: State) -> tuple[Event, ...]:
    """A draw is the only event that can hold a secret."""
    known = known_to(after, viewer)
    return tuple(
        attrs.evolve(event, cards=[c if c and c._bit & known else None for c in event.cards])
        if isinstance(event, Drew)
        else event
        for event in heard
    )
