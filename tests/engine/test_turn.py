"""The moves that a player has."""

from palace_rules import BASE, CLASSIC, JOKER_DIRECTION, distinct_moves, position
from tests.helpers import after, code, dealt, moves, text

WITH_LAST = BASE.evolve(face_up_play="with-last-hand")
ANY_TIME = BASE.evolve(face_up_play="any-time")
NO_FINISH = BASE.plus("no-special-finish")


def test_the_zone_is_the_hand_then_the_face_up_cards_then_the_face_down_cards():
    table = {"face_down": ["5c 6c", ""]}
    assert moves(position(["3c", "Ac"], face_up=["4c", ""], **table)) == ["play 3c"]
    assert moves(position(["", "Ac"], face_up=["4c", ""], **table)) == ["play 4c"]
    assert moves(position(["", "Ac"], **table)) == ["flip 0", "flip 1"]


def test_any_cards_of_one_rank_are_a_play_and_come_in_the_documented_order():
    assert moves(position(["Kd 5s 5c2 5c", "Ac"], pile="4c", rules=CLASSIC)) == [
        "play 5c",
        "play 5c2",
        "play 5s",
        "play 5c 5c2",
        "play 5c 5s",
        "play 5c2 5s",
        "play 5c 5c2 5s",
        "play Kd",
        "pick up",
    ]


def test_face_up_cards_of_its_rank_may_join_the_whole_hand():
    state = position(["9c 9d", "Ac"], face_up=["9h 9s Kc", ""], rules=WITH_LAST)
    assert moves(state)[2:] == ["play 9c 9d", "play 9c 9d 9h", "play 9c 9d 9s", "play 9c 9d 9h 9s"]
    assert code(state, "play 9c 9h") == code(state, "play 9h") == "wrong-zone"
    player = after(state, "play 9c 9d 9s").players[0]
    assert (text(player.hand), text(player.face_up)) == ("", "9h Kc")


def test_they_may_not_join_part_of_a_hand_or_with_something_to_draw():
    table = {"face_up": ["9h", ""], "rules": WITH_LAST}
    assert moves(position(["3c 9c", "Ac"], **table)) == ["play 3c", "play 9c"]
    assert moves(position(["9c", "Ac"], stock="3c", **table)) == ["play 9c"]
    assert moves(position(["9c", "Ac"], reserves=["3c", ""], **table)) == ["play 9c"]
    assert moves(position(["9c", "Ac"], pile="Kd", **table)) == ["pick up 9c"]
    assert moves(position(["", "Ac"], **table)) == ["play 9h"]


def test_with_any_time_hand_and_face_up_cards_mix():
    state = position(["9c", "Ac"], face_up=["9h Kc", ""], rules=ANY_TIME)
    assert moves(state) == ["play 9c", "play 9h", "play 9c 9h", "play Kc"]


def test_with_any_time_a_laid_card_still_comes_from_the_hand():
    state = position(["3c", "Ac"], face_up=["4h", ""], pile="Kd", rules=ANY_TIME)
    assert (moves(state), code(state, "pick up 4h")) == (["pick up 3c"], "wrong-zone")


def test_a_no_finish_rank_may_not_take_a_player_out():
    assert moves(position(["2c 2d", "Ac"], rules=NO_FINISH)) == ["play 2c", "play 2d"]
    assert moves(position(["", "Ac"], face_up=["Tc", ""], rules=NO_FINISH)) == ["pick up Tc"]
    assert moves(position(["3c 3d", "Ac"], rules=NO_FINISH))[-1] == "play 3c 3d"
    both = NO_FINISH.evolve(face_up_play="with-last-hand")
    assert moves(position(["2c", "Ac"], face_up=["2d", ""], rules=both)) == ["play 2c"]
    assert moves(position(["2c", "Ac"], face_up=["2d 2h", ""], rules=both))[1:] == [
        "play 2c 2d",
        "play 2c 2h",
    ]


def test_it_may_be_played_with_any_card_left_or_anything_to_draw():
    for more in [
        {"stock": "3c"},
        {"reserves": ["3c", ""]},
        {"face_up": ["3c", ""]},
        {"face_down": ["3c", ""]},
    ]:
        assert moves(position(["2c", "Ac"], rules=NO_FINISH, **more)) == ["play 2c"]


def test_match_first_leaves_only_the_tops_rank_and_wild_ranks():
    hands = ["2c 7h Kd Xr", "Ac"]
    assert moves(position(hands, pile="7c")) == ["play 2c", "play 7h", "play Xr"]
    assert moves(position(hands, pile="7c Xb", rules=JOKER_DIRECTION)) == [
        "play 2c",
        "play 7h",
        "play Xr",
    ]
    assert "play Kd" in moves(position(hands, pile="7c", rules=BASE.evolve(match_first=False)))
    assert "play Kd" in moves(position(hands, pile="6c"))


