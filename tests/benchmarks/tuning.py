"""Find the weights of `counting_bot`, and print them for `_kernel/bots/weights.py`.

Run `python tests/benchmarks/tuning.py`, on the compiled kernel. It starts from today's weights, and
climbs by natural policy gradient: the bot picks its moves at random, the likelier the more they
weigh, and the weights move toward what it did in the games that it won. It deals from seeds that
`strength.py` does not use.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, islice
from random import Random

import numpy as np

from palace_rules import new_game
from palace_rules._kernel.bots import counting
from palace_rules._kernel.bots.greedy import greedy_choice
from palace_rules._kernel.bots.odds import UnknownCards
from palace_rules._kernel.bots.play_out import play_on
from palace_rules._kernel.bots.trials import PATIENCE
from palace_rules._kernel.bots.weights import STAGES, WEIGHTS, MoveScore, stage_of
from palace_rules._kernel.rules.listing import moves_of
from palace_rules._kernel.rules.moves import PLAY
from palace_rules._kernel.rules.turn import make

NAMES = list(WEIGHTS)
COLUMNS = {name: column for column, name in enumerate(NAMES)}
# The rules, the number of players, and how the others play.
TABLES = [
    ("classic", 2, greedy_choice),
    ("base", 2, greedy_choice),
    ("pub", 2, greedy_choice),
    ("classic", 2, counting.counting_choice),
    ("base", 2, greedy_choice),
    ("classic", 4, greedy_choice),
    ("base", 4, greedy_choice),
    ("classic", 3, greedy_choice),
]


def weighed(table, moves):
    """Each move's total, and its traits as a row, with a part for each stage."""
    count, totals, rows = (
        UnknownCards(table, table.turn),
        [],
        np.zeros((len(moves), len(STAGES), len(NAMES))),
    )
    for move, row in zip(moves, rows[:, stage_of(table)], strict=True):
        score = MoveScore(table)
        score.traits = {}
        counting.weigh(score, table, count, move)
        totals.append(score.total)
        row[[COLUMNS[name] for name in score.traits]] = [*score.traits.values()]
    return np.array(totals), rows.reshape(len(moves), -1)


def game(rules, players, others, rng):
    """Whether seat 0 lost, and how each of its choices differed from the expected one."""
    table, surprises = new_game(players, rules, seed=2**40 + rng.getrandbits(40))._inner.copy(), []
    while table.ending is None and 0 not in table.finished:
        moves = moves_of(table, table.turn)
        if table.turn or moves[0].type != PLAY or len(moves) == 1 or table.stall > PATIENCE:
            play_on(table, others if table.turn else counting.counting_choice, rng, 1, [])
            continue
        moves = counting.worth_weighing(moves)
        totals, rows = weighed(table, moves)
        odds = np.exp(totals - totals.max())
        (chosen,) = rng.choices(range(len(moves)), odds)
        surprises.append(rows[chosen] - odds @ rows / odds.sum())
        make(table, moves[chosen], None)
    return 0 not in table.finished, np.array(surprises).reshape(-1, len(STAGES) * len(NAMES))


def batch(weights, games, seed):
    for stage, some in zip(STAGES, weights.reshape(len(STAGES), -1), strict=True):
        stage.update(zip(NAMES, some.tolist(), strict=True))
    rng = Random(seed)
    played = [game(*table, rng) for table in islice(cycle(TABLES), games)]
    lost = np.array([each for each, _ in played], float).reshape(-1, len(TABLES))
    sums = np.array([surprises.sum(axis=0) for _, surprises in played])
    gradient = (lost.mean(axis=0) - lost).ravel() @ sums / games
    return gradient, sums.T @ sums / games, lost.mean(axis=0)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=130)
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()
    weights = np.array([*WEIGHTS.values()]).T.ravel()
    path = []
    with ProcessPoolExecutor(options.jobs) as pool:
        for number in range(options.rounds):
            seeds = range(number * options.jobs, (number + 1) * options.jobs)
            done = [pool.submit(batch, weights, 125 * len(TABLES), seed) for seed in seeds]
            parts = zip(*(each.result() for each in done), strict=True)
            gradient, fisher, lost = (np.mean(part, axis=0) for part in parts)
            step = np.linalg.solve(fisher + 0.01 * np.eye(len(weights)), gradient)
            weights = weights + 5 * step
            path.append(weights)
            print(f"round {number}: lost", *(f"{share:.0%}" for share in lost), flush=True)
    weights = np.mean(path[len(path) // 2 :], axis=0)  # The steps are noisy, and their mean is not.
    for name, row in zip(NAMES, weights.reshape(len(STAGES), -1).T, strict=True):
        print(f'    "{name}": {tuple(row.round(1).tolist())},')


if __name__ == "__main__":
    main()
