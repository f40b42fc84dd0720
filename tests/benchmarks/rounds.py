"""Timing several contenders in one run, and the two ways to play a game that they share."""

import importlib
from random import Random
from statistics import median
from time import perf_counter


class Rounds:
    """The contenders take turns in short rounds, so that a busy moment falls on all alike.

    A contender is called with a `Random`. It does some work, and returns how much.
    """

    def __init__(self, contenders, rounds=21, seconds=0.2):
        self.rates = {name: [] for name in contenders}
        rng = Random(1)
        for _ in range(rounds):
            for name, contender in contenders.items():
                done, start = 0, perf_counter()
                while (spent := perf_counter() - start) < seconds:
                    done += contender(rng)
                self.rates[name].append(done / spent)

    def rate(self, name):
        return f"{median(self.rates[name]):,.0f}"

    def ratio(self, one, other):
        pairs = zip(self.rates[one], self.rates[other], strict=True)
        return f"{median(a / b for a, b in pairs):.2f}"


def loop(library, rules, rng):
    apply, legal_moves, choice = library.apply, library.legal_moves, rng.choice
    state, decisions = library.new_game(4, rules, seed=rng.getrandbits(32)), 0
    while not state.is_over:
        state = apply(state, choice(legal_moves(state)))
        decisions += 1
    return decisions


def in_place(library, rules, policy, rng):
    play_out = importlib.import_module(f"{library.__name__}.bots").play_out
    return len(play_out(library.new_game(4, rules, seed=rng.getrandbits(32)), rng, policy).moves)


def row(title, cells):
    print(f"{title:58}", *(f"{cell:>9}" for cell in cells), flush=True)
