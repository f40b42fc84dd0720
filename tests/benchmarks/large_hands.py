"""What a very large hand, and a very long game, cost. Run `python tests/benchmarks/large_hands.py`.

The large hand is 120 cards of four packs, with eight jokers. The usual one is 30 cards of one pack,
with two. Each call gets a state or view that has listed no moves yet, from 40 random hands.
"""

import gc
import re
import subprocess
import sys
import tracemalloc
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

import attrs

import palace_rules as palace
from palace_rules import CLASSIC, PickUp, Play, Rank, Record, encoding, view
from palace_rules.bots import SearchBot, counting_bot, greedy_bot, learned_bot, play_out, solve
from palace_rules.wording import Wording

from rounds import row

RULES = CLASSIC.plus("sequences", "joker-stands-in")
WORDS = Wording(RULES)


class Fits(palace.Plugin):
    name = "fits"

    def fits(self, rank, pile, fits):
        return fits


class FitsByRank(Fits):
    reads_suits = False


class MayPlay(palace.Plugin):
    name = "may-play"

    def may_play(self, cards, known, allowed):
        return allowed


class MayPlayByRank(MayPlay):
    reads_suits = False


# Each with the number of hands that it is tried on.
VARIANTS = {
    "plain": (RULES, 40),
    "one-suit": (RULES.evolve(sequences="one-suit"), 10),
    "fits": (RULES.evolve(plugins=[Fits()]), 1),
    "fits-by-rank": (RULES.evolve(plugins=[FitsByRank()]), 10),
    "may_play": (RULES.evolve(plugins=[MayPlay()]), 1),
    "may_play-by-rank": (RULES.evolve(plugins=[MayPlayByRank()]), 40),
}
WORK = {
    "apply": lambda state, known, play: palace.apply(state, play),
    "why_illegal": lambda state, known, play: palace.why_illegal(
        state, Play(known.hand.cards[::7])
    ),
    "distinct_moves": lambda state, known, play: palace.distinct_moves(state),
    "selectable": lambda state, known, play: palace.selectable(known, play.cards),
    "a prompt": lambda state, known, play: WORDS.prompt(known),
    "the action mask": lambda state, known, play: encoding.action_mask(known),
    "greedy_bot": lambda state, known, play: greedy_bot(known, Random(1)),
    "counting_bot": lambda state, known, play: counting_bot(known, Random(1)),
    "learned_bot": lambda state, known, play: learned_bot(known, Random(1)),
    "a typed move": lambda state, known, play: WORDS.parse(WORDS.move(play), known),
}


def position(rules, is_large, seed):
    """Seat 0 holds every joker, and a two lies on the pile, so that all its cards fit."""
    rules = rules.evolve(packs=4 if is_large else 1)
    two, *cards = rules.deck(2)
    jokers = [card for card in cards if card.rank is Rank.JOKER]
    cards = Random(seed).sample(cards[: -len(jokers)], len(cards) - len(jokers))
    size = (120 if is_large else 30) - len(jokers)
    hands = [cards[:size] + jokers, cards[size : size + 3]]
    return palace.position(hands, pile=[two], stock=cards[size + 3 :], rules=rules)


def seconds(work, *arguments):
    start = perf_counter()
    work(*arguments)
    return perf_counter() - start


def cost(work, state):
    play = Play(state.players[0].hand.cards[-1:], as_rank="K")
    fresh = attrs.evolve(state)
    return seconds(work, fresh, view(fresh, 0), play)


def hands(variant):
    rules, count = VARIANTS[variant]
    pairs = [[position(rules, size, seed) for size in (False, True)] for seed in range(count)]
    row(f"{variant}:", ["usual, ms", "large, ms", "ratio"])
    for name, work in WORK.items():
        times = [[cost(work, state) for state in pair] for pair in pairs * (3 if count > 1 else 1)]
        usual, large = (1000 * median(column) for column in zip(*times, strict=True))
        row(f"  {name}", [f"{usual:,.2f}", f"{large:,.2f}", f"{large / usual:,.1f}"])
    start, count = perf_counter(), len(palace.legal_moves(attrs.evolve(pairs[0][1])))
    print(f"  legal_moves, large: {count:,} moves in {perf_counter() - start:.2f} s")
    gc.collect()
    bot, some = SearchBot(seconds=0.1), [view(pair[1], 0) for pair in pairs]
    for name, call in (("a choice", bot), ("an analysis", bot.analyse)):
        longest = max(seconds(call, known, Random(1)) for known in some)
        print(f"  SearchBot(seconds=0.1), {name}, at the longest: {longest:.2f} s")
    peak = subprocess.check_output([sys.executable, __file__, "solve", variant], text=True)
    print(f"  solve, the whole process at its peak: {peak}", end="", flush=True)


def hoarding_game(seed):
    """Seat 0 picks up whenever it may."""
    record, rng = Record(palace.new_game(2, RULES.evolve(packs=4), seed=seed)), Random(seed)
    while not (state := record.final).is_over:
        hoards = state.turn == 0 and not palace.why_illegal(state, PickUp())
        record = record.after(PickUp() if hoards else greedy_bot(view(state, state.turn), rng))
    return record


def kept_state(record):
    gc.collect()
    tracemalloc.start()
    states = [*record.states()]
    gc.collect()
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return f"{held / len(states) / 1000:.1f} KB for each of {len(states):,}"


def long_games():
    start = palace.new_game(2, CLASSIC.evolve(packs=4), seed=66)
    counting = Record(start, play_out(start, Random(66), "counting").moves)
    print("kept states, four packs, counting bots:", kept_state(counting))
    print("kept states, four packs, a hoarder:", kept_state(hoarding_game(1)))
    start = palace.new_game(2, CLASSIC.evolve(stall_limit=10**6), seed=1)
    games = (play_out(start, Random(seed), limit=2100).moves for seed in range(1000))
    moves = next(moves for moves in games if len(moves) == 2100)
    records = [Record(start, moves[: count + more]) for more in range(50) for count in (200, 2000)]
    asked = [(record, record.until(-1).revision) for record in records if record.revision]
    times = [seconds(record.events_since, seen, 0) for record, seen in asked * 20]
    early, late = (1e6 * median(times[first::2]) for first in (0, 1))
    print(f"events_since the last move: {early:.0f} us after 200, {late:.0f} us after 2,000")
    times = [seconds(record.until, -1) for record in records * 20]
    early, late = (1e6 * median(times[first::2]) for first in (0, 1))
    print(f"until(-1): {early:.1f} us after 200, {late:.1f} us after 2,000 ({late / early:.2f}x)")


def default_search():
    bot = SearchBot()
    large = [seconds(bot, view(position(RULES, True, seed), 0), Random(1)) for seed in range(5)]
    print(f"SearchBot() on the large hand: {max(large):.2f} s at most")


if __name__ == "__main__":
    if sys.argv[1:2] == ["solve"]:
        taken = seconds(solve, position(VARIANTS[sys.argv[2]][0], True, 0))
        # Linux's own figure, since `getrusage` would count the parent's peak too.
        peak = re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]
        print(f"{int(peak) / 1000:,.0f} MB, {taken:.1f} s")
    else:
        long_games()
        default_search()
        for variant in sys.argv[1:] or VARIANTS:
            hands(variant)
