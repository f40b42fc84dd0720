"""Plugins that decide who plays first."""

import pytest

import palace_rules as palace
from palace_rules import CLASSIC, Play, RuleSetError, new_game, position, view
from palace_rules.wording import Wording
from tests.helpers import after, plugin

NO_SWAP = CLASSIC.evolve(swap="none", lead="left-of-dealer")


def keyed(keys, name="mine"):
    return plugin(name=name, lead_key=lambda self, known: keys.get(known.seat))


@pytest.mark.parametrize(
    ("plugins", "leader"),
    [
        ([keyed({0: (2,), 1: (1, 9), 3: (1, 8)})], 3),
        ([keyed({0: (1,), 1: (1,), 3: (1,)})], 3),
        ([keyed({})], 2),
        ([keyed({}), keyed({1: (5,)}, "second"), keyed({0: (0,)}, "third")], 1),
    ],
)
def test_the_lowest_key_of_the_first_plugin_that_gives_one_leads(plugins, leader):
    assert new_game(4, NO_SWAP.plus(*plugins), seed=1, dealer=1).turn == leader


def test_a_key_is_made_after_the_swaps_from_a_sound_view_of_each_seat_that_is_in():
    asked = []
    mine = plugin(lead_key=lambda self, known: asked.append(known) or (-known.seat,))
    state = palace.resign(new_game(3, CLASSIC.plus(mine), seed=1, dealer=2), 2)
    before = palace.apply(state, palace.legal_moves(state)[-1])
    state = after(before, "keep")
    assert ([known.hand for known in asked], state.turn) == ([p.hand for p in state.players[:2]], 1)
    assert all(palace.from_json(palace.to_json(known), [mine]) == known for known in asked)
    story = Wording(CLASSIC).story(palace.events(before, palace.Swap()), view(state, None))
    assert story.endswith("Seat 1 leads.")


@pytest.mark.parametrize(("key", "kind"), [(3, "int"), ([3], "list"), ((3, "c"), "str")])
def test_a_key_must_be_a_tuple_of_ints(key, kind):
    with pytest.raises(RuleSetError, match=rf"lead_key\(\), not a value of type {kind}"):
        new_game(2, NO_SWAP.plus(keyed({0: key})))


def test_suits_that_only_pick_the_leader_matter_only_before_play():
    rules = CLASSIC.plus(keyed({}))
    assert palace.distinct_moves(position(["7c 7d", "4c"], rules=rules)) == (
        Play("7c"),
        Play("7c 7d"),
    )
    assert all(len(palace.distinct_moves(new_game(2, rules, seed=seed))) == 20 for seed in range(9))
