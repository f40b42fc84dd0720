import pickle
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from random import Random

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

from palace_rules import (
    BASE,
    Burned,
    Effect,
    ParseError,
    Play,
    Plugin,
    Rank,
    Reversed,
    RuleSetError,
    Skipped,
    apply,
    events,
    from_json,
    legal_moves,
    position,
    to_json,
    view,
    why_illegal,
)
from palace_rules.bots import SearchBot, greedy_bot, play_game, random_bot, tournament
from palace_rules.testing import check_invariants, check_rules, records, rule_sets
from tests.helpers import after, code, moves, row, steps, text, weight
from tests.small_plugins import JackPairReverses, OddOnFive, ThreeSixesBurn

EXAMPLES = [OddOnFive(), ThreeSixesBurn(), JackPairReverses()]
HOUSE = BASE.evolve(plugins=EXAMPLES)


class Answers(Plugin):
    """Gives whatever its functions make of the answer so far."""

    name = "answers"

    def __init__(self, fits=lambda so_far: so_far, effect=lambda so_far: so_far):
        self._fits, self._effect = fits, effect

    def fits(self, rank, pile, fits):
        return self._fits(fits)

    def effect(self, count, pile, effect):
        return self._effect(effect)


def answering(**hooks):
    return BASE.evolve(plugins=[Answers(**hooks)])


def test_only_odd_ranks_go_on_a_five():
    state = position(["3c 6c 7c Tc Jc Qc Xb", "Ac"], pile="5d", rules=HOUSE)
    assert moves(state) == moves(view(state, 0)) == ["play 7c", "play Jc"]
    error = why_illegal(state, Play("6c"))
    assert (error.code, str(error)) == ("house-rule", "The house rule 'odd on five' bars 6c here.")
    assert str(why_illegal(state, Play("3c"))).endswith(
        "a five, a seven, a nine, a jack or a king."
    )
    assert code(state, "play 3c") == "too-low"


def test_a_plugin_decides_a_blind_flip_and_can_force_a_pick_up():
    state = after(position(["", "Ac"], face_down=["6c", ""], pile="5d", rules=HOUSE), "flip 0")
    assert text(state.players[0].hand) == "5d 6c"
    assert moves(after(position(["5c 3c", "6c"], rules=HOUSE), "play 5c")) == ["pick up 6c"]


def test_three_sixes_burn_and_the_burner_leads():
    state = position(["6c 6d 3c", "Ac"], pile="6h", rules=HOUSE)
    assert (after(state, "play 6c 6d").pile, after(state, "play 6c 6d").turn) == ((), 0)
    assert Burned(0, row("6h 6c 6d"), cause="plugin") in events(state, Play("6c 6d"))
    assert text(after(state, "play 6c").pile) == "6h 6c"


def test_a_pair_of_jacks_reverses():
    state = position(["Jc Jd Jh 3c", "Ac", "Ad"], rules=HOUSE)
    assert [after(state, play).turn for play in ("Jc", "Jc Jd", "Jc Jd Jh")] == [1, 2, 1]
    assert Reversed(-1) in events(state, Play("Jc Jd"))


def test_a_plugin_can_allow_a_rank_and_undo_a_power():
    state = position(
        ["3c Tc", "Ac"], pile="Kd", rules=answering(fits=lambda _: True, effect=lambda _: Effect())
    )
    assert moves(state) == ["play 3c", "play Tc"]
    assert text(after(state, "play Tc").pile) == "Kd Tc"


def test_hooks_run_in_order_and_the_refusal_names_the_one_whose_no_stands():
    class Lenient(Answers):
        name = "lenient"

    def state(*plugins):
        return position(["6c", "Ac"], pile="5d", rules=BASE.evolve(plugins=plugins))

    assert moves(state(OddOnFive(), Lenient(lambda _: True))) == ["play 6c"]
    barred = state(Answers(lambda _: False), Lenient(lambda _: True), OddOnFive(), ThreeSixesBurn())
    assert "'odd on five'" in str(why_illegal(barred, Play("6c")))


def test_the_effect_hook_is_given_the_run_and_the_played_cards():
    class Spy(Plugin):
        name = "spy"

        def effect(self, count, pile, effect):
            asked.append((count, text(pile), effect))
            return effect

    asked = []
    after(
        position(["9c 9d 3c", "Ac"], pile="9h 9s", rules=BASE.evolve(plugins=[Spy()])), "play 9c 9d"
    )
    assert asked == [(2, "9h 9s 9c 9d", Effect(burns=True))]


@pytest.mark.parametrize(("skips", "turn"), [(4, 2), (101, 0), (10**30, 2)])
def test_any_number_of_skips_goes_round_the_table(skips, turn):
    state = position(
        ["3c 4c", "Ac", "Ad", ""], rules=answering(effect=lambda _: Effect(skips=skips))
    )
    assert apply(state, Play("3c")).turn == turn
    assert Skipped(1) in events(state, Play("3c"))


