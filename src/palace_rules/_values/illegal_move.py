"""A refused move: its code, and the facts from which `wording` makes a sentence."""

from typing import Literal, TypedDict

from .._base.errors import PalaceError, ParseError, StateError
from .._base.upward import Savable, refusal_text
from .._cards.card import Card, Rank
from .._cards.card_set import CardSet
from .._kernel.rules.moves import Cause, Code
from .._rules.rule_set import RuleSet
from .moves import Move


class Facts(TypedDict, total=False):
    """What the sentence of a refusal is made of. Only the keys that apply are there."""

    cause: Cause  # Tells apart the sentences of one code.
    cards: CardSet
    top: Card
    as_rank: Rank  # What the top counts as, if not its own rank.
    ranks: tuple[Rank, ...]  # The ranks that would do.
    instead: Literal["pick-up", "chance"]  # What is left to do, if no rank would.
    moves: tuple[Move, ...]  # The choices on offer, or what a text could mean.
    seat: int
    plugin: str
    count: int
    text: str


class IllegalMoveError(PalaceError, Savable):
    """A move was refused. `str(error)` is a sentence for the player, in English.

    Attributes:
        code: A stable name for the cause, such as `"too-low"`.
        facts: A dict of what the sentence is made of. It may have the refused `cards`, the `top`
            card and the rank that it counts as (`as_rank`), the `ranks` that would do, what to do
            `instead`, the `moves` on offer, a `seat`, a `plugin`, a `count`, the unreadable `text`,
            and a `cause` that is finer than the code.
    """

    __module__ = "palace_rules"

    def __init__(self, message: str, code: "Code", facts: "Facts | None" = None) -> None:
        super().__init__(message)
        self.code = code
        self.facts: Facts = facts or {}

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self), self.code), self.__dict__


class NotInError(IllegalMoveError, StateError):
    """A seat that is not in tried to resign, which either `except` catches."""


class UnclearMoveError(IllegalMoveError, ParseError):
    """Typed text fits two of the player's moves, or none of their cards."""


def refused(
    code: Code, facts: Facts, rules: RuleSet, kind: type[IllegalMoveError] = IllegalMoveError
) -> IllegalMoveError:
    return kind(refusal_text(code, facts, rules), code, facts)
