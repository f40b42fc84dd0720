"""What each hook costs when it changes nothing, and how well the bots play under plugins.

Run `python -m tests.benchmarks.plugins [--games N]` in the project's folder.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import palace_rules
from palace_rules import CLASSIC
from palace_rules.bots import counting_bot, greedy_bot, play_game, random_bot, tournament
from tests.benchmarks.rounds import Rounds, loop, row
from tests.cookbook import PLUGINS
from tests.helpers import plugin
from tests.small_plugins import Backwards, PileGoesBack

IDLE = {
    "fits": lambda self, rank, pile, fits: fits,
    "effect": lambda self, count, pile, effect: effect,
    "may_play": lambda self, cards, known, allowed: allowed,
    "may_pick_up": lambda self, known, allowed: allowed,
    "offer": lambda self, moves, known: moves,
    "on_move": lambda self, events, referee: None,
}
TABLES = [
    *map(CLASSIC.plus, PLUGINS),
    CLASSIC.plus(Backwards()),
    CLASSIC.plus(Backwards(), PileGoesBack()),
]


def greedy_game(rules, rng):
    return play_game([greedy_bot] * 4, rules, seed=rng.getrandbits(32)).move_count


def costs(rounds):
    tables = {"none": CLASSIC}
    for hook, idle in IDLE.items():
        tables[hook] = CLASSIC.plus(plugin(**{hook: idle}))
    ways = {"the loop": partial(loop, palace_rules), "greedy": greedy_game}
    run = Rounds({(h, w): partial(ways[w], tables[h]) for h in tables for w in ways}, rounds)
    row("A move with an idle hook, in plain moves", ways)
    for hook in IDLE:
        row(hook, (run.ratio(("none", way), (hook, way)) for way in ways))


def losses(games, number):
    """It takes the table's number, since the cookbook's classes cannot be pickled."""
    rules = TABLES[number]
    pairs = [{"bot": bot, "rival": random_bot} for bot in (greedy_bot, counting_bot)]
    return [tournament(pair, games, rules, seed=2026).rows()[0]["loss_rate"] for pair in pairs]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--games", type=int, default=400)
    options = parser.parse_args()
    costs(options.rounds)
    if options.games:
        row("Two-player games lost to the random bot", ["greedy", "counting"])
        with ProcessPoolExecutor(2) as pool:
            found = pool.map(partial(losses, options.games), range(len(TABLES)))
            for rules, rates in zip(TABLES, found, strict=True):
                names = "+".join(each.name for each in rules.plugins)
                row(names, (f"{rate:.1%}" for rate in rates))


if __name__ == "__main__":
    main()
