"""A refused move: its code, and the facts from which `wording` makes a sentence."""

from typing import Literal, TypedDict

from .._base.errors import PalaceError, ParseError
from .._base.upward import Savable, refusal_text
from .._cards.card import Card, Rank
from .._cards.card_set import CardSet
from .._kernel.rules.moves import Cause, Code
from .._rules.rule_set import RuleSet
from .moves import Move
from .ranges import Count, SeatNumber


class Facts(TypedDict, total=False):
    """What the sentence of a refusal is made of. Only the keys that apply are there."""

    cause: Cause  # Tells apart the sentences of one code.
    cards: CardSet
    top: Card
    as_rank: Rank  # What the top counts as, if not its own rank.
    ranks: tuple[Rank, ...]  # The ranks that would do.
    instead: Literal["pick-up", "chance"]  # What is left to do, if no rank would.
    moves: tuple[Move, ...]  # The choices on offer, or what a text could mean.
    seat: SeatNumber
    plugin: str
    count: Count
    text: str


class IllegalMoveError(PalaceError, Savable):
    """Raised when a move is not legal. `str(error)` is an English message for the player.

    `why_illegal` returns this error instead of raising it.

    Examples:
        >>> state = palace.position(["5c Jh Js", "4c Kd"], pile="9c", rules="classic")
        >>> error = palace.why_illegal(state, palace.Play("5c"))
        >>> print(error)
        5c cannot go on 9c: play a nine or higher, a two or a ten.
        >>> error.code, error.facts["cards"]
        ('too-low', CardSet('5c'))

    Attributes:
        code: A stable identifier for the reason, such as `"too-low"`. Test `code` in your program
            instead of the message. The page "Errors and limits" lists every code.
        facts: A dict of the details that the message is built from. It has only the keys that
            apply to this error:

            - `cards`: The cards that the error is about, usually those that were refused.
            - `top`: The pile card that they had to go on.
            - `as_rank`: The rank that `top` counts as, if that is not its own rank.
            - `ranks`: The ranks that would be accepted, or the rank that a play named.
            - `instead`: `"pick-up"` or `"chance"`, the move to make if no card can be played.
            - `moves`: The moves to choose from, or the moves that ambiguous text could mean.
            - `seat`: The seat that the message mentions.
            - `plugin`: The name of the plugin that forbade the move.
            - `count`: The number that the message mentions, such as a limit on cards in a play.
            - `text`: The text that could not be parsed.
            - `cause`: A more specific reason, for a code that has several messages.
    """

    __module__ = "palace_rules"

    _rules: RuleSet | None = None  # Those that refused the move. They are not saved as JSON.

    def __init__(self, message: str, code: "Code", facts: "Facts | None" = None) -> None:
        super().__init__(message)
        self.code = code
        self.facts: Facts = facts or {}

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self), self.code), self.__dict__


class UnclearMoveError(IllegalMoveError, ParseError):
    """Typed text fits two of the player's moves, or none of their cards."""


def refused(
    code: Code,
    facts: Facts,
    rules: RuleSet,
    kind: type[IllegalMoveError] = IllegalMoveError,
    message: str = "",
) -> IllegalMoveError:
    error = kind(message or refusal_text(code, facts, rules), code, facts)
    error._rules = rules
    return error
