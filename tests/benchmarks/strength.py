"""How strong the bots are, with seats swapped on the same deals.

Run `python tests/benchmarks/strength.py [--jobs N]`. It takes about an hour of processor time.
"""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from random import Random

from palace_rules import CLASSIC, apply, distinct_moves, position, view
from palace_rules.bots import (
    SearchBot,
    counting_bot,
    greedy_bot,
    play_game,
    random_bot,
    solve,
    tournament,
)

RULES = ("base", "classic", "pub", "classic+stack-face-up+sequences+joker-stands-in")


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


def thrown_away(bot, count):
    """How many won endgames of five open cards `bot` turns into ones that are not won."""
    rng, thrown, deck = Random(2026), 0, CLASSIC.deck(2)
    while count:
        cards = rng.sample(deck, 5)
        state = position([cards[:3], cards[3:]], rules=CLASSIC)
        scores = [found.score for found in solve(state) or ()]
        if 1 in scores and min(scores) < 1:
            after = apply(state, bot(view(state, 0), rng))
            best = 1 if after.is_over else solve(after)[0].score * (-1 if after.turn else 1)
            count, thrown = count - 1, thrown + (best < 1)
    return thrown


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=2)
    print(f"SearchBot(25) throws away {thrown_away(SearchBot(25), 300)} of 300 won endgames")
    pairings = [  # Each ends with its number of games under each of the rules.
        ("greedy against random", greedy_bot, [random_bot], [2000] * 4),
        ("counting against greedy", counting_bot, [greedy_bot], [2000] * 4),
        ("counting among three greedy", counting_bot, [greedy_bot] * 3, [2000] * 4),
        ("search against greedy", SearchBot(), [greedy_bot], [400, 400, 100, 100]),
        ("search against counting", SearchBot(), [counting_bot], [200, 200]),
        ("greedy search against greedy", SearchBot(policy="greedy"), [greedy_bot], [400, 400]),
    ]
    runs = [(*each[:3], *run) for each in pairings for run in zip(RULES, each[3], strict=False)]
    with ProcessPoolExecutor(parser.parse_args().jobs) as pool:
        for title, bot, rivals, rules, games in runs:
            bots = {"bot": bot} | {f"rival {n}": rival for n, rival in enumerate(rivals)}
            row = tournament(bots, games, rules, seed=2026, executor=pool).rows()[0]
            print(
                f"{title}, {rules}: lost {row['losses']} of {games}, {row['loss_rate']:.1%} "
                f"({row['loss_rate_low']:.1%} to {row['loss_rate_high']:.1%}), "
                f"{1000 * seconds_a_choice(bot, rules):.2f} ms a choice",
                flush=True,
            )


if __name__ == "__main__":
    main()
