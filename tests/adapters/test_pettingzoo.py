from random import Random

import pytest

from palace_rules import BASE, PRESETS, PalaceError, new_game, position, view
from palace_rules.bots import greedy_bot
from palace_rules.encoding import LET_GO, legal_actions
from tests.helpers import BUSY_RULES, MIXED_RULES
from tests.odd_plugins import Busybody
from tests.small_plugins import OddOnFive

zoo_tests = pytest.importorskip("pettingzoo.test")
from palace_rules.pettingzoo import env  # noqa: E402

# api_test warns of an empty mask, which is right for an agent whose game is over.
pytestmark = pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")


@pytest.mark.parametrize("players", [2, 4, 7])
@pytest.mark.parametrize(
    "rules",
    [*PRESETS, BUSY_RULES, MIXED_RULES, BASE.evolve(plugins=[OddOnFive(), Busybody(1)])],
    ids=str,
)
def test_pettingzoos_own_tests_pass(rules, players, capsys):
    zoo_tests.api_test(env(players, rules), num_cycles=300)
    zoo_tests.seed_test(lambda: env(players, rules), num_cycles=50)
    assert "Passed API test" in capsys.readouterr().out


def test_a_player_who_goes_out_early_is_rewarded_at_the_end():
    table, rewards = env(4), {}
    table.reset(seed=1)
    for agent in table.agent_iter():
        _, reward, terminated, truncated, _ = table.last()
        state = table.unwrapped.game
        assert (terminated, truncated) == (state.is_over, False)
        if terminated:
            rewards[agent] = reward
            table.step(None)
        else:
            move = greedy_bot(view(state, state.turn), Random(1))
            actions = legal_actions(state)
            table.step(next((n for n in actions if actions[n] == move), min(actions)))
    by_place = [rewards[f"player_{seat}"] for (seat,) in state.result.places]
    assert by_place == pytest.approx([1, 1 / 3, -1 / 3, -1])


def test_one_seed_fixes_a_run_of_different_deals():
    def deals():
        table = env()
        for seed in (5, None, None):
            table.reset(seed=seed)
            yield table.unwrapped.game

    assert list(deals()) == list(deals())
    assert len(set(deals())) == 3
    assert next(deals()) == new_game(2, seed=5)


def test_an_illegal_action_is_refused_and_changes_nothing():
    table = env(render_mode="ansi")
    table.reset(seed=1)
    with pytest.raises(
        PalaceError, match=r"Action 0 \(flip\) is not legal here. Legal: 632 \(keep\)"
    ):
        table.step(0)
    assert table.render() == str(view(new_game(2, seed=1), None))


def test_a_truncated_agent_takes_a_dead_step():
    table = env(2)
    table.reset(seed=1)
    table.unwrapped.truncations = dict.fromkeys(table.agents, True)
    table.step(None)
    assert len(table.agents) == 1


def test_a_game_starts_from_a_given_state_and_a_jump_may_be_let_go():
    state = position(["Ac", "7s 4c"], pile="7c 7d 7h", rules="classic+jump-in")
    table = env(2, state.rules)
    table.reset(options={"state": state})
    assert (table.agent_selection, table.last()[0]["action_mask"][LET_GO]) == ("player_1", 1)
    table.step(LET_GO)
    assert (table.agent_selection, table.unwrapped.game) == ("player_0", state)


def test_it_asks_for_a_reset_and_a_refused_one_uses_up_no_seed():
    table, other = env(render_mode="ansi"), env()
    with pytest.raises(PalaceError, match="players"):
        table.reset(options={"state": new_game(3)})
    for call in (table.render, table.last):
        with pytest.raises(PalaceError, match="call reset"):
            call()
    for each in (table, other):
        each.reset(seed=1)
    with pytest.raises(PalaceError):
        table.reset(options={"state": new_game(3)})
    for each in (table, other):
        each.reset()
    assert table.unwrapped.game == other.unwrapped.game
