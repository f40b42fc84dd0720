"""Hypothesis strategies. They shrink toward `BASE`, two players and the start of the game."""

import functools
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from typing import TypeAlias

from .._base.checks import player_count
from .._base.errors import needs_extra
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


@functools.cache
def _indexes(count: int) -> st.SearchStrategy[int]:
    return st.sampled_from(range(count))


def _picking(draw: st.DrawFn) -> Pick:
    return lambda options: options[draw(_indexes(len(options)))]


@st.composite
def rule_sets(draw: st.DrawFn) -> RuleSet:
    """Return a Hypothesis strategy that generates rule sets.

    Each rule set is a preset with random changes. Any house rule, setting and power can occur, but
    no plugin.

    Examples:
        >>> from hypothesis import given, settings
        >>> from palace_rules.testing import rule_sets
        >>> @settings(max_examples=5, deadline=None)
        ... @given(rule_sets())
        ... def test_rule_files_round_trip(rules):
        ...     assert palace.RuleSet.from_toml(rules.to_toml()) == rules
        >>> test_rule_files_round_trip()
    """
    return picked_rules(_picking(draw))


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
    """Return a Hypothesis strategy that generates whole games, each as a `Record`.

    Each game starts at the deal. Players sometimes resign. A game is cut off after 2,000 moves, so
    its final state is not always the end of the game.

    Args:
        rules: A `RuleSet`, its name, or a strategy for rule sets. The default is `rule_sets()`.
        players: The number of players. By default, it is any number that the rules have cards for.

    Examples:
        >>> from hypothesis import given, settings
        >>> from palace_rules.testing import records
        >>> @settings(max_examples=3, deadline=None)
        ... @given(records("classic", players=2))
        ... def test_saved_games_round_trip(record):
        ...     assert palace.from_json(palace.to_json(record)) == record
        >>> test_saved_games_round_trip()
    """
    seed = draw(st.integers(0, 2**32))
    start = new_game(*draw(_tables(rules, players)), seed=seed)
    return Record(start, tuple(move for _, move in islice(playthrough(start, seed), LONGEST)))


@st.composite
def states(draw: st.DrawFn, rules: AnyRules = None, players: int | None = None) -> State:
    """Return a Hypothesis strategy that generates states from any point of a game.

    Each state is reached by dealing a game and making legal moves. The game may already be over.

    Args:
        rules: A `RuleSet`, its name, or a strategy for rule sets. The default is `rule_sets()`.
        players: The number of players. By default, it is any number that the rules have cards for.

    Examples:
        >>> from hypothesis import given, settings
        >>> from palace_rules.testing import states
        >>> @settings(max_examples=3, deadline=None)
        ... @given(states("classic", players=2))
        ... def test_there_is_always_a_move(state):
        ...     assert state.is_over or palace.legal_moves(state)
        >>> test_there_is_always_a_move()
    """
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
