"""Every public class survives copying, pickling and another process, compiled or not."""

import copy
import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor

import pytest

from palace_rules import CLASSIC, position
from tests.release import in_use
from tests.release.in_use import behaviour
from tests.release.surface import installed_names

VALUES = in_use.values()
MAKERS = {name: lambda value=value: value for name, value in VALUES.items()} | in_use.others()
WAYS = {
    "copy": copy.copy,
    "deepcopy": copy.deepcopy,
    "pickle": lambda thing: pickle.loads(pickle.dumps(thing)),
}


@pytest.fixture(scope="module")
def elsewhere():
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        yield lambda *call: pool.submit(*call).result(timeout=120)


def test_every_public_class_is_here_but_the_referee():
    classes = {name for name, each in installed_names().items() if isinstance(each, type)}
    here = {name.partition("-")[0] for name in MAKERS}
    assert {name.rpartition(".")[2] for name in classes} - here == {"Referee"}


@pytest.mark.parametrize("name", sorted(MAKERS))
def test_each_kind_of_copy_behaves_as_the_original(name, elsewhere):
    make = MAKERS[name]
    expected = behaviour(name, make())
    for way, copied in WAYS.items():
        assert behaviour(name, copied(make())) == expected, way
    assert elsewhere(behaviour, name, make()) == expected
    assert behaviour(name, elsewhere(copy.deepcopy, make())) == expected


@pytest.mark.parametrize("name", sorted(MAKERS))
def test_no_pickle_holds_anything_of_the_kernel(name):
    """So a compiled and an uncompiled build can read each other's pickles."""
    assert b"_kernel" not in pickle.dumps(MAKERS[name]())


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("name", sorted(in_use.ENVIRONMENTS))
def test_playing_on_in_a_copy_leaves_the_original_alone(name, way):
    pytest.importorskip(in_use.ENVIRONMENTS[name][0])
    original = MAKERS[name]()
    assert behaviour(name, WAYS[way](original)) == behaviour(name, original)


def test_a_copy_remembers_who_has_passed_up_the_chance_to_jump_in():
    pytest.importorskip("pettingzoo")
    from palace_rules.encoding import LET_GO
    from palace_rules.pettingzoo import env

    state = position(["Kd", "9s 5c", "9h 6c"], pile="9c", rules=CLASSIC.evolve(jump_in="match"))
    table = env(3, state.rules)
    table.reset(options={"state": state})
    table.step(LET_GO)
    again = copy.deepcopy(table)
    assert again.agent_selection == "player_2"
    again.step(LET_GO)
    assert again.agent_selection == "player_0"


def test_a_copys_rewards_are_its_own():
    pytest.importorskip("pettingzoo")
    from palace_rules.pettingzoo import env

    table = env(2)
    table.reset(options={"state": position(["Kd", "4c"])})
    twin = copy.copy(table)
    twin.step(twin.last()[0]["action_mask"].argmax())
    assert (twin.rewards["player_0"], table.last()[1]) == (1, 0)
