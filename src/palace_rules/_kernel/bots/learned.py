"""The choice of a trained network. It reads only what the mover knows."""

from random import Random
from typing import Final

from ..rules.equivalence import firsts, least_revealing, rank_key
from ..rules.listing import mover_of
from ..rules.moves import Move
from ..rules.table import Table, is_in_play
from .counting import counting_choice
from .features import WENT_OUT, Features
from .greedy import greedy_choice
from .network import Network
from .trials import PATIENCE

# The network was trained with this many table cards. With fewer, it misjudges the start of the
# game, since it never saw a player with so few table cards while there was still a stock.
_TRAINED_TABLE_SIZE: Final = 3


def learned_choice(network: Network, table: Table, moves: list[Move], rng: Random) -> Move | None:
    """The move with the best score, or `None` if it is better not to play out of turn."""
    if table.rules.table_size < _TRAINED_TABLE_SIZE and len(table.stock):
        return counting_choice(table, moves, rng)
    if table.stall > PATIENCE and rng.random() < 0.25:  # Something else may break the circle.
        return greedy_choice(table, moves, rng)
    seat = mover_of(table, moves[0])
    options: list[Move | None] = [*firsts(table, seat, moves, rank_key).values()]
    if seat != table.turn and is_in_play(table):
        options.append(None)
    choice = best_option(network, Features(table, seat), options) if options[1:] else options[0]
    return None if choice is None else least_revealing(table, seat, choice, moves)


def best_option(network: Network, features: Features, options: list[Move | None]) -> Move | None:
    scores: list[int] = []
    for option in options:
        flags = features.of(option)
        if flags[0] == WENT_OUT:
            return option
        scores.append(network.score(flags))
    return options[scores.index(max(scores))]
