"""A view as small counts, for learning. Trained models rest on the order, so it stays."""

from typing import Final, final

from ..rules.cards import NO_RANK, TWO, among, card_of, of_rank, rank_of, ranks_of
from ..rules.pile import run_length, top_of
from ..rules.settings import Rules
from ..rules.table import CHOOSING, DECIDING, NOBODY, OPENING, STACKING, SWAPPING, Table

RANKS: Final = 14
STALL: Final = 5 * RANKS + 2  # The one count that does not fit in a byte. It is left at 0.
PILE_DEPTH: Final = 8  # How much of the order of the pile a full observation has.


@final
class Sheet:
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


def scales(rules: Rules) -> tuple[int, int]:
    """The most cards of one rank, and in all. They are never less than two packs hold."""
    deck = rules.decks[-1]
    return max([8] + [len(of_rank(deck, rank)) for rank in ranks_of(deck)]), max(108, len(deck))


def observe(sheet: Sheet, known: Table, full: bool) -> None:
    count = len(known.seats)
    seats = [(max(known.viewer, 0) + place) % count for place in range(count)]
    sheet.counts(known.pile)
    sheet.rank(top_of(known))
    sheet.rank(known.ranks[-1] if len(known.ranks) else NO_RANK)
    sheet.counts(known.burned)
    sheet.counts(known.stock)
    sheet.number(run_length(known.rules, known.ranks, False), sheet.of_a_rank)
    sheet.number(len(known.stock), sheet.in_all)
    sheet.number(0, 1)
    sheet.flag(known.direction < 0)
    sheet.flag(known.phase == SWAPPING)
    for seat in seats:
        observe_seat(sheet, known, seat)
    observe_what_some_rules_need(sheet, known, seats)
    if full:
        for seat in seats:
            sheet.row(known.seats[seat].reserve)
        for depth in range(1, PILE_DEPTH + 1):
            sheet.rank(known.ranks[-depth] if depth <= len(known.ranks) else NO_RANK)
        own = b"" if known.viewer == NOBODY else known.seats[known.viewer].hand
        sheet.counts(among(own, known.seen))


def observe_seat(sheet: Sheet, known: Table, seat: int) -> None:
    player = known.seats[seat]
    sheet.counts(player.hand)
    sheet.counts(player.face_up)
    sheet.counts(player.reserve)
    sheet.rank(rank_of(player.reserve[0]) if len(player.reserve) else NO_RANK)
    sheet.number(player.hidden, sheet.in_all)
    sheet.number(len(player.face_down), sheet.in_all)
    sheet.flag(seat == known.turn)
    sheet.flag(seat == known.dealer)
    sheet.flag(seat in known.finished)
    sheet.flag(seat in known.resigned)


def observe_what_some_rules_need(sheet: Sheet, known: Table, seats: list[int]) -> None:
    rules, plugins = known.rules, known.plugins
    if rules.open_lowest:
        sheet.flag(known.phase == OPENING)
    if any(power.chooses != "nothing" for power in rules.powers):
        sheet.flag(known.phase == CHOOSING)
        sheet.flag(known.call == "higher")
        sheet.flag(known.call == "lower")
    if rules.keeps_last_count:
        sheet.number(known.last_count, sheet.of_a_rank)
    if rules.keeps_last_player:
        for seat in seats:
            sheet.flag(seat == known.last_player)
    if rules.swap_together:
        for seat in seats:
            sheet.flag(seat in known.swapped)
    if rules.stack_face_up != "never":
        sheet.flag(known.phase == STACKING)
    if len(rules.joker_as) or (plugins is not None and plugins.offers):
        own = ranks_of(known.pile)
        named = [at for at in range(len(own)) if own[at] != known.ranks[at]]
        sheet.counts(bytes([card_of(known.ranks[at], 0, 0) for at in named]))
    if plugins is not None and plugins.acts:
        sheet.flag(known.phase == DECIDING)
        for seat in seats:
            sheet.flag(known.question is not None and seat == known.question.waits)
