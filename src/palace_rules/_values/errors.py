"""The errors. An argument of the wrong type is a plain `TypeError`."""

from typing import Any, Literal

Code = Literal[
    "stale",
    "game-over",
    "out-of-turn",
    "wrong-phase",
    "no-cards",
    "not-held",
    "wrong-zone",
    "bad-swap",
    "bad-index",
    "mixed-ranks",
    "house-rule",
    "not-on",
    "too-low",
    "too-high",
    "no-finish",
    "must-match",
    "empty-pile",
    "must-play",
    "must-lay",
    "cannot-lay",
]


class PalaceError(ValueError):
    """The base of every error that this library raises about a value."""

    __module__ = "palace_rules"


class IllegalMoveError(PalaceError):
    """A move was refused. `str(error)` is a sentence for the player.

    Attributes:
        code: A stable name for the cause, such as `"too-low"`.
    """

    __module__ = "palace_rules"

    def __init__(self, message: str, code: Code) -> None:
        super().__init__(message)
        self.code = code

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self), self.code), self.__dict__


class RuleSetError(PalaceError):
    """The rules are impossible, or one of their plugins failed."""

    __module__ = "palace_rules"


class StateError(PalaceError):
    """A player count, seat, deck or table cannot be."""

    __module__ = "palace_rules"


class ParseError(PalaceError):
    """Text cannot be read as a card, a move, rules or a saved game."""

    __module__ = "palace_rules"


class RuleTextError(RuleSetError, ParseError):
    """Text that names no rules is bad rules and bad text alike, so either `except` catches it."""


def placed(error: PalaceError, place: str) -> PalaceError:
    """An error of the same kind whose message begins with where it arose."""
    message = f"{place}: {error}"
    if isinstance(error, IllegalMoveError):
        return IllegalMoveError(message, error.code)
    return type(error)(message)
