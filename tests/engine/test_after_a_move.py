"""Burning, reversing, skipping, picking up and drawing."""

import pytest

from palace_rules import (
    BASE,
    CLASSIC,
    JOKER_DIRECTION,
    PUB,
    SEVEN_EIGHT,
    CardSet,
    Play,
    apply,
    position,
)
from tests.helpers import after, text

OTHERS = ["Ac", "Ad", "Ah"]


def play(cards, rules=BASE, pile="", others=OTHERS, keep="Kc", **table):
    return apply(
        position([f"{cards} {keep}", *others], pile=pile, rules=rules, **table), Play(cards)
    )


def test_cards_go_on_the_pile_in_card_order_and_the_next_seat_moves():
    state = play("7s 7c", pile="4d")
    assert (text(state.pile), text(state.players[0].hand), state.turn) == ("4d 7c 7s", "Kc", 1)
    assert CardSet("4d 7c 7s") <= state.seen
    assert "Kc" not in state.seen
    assert play("7s", direction=-1).turn == 3


def test_a_ten_burns_the_pile_and_itself():
    before = position(["Th 3c", "4c"], pile="9d Kd")
    state = apply(before, Play("Th"))
    assert (state.pile, state.burned - before.burned, state.turn) == ((), CardSet("9d Th Kd"), 0)


@pytest.mark.parametrize(
    ("fields", "pile", "cards", "burns"),
    [
        ({}, "", "9c 9d 9h 9s", True),
        ({}, "3c 9c 9d", "9h 9s", True),
        ({}, "3c 9c 9d", "9h", False),
        ({}, "9c 2c 9d", "9h 9s", False),
        ({}, "9c 9d 9h", "9s 9c2", True),
        ({"burn_run": 2}, "9c", "9d", True),
        ({"burn_run": 2}, "8c", "9d", False),
        ({"burn_run": 5}, "3c 9c 9d", "9h 9s", False),
        ({"burn_run": 8}, "9c 9d 9h 9s", "9c2 9d2 9h2 9s2", True),
        ({"burn_run": None}, "9c 9d 9h 9s", "9c2 9d2 9h2 9s2", False),
        ({}, "9c 9d Xb 9h", "9s", False),
        ({"run_skips_transparent": True}, "9c Xr 9d Xb 9h", "9s", True),
        ({"run_skips_transparent": True}, "9c 9d Xb", "9s", False),
        ({"run_skips_transparent": True}, "9c 2d 9d 9h", "9s", False),
        ({"run_skips_transparent": True}, "9c 9d 9h", "Xb", False),
        ({}, "Xb Xr Xb2", "Xr2", True),
    ],
)
def test_a_run_burns(fields, pile, cards, burns):
    assert (play(cards, BASE.evolve(**fields), pile).pile == ()) is burns


@pytest.mark.parametrize(
    ("power", "cards", "direction", "turn"),
    [
        ({"reverses": True}, "8c", -1, 3),
        ({"reverses": True}, "8c 8d", -1, 3),
        ({"reverses": True, "stacks": True}, "8c 8d", 1, 1),
        ({"reverses": True, "stacks": True}, "8c 8d 8h", -1, 3),
        ({"reverses": True, "burns": True}, "8c", -1, 0),
        ({"reverses": True}, "8c 8d 8h 8s", -1, 0),
        ({"skips": True}, "8c", 1, 2),
        ({"skips": True}, "8c 8d", 1, 2),
        ({"skips": True, "stacks": True}, "8c 8d", 1, 3),
        ({"skips": True, "stacks": True}, "8c 8d 8h", 1, 0),
        ({"skips": True, "reverses": True, "stacks": True}, "8c", -1, 2),
        ({"stacks": True}, "8c 8d", 1, 1),
        ({"again": True}, "8c", 1, 0),
        ({"again": True, "skips": True}, "8c", 1, 0),
    ],
)
def test_where_the_turn_goes(power, cards, direction, turn):
    state = play(cards, BASE.with_power("8", **power))
    assert (state.direction, state.turn) == (direction, turn)


def test_the_presets_turn_play_round_and_back():
    assert play("Xb Xr", JOKER_DIRECTION).direction == -1
    assert play("8c", SEVEN_EIGHT, direction=-1).direction == 1
    state = after(
        position(["4c 8c Kc", "5c Kd", "Kh Ks"], rules=SEVEN_EIGHT),
        "play 4c",
        "play 5c",
        "play Kh",
        "play Kc",
    )
    assert state.turn == 1
    state = after(position(["4c Kc", "8c Kd", "Kh Ks"], rules=SEVEN_EIGHT), "play 4c", "play 8c")
    assert state.turn == 0


def test_a_reverse_between_two_players_changes_nobodys_turn():
    assert play("8c", SEVEN_EIGHT, others=["Ac"]).turn == 1


