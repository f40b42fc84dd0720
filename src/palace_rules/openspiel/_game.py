"""The game, its states and its observers, as OpenSpiel wants them."""

import re
from collections.abc import Callable
from random import Random
from typing import Any

from .._engine.decks import deck_for
from .._engine.endings import longest_game
from .._extras import needs_extra
from .._hosting.views import view
from .._values.cards import ALL_CARDS
from .._values.checks import MAX_PLAYERS, MIN_PLAYERS, instance, player_count, seat_among
from .._values.errors import RuleSetError
from .._values.rules import HOUSE_RULES, PRESETS, RuleSet, RulesLike, as_rules
from .._values.state import scores_by_seat
from .._values.words import quote, slug
from ..encoding import (
    ACTION_COUNT,
    _move_for,
    action_name,
    legal_actions,
    observation,
    observation_size,
)
from ._history import FIRST_DEALER, History, view_text
from ._resampling import Clues, resampled

with needs_extra("openspiel"):
    import pyspiel  # isort: skip
    import numpy as np

_DEFAULTS = {"players": 2, "rules": "base"}
_TYPE = pyspiel.GameType(
    short_name="palace",
    long_name="Palace",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=MAX_PLAYERS,
    min_num_players=MIN_PLAYERS,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=_DEFAULTS,
)

_registered: dict[str, RuleSet] = {}


def register_rules(name: str, rules: RulesLike) -> None:
    """Make `name` a value for the game's `rules` parameter.

    OpenSpiel's parameters are text, so rules with plugins or changed fields need a name. Register
    it in each process that loads the game.

    Args:
        name: Letters, digits, `-` and `_`.
        rules: Any rule set.
    """
    rules = as_rules(rules)
    if not re.fullmatch("[A-Za-z][A-Za-z0-9_-]*", instance(name, str, "The name")):
        raise RuleSetError(
            f"The name {quote(name)} must be a letter, then letters, digits, - or _."
        )
    if slug(name) in (*PRESETS, *HOUSE_RULES) or _registered.setdefault(name, rules) != rules:
        raise RuleSetError(f"The name {quote(name)} is taken by other rules.")


class PalaceGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: dict[str, Any] | None = None) -> None:
        params = _DEFAULTS | (params or {})
        players = player_count(params["players"])
        rules = _registered.get(params["rules"]) or as_rules(params["rules"])  # type: ignore[call-overload,arg-type]
        self._start = History(players, rules)
        self._cards = len(deck_for(players, rules).cards)
        info = pyspiel.GameInfo(
            num_distinct_actions=ACTION_COUNT,
            max_chance_outcomes=FIRST_DEALER + players,
            num_players=players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=longest_game(players, self._cards, rules),
        )
        super().__init__(_TYPE, info, params)

    def new_initial_state(self) -> "PalaceState":
        return PalaceState(self, self._start)

    def max_chance_nodes_in_history(self) -> int:
        return 1 + self._cards

    def make_py_observer(self, kind: Any = None, params: Any = None) -> "_Observer":
        if isinstance(kind, dict):  # With no kind to ask for, OpenSpiel sends the params first.
            kind, params = None, kind
        if params:
            raise ValueError(f"Palace's observers take no parameters, but got {params}.")
        return _Observer(
            self._start.players, kind or pyspiel.IIGObservationType(perfect_recall=False)
        )

    def __reduce__(self) -> tuple[Any, ...]:
        # OpenSpiel's own pickle would bring back the C++ half of the game alone.
        return PalaceGame, (self.get_parameters(),)


class PalaceState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: PalaceGame, history: History) -> None:
        super().__init__(game)
        self._history = history

    def current_player(self) -> int:
        state = self._history.state
        if state is None:
            return int(pyspiel.PlayerId.CHANCE)
        return int(pyspiel.PlayerId.TERMINAL) if state.is_over else state.turn

    def is_terminal(self) -> bool:
        state = self._history.state
        return state is not None and state.is_over

    def returns(self) -> list[float]:
        state = self._history.state
        if state is None or state.result is None:
            return [0.0] * self._history.players
        return scores_by_seat(state.result)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        outcomes = self._history.chance_outcomes()
        return [(outcome, 1 / len(outcomes)) for outcome in outcomes]

    def _legal_actions(self, player: int) -> list[int]:
        assert self._history.state is not None
        return list(legal_actions(self._history.state))

    def _apply_action(self, action: int) -> None:
        history = self._history
        if history.state is None:
            self._history = history.after_chance(action)
        else:
            self._history = history.after_move(_move_for(history.state, action))

    def _action_to_string(self, player: int, action: int) -> str:
        if player != pyspiel.PlayerId.CHANCE:
            return action_name(action)
        if action >= FIRST_DEALER:
            return f"seat {action - FIRST_DEALER} deals"
        return f"next card {ALL_CARDS[action]}"

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "PalaceState":
        """A state with a whole history that `player` cannot tell from this one."""
        history = self._history
        seat = seat_among(player, history.players)
        rng = Random(sampler())
        state: PalaceState = self.get_game().new_initial_state()
        if history.record is None:
            for _ in history.chance:
                state.apply_action(rng.choice(state.legal_actions()))
            return state
        if seat not in history.clues:
            history.clues[seat] = Clues.of(history.record, seat)
        for action in resampled(history.clues[seat], rng):
            state.apply_action(action)
        return state

    def __str__(self) -> str:
        history = self._history
        if history.state is None:
            chance = pyspiel.PlayerId.CHANCE
            return ", ".join(
                ["Dealing", *(self._action_to_string(chance, n) for n in history.chance)]
            )
        return str(history.state)


class _Observer:
    def __init__(self, players: int, kind: Any) -> None:
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise ValueError("Palace is observed as one player, or as a spectator.")
        self._spectator = kind.private_info == pyspiel.PrivateInfoType.NONE
        self._recall = kind.perfect_recall
        self.tensor: Any = None if self._recall else np.zeros(observation_size(players), np.float32)
        self.dict = {} if self._recall else {"observation": self.tensor}

    def set_from(self, state: PalaceState, player: int) -> None:
        if self.tensor is not None:
            game = state._history.state
            seat = None if self._spectator else player
            self.tensor[:] = 0 if game is None else observation(view(game, seat))

    def string_from(self, state: PalaceState, player: int) -> str:
        history = state._history
        seat = None if self._spectator else player
        if history.state is None:
            return f"Seat {seat} waits for the deal, at step {len(history.chance)}."
        return history.recalled_by(seat) if self._recall else view_text(history.state, seat)


pyspiel.register_game(_TYPE, PalaceGame)
