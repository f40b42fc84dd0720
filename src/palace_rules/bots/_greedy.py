"""A bot that plays sensibly without looking ahead."""

import functools
from collections.abc import Sequence
from random import Random
from typing import TypeAlias, cast

from .._cards.card import Rank
from .._engine.seats import seats_in
from .._engine.zones import AnyTable, is_whole_zone, nothing_to_draw
from .._rules.meanings import is_transparent, misfit
from .._rules.rule_set import RuleSet
from .._table.moves import Choose, Move, OutOfTurn, PickUp, Play, Swap, bare
from .._table.view import View
from ._bot import moves_to_pick_from

# After this many moves without progress the cards are probably going round in a circle.
_PATIENCE = 40
# Cards worth this much go on nearly anything, so they are spent one at a time.
_PRECIOUS = 0.9
# A player with this few cards is about to go out.
_NEARLY_OUT = 4

Worths: TypeAlias = dict[Rank | None, float]


def greedy_bot(view: View, rng: Random) -> Move:
    """Play like a sensible person: best cards face up, low cards first, powers saved.

    It jumps in whenever it can, takes a chance when it is stuck, calls the way that suits its own
    cards, and turns attacks on whoever is closest to going out.
    """
    moves = moves_to_pick_from(view)
    return Greedy(view.rules, rng).pick(view, moves)


class Greedy:
    """The greedy choice. It reads only what the mover knows, even when it has a whole state."""

    def __init__(self, rules: RuleSet, rng: Random) -> None:
        # Each batch of a tournament brings a worker an equal copy of the rules. Without the id,
        # the cache would compare it field by field at every move.
        self.worth, self.attackers = _appraised(id(rules), rules)
        self.rng = rng

    def pick(self, table: AnyTable, moves: Sequence[Move]) -> Move:
        first = moves[0]
        if len(moves) == 1:
            return first
        kind = type(first)
        if table.stall > _PATIENCE and kind in (Play, PickUp) and self.rng.random() < 0.2:
            return self.rng.choice([move for move in moves if type(move) is kind])
        if type(first) is Play:
            if type(moves[1]) is not Play:
                return first
            attack = self.attackers and self._attack(table, moves)
            return attack or self._cheapest(table, first, moves)
        if kind is PickUp:
            return min(cast(Sequence[PickUp], moves), key=self._laid_worth)
        if type(bare(first)) is Swap:
            return max(moves, key=lambda move: self._gain(cast(Swap, bare(move)), table.rules))
        if kind is Choose:
            return max(cast(Sequence[Choose], moves), key=lambda move: _merit(table, move))
        # The last play out of turn has the most cards. Flips are all alike, and a chance comes
        # before a pick-up.
        return moves[-1] if kind is OutOfTurn else first

    def _attack(self, table: AnyTable, moves: Sequence[Move]) -> Play | None:
        attacks = [move for move in moves if type(move) is Play and move.rank in self.attackers]
        return attacks[0] if attacks and table.pile and _next_is_nearly_out(table) else None

    def _cheapest(self, table: AnyTable, first: Play, moves: Sequence[Move]) -> Play:
        """All the cards of the rank that is worth least. Plays come by rank, then by size."""
        one = most = first
        least = self.worth[first.rank]
        for move in moves:
            if type(move) is not Play:
                break
            if move.rank is one.rank:
                most = move
            elif self.worth[move.rank] < least:
                one, most, least = move, move, self.worth[move.rank]
        if most is one or least < _PRECIOUS or _is_all_that_is_left(table, most):
            return most
        return one

    def _laid_worth(self, move: PickUp) -> float:
        return self.worth[move.card.rank] if move.card else 0

    def _gain(self, swap: Swap, rules: RuleSet) -> float:
        """How much better the face-up cards are after `swap`. A stock card is worth the average."""
        worth = self.worth
        taken = sum(worth[card.rank] for card in swap.hand)
        if rules.swap == "stock":
            usual = [worth[rank] for rank in Rank if rank is not Rank.JOKER]
            taken = len(swap.face_up) * sum(usual) / len(usual)
        return taken - sum(worth[card.rank] for card in swap.face_up)


@functools.lru_cache(maxsize=32)
def _appraised(_: int, rules: RuleSet) -> tuple[Worths, set[Rank]]:
    """How good each rank is to hold, and the ranks that attack."""
    attackers = {rank for rank in Rank if rules.power(rank).attacks}
    tops = [
        top
        for top in Rank
        if not (is_transparent(top, rules) or rules.power(top).burns or top in attackers)
    ]

    def worth(rank: Rank) -> float:
        """From 0 to 1 by the tops that it goes on, and more for its powers."""
        power = rules.power(rank)
        reach = sum(not misfit(rank, top, rules) for top in tops) / (len(tops) or 1)
        # A rank that cannot be gone out with is better spent a little early.
        powers = power.wild + power.burns + power.attacks - power.no_finish
        return reach + 0.1 * powers + rank / 1000

    return {rank: worth(rank) for rank in Rank}, attackers


def _is_all_that_is_left(table: AnyTable, play: Play) -> bool:
    player = table.players[table.turn]
    return nothing_to_draw(table, player) and is_whole_zone(player, play)


def _next_is_nearly_out(table: AnyTable) -> bool:
    others = [seat for seat in seats_in(table) if seat != table.turn]
    after = min(others, key=lambda seat: (seat - table.turn) * table.direction % len(table.players))
    fewest = min(table.players[seat].card_count for seat in others)
    return table.players[after].card_count == fewest <= _NEARLY_OUT


def _merit(table: AnyTable, choice: Choose) -> float:
    if isinstance(choice.option, int):
        return -table.players[choice.option].card_count
    player = table.players[table.turn]
    own = player.hand or player.face_up
    fits = [rank for rank in Rank if not misfit(rank, table.top, table.rules, choice.option)]
    # Between calls that suit it equally, the one that leaves the others fewer ranks is better.
    return sum(card.rank in fits for card in own) - len(fits) / 100
