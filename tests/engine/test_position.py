import pytest

from palace_rules import BASE, FIRST_OUT, Card, CardSet, Direction, Phase, StateError, position
from tests.helpers import text


def test_every_zone_is_set_and_the_rest_is_burned():
    state = position(
        ["7s 7h", [Card.parse("4c")], ""],
        face_up=["5c", "", ""],
        face_down=["Kd 3c", "", ""],
        reserves=["Jd 6d", "", ""],
        stock="Ah 2c",
        pile="9d 2d",
        turn=1,
        direction=-1,
        dealer=2,
        rules="pub",
    )
    player = state.players[0]
    zones = (player.hand, player.face_up, player.face_down, player.reserve, state.stock, state.pile)
    assert list(map(text, zones)) == ["7h 7s", "5c", "Kd 3c", "Jd 6d", "Ah 2c", "9d 2d"]
    assert (len(state.burned), state.seen - state.burned) == (40, CardSet("2d 5c 6d 9d Jd"))
    assert state.burned <= state.seen
    assert (state.turn, state.dealer, state.finished, state.phase) == (1, 2, (2,), Phase.PLAY)
    assert state.direction is Direction.ANTICLOCKWISE


@pytest.mark.parametrize(("card", "size"), [("5c", 52), ("Xr", 54), ("5c2", 104), ("Xb2", 108)])
def test_the_deck_is_the_first_that_holds_every_named_card(card, size):
    assert len(position([card, "4c"]).burned) == size - 2


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ({"hands": ["3c 3c", "4c"]}, r"3c is twice in hands\[0\]"),
        ({"pile": "4c"}, r"4c is in both hands\[1\] and pile"),
        ({"hands": ["3c"]}, "from 2 to 12, not 1"),
        ({"hands": ["3c", ""]}, "Fewer than two seats are in"),
        ({"hands": ["", "3c", "4c"]}, "turn is with seat 0, which is out"),
        (
            {"hands": ["", "3c"], "reserves": ["4c", ""]},
            "empty hand, but would draw from its reserve",
        ),
        ({"hands": ["3c", ""], "face_up": ["", "4c"], "stock": "5c"}, "Seat 1 .* from the stock"),
        ({"hands": ["3c", "4c", ""], "rules": FIRST_OUT}, "with first-wins the game is over"),
        ({"face_up": ["5c"]}, "face_up must have one entry for each of 2 seats, not 1"),
        ({"pile": "Xb", "rules": BASE.evolve(jokers=0)}, "two packs at most, which has no Xb"),
        ({"turn": 2}, "turn must be from 0 to 1"),
        ({"dealer": -1}, "dealer's seat"),
        ({"direction": 0}, "must be 1 or -1, not 0"),
    ],
)
def test_an_impossible_table_is_refused(table, message):
    with pytest.raises(StateError, match=message):
        position(**{"hands": ["3c", "4c"], **table})


@pytest.mark.parametrize(
    "table",
    [
        {"hands": "3c 4c"},
        {"hands": None},
        {"face_up": "5c"},
        {"turn": True},
        {"direction": True},
        {"pile": 5},
        {"stock": {"5c", "6c"}},
    ],
)
def test_a_wrong_type_is_a_type_error(table):
    with pytest.raises(TypeError, match="must be"):
        position(**{"hands": ["3c", "4c"], **table})


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"packs": 2, "jokers": 0}, "allow two packs at most, which has no Xb."),
        ({"packs": 1}, "allow one pack with 2 jokers at most, which has no 4c2."),
    ],
)
def test_a_card_of_no_allowed_deck_is_named(fields, message):
    with pytest.raises(StateError, match=message):
        position(["Xb", "4c2"], rules=BASE.evolve(**fields))
