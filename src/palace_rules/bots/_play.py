"""One game between bots."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

from .._engine.chance import seed_or_fresh, subseed
from .._engine.deal import new_game
from .._engine.legal import legal_moves
from .._engine.turn import apply
from .._hosting.record import Record
from .._hosting.views import view
from .._values.checks import in_order, wrong_type
from .._values.errors import IllegalMoveError, PalaceError
from .._values.moves import Move
from .._values.rules import BASE, RulesLike
from .._values.state import State
from .._values.words import printable, quote
from ._simple import Bot


class BotError(PalaceError):
    """A bot raised an exception, or returned something other than a legal move.

    Attributes:
        name: The bot's name.
        record: The game up to the bot's turn. It was asked with
            `view(record.final, record.final.turn)`.
        seed: Makes `play_game`, with the same bots in the same seats, fail in the same way.
    """

    __module__ = "palace_rules.bots"

    def __init__(self, message: str, name: str, record: Record, seed: int) -> None:
        super().__init__(message)
        self.name = name
        self.record = record
        self.seed = seed

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self), self.name, self.record, self.seed), self.__dict__


def play_game(bots: Iterable[Bot], rules: RulesLike = BASE, *, seed: int | None = None) -> Record:
    """Play one game, with a bot in each seat.

    Args:
        bots: Clockwise from seat 0.
        rules: A `RuleSet` or its name.
        seed: Deals as `new_game` does, and fixes each bot's `rng`.

    Raises:
        BotError: A bot raised or moved illegally.
    """
    seated = [as_bot(bot) for bot in in_order(bots, "bots", "a list with one bot a seat")]
    seed = seed_or_fresh(seed)
    start = new_game(len(seated), rules, seed=seed)
    moves, _ = play_out(start, seated, list(map(name_of, seated)), seed)
    return Record(start, moves)


def as_bot(bot: Bot) -> Bot:
    if not callable(bot) or isinstance(bot, type):
        raise wrong_type("A bot", "a function or object called with (view, rng)", bot)
    return bot


def name_of(bot: Bot) -> str:
    return getattr(bot, "__name__", type(bot).__name__)


def play_out(
    start: State, bots: Sequence[Bot], names: Sequence[str], seed: int
) -> tuple[list[Move], State]:
    """The moves that the bots make from `start`, and the final state."""
    # Each seat has its own generator, so that no bot can learn the deal or another's luck from it.
    rngs = [Random(subseed(seed, "seat", seat)) for seat in range(len(bots))]
    state = start
    moves: list[Move] = []

    def blame(did: str) -> BotError:
        name, seat = names[state.turn], state.turn
        message = f"The bot {quote(name)} in seat {seat}, at move {len(moves)}, {printable(did)}"
        return BotError(message, name, Record(start, moves), seed)

    while not state.is_over:
        seat = state.turn
        try:
            move = bots[seat](view(state, seat), rngs[seat])
        except Exception as error:
            legal_moves(state)  # If it was a plugin that failed, the bot is not to blame.
            raise blame(f"raised {type(error).__name__}: {error}") from error
        try:
            state = apply(state, move)
        except IllegalMoveError as error:
            raise blame(f"chose '{move}', which is illegal: {error}") from error
        except TypeError as error:
            raise blame(f"returned no move. {error}") from error
        moves.append(move)
    return moves, state
