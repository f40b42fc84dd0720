"""Palace as a PettingZoo environment. Needs the extra `[pettingzoo]`."""

from collections.abc import Mapping
from random import Random
from typing import Any

from ._base.checks import player_count
from ._base.errors import PalaceError
from ._base.extras import needs_extra
from ._base.text import known
from ._engine.asking import Asking
from ._engine.deal import new_game
from ._engine.shuffling import generator
from ._engine.views import view_of
from ._rules.rule_set import BASE, RuleSet, RulesLike, as_rules
from ._table.moves import Move
from ._table.result import scores_by_seat
from ._table.state import State
from .encoding._actions import answer_for, answers
from .encoding._episodes import given_start

with needs_extra("pettingzoo"):
    import pettingzoo  # isort: skip
    import numpy as np
    from gymnasium import logger, spaces
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

    from .encoding._arrays import Arrays

__all__ = ["env"]


def env(players: int = 2, rules: RulesLike = BASE, *, render_mode: str | None = None) -> Any:
    """An AEC environment with the agents `player_0`, `player_1` and so on.

    An observation is a dict of `observation` and `action_mask`, as in `palace_rules.encoding`.
    All agents are rewarded and terminated together when the game ends. One that goes out early is
    simply not asked again. An illegal action raises `PalaceError` and changes nothing.
    `env.unwrapped.game` is the `State`, and `reset(options={"state": state})` starts from one.

    Args:
        players: 2 to 12.
        rules: A `RuleSet` or its name.
        render_mode: `"ansi"` or `"human"`, to return or print what a spectator sees.
    """
    return _InOrder(_Palace(player_count(players), as_rules(rules), render_mode))


class _InOrder(OrderEnforcingWrapper):  # type: ignore[misc]
    def last(self, observe: bool = True) -> object:
        # Each attribute that is read through a wrapper costs about as much as making a move.
        return self.env.last(observe) if self._has_reset else super().last(observe)

    def step(self, action: int) -> None:
        if self._has_reset and self.env.agents:
            self._has_updated = True
            self.env.step(action)
        else:
            super().step(action)

    def __str__(self) -> str:
        return str(self.env)


class _Palace(pettingzoo.AECEnv):  # type: ignore[misc]
    metadata = {  # noqa: RUF012 - PettingZoo's wrappers assign to it.
        "name": "palace_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, players: int, rules: RuleSet, render_mode: str | None) -> None:
        super().__init__()
        self.rules = rules
        self.render_mode = render_mode and known(
            render_mode, ("ansi", "human"), "render mode", PalaceError
        )
        self._arrays = arrays = Arrays(players, rules)
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.action_spaces: dict[str, spaces.Space[np.int64]] = {
            agent: spaces.Discrete(arrays.actions) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (arrays.size,), np.float32),
                action_mask=spaces.Box(0, 1, (arrays.actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._seeds: Random | None = None

    @property
    def game(self) -> State:
        return self._asking.state

    @game.setter
    def game(self, state: State) -> None:
        self._move_to(Asking.at(state))

    def _move_to(self, asking: Asking) -> None:
        self._asking = asking
        self._known = view_of(asking.state, asking.seat)
        self._legal: Mapping[int, Move | None] = answers(
            asking, self._known if asking.waiting else asking.state
        )
        self.agent_selection = self.possible_agents[asking.seat]

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[np.int64]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, object] | None = None) -> None:
        players = len(self.possible_agents)
        # As in Gymnasium, one seed also fixes the deals of the unseeded resets after it.
        if seed is not None:
            self._seeds = generator(seed)
        elif self._seeds is not None:
            seed = int(self._seeds.random() * 2**53)
        start = given_start(options, players, self.rules)
        self.game = start or new_game(players, self.rules, seed=seed)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None

    def observe(self, agent: str) -> dict[str, object]:
        seat = self.possible_agents.index(agent)
        is_asked = seat == self._known.seat
        return {
            "observation": self._arrays.observation(
                self._known if is_asked else view_of(self.game, seat)
            ),
            "action_mask": self._arrays.mask(self._legal if is_asked else ()),
        }

    def step(self, action: int) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self._move_to(self._asking.after(answer_for(action, self._legal)))
        if result := self._asking.state.result:
            # A stall is an ending by the rules, with places, so it is no truncation.
            scores = dict(zip(self.possible_agents, scores_by_seat(result), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self.rewards = {agent: scores[agent] for agent in self.agents}
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        text = str(view_of(self.game, None))
        if self.render_mode == "human":
            print(text)
        elif self.render_mode is None:
            logger.warn('Pass render_mode="ansi" or "human" to env() to render.')
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Nothing is held open, but PettingZoo asks whoever renders to say so."""
