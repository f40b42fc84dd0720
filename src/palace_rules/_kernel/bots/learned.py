"""The choice of a trained network. It reads only what the mover knows."""

from math import exp
from random import Random
from typing import Final

from ..rules.equivalence import least_revealing
from ..rules.listing import mover_of
from ..rules.moves import Move
from ..rules.table import Table
from .circles import circle_breakers, gives_way_to_greedy
from .counting import counting_choice
from .features import LOST, Features
from .greedy import greedy_choice
from .network import Network
from .tactics import sensible_options

# The network was trained with this many table cards. With fewer, it misjudges the start of the
# game, since it never saw a player with so few table cards while there was still a stock.
_TRAINED_TABLE_SIZE: Final = 3


def is_familiar(table: Table) -> bool:
    """Whether the network can judge this position."""
    return table.rules.table_size >= _TRAINED_TABLE_SIZE or not len(table.stock)


def learned_choice(network: Network, table: Table, moves: list[Move], rng: Random) -> Move | None:
    """The move with the best score, or `None` if it is better not to play out of turn."""
    if not is_familiar(table):
        return counting_choice(table, moves, rng)
    if gives_way_to_greedy(table, rng):
        return greedy_choice(table, moves, rng)
    return best_option(network, table, moves, sensible_options(table, moves), rng)


def best_option(
    network: Network, table: Table, moves: list[Move], options: list[Move | None], rng: Random
) -> Move | None:
    """Return the best of `options`, or another move if the game may be going in a circle."""
    seat = mover_of(table, moves[0])
    if len(options) > 1:
        options = [option for _, option in ranked(network, table, seat, options)]
    best = options[0]
    if best is None:
        return None
    others = circle_breakers(table, [each for each in options if each is not None], best, rng)
    return least_revealing(table, seat, others[0] if others else best, moves)


def ranked(
    network: Network, table: Table, seat: int, options: list[Move | None]
) -> list[tuple[float, Move | None]]:
    """Each option with the chance of not losing after it, best first."""
    features = Features(table, seat)
    chances = [chance_of(network, features.of(option)) for option in options]
    order = sorted(range(len(options)), key=chances.__getitem__, reverse=True)
    return [(chances[at], options[at]) for at in order]


def chance_of(network: Network, flags: list[int]) -> float:
    if len(flags) == 1:  # The mover's game has ended.
        return 0.0 if flags[0] == LOST else 1.0
    return 1.0 / (1.0 + exp(-network.score(flags) / network.scale**2))
