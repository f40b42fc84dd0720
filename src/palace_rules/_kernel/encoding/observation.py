"""A view as small counts, for learning. Trained models depend on the order, so it is fixed."""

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
        self.place = NOBODY  # While one seat is written, how far it is clockwise from the viewer.
        # If it is a list, it gets each cell's block and the most that the cell can be.
        self.legend: list[tuple[str, int]] | None = None

    def number(self, block: str, value: int, most: int) -> None:
        if value > 0:
            self.cells[self.at] = min(value, most)
        self._move_on(block, 1, most)

    def flag(self, block: str, value: bool) -> None:
        self.number(block, 1 if value else 0, 1)

    def rank(self, block: str, rank: int) -> None:
        if rank != NO_RANK:
            self.cells[self.at + rank - TWO] = 1
        self._move_on(block, RANKS, 1)

    def counts(self, block: str, cards: bytes) -> None:
        for card in cards:
            if rank_of(card) != NO_RANK:
                cell = self.at + rank_of(card) - TWO
                self.cells[cell] = min(self.cells[cell] + 1, self.of_a_rank)
        self._move_on(block, RANKS, self.of_a_rank)

    def row(self, block: str, cards: bytes) -> None:
        for place in range(min(len(cards), self.in_all)):
            self.cells[self.at + place] = rank_of(cards[place]) - 1
        self._move_on(block, self.in_all, RANKS)

    def _move_on(self, block: str, cells: int, most: int) -> None:
        self.at += cells
        if self.legend is not None:
            name = block if self.place == NOBODY else f"seat+{self.place}.{block}"
            self.legend += [(name, most)] * cells


def count_limits(rules: Rules) -> tuple[int, int]:
    """The most cards of one rank, and in all. They are never less than two packs hold."""
    deck = rules.decks[-1]
    return max([8] + [len(of_rank(deck, rank)) for rank in ranks_of(deck)]), max(108, len(deck))


def observe(writer: ObservationWriter, known: Table, full: bool) -> None:
    count = len(known.seats)
    seats = [(max(known.viewer, 0) + place) % count for place in range(count)]
    writer.counts("pile", known.pile)
    writer.rank("top", top_of(known))
    writer.rank("last_rank", known.ranks[-1] if len(known.ranks) else NO_RANK)
    writer.counts("burned", known.burned)
    writer.counts("stock_seen", known.stock)
    writer.number("run", run_length(known.rules, known.ranks, False), writer.of_a_rank)
    writer.number("stock_size", len(known.stock), writer.in_all)
    writer.number("stall", 0, 1)
    writer.flag("anticlockwise", known.direction < 0)
    writer.flag("swapping", known.phase == "swap")
    for place in range(count):
        writer.place = place
        observe_seat(writer, known, seats[place])
    writer.place = NOBODY
    observe_what_some_rules_need(writer, known, seats)
    if full:
        for place in range(count):
            writer.place = place
            writer.row("reserve_order", known.seats[seats[place]].reserve)
        writer.place = NOBODY
        for depth in range(1, PILE_DEPTH + 1):
            writer.rank("pile_order", known.ranks[-depth] if depth <= len(known.ranks) else NO_RANK)
        own = b"" if known.viewer == NOBODY else known.seats[known.viewer].hand
        writer.counts("hand_seen", among(own, known.seen))


def observe_seat(writer: ObservationWriter, known: Table, seat: int) -> None:
    player = known.seats[seat]
    writer.counts("hand", player.hand)
    writer.counts("face_up", player.face_up)
    writer.counts("reserve", player.reserve)
    writer.rank("reserve_next", rank_of(player.reserve[0]) if len(player.reserve) else NO_RANK)
    writer.number("hidden", player.hidden, writer.in_all)
    writer.number("face_down", len(player.face_down), writer.in_all)
    writer.flag("turn", seat == known.turn)
    writer.flag("dealer", seat == known.dealer)
    writer.flag("finished", seat in known.finished)
    writer.flag("resigned", seat in known.resigned)


def observe_what_some_rules_need(writer: ObservationWriter, known: Table, seats: list[int]) -> None:
    rules, plugins = known.rules, known.plugins
    if rules.open_lowest:
        writer.flag("opening", known.phase == "open")
    if any(power.chooses != "nothing" for power in rules.powers):
        writer.flag("choosing", known.phase == "choose")
        writer.flag("called_higher", known.call == "higher")
        writer.flag("called_lower", known.call == "lower")
    if rules.keeps_last_count:
        writer.number("last_count", known.last_count, writer.of_a_rank)
    if rules.keeps_last_player:
        for seat in seats:
            writer.flag("last_player", seat == known.last_player)
    if rules.swap_together:
        for seat in seats:
            writer.flag("swapped", seat in known.swapped)
    if rules.stack_face_up != "never":
        writer.flag("stacking", known.phase == "stack")
    if len(rules.joker_as) or (plugins is not None and plugins.offers):
        own = ranks_of(known.pile)
        named = [at for at in range(len(own)) if own[at] != known.ranks[at]]
        writer.counts("named", bytes([card_of(known.ranks[at], 0, 0) for at in named]))
    if plugins is not None and plugins.acts:
        writer.flag("deciding", known.phase == "decide")
        for seat in seats:
            writer.flag("waits", known.question is not None and seat == known.question.waits)
