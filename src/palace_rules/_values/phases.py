"""The stage of a game, and the way that the turn goes round."""

import enum
from typing import Literal, TypeAlias

Call: TypeAlias = Literal["higher", "lower"]
"""A player's announcement of whether the next card must be `"higher"` or `"lower"`.

Under a house rule such as `seven-calls`, whoever plays a certain rank makes the call with a
`Choose` move. A card of the same rank satisfies either call. `State.call` holds the call in force.
"""


class Direction(enum.IntEnum):
    """The direction in which the turn passes. It is an `IntEnum`.

    Attributes:
        CLOCKWISE: The value 1. The turn passes from seat 0 to seat 1, and so on. Every game starts
            in this direction.
        ANTICLOCKWISE: The value -1. The turn passes from seat 1 to seat 0, and then to the last
            seat.
    """

    CLOCKWISE = 1
    ANTICLOCKWISE = -1

    def __repr__(self) -> str:
        return f"Direction.{self.name}"


class Phase(enum.StrEnum):
    """The stage that a game is in, which decides what kinds of move are legal.

    Most games go through `SWAP`, `PLAY` and `OVER`. The other phases occur only under certain house
    rules. Each member is also a string, so `Phase.PLAY == "play"`.

    Attributes:
        SWAP: The exchange before play, in which each player may change their face-up cards with a
            `Swap` move.
        STACK: The round after the exchange under the `stack_face_up` setting. Players may use
            `Stack` moves to add hand cards to face-up cards of the same rank.
        OPEN: The first turn of play under the `open_lowest` setting. The player must play their
            lowest rank, not counting wild cards such as twos and tens.
        PLAY: The main part of the game, in which players play cards on the pile or pick it up.
        CHOOSE: The player must follow their play with a `Choose` move, which calls higher or lower
            or names the next player.
        DECIDE: The player must answer a plugin's question with a `Decide` move.
        OVER: The game has ended, and `State.result` holds the outcome.
    """

    SWAP = "swap"
    STACK = "stack"
    OPEN = "open"
    PLAY = "play"
    CHOOSE = "choose"
    DECIDE = "decide"
    OVER = "over"

    def __repr__(self) -> str:
        return f"Phase.{self.name}"


PHASE_NAMED = {phase.value: phase for phase in Phase}  # Much quicker than `Phase(name)`.
BEFORE_PLAY = (Phase.SWAP, Phase.STACK)
