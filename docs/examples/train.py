"""Train a bot by self-play, with NumPy alone. This script also trains `learned_bot`.

    python train.py --rules classic --players 2
    palace-rules play --rules classic --players 2 --bots train:TrainedBot

A network estimates the chance of not losing after each move, and the best move is played. It learns
by TD(lambda): each estimate is moved toward the same player's later estimates, and the result.
"""

import argparse
import gzip
import json
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from pathlib import Path
from zipfile import BadZipFile

os.environ.setdefault("OMP_NUM_THREADS", "1")  # The network is too small to gain from threads.

import numpy as np

from palace_rules import RuleSet, encoding, installed_plugins, new_game
from palace_rules.batch import Tables
from palace_rules.bots import greedy_bot, tournament

WIDTHS = [encoding.FEATURE_COUNT, 128, 32, 1]
GROUPS, TABLES = 12, 32  # A round has 12 groups of 32 tables. Each group has its own rules.
WINDOWS, STEPS = 16, 64  # In a round, the network learns 16 times, after every 64 steps.
REPLAYS = 2  # How much earlier play it learns from again, compared with the new play.
BATCH, RATE, DECAY, LAMBDA = 512, 0.0005, 0.05, 0.7
DISCOUNT = 0.996  # Each move costs a little, so that it prefers to win soon.
NOISE, RANDOM_MOVES = 0.01, 0.01  # Both make it try moves that it does not think best.
# A game ends after 80 moves without progress, and the fewest cards win. If that counted as a whole
# win, the player who is ahead would learn to go round in circles.
STALL_LIMIT, STALLED_WIN = 80, 0.25

# Without --rules, each group gets one of these presets, and up to three of these house rules.
PRESETS = ["base"] * 3 + ["classic"] * 4 + ["pub"] * 3
HOUSE_RULES = [
    "seven-or-lower", "eight-transparent", "eight-skips", "jokers-reverse", "first-out-wins",
    "three-attacks", "two-again", "seven-calls", "ace-names-next", "chance-card", "jump-in",
    "follow-up", "choose-face-up", "stack-face-up", "face-up-to-hand", "picker-leads",
    "one-at-a-time", "sequences", "joker-stands-in",
]  # fmt: skip
PLAYERS = [2] * 7 + [3, 3, 4, 4, 5]


class Network:
    """Layers with ReLUs between them, and the running averages that the Adam optimizer keeps."""

    def __init__(self, arrays):
        self.arrays = arrays  # One flat list is easy to save and to average.
        count = len(WIDTHS) - 1
        self.weights, self.biases = arrays[:count], arrays[count : 2 * count]
        self.means, self.squares = arrays[2 * count : 4 * count], arrays[4 * count :]

    @classmethod
    def untrained(cls, rng):
        weights = [rng.normal(0, 0.03, shape) for shape in pairwise(WIDTHS)]
        learned = weights + [np.zeros(width) for width in WIDTHS[1:]]
        averages = [np.full_like(array, start) for start in (0, 1e-8) for array in learned]
        return cls([array.astype(np.float32) for array in learned + averages])

    def run(self, features):
        """Return which flags are set in any row, the inputs of each layer, and the scores."""
        features = features[:, : np.count_nonzero(features.any(axis=0))].astype(np.intp)
        used = np.zeros(WIDTHS[0], bool)
        used[features] = used[0] = True  # Leaving out the other flags makes this twice as fast.
        flags = np.zeros((len(features), used.sum()), np.float32)
        starts = np.arange(0, flags.size, flags.shape[1])[:, None]
        flags.ravel()[starts + (used.cumsum() - 1)[features]] = 1
        flags[:, 0] = 0  # Flag 0 is only padding.
        inputs, sums = [flags], flags @ self.weights[0][used] + self.biases[0]
        for weights, biases in zip(self.weights[1:], self.biases[1:], strict=True):
            inputs.append(np.maximum(sums, 0))
            sums = inputs[-1] @ weights + biases
        return used, inputs, sums[:, 0]

    def scores(self, features):
        """Return the log-odds of not losing, for each row of `features`."""
        return self.run(features)[-1]

    def learn(self, features, targets, rate):
        """Take one step of Adam, to bring the estimated chances nearer to `targets`."""
        used, inputs, scores = self.run(features)
        errors = (chances(scores) - targets)[:, None] / len(targets)
        slopes = [np.zeros_like(array) for array in self.weights + self.biases]
        for layer in reversed(range(len(inputs))):
            slopes[layer][slice(None) if layer else used] = inputs[layer].T @ errors
            slopes[len(inputs) + layer][:] = errors.sum(axis=0)
            if layer:
                errors = (errors @ self.weights[layer].T) * (inputs[layer] > 0)
        each = zip(self.weights + self.biases, slopes, self.means, self.squares, strict=True)
        for array, slope, mean, square in each:
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope - square)
            array -= rate * (mean / (np.sqrt(square) + 1e-6) + DECAY * array)