def test_a_top_that_resets_or_cannot_be_matched_need_not_be():
    assert moves(position(["2c Kd", "Ac"], pile="2d")) == ["play 2c", "play Kd"]
    assert moves(position(["7h Kd", "Ac"], pile="7c", rules=BASE.with_power("7", not_on="7"))) == [
        "play Kd"
    ]
    assert moves(position(["Kd", "Ac"], face_up=["7h", ""], pile="7c")) == ["play Kd"]
    assert moves(position(["Kd", "Ac"], face_up=["7h", ""], pile="7c", rules=ANY_TIME)) == [
        "play 7h"
    ]


def test_a_pick_up_is_for_want_of_a_play_or_by_choice_where_allowed():
    assert moves(position(["3c 4c", "Ac"], pile="Kd")) == ["pick up 3c", "pick up 4c"]
    assert moves(position(["Ah", "Ac"], pile="Kd")) == ["play Ah"]
    assert moves(position(["Ah", "Ac"], pile="Kd", rules=CLASSIC)) == ["play Ah", "pick up"]
    assert moves(position(["Ah", "Ac"], rules=CLASSIC)) == ["play Ah"]


def test_which_pick_ups_lay_a_card():
    def pick_ups(lay, hand):
        rules = BASE.evolve(lay_on_pick_up=lay)
        return moves(position([hand, "Ac"], face_up=["4c 5c", ""], pile="Kd", rules=rules))

    assert pick_ups("always", "3c") == ["pick up 3c"]
    assert pick_ups("always", "") == pick_ups("face-up", "") == ["pick up 4c", "pick up 5c"]
    assert (
        pick_ups("face-up", "3c") == pick_ups("never", "3c") == pick_ups("never", "") == ["pick up"]
    )


def test_a_flip_that_fits_is_played_with_its_power():
    state = after(position(["", "Ac"], face_down=["3c Th 4c", ""], pile="Kd"), "flip 1")
    assert (state.pile, state.turn, text(state.players[0].face_down)) == ((), 0, "3c 4c")
    assert text(after(state, "flip 1").pile) == "4c"


def test_a_flip_that_does_not_fit_is_picked_up_with_the_pile():
    state = position(["", "Ac"], face_down=["3c 4c", ""], pile="Kd", rules=BASE.evolve(hand_size=1))
    state = after(state, "flip 0")
    player = state.players[0]
    assert (text(player.hand), text(player.reserve), state.turn, state.pile) == ("Kd", "3c", 1, ())
    assert "3c" in state.seen
    assert "4c" not in state.seen


def test_a_last_flip_with_no_finish_is_picked_up():
    state = after(position(["", "Ac"], face_down=["Tc", ""], pile="Kd", rules=NO_FINISH), "flip 0")
    assert (text(state.players[0].hand), state.finished) == ("Tc Kd", ())
    state = after(
        position(["", "Ac"], face_down=["Tc 3c", ""], pile="Kd", rules=NO_FINISH), "flip 0"
    )
    assert (text(state.players[0].hand), state.pile) == ("", ())


def test_a_player_who_flips_may_pick_up_only_by_choice_and_lays_nothing():
    rules = BASE.evolve(voluntary_pick_up=True)
    assert moves(position(["", "Ac"], face_down=["3c", ""], pile="Kd", rules=rules)) == [
        "flip 0",
        "pick up",
    ]
    assert moves(position(["", "Ac"], face_down=["3c", ""], rules=rules)) == ["flip 0"]


def test_an_empty_pile_is_picked_up_by_a_player_who_can_play_nothing_on_it():
    state = after(position(["2c", "Ac"], rules=NO_FINISH.evolve(lay_on_pick_up="never")), "pick up")
    assert (text(state.players[0].hand), state.turn, state.stall) == ("2c", 1, 1)


def test_distinct_moves_forget_suits_packs_and_flip_indexes():
    def distinct(state):
        return [str(move) for move in distinct_moves(state)]

    assert distinct(position(["5c 5c2 5s Kd", "Ac"])) == [
        "play 5c",
        "play 5c 5c2",
        "play 5c 5c2 5s",
        "play Kd",
    ]
    assert distinct(position(["3c 3d 4c", "Ac"], pile="Kd")) == ["pick up 3c", "pick up 4c"]
    assert distinct(position(["", "Ac"], face_down=["3c 4c", ""], pile="Kd", rules=CLASSIC)) == [
        "flip 0",
        "pick up",
    ]
    assert distinct(dealt(("4c 4d", "Kh As"), ("6c 7c", "8c 9c"))) == [
        "keep",
        "swap 4c for Kh",
        "swap 4c for As",
        "swap 4c 4d for Kh As",
    ]


def test_distinct_moves_keep_equal_cards_from_different_zones_apart():
    state = position(["9c", "Ac"], face_up=["9h 9s", ""], rules=ANY_TIME)
    assert list(map(str, distinct_moves(state))) == [
        "play 9c",
        "play 9h",
        "play 9c 9h",
        "play 9h 9s",
        "play 9c 9h 9s",
    ]


def test_two_moves_can_be_one_distinct_move():
    state = position(["", "Ac"], face_down=["5c 6c", ""])
    assert text(distinct_moves(state)) == "flip 0"
