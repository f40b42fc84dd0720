"""One learner against bots, as a Gymnasium environment. Needs the extra `[gymnasium]`."""

from collections.abc import Iterable, Mapping
from typing import TypeAlias

from ._base.checks import between, in_order, player_count
from ._base.errors import PalaceError
from ._base.extras import needs_extra
from ._base.text import known
from ._engine.deal import new_game
from ._engine.views import view
from ._rules.rule_set import BASE, RuleSet, RulesLike, as_rules
from ._table.moves import Move, Resign
from ._table.result import scores_by_seat
from ._table.state import State
from .bots._bot import Bot, as_bot
from .bots._game import Game, own_copy
from .encoding._actions import answer_for, answers
from .encoding._episodes import given_start

with needs_extra("gymnasium"):
    import gymnasium  # isort: skip
    import numpy as np
    from numpy.typing import NDArray

    from .encoding._arrays import Arrays

__all__ = ["env"]

_Numbers: TypeAlias = NDArray[np.float32]
_Info: TypeAlias = dict[str, object]
_LEARNER = 0
_MOST_DEALS = 1000


def env(
    opponents: Iterable[Bot], rules: RulesLike = BASE, *, render_mode: str | None = None
) -> "_Palace":
    """An environment in which the learner has seat 0, and bots play the other seats.

    Observations and actions are those of `palace_rules.encoding`, and `action_masks()` says which
    actions are legal. The reward comes when the game ends. An illegal action resigns the game, and
    `info["illegal_action"]` says why. `env.game` is the `State`, and
    `reset(options={"state": state})` starts from one.

    Args:
        opponents: A bot for each of the other seats, clockwise.
        rules: A `RuleSet` or its name.
        render_mode: `"ansi"`, to have `render()` return the learner's view as text.
    """
    bots = [as_bot(bot) for bot in in_order(opponents, "opponents", "a list of bots")]
    return _Palace(bots, as_rules(rules), render_mode)


class _Palace(gymnasium.Env[_Numbers, np.int64]):
    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012 - As its base has it.

    def __init__(self, opponents: list[Bot], rules: RuleSet, render_mode: str | None) -> None:
        self.opponents, self.rules = opponents, rules
        self.render_mode = render_mode and known(render_mode, ["ansi"], "render mode", PalaceError)
        self._arrays = Arrays(player_count(len(opponents) + 1), rules)
        self.observation_space = gymnasium.spaces.Box(0, 1, (self._arrays.size,), np.float32)
        self.action_space = gymnasium.spaces.Discrete(self._arrays.actions)
        self._legal: Mapping[int, Move | None] = {}

    @property
    def game(self) -> State:
        return self._game.asking.state

    def reset(
        self, *, seed: int | None = None, options: _Info | None = None
    ) -> tuple[_Numbers, _Info]:
        super().reset(seed=seed)
        players = len(self.opponents) + 1
        given = given_start(options, players, self.rules)
        # A very short game can end before the learner is asked anything. That is no episode.
        for _ in range(_MOST_DEALS):
            deal = int(self.np_random.integers(2**53))
            start = given or new_game(players, self.rules, seed=deal)
            self._game = Game(start, [None, *map(own_copy, self.opponents)], deal)
            numbers = self._play_on()
            if self._legal:
                return numbers, {"action_mask": self._arrays.mask(self._legal)}
        raise PalaceError("The game keeps ending before the learner has a move.")

    def step(self, action: np.int64) -> tuple[_Numbers, float, bool, bool, _Info]:
        if not self._legal:
            raise PalaceError("There is no game in play: call reset().")
        number = between(action, 0, self._arrays.actions - 1, "The action", PalaceError)
        info: _Info = {}
        move: Move | Resign | None
        try:
            move = answer_for(number, self._legal)
        except PalaceError as error:
            move, info["illegal_action"] = Resign(_LEARNER), str(error)
        self._game.make(move)
        numbers, result = self._play_on(), self.game.result
        info["action_mask"] = self._arrays.mask(self._legal)
        reward = scores_by_seat(result)[_LEARNER] if result else 0.0
        return numbers, reward, result is not None, False, info

    def _play_on(self) -> _Numbers:
        self._game.play_on()
        known = view(self.game, _LEARNER)
        self._legal = answers(self._game.asking, known)
        return self._arrays.observation(known)

    def action_masks(self) -> NDArray[np.bool_]:
        """`True` for each action that is legal now."""
        return self._arrays.mask(self._legal).astype(np.bool_)

    def render(self) -> str | None:
        return str(view(self.game, _LEARNER)) if self.render_mode else None
