"""A view as small counts, for learning. Trained models rest on the order, so it stays."""

from typing import Final, final

from ..rules.cards import NO_RANK, TWO, among, card_of, of_rank, rank_of, ranks_of
from ..rules.pile import run_length, top_of
from ..rules.settings import Rules
from ..rules.table import NOBODY, Table

RANKS: Final = 14
STALL: Final = 5 * RANKS + 2  # The one count that does not fit in a byte. It is left at 0.
PILE_DEPTH: Final = 8  # How much of the order of the pile a full observation has.


@final
class ObservationWriter:
    """Cells that start at 0, and are filled from left to right."""

    def __init__(self, cells: bytearray, of_a_rank: int, in_all: int) -> None:
        self.cells = cells
        self.of_a_rank = of_a_rank
        self.in_all = in_all
        self.at = 0
        self.limits: list[int] | None = None  # If it is a list, it gets the most of each cell.

    def number(self, value: int, most: int) -> None:
        if value > 0:
            self.cells[self.at] = min(value, most)
        self._move_on(1, most)

    def flag(self, value: bool) -> None:
        self.number(1 if value else 0, 1)

    def rank(self, rank: int) -> None:
        if rank != NO_RANK:
            self.cells[self.at + rank - TWO] = 1
        self._move_on(RANKS, 1)

    def counts(self, cards: bytes) -> None:
        for card in cards:
            if rank_of(card) != NO_RANK:
                cell = self.at + rank_of(card) - TWO
                self.cells[cell] = min(self.cells[cell] + 1, self.of_a_rank)
        self._move_on(RANKS, self.of_a_rank)

    def row(self, cards: bytes) -> None:
        for place in range(min(len(cards), self.in_all)):
            self.cells[self.at + place] = rank_of(cards[place]) - 1
        self._move_on(self.in_all, RANKS)

    def _move_on(self, cells: int, most: int) -> None:
        self.at += cells
        if self.limits is not None:
            self.limits += [most] * cells


def count_limits(rules: Rules) -> tuple[int, int]:
    """The most cards of one rank, and in all. They are never less than two packs hold."""
    deck = rules.decks[-1]
    return max([8] + [len(of_rank(deck, rank)) for rank in ranks_of(deck)]), max(108, len(deck))


def observe(writer: ObservationWriter, known: Table, full: bool) -> None:
    count = len(known.seats)
    seats = [(max(known.viewer, 0) + place) % count for place in range(count)]
    writer.counts(known.pile)
    writer.rank(top_of(known))
    writer.rank(known.ranks[-1] if len(known.ranks) else NO_RANK)
    writer.counts(known.burned)
    writer.counts(known.stock)
    writer.number(run_length(known.rules, known.ranks, False), writer.of_a_rank)
    writer.number(len(known.stock), writer.in_all)
    writer.number(0, 1)
    writer.flag(known.direction < 0)
    writer.flag(known.phase == "swap")
    for seat in seats:
        observe_seat(writer, known, seat)
    observe_what_some_rules_need(writer, known, seats)
    if full:
        for seat in seats:
            writer.row(known.seats[seat].reserve)
        for depth in range(1, PILE_DEPTH + 1):
            writer.rank(known.ranks[-depth] if depth <= len(known.ranks) else NO_RANK)
        own = b"" if known.viewer == NOBODY else known.seats[known.viewer].hand
        writer.counts(among(own, known.seen))


def observe_seat(writer: ObservationWriter, known: Table, seat: int) -> None:
    player = known.seats[seat]
    writer.counts(player.hand)
    writer.counts(player.face_up)
    writer.counts(player.reserve)
    writer.rank(rank_of(player.reserve[0]) if len(player.reserve) else NO_RANK)
    writer.number(player.hidden, writer.in_all)
    writer.number(len(player.face_down), writer.in_all)
    writer.flag(seat == known.turn)
    writer.flag(seat == known.dealer)
    writer.flag(seat in known.finished)
    writer.flag(seat in known.resigned)


def observe_what_some_rules_need(writer: ObservationWriter, known: Table, seats: list[int]) -> None:
    rules, plugins = known.rules, known.plugins
    if rules.open_lowest:
        writer.flag(known.phase == "open")
    if any(power.chooses != "nothing" for power in rules.powers):
        writer.flag(known.phase == "choose")
        writer.flag(known.call == "higher")
        writer.flag(known.call == "lower")
    if rules.keeps_last_count:
        writer.number(known.last_count, writer.of_a_rank)
    if rules.keeps_last_player:
        for seat in seats:
            writer.flag(seat == known.last_player)
    if rules.swap_together:
        for seat in seats:
            writer.flag(seat in known.swapped)
    if rules.stack_face_up != "never":
        writer.flag(known.phase == "stack")
    if len(rules.joker_as) or (plugins is not None and plugins.offers):
        own = ranks_of(known.pile)
        named = [at for at in range(len(own)) if own[at] != known.ranks[at]]
        writer.counts(bytes([card_of(known.ranks[at], 0, 0) for at in named]))
    if plugins is not None and plugins.acts:
        writer.flag(known.phase == "decide")
        for seat in seats:
            writer.flag(known.question is not None and seat == known.question.waits)
