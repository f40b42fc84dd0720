import attrs
import pytest

from palace_rules import (
    BASE,
    CLASSIC,
    FIRST_OUT,
    CardSet,
    IllegalMoveError,
    Phase,
    Player,
    Result,
    StateError,
    position,
    resign,
)
from tests.helpers import after, moves


def test_the_last_player_in_loses():
    state = after(position(["Ac Kc", "5c", "4c"], turn=2), "play 4c", "play Kc", "pick up 5c")
    assert (state.finished, state.is_over) == ((2,), False)
    state = after(state, "play Ac")
    assert state.result == Result(((2,), (0,), (1,)), "played-out")
    assert (state.result.winners, state.result.losers, state.result.loser) == ((2,), (1,), 1)
    assert (state.phase, state.is_over, state.turn, moves(state)) == (Phase.OVER, True, 0, [])


def test_with_first_wins_all_the_others_share_the_last_place():
    result = after(position(["4c", "5c", "6c 7c"], turn=1, rules=FIRST_OUT), "play 5c").result
    assert (result.places, result.losers, result.loser) == (((1,), (0, 2)), (0, 2), None)


@pytest.mark.parametrize(
    ("table", "move", "progress"),
    [
        ({}, "play 5c", False),
        ({"pile": "Kd"}, "pick up 5c", False),
        ({"reserves": ["3c", "", ""]}, "play 5c", False),
        ({"stock": "3c"}, "play 5c", True),
        ({"pile": "5d 5h 5s"}, "play 5c", True),
        ({"hands": ["5c", "Ac", "Ad"]}, "play 5c", True),
        ({"hands": ["", "Ac", "Ad"], "face_up": ["5c 6c", "", ""]}, "play 5c", True),
        ({"hands": ["", "Ac", "Ad"], "face_up": ["5c", "", ""], "pile": "Kd"}, "pick up 5c", True),
        ({"hands": ["", "Ac", "Ad"], "face_down": ["5c", "", ""], "pile": "Kd"}, "flip 0", True),
    ],
)
def test_what_counts_as_progress(table, move, progress):
    state = attrs.evolve(position(**{"hands": ["5c 6c", "Ac", "Ad"], **table}), stall=7)
    assert after(state, move).stall == (0 if progress else 8)


def stalled(hands, rules=CLASSIC, **table):
    return after(position(hands, rules=rules.evolve(stall_limit=1), **table), "play 3c")


def test_a_stall_ends_the_game_at_the_limit():
    state = after(position(["3c Kc", "4c Kd"], rules=CLASSIC.evolve(stall_limit=2)), "play 3c")
    assert not state.is_over
    state = after(state, "pick up")
    assert (state.result, state.turn, state.stall) == (Result(((0,), (1,)), "stalled"), 1, 2)


def test_a_stall_ranks_those_still_in_by_all_the_cards_they_own():
    state = stalled(
        ["3c 4c", "5c", "", "6c", "7c"],
        face_up=["", "5d", "", "", ""],
        face_down=["", "5h", "", "6d", ""],
        reserves=["4d", "", "", "", ""],
    )
    assert state.result.places == ((2,), (4,), (0, 3), (1,))


def test_with_first_wins_all_but_the_best_share_the_last_place_in_a_stall():
    assert stalled(["3c 4c 4d 4h", "5c", "6c 6d", "7c"], FIRST_OUT).result.places == (
        (1, 3),
        (0, 2),
    )
    assert stalled(["3c 4c 4d", "5c"], FIRST_OUT).result.places == ((1,), (0,))


@pytest.mark.parametrize("rules", [CLASSIC, FIRST_OUT])
def test_one_shared_place_is_a_draw(rules):
    result = stalled(["3c 4c", "5c", "6c"], rules).result
    assert (result.places, result.winners, result.losers, result.loser) == (
        ((0, 1, 2),),
        (),
        (),
        None,
    )


def test_going_out_on_the_last_move_before_a_stall_is_progress():
    assert not stalled(["3c", "5c", "6c"]).is_over


def test_a_player_who_resigns_shows_and_burns_every_card():
    zones = {"face_up": ["", "4c", ""], "face_down": ["", "5c", ""], "reserves": ["", "6c", ""]}
    before = attrs.evolve(position(["Ac", "3c", "Ad"], pile="9d", **zones), stall=5)
    state = resign(before, 1)
    assert (state.players[1], state.burned - before.burned) == (Player(), CardSet("3c 4c 5c 6c"))
    assert state.burned <= state.seen
    assert (state.turn, state.resigned, state.stall, state.pile) == (0, (1,), 0, before.pile)


def test_resigning_in_turn_passes_it_on():
    assert resign(position(["3c", "", "4c", "5c"]), 0).turn == 2
    assert resign(position(["3c", "4c", "5c"], direction=-1), 0).turn == 2


def test_the_turn_passes_over_a_player_who_resigned():
    state = after(position(["3c Kc", "4c Kd", "5c", "6c"]), "play 3c")
    assert after(resign(state, 2), "play 4c").turn == 3


def test_the_first_to_resign_is_last():
    state = resign(resign(position(["3c", "4c", "5c", ""]), 2), 0)
    assert (state.result, state.turn) == (Result(((3,), (1,), (0,), (2,)), "resigned"), 0)


def test_with_first_wins_the_one_left_wins_and_those_who_resigned_stay_below_the_rest():
    state = resign(position(["3c", "4c", "5c"], rules=FIRST_OUT), 1)
    assert resign(state, 0).result == Result(((2,), (0,), (1,)), "resigned")
    assert after(state, "play 3c").result == Result(((0,), (2,), (1,)), "played-out")


def test_only_a_seat_that_is_in_can_resign():
    state = resign(position(["3c", "4c", "5c", ""]), 2)
    for seat, error, message in [
        (2, IllegalMoveError, "Seat 2 is no longer in the game"),
        (3, IllegalMoveError, "Seat 3 is no longer in the game"),
        (4, StateError, "0 to 3"),
        (-1, StateError, "0 to 3"),
    ]:
        with pytest.raises(error, match=message):
            resign(state, seat)
    with pytest.raises(TypeError, match="not True"):
        resign(state, True)
    with pytest.raises(IllegalMoveError) as caught:
        resign(resign(state, 0), 1)
    assert caught.value.code == "game-over"


def test_a_base_game_that_goes_round_in_circles_is_stopped():
    state = position(["2c", "2d"], rules=BASE.plus("no-special-finish"))
    for _ in range(1000):
        state = after(state, moves(state)[0])
    assert state.result == Result(((0, 1),), "stalled")
