"""A view as numbers. Each is a small count, divided by the most that it can be."""

from __future__ import annotations

import functools
from operator import truediv

from .._base.checks import flag, instance, player_count
from .._kernel.encoding.observation import STALL, ObservationWriter, count_limits, observe
from .._kernel.rules.table import Seat, Table
from .._rules.kernel_rules import kernel_rules
from .._rules.rule_set import BASE, RuleSet, RulesLike, as_rules
from .._values.view import View, plugins_of


def observation_size(players: int, rules: RulesLike = BASE, *, full: bool = False) -> int:
    """The length of `observation` at a table of `players`, under `rules`."""
    return len(Layout(player_count(players), as_rules(rules), flag(full, "full")).divisors)


def observation(view: View, *, full: bool = False) -> list[float]:
    """The view as numbers from 0 to 1: the table, then each seat clockwise from the viewer.

    Args:
        view: A seat's view, or a spectator's.
        full: Append the order of each reserve and of the top of the pile, and which of the viewer's
            cards have been seen.
    """
    known = instance(view, View, "The view")._inner
    layout = _layout(len(known.seats), view.rules, flag(full, "full"))
    numbers = list(map(truediv, layout.counts(known), layout.divisors))
    numbers[STALL] = known.stall / known.rules.stall_limit
    return numbers


class Layout:
    """The numbers of one kind of table. The stall is left at 0, for the caller to fill in."""

    def __init__(self, players: int, rules: RuleSet, full: bool) -> None:
        self.full, self._limits = full, count_limits(kernel_rules(rules))
        seats = [Seat(b"", b"", b"", b"")] * players
        empty = Table(kernel_rules(rules), plugins_of(rules), seats, b"", 0)
        writer = ObservationWriter(bytearray(1000 + 400 * players), *self._limits)
        self.divisors: list[int] = []
        writer.limits = self.divisors
        observe(writer, empty, full)

    def writer(self, tables: int) -> ObservationWriter:
        return ObservationWriter(bytearray(tables * len(self.divisors)), *self._limits)

    def counts(self, known: Table) -> bytearray:
        writer = self.writer(1)
        observe(writer, known, self.full)
        return writer.cells


_layout = functools.lru_cache(maxsize=32)(Layout)
