"""The stage of a game, and the way that the turn goes round."""

import enum
from typing import Literal, TypeAlias

Call: TypeAlias = Literal["higher", "lower"]
"""What a player can call: whether the next card must be higher or lower."""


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


PHASE_NAMED = {phase.value: phase for phase in Phase}  # Much quicker than `Phase(name)`.
BEFORE_PLAY = (Phase.SWAP, Phase.STACK)
