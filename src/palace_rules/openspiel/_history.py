"""A game so far, from the first chance node on, and what each player recalls of it."""

from typing import Any

import attrs

from .._engine.deal import new_game
from .._engine.decks import deck_for
from .._engine.turn import apply
from .._hosting.happenings import events
from .._hosting.record import Record
from .._hosting.views import view
from .._values.cards import ALL_CARDS
from .._values.errors import PalaceError
from .._values.moves import Move
from .._values.rules import RuleSet
from .._values.state import State
from ..drawing import to_text

# Chance outcomes below this are cards, by their place in card order; from it on, dealers.
FIRST_DEALER = len(ALL_CARDS)


def view_text(state: State, seat: int | None) -> str:
    known = view(state, seat)
    return f"{known}\nSeen: {known.seen}. Stall: {known.stall}."


@attrs.frozen(eq=False)
class History:
    players: int
    rules: RuleSet
    chance: tuple[int, ...] = ()  # The dealer, then the deck from the top.
    record: Record | None = None  # Once the deck is complete.
    # By viewer, their text up to some earlier move: how many moves, the state then, the text.
    # It is brought up to date only on request, since rollouts never ask.
    recalled: dict[int | None, tuple[int, State, str]] = attrs.Factory(dict)
    clues: dict[int, Any] = attrs.field(factory=dict, init=False)

    def __deepcopy__(self, memo: object) -> "History":
        return self  # This is how OpenSpiel clones, and nothing here changes but memos.

    @property
    def state(self) -> State | None:
        return None if self.record is None else self.record.final

    def chance_outcomes(self) -> list[int]:
        if not self.chance:
            return [FIRST_DEALER + seat for seat in range(self.players)]
        dealt = set(self.chance)
        return [c._index for c in deck_for(self.players, self.rules).cards if c._index not in dealt]

    def after_chance(self, outcome: int) -> "History":
        outcomes = self.chance_outcomes()
        if outcome not in outcomes:
            raise PalaceError(f"{outcome} is not among the chance outcomes here.")
        chance = (*self.chance, outcome)
        if len(outcomes) > 1:
            return History(self.players, self.rules, chance)
        deck = [ALL_CARDS[index] for index in chance[1:]]
        start = new_game(self.players, self.rules, dealer=chance[0] - FIRST_DEALER, deck=deck)
        return History(self.players, self.rules, chance, Record(start))

    def after_move(self, move: Move) -> "History":
        assert self.record is not None
        record = self.record.after(move)
        return History(self.players, self.rules, self.chance, record, dict(self.recalled))

    def recalled_by(self, seat: int | None) -> str:
        """The viewer's first view and every event since: all that they have ever known."""
        assert self.record is not None
        start = self.record.start
        done, state, text = self.recalled.get(seat) or (0, start, view_text(start, seat))
        lines = [text]
        for move in self.record.moves[done:]:
            lines.append(" ".join(map(to_text, events(state, move, seat))))
            state = apply(state, move)  # type: ignore[arg-type]
        self.recalled[seat] = self.record.move_count, state, "\n".join(lines)
        return self.recalled[seat][2]
