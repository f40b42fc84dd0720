"""What players send: `Record.receive`, typed ranks, and the cards that light up."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from palace_rules import (
    BASE,
    CLASSIC,
    CardSet,
    IllegalMoveError,
    OutOfTurn,
    ParseError,
    Play,
    Rank,
    Record,
    Resign,
    legal_moves,
    new_game,
    parse_move,
    position,
    selectable,
    view,
)
from tests.games import wild_states
from tests.helpers import dealt

RACE = Record(position(["Ac", "7d 4c", "7h 5c"], pile="7c", rules=BASE.evolve(jump_in="match")))


def refusal(record, move, seat, revision=None):
    with pytest.raises(IllegalMoveError) as caught:
        record.receive(move, seat=seat, revision=revision or record.revision)
    return caught.value.code


def test_of_two_jumps_on_the_same_table_the_second_is_stale():
    first = RACE.receive("7", seat=1, revision=RACE.revision)
    assert first.moves == (OutOfTurn(1, Play("7d")),)
    assert refusal(first, "7", 2, RACE.revision) == "stale"


@pytest.mark.parametrize("move", ["resign", Resign(1), "Ac", "seat 1: 7d", "seat 1: 7s", "junk"])
def test_a_spectator_may_do_nothing_and_learns_nothing(move):
    assert refusal(RACE, move, None) == "out-of-turn"


@pytest.mark.parametrize("move", [Resign(1), "resign 1", "seat 1: 7d", "seat 1: 7s"])
def test_nobody_acts_for_another_seat(move):
    assert {refusal(RACE, move, seat) for seat in (0, 2)} == {"out-of-turn"}


@given(
    st.text() | st.none() | st.integers() | st.sampled_from(["x" * 20_000, "flip " + "9" * 5000])
)
def test_whatever_a_player_with_no_move_sends_is_refused_with_a_code(sent):
    assert refusal(Record(position(["Ac", "4c"])), sent, 1) in (
        "bad-text",
        "out-of-turn",
        "not-held",
    )


def test_a_move_sent_before_an_undo_and_another_move_is_stale():
    one = RACE.after(parse_move("Ac"))
    other = one.until(-1).after(parse_move("seat 1: 7d"))
    assert refusal(other, "7", 2, one.revision) == "stale"
    assert Record(one.start, one.moves).revision == one.revision


def test_resigning_twice_is_a_refusal_with_a_code():
    gone = RACE.receive(" Resign ", seat=2, revision=RACE.revision)
    assert refusal(gone, "resign", 2) == "out-of-turn"


def test_another_seats_swap_does_not_make_a_swap_stale():
    record = first = Record(new_game(3, "classic+swap-together", seed=1))
    record = record.receive("keep", seat=2, revision=first.revision)
    assert refusal(record, "keep", 2, first.revision) == "stale"
    for seat in (0, 1):
        record = record.receive("keep", seat=seat, revision=first.revision)
    assert record.final.phase == "play"


@pytest.mark.parametrize(
    ("hand", "typed", "meant"),
    [
        ("7c 7s Kd", "7 7", "play 7c 7s"),
        ("7c 7s Kd", "k", "play Kd"),
        ("7c 7s Kd", "7", "play 7c"),
        ("7c2 Td", "7c", "play 7c2"),
        ("7c2 Td", "10", "play Td"),
        ("3c 4d", "pick up 4", "pick up 4d"),
        ("7c 7c2", "7c2", "play 7c2"),
        ("7c2 7s", "7 7c", "play 7c2 7s"),
        # An illegal move is made of the player's own cards too, so that its refusal says why.
        ("4c2 4s Kd", "4 4c", "play 4c2 4s"),
        ("4c Kd", "4 k", "play 4c Kd"),
        ("4c Kd", "9h", "play 9h"),
    ],
)
def test_a_view_lets_ranks_stand_for_cards(hand, typed, meant):
    assert str(parse_move(typed, view(position([hand, "Ac"], pile="5c"), 0))) == meant


@pytest.mark.parametrize(("typed", "rank", "count"), [("9", 9, 1), ("k 7 7 7c", 7, 3)])
def test_a_rank_that_the_player_lacks_is_refused(typed, rank, count):
    with pytest.raises(ParseError, match="You do not have") as caught:
        parse_move(typed, view(position(["7c 7s Kd", "Ac"]), 0))
    assert caught.value.code == "not-held"
    assert caught.value.facts == {"ranks": (Rank(rank),), "count": count}


def test_ranks_stand_for_cards_on_both_sides_of_a_swap():
    known = view(dealt(("4c Ks", "Kh 5d"), ("6c 7c", "8c 9c")), 0)
    assert str(parse_move("swap 4 for k", known)) == "swap 4c for Kh"
    assert str(parse_move("swap k 4 for k", known)) == "swap 4c Ks for Kh"


def test_unreadable_text_is_quoted_with_a_suggestion():
    with pytest.raises(IllegalMoveError, match="Did you mean 'play'") as caught:
        RACE.receive("plya Ac", seat=0, revision=RACE.revision)
    assert (caught.value.code, caught.value.facts) == ("bad-text", {"text": "plya Ac"})


def test_whatever_is_sent_after_the_end_is_refused_as_that():
    over = RACE.after(Resign(1)).after(Resign(2))
    assert {refusal(over, "junk", seat) for seat in (None, 0, 1)} == {"game-over"}


def test_text_that_could_mean_two_moves_names_both():
    state = position(["7c", "Ac"], face_up=["7d", ""], rules=BASE.evolve(face_up_play="any-time"))
    with pytest.raises(ParseError, match="more than one move: play 7c or play 7d"):
        parse_move("7", view(state, 0))


@given(wild_states)
def test_a_moves_own_text_always_means_that_move(state):
    for seat in range(len(state.players)):
        known = view(state, seat)
        assert all(parse_move(str(move), known) == move for move in legal_moves(known)[-15:])


def test_the_cards_that_light_up_lead_to_a_legal_move():
    known = view(position(["4c 7c 7s Kd", "Ac"], pile="5c"), 0)
    assert selectable(known) == CardSet("7c 7s Kd")
    assert (selectable(known, "7c"), selectable(known, "4c")) == (CardSet("7s"), CardSet())
    assert selectable(view(RACE.final, 1)) == CardSet("7d")
    assert selectable(view(dealt(("4c", "Kh As"), ("6c", "8c 9c")), 0), "Kh") == CardSet("4c")


def test_an_early_swap_is_taken_when_the_turn_has_come_meanwhile():
    first = Record(new_game(3, "classic+swap-together", seed=1, dealer=0))
    record = first.receive("keep", seat=1, revision=first.revision)
    assert record.receive("seat 2: keep", seat=2, revision=first.revision).final.turn == 0


def test_no_move_makes_a_resignation_stale():
    first = Record(position(["4c 5c", "Ac", "Kc"]))
    record = first.receive("4c", seat=0, revision=first.revision)
    assert record.receive("resign", seat=2, revision=first.revision).final.resigned == (2,)
    assert refusal(record, "resign", 2, "another game's") == "stale"


SWAPPING = dealt(("5c", "9h Kc"), ("4d", "Ac Ad"), rules=CLASSIC)


@pytest.mark.parametrize(
    ("state", "text", "move"),
    [
        (position(["", "Ac"], face_down=["3c 4c", ""]), "flip", "flip 0"),
        (position(["7c 7d 9c", "Ac"]), "77", "play 7c 7d"),
        (position(["7c 7d 9c", "Ac"]), "Two sevens", "play 7c 7d"),
        (
            SWAPPING,
            "swap 5c with 9h",
            "swap 5c for 9h",
        ),
        (SWAPPING, "swap 9h for 5c", "swap 5c for 9h"),
    ],
)
def test_text_that_can_mean_only_one_move_is_read(state, text, move):
    assert str(parse_move(text, view(state, 0))) == move
