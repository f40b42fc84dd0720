"""Leaving a game."""

import attrs

from .._values.checks import instance, seat_among
from .._values.errors import StateError
from .._values.state import Phase, Player, State
from .endings import ended, is_decided
from .exchange import after_swapping
from .refusals import game_over
from .seats import next_seats


def resign(state: State, seat: int) -> State:
    """The state after `seat` resigns, which a player who is in may do at any time.

    Their cards are shown and burned, and they are placed below everyone who is still in.

    Raises:
        IllegalMoveError: The game is over.
        StateError: There is no such seat, or it is not in.
    """
    count = len(instance(state, State, "The state").players)
    seat = seat_among(seat, count)
    if state.is_over:
        raise game_over()
    if seat in state.finished or seat in state.resigned:
        did = "gone out" if seat in state.finished else "resigned"
        raise StateError(f"Seat {seat} cannot resign: it has already {did}.")

    player = state.players[seat]
    cards = player.hand | player.face_up | player.face_down | player.reserve
    state = attrs.evolve(
        state,
        players=(*state.players[:seat], Player(), *state.players[seat + 1 :]),
        burned=state.burned | cards,
        seen=state.seen | cards,
        resigned=(*state.resigned, seat),
        stall=0,
    )
    if is_decided(state.rules, count, state.finished, state.resigned):
        return ended(state, "resigned")
    if seat != state.turn:
        return state
    if state.phase is Phase.SWAP:
        turn, phase = after_swapping(state, state.players, state.resigned)
        return attrs.evolve(state, turn=turn, phase=phase)
    gone = state.finished + state.resigned
    return attrs.evolve(state, turn=next_seats(count, state.direction, gone)[seat])
