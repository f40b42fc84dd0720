"""The choice of a trained network. It reads only what the mover knows."""

from random import Random

from ..rules.equivalence import firsts, least_revealing, rank_key
from ..rules.moves import Move
from ..rules.table import Table, is_in_play
from .features import WENT_OUT, Features
from .greedy import greedy_choice
from .network import Network
from .trials import PATIENCE


def learned_choice(network: Network, known: Table, moves: list[Move], rng: Random) -> Move | None:
    """The move with the best score, or `None` if it is better not to play out of turn."""
    seat = known.viewer
    options: list[Move | None] = [*firsts(known, seat, moves, rank_key).values()]
    if seat != known.turn and is_in_play(known):
        options.append(None)
    if known.stall > PATIENCE:
        return greedy_choice(known, moves, rng)
    choice = options[0] if len(options) == 1 else best_option(network, known, options)
    return None if choice is None else least_revealing(known, seat, choice, moves)


def best_option(network: Network, known: Table, options: list[Move | None]) -> Move | None:
    features = Features(known)
    scores: list[int] = []
    for option in options:
        flags = features.of(option)
        if flags[0] == WENT_OUT:
            return option
        scores.append(network.score(flags))
    return options[scores.index(max(scores))]
