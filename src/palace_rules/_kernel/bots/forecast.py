"""What the players can answer to the pile, and how the pile is likely to end.

These are estimates, made on a table whose hands hold only the cards that the mover knows.
"""

from typing import Final, final

from ..rules.cards import ALL_RANKS, NO_RANK, TWO, of_rank, rank_of
from ..rules.pile import burn_cause, each_fits_by_the_settings, run_on_top, top_of
from ..rules.settings import is_transparent
from ..rules.table import Seat, Table, next_seat
from .greedy import PRECIOUS
from .odds import Holding, UnknownCards

TURNS: Final = 10  # How many answers a forecast looks ahead.

# How the pile ends.
GOES_ON: Final = 0
STUCK: Final = 1
BURNS: Final = 2
GOES_OUT: Final = 3


@final
class Answers:
    """What `player` could play on the pile, and how hard that would be for `other` to follow."""

    def __init__(self, table: Table, player: Seat, other: Seat, unknown: UnknownCards) -> None:
        rules, values, top = table.rules, unknown.values, top_of(table)
        fits = values.fits[top]
        if table.call != "":
            fits = [False] * TWO + each_fits_by_the_settings(table, ALL_RANKS, top)
        self.table = table
        self.stuck = odds_of_being_stuck(player, top, fits, unknown)
        self.completes_run = completes_run(table, in_reach(player))
        self.cheapest = NO_RANK
        self.hardest = NO_RANK
        self.other_stuck = 0.0  # The odds that `other` cannot play, after the hardest answer.
        previous = NO_RANK
        for card in in_reach(player):
            rank = rank_of(card)
            if rank == previous or not fits[rank]:
                continue
            previous = rank
            if self.cheapest == NO_RANK or values.worth[rank] < values.worth[self.cheapest]:
                self.cheapest = rank
            if not rules.powers[rank].burns:
                new_top = top if is_transparent(rules, rank) else rank
                odds = odds_of_being_stuck(other, new_top, values.fits[new_top], unknown)
                if odds > self.other_stuck:
                    self.hardest, self.other_stuck = rank, odds


def in_reach(player: Seat) -> bytes:
    """The known cards of the zone that `player` plays from."""
    return player.hand if player.hidden else player.zone()


def odds_of_being_stuck(player: Seat, top: int, fits: list[bool], unknown: UnknownCards) -> float:
    for card in in_reach(player):
        if fits[rank_of(card)]:
            return 0.0
    must_flip = not player.hidden and not len(player.zone())
    return unknown.odds_of_none(unknown.answers_to(top), 1 if must_flip else player.hidden)


def completes_run(table: Table, cards: bytes) -> bool:
    if not len(table.ranks):
        return False
    last = table.ranks[-1]
    run = run_on_top(table.rules, table.ranks) + len(of_rank(cards, last))
    return burn_cause(table.rules, last, run) is not None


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
    """A rough play-out of one pile, in which each player in turn gives the cheapest answer.

    It takes no notice of skips, reverses or calls, nor of any hook but `fits`.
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
