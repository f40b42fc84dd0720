"""The easy and the medium opponent. They read only what the mover knows."""

from functools import partial
from random import Random
from typing import Final

from ..rules.equivalence import firsts, rank_key
from ..rules.moves import PICK_UP, PLAY, Move
from ..rules.table import Table, nothing_to_draw
from .circles import gives_way_to_greedy
from .counting import counted_choice
from .greedy import with_trials
from .learned import best_option
from .network import Network
from .tactics import sensible_choice

_SLIPS: Final = 0.4  # The share of its plays that the easy bot makes without thinking.


def easy_choice(table: Table, moves: list[Move], rng: Random) -> Move:
    return sensible_choice(table, moves, rng, _like_a_beginner)


def _like_a_beginner(table: Table, moves: list[Move], rng: Random) -> Move:
    """The greedy choice, or any card that fits, which may waste a ten or split a pair."""
    plays = [move for move in moves if move.type == PLAY]
    if plays and rng.random() < _SLIPS:
        return rng.choice(plays)
    return with_trials(table, moves, rng)


def medium_choice(network: Network, table: Table, moves: list[Move], rng: Random) -> Move:
    return sensible_choice(table, moves, rng, partial(_without_picking_up, network))


def _without_picking_up(network: Network, table: Table, moves: list[Move], rng: Random) -> Move:
    """Picking up by choice wins games, but drags them out.

    Counting is enough while there are cards to draw. The network plays the last cards better.
    """
    if moves[0].type != PLAY:
        return counted_choice(table, moves, rng)
    moves = [move for move in moves if move.type != PICK_UP]
    if not nothing_to_draw(table, table.seats[table.turn]):
        return counted_choice(table, moves, rng)
    if gives_way_to_greedy(table, rng):
        return with_trials(table, moves, rng)
    options: list[Move | None] = [*firsts(table, table.turn, moves, rank_key).values()]
    return best_option(network, table, moves, options, rng) or moves[0]
