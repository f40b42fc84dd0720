"""Train a policy against bots, turn it into a bot, and enter it in tournaments.

pip install "palace-rules[gymnasium]" sb3-contrib
python train_ppo.py [--steps 400000] [--games 1000]
"""

import argparse

import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

from palace_rules import CLASSIC, encoding
from palace_rules.bots import greedy_bot, random_bot, tournament
from palace_rules.gymnasium import env

# A beginner picks up for ever. These two changes keep its games short enough to learn from.
RULES = CLASSIC.evolve(voluntary_pick_up=False, stall_limit=100)


def train(steps):
    opponents = [greedy_bot, random_bot] * 8
    tables = DummyVecEnv([lambda bot=bot: env([bot], RULES) for bot in opponents])
    model = MaskablePPO(
        "MlpPolicy", tables, n_steps=128, batch_size=256, n_epochs=4, learning_rate=1e-3, seed=1
    )
    return model.learn(steps)


def as_bot(model):
    def trained(view, rng):
        numbers = np.array(encoding.observation(view), np.float32)
        mask = np.array(encoding.action_mask(view), bool)
        action, _ = model.predict(numbers, action_masks=mask, deterministic=True)
        # The action that passes out of turn has no move, and so gives None.
        return encoding.legal_actions(view).get(int(action))

    return trained


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Train a bot for Palace.")
    parser.add_argument("--steps", type=int, default=400_000)
    parser.add_argument("--games", type=int, default=1000)
    options = parser.parse_args()
    torch.set_num_threads(1)  # The network is so small that more threads only get in the way.
    trained = as_bot(train(options.steps))
    for name, rival in (("random", random_bot), ("greedy", greedy_bot)):
        print(tournament({"trained": trained, name: rival}, options.games, RULES, seed=1), "\n")
