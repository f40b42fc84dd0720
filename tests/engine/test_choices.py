"""Calling higher or lower, and naming the next player."""

import pytest

import palace_rules as palace
from palace_rules import CLASSIC, Phase, events, parse_move, position, resign
from tests.helpers import after, code, moves

CALLS = CLASSIC.plus("seven-calls")
NAMES = CLASSIC.plus("ace-names-next")


def seven_played(rules=CALLS, hand="7c Kc", pile=""):
    return after(position([hand, "3d 5d 7d 9d Td", "6h Qh"], pile=pile, rules=rules), "7c")


def test_a_call_is_owed_before_anything_else():
    state = seven_played()
    assert (state.phase, state.turn) == (Phase.CHOOSE, 0)
    assert moves(state) == ["choose higher", "choose lower"]
    assert (code(state, "Kc"), code(state, "choose seat 1")) == ("wrong-phase", "bad-choice")
    assert code(after(state, "lower"), "higher") == "wrong-phase"


@pytest.mark.parametrize("rules", [CALLS, CALLS.plus("seven-or-lower")])
def test_the_call_alone_says_whether_the_top_caps(rules):
    assert moves(after(seven_played(rules), "lower"))[:-1] == [f"play {r}d" for r in "357T"]
    assert moves(after(seven_played(rules), "higher"))[:-1] == [f"play {r}d" for r in "79T"]


@pytest.mark.parametrize("move", ["5d", "Td", "pick up"])
def test_a_play_a_burn_or_a_pick_up_ends_the_call(move):
    state = after(seven_played(), "lower")
    assert (state.call, after(state, move).call) == ("lower", None)
    assert palace.CallEnded() in events(state, parse_move(move))


def test_a_transparent_card_keeps_the_call_and_never_asks_for_one():
    state = after(seven_played(CALLS.plus("three-transparent")), "lower", "3d")
    assert (state.call, moves(state)) == ("lower", ["play 6h", "pick up"])
    assert seven_played(CALLS.with_power(7, transparent=True)).phase is Phase.PLAY


def test_no_choice_is_made_after_a_burn_going_out_or_the_end():
    assert seven_played(pile="7d2 7h 7s").phase is Phase.PLAY
    assert seven_played(hand="7c").phase is Phase.PLAY
    assert seven_played(CALLS.evolve(stall_limit=1)).result.reason == "stalled"


def test_the_turn_passes_after_the_call_and_the_call_is_no_stall():
    state = after(seven_played(CALLS.with_power(7, skips=True)), "higher")
    assert (state.turn, state.stall) == (2, 1)


def test_a_choice_is_dropped_when_its_player_resigns():
    state = resign(seven_played(), 0)
    assert (state.phase, state.turn, state.call) == (Phase.PLAY, 1, None)


def test_any_other_seat_that_is_in_can_be_named_and_nobody_is_skipped():
    rules = NAMES.with_power("A", skips=True)
    state = after(position(["Ac 4c", "5c", "", "6c"], direction=-1, rules=rules), "Ac")
    assert moves(state) == ["choose seat 1", "choose seat 3"]
    assert {code(state, f"choose seat {seat}") for seat in (0, 2, 9)} == {"bad-choice"}
    assert events(state, parse_move("choose seat 1")) == (
        palace.Named(0, 1),
        palace.NextTurn(1, "play", 1),
    )
    assert after(state, "choose seat 1").direction == -1


def test_the_only_other_seat_is_still_named_but_a_player_who_moves_again_names_nobody():
    assert moves(after(position(["Ac 4c", "5c"], rules=NAMES), "Ac")) == ["choose seat 1"]
    again = after(position(["Ac 4c", "5c"], rules=NAMES.with_power("A", again=True)), "Ac")
    assert (again.phase, again.turn) == (Phase.PLAY, 0)


def test_a_position_can_have_a_call():
    assert code(position(["9c", "4c"], pile="7c", call="lower", rules=CALLS), "9c") == "too-high"
