"""The errors. An argument of the wrong type is a plain `TypeError`."""

from collections.abc import Iterator
from contextlib import contextmanager


class PalaceError(ValueError):
    """The base class of this library's exceptions. It is a subclass of `ValueError`.

    Catch `PalaceError` to handle any invalid value, such as an illegal move or unreadable text.
    An argument of the wrong type raises the built-in `TypeError` instead.
    """

    __module__ = "palace_rules"


class RuleSetError(PalaceError):
    """Raised when the rules are invalid, or when one of their plugins fails.

    For example, a setting is out of range, or the deck is too small for the number of players.
    An unknown rule name or an unreadable rule file raises an error that is both a `RuleSetError`
    and a `ParseError`.
    """

    __module__ = "palace_rules"


class StateError(PalaceError):
    """Raised when a player count, a seat number, a deck or an arrangement of cards is invalid.

    For example, you ask for seat 5 in a two-player game, or give `position` the same card twice.
    """

    __module__ = "palace_rules"


class ParseError(PalaceError):
    """Raised when text cannot be parsed as a card, a move, a rule set or a saved game."""

    __module__ = "palace_rules"


class RuleTextError(RuleSetError, ParseError):
    """Text that names no rules is bad rules and bad text alike, so either `except` catches it."""


def placed(error: PalaceError, place: str) -> PalaceError:
    """An error of the same kind whose message begins with where it arose."""
    again = type(error).__new__(type(error), f"{place}: {error}")
    vars(again).update(vars(error))
    return again


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Turn a failed import into one that says what to install."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"palace_rules.{extra} needs {error.name}, which is not installed: "
            f'pip install "palace-rules[{extra}]"',
            name=error.name,
        ) from error
