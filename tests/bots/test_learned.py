"""The learned bot, its network and its weights. tests/benchmarks/strength.py measures it fully."""

import gzip
import json
from importlib.resources import files
from itertools import pairwise
from random import Random

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

from palace_rules import (
    CLASSIC,
    Decide,
    OutOfTurn,
    Play,
    StateError,
    determinize,
    legal_moves,
    position,
    view,
    why_illegal,
)
from palace_rules._kernel.bots.network import Layer, Network
from palace_rules.bots import counting_bot, greedy_bot, learned_bot, tournament
from palace_rules.encoding import FEATURE_COUNT, FEATURE_VERSION, legal_actions
from tests.games import wild_states
from tests.helpers import after, dealt, plugin, python
from tests.small_plugins import Backwards, JokerSends, PileGoesBack


def choice(state, seat=0):
    return learned_bot(view(state, seat), Random(1))


@given(wild_states, st.integers(0, 99))
def test_it_chooses_a_legal_move_from_what_it_knows(state, seed):
    for seat in range(len(state.players)):
        known = view(state, seat)
        if not legal_actions(known):
            with pytest.raises(StateError, match="no move to choose"):
                choice(state, seat)
        elif (move := choice(state, seat)) is None:
            assert (seat != state.turn, state.phase) in [(True, "open"), (True, "play")]
        else:
            assert why_illegal(state, move) is None
            if seat == state.turn:
                assert learned_bot(determinize(known, Random(seed)), Random(1)) == move


@pytest.mark.parametrize("rules", ["classic", "base"])
def test_it_beats_the_counting_bot(rules):
    result = tournament({"learned": learned_bot, "counting": counting_bot}, 80, rules, seed=1)
    assert result.losses["learned"] < 40


def test_it_beats_the_greedy_bot_without_table_cards():
    rules = CLASSIC.evolve(table_size=0, hand_size=5)
    result = tournament({"learned": learned_bot, "greedy": greedy_bot}, 200, rules, seed=1)
    assert result.losses["learned"] < 100


@pytest.mark.parametrize(
    ("state", "move"),
    [
        (
            dealt(("3c Kc 5d", "Th 4s 2h"), ("6c 7c 8c", "9c Jc Qc"), rules=CLASSIC),
            "swap 3c 5d for 2h Th",
        ),
        (position(["2c 2d", "Ac 4c"], pile="Kd", rules=CLASSIC), "play 2c 2d"),
        (position(["4c Kc", ""], face_up=["", "9c"], rules=CLASSIC), "play Kc"),
        (position(["4c Tc", "5c"], pile="3c", rules=CLASSIC), "play Tc"),
        (
            position(
                ["Kc Ks 3c", "Qc"], pile="4c", seen="Ks Qc", rules=CLASSIC.plus("one-at-a-time")
            ),
            "play Ks",
        ),
    ],
)
def test_it_makes_the_obvious_move(state, move):
    assert str(choice(state)) == move


def test_it_jumps_in_to_go_out():
    state = position(["Ac", "7s"], pile="7c 7d 7h", rules="classic+jump-in")
    assert choice(state, 1) == OutOfTurn(1, Play("7s"))


def test_it_declines_to_jump_in_if_a_plugin_would_punish_that():
    def on_move(self, events, referee):
        referee.move(("hand", 0), ("hand", 1))  # That lets seat 0 go out.

    state = position(["Ac Kc 4c 5c 6c", "7s 4h"], pile="7c 7d 7h")
    rules = CLASSIC.plus("jump-in")
    assert choice(attrs.evolve(state, rules=rules), 1) == OutOfTurn(1, Play("7s"))
    rules = rules.plus(plugin(on_move=on_move))
    assert choice(attrs.evolve(state, rules=rules, shuffle_key="00" * 16), 1) is None


def test_it_values_a_rank_by_what_a_plugin_lets_it_go_on():
    def lead(rules):
        state = position(["4c Ac", "8c"], seen="8c", rules=rules)
        return choice(state)

    assert (lead(CLASSIC), lead(CLASSIC.plus(Backwards()))) == (Play("Ac"), Play("4c"))


