"""The position after a move as flags, for the learned bot and for users' own models.

Any change to the flags needs a new `VERSION`, and newly trained weights.
"""

from typing import Final, final

from ..rules.cards import ALL_RANKS, NO_RANK, rank_of
from ..rules.knowledge import known_by
from ..rules.moves import CHANCE, Move
from ..rules.pile import burn_cause, each_fits_by_the_settings, run_on_top, top_of
from ..rules.referee import next_to_move
from ..rules.settings import Rules, has_jumping, is_transparent
from ..rules.table import Seat, Table, is_before_play, next_seat
from .flags import ODDS, SIZES, FlagWriter, odds_class, size_class
from .forecast import GOES_ON, TURNS, Forecast, Prospect
from .greedy import PRECIOUS
from .odds import UnknownCards
from .preview import Previews
from .ranks import ROLES

VERSION: Final = 1
FLAG_COUNT: Final = 1226
MOST_SET: Final = 404

# If the mover's game has ended, one of these flags is set, and no other. Flag 0 only pads a row.
WENT_OUT: Final = 1
_SPARED: Final = 2  # The game has ended in another way, and the mover has not lost.
_LOST: Final = 3

# Any other position is of one of these kinds.
_PLAY: Final = 0
_BEFORE_PLAY: Final = 1
_CHOICE_OWED: Final = 2
# These kinds describe the position before the move.
_FLIP: Final = 3
_CHANCE: Final = 4
_PASS: Final = 5

_RESERVE_DEPTH: Final = 4