def chances(scores):
    return 0.5 + 0.5 * np.tanh(scores / 2)


def step(tables, actions):
    """Take the actions. Return each seat's result from 0 to 1, and which games have ended."""
    states = [tables.state(index) for index in range(TABLES)]
    rewards, over = tables.step(actions)
    results = np.zeros_like(rewards)
    for index in np.flatnonzero(over):
        state, scores = states[index], rewards[index]
        results[index] = scores > scores.min() if scores.any() else 0.5  # Not losing, or a draw.
        if state.stall == STALL_LIMIT - 1:
            results[index, list(state.seats_in)] *= STALLED_WIN
    return results, over


def play(tables, network, rng):
    """Play one window. Return arrays with a row for each step, and a column for each table."""
    steps = []
    for _ in range(STEPS):
        table, actions, features = tables.moves()
        scores, seats = network.scores(features), tables.seats
        noise = np.where(rng.random(TABLES) < RANDOM_MOVES, 100, NOISE)[table]
        firsts = np.searchsorted(table, range(TABLES))
        # Sorting by table and then by score puts each table's best move in its first row.
        chosen = np.lexsort((-scores - noise * rng.gumbel(size=len(table)), table))[firsts]
        steps.append((features[chosen], seats, *step(tables, actions[chosen])))
    return [np.array(column) for column in zip(*steps, strict=True)]


def examples(window, network):
    """Return the features of the moves that were made, and the chance that each should get."""
    features, seats, results, over = window
    features = features.reshape(STEPS * TABLES, -1)
    estimates = chances(network.scores(features)).reshape(STEPS, TABLES)
    targets = estimates.copy()
    later = np.full(results[0].shape, np.nan)  # What came next for each seat, if that is known.
    for at in reversed(range(STEPS)):
        later[over[at]] = results[at, over[at]]
        movers = np.arange(TABLES), seats[at]
        targets[at] = np.where(np.isnan(later[movers]), estimates[at], later[movers])
        later[movers] = DISCOUNT * (LAMBDA * targets[at] + (1 - LAMBDA) * estimates[at])
    return features, targets.ravel()


def mixed_rules(rng):
    extras = rng.choice(HOUSE_RULES, rng.choice([0, 0, 0, 1, 2, 3]), replace=False)
    rules = RuleSet.parse(rng.choice(PRESETS))
    for name in extras:
        rules = rules.plus(name)
    return rules


def new_tables(options, rng):
    rules = options.rules or mixed_rules(rng)
    rules = rules.evolve(stall_limit=min(rules.stall_limit, STALL_LIMIT))
    return Tables(TABLES, int(rng.choice(options.players)), rules, seed=int(rng.integers(2**62)))


def train_round(network, options, number, job):
    rng = np.random.default_rng([options.seed, number, job])
    groups, played = [new_tables(options, rng) for _ in range(GROUPS)], []
    for window in range(WINDOWS):
        played += [play(tables, network, rng) for tables in groups]
        rate = RATE * (1 - (number + window / WINDOWS) / options.rounds)
        for picks in [range(-GROUPS, 0), *rng.integers(len(played), size=(REPLAYS, GROUPS))]:
            found = [examples(played[pick], network) for pick in picks]
            features, targets = map(np.concatenate, zip(*found, strict=True))
            for batch in rng.permutation(len(targets)).reshape(-1, BATCH):
                network.learn(features[batch], targets[batch], rate)
    return network.arrays


