import copy
import pickle

import pytest

from palace_rules import CLASSIC, PalaceError, PickUp, position, view
from palace_rules.bots import BotError, greedy_bot, random_bot
from palace_rules.encoding import action_mask, observation
from tests.helpers import BUSY_RULES, MIXED_RULES
from tests.odd_plugins import Busybody

np = pytest.importorskip("numpy")
checker = pytest.importorskip("gymnasium.utils.env_checker")

from palace_rules.gymnasium import env  # noqa: E402


# The check tries an action in another game than the one that it was sampled for.
@pytest.mark.filterwarnings("ignore:.*illegal action resigns")
@pytest.mark.parametrize(
    "rules", ["base", BUSY_RULES, MIXED_RULES, CLASSIC.evolve(plugins=[Busybody(1)])], ids=str
)
def test_gymnasiums_own_check_passes(rules):
    checker.check_env(env([greedy_bot], rules), skip_render_check=True)


@pytest.mark.parametrize("rules", ["base", "pub", BUSY_RULES])
def test_an_episode_has_the_numbers_of_the_encoding(rules):
    table, rng = env([greedy_bot, random_bot], rules), np.random.default_rng(1)
    (numbers, _), over = table.reset(seed=1), False
    while not over:
        known = view(table.game, 0)
        assert numbers.tolist() == np.float32(observation(known)).tolist()
        assert table.action_masks().tolist() == list(map(bool, action_mask(known)))
        numbers, reward, over, _, _ = table.step(rng.choice(np.flatnonzero(table.action_masks())))
    assert reward == 1 - table.game.result.places.index((0,))


def test_an_illegal_action_resigns_and_says_why():
    table = env([greedy_bot])
    table.reset(options={"state": position(["4c", "Ac"])})
    with pytest.warns(UserWarning, match="illegal action resigns"):
        _, reward, over, _, info = table.step(0)
    assert (reward, over, "is not legal here" in info["illegal_action"]) == (-1, True, True)
    with pytest.raises(PalaceError, match="call reset"):
        table.step(0)


def test_gymnasium_make_collects_frames():
    gymnasium = pytest.importorskip("gymnasium")
    spec = gymnasium.envs.registration.EnvSpec("Palace-v0", "palace_rules.gymnasium:env")
    table = gymnasium.make(spec, opponents=[greedy_bot], render_mode="ansi_list")
    table.reset(seed=1)
    assert "seat 0 (you" in table.render()[0]


@pytest.mark.filterwarnings("ignore:.*not in the possible render_modes")
def test_an_unknown_render_mode_is_a_type_error_too():
    gymnasium = pytest.importorskip("gymnasium")
    spec = gymnasium.envs.registration.EnvSpec("Palace-v0", "palace_rules.gymnasium:env")
    with pytest.raises(TypeError, match="Unknown render mode 'rgb_array'") as caught:
        gymnasium.make(spec, opponents=[greedy_bot], render_mode="rgb_array")
    assert isinstance(caught.value, PalaceError)


def test_it_asks_for_a_reset_before_the_first_game_and_after_a_bots_fault():
    table = env([lambda known, rng: PickUp("Xb")], render_mode="ansi")
    with pytest.raises(PalaceError, match="call reset"):
        table.render()
    table.reset(options={"state": position(["4c 5c", "Ac"])})
    with pytest.raises(BotError):
        table.step(table.action_masks().argmax())
    with pytest.raises(PalaceError, match="call reset"):
        table.step(0)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rules", ["base", BUSY_RULES])
def test_a_sampled_action_is_legal_also_in_a_copy(rules):
    table = env([greedy_bot], rules)
    table.action_space.seed(1)
    table.reset(seed=1)
    for copied in [copy.copy, copy.deepcopy, lambda one: pickle.loads(pickle.dumps(one))] * 3:
        table = copied(table)
        for _ in range(10):
            _, _, over, _, info = table.step(table.action_space.sample())
            assert "illegal_action" not in info
            if over:
                table.reset()


def test_the_action_space_is_an_ordinary_one_away_from_its_game():
    table = env([greedy_bot])
    table.action_space.seed(1)
    assert len({table.action_space.sample() for _ in range(20)}) > 10
    table.reset(options={"state": position(["4c", "Ac"])})
    saved, only_flip = pickle.loads(pickle.dumps(table.action_space)), np.eye(1, 1455, dtype="b")
    assert len({saved.sample() for _ in range(20)}) > 10
    assert table.action_space.sample(only_flip[0]) == 0
    assert saved == pytest.importorskip("gymnasium").spaces.Discrete(1455)
