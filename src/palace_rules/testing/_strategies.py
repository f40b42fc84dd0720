"""Hypothesis strategies. They shrink toward `BASE`, two players and the start of the game."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import Any, TypeAlias

from hypothesis import reject
from hypothesis import strategies as st

from .._engine.deal import new_game
from .._engine.decks import deck_for, seats_for
from .._engine.legal import legal_moves
from .._engine.seats import seats_in
from .._hosting.happenings import step
from .._hosting.record import Record
from .._values.cards import Rank
from .._values.checks import MIN_PLAYERS, player_count
from .._values.moves import Move, Resign
from .._values.power import POWER_FIELDS, Power
from .._values.rules import (
    CHOICES,
    LIMITS,
    MAY_BE_NONE,
    PRESETS,
    RULE_FIELDS,
    RuleSet,
    RulesLike,
    as_rules,
)
from .._values.state import State
from ..bots._simple import greedy_choice, worths

AnyRules: TypeAlias = RulesLike | st.SearchStrategy[RuleSet] | None

SEEDS = st.integers(0, 2**32)
_LONGEST = 2000


def _values(name: str) -> st.SearchStrategy[Any]:
    if name == "stall_limit":  # Low, so that stalls are met and games stay short.
        return st.sampled_from([100, 30, 10, 3, 2, 1])
    if name in CHOICES:
        return st.sampled_from(CHOICES[name])
    if name in LIMITS:
        low, high = LIMITS[name]
        return st.sampled_from([*[None] * (name in MAY_BE_NONE), *range(low, high + 1)])
    return st.booleans()


_RANKS = st.sampled_from(Rank)
_POWERS = st.builds(
    lambda flags, not_on: Power(**dict.fromkeys(flags, True), not_on=not_on),
    st.sets(st.sampled_from([name for name in POWER_FIELDS if name != "not_on"])),
    st.just(frozenset()) | st.frozensets(_RANKS),
)


_SETTINGS = st.fixed_dictionaries(
    {}, optional={name: _values(name) for name in RULE_FIELDS if name not in ("powers", "plugins")}
)


@st.composite
def rule_sets(draw: st.DrawFn) -> RuleSet:
    """Rule sets: a preset with any fields changed, and any powers on any ranks. No plugins."""
    preset = PRESETS[draw(st.sampled_from(list(PRESETS)))]
    powers = {**preset.powers, **draw(st.dictionaries(_RANKS, _POWERS))}
    return preset.evolve(powers=powers, **draw(_SETTINGS))


@st.composite
def tables(draw: st.DrawFn, rules: AnyRules, players: int | None) -> tuple[int, RuleSet]:
    """A number of players, and rules that have cards enough for them."""
    if rules is None or isinstance(rules, st.SearchStrategy):
        chosen = draw(rule_sets() if rules is None else rules)
        if players is not None and player_count(players) > seats_for(chosen):
            chosen = (
                chosen.evolve(packs=2, hand_size=3, table_size=2) if rules is None else reject()
            )
    else:
        chosen = as_rules(rules)
    if players is None:
        players = draw(st.integers(MIN_PLAYERS, seats_for(chosen)))
    deck_for(player_count(players), chosen)
    return players, chosen


def playthrough(state: State, seed: int) -> Iterator[tuple[State, Move | Resign]]:
    """Each state of a game with its move. Chance alone would seldom reach the last cards."""
    rng = Random(seed)
    sense, resigning = rng.choice([0.3, 0.6, 0.9]), rng.choice([0, 0, 0, 0.02])
    worth = worths(state.rules)
    while not state.is_over:
        moves = legal_moves(state)
        move: Move | Resign
        if rng.random() < resigning:
            move = Resign(rng.choice(seats_in(state)))
        elif rng.random() < sense:
            move = greedy_choice(state, moves, worth, rng)
        else:
            move = rng.choice(moves)
        yield state, move
        state = step(state, move)


@st.composite
def records(draw: st.DrawFn, rules: AnyRules = None, players: int | None = None) -> Record:
    """Whole games from the deal, with a resignation now and then. One over 2,000 moves is cut off.

    Args:
        rules: A `RuleSet`, its name or a strategy; `rule_sets()` if not given.
        players: Any number that the rules have cards for, if not given.
    """
    seed = draw(SEEDS)
    start = new_game(*draw(tables(rules, players)), seed=seed)
    return Record(start, [move for _, move in islice(playthrough(start, seed), _LONGEST)])


@st.composite
def states(draw: st.DrawFn, rules: AnyRules = None, players: int | None = None) -> State:
    """States that real games reach, from the deal to the end. Arguments as for `records`."""
    record = draw(records(rules, players))
    # The exchange and the last moves are short, but that is where most of the rules are.
    percent = draw(st.sampled_from([0, 1, 2, *range(5, 100, 5), 97, 98, 99, 100, 100]))
    return record.until(record.move_count * percent // 100).final
