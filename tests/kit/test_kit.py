import pickle
from itertools import count
from random import Random
from typing import ClassVar

import attrs
import hypothesis
import pytest
from hypothesis import find, given, settings

from palace_rules import (
    BASE,
    CLASSIC,
    HOUSE_RULES,
    Chance,
    Choose,
    Effect,
    OutOfTurn,
    Phase,
    Plugin,
    Power,
    Rank,
    Resigned,
    RuleSet,
    RuleSetError,
    Stack,
    distinct_moves,
    legal_moves,
    new_game,
    view,
    why_illegal,
)
from palace_rules.bots import greedy_bot
from palace_rules.testing import (
    CheckError,
    check_bot,
    check_invariants,
    check_rules,
    rule_sets,
    states,
)
from palace_rules.testing._generating import picked_rules
from tests.bots.test_bots import cheat
from tests.helpers import plugin, python


def test_it_catches_a_state_with_a_card_missing():
    state = new_game(2, seed=1)
    with pytest.raises(CheckError, match=f"The table is missing {state.stock[0]}") as caught:
        check_invariants(attrs.evolve(state, stock=state.stock[1:]))
    assert isinstance(caught.value, AssertionError)


def test_it_catches_a_state_whose_moves_are_not_those_of_the_movers_view():
    state = new_game(2, seed=1)
    check_invariants(state)
    del state._inner.cached_moves[0]  # As if a hidden card had barred a move.
    with pytest.raises(CheckError, match="view lists other moves than the state"):
        check_invariants(state)


def test_it_catches_a_bot_that_moves_illegally_with_a_record_that_reproduces_it():
    with pytest.raises(CheckError, match=r"(?s)'cheat' .* illegal.*new_game\(2, BASE") as caught:
        check_bot(cheat)
    state = pickle.loads(pickle.dumps(caught.value)).record.final
    assert why_illegal(state, cheat(view(state, state.turn), None))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("kind", [Chance, Choose, Stack, OutOfTurn])
def test_by_default_it_catches_a_bot_that_fails_at_one_kind_of_move(kind, seed):
    def bot(known, rng):
        assert kind not in map(type, distinct_moves(known))
        return greedy_bot(known, rng)

    with pytest.raises(CheckError, match="raised AssertionError"):
        check_bot(bot, seed=seed)


def test_it_draws_every_setting_power_and_house_rule():
    rng = Random(1)
    drawn = [picked_rules(rng.choice) for _ in range(200)]
    powers = {power for rules in drawn for power in rules.powers.values()}
    for cls, values in [(RuleSet, drawn), (Power, powers)]:
        for name in attrs.fields_dict(cls).keys() - {"plugins"}:
            assert len({getattr(value, name) for value in values}) > 1, name
    for name in HOUSE_RULES:
        assert any(rules.plus(name) == rules for rules in drawn), name


def test_it_passes_a_sound_bot_and_sound_rules():
    asked = set()

    def bot(known, rng):
        asked.add((known.rules, len(known.players)))
        return greedy_bot(known, rng)

    check_bot(bot, games=20)
    assert len(asked) > 10
    check_rules("pub", players=12, games=2)


def test_it_catches_a_hook_that_raises():
    class Brittle(Plugin):
        name = "brittle"

        def fits(self, rank, pile, fits):
            return fits and pile[-1].rank != rank

    with pytest.raises(CheckError, match=r"'brittle' failed in fits\(\): IndexError") as caught:
        check_rules(BASE.evolve(plugins=[Brittle()]), games=5)
    with pytest.raises(RuleSetError, match="brittle"):
        legal_moves(caught.value.record.final)


def test_it_catches_a_hook_that_is_not_pure():
    calls = count()

    class Fickle(Plugin):
        name = "fickle"

        def effect(self, count, pile, effect):
            return Effect(burns=next(calls) % 2 == 0)

    with pytest.raises(CheckError, match="two different states"):
        check_rules(BASE.evolve(plugins=[Fickle()]), games=5)


@pytest.mark.parametrize(
    "stage",
    [
        lambda state: state.phase is Phase.SWAP,
        lambda state: str(legal_moves(state)).startswith("(Flip"),
        lambda state: state.finished and not state.is_over,
        lambda state: len(state.players) == 12,
        lambda state: state.resigned,
        lambda state: state.result and state.result.reason == "stalled",
        lambda state: state.result and state.result.reason == "played-out",
    ],
)
def test_states_come_from_every_stage(stage):
    unshrunk = settings(max_examples=2000, phases=[hypothesis.Phase.generate])
    assert stage(find(states(), stage, settings=unshrunk))


def test_states_shrink_to_the_plainest_table():
    shrunk = settings(
        max_examples=2000, phases=[hypothesis.Phase.generate, hypothesis.Phase.shrink]
    )
    state = find(states(), lambda state: len(state.players) > 2, settings=shrunk)
    assert state == new_game(3, BASE, seed=0)
    rules = find(rule_sets(), lambda rules: rules.lay_on_pick_up == "never", settings=shrunk)
    assert rules == BASE.evolve(lay_on_pick_up="never")


