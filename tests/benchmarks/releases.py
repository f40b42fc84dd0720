"""What ordinary work costs, as a multiple of its cost in another release.

Run `python tests/benchmarks/releases.py FOLDER`, after `pip install --target FOLDER` of that
release. Two compiled releases cannot share a process, so they take turns in fresh processes.
"""

import argparse
import gc
import importlib
import json
import os
import subprocess
import sys
import tracemalloc
from functools import partial
from statistics import median
from time import perf_counter

import attrs  # noqa: F401 - Its import is not timed.

from rounds import Rounds, in_place, loop, row


def costs():
    """The seconds for one of each job, and the bytes of a state, in the installed release."""
    start = perf_counter()
    palace = importlib.import_module("palace_rules")
    found = {"import": perf_counter() - start}
    bots, rules = importlib.import_module("palace_rules.bots"), palace.CLASSIC
    game = bots.play_game([bots.greedy_bot] * 4, rules, seed=1)
    saved = palace.to_json(game.start)

    def grow(rng):
        record = palace.Record(game.start)
        for move in game.moves:
            record = record.after(move)
        return record.move_count

    jobs = {
        "legal_moves and apply": partial(loop, palace, rules),
        "a random play_out": partial(in_place, palace, rules, "random"),
        "a greedy play_out": partial(in_place, palace, rules, "greedy"),
        "Record.after": grow,
        "from_json of a state": lambda rng: bool(palace.from_json(saved)),
    }
    found |= {name: 1 / median(rates) for name, rates in Rounds(jobs, 3, 0.1).rates.items()}
    tracemalloc.start()
    states = [*game.states()]
    gc.collect()
    return found | {"the memory of a kept state": tracemalloc.get_traced_memory()[0] / len(states)}


def measure(**environment):
    command = [sys.executable, __file__]
    return json.loads(subprocess.check_output(command, env=os.environ | environment))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", help="without it, print this release's costs as JSON")
    folder = parser.parse_args().folder
    if folder is None:
        print(json.dumps(costs()))
        return
    pairs = [(measure(), measure(PYTHONPATH=folder)) for _ in range(21)]
    row("This release over the other", ["median", "lowest", "highest"])
    for name in pairs[0][0]:
        ratios = [ours[name] / theirs[name] for ours, theirs in pairs]
        row(name, (f"{pick(ratios):.2f}" for pick in (median, min, max)))


if __name__ == "__main__":
    main()
