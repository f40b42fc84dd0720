"""Player decisions a second in random games, beside OpenSpiel and RLCard, as ratios in one run.

Run `python tests/benchmarks/speed.py`. Every contender plays whole games, the deal included.
They take turns in short rounds, so that a busy moment falls on all alike, and each ratio is the
median of its rounds.
"""

import argparse
import platform
from functools import partial
from random import Random
from statistics import median
from time import perf_counter

import pyspiel
from rlcard.games.uno.game import UnoGame

from palace_rules import BASE, CLASSIC, apply, determinize, legal_moves, new_game, view

RULES = {"BASE": BASE, "CLASSIC": CLASSIC}


# Each contender plays one game, and returns its decisions and the seconds that are not to count.
def palace(rules, players, rng):
    state = new_game(players, rules, seed=rng.getrandbits(32))
    choice, decisions = rng.choice, 0
    while not state.is_over:
        state = apply(state, choice(legal_moves(state)))
        decisions += 1
    return decisions, 0


def crazy_eights(game, copying, chance, rng):
    # OpenSpiel's examples draw chance by its weights. With one pack those are all equal, so a
    # choice among the legal actions is as fair, and quicker.
    state = game.new_initial_state()
    choice, decisions, left_out = rng.choice, 0, 0
    while (player := state.current_player()) != -4:  # The game is over.
        if player >= 0:
            decisions += 1
            action = choice(state.legal_actions())
        elif chance == "uniform":
            action = choice(state.legal_actions())
        elif chance == "by weight":
            (action,) = rng.choices(*zip(*state.chance_outcomes(), strict=True))
        else:
            start = perf_counter()
            while state.is_chance_node():
                state.apply_action(choice(state.legal_actions()))
            left_out += perf_counter() - start
            continue
        if copying:
            state = state.child(action)
        else:
            state.apply_action(action)
    return decisions, left_out


def uno(game, rng):
    # The bare game: RLCard's environment would add the cost of encoding each observation.
    state, _ = game.init_game()
    decisions = 0
    while not game.is_over():
        state, _ = game.step(rng.choice(state["legal_actions"]))
        decisions += 1
    return decisions, 0


def calls(function, arguments, rng):
    for argument in arguments:
        function(*argument)
    return len(arguments), 0


def sample(rules, count=2000):
    """States from many whole random games."""
    rng, states = Random(0), []
    for seed in range(40):
        state = new_game(4, rules, seed=seed)
        while not state.is_over:
            states.append(state)
            state = apply(state, rng.choice(legal_moves(state)))
    return rng.sample(states, count)


def contenders():
    eights = partial(crazy_eights, pyspiel.load_game("crazy_eights", {"players": 4}))
    rivals = {
        f"crazy_eights, {step}, chance {chance}": partial(eights, step == "child()", chance)
        for chance in ("by weight", "uniform", "left out")
        for step in ("child()", "apply_action()")
    }
    rivals["RLCard uno"] = partial(uno, UnoGame(num_players=4))
    ours = {}
    for name, rules in RULES.items():
        seats = [(state, state.turn) for state in sample(rules)]
        guesses = [(view(*seat), Random(0)) for seat in seats]
        ours |= {
            (name, "step"): partial(palace, rules, 4),
            (name, "view"): partial(calls, view, seats),
            (name, "determinize"): partial(calls, determinize, guesses),
            (name, 2): partial(palace, rules, 2),
            (name, 12): partial(palace, rules, 12),
        }
    return rivals, ours


def rate(contender, rng, seconds):
    done = left_out = 0
    start = perf_counter()
    while (spent := perf_counter() - start) < seconds:
        more, uncounted = contender(rng)
        done, left_out = done + more, left_out + uncounted
    return done / (spent - left_out)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=21)
    rivals, ours = contenders()
    rates = {name: [] for name in rivals | ours}
    rng = Random(1)
    for _ in range(parser.parse_args().rounds):
        for name, contender in (rivals | ours).items():
            rates[name].append(rate(contender, rng, 0.2))

    def row(title, cells):
        print(f"{title:58}", *(f"{cell:>9}" for cell in cells))

    def ratio(one, other):
        return f"{median(a / b for a, b in zip(rates[one], rates[other], strict=True)):.2f}"

    row(f"Python {platform.python_version()}, OpenSpiel {pyspiel.__version__}", RULES)
    row("decisions a second", (f"{median(rates[name, 'step']):,.0f}" for name in RULES))
    for rival in rivals:
        title = f"x {rival} ({median(rates[rival]) / 1000:.0f}k/s)"
        row(title, (ratio((name, "step"), rival) for name in RULES))
    for call in ("view", "determinize"):
        row(f"{call}, in steps", (ratio((name, "step"), (name, call)) for name in RULES))
    row("a step of 12 players, in steps of 2", (ratio((name, 2), (name, 12)) for name in RULES))


if __name__ == "__main__":
    main()
