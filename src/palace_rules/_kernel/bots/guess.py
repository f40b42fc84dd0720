"""A complete table for trying moves, which records which of its cards are only guessed."""

from typing import final

from ..rules.cards import HIDDEN, ONE, among, sorted_cards, without
from ..rules.equivalence import significant
from ..rules.knowledge import filled_in, hidden_places, known_by, unknown_cards
from ..rules.log import Entry, Moved
from ..rules.moves import CHANCE, FLIP, Move
from ..rules.secret_order import KEY_BYTES, needs_key
from ..rules.table import Seat, Table
from ..rules.turn import make


@final
class Guess:
    """A table on which the `unknown` cards could just as well lie in each other's places.

    Something is certain if it holds whichever unknown card lies in each place that matters.
    """

    def __init__(self, table: Table, unknown: bytes) -> None:
        self.table = table
        self.unknown = unknown

    def unknown_card_of(self, seat: int) -> int:
        """An unknown card that `seat` could play from, or `HIDDEN` if it has none."""
        player = self.table.seats[seat]
        found = among(self.unknown, player.hand + player.face_up)
        return found[0] if len(found) else HIDDEN

    def turned_by(self, move: Move) -> int:
        """The unknown card that `move` turns over, or `HIDDEN` if it turns none."""
        table, card = self.table, HIDDEN
        if move.type == FLIP:
            card = table.seats[table.turn].face_down[move.number]
        elif move.type == CHANCE:
            card = table.stock[0]
        return card if card in self.unknown else HIDDEN

    def candidates(self) -> list[int]:
        """One of each kind of unknown card that the rules tell apart."""
        kinds = significant(self.table, self.unknown)
        return [card for at, card in enumerate(self.unknown) if kinds[at] not in kinds[:at]]

    def revealing(self, place: int, card: int) -> "Guess":
        """Return the guess in which `card` has changed places with the unknown card `place`."""
        table = self.table.copy()
        swap = bytes.maketrans(ONE[place] + ONE[card], ONE[card] + ONE[place])
        table.stock, table.seen = table.stock.translate(swap), table.seen.translate(swap)
        for seat, player in enumerate(table.seats):
            hand = sorted_cards(player.hand.translate(swap))
            face_up = sorted_cards(player.face_up.translate(swap))
            table.seats[seat] = Seat(
                hand, face_up, player.face_down.translate(swap), player.reserve
            )
        return Guess(table, without(self.unknown, ONE[card]))

    def after(self, move: Move) -> "Guess | None":
        """The guess after `move`, or `None` if what a plugin does may depend on unknown cards."""
        table = self.table.copy()
        log: list[Entry] | None = [] if table.plugins is not None and table.plugins.acts else None
        try:
            make(table, move, log)
        except ValueError:  # A plugin failed, perhaps only on this guess.
            return None
        if log is not None and len(self.unknown) and self.was_uncovered(table, log):
            return None
        return Guess(table, self.unknown)

    def was_uncovered(self, after: Table, log: list[Entry]) -> bool:
        """Whether the plugins could learn something about the unknown cards during a move."""
        shown = after.seen
        for entry in log:
            if isinstance(entry, Moved):
                shown = shown + entry.public
        return after.hand_was_searched or len(among(self.unknown, shown)) > 0


def guess_by(table: Table, seat: int) -> Guess | None:
    """Make a guess from what `seat` knows. Return `None` for an invalid, hand-built table."""
    known = known_by(table, seat)
    unknown = unknown_cards(known)
    if len(unknown) != hidden_places(known):
        return None
    whole = filled_in(known, unknown)
    whole.shuffle_key = bytes(KEY_BYTES) if needs_key(table.plugins) else b""
    return Guess(whole, unknown)
