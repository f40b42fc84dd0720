"""A game so far, from the first chance node on, and what each player recalls of it."""

import attrs

from .._base.checks import MAX_PLAYERS
from .._base.errors import PalaceError
from .._cards.card import ALL_CARDS
from .._engine.apply import events, step
from .._engine.deal import new_game
from .._engine.views import view
from .._kernel.rules.asking import Asking, asking_at
from .._records.record import Record
from .._rules.rule_set import RuleSet
from .._values.moves import Move
from .._values.state import State
from ..wording._events import happened
from ..wording._voice import Voice

# The chance outcomes are the cards of two packs in card order, the dealers, and the other cards.
_FIRST_PACKS = [card for card in ALL_CARDS if card.pack <= 2]
FIRST_DEALER = len(_FIRST_PACKS)
CARD_OF = dict(enumerate(_FIRST_PACKS)) | dict(
    enumerate((card for card in ALL_CARDS if card.pack > 2), FIRST_DEALER + MAX_PLAYERS)
)
OUTCOME_OF = {card: outcome for outcome, card in CARD_OF.items()}


def view_text(state: State, seat: int | None) -> str:
    known = view(state, seat)
    last = f" Last play: {known.last_count}." if known.last_count else ""
    setback = f" Setback: {known.setback}." if known.setback else ""
    notes = f" Notes: {known.notes}." if known.notes else ""
    return f"{known}\nSeen: {known.seen}. Stall: {known.stall}.{last}{setback}{notes}"


@attrs.frozen(eq=False)
class Dealing:
    """The chance nodes: the dealer, then the deck from the top."""

    players: int
    rules: RuleSet
    outcomes: tuple[int, ...]  # Those that can come next.
    chance: tuple[int, ...] = ()

    @classmethod
    def at_first(cls, players: int, rules: RuleSet) -> "Dealing":
        return cls(players, rules, tuple(range(FIRST_DEALER, FIRST_DEALER + players)))

    def __deepcopy__(self, memo: object) -> "Dealing":
        return self

    def after(self, outcome: int) -> "Dealing | History":
        if outcome not in self.outcomes:
            raise PalaceError(f"{outcome} is not among the chance outcomes here.")
        chance, at = (*self.chance, outcome), self.outcomes.index(outcome)
        left = self.outcomes[:at] + self.outcomes[at + 1 :]
        if not self.chance:
            left = tuple(sorted(OUTCOME_OF[card] for card in self.rules.deck(self.players)))
        if left:
            return Dealing(self.players, self.rules, left, chance)
        deck = [CARD_OF[index] for index in chance[1:]]
        start = new_game(self.players, self.rules, dealer=chance[0] - FIRST_DEALER, deck=deck)
        return History(Record(start), asking_at(start._inner))


@attrs.frozen(eq=False)
class History:
    record: Record
    asking: Asking
    # Who passed out of turn, and after how many moves. Only that seat knows of it.
    passes: frozenset[tuple[int, int]] = frozenset()
    # By viewer, their text up to some earlier move: how many moves, the state then, the text.
    # It is brought up to date only on request, since rollouts never ask.
    recalled: dict[int | None, tuple[int, State, str]] = attrs.Factory(dict)
    clues: dict[int, object] = attrs.field(factory=dict, init=False)  # By seat, for resampling.

    def __deepcopy__(self, memo: object) -> "History":
        return self  # This is how OpenSpiel clones, and nothing here changes but memos.

    def after(self, move: Move | None) -> "History":
        record, recalled = self.record, dict(self.recalled)
        if move is None:
            passes = self.passes | {(self.asking.seat, record.move_count)}
            return History(record, self.asking.after(None), passes, recalled)
        record = record.after(move)
        return History(record, asking_at(record.final._inner), self.passes, recalled)

    def recalled_by(self, seat: int | None) -> str:
        """The viewer's first view and every event since: all that they have ever known."""
        start = self.record.start
        done, state, text = self.recalled.get(seat) or (0, start, view_text(start, seat))
        for number, move in enumerate(self.record.moves[done:], done):
            told = " ".join(happened(Voice(), event) for event in events(state, move, seat))
            text += f"{self._own_pass(seat, number)}\n{told}"
            state = step(state, move)
        self.recalled[seat] = self.record.move_count, state, text
        return text + self._own_pass(seat, self.record.move_count)

    def _own_pass(self, seat: int | None, number: int) -> str:
        return "\nlet go" if (seat, number) in self.passes else ""
