"""A bot that plays sensibly without looking ahead."""

from __future__ import annotations

from random import Random

from .._kernel.bots.greedy import greedy_choice
from .._values.moves import Move
from .._values.view import View
from ._bot import chosen_by


def greedy_bot(view: View, rng: Random) -> Move:
    """Play like a sensible person: best cards face up, low cards first, powers saved.

    It jumps in whenever it can, takes a chance when it is stuck, calls the way that suits its own
    cards, and turns attacks on whoever is closest to going out. It stacks good cards, sheds
    sequences of poor ones, and names a joker what is hardest to follow. It answers a plugin's
    question at random.
    """
    return chosen_by(greedy_choice, view, rng)