def test_it_answers_a_question_by_what_the_answer_does():
    rules = CLASSIC.plus(JokerSends()).evolve(jokers=2)
    state = after(position(["Xb 4c", "5c", "6c"], pile="3c 3d 6d 9c", rules=rules), "Xb")
    assert choice(state) in (Decide("1"), Decide("2"))


def test_it_picks_up_a_pile_that_a_plugin_gives_to_another():
    rules = CLASSIC.plus(PileGoesBack())
    state = position(["5c 2c", "7d 9d Jd"], pile="3c 3d 4c", seen="2c", rules=rules)
    assert str(choice(after(state, "5c"), 1)) == "pick up"  # The two would go on any play.


def test_a_hook_that_fails_on_one_move_does_not_stop_it():
    def on_move(self, events, referee):
        assert "Kc" not in referee.view.pile

    state = position(["9c Kc", "5c"], rules=CLASSIC.plus(plugin(on_move=on_move)))
    assert choice(state) in legal_moves(state)


@pytest.mark.parametrize(("stall", "moves"), [(40, {"play Kc"}), (41, {"play Kc", "play 4c"})])
def test_it_makes_some_greedy_moves_only_in_a_long_stall(stall, moves):
    state = position(["4c Kc", ""], face_up=["", "5c 9c"], pile="3c 3d 3h", rules=CLASSIC)
    known = attrs.evolve(view(state, 0), stall=stall)
    assert {str(learned_bot(known, Random(seed))) for seed in range(20)} == moves


@given(st.integers(0, 999))
def test_the_network_computes_what_plain_sums_do(seed):
    rng, widths = Random(seed), [9, 5, 3, 1]

    def numbers(count):
        return [rng.randint(-3000, 3000) for _ in range(count)]

    layers = [
        ([numbers(outputs) for _ in range(inputs)], numbers(outputs))
        for inputs, outputs in pairwise(widths)
    ]
    flags = rng.sample(range(9), rng.randrange(10))
    values = [float(flag in flags) for flag in range(9)]
    for weights, biases in layers:
        values = [
            (
                bias
                + sum(max(value, 0) * row[at] for value, row in zip(values, weights, strict=True))
            )
            / 512
            for at, bias in enumerate(biases)
        ]
    score = Network([Layer(*layer) for layer in layers], 512).score(flags)
    assert score / 512**2 == pytest.approx(values[0], abs=0.04)


def test_the_weights_are_small_fit_the_features_and_cannot_overflow():
    packed = files("palace_rules").joinpath("bots/weights.json.gz").read_bytes()
    saved = json.loads(gzip.decompress(packed))
    assert len(packed) <= 400_000
    assert (saved["feature_version"], len(saved["layers"][0][0])) == (
        FEATURE_VERSION,
        FEATURE_COUNT,
    )
    scale, inputs = saved["scale"], [1] * FEATURE_COUNT  # Each input is between 0 and this.
    for weights, biases in saved["layers"]:
        least, most = (
            [
                bias + sum(side(w, 0) * x for w, x in zip(column, inputs, strict=True))
                for bias, *column in zip(biases, *weights, strict=True)
            ]
            for side in (min, max)
        )
        assert scale * max(map(abs, least + most)) < 2**31
        inputs = [max(each, 0) / scale for each in most]


def test_the_weights_are_read_at_the_first_call_and_need_no_numpy():
    script = """
import random, sys
opened = []
sys.addaudithook(lambda event, args: event == "open" and opened.append(str(args[0])))
import palace_rules as palace, palace_rules.encoding
from palace_rules.bots import learned_bot
for _ in range(3):
    print(sum("weights.json" in path for path in opened))
    learned_bot(palace.view(palace.position(["4c 5c", "6c"]), 0), random.Random(1))
print("numpy" in sys.modules)
"""
    assert python("-c", script).stdout.split() == ["0", "1", "1", "False"]
