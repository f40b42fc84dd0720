"""Checks on one state, and on a rule set or a bot in many games."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import cycle, islice
from random import Random
from typing import TYPE_CHECKING, TypeAlias

from .._base.checks import instance, positive, whole
from .._base.errors import PalaceError, StateError
from .._engine.apply import step
from .._engine.deal import new_game
from .._engine.invariants import check_state
from .._engine.refusal_facts import why_illegal
from .._engine.seeds import subseed
from .._kernel.rules.endings import distance_to_end
from .._kernel.rules.knowledge import known_by
from .._kernel.rules.listing import moves_of
from .._records.record import Record
from .._rules.rule_set import RuleSet, RulesLike, as_rules
from .._values.moves import Choose, Move, Resign, public_moves
from .._values.phases import BEFORE_PLAY
from .._values.state import State
from ..bots import greedy_bot, random_bot
from ..bots._bot import BotLike, as_bot
from ..bots._game import Game, own_copy
from ._generating import Pick, picked_players, picked_rules, playthrough
from ._plugin_checks import Memory, check_methods, check_words, suit_checks

if TYPE_CHECKING:
    from ._strategies import AnyRules
else:
    AnyRules: TypeAlias = object  # It may be a Hypothesis strategy, and that is only an extra.

_LONGEST = 20_000
_RESIGN_EVERY = 5  # So often, a resignation is tried beside the game, which goes on without it.


def check_rules(
    rules: RulesLike, *, players: int | None = None, games: int = 50, seed: int = 0
) -> None:
    """Test a rule set and its plugins by playing random games, and raise an error on any fault.

    The function checks that:

    - every state passes `check_invariants`;
    - no plugin has a method that looks like a misspelt hook;
    - no hook raises an exception or returns an invalid answer, also when a player resigns in or
      out of turn, and when the game is told in English or French;
    - no plugin changes its own attributes during play;
    - each plugin's `reads_suits` is true;
    - making the same move twice from the same state gives the same result;
    - every move makes progress or counts toward `RuleSet.stall_limit`, so that games must end.

    Args:
        rules: A `RuleSet`, or its name.
        players: The number of players. By default, it varies from game to game, up to the most
            that the rules have cards for.
        games: The number of games to play.
        seed: The random seed. The same seed gives the same games.

    Raises:
        CheckError: A check failed. If it failed during a game, the error's `record` holds that
            game up to the failure.

    Examples:
        >>> from palace_rules.testing import check_rules
        >>> check_rules("classic+eight-skips", games=2)  # It returns None if all is well.
        >>> class Misspelt(palace.Plugin):
        ...     name = "misspelt-hook"
        ...     def on_moves(self, events, referee): ...
        >>> check_rules(palace.CLASSIC.plus(Misspelt()))
        Traceback (most recent call last):
        palace_rules.testing.CheckError: ... has a method on_moves() that is never called. ...
    """
    rules = as_rules(rules)
    try:
        for plugin in rules.plugins:
            check_methods(plugin)
    except PalaceError as error:
        raise CheckError(str(error)) from error.__cause__
    memories = [*map(Memory, rules.plugins)]
    for start, deal in _starts(rules, players, games, seed):
        _check_game(start, deal, memories)


def check_bot(
    bot: BotLike,
    rules: AnyRules = None,
    *,
    players: int | None = None,
    games: int = 50,
    seed: int = 0,
) -> None:
    """Test that a bot always returns a legal move, by letting it play random games.

    The bot plays against `greedy_bot` and, with three or more players, `random_bot`.

    Args:
        bot: Any callable `(view, rng) -> Move`.
        rules: A `RuleSet`, its name, or a Hypothesis strategy for rule sets. By default, each game
            has random rules, like those that `rule_sets()` generates.
        players: The number of players. By default, it varies from game to game, up to the most
            that the rules have cards for.
        games: The number of games to play.
        seed: The random seed. The same seed gives the same games.

    Raises:
        CheckError: The bot raised an exception, or did not return a legal move. The error's
            `record` holds the game up to that turn of the bot.

    Examples:
        >>> from palace_rules.testing import CheckError, check_bot
        >>> check_bot(lambda view, rng: rng.choice(palace.legal_moves(view)), "classic", games=2)
        >>> try:
        ...     check_bot(lambda view, rng: palace.PickUp(), "classic")
        ... except CheckError as error:
        ...     print(error.record.final.phase)  # Nobody may pick up before play begins.
        swap
    """
    others = [as_bot(bot), greedy_bot, random_bot]
    for start, deal in _starts(rules, players, games, seed):
        seated = [own_copy(each) for each in islice(cycle(others), len(start.players))]
        game = None
        try:
            game = Game(start, seated, deal)
            game.play_on()
        except PalaceError as error:
            record = Record(start, tuple(game.moves if game else ()))
            raise _failure(str(error), record, deal) from error.__cause__


def _starts(
    rules: AnyRules, players: int | None, games: int, seed: int
) -> Iterator[tuple[State, int]]:
    """Each game as it is dealt, with its seed. The first has the plainest table."""
    games, rng = positive(games, "games"), Random(subseed(whole(seed, "The seed")))
    tables = []
    if rules is None or isinstance(rules, RuleSet | str):
        for number in range(games):
            pick: Pick = rng.choice if number else lambda options: options[0]
            chosen = picked_rules(pick, players=players) if rules is None else as_rules(rules)
            tables.append((picked_players(pick, chosen, players), chosen))
    else:
        from ._strategies import drawn_tables

        tables = drawn_tables(rules, players, games, seed)
    for table in islice(cycle(tables), games):
        deal = rng.getrandbits(32)
        yield new_game(*table, seed=deal), deal


def _check_game(start: State, seed: int, memories: list[Memory]) -> None:
    record, rng = Record(start), Random(seed)
    suits, trying = suit_checks(start.rules, rng), ""
    try:
        try:
            check_invariants(record.start)
            for check in suits:
                check.check_deal(start)
            for state, move in islice(playthrough(record.start, seed), _LONGEST):
                if record.move_count % _RESIGN_EVERY == _RESIGN_EVERY - 1:
                    aside = Resign(rng.choice(state.seats_in))
                    trying = f"Making the move '{aside}': "
                    _check_move(state, aside, step(state, aside), rng)
                trying = f"Making the move '{move}': "
                longer = record.after(move)
                _check_move(state, move, longer.final, rng)
                for check in suits:
                    check.check_move(state, move)
                record, trying = longer, ""
                check_invariants(record.final)
        finally:  # A plugin that has changed is the likely cause of any other failure.
            for memory in memories:
                memory.check_is_unchanged()
    except PalaceError as error:
        raise _failure(f"{trying}{error}", record, seed) from error


def _check_move(before: State, move: Move | Resign, after: State, rng: Random) -> None:
    check_words(before, move, after, rng)
    if step(before, move) != after:
        raise CheckError("The same move gave two different states. Is a hook impure?")
    if before.phase in BEFORE_PLAY:
        return
    was, now = (distance_to_end(state._inner) - state.setback for state in (before, after))
    fall = was - now
    is_progress = fall > 0 or isinstance(move, Resign)
    if fall < 0 or after.stall != (0 if is_progress else before.stall + (type(move) is not Choose)):
        raise CheckError("The move was neither progress nor counted toward a stall.")


def _failure(message: str, record: Record, seed: int) -> CheckError:
    start = record.start
    return CheckError(
        f"{message}\nThe game is new_game({len(start.players)}, {start.rules!r}, seed={seed}), "
        f"after {record.move_count} moves. The error's `record` holds it.",
        record,
    )


class CheckError(StateError, AssertionError):
    """The error that `check_rules`, `check_bot` and `check_invariants` raise when a check fails.

    It is a subclass of both `StateError` and `AssertionError`.

    Attributes:
        record: The game up to the failure, as a `Record`. Save it with `to_json` for a bug report.
            It is `None` if the error comes from `check_invariants`, or if `check_rules` failed
            before playing a game.
    """

    __module__ = "palace_rules.testing"

    def __init__(self, message: str, record: Record | None = None) -> None:
        super().__init__(message)
        self.record = record

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self), self.record), self.__dict__


def check_invariants(state: State) -> None:
    """Check that a state is internally consistent, and raise an error if it is not.

    The function checks that:

    - each card of the deck is in exactly one place;
    - `State.seen` is consistent with where the cards are;
    - the players, turn, phase and result are consistent with the cards;
    - the player to move has a legal move, unless the game is over;
    - every move that is listed as legal is accepted;
    - each player's view gives that player the same legal moves as the state does.

    Raises:
        CheckError: A check failed. The message says what is wrong.

    Examples:
        >>> from palace_rules.testing import check_invariants
        >>> state = palace.new_game(3, "classic", seed=7)
        >>> state = palace.apply(state, palace.legal_moves(state)[0])
        >>> check_invariants(state) is None
        True
    """
    try:
        check_state(instance(state, State, "The state"))
    except StateError as error:
        raise CheckError(str(error)) from None
    table = state._inner
    if bool(moves_of(table, table.turn)) == state.is_over:
        raise CheckError("A game must have a move exactly until it is over.")
    for seat in range(len(state.players)):
        moves = public_moves(moves_of(table, seat))
        # A view is handed the moves that its state has cached. A copy has cached none.
        if public_moves(moves_of(known_by(table.copy(), seat), seat)) != moves:
            raise CheckError("A seat's view lists other moves than the state. Is a hook impure?")
        for move in moves:
            if why_illegal(state, move):
                raise CheckError(f"'{move}' is listed, but refused. Is a hook impure?")
