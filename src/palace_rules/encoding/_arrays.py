"""The same numbers as NumPy arrays. Only the adapters import this, since it needs NumPy."""

import numpy as np
from numpy.typing import NDArray

from .._base.checks import flag
from .._kernel.encoding.actions import Moment, mark_answers, observe_all
from .._kernel.encoding.observation import STALL
from .._kernel.rules.knowledge import known_by
from .._kernel.rules.table import Table
from .._rules.decks import deck_for
from .._rules.rule_set import RuleSet
from ._actions import action_count
from ._observations import Layout


class Arrays:
    def __init__(self, players: int, rules: RuleSet, full: bool = False) -> None:
        deck_for(players, rules)
        self._layout = Layout(players, rules, flag(full, "full"))
        self._divisors = np.array(self._layout.divisors, np.float32)
        self._stall_limit = rules.stall_limit
        self.size = len(self._divisors)
        self.actions = action_count(rules)

    def observation(self, table: Table, viewer: int) -> NDArray[np.float32]:
        counts = np.frombuffer(self._layout.counts(known_by(table, viewer)), np.uint8)
        numbers = counts.astype(np.float32)
        numbers /= self._divisors
        numbers[STALL] = table.stall / self._stall_limit
        return numbers

    def fill(self, observations: NDArray[np.float32], moments: list[Moment]) -> None:
        """Write a row for each moment, as the seat that is asked knows it."""
        sheet = self._layout.sheet(len(moments))
        observe_all(moments, sheet, self._layout.full)
        counts = np.frombuffer(sheet.cells, np.uint8).reshape(observations.shape)
        np.divide(counts, self._divisors, out=observations)
        observations[:, STALL] = [moment.table.stall / self._stall_limit for moment in moments]

    def mask(self, moments: list[Moment]) -> NDArray[np.int8]:
        """The masks of `moments`, end to end. With none, it is one mask with no action."""
        cells = bytearray(self.actions * max(len(moments), 1))
        mark_answers(moments, cells, self.actions)
        return np.frombuffer(cells, np.int8)
