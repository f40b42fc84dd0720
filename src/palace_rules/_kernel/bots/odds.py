"""Counting cards: what a seat is likely to hold, from what the mover knows."""

from typing import final

from ..rules.cards import JOKER, NO_RANK, TWO, among, of_rank, rank_of, without
from ..rules.knowledge import deck_of
from ..rules.table import Table
from .greedy import PRECIOUS
from .ranks import values_of


def odds_of_none(total: int, wanted: int, draws: int) -> float:
    """The odds that `draws` out of `total` cards hold none of `wanted` particular ones."""
    odds = 1.0
    for drawn in range(min(draws, total)):
        odds *= float(max(total - wanted - drawn, 0)) / float(total - drawn)
    return odds


@final
class UnknownCards:
    """The cards whose places the mover does not know."""

    def __init__(self, table: Table, mover: int) -> None:
        self.values = values_of(table)
        self.cards = deck_of(table).translate(None, table.seen + table.seats[mover].hand)
        self.total = len(self.cards)
        self.of_rank = [0] * (JOKER + 1)
        for card in self.cards:
            self.of_rank[rank_of(card)] += 1
        self.fitting = [-1] * (JOKER + 1)  # A cache, with the top of the pile as its key.

    def answers_to(self, top: int) -> int:
        if self.fitting[top] < 0:
            self.fitting[top] = 0
            for rank in range(TWO, JOKER + 1):
                if self.values.fits[top][rank]:
                    self.fitting[top] += self.of_rank[rank]
        return self.fitting[top]

    def odds_of_none(self, wanted: int, draws: int) -> float:
        return odds_of_none(self.total, wanted, draws)

    def likely_answer(self, top: int, draws: int) -> int:
        """The rank that one would expect as the poorest answer to `top` among `draws` of these."""
        poorer = self.answers_to(top) // (draws + 1)
        for rank in self.values.poorest_first:
            if self.values.fits[top][rank]:
                poorer -= self.of_rank[rank]
                if poorer < 0:
                    return rank
        return NO_RANK


@final
class Holding:
    """The cards of one seat, as the mover knows them. The bot spends them as it looks ahead."""

    def __init__(self, table: Table, seat: int, is_own: bool) -> None:
        player = table.seats[seat]
        self.rules = table.rules
        self.values = values_of(table)
        self.known = player.hand if is_own else among(player.hand, table.seen)
        self.hidden = player.hidden + len(player.hand) - len(self.known)
        self.reserve = player.reserve
        # Roughly how many stock cards this seat will draw.
        self.stock = (len(table.stock) + 1) // 2
        self.face_up = player.face_up
        self.face_down = len(player.face_down)
        self.reach_further()

    def spend(self, cards: bytes) -> None:
        """Remove `cards` from the holding. If `cards` is empty, remove one hidden card."""
        if len(cards):
            self.known, self.face_up = without(self.known, cards), without(self.face_up, cards)
        else:
            self.hidden -= 1
        lacking = self.rules.hand_size - len(self.known) - self.hidden
        if lacking > 0:
            drawn = min(max(lacking - len(self.reserve), 0), self.stock)
            self.known, self.reserve = self.known + self.reserve[:lacking], self.reserve[lacking:]
            self.hidden, self.stock = self.hidden + drawn, self.stock - drawn
        self.reach_further()

    def reach_further(self) -> None:
        if self.is_empty():
            self.known, self.face_up = self.face_up, b""
        if self.is_empty() and self.face_down:
            self.hidden, self.face_down = 1, self.face_down - 1

    def is_empty(self) -> bool:
        return not len(self.known) and not self.hidden

    def cheapest_answer(self, top: int) -> bytes:
        """All the known cards of the poorest rank that goes on `top`, or one if it is precious."""
        worth, poorest = self.values.worth, NO_RANK
        for card in self.known:
            rank = rank_of(card)
            is_poorer = poorest == NO_RANK or worth[rank] < worth[poorest]
            if is_poorer and self.values.fits[top][rank]:
                poorest = rank
        cards = of_rank(self.known, poorest)
        return cards if worth[poorest] < PRECIOUS else cards[:1]
