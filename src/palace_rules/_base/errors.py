"""The errors. An argument of the wrong type is a plain `TypeError`."""

from collections.abc import Iterator
from contextlib import contextmanager


class PalaceError(ValueError):
    """The base of every error that this library raises about a value."""

    __module__ = "palace_rules"


class RuleSetError(PalaceError):
    """The rules are impossible, or one of their plugins failed."""

    __module__ = "palace_rules"


class StateError(PalaceError):
    """The number of players, a seat, the deck or the table is impossible."""

    __module__ = "palace_rules"


class ParseError(PalaceError):
    """Text cannot be read as a card, a move, rules or a saved game."""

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
