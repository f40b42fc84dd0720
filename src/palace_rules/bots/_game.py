"""One game between bots."""

from __future__ import annotations

import copy
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import cast

from .._base.checks import instance, ordered_items, seat_among, wrong_type
from .._base.errors import PalaceError, StateError
from .._base.text import printable, quote
from .._engine.apply import as_seen_by, step_with_log
from .._engine.deal import new_game
from .._engine.player_input import sent_by
from .._engine.seeds import seed_or_fresh, subseed
from .._engine.views import view
from .._kernel.rules.asking import asking_at
from .._kernel.rules.listing import moves_of
from .._records.record import Record
from .._rules.rule_set import BASE, RulesLike, as_rules
from .._values.illegal_move import IllegalMoveError
from .._values.moves import Move, Resign, check_is_move
from .._values.phases import BEFORE_PLAY
from .._values.state import State
from ._bot import Bot, BotLike, as_bot, has_memory, name_of


class BotError(PalaceError):
    """Raised when a bot raises an exception or returns something other than a legal move.

    Attributes:
        name: The name of the bot that failed.
        record: The game up to the failure.
        seed: The game's seed. To reproduce a failure from `play_game` or `tournament`, call
            `play_game` with this seed, the same rules and the same bots in the same seats. The seed
            is 0 for a failure from `play_bots`, `next_move` or `play_out`, which use your `rng`.
        seat: The bot's seat. The bot was given `view(record.final, seat)` to choose its move.
    """

    __module__ = "palace_rules.bots"

    def __init__(self, message: str, name: str, record: Record, seed: int, seat: int) -> None:
        super().__init__(message)
        self.name = name
        self.record = record
        self.seed = seed
        self.seat = seat

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self), self.name, self.record, self.seed, self.seat), self.__dict__


def play_game(
    bots: Iterable[BotLike],
    rules: RulesLike | None = None,
    *,
    seed: int | None = None,
    start: State | None = None,
) -> Record:
    """Play one whole game with a bot in every seat, and return its `Record`.

    Args:
        bots: A bot or its name for each seat, clockwise from seat 0. If the same bot has several
            seats and defines `begin` or `observe`, each seat after the first gets a deep copy.
        rules: A `RuleSet` or its name. The default is the rules of `start`, or else `BASE`.
        seed: Makes the game reproducible. It gives the same deal as in `new_game`, and also seeds
            each bot's `rng`.
        start: A state to continue from, instead of a new deal.

    Raises:
        BotError: A bot raised an exception or made an illegal move.
        StateError: `start` does not have one seat for each bot, or its rules conflict with `rules`.

    Examples:
        >>> from palace_rules.bots import greedy_bot, play_game, random_bot
        >>> record = play_game([greedy_bot, random_bot], "classic", seed=1)
        >>> record.final.result.winners
        (0,)
    """
    seated = seated_apart(ordered_items(bots, "bots", "a list with one bot a seat"))
    seed = seed_or_fresh(seed)
    if start is None:
        start = new_game(len(seated), BASE if rules is None else rules, seed=seed)
    elif len(instance(start, State, "start").players) != len(seated):
        raise StateError(f"start has {len(start.players)} seats, but there are {len(seated)} bots.")
    elif rules is not None and as_rules(rules) != start.rules:
        raise StateError("start has other rules than those given. Leave `rules` out.")
    game = Game(start, seated, seed)
    game.play_on()
    return Record(game.start, game.moves)


def play_bots(record: Record, bots: Mapping[int, BotLike], rng: Random) -> Record:
    """Make the bots' moves until it is a person's turn or the game ends.

    Bots may also play out of turn, if the rules allow it. This function never pauses to let a
    person jump in. If you need that pause, use `next_move`.

    Args:
        record: The game so far.
        bots: A mapping from seat to a bot or its name, such as `Session.bots`. People play the
            other seats. A bot that defines `begin` or `observe` is deep-copied on every call, and
            the game so far is replayed to the copy.
        rng: The random number generator that is passed to the bots.

    Returns:
        The record with the bots' moves added.

    Raises:
        BotError: A bot raised an exception or made an illegal move.

    Examples:
        >>> from random import Random
        >>> from palace_rules.bots import greedy_bot, play_bots
        >>> record = palace.Record(palace.position(["5c Jh", "9d Kd", "4c As"], rules="classic"))
        >>> record = play_bots(record, {0: greedy_bot, 1: greedy_bot}, Random(1))
        >>> record.moves, record.final.turn
        ((Play('5c'), Play('9d')), 2)
    """
    game = _resumed(record, bots, rng)
    while (move := game.next_move(rng)) is not None:
        game.make(move)
        record = record.after(move)
    return record


def next_move(record: Record, bots: Mapping[int, BotLike], rng: Random) -> Move | None:
    """Return the next move by one of the `bots`, without making the move.

    Call this on a timer, so that people have time to jump in between the bots' moves. Make each
    move with `record.after`. Bots that can play out of turn are asked before the player to move.
    The arguments are the same as for `play_bots`.

    Returns:
        The move, or `None` if the game is over or is waiting for a person to move.

    Raises:
        BotError: A bot raised an exception or made an illegal move.

    Examples:
        >>> from random import Random
        >>> from palace_rules.bots import greedy_bot, next_move
        >>> record = palace.Record(palace.position(["5c Jh", "9d Kd"], rules="classic"))
        >>> move = next_move(record, {0: greedy_bot}, Random(1))
        >>> move, next_move(record.after(move), {0: greedy_bot}, Random(1))
        (Play('5c'), None)
    """
    return _resumed(record, bots, rng).next_move(rng)


