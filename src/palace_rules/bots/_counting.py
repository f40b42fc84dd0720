"""A bot that counts cards."""

from __future__ import annotations

from random import Random

from .._kernel.bots.counting import counting_choice
from .._values.moves import Move
from .._values.view import View
from ._bot import chosen_by


def counting_bot(view: View, rng: Random) -> Move:
    """Count the cards, and weigh each play by the odds of the reply. It does not search.

    It plays what the next player is unlikely to answer, keeps back cards that it will need, picks
    up a pile that is worth having, and plays a card that has been seen before its unseen equal.
    Its other choices are those of `greedy_bot`.
    """
    return chosen_by(counting_choice, view, rng)
