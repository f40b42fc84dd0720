"""The easy and the medium opponent. They read only what the mover knows."""

from random import Random
from typing import Final

from ..rules.moves import PICK_UP, PLAY, Move
from ..rules.table import Table
from .counting import varied_choice
from .greedy import with_trials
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


def medium_choice(table: Table, moves: list[Move], rng: Random) -> Move:
    return sensible_choice(table, moves, rng, _without_picking_up)


def _without_picking_up(table: Table, moves: list[Move], rng: Random) -> Move:
    """The counting choice among the plays. Picking up by choice wins games, but drags them out."""
    if moves[0].type == PLAY:
        moves = [move for move in moves if move.type != PICK_UP]
    return varied_choice(table, moves, rng)