@final
class Features:
    """Describes the moves of one seat. It keeps only that seat's view of the table."""

    def __init__(self, table: Table, seat: int) -> None:
        known = self.known = known_by(table, seat)
        self.me = seat
        self.previews = Previews(known)
        self.unknown = UnknownCards(known, seat)
        self.values = self.unknown.values
        # The first flags are the same after every move, and the rival's cards mostly are.
        self.writer = self.shared = FlagWriter(self.values.roles, _LOST + 1)
        self.describe_rules(known.rules)
        self.writer.counts(self.unknown.cards, 3)
        self.with_rival: FlagWriter = self.shared
        self.rival: Seat | None = None

    def of(self, move: Move | None) -> list[int]:
        """The flags that are set after a listed move. `None` declines to play out of turn."""
        if move is None:
            return self.describe(self.known, _PASS)
        table = self.previews.after(move)
        if table is None:
            return self.describe(self.known, _CHANCE if move.type == CHANCE else _FLIP)
        if self.me in table.finished:
            return [WENT_OUT]
        if table.ending is not None:
            is_draw = len(table.ending.places) == 1
            return [_LOST if self.me in table.ending.places[-1] and not is_draw else _SPARED]
        if is_before_play(table):
            return self.describe(table, _BEFORE_PLAY)
        return self.describe(table, _CHOICE_OWED if table.phase == "choose" else _PLAY)

    def describe(self, table: Table, kind: int) -> list[int]:
        me, turn = self.me, next_to_move(table)
        rival = next_seat(table, me) if turn == me else turn
        mine, theirs = table.seats[me], table.seats[rival]
        forecast = Forecast(table, turn, self.unknown)
        if theirs is not self.rival:
            self.rival, self.with_rival = theirs, self.shared.copy()
            self.writer = self.with_rival
            self.describe_cards(theirs)
        writer = self.writer = self.with_rival.copy()
        writer.one_of(kind, _PASS)
        writer.flag(turn == me)
        self.describe_cards(mine)
        self.describe_answers(table, mine, theirs, turn == me)
        self.describe_answers(table, theirs, mine, turn == rival)
        self.describe_prospect(forecast.prospect(me))
        self.describe_prospect(forecast.prospect(rival))
        whose = 0 if forecast.seat == me else 1 if forecast.seat == rival else 2
        ending = ((forecast.end - 1) * 3 + whose) * TURNS + forecast.turn + 1
        writer.one_of(0 if forecast.end == GOES_ON else ending, 9 * TURNS)
        writer.one_of(max(mine.count() - theirs.count() + 11, 1), 21)
        self.describe_others(table, rival)
        self.describe_pile_and_stock(table)
        return writer.flags

    def describe_cards(self, player: Seat) -> None:
        writer = self.writer
        writer.counts(player.hand, 4)
        writer.counts(player.face_up, 2)
        writer.counts(player.reserve, 2)
        for place in range(_RESERVE_DEPTH):
            writer.rank(rank_of(player.reserve[place]) if place < len(player.reserve) else NO_RANK)
        writer.size(len(player.hand) + player.hidden)
        writer.one_of(player.hidden, 5)
        writer.one_of(size_class(len(player.reserve)), SIZES - 1)
        writer.size(player.count())
        writer.one_of(self.poor_sets(player.hand), 9)
        writer.one_of(size_class(self.poor_sets(player.reserve)), SIZES - 3)
        writer.one_of(self.precious_cards(player.hand), 6)
        writer.one_of(self.precious_cards(player.reserve), 6)
        writer.one_of(
            min(self.poor_sets(player.face_up), 3) * 4 + min(len(player.face_down), 3), 15
        )

    def poor_sets(self, cards: bytes) -> int:
        """How many plays it takes to shed those of `cards` that are not precious, in this order."""
        sets, last = 0, NO_RANK
        for card in cards:
            if rank_of(card) != last and self.values.worth[rank_of(card)] < PRECIOUS:
                sets += 1
            last = rank_of(card)
        return sets

    def precious_cards(self, cards: bytes) -> int:
        count = 0
        for card in cards:
            if self.values.worth[rank_of(card)] >= PRECIOUS:
                count += 1
        return count

    def describe_answers(self, table: Table, player: Seat, other: Seat, is_to_move: bool) -> None:
        """What `player` could do on this pile, and how hard that would be for `other`."""
        writer, worth, top = self.writer, self.values.worth, top_of(table)
        fits = self.values.fits[top]
        if table.call != "":
            fits = [False, False, *each_fits_by_the_settings(table, ALL_RANKS, top)]
        last = table.ranks[-1] if len(table.ranks) else NO_RANK
        cheapest, threat, hardest, run = NO_RANK, NO_RANK, 0.0, run_on_top(table.rules, table.ranks)
        previous = NO_RANK
        for card in reach_of(player):
            rank = rank_of(card)
            run += int(rank == last)
            if rank != previous and fits[rank]:
                if cheapest == NO_RANK or worth[rank] < worth[cheapest]:
                    cheapest = rank
                if not table.rules.powers[rank].burns:
                    new_top = top if is_transparent(table.rules, rank) else rank
                    odds = self.odds_of_being_stuck(other, new_top, self.values.fits[new_top])
                    if odds > hardest:
                        threat, hardest = rank, odds
            previous = rank
        moves = int(is_to_move)
        pile = min(size_class(len(table.pile)) // 2, 4)
        stuck = odds_class(self.odds_of_being_stuck(player, top, fits))
        writer.one_of(writer.role_number(cheapest) * 2 + moves, 2 * ROLES + 1)
        writer.one_of(((stuck - 1) * 5 + pile) * 2 + moves + 1, (ODDS - 1) * 10)
        writer.rank(threat)
        writer.one_of((odds_class(hardest) - 1) * 2 + moves + 1, (ODDS - 1) * 2)
        completes = last != NO_RANK and burn_cause(table.rules, last, run) is not None
        writer.one_of(1 + moves if completes else 0, 2)

    def odds_of_being_stuck(self, player: Seat, top: int, fits: list[bool]) -> float:
        for card in reach_of(player):
            if fits[rank_of(card)]:
                return 0.0
        draws = player.hidden if player.hidden or len(player.zone()) else 1  # A face-down card.
        return self.unknown.odds_of_none(self.unknown.answers_to(top), draws)

    def describe_prospect(self, prospect: Prospect) -> None:
        writer = self.writer
        writer.one_of(odds_class(prospect.stuck), ODDS - 1)
        writer.one_of(size_class(int(prospect.picks_up * 2.0 + 0.5)), SIZES - 1)
        writer.one_of(int(prospect.gains * 2.0 + 0.5), 8)
        writer.one_of(int(prospect.sheds + 0.5), 7)
        writer.one_of(int(prospect.spends * 2.0 + 0.5), 7)

    def describe_others(self, table: Table, rival: int) -> None:
        """The players who are in besides these two, and most of all the one before the mover."""
        writer, count, most, fewest, before = self.writer, 0, 0, 0, self.me
        seat = next_seat(table, self.me)
        while seat != self.me:
            if seat != rival:
                cards = table.seats[seat].count()
                most, fewest = max(most, cards), min(fewest, cards) if count else cards
                count, before = count + 1, seat
            seat = next_seat(table, seat)
        writer.one_of(count, 3)
        writer.flag(rival != next_seat(table, self.me))
        writer.one_of(size_class(most), SIZES - 1)
        writer.one_of(size_class(fewest), SIZES - 1)
        player = table.seats[before]
        writer.one_of(size_class(len(player.hand) + player.hidden) if count else 0, SIZES - 1)
        writer.one_of(self.precious_cards(player.hand) if count else 0, 4)

    def describe_pile_and_stock(self, table: Table) -> None:
        writer = self.writer
        writer.counts(table.pile, 3)
        writer.rank(top_of(table))
        writer.one_of(run_on_top(table.rules, table.ranks), 3)
        writer.size(len(table.pile))
        writer.one_of(0 if table.call == "" else 1 if table.call == "higher" else 2, 2)
        writer.size(len(table.stock))

    def describe_rules(self, rules: Rules) -> None:
        """The rules that change how the game is best played, and that no other flag shows."""
        writer, caps, skips = self.writer, NO_RANK, NO_RANK
        for rank in ALL_RANKS:
            power = rules.powers[rank]
            caps = rank if power.caps else caps
            skips = rank if power.skips or power.again else skips
        writer.rank(caps)
        writer.rank(skips)
        writer.flag(rules.pick_up_to == "reserve")
        writer.flag(rules.match_first)
        writer.flag(rules.voluntary_pick_up)
        writer.flag(rules.ending == "first-wins")
        writer.flag(rules.after_pick_up != "next")
        writer.flag(rules.face_up_play == "to-hand" or rules.face_up_play == "any-time")
        writer.flag(rules.play_limit == 1)
        writer.flag(rules.sequences != "none")
        writer.flag(len(rules.joker_as) > 0)
        writer.flag(has_jumping(rules))
        writer.flag(rules.hand_size > 3)


def reach_of(player: Seat) -> bytes:
    """The known cards of the zone that `player` plays from."""
    return player.hand if player.hidden else player.zone()
