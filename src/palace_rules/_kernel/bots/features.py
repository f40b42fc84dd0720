"""The position after a move as flags, for the learned bot and for users' own models.

Any change to the flags needs a new `VERSION`, and newly trained weights.
"""

from typing import Final, final

from ..rules.cards import ALL_RANKS, NO_RANK, rank_of
from ..rules.knowledge import known_by
from ..rules.moves import CHANCE, Move
from ..rules.pile import run_on_top, top_of
from ..rules.referee import next_to_move
from ..rules.settings import Rules, has_jumping
from ..rules.table import Seat, Table, is_before_play, next_seat
from .flags import ODDS, SIZES, FlagWriter, odds_class, size_class
from .forecast import GOES_OUT, TURNS, Answers, Forecast
from .greedy import PRECIOUS
from .odds import UnknownCards
from .preview import Previews
from .ranks import ROLES

VERSION: Final = 1
FLAG_COUNT: Final = 1226
MOST_SET: Final = 404

# If the mover's game has ended, one of these flags is set, and no other. Flag 0 only pads a row.
_WENT_OUT: Final = 1
_SPARED: Final = 2  # The game has ended in another way, and the mover has not lost.
LOST: Final = 3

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
        # The first flags are the same after every move, and those of the rival's cards mostly are.
        self.shared = FlagWriter(self.values.roles, LOST + 1)
        describe_rules(self.shared, known.rules)
        self.shared.counts(self.unknown.cards, 3)
        self.rival: Seat | None = None
        self.with_rival = self.shared

    def of(self, move: Move | None) -> list[int]:
        """The flags of the position after a legal move. The move `None` is a pass out of turn."""
        if move is None:
            return self.described(self.known, _PASS).flags
        table = self.previews.after(move)
        if table is None:
            return self.described(self.known, _CHANCE if move.type == CHANCE else _FLIP).flags
        if self.me in table.finished:
            return [_WENT_OUT]
        if table.ending is not None:
            is_draw = len(table.ending.places) == 1
            return [LOST if self.me in table.ending.places[-1] and not is_draw else _SPARED]
        if is_before_play(table):
            return self.described(table, _BEFORE_PLAY).flags
        return self.described(table, _CHOICE_OWED if table.phase == "choose" else _PLAY).flags

    def described(self, table: Table, kind: int) -> FlagWriter:
        """The flags of one position. The *rival* is the first other player to move."""
        me, turn = self.me, next_to_move(table)
        rival = next_seat(table, me) if turn == me else turn
        mine, theirs = table.seats[me], table.seats[rival]
        if theirs is not self.rival:
            self.rival, self.with_rival = theirs, self.shared.copy()
            self.describe_cards(self.with_rival, theirs)
        writer = self.with_rival.copy()
        writer.one_of(kind, _PASS)
        writer.flag(turn == me)
        self.describe_cards(writer, mine)
        describe_answers(writer, Answers(table, mine, theirs, self.unknown), turn == me)
        describe_answers(writer, Answers(table, theirs, mine, self.unknown), turn == rival)
        describe_forecast(writer, Forecast(table, turn, self.unknown), me, rival)
        writer.one_of(max(mine.count() - theirs.count() + 11, 1), 21)  # From -10 to 10.
        self.describe_others(writer, table, rival)
        describe_pile_and_stock(writer, table)
        return writer

    def describe_cards(self, writer: FlagWriter, player: Seat) -> None:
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
        up, down = min(self.poor_sets(player.face_up), 3), min(len(player.face_down), 3)
        writer.one_of(up * 4 + down, 15)

    def poor_sets(self, cards: bytes) -> int:
        """How many plays it takes to get rid of the low-value `cards`, in their given order."""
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

    def describe_others(self, writer: FlagWriter, table: Table, rival: int) -> None:
        """The players who are in besides these two, and most of all the one before the mover."""
        count, most, fewest, before = 0, 0, 0, self.me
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


def describe_answers(writer: FlagWriter, answers: Answers, is_to_move: bool) -> None:
    moves, pile = int(is_to_move), min(size_class(len(answers.table.pile)) // 2, 4)
    writer.one_of(writer.role_number(answers.cheapest) * 2 + moves, 2 * ROLES + 1)
    writer.crossed(odds_class(answers.stuck), ODDS - 1, pile * 2 + moves, 10)
    writer.rank(answers.hardest)
    writer.crossed(odds_class(answers.other_stuck), ODDS - 1, moves, 2)
    writer.crossed(int(answers.completes_run), 1, moves, 2)


def describe_forecast(writer: FlagWriter, forecast: Forecast, me: int, rival: int) -> None:
    for seat in (me, rival):
        prospect = forecast.prospect(seat)
        writer.one_of(odds_class(prospect.stuck), ODDS - 1)
        writer.one_of(size_class(int(prospect.picks_up * 2.0 + 0.5)), SIZES - 1)
        writer.one_of(int(prospect.gains * 2.0 + 0.5), 8)
        writer.one_of(int(prospect.sheds + 0.5), 7)
        writer.one_of(int(prospect.spends * 2.0 + 0.5), 7)
    whose = 0 if forecast.seat == me else 1 if forecast.seat == rival else 2
    writer.crossed(forecast.end, GOES_OUT, whose * TURNS + forecast.turn, 3 * TURNS)


def describe_pile_and_stock(writer: FlagWriter, table: Table) -> None:
    writer.counts(table.pile, 3)
    writer.rank(top_of(table))
    writer.one_of(run_on_top(table.rules, table.ranks), 3)
    writer.size(len(table.pile))
    writer.one_of(0 if table.call == "" else 1 if table.call == "higher" else 2, 2)
    writer.size(len(table.stock))


def describe_rules(writer: FlagWriter, rules: Rules) -> None:
    """The rules that change how the game is best played, and that no other flag shows."""
    caps, skips = NO_RANK, NO_RANK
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
