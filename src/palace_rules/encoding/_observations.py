"""A view as numbers. Each is a small count, divided by the most that it can be."""

import functools
from collections.abc import Callable, Iterable
from operator import truediv

from .._base.checks import instance, player_count
from .._cards.card import ALL_CARDS, Rank
from .._cards.card_set import MOST_OF_A_RANK
from .._rules.lookup import lookup_of
from .._rules.rule_set import BASE, RuleSet, RulesLike, as_rules
from .._table.pile import run_of
from .._table.state import Direction, Phase
from .._table.view import View, rank_counts

_RANKS = len(Rank)
_ONE_OF = {rank: bytes(other is rank for other in Rank) for rank in (None, *Rank)}
_COUNTS, _FLAGS, _ALL = (MOST_OF_A_RANK,) * _RANKS, (1,) * _RANKS, len(ALL_CARDS)
_ANTICLOCKWISE, _SWAP = Direction.ANTICLOCKWISE, Phase.SWAP

STALL = 5 * _RANKS + 2  # Where the one count is that does not fit in a byte.

Part = tuple[tuple[int, ...], Callable[[View, list[int]], Iterable[int]]]


def observation_size(players: int, rules: RulesLike = BASE) -> int:
    """The length of `observation` at a table of `players`, under `rules`."""
    return len(Layout(player_count(players), as_rules(rules)).divisors)


def observation(view: View) -> list[float]:
    """The view as numbers from 0 to 1: the table, then each seat clockwise from the viewer."""
    layout = _layout(len(instance(view, View, "The view").players), view.rules)
    numbers = list(map(truediv, layout.counts(view), layout.divisors))
    numbers[STALL] = view.stall / view.rules.stall_limit
    return numbers


class Layout:
    """The numbers of one table. `counts` leaves 0 at `STALL`, for the caller to fill in."""

    def __init__(self, players: int, rules: RuleSet) -> None:
        table = (*_COUNTS, *_FLAGS, *_FLAGS, *_COUNTS, *_COUNTS, MOST_OF_A_RANK, _ALL, 1, 1, 1)
        seat = (*_COUNTS, *_COUNTS, *_COUNTS, *_FLAGS, _ALL, _ALL, 1, 1, 1, 1)
        self._appended = _appended(players, rules)
        self._orders = [[*range(first, players), *range(first)] for first in range(players)]
        self.divisors = table + seat * players + sum((part[0] for part in self._appended), ())

    def counts(self, view: View) -> bytes:
        pile, seats, counted = view.pile, self._orders[view.seat or 0], rank_counts(view)
        anticlockwise, swapping = view.direction is _ANTICLOCKWISE, view.phase is _SWAP
        parts = [
            counted[0],
            _ONE_OF[view.top],
            _ONE_OF[pile[-1].rank if pile else None],
            counted[1],
            counted[2],
            bytes((run_of(pile), len(view.stock), 0, anticlockwise, swapping)),
        ]
        for seat in seats:
            player = view.players[seat]
            parts += counted[3 * seat + 3 : 3 * seat + 6]
            parts.append(_ONE_OF[player.reserve[0].rank if player.reserve else None])
            moves, deals = seat == view.turn, seat == view.dealer
            out, resigned = seat in view.finished, seat in view.resigned
            parts.append(bytes((player.hidden, player.face_down, moves, deals, out, resigned)))
        for _, part in self._appended:
            parts.append(bytes(part(view, seats)))
        return b"".join(parts)


_layout = functools.lru_cache(maxsize=32)(Layout)


def _appended(players: int, rules: RuleSet) -> list[Part]:
    """The numbers that only some rules need, each with its divisors."""
    lookup, each = lookup_of(rules), (1,) * players
    chooses = any(power.chooses != "nothing" for power in rules.powers.values())
    parts: list[tuple[bool, Part]] = [
        (rules.open_lowest, ((1,), lambda v, _: [v.phase is Phase.OPEN])),
        (chooses, ((1,), lambda v, _: [v.phase is Phase.CHOOSE])),
        (chooses, ((1, 1), lambda v, _: [v.call == "higher", v.call == "lower"])),
        (lookup.keeps_last_count, ((MOST_OF_A_RANK,), lambda v, _: [v.last_count])),
        (lookup.keeps_last_player, (each, lambda v, seats: [s == v.last_player for s in seats])),
        (rules.swap_together, (each, lambda v, seats: [s in v.swapped for s in seats])),
    ]
    return [part for is_needed, part in parts if is_needed]
