"""Hypothesis strategies. They shrink toward `BASE`, two players and the start of the game."""

import functools
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from typing import TypeAlias

from .._base.checks import flag, player_count
from .._base.errors import PalaceError, needs_extra
from .._base.fields import choice
from .._engine.deal import new_game
from .._records.record import Record
from .._rules.rule_set import RuleSet, RulesLike, as_rules
from .._values.state import State
from ._generating import Pick, picked_players, picked_rules, playthrough

with needs_extra("testing"):
    import hypothesis
    from hypothesis import strategies as st

AnyRules: TypeAlias = RulesLike | st.SearchStrategy[RuleSet] | None

LONGEST = 2000
# How far into a game a state is. The exchange and the last moves are short, but have most rules.
PERCENTS = [0, 1, 2, *range(5, 100, 5), 97, 98, 99, 100, 100]
_RELEASES = ("0.1", "0.2", "0.3", "0.4")  # Each brought one version of the JSON format.


@functools.cache
def _indexes(count: int) -> st.SearchStrategy[int]:
    return st.sampled_from(range(count))


def _picking(draw: st.DrawFn) -> Pick:
    return lambda options: options[draw(_indexes(len(options)))]


@st.composite
def rule_sets(draw: st.DrawFn, *, everything: bool = False, release: str | None = None) -> RuleSet:
    """Rule sets: a preset with any fields changed, and any powers on any ranks. No plugins.

    Args:
        everything: Draw every setting of release 0.2. Without it, the rules never lead to a
            `Chance`, `Choose` or `OutOfTurn` move, nor to anything else that JSON format 1 lacks.
        release: Draw every setting that this release has: `"0.1"`, `"0.2"`, `"0.3"` or `"0.4"`.
    """
    newest = 1 + flag(everything, "everything")
    if release is not None:
        newest = max(
            newest, 1 + _RELEASES.index(choice(release, _RELEASES, "release", PalaceError))
        )
    return picked_rules(_picking(draw), newest)


@st.composite
def _tables(draw: st.DrawFn, rules: AnyRules, players: int | None) -> tuple[int, RuleSet]:
    """A number of players, and rules that have cards enough for them."""
    if rules is None:
        chosen = picked_rules(_picking(draw), players=players)
    elif isinstance(rules, st.SearchStrategy):
        chosen = draw(rules)
        hypothesis.assume(players is None or chosen.can_seat(player_count(players)))
    else:
        chosen = as_rules(rules)
    return picked_players(_picking(draw), chosen, players), chosen


@st.composite
def records(draw: st.DrawFn, rules: AnyRules = None, players: int | None = None) -> Record:
    """Whole games from the deal, with a resignation now and then. One over 2,000 moves is cut off.

    Args:
        rules: A `RuleSet`, its name or a strategy. It is `rule_sets()` if not given.
        players: Any number that the rules have cards for, if not given.
    """
    seed = draw(st.integers(0, 2**32))
    start = new_game(*draw(_tables(rules, players)), seed=seed)
    return Record(start, tuple(move for _, move in islice(playthrough(start, seed), LONGEST)))


@st.composite
def states(draw: st.DrawFn, rules: AnyRules = None, players: int | None = None) -> State:
    """States that real games reach, from the deal to the end. Arguments as for `records`."""
    record = draw(records(rules, players))
    percent = draw(st.sampled_from(PERCENTS))
    return record.until(record.move_count * percent // 100).final


def drawn_tables(
    rules: AnyRules, players: int | None, count: int, seed: int
) -> list[tuple[int, RuleSet]]:
    """Up to `count` tables from a user's strategy."""
    tables = []

    def collect() -> None:
        @hypothesis.seed(seed)
        @hypothesis.settings(
            max_examples=count,
            database=None,
            deadline=None,
            phases=[hypothesis.Phase.generate],
            suppress_health_check=list(hypothesis.HealthCheck),
        )
        @hypothesis.given(_tables(rules, players))
        def run(table: tuple[int, RuleSet]) -> None:
            tables.append(table)

        run()

    # In a thread of its own, this is not nested in a `@given` that the caller may be in.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(collect).result()
    return tables
