"""The same numbers as NumPy arrays. Only the adapters import this, since it needs NumPy."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from .._rules.decks import deck_for
from .._rules.rule_set import RuleSet
from .._table.view import View
from ._actions import action_count
from ._observations import STALL, Layout


class Arrays:
    def __init__(self, players: int, rules: RuleSet) -> None:
        deck_for(players, rules)
        self._layout = Layout(players, rules)
        self._divisors = np.array(self._layout.divisors, np.float32)
        self.size = len(self._divisors)
        self.actions = action_count(rules)

    def observation(self, view: View) -> NDArray[np.float32]:
        numbers = np.frombuffer(self._layout.counts(view), np.uint8).astype(np.float32)
        numbers /= self._divisors
        numbers[STALL] = view.stall / view.rules.stall_limit
        return numbers

    def mask(self, legal: Iterable[int]) -> NDArray[np.int8]:
        mask = np.zeros(self.actions, np.int8)
        for action in legal:
            mask[action] = 1
        return mask
