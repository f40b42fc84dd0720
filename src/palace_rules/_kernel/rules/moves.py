"""Moves, and the codes with which they are refused. No rule is decided here."""

from collections.abc import Callable
from typing import Final, Literal, TypeVar, cast, final

from .cards import NO_RANK, ONE, ranks_of

Public = TypeVar("Public")

PLAY: Final = 0
FLIP: Final = 1
CHANCE: Final = 2
PICK_UP: Final = 3
SWAP: Final = 4
STACK: Final = 5
CHOOSE: Final = 6
DECIDE: Final = 7
OUT_OF_TURN: Final = 8

# In order: where several apply, a refusal has the first.
Code = Literal[
    "stale", "game-over", "out-of-turn", "bad-text", "wrong-phase", "no-cards", "not-held",
    "wrong-zone", "bad-swap", "bad-stack", "bad-index", "bad-choice", "bad-name", "mixed-ranks",
    "one-card", "too-many", "house-rule", "not-on", "must-answer", "too-low", "too-high",
    "no-finish", "must-match", "must-open", "no-chance", "empty-pile", "must-play", "must-chance",
    "must-lay", "cannot-lay",
]  # fmt: skip
# A cause tells apart the refusals of one code.
Cause = Literal[
    "turn", "own-turn", "spectator", "no-seat", "other-seat", "not-in", "swapped", "plain",
    "other-rank", "no-burn", "exchange", "show", "stack", "no-stack", "play", "choice", "no-choice",
    "face-up", "face-down", "sequence", "stock", "sides", "uneven", "own", "rules", "no-joker",
    "move", "flip", "chance", "pick-up",
]  # fmt: skip

Group = tuple[bytes, int]  # Equal cards, and how many of them a play takes.
_NO_GROUPS: Final[list[Group]] = []
_NO_MOVES: Final[list["Move"]] = []


@final
class Move:
    """A move. It is never changed, so lists of moves can share it."""

    def __init__(
        self,
        type: int,
        cards: bytes = b"",
        given: bytes = b"",
        number: int = 0,
        option: str = "",
        as_rank: int = NO_RANK,
        inner: "Move | None" = None,
    ) -> None:
        self.type = type
        self.cards = cards  # Those that are played, laid, stacked or shown.
        self.given = given  # The face-up cards that a swap gives up.
        self.number = number  # The index of a flip, or the seat that the move names.
        self.option = option  # A call, or the answer to a question.
        self.as_rank = as_rank
        self.inner = inner  # What is done out of turn.
        # The rank that each of `cards` counts as.
        self.ranks = ranks_of(cards) if as_rank == NO_RANK else ONE[as_rank] * len(cards)
        # A listed play stands for `count` plays, with any cards of its groups. See kinds.py.
        self.groups: list[Group] = _NO_GROUPS if inner is None else inner.groups
        self.count: int = 1 if inner is None else inner.count
        self.twins = _NO_MOVES  # Those plays, if they are cached.
        # A listed `DECIDE` knows its plugin, and the option as that plugin wrote it. Neither is
        # part of the move's identity.
        self.plugin = ""
        self.own_option = option
        self.public: object = None
        self.wrapped_by: object = None  # The function that made `public`.


def same(one: Move, other: Move) -> bool:
    if one.type != other.type or one.cards != other.cards or one.number != other.number:
        return False
    if one.inner is not None and other.inner is not None:
        return same(one.inner, other.inner)
    return one.given == other.given and one.option == other.option and one.as_rank == other.as_rank


def bare(move: Move) -> Move:
    """Return `move` without its out-of-turn wrapper, if it has one."""
    return move if move.inner is None else move.inner


def from_seat(seat: int, move: Move) -> Move:
    return Move(OUT_OF_TURN, number=seat, inner=move)


def decision(plugin: str, option: str, cards: bytes) -> Move:
    move = Move(DECIDE, cards, option=option)
    move.plugin = plugin
    return move


def with_cards(move: Move, cards: bytes) -> Move:
    """The same move with other cards."""
    if move.inner is not None:
        return from_seat(move.number, with_cards(move.inner, cards))
    return Move(move.type, cards, move.given, move.number, move.option, move.as_rank)


def without_twins(move: Move) -> Move:
    """Return a copy of `move` that stands only for itself, as a plugin's offer does."""
    return with_cards(move, bare(move).cards) if move.groups else move


def named_row(play: Move) -> bytes:
    """Encode a play as bytes: the rank that it is played as, if any, and then its cards.

    Every rank is a lower number than every card, so the two cannot be confused.
    """
    return play.cards if play.as_rank == NO_RANK else ONE[play.as_rank] + play.cards


def is_plain(play: Move) -> bool:
    """Whether `play` is of one rank, and names none."""
    return play.as_rank == NO_RANK and play.ranks[0] == play.ranks[-1]


def public_values(moves: list[Move], wrap: Callable[[Move], Public]) -> tuple[Public, ...]:
    """The public value of each move. `wrap` makes it, the first time that it is asked for.

    Tools such as coverage import the package twice. The compiled kernel is loaded only once, so
    a move may still hold a value of the first import's classes, made by another `wrap`.
    """
    for move in moves:
        if move.wrapped_by is not wrap:
            move.public = wrap(move)
            move.wrapped_by = wrap
    return cast(tuple[Public, ...], tuple([move.public for move in moves]))


KEEP: Final = Move(SWAP)
TAKE_A_CHANCE: Final = Move(CHANCE)
TAKE_THE_PILE: Final = Move(PICK_UP)
CALLS: Final = [Move(CHOOSE, option="higher"), Move(CHOOSE, option="lower")]
FLIPS: Final = [Move(FLIP, number=index) for index in range(256)]
LAYS: Final = [Move(PICK_UP, card) for card in ONE]
SINGLES: Final = [Move(PLAY, card) for card in ONE]
