"""Bots under the rules with chance cards, attacks, choices and plays out of turn."""

import pickle
from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from palace_rules import (
    BASE,
    CLASSIC,
    OutOfTurn,
    Record,
    apply,
    distinct_moves,
    events,
    new_game,
    position,
    view,
)
from palace_rules.bots import (
    BotError,
    SearchBot,
    greedy_bot,
    play_game,
    play_out,
    random_bot,
    tournament,
)
from palace_rules.bots._game import Game
from palace_rules.testing import check_bot
from tests.games import any_rules, any_states, randoms, whimsical_rules, whimsical_states
from tests.helpers import BUSY_RULES, after, every_move, steps


@pytest.mark.parametrize("house_rule", BUSY_RULES.split("+")[1:])
def test_greedy_loses_at_most_15_in_100_to_random(house_rule):
    bots = {"greedy": greedy_bot, "random": random_bot}
    assert tournament(bots, 100, CLASSIC.plus(house_rule), seed=1).losses["greedy"] <= 15


@pytest.mark.parametrize(
    ("state", "seat", "move"),
    [
        (position(["Ac", "7s 4c"], pile="7c 7d 7h", rules=BUSY_RULES), 1, "seat 1: play 7s"),
        (position(["4c", "Ac"], pile="Kc", stock="5c", rules=BUSY_RULES), 0, "chance"),
        (after(position(["7c 4c 5c", "Ac"], rules=BUSY_RULES), "7c"), 0, "choose lower"),
        (after(position(["7c Qc Kc", "Ac 4c"], rules=BUSY_RULES), "7c"), 0, "choose higher"),
        (after(position(["Ac 4c", "5c 6c", "7c"], rules=BUSY_RULES), "Ac"), 0, "choose seat 2"),
        (position(["2c 2d", "Ac"], rules=BUSY_RULES), 0, "play 2c 2d"),
        (position(["2c 2d 4c", "Ac"], pile="9c", rules=BUSY_RULES), 0, "play 2c"),
    ],
)
def test_greedy_uses_each_rule_sensibly(state, seat, move):
    assert str(greedy_bot(view(state, seat), Random(1))) == move


def test_the_shipped_bots_always_move_legally():
    check_bot(greedy_bot, any_rules | whimsical_rules, games=30)
    check_bot(SearchBot(2), any_rules.map(lambda r: r.evolve(stall_limit=3)), players=2, games=6)


@given(
    any_states | whimsical_states,
    randoms,
    st.sampled_from(["random", "greedy"]),
    st.integers(0, 400),
)
def test_a_play_out_replays_through_apply_and_changes_nothing(state, rng, policy, limit):
    before = pickle.dumps(state)
    played = play_out(state, rng, policy, limit=limit)
    assert Record(state, played.moves).final == played.final
    assert len(played.moves) == limit or (played.final.is_over and len(played.moves) < limit)
    assert pickle.dumps(state) == before


def test_a_play_out_with_no_limit_ends_the_game():
    assert play_out(new_game(3, BUSY_RULES, seed=1), Random(1), "greedy").final.is_over


def test_a_random_play_out_makes_each_move_and_each_jump_as_often_as_the_others():
    def first_moves(state):
        rng = Random(1)
        return Counter(str(play_out(state, rng, limit=1).moves[0]) for _ in range(300))

    jumping = position(["Ac", "7d 7h"], pile="7c", rules=BASE.evolve(jump_in="match"))
    swapping = new_game(2, BASE.evolve(table_size=1), seed=1)
    for state in (jumping, swapping, position(["4c 5c 6c 7c", "Ac"])):
        counts = first_moves(state)
        assert set(counts) == set(map(str, every_move(state)))
        assert all(50 < count < 100 for count in counts.values())


def test_a_bot_may_let_a_moment_go_and_that_leaves_no_trace():
    asked = []

    def patient(known, rng):
        if known.seat == known.turn:
            return greedy_bot(known, rng)
        asked.append(known.seat)
        return None

    record = play_game([patient] * 3, CLASSIC.evolve(jump_in="match"), seed=1)
    assert asked
    assert not any(isinstance(move, OutOfTurn) for move in record.moves)


def test_the_last_player_is_asked_first_and_then_each_seat_round_the_table():
    asked = []

    def patient(known, rng):
        if known.seat == known.turn:
            raise EOFError
        asked.append(known.seat)

    rules = BASE.evolve(jump_in="match", packs=2)
    start = position(["Ac", "7d 7d2", "7h", "7s"], pile="7c", rules=rules, last_player=3)
    with pytest.raises(BotError):
        Game(start, [patient] * 4, seed=1).play_on()
    assert asked == [3, 1, 2]
    assert list(map(str, distinct_moves(start, 1))) == ["seat 1: play 7d", "seat 1: play 7d 7d2"]


def test_a_bot_is_told_its_own_view_and_events():
    class Listening:
        def begin(self, known):
            self.heard = [known]

        def observe(self, happened):
            self.heard.append(happened)

        __call__ = staticmethod(greedy_bot)

    bot = Listening()
    record = play_game([greedy_bot, bot], BUSY_RULES, seed=1)
    told = [events(state, move, 1) for state, move, _ in steps(record)]
    assert bot.heard == [view(record.start, 1), *told]


@given(any_states, st.integers(0, 99))
def test_a_greedy_play_out_plays_as_the_greedy_bot_does(state, seed):
    rng = Random(seed)
    for move in play_out(state, Random(seed), "greedy", limit=200).moves:
        seat = move.seat if isinstance(move, OutOfTurn) else state.turn
        assert move == greedy_bot(view(state, seat), rng)
        state = apply(state, move)
