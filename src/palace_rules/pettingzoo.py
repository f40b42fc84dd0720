"""A PettingZoo environment for several learners in one game. Needs the `pettingzoo` extra."""

from __future__ import annotations

import copy
from collections.abc import Mapping
from random import Random
from typing import Any

from ._base.backed import backed
from ._base.checks import instance, player_count
from ._base.errors import PalaceError, needs_extra
from ._engine.deal import new_game
from ._engine.seeds import generator
from ._engine.views import view
from ._kernel.encoding.actions import Menu
from ._kernel.rules.asking import asking_at
from ._rules.rule_set import BASE, RuleSet, RulesLike, as_rules
from ._values.state import State
from .encoding._actions import checked, menu_of

with needs_extra("pettingzoo"):
    import pettingzoo  # isort: skip
    import numpy as np
    from gymnasium import logger, spaces

    from .encoding._environments import Arrays, as_render_mode, given_start, live_deals

__all__ = ["env"]


def env(
    players: int = 2, rules: RulesLike = BASE, *, render_mode: str | None = None, full: bool = False
) -> Any:
    """Create a turn-based (AEC) PettingZoo environment, with one agent for each seat.

    The agents are named `player_0`, `player_1` and so on. Each observation is a dict with the keys
    `observation` and `action_mask`, encoded as in `palace_rules.encoding`. An illegal action raises
    `PalaceError` and leaves the game unchanged.

    All agents are rewarded and terminated together when the game ends. Rewards range from 1 for
    first place to -1 for last. An agent that gets rid of its cards early is not selected again
    until the game ends.

    The environment's `unwrapped.game` attribute is the current `State`. To start from a state of
    your own, call `reset(options={"state": state})`.

    Args:
        players: The number of players, from 2 to 12.
        rules: A `RuleSet` or its name.
        render_mode: With `"ansi"`, `render()` returns a spectator's view as text. With `"human"`,
            that text is printed instead, and also after every move.
        full: Whether to use the longer observation, as in `encoding.observation(view, full=True)`.

    Examples:
        >>> from palace_rules.pettingzoo import env
        >>> table = env(players=3, rules="classic")
        >>> table.reset(seed=7)
        >>> observation, reward, terminated, truncated, info = table.last()
        >>> table.step(observation["action_mask"].argmax())  # The first legal action.
        >>> table.agent_selection
        'player_2'
    """
    return _Palace(player_count(players), as_rules(rules), render_mode, full)


class _Palace(pettingzoo.AECEnv):  # type: ignore[misc]
    metadata = {  # noqa: RUF012 - PettingZoo's wrappers assign to it.
        "name": "palace_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, players: int, rules: RuleSet, render_mode: str | None, full: bool) -> None:
        super().__init__()
        self.rules = rules
        self.render_mode = as_render_mode(render_mode, ["ansi", "human"])
        self._arrays = arrays = Arrays(players, rules, full)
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
        self._now: Menu | None = None

    @property
    def _menu(self) -> Menu:
        if self._now is None:
            raise PalaceError("There is no game in play: call reset().")
        return self._now

    @property
    def game(self) -> State:
        return backed(State, self._menu.asking.table)

    @game.setter
    def game(self, state: State) -> None:
        self._move_to(menu_of(asking_at(instance(state, State, "The game")._inner)))

    def _move_to(self, menu: Menu) -> None:
        self._now, self.agent_selection = menu, self.possible_agents[menu.asking.seat]

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[np.int64]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, object] | None = None) -> None:
        players = len(self.possible_agents)
        start = given_start(options, players, self.rules)
        # As in Gymnasium, one seed also fixes the deals of the unseeded resets after it.
        if seed is not None:
            self._seeds = generator(seed)

        def deal(attempt: int) -> State:
            if self._seeds is None or (seed is not None and not attempt):
                return start or new_game(players, self.rules, seed=seed)
            later = int(self._seeds.random() * 2**53)
            return start or new_game(players, self.rules, seed=later)

        self.game = next(live_deals(deal))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None

    def last(self, observe: bool = True) -> tuple[object, ...]:
        self._menu  # noqa: B018 - It refuses if there is no game.
        return tuple(super().last(observe))

    def observe(self, agent: str) -> dict[str, object]:
        seat, menu = self.possible_agents.index(agent), self._menu
        return {
            "observation": self._arrays.observation(menu.asking.table, seat),
            "action_mask": self._arrays.mask([menu] if seat == menu.asking.seat else []),
        }

    def step(self, action: int) -> None:
        menu = self._menu
        if not self.agents:
            logger.warn("step() was called after every agent was done: call reset().")
            return
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self._move_to(menu := menu.after(checked(action, menu)))
        if menu.asking.table.ending and (result := self.game.result):
            # A stall is an ending by the rules, with places, so it is no truncation.
            scores = dict(zip(self.possible_agents, result.scores, strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self.rewards = {agent: scores[agent] for agent in self.agents}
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

    def __copy__(self) -> _Palace:
        return copy.deepcopy(self)

    def close(self) -> None:
        """Nothing is held open, but PettingZoo asks whoever renders to say so."""