@settings(max_examples=20)
@given(
    states(players=12), states("pub"), states(rule_sets().map(lambda rules: rules.evolve(jokers=1)))
)
def test_the_table_can_be_fixed(twelve, pub, one_joker):
    assert (len(twelve.players), repr(pub.rules), one_joker.rules.jokers) == (12, "PUB", 1)


def test_a_plugin_that_fails_only_once_fails_the_check():
    calls = count()

    class Once(Plugin):
        name = "once"

        def fits(self, rank, pile, fits):
            return fits if next(calls) != 500 else 1 / 0

    with pytest.raises(CheckError, match="ZeroDivisionError"):
        check_bot(greedy_bot, BASE.evolve(plugins=[Once()]))


@settings(max_examples=5)
@given(rule_sets())
def test_rules_can_be_checked_inside_a_property(rules):
    asked = []

    class Counting(Plugin):
        name = "counting"

        def fits(self, rank, pile, fits):
            asked.append(rank)
            return fits

    check_rules(rules.evolve(plugins=[Counting()], stall_limit=10), games=1)
    assert asked


def test_the_checks_need_no_hypothesis_and_leave_no_files(tmp_path):
    script = """
import sys; sys.modules["hypothesis"] = None
from palace_rules import bots, new_game, testing
testing.check_invariants(new_game(2))
testing.check_bot(bots.random_bot, games=2)
"""
    done = python("-c", script, cwd=tmp_path)
    assert (done.stderr, list(tmp_path.iterdir())) == ("", [])


class Counts(Plugin):
    name = "counts"
    plays = 0

    def on_move(self, events, referee):
        self.plays += 1


class Hoards(Plugin):
    name = "hoards"
    piles: ClassVar = []

    def fits(self, rank, pile, fits):
        self.piles.append(len(pile))
        return fits


class Gambles(Plugin):
    name = "gambles"

    def __init__(self):
        self.dice = Random(1)

    def may_pick_up(self, known, allowed):
        return self.dice.random() < 0.5


@pytest.mark.parametrize(
    ("mine", "name"), [(Counts, "plays"), (Hoards, "piles"), (Gambles, "dice")]
)
def test_it_catches_a_plugin_that_remembers_on_itself(mine, name):
    with pytest.raises(CheckError, match=rf"changed its attribute '{name}' .* referee\.note"):
        check_rules(CLASSIC.plus(mine()), games=1)


def test_it_has_bystanders_resign_even_in_one_game():
    def on_move(self, events, referee):
        assert not isinstance(events[0], Resigned) or referee.note in (None, events[0].seat)
        referee.note = referee.view.turn

    for seed in range(4):
        with pytest.raises(CheckError, match=r"'resign \d'.*on_move\(\): AssertionError"):
            check_rules(CLASSIC.plus(plugin(on_move=on_move)), players=4, games=1, seed=seed)


def is_red_six(card):
    return card.rank == 6 and card.suit in "dh"


def burn_on_red_six(self, events, referee):
    if any(map(is_red_six, referee.view.pile[-1:])):
        referee.burn(referee.view.turn)


READING_SIXES = {
    "may_play": lambda self, cards, known, allowed: allowed and not any(map(is_red_six, cards)),
    "fits": lambda self, rank, pile, fits: fits and not any(map(is_red_six, pile[-1:])),
    "lead_key": lambda self, known: (-sum(map(is_red_six, known.hand)),),
    "on_move": burn_on_red_six,
}


@pytest.mark.parametrize("hook", READING_SIXES)
def test_it_catches_an_untrue_reads_suits_beside_a_plugin_that_reads_them_all(hook):
    def check(reads_suits, games):
        mine = plugin(reads_suits=reads_suits, **{hook: READING_SIXES[hook]})
        rules = CLASSIC.evolve(swap="none", sequences="one-suit", stall_limit=20)
        check_rules(rules.plus(plugin(name="other"), mine), players=4, games=games)

    check({Rank.SIX}, games=3)
    for untrue in (False, {Rank.SEVEN}):
        with pytest.raises(CheckError, match=r"'mine' plays differently .* reads_suits is untrue"):
            check(untrue, games=50)


@pytest.mark.parametrize("hook", ["word_event", "word_note"])
def test_it_catches_a_story_that_fails_in_one_language(hook):
    hooks = {
        hook: lambda self, subject, words: {"en": None}[words.language],
        "on_move": lambda self, events, referee: setattr(referee, "note", 1),
    }
    with pytest.raises(CheckError, match=rf"failed in {hook}\(\): KeyError"):
        check_rules(CLASSIC.plus(plugin(**hooks)), games=1)
