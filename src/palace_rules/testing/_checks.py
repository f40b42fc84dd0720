"""One call to try a rule set or a bot in many games."""

from collections.abc import Callable
from contextlib import suppress
from itertools import islice

import hypothesis
from hypothesis import strategies as st
from hypothesis.errors import Flaky

from .._engine.deal import new_game
from .._hosting.happenings import events, step
from .._hosting.record import Record
from .._values.checks import positive, whole
from .._values.errors import PalaceError
from .._values.moves import Move, Resign
from .._values.rules import RuleSet, RulesLike, as_rules
from .._values.state import Phase, State
from ..bots import Bot, BotError, greedy_bot, play_game, random_bot
from ..bots._play import as_bot
from ._laws import CheckError, check_invariants, weight
from ._strategies import SEEDS, AnyRules, playthrough, tables

_LONGEST = 20_000


def check_rules(
    rules: RulesLike, *, players: int | None = None, games: int = 50, seed: int = 0
) -> None:
    """Play generated games under `rules`, and check every state and move.

    Besides `check_invariants`, no hook may fail, a move made twice must give the same state, and
    each move must bring the end no further away.

    Args:
        rules: A `RuleSet` or its name.
        players: Any number that the rules have cards for, if not given.
        games: How many to try.
        seed: Picks the games.

    Raises:
        CheckError: With a `record` that ends at the state where the check failed.
    """
    _search(_check_game, tables(as_rules(rules), players), games, seed)


def check_bot(
    bot: Bot, rules: AnyRules = None, *, players: int | None = None, games: int = 50, seed: int = 0
) -> None:
    """Seat `bot` in generated games, and check that it always returns a legal move.

    Args:
        bot: Any callable `(view, rng) -> Move`.
        rules: A `RuleSet`, its name or a strategy; `rule_sets()` if not given.
        players: Any number that the rules have cards for, if not given.
        games: How many to try.
        seed: Picks the games.

    Raises:
        CheckError: With a `record` that ends at the bot's turn.
    """
    others = [as_bot(bot), greedy_bot, random_bot]

    def check(count: int, chosen: RuleSet, deal: int) -> None:
        try:
            play_game([others[seat % 3] for seat in range(count)], chosen, seed=deal)
        except BotError as error:
            raise _failure(str(error), error.record, deal) from error.__cause__

    _search(check, tables(rules, players), games, seed)


def _check_game(players: int, rules: RuleSet, seed: int) -> None:
    record = Record(new_game(players, rules, seed=seed))
    trying = ""
    try:
        check_invariants(record.start)
        for state, move in islice(playthrough(record.start, seed), _LONGEST):
            trying = f"Making the move '{move}': "
            longer = record.after(move)
            _check_move(state, move, longer.final)
            record, trying = longer, ""
            check_invariants(record.final)
    except PalaceError as error:
        raise _failure(f"{trying}{error}", record, seed) from error


def _check_move(before: State, move: Move | Resign, after: State) -> None:
    if step(before, move) != after:
        raise CheckError("The same move gave two different states. Is a hook impure?")
    events(before, move)
    fall = weight(before) - weight(after)
    exchanging = before.phase is Phase.SWAP and not isinstance(move, Resign)
    if fall < 0 or after.stall != (0 if fall or exchanging else before.stall + 1):
        raise CheckError("The move was neither progress nor counted toward a stall.")


def _failure(message: str, record: Record, seed: int) -> CheckError:
    start = record.start
    return CheckError(
        f"{message}\nThe game is new_game({len(start.players)}, {start.rules!r}, seed={seed}), "
        f"after {record.move_count} moves. The error's `record` holds it.",
        record,
    )


def _search(
    check: Callable[[int, RuleSet, int], None],
    among: st.SearchStrategy[tuple[int, RuleSet]],
    games: int,
    seed: int,
) -> None:
    """Run `check` on many games, and raise the simplest failure that Hypothesis finds."""
    failures: list[CheckError] = []

    @hypothesis.seed(whole(seed, "The seed"))
    @hypothesis.settings(
        max_examples=positive(games, "games"),
        database=None,
        deadline=None,
        phases=[hypothesis.Phase.generate, hypothesis.Phase.shrink],
        report_multiple_bugs=False,
        suppress_health_check=list(hypothesis.HealthCheck),
        verbosity=hypothesis.Verbosity.quiet,
    )
    @hypothesis.given(among, SEEDS)
    def run(table: tuple[int, RuleSet], deal: int) -> None:
        try:
            check(*table, deal)
        except CheckError as error:
            failures.append(error)
            raise

    # An impure hook or bot fails only now and then, which is a failure all the same.
    with suppress(CheckError, Flaky):
        run()
    if failures:
        raise failures[-1]
