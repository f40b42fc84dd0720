"""A Gymnasium environment for one learner against bots. Needs the `gymnasium` extra."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

from ._base.checks import between, ordered_items, player_count
from ._base.errors import PalaceError, needs_extra
from ._engine.deal import new_game
from ._engine.views import view
from ._kernel.encoding.actions import Menu
from ._rules.rule_set import BASE, RuleSet, RulesLike, as_rules
from ._values.moves import Move, Resign
from ._values.state import State
from .bots._bot import Bot, BotLike, as_bot
from .bots._game import Game, own_copy
from .encoding._actions import answer_for, menu_of

with needs_extra("gymnasium"):
    import gymnasium  # isort: skip
    import numpy as np
    from numpy.typing import NDArray

    from .encoding._environments import Arrays, as_render_mode, given_start, live_deals

__all__ = ["env"]

_Numbers: TypeAlias = NDArray[np.float32]
_Info: TypeAlias = dict[str, object]
_LEARNER = 0
_NO_GAME = "There is no game in play: call reset()."


def env(
    opponents: Iterable[BotLike],
    rules: RulesLike = BASE,
    *,
    render_mode: str | None = None,
    full: bool = False,
) -> _Palace:
    """Create a Gymnasium environment in which the learner has seat 0 and bots play the others.

    Observations and actions are those of `palace_rules.encoding`. Both `info["action_mask"]` and
    the environment's `action_masks()` method say which actions are legal, and
    `action_space.sample()` draws one of those. If the learner takes an illegal action, the
    environment warns, the learner resigns the game, and `info["illegal_action"]` gives the reason.

    The reward is 0 until the game ends. The final reward ranges from 1 for first place to -1 for
    last.

    The environment's `game` attribute is the current `State`. To start from a state of your own,
    call `reset(options={"state": state})`.

    Args:
        opponents: A bot or its name for each of the other seats, clockwise from seat 1.
        rules: A `RuleSet` or its name.
        render_mode: Pass `"ansi"` to make `render()` return the learner's view as text.
        full: Whether to use the longer observation, as in `encoding.observation(view, full=True)`.

    Examples:
        >>> from palace_rules.bots import greedy_bot
        >>> from palace_rules.gymnasium import env
        >>> table = env([greedy_bot], "classic")
        >>> observation, info = table.reset(seed=1)
        >>> observation, reward, terminated, _, info = table.step(info["action_mask"].argmax())
        >>> observation.shape, reward, terminated
        ((199,), 0.0, False)
    """
    bots = [as_bot(bot) for bot in ordered_items(opponents, "opponents", "a list of bots")]
    return _Palace(bots, as_rules(rules), render_mode, full)


class _Actions(gymnasium.spaces.Discrete):
    """An action space whose samples are legal in the game that is in play."""

    legal: Callable[[], NDArray[np.bool_]] | None = None

    def sample(
        self, mask: NDArray[np.int8] | None = None, probability: NDArray[Any] | None = None
    ) -> np.int64:
        if probability is not None:  # Gymnasium 1.0 has no such argument.
            return np.int64(super().sample(mask, probability))
        if mask is None and self.legal and (legal := self.legal()).any():
            mask = legal.astype(np.int8)
        return np.int64(super().sample(mask))

    def __getstate__(self) -> dict[str, object]:
        # A copy, such as a trainer saves with its model, does not follow the game.
        return vars(self) | {"legal": None}


class _Palace(gymnasium.Env[_Numbers, np.int64]):
    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012 - As its base has it.

    def __init__(
        self, opponents: list[Bot], rules: RuleSet, render_mode: str | None, full: bool
    ) -> None:
        self.opponents, self.rules = opponents, rules
        self.render_mode = as_render_mode(render_mode, ["ansi"])
        self._arrays = Arrays(player_count(len(opponents) + 1), rules, full)
        self.observation_space = gymnasium.spaces.Box(0, 1, (self._arrays.size,), np.float32)
        self.action_space = self._actions = _Actions(self._arrays.actions)
        self._actions.legal = self.action_masks
        self._game: Game | None = None
        self._asked: list[Menu] = []  # The learner's menu, while a game is in play.

    @property
    def game(self) -> State:
        if self._game is None:
            raise PalaceError(_NO_GAME)
        return self._game.state

    def reset(
        self, *, seed: int | None = None, options: _Info | None = None
    ) -> tuple[_Numbers, _Info]:
        players = len(self.opponents) + 1
        given = given_start(options, players, self.rules)
        super().reset(seed=seed)
        seeds: list[int] = []

        def deal(_: int) -> State:
            seeds.append(int(self.np_random.integers(2**53)))
            return given or new_game(players, self.rules, seed=seeds[-1])

        # A very short game can end before the learner is asked anything. That is no episode.
        self._asked, deals = [], live_deals(deal)
        while not self._asked:
            self._game = Game(next(deals), [None, *map(own_copy, self.opponents)], seeds[-1])
            numbers = self._play_on(self._game)
        return numbers, {"action_mask": self._arrays.mask(self._asked)}

    def step(self, action: np.int64) -> tuple[_Numbers, float, bool, bool, _Info]:
        if not (self._game and self._asked):
            raise PalaceError(_NO_GAME)
        number = between(action, 0, self._arrays.actions - 1, "The action", PalaceError)
        info: _Info = {}
        move: Move | Resign | None
        try:
            move = answer_for(number, self._asked[0])
        except PalaceError as error:
            gymnasium.logger.warn("An illegal action resigns the game: choose by the action mask.")
            move, info["illegal_action"] = Resign(_LEARNER), str(error)
        self._asked = []  # If an opponent fails, the game cannot go on.
        self._game.make(move)
        numbers, result = self._play_on(self._game), self.game.result
        info["action_mask"] = self._arrays.mask(self._asked)
        reward = result.scores[_LEARNER] if result else 0.0
        return numbers, reward, result is not None, False, info

    def _play_on(self, game: Game) -> _Numbers:
        game.play_on()
        self._asked = [] if self.game.is_over else [menu_of(game.asking)]
        return self._arrays.observation(self.game._inner, _LEARNER)

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update(state)
        self._actions.legal = self.action_masks

    def __copy__(self) -> _Palace:
        # The copy has a game of its own, but shares the opponents, which may be large models.
        return copy.deepcopy(self, {id(bot): bot for bot in self.opponents})

    def action_masks(self) -> NDArray[np.bool_]:
        """`True` for each action that is legal now."""
        return self._arrays.mask(self._asked).astype(np.bool_)

    def render(self) -> str | None:
        return str(view(self.game, _LEARNER)) if self.render_mode else None


# `gymnasium.make` reads the render modes off its entry point.
vars(env)["metadata"] = _Palace.metadata