@pytest.mark.parametrize(
    ("hooks", "message"),
    [
        ({"fits": lambda _: 1 / 0}, r"failed in fits\(\): ZeroDivisionError"),
        ({"fits": lambda _: None}, r"True or False from fits\(\), not None"),
        ({"fits": lambda _: 1}, "True or False"),
        ({"effect": lambda _: True}, r"an Effect from effect\(\), not a value of type bool"),
        ({"effect": lambda _: Effect(skips=-1)}, r"effect\(\): RuleSetError"),
        ({"effect": lambda _: Effect(burns="yes")}, r"effect\(\): TypeError"),
    ],
)
def test_a_hook_that_fails_is_named(hooks, message):
    with pytest.raises(RuleSetError, match=f"The plugin 'answers' .*{message}"):
        apply(position(["3c 4c", "Ac"], rules=answering(**hooks)), Play("3c"))
    with pytest.raises(RuleSetError, match="The plugin 'answers'"):
        play_game([random_bot, greedy_bot], answering(**hooks), seed=1)


def test_plugins_are_checked_when_the_rules_are_made():
    with pytest.raises(TypeError, match="an instance"):
        BASE.evolve(plugins=[OddOnFive])
    with pytest.raises(TypeError, match="a list of plugins"):
        BASE.evolve(plugins=OddOnFive())
    with pytest.raises(RuleSetError, match="needs a name"):
        BASE.evolve(plugins=[Plugin()])
    with pytest.raises(RuleSetError, match="Two plugins have the name 'odd-on-five'"):
        BASE.evolve(plugins=[OddOnFive(), OddOnFive()])


@dataclass
class Capricious(Plugin):
    """Any answer at all, but the same one to the same question."""

    name = "capricious"
    seed: int
    leniency: float

    def fits(self, rank, pile, fits):
        return Random(f"{self.seed} {rank} {text(pile[-2:])}").random() < self.leniency

    def effect(self, count, pile, effect):
        rng = Random(f"{self.seed} {count} {text(pile[-2:])}")
        return Effect(*(rng.random() < 0.3 for _ in range(3)), skips=rng.choice([0, 1, 13, 2**70]))


def test_rules_with_plugins_compare_hash_and_pickle():
    for rules in (HOUSE, BASE.evolve(plugins=[Capricious(1, 0.5)])):
        again = pickle.loads(pickle.dumps(rules))
        assert (again, hash(again)) == (rules, hash(rules))
        assert rules != BASE
    assert Answers(abs, abs) == Answers(abs, abs) != Answers(abs, len)


capricious_rules = st.builds(
    lambda rules, plugin: rules.evolve(plugins=[plugin], stall_limit=min(rules.stall_limit, 12)),
    rule_sets(),
    st.builds(Capricious, st.integers(), st.sampled_from([0, 0.2, 0.6, 1])),
)


@given(records(capricious_rules))
def test_no_answers_can_lose_a_card_block_a_player_or_make_a_game_endless(record):
    for before, move, state in steps(record):
        check_invariants(state)
        assert weight(state) <= weight(before) or before.phase in ("swap", "stack")
        assert state.is_over or legal_moves(state)
        assert events(before, move)
    assert record.final.is_over


def test_json_holds_the_names_and_from_json_is_given_the_plugins():
    record = play_game([greedy_bot, SearchBot(5)], HOUSE, seed=1)
    assert from_json(to_json(record), plugins=reversed(EXAMPLES)) == record
    with pytest.raises(ParseError, match=r"rules.plugins\[1\]: .* the plugin 'three-sixes-burn'"):
        from_json(to_json(record), plugins=EXAMPLES[:1])


def test_plugins_travel_to_a_process_pool():
    bots = {"greedy": greedy_bot, "random": random_bot}
    with ProcessPoolExecutor(2) as pool:
        assert tournament(bots, 20, HOUSE, seed=1, executor=pool) == tournament(
            bots, 20, HOUSE, seed=1
        )


def test_the_examples_pass_the_kit():
    assert check_rules(HOUSE, games=10) is None


def test_the_base_class_changes_nothing():
    class Idle(Plugin):
        name = "idle"

    plain, hooked = (
        play_game([greedy_bot] * 3, rules, seed=2)
        for rules in (BASE, BASE.evolve(plugins=[Idle()]))
    )
    assert attrs.evolve(hooked.final, rules=BASE) == plain.final
    assert Idle().fits(Rank.TWO, (), False) is False


@pytest.mark.parametrize("before", [[], [ThreeSixesBurn()]])
def test_the_plugin_that_bars_a_lead_is_named(before):
    class NoAceLead(Plugin):
        name = "no-ace-lead"

        def fits(self, rank, pile, fits):
            return fits and (bool(pile) or rank is not Rank.ACE)

    state = position(["4c Ac", "5c"], rules=BASE.evolve(plugins=[*before, NoAceLead()]))
    assert str(why_illegal(state, Play("Ac"))) == "The house rule 'no ace lead' bars Ac here."
