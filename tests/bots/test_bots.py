import itertools
import pickle
from random import Random

import pytest
from hypothesis import given

from palace_rules import (
    BASE,
    CLASSIC,
    PalaceError,
    Play,
    StateError,
    legal_moves,
    new_game,
    position,
    view,
)
from palace_rules.bots import BotError, SearchBot, greedy_bot, play_game, random_bot, tournament
from tests.games import any_states
from tests.helpers import dealt


def choice(bot, state):
    return str(bot(view(state, state.turn), Random(1)))


@given(any_states)
def test_every_bot_has_a_legal_move_under_any_rules(state):
    for bot in (random_bot, greedy_bot, SearchBot(2)):
        if state.is_over:
            with pytest.raises(StateError, match="the game is over"):
                choice(bot, state)
        else:
            assert choice(bot, state) in map(str, legal_moves(state))


@pytest.mark.parametrize(
    ("state", "move"),
    [
        (dealt(("3c Kc 5d", "Th 4s 2h"), ("6c 7c 8c", "9c Jc Qc")), "swap 3c 5d for 2h Th"),
        (dealt(("3c Ac", "4s"), ("6c 7c", "9c"), rules=BASE.evolve(swap="stock")), "swap 3c"),
        (position(["2c 3c 5c 5d Th Kd", "Ac 4c"], pile="4d", rules=CLASSIC), "play 5c 5d"),
        (position(["2c 2d 4d Th", "Ac 4c"], pile="Kd", rules=CLASSIC), "play 2c"),
        (position(["2c 2d", "Ac"], pile="Kd"), "play 2c 2d"),
        (position(["3c 9c", "Ac"], pile="4d", rules="pub"), "play 9c"),
        (position(["", "Ac"], face_up=["3c Qc", ""], pile="Kd"), "pick up 3c"),
        (position(["", "Ac"], face_down=["3c", ""], pile="Kd", rules=CLASSIC), "flip 0"),
    ],
)
def test_greedy_plays_like_a_sensible_person(state, move):
    assert choice(greedy_bot, state) == move


@pytest.mark.parametrize("rules", ["base", "classic"])
def test_greedy_seldom_loses_to_random(rules):
    result = tournament({"greedy": greedy_bot, "random": random_bot}, 400, rules, seed=1)
    assert result.losses["greedy"] <= 40


@pytest.mark.parametrize("bot", [SearchBot(60), SearchBot(60, seconds=600)])
def test_search_stops_a_player_from_going_out(bot):
    state = position(["4c Kc", ""], face_up=["", "9c"], rules=CLASSIC)
    assert choice(bot, state) == "play Kc"


def test_a_budget_in_seconds_stops_the_search_when_the_clock_says(monkeypatch):
    ticks = itertools.count()
    for module in ("_search", "_play_out"):
        monkeypatch.setattr(f"palace_rules.bots.{module}.perf_counter", lambda: next(ticks))
    state = position(["4c 5c 6c", "7c 8c 9c"], stock="Jc Qc Kc Ac 3c", rules=CLASSIC)
    for policy in ("learned", "counting"):
        start = next(ticks)
        assert choice(SearchBot(seconds=20, policy=policy), state) in map(str, legal_moves(state))
        assert 20 < next(ticks) - start < 26


@pytest.mark.parametrize(
    ("budget", "error"),
    [
        ({"iterations": 0}, PalaceError),
        ({"iterations": 1.5}, TypeError),
        ({"seconds": 0}, PalaceError),
        ({"seconds": float("nan")}, PalaceError),
        ({"seconds": "1"}, TypeError),
    ],
)
def test_a_bad_budget_is_refused(budget, error):
    with pytest.raises(error, match=next(iter(budget))):
        SearchBot(**budget)


def test_a_game_repeats_from_its_seed_and_bots_get_only_their_own_view():
    asked = []

    def spy(known, rng):
        asked.append(known)
        return random_bot(known, rng)

    record = play_game([greedy_bot, spy, SearchBot(4)], "seven-eight", seed=3)
    assert record == play_game([greedy_bot, random_bot, SearchBot(4)], "seven-eight", seed=3)
    assert (record.start, record.final.is_over) == (new_game(3, "seven-eight", seed=3), True)
    assert asked == [view(s, 1) for s in record.states() if s.turn == 1 and not s.is_over]


def cheat(known, rng):
    return Play(known.hand) if known.pile else greedy_bot(known, rng)


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        (cheat, "'cheat' in seat 1, at move .*, which is illegal"),
        (lambda known, rng: 1 / 0, "raised ZeroDivisionError"),
        (lambda known, rng: None, "returned no move"),
    ],
)
def test_a_bad_bot_is_reported_with_a_record_and_a_seed(bot, message):
    with pytest.raises(BotError, match=message) as caught:
        play_game([greedy_bot, bot], seed=1)
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.name, error.record.final.turn, error.seed) == (bot.__name__, 1, 1)


def test_what_is_no_bot_is_a_type_error():
    for bots in (greedy_bot, "greedy", [1, 2], [SearchBot, greedy_bot]):
        with pytest.raises(TypeError, match="bot"):
            play_game(bots)


@pytest.mark.parametrize("rules", ["base", "classic", BASE])
def test_a_start_with_other_rules_than_those_given_is_refused(rules):
    start = position(["4c", "5c"], rules="pub")
    with pytest.raises(StateError, match="other rules"):
        play_game([greedy_bot] * 2, rules, start=start)
    assert play_game([greedy_bot] * 2, "pub", start=start) == play_game(
        [greedy_bot] * 2, start=start
    )
    assert play_game([greedy_bot] * 2, seed=1).start.rules == BASE
