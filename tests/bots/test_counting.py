from random import Random

import pytest
from hypothesis import given

from palace_rules import (
    CLASSIC,
    PickUp,
    Play,
    Record,
    apply,
    determinize,
    legal_moves,
    new_game,
    position,
    seats_to_act,
    view,
)
from palace_rules.bots import (
    BotError,
    SearchBot,
    counting_bot,
    greedy_bot,
    play_bots,
    play_game,
    play_out,
    random_bot,
    tournament,
)
from tests.games import randoms, wild_records


@pytest.mark.parametrize("rules", ["base", "classic"])
def test_it_beats_the_greedy_bot(rules):
    result = tournament({"counting": counting_bot, "greedy": greedy_bot}, 200, rules, seed=1)
    assert result.rows()[0]["loss_rate_high"] < 0.5


@given(wild_records, randoms)
def test_its_move_is_legal_and_the_same_whatever_the_hidden_cards_are(record, rng):
    state = rng.choice([*record.states()])
    if state.is_over:
        return
    known = view(state, state.turn)
    assert counting_bot(known, Random(1)) in legal_moves(state)
    guesses = [state, determinize(known, rng)]
    if all(seats_to_act(each) == (state.turn,) for each in guesses):
        assert len({play_out(each, Random(1), "counting", limit=1).moves for each in guesses}) == 1


def test_it_plays_what_the_next_player_is_known_not_to_answer():
    state = position(["4c 9c Kc", ""], face_up=["", "5d 6d"], pile="3c 3d 3h 4d", rules=CLASSIC)
    assert greedy_bot(view(state, 0), Random(1)) == Play("4c")
    assert counting_bot(view(state, 0), Random(1)) in (Play("9c"), Play("Kc"))


@pytest.mark.parametrize("bot", [counting_bot, SearchBot(10)])
def test_a_seen_card_is_played_before_its_unseen_twin(bot):
    state = position(
        ["Ac Ad", "4c"], pile="Kc", seen="Ad", stock="5c 6c", rules="base+one-at-a-time"
    )
    assert bot(view(state, 0), Random(1)) == Play("Ad")


def test_a_search_plays_out_with_any_bot():
    asked = []

    def policy(known, rng):
        asked.append(known.seat)
        return random_bot(known, rng)

    state = position(["4c 9c", "5c 6c"], stock="2c Kc 8d")
    assert SearchBot(4, policy=policy)(view(state, 0), Random(1)) in legal_moves(state)
    assert set(asked) == {0, 1}


def test_a_game_can_start_from_a_state():
    state = position(["Kc", "4c 5c"], rules=CLASSIC)
    assert play_game([greedy_bot] * 2, start=state) == Record(state, [Play("Kc")])


def test_bots_move_until_it_is_up_to_a_person():
    start, bots = new_game(4, CLASSIC, seed=1, dealer=0), {1: counting_bot, 2: greedy_bot}
    record = play_bots(Record(start), bots, Random(1))
    assert (record.move_count, record.final.turn) == (2, 3)
    assert play_bots(record, bots, Random(1)) == record
    with pytest.raises(BotError):
        play_bots(record, {3: lambda known, rng: PickUp()}, Random(1))


def test_a_bot_that_fills_a_seat_jumps_in():
    state = position(["Ac 4d", "7s 4c"], pile="7c 7d 7h", rules="classic+jump-in")
    record = play_bots(Record(state), {1: greedy_bot}, Random(1))
    assert apply(state, record.moves[0]).pile == ()