def _resumed(record: Record, bots: Mapping[int, BotLike], rng: Random) -> Game:
    players = len(instance(record, Record, "The record").start.players)
    instance(rng, Random, "rng")
    if not isinstance(bots, Mapping):
        raise wrong_type("bots", "a mapping of seats to bots", bots)
    seated = {seat_among(seat, players): own_copy(as_bot(bot)) for seat, bot in bots.items()}
    game = Game(record.start, [*map(seated.get, range(players))], seed=0)
    game.catch_up(record)
    return game


def own_copy(bot: Bot) -> Bot:
    """A bot that remembers things is copied, so that no two seats or games share its memory."""
    if not has_memory(bot):
        return bot
    try:
        return copy.deepcopy(bot)
    except Exception as error:
        raise TypeError(
            f"The bot {quote(name_of(bot))} has begin or observe, so it must work with "
            f"copy.deepcopy, but: {error}"
        ) from error


def seated_apart(given: Sequence[BotLike]) -> list[Bot]:
    bots = [*map(as_bot, given)]
    return [
        own_copy(bot) if any(bot is other for other in bots[:seat]) else bot
        for seat, bot in enumerate(bots)
    ]


class Game:
    """A game in which bots play some or all seats. A seat without a bot has `None`."""

    def __init__(
        self, start: State, bots: Sequence[Bot | None], seed: int, names: Sequence[str] = ()
    ) -> None:
        self.start, self.bots, self.seed, self.names = start, bots, seed, names
        self.state, self.asking = start, asking_at(start._inner)
        self.moves: list[Move | Resign] = []
        self.leader = None if start.phase in BEFORE_PLAY else start.turn
        # Each seat has its own generator, so that no bot learns the deal or another's luck from it.
        self._rngs = [Random(subseed(seed, "seat", seat)) for seat in range(len(bots))]
        self._observers = [seat for seat, bot in enumerate(bots) if hasattr(bot, "observe")]
        for seat, bot in enumerate(bots):
            if hasattr(bot, "begin"):
                self._call(seat, "begin", view(start, seat))

    def catch_up(self, record: Record) -> None:
        """Go on from the end of `record`. It is replayed only if a bot has to observe it."""
        for move in record.moves if self._observers else ():
            self.make(move)
        self.state, self.asking = record.final, asking_at(record.final._inner)
        self.moves = [*record.moves]

    def play_on(self) -> None:
        """Play until the game is over, or a seat without a bot is to be asked."""
        while not self.state.is_over and self.bots[self.asking.seat] is not None:
            self.make(self.ask(self._rngs[self.asking.seat]))

    def next_move(self, rng: Random) -> Move | None:
        """The first move that a bot makes. Nobody waits for a person to play out of turn."""
        while not self.state.is_over:
            move = None if self.bots[self.asking.seat] is None else self.ask(rng)
            if move is not None or not self.asking.waiting:
                return move
            self.make(None)
        return None

    def ask(self, rng: Random) -> Move | None:
        """Ask the current seat's bot for its move, and check that the move is legal."""
        state, seat = self.state, self.asking.seat
        answer = self._call(seat, "__call__", view(state, seat), rng)
        if answer is None and self.asking.waiting:
            return None
        try:
            check_is_move(answer)
            return cast(Move, sent_by(state, seat, cast(Move, answer)))
        except IllegalMoveError as error:
            raise self._blame(seat, f"chose '{answer}', which is illegal: {error}") from error
        except TypeError as error:
            raise self._blame(seat, f"returned no move. {error}") from error

    def make(self, move: Move | Resign | None) -> None:
        """Make a legal move, or with `None` pass up the chance to play out of turn."""
        if move is None:
            self.asking = self.asking.after(None)
            return
        state, log = step_with_log(self.state, move)
        self.state, self.asking = state, asking_at(state._inner)
        self.moves.append(move)
        if self.leader is None and state.phase not in BEFORE_PLAY:
            self.leader = state.turn
        for seat in self._observers:
            self._call(seat, "observe", as_seen_by(seat, log, state))

    def _call(self, seat: int, method: str, *arguments: object) -> object:
        try:
            return getattr(self.bots[seat], method)(*arguments)
        except Exception as error:
            moves_of(self.state._inner, seat)  # If a plugin failed, the bot is not to blame.
            place = "" if method == "__call__" else f" in {method}()"
            raise self._blame(seat, f"raised {type(error).__name__}{place}: {error}") from error

    def _blame(self, seat: int, did: str) -> BotError:
        name = self.names[seat] if self.names else name_of(cast(Bot, self.bots[seat]))
        where = f"in seat {seat}, at move {len(self.moves)}"
        message = f"The bot {quote(name)} {where}, {printable(did)}"
        return BotError(message, name, Record(self.start, tuple(self.moves)), self.seed, seat)
