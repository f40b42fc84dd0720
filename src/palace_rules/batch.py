"""Step many games at once with NumPy arrays. Needs the `batch` extra, which installs NumPy."""

from __future__ import annotations

import functools
from array import array
from random import Random
from typing import cast

from ._base.backed import backed
from ._base.checks import between, player_count, positive
from ._base.errors import PalaceError, needs_extra, placed
from ._base.text import quote
from ._engine.deal import new_game
from ._engine.player_input import sent_by
from ._engine.seeds import seed_or_fresh, subseed
from ._engine.views import view
from ._kernel.bots.features import MOST_SET
from ._kernel.encoding.actions import Menu, MoveRows
from ._kernel.rules.asking import asking_at
from ._rules.rule_set import BASE, RulesLike, as_rules
from ._values.moves import Move
from ._values.state import State
from .bots._bot import Bot, BotLike, as_bot, has_memory, name_of
from .encoding._actions import action_of, checked, menu_of

with needs_extra("batch"):
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    from .encoding._environments import Arrays, live_deals

__all__ = ["Tables"]


class Tables:
    """A vectorized environment that steps many independent games together.

    Each game is called a table. Actions and observations are those of `palace_rules.encoding`. You
    choose the actions of every player. At each table, one seat has to act next. That seat is
    usually the player to move, but can be a player who may play out of turn.

    Each `step` puts new arrays in `observations`, `masks` and `seats`. The first two are built
    only if you read them.

    Args:
        count: The number of tables.
        players: The number of players at each table, from 2 to 12.
        rules: A `RuleSet` or its name.
        seed: Makes every deal at every table reproducible.
        full: Whether to use the longer observation, as in `encoding.observation(view, full=True)`.

    Attributes:
        seats (NDArray[np.int64]): The acting seat at each table.

    Examples:
        >>> from palace_rules.batch import Tables
        >>> tables = Tables(8, players=2, rules="classic", seed=1)
        >>> tables.observations.shape, tables.masks.shape
        ((8, 199), (8, 1455))
        >>> rewards, over = tables.step(tables.masks.argmax(axis=1))  # The lowest legal actions.
        >>> rewards.shape, over.shape
        ((8, 2), (8,))
    """

    def __init__(
        self,
        count: int,
        players: int,
        rules: RulesLike = BASE,
        *,
        seed: int | None = None,
        full: bool = False,
    ) -> None:
        count = positive(count, "count")
        self._players, self._rules = player_count(players), as_rules(rules)
        self._arrays = Arrays(self._players, self._rules, full)
        self._seed, self._steps = seed_or_fresh(seed), 0
        self._show([self._deal(index) for index in range(count)])

    @functools.cached_property
    def observations(self) -> NDArray[np.float32]:
        """A row for each table, with the acting seat's observation."""
        return self._arrays.observations(self._menus)

    @functools.cached_property
    def masks(self) -> NDArray[np.bool_]:
        """A row for each table, with `True` for each legal action."""
        return self._arrays.mask(self._menus).view(np.bool_).reshape(len(self._menus), -1)

    def moves(self) -> tuple[NDArray[np.int64], NDArray[np.int64], NDArray[np.int16]]:
        """Return the legal moves of all the tables, for a model that scores each move.

        Returns:
            A tuple `(tables, actions, features)` of new arrays, each with a row for each move.
                `tables` has the index of the move's table, `actions` has its action, and `features`
                has its value from `encoding.move_features`. The rows are sorted by table and then
                by action. A seat that may play out of turn also has a row for `encoding.LET_GO`.

        Examples:
            >>> from palace_rules.batch import Tables
            >>> tables, actions, features = Tables(2, players=2, rules="classic", seed=1).moves()
            >>> len(tables) == len(actions) == len(features), set(tables.tolist())
            (True, {0, 1})
        """
        rows = MoveRows(self._menus)
        features = np.zeros((len(rows.tables), MOST_SET), np.int16)
        features[np.arange(MOST_SET) < np.array(rows.lengths)[:, None]] = array("I", rows.flags)
        return np.array(rows.tables, np.int64), np.array(rows.actions, np.int64), features

    def bot_actions(self, bot: BotLike) -> NDArray[np.int64]:
        """Return the action that `bot` would take at each table, without taking it.

        The bot is given the acting seat's view, and a generator that is seeded from the tables'
        seed and the number of steps so far.

        Args:
            bot: A bot that decides from the view alone, with no `begin` or `observe` method.

        Raises:
            PalaceError: The bot needs the game's history, or chose an illegal move. For an illegal
                move, the message names the table.

        Examples:
            >>> from palace_rules.batch import Tables
            >>> from palace_rules.bots import greedy_bot
            >>> tables = Tables(8, players=2, rules="classic", seed=1)
            >>> rewards, over = tables.step(tables.bot_actions(greedy_bot))
        """
        bot = as_bot(bot)
        if has_memory(bot):
            raise PalaceError(
                f"The bot {quote(name_of(bot))} has begin or observe, but Tables keeps no history "
                "to show it. Use the Gymnasium environment or play_game."
            )
        rng = Random(subseed(self._seed, "bot", self._steps))
        return np.array([self._ask(bot, index, rng) for index in range(len(self._menus))], np.int64)

    def step(self, actions: ArrayLike) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        """Take one action at every table. A table whose game ends is dealt a new game at once.

        Args:
            actions: An integer action for each table.

        Returns:
            A tuple `(rewards, over)`. `over` is `True` for each table whose game just ended.
                `rewards` has a row for each table and a column for each seat. Where a game ended,
                the rewards range from 1 for first place to -1 for last. All other rewards are 0.

        Raises:
            PalaceError: An action is illegal, or `actions` has the wrong shape. No table is
                changed. For an illegal action, the message names the table.
        """
        count = len(self._menus)
        try:
            given = np.asarray(actions)
        except ValueError:
            raise PalaceError(f"actions must have the shape ({count},), but is ragged.") from None
        if given.dtype.kind not in "iu":
            raise TypeError(f"actions must be whole numbers, not {given.dtype}.")
        if given.shape != (count,):
            raise PalaceError(f"actions must have the shape ({count},), not {given.shape}.")
        menus = [*map(self._after, range(count), given.tolist())]
        rewards, over = np.zeros((count, self._players), np.float32), np.zeros(count, np.bool_)
        for index, menu in enumerate(menus):
            if menu.asking.table.ending and (result := backed(State, menu.asking.table).result):
                rewards[index], over[index] = result.scores, True
                menus[index] = self._deal(index)
        self._show(menus)
        return rewards, over

    def state(self, index: int) -> State:
        """Return the current `State` of the table at `index`, including its hidden cards."""
        index = between(index, 0, len(self._menus) - 1, "The table's index", PalaceError)
        return backed(State, self._menus[index].asking.table)

    def _ask(self, bot: Bot, index: int, rng: Random) -> int:
        state, seat = self.state(index), self._menus[index].asking.seat
        known = view(state, seat)
        move = bot(known, rng)
        try:
            return action_of(
                known, None if move is None else cast(Move, sent_by(state, seat, move))
            )
        except PalaceError as error:
            raise placed(error, f"Table {index}") from error.__cause__

    def _after(self, index: int, action: int) -> Menu:
        menu = self._menus[index]
        try:
            return menu.after(checked(action, menu))
        except PalaceError as error:
            raise placed(error, f"Table {index}") from error.__cause__

    def _deal(self, index: int) -> Menu:
        def deal(attempt: int) -> State:
            seed = subseed(self._seed, index, self._steps, attempt)
            return new_game(self._players, self._rules, seed=seed)

        return menu_of(asking_at(next(live_deals(deal))._inner))

    def _show(self, menus: list[Menu]) -> None:
        self._menus, self._steps = menus, self._steps + 1
        for name in ("observations", "masks"):
            vars(self).pop(name, None)
        self.seats = np.array([menu.asking.seat for menu in menus], np.int64)
