"""What the learning environments share. Only they import it, since it needs NumPy."""

from collections.abc import Callable, Collection, Iterator, Mapping

import numpy as np
from numpy.typing import NDArray

from .._base.checks import flag, instance
from .._base.errors import PalaceError, StateError
from .._base.text import matching_name
from .._engine.invariants import check_state
from .._kernel.encoding.actions import Menu, mark_answers, observe_all
from .._kernel.encoding.observation import STALL
from .._kernel.rules.knowledge import known_by
from .._kernel.rules.table import Table
from .._rules.decks import deck_for
from .._rules.rule_set import RuleSet
from .._values.state import State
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

    def observations(self, menus: list[Menu]) -> NDArray[np.float32]:
        """A row for each menu, as the seat that is asked knows it."""
        writer = self._layout.writer(len(menus))
        observe_all(menus, writer, self._layout.full)
        counts = np.frombuffer(writer.cells, np.uint8).reshape(len(menus), self.size)
        observations = np.divide(counts, self._divisors, dtype=np.float32)
        observations[:, STALL] = [menu.asking.table.stall / self._stall_limit for menu in menus]
        return observations

    def mask(self, menus: list[Menu]) -> NDArray[np.int8]:
        """The masks of `menus`, end to end. With none, it is one mask with no action."""
        cells = bytearray(self.actions * max(len(menus), 1))
        mark_answers(menus, cells, self.actions)
        return np.frombuffer(cells, np.int8)


_MOST_DEALS = 1000


class RenderModeError(PalaceError, TypeError):
    """Stable-Baselines3 asks for `rgb_array`, and asks again without it after a `TypeError`."""


def as_render_mode(mode: str | None, modes: Collection[str]) -> str | None:
    return mode and matching_name(
        instance(mode, str, "render_mode"), modes, "render mode", RenderModeError
    )


def given_start(options: Mapping[str, object] | None, players: int, rules: RuleSet) -> State | None:
    """The state in `reset(options={"state": ...})`, if there is one."""
    if not options or options.get("state") is None:
        return None
    state = instance(options["state"], State, 'options["state"]')
    if (len(state.players), state.rules) != (players, rules):
        raise StateError(f"The state must have {players} players and the rules {rules!r}.")
    check_state(state)
    if state.is_over:
        raise StateError("The state is of a game that is over.")
    return state


def live_deals(deal: Callable[[int], State]) -> Iterator[State]:
    """Yield new deals, skipping any that a plugin has ended before the first move."""
    yield from (state for state in map(deal, range(_MOST_DEALS)) if not state.is_over)
    raise PalaceError("The game keeps ending before the learner has a move.")
