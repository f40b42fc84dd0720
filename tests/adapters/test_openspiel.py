import pickle
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings

from palace_rules import BASE, CLASSIC, PRESETS, PalaceError, RuleSet, RuleSetError, StateError
from palace_rules.encoding import LET_GO
from tests.cookbook import book
from tests.games import any_records, randoms
from tests.helpers import BUSY_RULES, MIXED_RULES
from tests.odd_plugins import Busybody, Whim
from tests.small_plugins import OddOnFive

pyspiel = pytest.importorskip("pyspiel")
import numpy as np  # noqa: E402
from open_spiel.python.algorithms import generate_playthrough, ismcts, mcts  # noqa: E402

from palace_rules.openspiel import register_rules  # noqa: E402

register_rules("odd-fives", BASE.evolve(plugins=[OddOnFive()]))
register_rules("three-packs", BASE.evolve(packs=3, stall_limit=20))
register_rules("meddled", BASE.evolve(plugins=[Busybody(1)], stall_limit=20))


def played(game, moves, rng):
    """A state after the deal and up to `moves` random actions."""
    state = game.new_initial_state()
    while state.is_chance_node() or (not state.is_terminal() and (moves := moves - 1) >= 0):
        state.apply_action(rng.choice(state.legal_actions()))
    return state


@pytest.mark.parametrize(
    ("rules", "players"),
    [
        *((name, 2) for name in PRESETS),
        ("base+two-again", 4),
        ("first-out", 7),
        ("odd-fives", 3),
        (BUSY_RULES, 3),
        (MIXED_RULES, 3),
        ("three-packs", 2),
        ("meddled", 3),
    ],
)
def test_openspiels_own_test_passes(rules, players):
    game = pyspiel.load_game("palace", {"players": players, "rules": rules})
    seen = []
    pyspiel.random_sim_test(
        game,
        num_sims=1,
        serialize=True,
        verbose=False,
        state_checker_fn=lambda s: seen.append(s.is_terminal()),
    )
    assert seen[-1]


def test_openspiels_ismcts_bot_plays_to_the_end():
    game, rng = pyspiel.load_game("palace(players=2,rules=base)"), np.random.RandomState(1)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 2.0, 4, random_state=rng)
    seeds = Random(1)  # The bot's own sampler takes its seed from the clock.
    bot.set_resampler(lambda state, player: state.resample_from_infostate(player, seeds.random))
    state = played(game, 0, Random(1))
    while not state.is_terminal():
        state.apply_action(
            bot.step(state) if state.current_player() == 0 else rng.choice(state.legal_actions())
        )
    assert sorted(state.returns()) == [-1, 1]


def test_the_deal_is_explicit_chance_and_shows_nothing():
    state = pyspiel.load_game("palace", {"players": 3}).new_initial_state()
    widths = []
    while state.is_chance_node():
        twin = state.resample_from_infostate(0, pyspiel.UniformProbabilitySampler(0.0, 1.0))
        assert twin.information_state_string(0) == state.information_state_string(0)
        widths.append(len(state.chance_outcomes()))
        assert sum(chance for _, chance in state.chance_outcomes()) == pytest.approx(1)
        state.apply_action(state.legal_actions()[0])
    assert widths == [3, *range(52, 0, -1)]


