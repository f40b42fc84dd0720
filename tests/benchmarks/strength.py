"""How strong the bots are: two players, seats swapped on the same deals.

Run `python tests/benchmarks/strength.py [--jobs N]`. It takes about an hour of processor time.
"""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor

from palace_rules import distinct_moves
from palace_rules.bots import SearchBot, greedy_bot, play_game, random_bot, tournament


def seconds_a_choice(bot, rules):
    """The mean time of the moves where `bot` has more than one to choose from."""
    times = []

    def timed(view, rng):
        start = time.process_time()
        move = bot(view, rng)
        if len(distinct_moves(view)) > 1:
            times.append(time.process_time() - start)
        return move

    for seed in range(6):
        play_game([timed, greedy_bot], rules, seed=seed)
    return sum(times) / len(times)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=2)
    pairings = [
        ("greedy against random", greedy_bot, random_bot, 2000),
        ("search, 25 iterations, against greedy", SearchBot(25), greedy_bot, 400),
        ("search, 100 iterations, against greedy", SearchBot(100), greedy_bot, 400),
        ("search, default, against greedy", SearchBot(), greedy_bot, 400),
    ]
    with ProcessPoolExecutor(parser.parse_args().jobs) as pool:
        for title, bot, rival, games in pairings:
            for rules in ("base", "classic"):
                bots = {"bot": bot, "rival": rival}
                row = tournament(bots, games, rules, seed=2026, executor=pool).rows()[0]
                print(
                    f"{title}, {rules}: lost {row['losses']} of {games}, {row['loss_rate']:.1%} "
                    f"({row['loss_rate_low']:.1%} to {row['loss_rate_high']:.1%}), "
                    f"{seconds_a_choice(bot, rules):.3f} s a choice",
                    flush=True,
                )


if __name__ == "__main__":
    main()
