"""Memory, and the time of the import. Run `python tests/benchmarks/footprint.py`."""

import compileall
import gc
import subprocess
import sys
import tracemalloc
from itertools import count, islice
from random import Random
from statistics import median

import palace_rules
from palace_rules import BASE, CLASSIC, apply, legal_moves, new_game

IMPORT = """
import time
start = time.perf_counter()
import attrs
middle = time.perf_counter()
import palace_rules
print(middle - start, time.perf_counter() - middle)
"""


def held():
    gc.collect()
    return tracemalloc.get_traced_memory()[0]


def game(rules, seed):
    state, rng = new_game(4, rules, seed=seed), Random(seed)
    while not state.is_over:
        state = apply(state, rng.choice(legal_moves(state)))
        yield state


def kept_state(rules):
    """Bytes that are freed with the states of 20 games, for each state."""
    states = [state for seed in range(20) for state in game(rules, seed)]
    number, before = len(states), held()
    del states
    return (before - held()) / number


def growth(work, total):
    """Memory held after a tenth of the work, after half and after all of it."""
    marks = []
    for done, _ in enumerate(islice(work, total), 1):
        if done in (total // 10, total // 2, total):
            marks.append(held())
    return f"{', '.join(f'{mark / 1024:,.0f} KB' for mark in marks)} ({marks[2] / marks[0]:.2f}x)"


def moves():
    for seed in count():
        yield from game((BASE, CLASSIC)[seed % 2], seed)


def rule_sets():
    for number in count(1):
        rules = CLASSIC.evolve(stall_limit=number).with_power(2 + number % 13, skips=True)
        yield sum(1 for _ in islice(game(rules, number), 30))


def main():
    compileall.compile_dir(palace_rules.__path__[0], quiet=1)  # As pip does on installing.
    runs = [subprocess.check_output([sys.executable, "-c", IMPORT]).split() for _ in range(21)]
    attrs, ours = (median(map(float, times)) * 1000 for times in zip(*runs, strict=True))
    print(f"import: attrs {attrs:.1f} ms, palace_rules {ours:.1f} ms more ({ours / attrs:.2f}x)")
    tracemalloc.start()
    print("after 100,000, 500,000 and 1,000,000 moves:", growth(moves(), 1_000_000))
    print("after 1,000, 5,000 and 10,000 rule sets:", growth(rule_sets(), 10_000))
    print(f"a kept state: BASE {kept_state(BASE):.0f} bytes, CLASSIC {kept_state(CLASSIC):.0f}")


if __name__ == "__main__":
    main()