@settings(max_examples=settings().max_examples // 2)
@given(any_records, randoms)
def test_a_resampled_history_replays_and_looks_the_same_and_owes_nothing_to_the_truth(record, rng):
    name = f"rules{abs(hash(record.start.rules))}"
    register_rules(name, record.start.rules)
    game = pyspiel.load_game("palace", {"players": len(record.start.players), "rules": name})
    state = played(game, rng.randrange(80), rng)
    player = rng.randrange(game.num_players())
    twin = state.resample_from_infostate(player, rng.random)
    assert twin.information_state_string(player) == state.information_state_string(player)
    assert twin.observation_tensor(player) == state.observation_tensor(player)
    # Nobody can tell how often others pass, or whether one of them is being asked.
    if state.current_player() == player or not state.so_far.asking.waiting:
        assert (twin.current_player() == player) == (state.current_player() == player)
    assert len({sum(action != LET_GO for action in s.history()) for s in (twin, state)}) == 1

    replay = game.new_initial_state()
    for action in twin.history():
        replay.apply_action_with_legality_check(action)
    assert str(replay) == str(twin)
    one, other = (each.resample_from_infostate(player, lambda: 0.5) for each in (state, twin))
    assert one.history() == other.history()


def test_a_pick_up_by_choice_under_a_forced_chance_rules_no_card_out():
    register_rules("forced", CLASSIC.evolve(chance_card="forced", swap="none"))
    game, rng = pyspiel.load_game("palace(rules=forced)"), Random(1)
    for _ in range(10):
        state = played(game, 12, rng)
        twin = state.resample_from_infostate(0, rng.random)
        assert twin.information_state_string(0) == state.information_state_string(0)


def test_resampling_spreads_the_hidden_cards_evenly():
    state, rng = played(pyspiel.load_game("palace"), 0, Random(1)), Random(2)
    twins = (state.resample_from_infostate(0, rng.random) for _ in range(430))
    counts = Counter(card for twin in twins for card in twin.palace_state.players[1].hand)
    assert len(counts) == 43
    assert not state.palace_view(0).hand & counts.keys()
    assert sum((count - 30) ** 2 / 30 for count in counts.values()) < 76  # Chi-squared, 0.1%.


def test_an_information_state_forgets_nothing_and_clones_are_independent():
    state = played(pyspiel.load_game("palace"), 6, Random(1))
    before = state.information_state_string(0)
    children = [state.child(action) for action in state.legal_actions()]
    recalled = {child.information_state_string(0) for child in children}
    assert len(recalled) == len(children)
    assert all(text.startswith(before + "\n") for text in recalled)
    assert state.information_state_string(0) == before != state.information_state_string(1)


def test_games_and_states_pickle():
    game = pickle.loads(pickle.dumps(pyspiel.load_game("palace(players=3,rules=pub)")))
    state = played(game, 9, Random(1))
    again = pickle.loads(pickle.dumps(state))
    assert (again.history(), again.legal_actions()) == (state.history(), state.legal_actions())
    assert str(again.child(again.legal_actions()[0])) == str(state.child(state.legal_actions()[0]))


@pytest.mark.parametrize("house_rules", [[], ["seven-calls", "jump-in", "stack-face-up"]])
def test_no_game_is_longer_than_the_longest_though_each_tries_to_be(house_rules):
    tiny = CLASSIC.plus(*house_rules).evolve(
        cards="4c 7c 7d 7h 9c", hand_size=2, table_size=0, stall_limit=3
    )
    register_rules(name := f"tiny{len(house_rules)}", tiny)
    game, rng = pyspiel.load_game("palace", {"rules": name}), Random(1)
    lengths = [len(played(game, 10**6, rng).history()) - 6 for _ in range(200)]
    assert tiny.stall_limit < max(lengths) <= game.max_game_length()


def test_the_text_of_a_state_tells_whether_a_moment_has_gone():
    state, rng = played(pyspiel.load_game("palace", {"rules": "jump-in"}), 0, Random(2)), Random(2)
    while LET_GO not in state.legal_actions():
        state = played(state.get_game(), 0, rng) if state.is_terminal() else state
        state.apply_action(rng.choice(state.legal_actions()))
    assert str(state.child(LET_GO)) != str(state)


def test_bad_parameters_name_the_cause():
    with pytest.raises(StateError, match="from 2 to 12"):
        pyspiel.load_game("palace", {"players": 13})
    with pytest.raises(RuleSetError, match="Did you mean 'classic'"):
        pyspiel.load_game("palace", {"rules": "clasic"})
    for name in ("Classic", "odd-fives", "a,b", "true"):
        with pytest.raises(RuleSetError, match="The name"):
            register_rules(name, BASE)


def test_openspiel_can_write_a_playthrough():
    text = generate_playthrough.playthrough("palace(rules=first-out)", None, seed=1)
    assert "IsTerminal() = True" in text


def test_a_resampled_deal_has_the_leader_that_a_plugin_chose():
    register_rules("lowest", CLASSIC.plus(book.LowestCardLeads()))
    state, rng = played(pyspiel.load_game("palace(rules=lowest)"), 6, Random(1)), Random(1)
    for _ in range(5):
        again = state.resample_from_infostate(0, rng.random)
        assert again.information_state_string(0) == state.information_state_string(0)


def test_resampling_is_refused_where_a_plugin_reads_the_hand():
    register_rules("whim", BASE.evolve(plugins=[Whim(1)]))
    state = played(pyspiel.load_game("palace(rules=whim)"), 5, Random(1))
    with pytest.raises(PalaceError, match="cannot resample under it"):
        state.resample_from_infostate(0, Random(1).random)


@pytest.mark.parametrize(
    "rules", [RuleSet.parse(MIXED_RULES), CLASSIC.evolve(plugins=[Busybody(1)])], ids=str
)
def test_mixed_rules_and_a_plugin_that_acts_can_be_played(rules):
    name = f"mixed-{len(rules.plugins)}"
    register_rules(name, rules.evolve(stall_limit=10))
    game = pyspiel.load_game("palace", {"players": 3, "rules": name})
    pyspiel.random_sim_test(game, num_sims=2, serialize=False, verbose=False)


def test_letting_a_jump_in_go_changes_the_states_text():
    register_rules("jumpy", CLASSIC.evolve(jump_in="match"))
    state, rng = pyspiel.load_game("palace(players=3,rules=jumpy)").new_initial_state(), Random(1)
    while state.is_chance_node() or LET_GO not in state.legal_actions():
        state.apply_action(rng.choice(state.legal_actions()))
    assert str(state.child(LET_GO)) != str(state)
