"""The levels, and the bots' names. tests/benchmarks/strength.py measures the levels fully."""

from random import Random

import pytest

from palace_rules import (
    CLASSIC,
    Match,
    PalaceError,
    PickUp,
    Play,
    Session,
    distinct_moves,
    new_game,
    position,
)
from palace_rules.bots import (
    LEVELS,
    SearchBot,
    counting_bot,
    greedy_bot,
    learned_bot,
    next_move,
    play_bots,
    play_game,
    play_out,
    random_bot,
    tournament,
)
from palace_rules.testing import check_bot
from tests.games import any_rules, meddled_rules, whimsical_rules
from tests.helpers import steps

SHORT = CLASSIC.evolve(cards="3c 4c 5c 6c 7c 8c 9c Tc Jc Qc Kc", table_size=1, hand_size=2)
NAMED = {
    **LEVELS,
    "random": random_bot,
    "greedy": greedy_bot,
    "counting": counting_bot,
    "learned": learned_bot,
    "search": SearchBot(),
    "search:3": SearchBot(3),
    " Medium ": LEVELS["medium"],
}


def test_easy_loses_to_greedy_and_greedy_to_medium():
    for weaker, stronger in (("easy", "greedy"), ("greedy", "medium")):
        result = tournament({"weaker": weaker, "stronger": stronger}, 200, CLASSIC, seed=1)
        assert 0.55 < result.rows()[0]["loss_rate"] < 0.8


def test_hard_beats_easy():
    result = tournament({"hard": SearchBot(2), "easy": "easy"}, 12, CLASSIC, seed=1)
    assert result.losses["hard"] < 5
    assert LEVELS["hard"] == SearchBot()


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_the_lower_levels_pick_up_only_when_they_must(level):
    made = [
        step for seed in range(10) for step in steps(play_game([level] * 2, CLASSIC, seed=seed))
    ]
    before = [state for state, move, _ in made if isinstance(move, PickUp)]
    assert len(before) > 20
    assert not any(isinstance(move, Play) for state in before for move in distinct_moves(state))


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_the_lower_levels_move_legally_under_any_rules(level):
    check_bot(level, any_rules | whimsical_rules | meddled_rules, games=12)


@pytest.mark.parametrize(("name", "bot"), NAMED.items())
def test_a_name_plays_as_its_bot(name, bot):
    assert play_game([name, "greedy"], SHORT, seed=1) == play_game([bot, greedy_bot], SHORT, seed=1)
    start = new_game(2, SHORT, seed=1)
    assert play_out(start, Random(1), name).final.is_over
    session = Session.deal(Match(2, SHORT, seed=1), bots={0: name, 1: name})
    assert next_move(session.record, session.bots, Random(1)) == next_move(
        session.record, {0: bot, 1: bot}, Random(1)
    )
    assert play_bots(session.record, session.bots, Random(1)).final.is_over


def test_the_learning_environments_take_names():
    pytest.importorskip("gymnasium")
    from palace_rules.batch import Tables
    from palace_rules.gymnasium import env

    tables = Tables(4, 2, CLASSIC, seed=1)
    assert [*tables.bot_actions("medium")] == [*tables.bot_actions(LEVELS["medium"])]
    assert env(["easy", "hard"], CLASSIC).opponents == [LEVELS["easy"], LEVELS["hard"]]


@pytest.mark.parametrize("name", ["easy", "medium", "learned"])
def test_a_named_policy_plays_as_its_bot(name):
    start = new_game(3, "pub+jump-in", seed=1)
    assert play_out(start, Random(1), name) == play_out(start, Random(1), NAMED[name])


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("meduim", "Did you mean 'medium'"),
        ("", "Choose 'easy', 'medium'"),
        ("os:getcwd", "no built-in bot"),
        ("hard:5", "Only search takes a budget"),
    ],
)
def test_an_unknown_name_is_refused_and_nothing_is_imported(name, message):
    state = position(["4c", "5c"])
    for call in (
        lambda: play_game([name, "easy"]),
        lambda: play_out(state, Random(1), name),
        lambda: SearchBot(policy=name),
        lambda: check_bot(name),
    ):
        with pytest.raises(PalaceError, match=message):
            call()
