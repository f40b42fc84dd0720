"""Many moves on one writable table, with no state in between."""

from collections.abc import Callable, Sequence
from itertools import repeat
from math import floor
from typing import TypeAlias

from .._table.drafts import Table, frozen, new_seat, writable
from .._table.moves import Move
from .._table.state import Phase, State
from .asking import plays_out_of_turn
from .listing import moves_in_turn, swap_options
from .move_lists import all_swaps
from .turn import make

Picker: TypeAlias = Callable[[Table, Sequence[Move]], Move]


def play_on(
    state: State, random: Callable[[], float], pick: Picker | None, limit: int | None
) -> tuple[State, list[Move]]:
    """The last state and the moves to it, picked by `pick`, or else uniformly by `random`.

    The moves come from the listing, so none needs the check.
    """
    seats = [new_seat(p._hand, p._face_up, p.face_down, p.reserve) for p in state.players]
    table = writable(state, seats, state.stock)
    has_jumping = table._lookup.has_jumping
    made: list[Move] = []
    while table.phase is Phase.SWAP and not pick and len(made) != limit:
        # Building every swap, to make just one, would take a tenth of the game's time.
        options = swap_options(table, table.turn)
        made += all_swaps([options[floor(random() * len(options))]])
        make(table, made[-1])
    for _ in repeat(None) if limit is None else range(len(made), limit):
        if not (has_jumping and (move := _cutting_in(table, random, pick))):
            moves = moves_in_turn(table)
            if not moves:
                break
            move = pick(table, moves) if pick else moves[floor(random() * len(moves))]
        make(table, move)
        made.append(move)
    return frozen(table), made


def _cutting_in(table: Table, random: Callable[[], float], pick: Picker | None) -> Move | None:
    for _, moves in plays_out_of_turn(table):
        if pick:
            return pick(table, moves)
        if (number := floor(random() * (len(moves) + 1))) < len(moves):
            return moves[number]
    return None