def test_without_burner_leads_the_next_seat_leads_and_nobody_is_skipped():
    rules = PUB.evolve(burner_leads=False)
    assert play("Tc", rules).turn == play("8s", rules, "8c 8d 8h").turn == 1
    assert play("2s", rules.plus("two-again"), "2c 2d 2h").turn == 0


def test_a_skip_counts_the_player_but_no_seat_that_is_out():
    assert play("8c 8d", PUB, others=["Ac"]).turn == 1
    assert play("8c", PUB, others=["Ac"]).turn == 0
    assert play("8c", PUB, others=["", "Ac", "Ad"]).turn == 3
    assert play("8c 8d", PUB, others=["Ac", "Ad"], keep="").turn == 1


def test_a_player_who_goes_out_does_not_move_again():
    assert (play("Tc", keep="").turn, play("Tc", keep="").finished) == (1, (0,))
    assert play("2c", BASE.plus("two-again"), keep="").turn == 1


def test_a_seat_that_has_just_gone_out_is_passed_over_from_then_on():
    state = after(
        position(["4c Ac As", "5c", "6c Ad"], rules=CLASSIC),
        "play 4c",
        "play 5c",
        "play 6c",
        "play Ac",
    )
    assert state.turn == 2


def test_a_taken_pile_goes_under_the_reserve_bottom_card_first():
    state = position(
        ["3c 4c 5c", "Ac", "Ad"], reserves=["6d 7d", "", ""], pile="9d Kd", direction=-1
    )
    state = after(state, "pick up 4c")
    assert (text(state.players[0].hand), text(state.players[0].reserve)) == (
        "3c 5c 6d",
        "7d 9d Kd 4c",
    )
    assert (state.pile, state.turn, state.direction) == ((), 2, -1)


def test_a_taken_pile_joins_the_hand_and_the_player_draws():
    state = after(position(["3c", "Ac"], pile="Kd", stock="4c 5c", rules=CLASSIC), "pick up")
    assert (text(state.players[0].hand), text(state.stock), state.turn) == ("3c 4c Kd", "5c", 1)


def test_a_laid_card_has_no_power():
    rules = SEVEN_EIGHT.evolve(voluntary_pick_up=True)
    for laid in ("Tc", "8c"):
        state = after(
            position(["Tc 8c", "Ac", "Ad"], pile="8d 8h 8s", rules=rules), f"pick up {laid}"
        )
        assert (state.players[0].card_count, state.turn, state.direction) == (5, 1, 1)


def test_the_hand_is_filled_from_the_reserve_and_then_from_the_stock():
    state = play("5c 5d 5h", keep="", others=["Ac"], reserves=["Jd", ""], stock="3s 4s 6s")
    assert (text(state.players[0].hand), text(state.stock)) == ("3s 4s Jd", "6s")
    assert state.seen & state.players[0].hand == CardSet("Jd")


def test_a_full_hand_draws_nothing():
    state = play("5c", keep="Kc Kd Kh", others=["Ac"], reserves=["Jd", ""], stock="3s")
    assert (text(state.players[0].reserve), text(state.stock)) == ("Jd", "3s")


def test_with_any_time_the_face_up_cards_are_filled_next_from_the_stock_alone():
    rules = BASE.evolve(face_up_play="any-time", hand_size=1, table_size=2)
    table = {"face_up": ["5d", ""], "stock": "3s 4s 6s 7s", "rules": rules}
    state = after(position(["5c", "Ac"], **table), "play 5c 5d")
    assert (text(state.players[0].hand), text(state.players[0].face_up)) == ("3s", "4s 6s")
    assert (text(state.stock), state.seen & "3s 4s 6s 7s") == ("7s", CardSet("4s 6s"))
    state = after(position(["5c", "Ac"], reserves=["Jc Qc", ""], **table), "play 5c")
    assert (text(state.players[0].reserve), text(state.players[0].face_up), state.stall) == (
        "Qc",
        "3s 5d",
        0,
    )


def test_otherwise_face_up_cards_are_not_replaced():
    state = play("5c", keep="Kc Kd Kh", others=["Ac"], face_up=["6c", ""], stock="3s")
    assert text(state.players[0].face_up) == "6c"


def test_the_cards_of_untouched_players_are_shared_between_states():
    before = position(["5c 6c", "Ac"])
    assert apply(before, Play("5c")).players[1]._inner is before.players[1]._inner


@pytest.mark.parametrize("pile", ["Xb 5c 5d 5h", "5c Xb 5d 5h", "5c 5d Xb 5h", "5c 5d 5h Xb"])
def test_a_run_that_skips_transparent_cards_burns_wherever_they_lie(pile):
    assert play("5s", BASE.evolve(run_skips_transparent=True), pile).pile == ()


def test_all_eight_of_a_rank_can_be_played_at_once():
    eights = "8c 8c2 8d 8d2 8h 8h2 8s 8s2"
    state = play(eights, PUB.evolve(burn_run=None))
    assert (text(state.pile), state.turn) == (eights, 1)
