"""The game, its states and its observers, as OpenSpiel wants them."""

from __future__ import annotations

import re
from collections.abc import Callable
from random import Random
from typing import cast

from .._base.checks import MAX_PLAYERS, MIN_PLAYERS, instance, player_count, seat_among
from .._base.errors import RuleSetError, StateError, needs_extra
from .._base.text import quote, slug
from .._engine.views import view
from .._kernel.encoding.actions import Menu
from .._kernel.rules.settings import has_jumping, has_stacking
from .._rules.kernel_rules import kernel_rules
from .._rules.plugin import offers
from .._rules.rule_set import HOUSE_RULES, PRESETS, RuleSet, RulesLike, as_rules
from .._values.state import State
from .._values.view import View
from ..encoding._actions import action_name, answer_for, menu_of
from ._history import CARD_OF, FIRST_DEALER, OUTCOME_OF, Dealing, History
from ._resampling import Clues, resampled

with needs_extra("openspiel"):
    import pyspiel  # isort: skip

    from ..encoding._environments import Arrays
    from ._observer import Observer

_DEFAULTS: dict[str, object] = {"players": 2, "rules": "base"}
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

_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)

_registered: dict[str, RuleSet] = {}


def register_rules(name: str, rules: RulesLike) -> None:
    """Register a rule set under a name that the OpenSpiel game's `rules` parameter accepts.

    An OpenSpiel parameter cannot hold a `RuleSet`, so rules are passed by name. Names such as
    `"classic"` work without registering. Rules with plugins or custom settings need a name of their
    own. Register that name in every process that loads the game.

    Args:
        name: A letter, followed by any letters, digits, `-` and `_`.
        rules: A `RuleSet` or its name.

    Raises:
        RuleSetError: The name is malformed, is `true` or `false`, belongs to a preset or a house
            rule, or is already registered for different rules.

    Examples:
        >>> import pyspiel
        >>> from palace_rules.openspiel import register_rules
        >>> register_rules("big-hands", palace.CLASSIC.evolve(hand_size=5))
        >>> game = pyspiel.load_game("palace", {"players": 3, "rules": "big-hands"})
        >>> game.num_players()
        3
    """
    rules = as_rules(rules)
    if not re.fullmatch("[A-Za-z][A-Za-z0-9_-]*", instance(name, str, "The name")):
        raise RuleSetError(
            f"The name {quote(name)} must be a letter, then letters, digits, - or _."
        )
    if name.lower() in ("true", "false"):
        raise RuleSetError(f"The name {quote(name)} would be read by OpenSpiel as a truth value.")
    if slug(name) in (*PRESETS, *HOUSE_RULES) or _registered.setdefault(name, rules) != rules:
        raise RuleSetError(f"The name {quote(name)} is taken by other rules.")


def _longest_game(players: int, cards: int, rules: RuleSet) -> int:
    """A number of actions that no game exceeds.

    Progress is a new low for the kernel's `distance_to_end`. Progress or the end comes within
    `stall_limit` moves, each of which has one choice at most.
    """
    settings = kernel_rules(rules)
    table, hands = players * 2 * rules.table_size, players * settings.deal_size
    turns = (3 * (cards - table - hands) + 2 * table + hands + players) * rules.stall_limit
    stacks = players + cards if has_stacking(settings) else 0
    moves = players + stacks + turns * (2 if settings.keeps_last_count else 1)
    # Before each move, every other seat may be asked, and pass.
    all_asked = has_jumping(settings) or any(map(offers, rules.plugins))
    return moves * (players if all_asked else 1)


class PalaceGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: dict[str, object] | None = None) -> None:
        params = _DEFAULTS | (params or {})
        players, name = player_count(params["players"]), instance(params["rules"], str, "rules")
        rules = _registered.get(name) or as_rules(name)
        self._start = Dealing.at_first(players, rules)
        self._arrays = Arrays(players, rules)
        deck = rules.deck(players)
        self._cards = len(deck)
        info = pyspiel.GameInfo(
            num_distinct_actions=self._arrays.actions,
            max_chance_outcomes=max(FIRST_DEALER + players, *(OUTCOME_OF[c] + 1 for c in deck)),
            num_players=players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            # OpenSpiel adds the chance nodes to this, in 32 bits.
            max_game_length=min(_longest_game(players, self._cards, rules), 2**31 - 1000),
        )
        super().__init__(_TYPE, info, params)

    def new_initial_state(self) -> PalaceState:
        return PalaceState(self, self._start)

    def max_chance_nodes_in_history(self) -> int:
        return 1 + self._cards

    def make_py_observer(
        self, kind: pyspiel.IIGObservationType = None, params: object = None
    ) -> Observer:
        if isinstance(kind, dict):  # With no kind to ask for, OpenSpiel sends the params first.
            kind, params = None, kind
        if params:
            raise ValueError(f"Palace's observers take no parameters, but got {params}.")
        return Observer(self._arrays, kind or pyspiel.IIGObservationType(perfect_recall=False))

    def __reduce__(self) -> tuple[object, ...]:
        # OpenSpiel's own pickle would bring back the C++ half of the game alone.
        return PalaceGame, (self.get_parameters(),)


class PalaceState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: PalaceGame, so_far: Dealing | History) -> None:
        super().__init__(game)
        self.so_far = so_far

    @property
    def palace_state(self) -> State | None:
        """The library's own state, or `None` during the deal."""
        return self.so_far.record.final if isinstance(self.so_far, History) else None

    def palace_view(self, seat: int | None) -> View:
        """What `seat` knows, which is what the library's bots take."""
        if self.palace_state is None:
            raise StateError("The cards are still being dealt, so there is no view yet.")
        return view(self.palace_state, seat)

    def current_player(self) -> int:
        if isinstance(self.so_far, Dealing):
            return _CHANCE
        return _TERMINAL if self.so_far.record.final.is_over else self.so_far.asking.seat

    def is_terminal(self) -> bool:
        return self.current_player() == _TERMINAL

    def returns(self) -> list[float]:
        result = self.palace_state and self.palace_state.result
        return [*result.scores] if result else [0.0] * int(self.num_players())

    def chance_outcomes(self) -> list[tuple[int, float]]:
        outcomes = self.so_far.outcomes if isinstance(self.so_far, Dealing) else ()
        return [(outcome, 1 / len(outcomes)) for outcome in outcomes]

    def _menu(self) -> Menu:
        assert isinstance(self.so_far, History)
        return menu_of(self.so_far.asking)

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self._menu().answers)

    def _apply_action(self, action: int) -> None:
        if isinstance(self.so_far, Dealing):
            self.so_far = self.so_far.after(action)
        else:
            self.so_far = self.so_far.after(answer_for(action, self._menu()))

    def _action_to_string(self, player: int, action: int) -> str:
        if player != _CHANCE:
            return action_name(action)
        if action not in CARD_OF:
            return f"seat {action - FIRST_DEALER} deals"
        return f"next card {CARD_OF[action]}"

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> PalaceState:
        """A state with a whole history that `player` cannot tell from this one."""
        so_far, seat = self.so_far, seat_among(player, self.num_players())
        rng = Random(sampler())
        state: PalaceState = self.get_game().new_initial_state()
        if isinstance(so_far, Dealing):
            for _ in so_far.chance:
                state.apply_action(rng.choice(state.legal_actions()))
            return state
        if seat not in so_far.clues:
            so_far.clues[seat] = Clues.of(so_far, seat)
        for action in resampled(cast(Clues, so_far.clues[seat]), rng):
            state.apply_action(action)
        return state

    def __str__(self) -> str:
        if isinstance(self.so_far, Dealing):
            steps = (self._action_to_string(_CHANCE, action) for action in self.so_far.chance)
            return ", ".join(["Dealing", *steps])
        asking, text = self.so_far.asking, str(self.so_far.record.final)
        return f"{text}\nSeat {asking.seat} is asked out of turn." if asking.waiting else text


pyspiel.register_game(_TYPE, PalaceGame)
