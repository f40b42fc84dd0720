"""Strategies for rules, games and states.

Playing a game costs more than most checks of it. So in the quick profile, the properties pick from
games that are played once and shared. In the other profiles each draws its own, which also shrink.
"""

from functools import cache
from itertools import islice

from hypothesis import settings
from hypothesis import strategies as st

from palace_rules import Record, new_game
from palace_rules.testing import records, rule_sets, states
from palace_rules.testing._generating import playthrough
from palace_rules.testing._strategies import LONGEST, PERCENTS, drawn_tables
from tests import QUICK_EXAMPLES
from tests.odd_plugins import Busybody, Meddler, Whim

randoms = st.randoms(use_true_random=True)


def games_of(rules, count):
    """Strategies for the records and the states of `count` games under `rules`."""
    if settings().max_examples != QUICK_EXAMPLES:
        return records(rules), states(rules)

    @cache
    def tables():
        return [*dict.fromkeys(drawn_tables(rules, None, 2 * count, seed=1))]

    @cache
    def record_at(index):
        start = new_game(*tables()[index % len(tables())], seed=index)
        return Record(start, [move for _, move in islice(playthrough(start, index), LONGEST)])

    @cache
    def states_at(index):
        return [*record_at(index).states()]

    def state_at(index, percent):
        return states_at(index)[record_at(index).move_count * percent // 100]

    indexes = st.sampled_from(range(count))
    return indexes.map(record_at), st.builds(state_at, indexes, st.sampled_from(PERCENTS))


def with_plugin(kind):
    return st.builds(
        lambda rules, salt: rules.evolve(
            plugins=[kind(salt)], stall_limit=min(rules.stall_limit, 30)
        ),
        any_rules,
        st.integers(0, 99),
    )


# A game that goes round in circles tries nothing new.
any_rules = rule_sets().map(lambda rules: rules.evolve(stall_limit=min(rules.stall_limit, 100)))
whimsical_rules, meddled_rules = with_plugin(Whim), with_plugin(Meddler)

any_records, any_states = games_of(any_rules, 100)
whimsical_records, whimsical_states = games_of(whimsical_rules, 30)
meddled_records, meddled_states = games_of(meddled_rules, 30)
busy_records, busy_states = games_of(with_plugin(Busybody), 30)
wild_records = any_records | whimsical_records | meddled_records | busy_records
wild_states = any_states | whimsical_states | meddled_states | busy_states
