"""Palace as a PettingZoo environment. Needs the extra `[pettingzoo]`."""

from typing import Any

from ._engine.chance import generator
from ._engine.deal import new_game
from ._engine.decks import deck_for
from ._engine.turn import apply
from ._extras import needs_extra
from ._hosting.views import view
from ._values.checks import player_count
from ._values.errors import PalaceError
from ._values.rules import BASE, RuleSet, RulesLike, as_rules
from ._values.state import State, scores_by_seat
from ._values.words import known
from .encoding import ACTION_COUNT, _move_for, action_mask, observation, observation_size

with needs_extra("pettingzoo"):
    import pettingzoo  # isort: skip
    import numpy as np
    from gymnasium import logger, spaces
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

__all__ = ["env"]


def env(players: int = 2, rules: RulesLike = BASE, *, render_mode: str | None = None) -> Any:
    """An AEC environment with the agents `player_0`, `player_1` and so on.

    An observation is a dict of `observation` and `action_mask`, as in `palace_rules.encoding`.
    All agents are rewarded and terminated together when the game ends; one that goes out early is
    simply not asked again. An illegal action raises `PalaceError` and changes nothing.
    `env.unwrapped.game` is the `State`.

    Args:
        players: 2 to 12.
        rules: A `RuleSet` or its name.
        render_mode: `"ansi"` or `"human"`, to return or print what a spectator sees.
    """
    return OrderEnforcingWrapper(_Palace(player_count(players), as_rules(rules), render_mode))


class _Palace(pettingzoo.AECEnv):  # type: ignore[misc]
    metadata = {  # noqa: RUF012 - PettingZoo's wrappers assign to it.
        "name": "palace_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    game: State

    def __init__(self, players: int, rules: RuleSet, render_mode: str | None) -> None:
        super().__init__()
        deck_for(players, rules)
        self.rules = rules
        self.render_mode = render_mode and known(
            render_mode, ("ansi", "human"), "render mode", PalaceError
        )
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.action_spaces: dict[str, Any] = {
            agent: spaces.Discrete(ACTION_COUNT) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (observation_size(players),), np.float32),
                action_mask=spaces.Box(0, 1, (ACTION_COUNT,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._seeds: Any = None

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        # As in Gymnasium, one seed also fixes the deals of the unseeded resets after it.
        if seed is not None:
            self._seeds = generator(seed)
        elif self._seeds is not None:
            seed = int(self._seeds.random() * 2**53)
        self.game = new_game(len(self.possible_agents), self.rules, seed=seed)
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[self.game.turn]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> dict[str, Any]:
        seen = view(self.game, self.possible_agents.index(agent))
        return {
            "observation": np.array(observation(seen), np.float32),
            "action_mask": np.array(action_mask(seen), np.int8),
        }

    def step(self, action: int) -> None:
        if self.game.is_over:
            self._was_dead_step(action)
            return
        self.game = apply(self.game, _move_for(self.game, action))
        self.agent_selection = self.possible_agents[self.game.turn]
        if self.game.result is not None:
            # A stall is an ending by the rules, with places, so it is no truncation.
            self.terminations = dict.fromkeys(self.agents, True)
            self.rewards = dict(zip(self.agents, scores_by_seat(self.game.result), strict=True))
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        text = str(view(self.game, None))
        if self.render_mode == "human":
            print(text)
        elif self.render_mode is None:
            logger.warn('Pass render_mode="ansi" or "human" to env() to render.')
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Nothing is held open, but PettingZoo asks whoever renders to say so."""
