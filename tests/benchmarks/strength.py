"""How strong the bots are. Each deal is played once with the measured bot in each seat.

Run `python -m tests.benchmarks.strength`. It takes about 70 minutes of processor time. Each
game is appended to a file as it ends, and a second run plays only the games that the file lacks.
Delete the file when you change a bot.
"""

import argparse
import json
import time
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor, as_completed
from pathlib import Path
from random import Random
from statistics import fmean

from palace_rules import (
    BASE,
    CLASSIC,
    PUB,
    PickUp,
    apply,
    distinct_moves,
    position,
    position_key,
    view,
)
from palace_rules.bots import (
    SearchBot,
    play_game,
    review,
    solve,
)
from palace_rules.bots._bot import as_bot
from palace_rules.bots._standings import Sums, rate_interval
from tests.cookbook import PLUGINS

FIRST_SEED = 2026 * 10**6  # No bot was tuned on these deals.
RULES = ("base", "classic", "pub", "classic+stack-face-up+sequences+joker-stands-in")
# The learned bot was trained on no plugin, and on none of these house rules and settings.
UNSEEN = {
    "nines": CLASSIC.plus("nine-or-lower", "no-ten-on-pictures", "no-special-finish"),
    "jokers": PUB.plus("joker-attacks", "blind-to-hand", "last-player-leads"),
    "two packs": CLASSIC.evolve(packs=2, hand_size=5, table_size=4),
    "open table": BASE.evolve(swap="stock", face_up_play="any-time", burner_leads=False),
    "no table cards": CLASSIC.evolve(table_size=0, hand_size=5),
    "one card in hand": BASE.evolve(hand_size=1),
}
NAMED = UNSEEN | {type(plugin).__name__: CLASSIC.plus(plugin) for plugin in PLUGINS}
PRESETS = RULES[:3]
# The measured bot, its rivals, the rules, and the number of games under each of those rules.
TABLES = [
    ("greedy", ["random"], RULES, 2000),
    ("greedy", ["greedy"], PRESETS, 2000),
    ("easy", ["greedy"], PRESETS, 2000),
    ("easy", ["easy"], PRESETS, 2000),
    ("easy", ["medium"] * 3, PRESETS, 400),
    ("medium", ["greedy"], PRESETS, 6000),
    ("medium", ["medium"], PRESETS, 1000),
    ("medium", ["easy"] * 3, PRESETS, 400),
    ("counting", ["greedy"], RULES, 2000),
    ("counting", ["counting"], PRESETS, 1000),
    ("counting", ["greedy"] * 3, RULES, 1000),
    ("hard", ["medium"], PRESETS, 500),
    ("hard", ["learned"], PRESETS, 200),
    ("hard", ["greedy"], PRESETS, 100),
    ("hard", ["counting"], PRESETS, 100),
    ("hard", ["medium"] * 3, PRESETS, 80),
    ("hard", ["hard"], PRESETS, 40),
    ("learned", ["counting"], RULES, 1000),
    ("learned", ["counting"] * 3, RULES, 500),
    ("learned", ["greedy"], RULES, 1000),
    ("learned", ["counting"], UNSEEN, 400),
    ("learned", ["greedy"], UNSEEN, 400),
    ("learned", ["greedy"], [name for name in NAMED if name not in UNSEEN], 100),
]


def title_of(bot, rivals):
    return f"{bot} against {', '.join(rivals)}"


def play(pairing, rules, game):
    """One line of the file. A choice is a turn with more than one distinct move."""
    name, _, others = pairing.partition(" against ")
    bot, rivals = as_bot(name), others.split(", ")
    # A bot against itself would play each deal twice over, move for move.
    deal, seat = (game, 0) if rivals == [name] else divmod(game, len(rivals) + 1)
    times, pick_ups = [], []

    def timed(view, rng):
        start = time.process_time()
        move = bot(view, rng)
        seconds, moves = time.process_time() - start, distinct_moves(view)
        if len(moves) > 1:
            times.append(seconds)
            pick_ups.append(isinstance(move, PickUp) and not isinstance(moves[0], PickUp))
        return move

    seated = [*rivals[:seat], timed, *rivals[seat:]]
    record = play_game(seated, NAMED.get(rules, rules), seed=FIRST_SEED + deal)
    return {
        "pairing": pairing,
        "rules": rules,
        "game": game,
        "lost": seat in record.final.result.losers,
        "moves": record.move_count,
        "circled": max(Counter(map(position_key, record.states())).values()) >= 4,
        "pick_ups": sum(pick_ups),
        "choices": len(times),
        "seconds": sum(times),
        "longest": max(times, default=0),
    }


def play_the_missing(path, pairing, rules, games, pool):
    """The lines of the first `games` games. Those that `path` lacks are played and appended."""
    with path.open("a+b") as file:
        file.seek(0)
        saved = file.read()
        saved = saved[: saved.rfind(b"\n") + 1]  # An interruption may have cut the last line.
        file.truncate(len(saved))
        lines = map(json.loads, saved.splitlines())
        done = {
            line["game"]: line
            for line in lines
            if (line["pairing"], line["rules"]) == (pairing, rules)
        }
        missing = [game for game in range(games) if game not in done]
        for future in as_completed([pool.submit(play, pairing, rules, game) for game in missing]):
            line = future.result()
            file.write(json.dumps(line).encode() + b"\n")
            file.flush()
            done[line["game"]] = line
    return [done[game] for game in range(games)]


def summary(lines, players):
    by_deal = defaultdict(list)
    for line in lines:
        by_deal[line["game"] // players].append(line["lost"])
    losses = sum((Sums.of_deal(sum(lost), len(lost)) for lost in by_deal.values()), Sums())
    low, high = rate_interval(losses, len(lines), players)
    mean = sum(line["seconds"] for line in lines) / sum(line["choices"] for line in lines)
    return (
        f"lost {losses.total} of {len(lines)}, {losses.total / len(lines):.1%} "
        f"({low:.1%} to {high:.1%}), {1000 * mean:.2f} ms a choice, "
        f"{1000 * max(line['longest'] for line in lines):.0f} ms at most, "
        f"{fmean(line['moves'] for line in lines):.0f} moves and "
        f"{fmean(line['pick_ups'] for line in lines):.1f} pick-ups by choice a game, "
        f"a position four times in {fmean(line['circled'] for line in lines):.1%}"
    )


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


def review_seconds(games):
    """How long `review` takes for the easy level's seat, in `games` games under each preset."""
    for rules in PRESETS:
        for game in range(games):
            record = play_game(["easy", "medium"], rules, seed=FIRST_SEED + game)
            start = time.process_time()
            review(record, 0)
            yield time.process_time() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--file", type=Path, default=Path("strength.jsonl"))
    parser.add_argument("--only", default="", help="play the pairings whose names begin with this")
    options = parser.parse_args()
    pool = ProcessPoolExecutor(options.jobs)
    try:
        for bot, rivals, names, games in TABLES:
            pairing = title_of(bot, rivals)
            for rules in names if pairing.startswith(options.only) else ():
                lines = play_the_missing(options.file, pairing, rules, games, pool)
                print(f"{pairing}, {rules}: {summary(lines, len(rivals) + 1)}", flush=True)
    finally:
        pool.shutdown(cancel_futures=True)
    if "hard".startswith(options.only):
        print(f"SearchBot(25) throws away {thrown_away(SearchBot(25), 300)} of 300 won endgames")
        seconds = [*review_seconds(5)]
        print(
            f"review of one seat: {fmean(seconds):.1f} s on average, {max(seconds):.1f} s at most"
        )


if __name__ == "__main__":
    main()
