"""Steps a second with an observation and a mask as NumPy arrays, beside `crazy_eights`.

Run `python tests/benchmarks/learning.py`. Every contender plays whole random games of four.
"""

from functools import partial

import numpy as np
import pyspiel

import palace_rules.openspiel  # noqa: F401 - It registers the game.
from palace_rules.batch import Tables
from palace_rules.pettingzoo import env

from rounds import Rounds, row

RULES = ("base", "classic")


def pick(mask, rng):
    legal = mask.view(bool).nonzero()[0]
    return legal[rng.randrange(len(legal))]


def pettingzoo(table, rng):
    table.reset(seed=rng.getrandbits(32))
    steps = 0
    while True:
        observation, _, terminated, _, _ = table.last()
        if terminated:
            return steps
        table.step(pick(observation["action_mask"], rng))
        steps += 1


def batched(tables, rng):
    """Each table takes one of its legal actions at random. Observations are built when read."""
    rows, legal = np.divmod(np.flatnonzero(tables.masks), tables.masks.shape[1])
    counts = np.bincount(rows)
    picks = np.random.default_rng(rng.getrandbits(32)).integers(counts)
    tables.step(legal[counts.cumsum() - counts + picks])
    return len(tables.observations)


def openspiel(game, rng):
    state, steps = game.new_initial_state(), 0
    while (player := state.current_player()) != -4:  # The game is over.
        if player < 0:
            state.apply_action(rng.choice(state.legal_actions()))
            continue
        np.array(state.observation_tensor(player), np.float32)
        state.apply_action(pick(np.array(state.legal_actions_mask(player), np.int8), rng))
        steps += 1
    return steps


def main():
    contenders = {"peer": partial(openspiel, pyspiel.load_game("crazy_eights", {"players": 4}))}
    for name in RULES:
        game = pyspiel.load_game("palace", {"players": 4, "rules": name})
        contenders[name, "PettingZoo"] = partial(pettingzoo, env(4, name))
        contenders[name, "256 tables"] = partial(batched, Tables(256, 4, name, seed=1))
        contenders[name, "OpenSpiel"] = partial(openspiel, game)
    run = Rounds(contenders)
    row(f"crazy_eights makes {run.rate('peer')} steps a second", RULES)
    for way in ("PettingZoo", "256 tables", "OpenSpiel"):
        row(f"{way}: steps a second", (run.rate((name, way)) for name in RULES))
        row("  x crazy_eights", (run.ratio((name, way), "peer") for name in RULES))


if __name__ == "__main__":
    main()