def train(options):
    """Go on from the saved network, if there is one, and save after every round."""
    settings = repr((options.rules, options.players, options.seed))
    network, done = Network.untrained(np.random.default_rng(options.seed)), 0
    if options.file.exists():
        network, done, saved_settings = load(options.file)
        if saved_settings != settings:
            raise ValueError(
                f"{options.file} has other rules, players or seed. Use another --file."
            )
    with ProcessPoolExecutor(options.jobs) as pool:
        for number in range(done, options.rounds):
            # Each process trains its own copy for a round, and then the copies are averaged.
            copies = pool.map(partial(train_round, network, options, number), range(options.jobs))
            network = Network([np.mean(each, axis=0) for each in zip(*copies, strict=True)])
            save(options.file, network, number + 1, settings)
            print(f"Round {number + 1} of {options.rounds} is saved in {options.file}.", flush=True)


def save(path, network, done, settings):
    draft = path.with_name(f"{path.name}.new.npz")  # An interruption leaves the old file whole.
    np.savez(draft, *network.arrays, done=done, settings=settings, version=encoding.FEATURE_VERSION)
    draft.replace(path)


def load(path):
    try:
        with np.load(path) as saved:
            arrays = [saved[name] for name in saved.files if name.startswith("arr_")]
            done, settings, version = int(saved["done"]), str(saved["settings"]), saved["version"]
    except (BadZipFile, EOFError, KeyError, TypeError, ValueError) as error:
        raise ValueError(f"{path} is damaged, or was not saved by this script.") from error
    if version != encoding.FEATURE_VERSION:
        raise ValueError(f"{path} was trained on another version of the features.")
    return Network(arrays), done, settings


def export(network, path):
    """Write the weights as whole numbers, in the format that `learned_bot` reads."""
    scale = 512
    layers = [
        [np.rint(array * scale).astype(int).tolist() for array in layer]
        for layer in zip(network.weights, network.biases, strict=True)
    ]
    weights = {"feature_version": encoding.FEATURE_VERSION, "scale": scale, "layers": layers}
    path.write_bytes(gzip.compress(json.dumps(weights, separators=(",", ":")).encode(), mtime=0))


class TrainedBot:
    """A bot that plays the best move of a saved network."""

    def __init__(self, path="bot.npz"):
        self.network, _, _ = load(path)

    def __call__(self, view, rng):
        if view.stall > 40 and rng.random() < 0.25:  # The cards may be going round in a circle.
            return greedy_bot(view, rng)
        features = encoding.move_features(view)
        best = self.network.scores(np.array([*features.values()])).argmax()
        return encoding.legal_actions(view)[[*features][best]]


def rules_from(text):
    if text.lower().endswith(".toml"):
        return RuleSet.from_toml(Path(text).read_bytes(), plugins=installed_plugins())
    return RuleSet.parse(text, plugins=installed_plugins())


def main():
    parser = argparse.ArgumentParser(description="Train a bot for Palace by self-play.")
    parser.add_argument("--rules", help="a name or a .toml rule file (default: a mix of rules)")
    parser.add_argument("--players", type=int, nargs="+", default=PLAYERS, help="default: 2 to 5")
    parser.add_argument("--rounds", type=int, default=5, help="how long to train (default: 5)")
    parser.add_argument("--jobs", type=int, default=1, help="how many processes play each round")
    parser.add_argument("--seed", type=int, default=1, help="for the deals and the training")
    parser.add_argument("--file", type=Path, default=Path("bot.npz"), help="where to save")
    parser.add_argument(
        "--games", type=int, default=1000, help="games against greedy_bot at the end"
    )
    parser.add_argument("--export", type=Path, help="also write weights for learned_bot here")
    options = parser.parse_args()
    options.rules = options.rules and rules_from(options.rules)
    for players in options.players:  # Fail now, and not in a later round, if the deck is too small.
        new_game(players, options.rules or "classic")
    train(options)
    trained = TrainedBot(options.file)
    if options.export:
        export(trained.network, options.export)
    rivals = {f"greedy {number}": greedy_bot for number in range(1, min(options.players))}
    bots = {"trained": trained, **rivals}
    print(tournament(bots, options.games, options.rules or "classic", seed=options.seed))


if __name__ == "__main__":
    try:
        main()
    except (ValueError, OSError) as error:  # A PalaceError is a ValueError.
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit("Stopped. The same command goes on from the last saved round.")
