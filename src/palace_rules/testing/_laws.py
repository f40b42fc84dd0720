"""What holds of every state and every move, whatever the rules."""

from __future__ import annotations

from .._base.checks import instance
from .._base.errors import StateError
from .._base.fields import backed
from .._engine.invariants import check_state
from .._engine.listing import legal_moves
from .._engine.refusal_facts import why_illegal
from .._engine.views import view
from .._records.record import Record
from .._values.state import State


class CheckError(StateError, AssertionError):
    """A check failed.

    Attributes:
        record: From `check_rules` and `check_bot`, the game up to the failure; else `None`.
            `to_json` saves it for a bug report.
    """

    __module__ = "palace_rules.testing"

    def __init__(self, message: str, record: Record | None = None) -> None:
        super().__init__(message)
        self.record = record

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self), self.record), self.__dict__


def check_invariants(state: State) -> None:
    """Check that `state` is sound.

    Each card of the deck is in one place, and `seen` agrees with where it is. The seats, turn,
    phase and result agree with the cards. A live state has a move, each listed move is accepted,
    and each seat's view lists the same ones.

    Raises:
        CheckError: Naming what is wrong.
    """
    try:
        check_state(instance(state, State, "The state"))
    except StateError as error:
        raise CheckError(str(error)) from None
    if bool(legal_moves(state)) == state.is_over:
        raise CheckError("A game must have a move exactly until it is over.")
    # A view is handed the moves that its state has listed. This copy has listed none.
    unlisted = backed(State, state._inner.copy())
    for seat in range(len(state.players)):
        moves = legal_moves(state, seat)
        if legal_moves(view(unlisted, seat)) != moves:
            raise CheckError("A seat's view lists other moves than the state. Is a hook impure?")
        for move in moves:
            if why_illegal(state, move):
                raise CheckError(f"'{move}' is listed, but refused. Is a hook impure?")
