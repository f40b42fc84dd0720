"""Making a move: the next state, and the events that tell of it."""

from __future__ import annotations

import attrs

from .._base.backed import backed
from .._base.checks import instance, seat_among
from .._kernel.rules.listing import mover_of
from .._kernel.rules.log import Entry, TurnGiven
from .._kernel.rules.pile import under_attack
from .._kernel.rules.table import NOBODY, is_in
from .._kernel.rules.turn import after, after_resigning
from .._values.events import Attacked, Event, GameOver, NextTurn
from .._values.illegal_move import refused
from .._values.log import events_in
from .._values.moves import MOVE_CLASSES, Move, Resign, check_is_move
from .._values.phases import Phase
from .._values.state import State
from .refusal_facts import refusal


def apply(state: State, move: Move) -> State:
    """Make a move, and return the new state. The state that you pass in is not changed.

    `apply` accepts every move that `legal_moves` lists. It also accepts a listed sequence (a play
    of consecutive ranks) made with equivalent cards, such as `4d 5c 6c` in place of `4c 5c 6c`.

    `apply` does not check which player sent the move. On a server, use `Record.receive`, which
    does check.

    Args:
        state: The state before the move.
        move: A move by the player whose turn it is, or an `OutOfTurn` move by another player.

    Raises:
        IllegalMoveError: The move is not legal. The error has a message to show to the player,
            and a stable `code` for your program.

    Examples:
        >>> state = palace.position(["5c Jh Js", "4c Kd"], pile="9c", rules="classic")
        >>> after = palace.apply(state, palace.Play("Jh Js"))
        >>> after.players[0].hand, after.top, after.turn
        (CardSet('5c'), Rank.JACK, 1)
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
    """Resign a player from the game, and return the new state.

    A player who is still in the game may resign at any time, even on another player's turn. Their
    cards are revealed and burned (removed from the game). In the result, they are placed below all
    the players who were still in the game, so the first player to resign comes last. The game ends
    if only one player is left.

    Args:
        state: The state before the resignation.
        seat: The seat of the player who resigns.

    Raises:
        IllegalMoveError: The game is over, or the player has already gone out or resigned.
        StateError: The seat does not exist.

    Examples:
        >>> state = palace.new_game(2, "classic", seed=7)
        >>> palace.resign(state, 1).result
        Result(places=((0,), (1,)), reason='resigned')
    """
    return resigned(state, seat, None)


def resigned(state: State, seat: int, log: list[Entry] | None) -> State:
    seat = seat_among(seat, len(instance(state, State, "The state").players))
    if state.is_over:
        raise refused("game-over", {}, state.rules)
    if not is_in(state._inner, seat):
        raise refused("out-of-turn", {"cause": "not-in", "seat": seat}, state.rules)
    return backed(State, after_resigning(state._inner, seat, log))


def step(state: State, move: Move | Resign, log: list[Entry] | None = None) -> State:
    return resigned(state, move.seat, log) if type(move) is Resign else moved(state, move, log)


def events(state: State, move: Move | Resign, viewer: int | None = None) -> tuple[Event, ...]:
    """Return the events that a move causes, in the order in which they happen.

    Use events to animate a move or to describe it to a player. A card that `viewer` may not know
    appears as `None`. The last event is always `NextTurn` or `GameOver`. To get the state after the
    move, call `apply` or `resign`.

    Args:
        state: The state before the move.
        move: A move, or a `Resign`.
        viewer: The seat that will see the events, or `None` for a spectator.

    Raises:
        IllegalMoveError: The move is not legal.
        StateError: The viewer's seat does not exist.

    Examples:
        >>> state = palace.position(["5c Jh Js", "4c Kd"], pile="9c", rules="classic")
        >>> for event in palace.events(state, palace.Play("Jh")):
        ...     print(repr(event))
        Played(seat=0, cards=CardSet('Jh'), as_rank=None)
        NextTurn(seat=1, phase=Phase.PLAY, stall=1, plugin=None, skipped=())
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
    turn = NextTurn(after.turn, after.phase, after.stall)
    for entry in log:
        if isinstance(entry, TurnGiven):
            turn = attrs.evolve(turn, plugin=entry.plugin, skipped=tuple(entry.skipped))
    return *happened, turn
