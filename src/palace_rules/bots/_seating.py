"""Who sits where in a tournament.

Each deal is played once for each bot, in a Williams square: every bot has every seat, and along the
rows every bot follows every other as evenly as can be. Round a table the last seat is followed by
the first, which favours a few pairs. So the bots are relabelled from deal to deal, until after one
deal fewer than there are bots, every pair has had that turn.
"""

from random import Random

from .._engine.seeds import subseed
from .._kernel.rules.knowledge import shuffled


def seatings(count: int, deal: int, seed: int) -> list[list[int]]:
    """For each game of a deal, the number of the bot in each seat."""
    block, number = divmod(deal, count - 1)
    row = _zigzag(count)
    if count % 2:
        # The favoured pairs form a ring. An odd square is even only with its mirror image.
        ring = _ring(count, number // 2)
        labels = {place * (count // 2) % count: bot for place, bot in enumerate(ring)}
        row = row[::-1] if number % 2 else row
    else:
        # The favoured pairs are those of one round of an all-play-all.
        ring = _ring(count, number)
        labels = dict(enumerate(ring[::2] + ring[1::2]))
    # A new lot for each block evens out who sits two or more seats after whom.
    bots = bytes(range(count))
    if count > 3:
        bots = shuffled(bots, Random(subseed(seed, "seating", block)).random)
    return [[bots[labels[(place + game) % count]] for place in row] for game in range(count)]


def _zigzag(count: int) -> list[int]:
    """0, 1, -1, 2, -2 and so on, modulo `count`."""
    return [(step + 1) // 2 * (1 if step % 2 else -1) % count for step in range(count)]


def _ring(count: int, turn: int) -> list[int]:
    """One bot stays put, while the zigzag through the others turns."""
    return [0, *(1 + (place + turn) % (count - 1) for place in _zigzag(count - 1))]
