from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

import palace_rules
from palace_rules import (
    Card,
    CardSet,
    Chance,
    Choose,
    Flip,
    OutOfTurn,
    PalaceError,
    ParseError,
    PickUp,
    Play,
    Rank,
    Resign,
    RuleSet,
    Swap,
    parse_move,
)


@pytest.mark.parametrize(
    ("move", "clean", "typed"),
    [
        (Swap(), "keep", [" KEEP "]),
        (Swap("5d 4c", "As Kh"), "swap 4c 5d for Kh As", ["Swap 4♣,5♦  FOR kh, as"]),
        (Swap("4c 5d"), "swap 4c 5d", ["swap 5d,4c"]),
        (Swap(hand="Kh"), "show Kh", ["swap for Kh"]),
        (Chance(), "chance", ["Take a chance"]),
        (Choose("lower"), "choose lower", ["lower", "call LOWER"]),
        (Choose(2), "choose seat 2", ["choose 2"]),
        (OutOfTurn(2, Play("7h 7s")), "seat 2: play 7h 7s", ["Seat 2: 7h7s", "seat 2: 7❤ 7 ♠"]),
        (Play("Ts"), "play Ts", ["0S", "ten of spades", "🂪"]),
        (PickUp(), "pick up", ["take", "take the pile"]),
        (Play("7s 7h"), "play 7h 7s", ["7h 7s", "7H,7♠", "Play\t♥7\u00a0♠7\r\n"]),
        (Play("As"), "play As", ["as", "AS"]),
        (Play("Th"), "play Th", ["10h", "play 10♥"]),
        (Play(""), "play", []),
        (Flip(0), "flip 0", ["FLIP  0", "flip ０"]),
        (Flip(-1), "flip -1", []),
        (PickUp(), "pick up", ["pickup", "Pick-Up", "pick_up", "pick   up", "pick\u2011up"]),
        (PickUp("4c"), "pick up 4c", ["pickup, 4♣"]),
    ],
)
def test_a_move_has_one_text_and_reads_as_typed(move, clean, typed):
    assert str(move) == clean
    assert {parse_move(each) for each in [clean, *typed]} == {move}
    assert eval(repr(move), vars(palace_rules)) == move


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("  ", "The move is empty"),
        ("plya 7h", "Did you mean 'play'"),
        ("pick", "Did you mean 'pick up'"),
        ("play 7", "'7' is not a card"),
        ("7h 7h", "named twice"),
        ("keep 7h", "Nothing may follow"),
        ("swap", "names its cards"),
        ("swap 4c for", "names its cards"),
        ("swap 4c for 5c for 6c", "'for' is not a card"),
        ("flip", "takes the index"),
        ("flip one", "takes the index"),
        ("flip 0 1", "takes the index"),
        ("flip " + "9" * 5000, "takes the index"),
        ("pick up 4c 5c", "one card at most"),
        ("resign 1", "Unknown move 'resign'"),
    ],
)
def test_what_is_no_move_is_refused(typed, message):
    with pytest.raises(ParseError, match=message):
        parse_move(typed)


@pytest.mark.parametrize(
    ("make", "wrong"),
    [
        (Flip, True),
        (Flip, "0"),
        (Flip, 0.0),
        (Resign, True),
        (Play, 7),
        (Swap, 7),
        (PickUp, 7),
        (parse_move, None),
        (parse_move, b"keep"),
    ],
)
def test_a_wrong_type_is_a_type_error(make, wrong):
    with pytest.raises(TypeError, match="must be"):
        make(wrong)


def test_moves_of_different_kinds_or_cards_differ():
    assert (
        len({Play("4c"), Play("4d"), PickUp("4c"), Swap("4c"), Flip(0), Resign(0), Play(["4c"])})
        == 6
    )
    assert Play("4c") != PickUp("4c")


WORDS = [
    "play",
    "swap",
    "for",
    "keep",
    "flip",
    "pick",
    "up",
    "7h",
    "10♥",
    "Xb2",
    "-1",
    "²",
    ",",
    "+",
    "base",
    "eight-skips",
    "\ud800",
]


@given(st.text() | st.lists(st.sampled_from(WORDS) | st.text(max_size=2)).map(" ".join))
def test_the_parsers_raise_nothing_else_and_what_they_read_reads_back(typed):
    for parse in (parse_move, Card.parse, Rank.parse, CardSet):
        try:
            value = parse(typed)
        except ParseError:
            continue
        assert parse(str(value)) == value
    with suppress(PalaceError):
        assert isinstance(RuleSet.parse(typed), RuleSet)
