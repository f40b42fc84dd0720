import pytest

from palace_rules import (
    BASE,
    CLASSIC,
    JOKER_DIRECTION,
    SEVEN_EIGHT,
    IllegalMoveError,
    Play,
    Rank,
    Resign,
    apply,
    legal_moves,
    new_game,
    parse_move,
    position,
    resign,
    view,
    why_illegal,
)
from tests.helpers import dealt

PLAYING = position(["4c 7h 9h Kd", "Ac"], face_up=["9s", ""], face_down=["Ah", ""], pile="9c")
STUCK = position(["4c 5c", "Ac"], face_up=["6s", ""], pile="9c")
BLIND = position(["", "Ac"], face_down=["4c 5c", ""], pile="9c")
SWAPPING = dealt(("4c 5d", "Kh As"), ("6c 7c", "8c 9c"))
WITH_STOCK = dealt(("4c 5d", "Kh As"), ("6c 7c", "8c 9c"), rules=BASE.evolve(swap="stock"))
NO_STOCK = new_game(6, BASE.evolve(swap="stock"), seed=1, dealer=5)


def holding(hand, pile="", rules=BASE, **table):
    return position([hand, "Ac"], pile=pile, rules=rules, **table)


@pytest.mark.parametrize(
    ("state", "move", "code", "sentence"),
    [
        (resign(PLAYING, 0), "keep", "game-over", "The game is over."),
        (PLAYING, "keep", "wrong-phase", "Play has begun, so no cards can be swapped."),
        (SWAPPING, "play", "wrong-phase", "Play has not begun: swap your cards or keep them."),
        (SWAPPING, "pick up", "wrong-phase", "Play has not begun"),
        (SWAPPING, "flip 0", "wrong-phase", "Play has not begun"),
        (PLAYING, "play", "no-cards", "A play needs at least one card."),
        (PLAYING, "play 9s Ac Ah", "not-held", "You do not have Ac or Ah in your hand or face up."),
        (BLIND, "play 4c", "not-held", "You do not have 4c"),
        (BLIND, "pick up 4c", "not-held", "You do not have 4c"),
        (SWAPPING, "swap 6c for Kh", "not-held", "6c"),
        (SWAPPING, "swap Kh for 8c", "not-held", "8c"),
        (PLAYING, "play 9h 9s Kd", "wrong-zone", "9s must stay face up until your hand is gone."),
        (STUCK, "pick up 6s", "wrong-zone", "6s must stay face up"),
        (PLAYING, "flip 9", "wrong-zone", "Face-down cards stay put"),
        (
            SWAPPING,
            "swap Kh",
            "wrong-zone",
            "Name face-up cards first and hand cards after 'for': move Kh.",
        ),
        (SWAPPING, "swap 4c for 5d", "wrong-zone", "move 5d"),
        (WITH_STOCK, "swap 4c for Kh", "wrong-zone", "swapped with the stock here"),
        (WITH_STOCK, "swap Kh", "wrong-zone", "swapped with the stock here"),
        (
            SWAPPING,
            "swap 4c 5d for Kh",
            "bad-swap",
            "A swap must be even: as many hand cards as face-up cards.",
        ),
        (SWAPPING, "swap for Kh", "bad-swap", "must be even"),
        (
            NO_STOCK,
            f"swap {min(NO_STOCK.players[0].face_up)}",
            "bad-swap",
            "The stock holds only 0 cards",
        ),
        (BLIND, "flip 2", "bad-index", "you have 2 cards face down, and they count from 0."),
        (
            holding("", face_down=["4c", ""]),
            "flip -1",
            "bad-index",
            "you have 1 card face down, and they count from 0.",
        ),
        (PLAYING, "play 4c Kd", "mixed-ranks", "Play one rank at a time, not 4c Kd."),
        (
            holding("9h", rules=BASE.evolve(face_up_play="with-last-hand"), face_up=["Kd", ""]),
            "play 9h Kd",
            "mixed-ranks",
            "one rank",
        ),
        (
            holding("Kd", "9c", BASE.evolve(face_up_play="any-time"), face_up=["4c", ""]),
            "play 4c",
            "too-low",
            "4c cannot",
        ),
        (
            holding("4d Th", "7c", SEVEN_EIGHT.plus("no-ten-on-seven")),
            "play Th",
            "not-on",
            "Th cannot go on 7c: play a seven or lower, or a two.",
        ),
        (
            holding("Th Ad", "Kc", BASE.plus("no-ten-on-pictures")),
            "play Th",
            "not-on",
            "play a king or higher, or a two.",
        ),
        (
            holding("Kd Ah", "Qc", BASE.with_power("A", not_on="Q")),
            "play Ah",
            "not-on",
            "play a two, a ten, a queen or a king.",
        ),
        (
            holding("7h Kd", "9c"),
            "play 7h",
            "too-low",
            "7h cannot go on 9c: play a nine or higher, a two or a ten.",
        ),
        (PLAYING, "play 7h", "too-low", "7h cannot go on 9c: play a two, a nine or a ten."),
        (holding("2c 7h", "Ad"), "play 7h", "too-low", "play a two, a ten or an ace."),
        (
            holding("7h Ad", "Kd Xb", JOKER_DIRECTION),
            "play 7h",
            "too-low",
            "on Kd: play a king or higher, a two, a ten or a joker.",
        ),
        (
            holding("4d 8h", "7c", SEVEN_EIGHT),
            "play 8h",
            "too-high",
            "8h cannot go on 7c: play a seven or lower, a two or a ten.",
        ),
        (
            holding("3h", "Ad", BASE.evolve(powers={}).with_power(Rank.ACE, not_on="A")),
            "play 3h",
            "too-low",
            "and you have no play: pick up the pile.",
        ),
        (
            holding("2h", rules=BASE.plus("no-special-finish")),
            "play 2h",
            "no-finish",
            "You may not go out with a two.",
        ),
        (
            PLAYING,
            "play Kd",
            "must-match",
            "You can match the nine, so you must play a two, a nine or a ten.",
        ),
        (holding("4c"), "pick up", "empty-pile", "There is no pile to pick up."),
        (holding("4c", rules=CLASSIC), "pick up 4c", "empty-pile", "no pile"),
        (
            PLAYING,
            "pick up",
            "must-play",
            "You can play, so you must: the pile cannot be picked up by choice.",
        ),
        (BLIND, "pick up", "must-play", "You must flip a card"),
        (STUCK, "pick up", "must-lay", "before you pick it up: 4c or 5c."),
        (
            holding("4c", "9c", CLASSIC),
            "pick up 4c",
            "cannot-lay",
            "No card is laid here: just pick up the pile.",
        ),
    ],
)
def test_the_first_reason_is_given(state, move, code, sentence):
    with pytest.raises(IllegalMoveError) as caught:
        apply(state, parse_move(move))
    for error in (caught.value, why_illegal(state, parse_move(move))):
        assert error.code == code
        assert sentence in str(error)


def test_a_view_out_of_turn_learns_nothing_of_the_movers_hand():
    for seat in (1, None):
        for move in (Play("9h"), Play("2c")):
            error = why_illegal(view(PLAYING, seat), move)
            assert (error.code, str(error)) == ("out-of-turn", "It is the turn of seat 0.")


@pytest.mark.parametrize("call", [apply, why_illegal])
@pytest.mark.parametrize(
    ("move", "message"),
    [
        ("play 9h", "parse_move"),
        (Resign(0), r"resign\(state, seat\)"),
        (None, "not None"),
        (Play, "a Play"),
    ],
)
def test_what_is_no_move_is_a_type_error(call, move, message):
    for state in (PLAYING, SWAPPING, resign(PLAYING, 0)):
        with pytest.raises(TypeError, match=message):
            call(state, move)


def test_what_is_no_state_is_a_type_error():
    calls = [
        lambda: legal_moves(None),
        lambda: why_illegal("state", Play("9h")),
        lambda: apply(view(PLAYING, 0), Play("9h")),
        lambda: resign(view(PLAYING, 0), 0),
    ]
    for call in calls:
        with pytest.raises(TypeError, match="must be a State"):
            call()
