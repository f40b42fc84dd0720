"""Jumping in and following up."""

import palace_rules as palace
from palace_rules import CLASSIC, CardSet, Phase, events, legal_moves, parse_move, position, view
from tests.helpers import after, code, moves, text

BURNS = CLASSIC.plus("jump-in")
MATCHES = CLASSIC.evolve(jump_in="match")
FOLLOWS = CLASSIC.plus("follow-up")


def eight_played(rules):
    return after(position(["8c 8d 8h 4c", "9c", "9d 8s", "9h", "9s"], rules=rules), "8c")


def test_a_jump_must_burn_where_the_rules_say_so():
    state = position(["Ac", "4c", "7h 7s 9c"], pile="7c 7d", rules=BURNS)
    assert (moves(state, 1), moves(state, 2)) == ([], ["seat 2: play 7h 7s"])
    assert (code(state, "seat 2: 7h"), code(state, "seat 2: 9c")) == ("out-of-turn",) * 2
    burned = after(state, "seat 2: 7h 7s")
    assert (burned.pile, burned.turn) == ((), 2)


def test_any_match_may_jump_in_and_play_goes_on_from_the_jumper():
    assert events(eight_played(MATCHES), parse_move("seat 2: 8s")) == (
        palace.JumpedIn(2),
        palace.Played(2, CardSet("8s")),
        palace.NextTurn(3, "play", 2),
    )


def test_it_is_the_uppermost_card_that_is_matched_transparent_or_not():
    state = position(["Ac", "3d 7d 9d"], pile="7c 3c", rules=MATCHES.plus("three-transparent"))
    assert moves(state, 1) == ["seat 1: play 3d"]


def test_a_jump_must_be_a_play_that_would_be_legal_in_turn():
    state = position(["Ac", "4d"], face_up=["", "7d"], pile="7c", rules=MATCHES)
    assert (code(state, "seat 1: 7d"), code(state, "seat 1: 7h")) == ("wrong-zone", "not-held")
    assert code(state, "seat 1: pick up") == "out-of-turn"


def test_there_is_no_room_on_an_empty_pile_during_a_choice_or_for_the_mover():
    assert code(position(["Ac", "7d"], rules=MATCHES), "seat 1: 7d") == "out-of-turn"
    choosing = after(position(["7c 4c", "7d"], rules=MATCHES.plus("seven-calls")), "7c")
    assert (code(choosing, "seat 1: 7d"), moves(choosing, 1)) == ("out-of-turn", [])
    assert code(position(["7d", "Ac"], pile="7c", rules=MATCHES), "seat 0: 7d") == "out-of-turn"


def test_only_the_last_player_follows_up_and_only_until_somebody_else_plays():
    state = eight_played(FOLLOWS)
    assert (len(moves(state, 0)), moves(state, 2)) == (3, [])
    assert events(state, parse_move("seat 0: 8d"))[0] == palace.FollowedUp(0)
    assert moves(after(state, "9c"), 0) == []


def test_a_follow_up_does_not_reverse_again_unless_the_power_stacks():
    rules = FOLLOWS.plus("eight-reverses")
    once = after(eight_played(rules), "seat 0: 8d")
    assert (once.direction, once.turn) == (-1, 4)
    twice = after(eight_played(rules.with_power(8, stacks=True)), "seat 0: 8d")
    assert (twice.direction, twice.turn) == (1, 1)


def test_each_follow_up_of_a_stacking_skip_passes_one_more_seat():
    state = eight_played(FOLLOWS.plus("eight-skips"))
    turns = [after(state, *["seat 0: 8d", "seat 0: 8h"][:count]).turn for count in range(3)]
    assert turns == [2, 3, 4]


def test_without_following_up_the_last_player_jumps_in_with_a_play_of_its_own():
    assert after(eight_played(MATCHES.plus("eight-reverses")), "seat 0: 8d").direction == 1


def test_a_follow_up_asks_the_choice_again():
    state = after(position(["7c 7d 4c", "9c"], rules=FOLLOWS.plus("seven-calls")), "7c", "lower")
    again = after(state, "seat 0: 7d")
    assert (again.phase, again.turn, again.call) == (Phase.CHOOSE, 0, None)


def test_single_face_up_cards_can_be_followed_up_one_after_another():
    rules = FOLLOWS.evolve(face_up_play="singly")
    state = position(["", "9c"], face_up=["7c 7d 7h Kc", ""], rules=rules)
    assert text(after(state, "7c", "seat 0: 7d", "seat 0: 7h").pile) == "7c 7d 7h"


def test_a_view_lists_its_own_jumps_and_tells_nothing_of_another_seats():
    can, cannot = (
        position(["Ac", hand, other], face_down=[hidden, "", ""], pile="7c", rules=MATCHES)
        for hand, other, hidden in (("7d", "5c", "4d"), ("4d", "5c", "7d"))
    )
    assert (len(legal_moves(view(can, 1))), legal_moves(view(cannot, 1))) == (1, ())
    for seat in (0, 2, None):
        assert view(can, seat) == view(cannot, seat)
        assert legal_moves(view(can, seat), 1) == ()
        assert events(can, parse_move("Ac"), seat) == events(cannot, parse_move("Ac"), seat)


def test_a_jump_is_a_play_of_its_own_so_only_its_own_cards_stack():
    rules = MATCHES.plus("eight-skips", "follow-up")
    state = after(position(["8c 4c", "8s 9c", "9d", "9h", "9s"], rules=rules), "8c")
    assert (state.turn, after(state, "seat 1: 8s").turn) == (2, 3)
