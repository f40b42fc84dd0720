"""The greedy and counting bots take account of plugins."""

from random import Random

import attrs
import pytest

from palace_rules import CLASSIC, Decide, PickUp, Play, Played, position, view
from palace_rules.bots import counting_bot, greedy_bot, play_out, random_bot, tournament
from tests.cookbook import PLUGINS
from tests.helpers import after, plugin
from tests.small_plugins import Backwards, JokerSends, PileGoesBack

pytestmark = pytest.mark.parametrize("bot", [greedy_bot, counting_bot])
TABLES = [[each] for each in (*PLUGINS, Backwards())] + [[Backwards(), PileGoesBack()]]


@pytest.mark.parametrize("plugins", TABLES, ids=lambda plugins: plugins[-1].name)
def test_they_lose_under_a_quarter_of_their_games_to_the_random_bot(bot, plugins):
    rules = CLASSIC.evolve(plugins=plugins, stall_limit=100)
    result = tournament({"bot": bot, "random": random_bot}, 12, rules, seed=1)
    assert result.rows()[0]["loss_rate"] < 0.25


def test_they_value_a_rank_by_what_a_plugin_lets_it_go_on(bot):
    def lead(rules):
        return bot(view(position(["4c Ac 9c", "5c 6c 7c"], rules=rules), 0), Random(1))

    assert (lead(CLASSIC), lead(CLASSIC.plus(Backwards()))) == (Play("4c"), Play("Ac"))


def test_they_pick_up_a_pile_that_goes_to_another_but_would_rather_go_out(bot):
    def choice(hand):
        rules = CLASSIC.plus(PileGoesBack())
        state = position(["5c 6c", hand], pile="3c 3d 3h 4c", rules=rules)
        return bot(view(after(state, "5c"), 1), None)

    assert (choice("Kc Ac"), choice("Kc")) == (PickUp(), Play("Kc"))


@pytest.mark.parametrize("seed", range(20))
def test_they_never_give_themselves_the_pile_even_near_a_stall(bot, seed):
    rules = CLASSIC.plus(JokerSends()).evolve(jokers=2)
    state = after(position(["Xb 4c", "5c", "6c"], pile="9c", rules=rules), "Xb")
    state = attrs.evolve(state, stall=40 * seed)
    assert bot(view(state, 0), Random(seed)) in (Decide("1"), Decide("2"))
    policy = bot.__name__.removesuffix("_bot")
    assert play_out(state, Random(seed), policy, limit=1).moves != (Decide("0"),)


def test_a_hook_that_fails_in_a_trial_drops_only_that_trial(bot):
    def on_move(self, events, referee):
        assert type(events[0]) is not Played or "Kc" not in events[0].cards
        if type(events[0]) is Played and "Ac" in events[0].cards:
            referee.move("pile", ("hand", 1))

    def fits(self, rank, pile, fits):
        assert len(pile) != 1
        return fits

    rules = CLASSIC.plus(plugin(on_move=on_move, fits=fits))
    state = position(["9c Kc Ac", "5c"], pile="4c 4d", rules=rules)
    assert bot(view(state, 0), Random(1)) == Play("Ac")
