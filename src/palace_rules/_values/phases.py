"""The stage of a game, and the way that the turn goes round."""

import enum
from typing import Literal, TypeAlias

from .._kernel.rules import table as kernel

Call: TypeAlias = Literal["higher", "lower"]


class Direction(enum.IntEnum):
    """The way the turn goes round: `CLOCKWISE` is 1, and `ANTICLOCKWISE` is -1."""

    CLOCKWISE = 1
    ANTICLOCKWISE = -1

    def __repr__(self) -> str:
        return f"Direction.{self.name}"


class Phase(enum.StrEnum):
    """The stage of the game: `SWAP` (the exchange), `PLAY` or `OVER`.

    The others occur only under rules that ask for them. `STACK` follows the exchange with
    `stack_face_up`, and `OPEN` is the first turn with `open_lowest`. In `CHOOSE` the seat to move
    owes a `Choose`, and in `DECIDE` it answers a plugin's question.
    """

    SWAP = "swap"
    PLAY = "play"
    OVER = "over"
    OPEN = "open"
    CHOOSE = "choose"
    STACK = "stack"
    DECIDE = "decide"

    def __repr__(self) -> str:
        return f"Phase.{self.name}"


PHASE_AT = {
    kernel.SWAPPING: Phase.SWAP,
    kernel.STACKING: Phase.STACK,
    kernel.OPENING: Phase.OPEN,
    kernel.PLAYING: Phase.PLAY,
    kernel.CHOOSING: Phase.CHOOSE,
    kernel.DECIDING: Phase.DECIDE,
    kernel.OVER: Phase.OVER,
}
PHASE_NUMBERS = {phase: number for number, phase in PHASE_AT.items()}
BEFORE_PLAY = (Phase.SWAP, Phase.STACK)
