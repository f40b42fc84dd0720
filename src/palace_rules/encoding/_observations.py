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
    """Return the length of the list that `observation` returns.

    Args:
        players: The number of players, from 2 to 12.
        rules: A `RuleSet` or its name. Some house rules make the observation longer.
        full: Whether to give the length for `observation(view, full=True)`.

    Examples:
        >>> from palace_rules.encoding import observation_size
        >>> observation_size(2, "classic"), observation_size(2, "classic", full=True)
        (199, 541)
    """
    return len(Layout(player_count(players), as_rules(rules), flag(full, "full")).divisors)


def observation_layout(
    players: int, rules: RulesLike = BASE, *, full: bool = False
) -> dict[str, slice]:
    """Return a dict from the name of each block of an observation to the block's slice.

    The blocks are in order, and cover the whole observation. [The encoding](../encoding.md) says
    what each block means. The arguments are the same as for `observation_size`.

    Examples:
        >>> from palace_rules.encoding import observation_layout
        >>> layout = observation_layout(2, "classic")
        >>> layout["pile"], layout["seat+0.hand"]
        (slice(0, 14, None), slice(75, 89, None))
    """
    legend = Layout(player_count(players), as_rules(rules), flag(full, "full")).legend
    ends = {block: at + 1 for at, (block, _) in enumerate(legend)}
    return dict(zip(ends, map(slice, [0, *ends.values()], ends.values()), strict=True))


def observation(view: View, *, full: bool = False) -> list[float]:
    """Encode a view as a list of floats from 0 to 1, for input to a model.

    The list starts with what the players share, such as the pile and the stock. Then come the known
    cards and the card counts of each seat, clockwise from the viewer. Some house rules add more
    numbers at the end.

    Args:
        view: A player's view or a spectator's view.
        full: Whether to append more detail: the order of each player's reserve (their own draw
            pile, under rules such as `BASE`), the order of the top cards of the pile, and which of
            the viewer's hand cards the others have seen.

    Examples:
        >>> from palace_rules.encoding import observation
        >>> state = palace.position(["7h 7s", "4c"], pile="3c 3d 5c", rules="classic")
        >>> numbers = observation(palace.view(state, 0))
        >>> numbers[:4]  # The pile's twos, threes, fours and fives, each count divided by 8.
        [0.0, 0.25, 0.0, 0.125]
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
        self.legend: list[tuple[str, int]] = []
        writer.legend = self.legend
        observe(writer, empty, full)
        self.divisors = [most for _, most in self.legend]

    def writer(self, tables: int) -> ObservationWriter:
        return ObservationWriter(bytearray(tables * len(self.divisors)), *self._limits)

    def counts(self, known: Table) -> bytearray:
        writer = self.writer(1)
        observe(writer, known, self.full)
        return writer.cells


_layout = functools.lru_cache(maxsize=32)(Layout)
