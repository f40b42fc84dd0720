"""Whom to ask next, where players are asked one at a time: bots, adapters and the terminal."""

from typing import NamedTuple

from .._kernel.rules.listing import seats_to_ask
from .._values.moves import Move
from .._values.state import State
from .apply import apply


class Asking(NamedTuple):
    """A state, and the seats that have yet to be asked whether they play out of turn."""

    state: State
    waiting: tuple[int, ...]

    @classmethod
    def at(cls, state: State) -> "Asking":
        return cls(state, tuple(seats_to_ask(state._inner)))

    @property
    def seat(self) -> int:
        return self.waiting[0] if self.waiting else self.state._inner.turn

    def after(self, move: Move | None) -> "Asking":
        """`None` lets the moment go, which only a seat that is asked out of turn may do."""
        if move is None and self.waiting:
            return Asking(self.state, self.waiting[1:])
        assert move is not None
        return Asking.at(apply(self.state, move))
