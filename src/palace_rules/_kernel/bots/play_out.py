"""Many moves on one table, with no state in between."""

from collections.abc import Callable
from random import Random

from ..rules.knowledge import random_index
from ..rules.listing import moves_of, seats_to_ask
from ..rules.moves import Move
from ..rules.table import Table, is_over
from ..rules.turn import make
from .counting import counting_choice
from .greedy import greedy_choice


def play_on(table: Table, policy: str, rng: Random, limit: int) -> list[Move]:
    """Make up to `limit` moves on `table`, and return them."""
    random = rng.random
    made: list[Move] = []
    while not is_over(table) and len(made) < limit:
        move = next_move(table, policy, rng, random)
        if move is None:
            break
        make(table, move, None)
        made.append(move)
    return made


def next_move(table: Table, policy: str, rng: Random, random: Callable[[], float]) -> Move | None:
    for seat in seats_to_ask(table):
        moves = moves_of(table, seat)
        if policy != "random":
            return chosen(table, policy, moves, rng)
        number = random_index(len(moves) + 1, random)  # One more stands for passing.
        if number < len(moves):
            return moves[number]
    moves = moves_of(table, table.turn)
    if not moves:  # The table was built by hand, and makes no sense.
        return None
    if policy == "random":
        return moves[random_index(len(moves), random)]
    return chosen(table, policy, moves, rng)


def chosen(table: Table, policy: str, moves: list[Move], rng: Random) -> Move:
    if policy == "counting":
        return counting_choice(table, moves, rng)
    return greedy_choice(table, moves, rng)
