"""How the pile is likely to end, if each player in turn gives the cheapest answer."""

from typing import Final, final

from ..rules.cards import NO_RANK, rank_of
from ..rules.pile import burn_cause, run_on_top, top_of
from ..rules.settings import is_transparent
from ..rules.table import Table, next_seat
from .greedy import PRECIOUS
from .odds import Holding, UnknownCards

TURNS: Final = 10  # How many answers a forecast looks ahead.
GOES_ON: Final = 0
STUCK: Final = 1
BURNS: Final = 2
GOES_OUT: Final = 3


@final
class Prospect:
    """What one player can expect of the pile. Each amount is weighted by its odds."""

    def __init__(self, cards: Holding) -> None:
        self.cards = cards
        self.stuck = 0.0
        self.picks_up = 0.0  # The poor cards that they pick up.
        self.gains = 0.0  # The precious cards that they pick up.
        self.sheds = 0.0  # The poor cards that they play.
        self.spends = 0.0  # The precious cards that they play.


@final
class Forecast:
    """A rough play-out of one pile. It takes no notice of skips, reverses, calls or plugins' acts.

    Every hand of `table` holds only the cards that the mover knows.
    """

    def __init__(self, table: Table, first: int, unknown: UnknownCards) -> None:
        self.table = table
        self.unknown = unknown
        self.prospects: list[Prospect | None] = [None] * len(table.seats)
        # The likeliest end of the pile: its odds, how it comes, to which seat, and at which turn.
        self.odds = 0.0
        self.end = GOES_ON
        self.seat = first
        self.turn = 0
        self.play_from(first)

    def prospect(self, seat: int) -> Prospect:
        found = self.prospects[seat]
        if found is None:
            found = self.prospects[seat] = Prospect(Holding(self.table, seat, True))
        return found

    def play_from(self, seat: int) -> None:
        table, unknown, worth = self.table, self.unknown, self.unknown.values.worth
        top, run = top_of(table), run_on_top(table.rules, table.ranks)
        last = table.ranks[-1] if len(table.ranks) else NO_RANK
        precious = 0
        for card in table.pile:
            precious += int(worth[rank_of(card)] >= PRECIOUS)
        poor, odds = len(table.pile) - precious, 1.0  # The odds that the pile gets this far.
        for turn in range(TURNS):
            side = self.prospect(seat)
            cards = side.cards.cheapest_answer(top)
            if len(cards):
                rank, number = rank_of(cards[0]), len(cards)
            else:
                stuck = odds * unknown.odds_of_none(unknown.answers_to(top), side.cards.hidden)
                side.stuck += stuck
                side.picks_up += stuck * float(poor)
                side.gains += stuck * float(precious)
                self.may_end(stuck, STUCK, seat, turn)
                odds -= stuck
                if odds < 0.1:
                    return
                rank, number = unknown.likely_answer(top, side.cards.hidden), 1
            side.cards.spend(cards)
            if worth[rank] >= PRECIOUS:
                precious += number
                side.spends += odds * float(number)
            else:
                poor += number
                side.sheds += odds * float(number)
            run, last = run + number if rank == last else number, rank
            if side.cards.is_empty() or burn_cause(table.rules, rank, run) is not None:
                self.may_end(odds, GOES_OUT if side.cards.is_empty() else BURNS, seat, turn)
                return
            top = top if is_transparent(table.rules, rank) else rank
            seat = next_seat(table, seat)
        self.may_end(odds, GOES_ON, seat, 0)

    def may_end(self, odds: float, end: int, seat: int, turn: int) -> None:
        if odds > self.odds:
            self.odds, self.end, self.seat, self.turn = odds, end, seat, turn
