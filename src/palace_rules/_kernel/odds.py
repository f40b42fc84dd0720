"""Counting cards: what a seat is likely to hold, from what the mover knows."""

from typing import final

from .cards import JOKER, TWO, among, rank_of
from .greedy import worths
from .knowledge import deck_of
from .pile import misfit
from .rules import Rules
from .table import Seat, Table


@final
class Holding:
    """The cards that a seat can play from: those that the mover knows, and how many more."""

    def __init__(self, known: bytes, hidden: int, is_blind: bool) -> None:
        self.known = known
        self.hidden = hidden
        self.is_blind = is_blind  # It turns up one card, and cannot choose.


def holding(player: Seat, known_hand: bytes, hidden: int) -> Holding:
    if len(known_hand) or hidden:
        return Holding(known_hand, hidden, False)
    return Holding(player.face_up, 0, False) if len(player.face_up) else Holding(b"", 1, True)


def held_by_other(table: Table, seat: int) -> Holding:
    player = table.seats[seat]
    shown = among(player.hand, table.seen)
    return holding(player, shown, player.hidden + len(player.hand) - len(shown))


@final
class Count:
    """The cards whose places the mover does not know."""

    def __init__(self, table: Table) -> None:
        self.rules = table.rules
        cards = deck_of(table).translate(None, table.seen + table.seats[table.turn].hand)
        self.total = len(cards)
        self.of_rank = [0] * (JOKER + 1)
        for card in cards:
            self.of_rank[rank_of(card)] += 1

    def odds_of_none(self, wanted: int, draws: int) -> float:
        """The odds that `draws` of these cards hold none of `wanted` particular ones."""
        odds = 1.0
        for drawn in range(min(draws, self.total)):
            odds *= float(max(self.total - wanted - drawn, 0)) / float(self.total - drawn)
        return odds

    def odds_of_no_answer(self, top: int, draws: int) -> float:
        fitting = 0
        for rank in range(TWO, JOKER + 1):
            if draws and misfit(self.rules, rank, top, "") is None:
                fitting += self.of_rank[rank]
        return self.odds_of_none(fitting, draws)

    def replies(self, held: Holding, top: int) -> list[tuple[int, float]]:
        """The odds of each rank being played on `top`, by one who spends their poorest card."""
        found: list[tuple[int, float]] = []
        poorer, left = 0, 1.0
        for rank in poorest_first(self.rules):
            if misfit(self.rules, rank, top, "") is None:
                if count_of(held.known, rank):
                    found.append((rank, left))
                    break
                if held.hidden and self.of_rank[rank]:
                    poorer += self.of_rank[rank]
                    before, left = left, self.odds_of_none(poorer, held.hidden)
                    found.append((rank, before - left))
        return found


def poorest_first(rules: Rules) -> bytes:
    if not len(rules.by_worth):
        rules.by_worth = bytes(sorted(range(TWO, JOKER + 1), key=worths(rules).__getitem__))
    return rules.by_worth


def count_of(cards: bytes, rank: int) -> int:
    count = 0
    for card in cards:
        if rank_of(card) == rank:
            count += 1
    return count
