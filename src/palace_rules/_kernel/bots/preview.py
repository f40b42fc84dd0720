"""The position after a move, as far as the mover can tell before making it."""

from typing import final

from ..rules.before_play import exchange, stack
from ..rules.cards import HIDDEN, ONE
from ..rules.knowledge import unknown_cards
from ..rules.moves import CHANCE, FLIP, STACK, SWAP, Move, bare
from ..rules.table import Seat, Table
from ..rules.turn import make
from .trials import fixed_guess


@final
class Previews:
    """Tries moves on a view. It never has the real table, so it cannot leak a hidden card."""

    def __init__(self, known: Table) -> None:
        self.known = known
        self.unknown = unknown_cards(known) + ONE[HIDDEN]
        # A referee moves real cards, so plugins that act need a guess at the hidden ones.
        acts = known.plugins is not None and known.plugins.acts
        self.start = fixed_guess(known) if acts else known

    def after(self, move: Move) -> Table | None:
        """The table after a listed move, or `None` if the mover cannot tell what it will do."""
        if move.type == FLIP or move.type == CHANCE or self.start is None:
            return None
        table = self.start.copy()
        # Before play, the turn is not passed on, since hidden hands may decide who leads.
        if bare(move).type == SWAP:
            exchange(table, self.known.viewer, bare(move))
        elif move.type == STACK:
            stack(table, move.cards, move.number)
        else:
            try:
                make(table, move, None)
            except ValueError:  # A plugin failed, perhaps only on this guess.
                return None
        self.hide_unknown_cards(table)
        return table

    def hide_unknown_cards(self, table: Table) -> None:
        """Replace the cards that were drawn or guessed with a count of hidden cards."""
        for seat in range(len(table.seats)):
            if table.seats[seat] is not self.known.seats[seat]:
                table.seats[seat] = self.as_known(table.seats[seat])
        if self.start is not self.known:
            kept = [at for at in range(len(table.pile)) if table.pile[at] not in self.unknown]
            table.ranks = bytes([table.ranks[at] for at in kept])
            table.pile = table.pile.translate(None, self.unknown)

    def as_known(self, player: Seat) -> Seat:
        """An unknown face-up card counts as face down, and one in the reserve as in the hand."""
        hand = player.hand.translate(None, self.unknown)
        face_up = player.face_up.translate(None, self.unknown)
        reserve = player.reserve.translate(None, self.unknown)
        face_down = ONE[HIDDEN] * (len(player.face_down) + len(player.face_up) - len(face_up))
        hidden = player.count() - len(hand) - len(face_up) - len(face_down) - len(reserve)
        return Seat(hand, face_up, face_down, reserve, hidden)
