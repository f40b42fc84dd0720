import pytest

from palace_rules import BASE, CardSet, Phase, new_game, resign
from tests.helpers import after, code, dealt, moves, text

STOCK = BASE.evolve(swap="stock")
IN_HAND = BASE.evolve(lead="lowest-in-hand")
SHOWING = BASE.evolve(lead="lowest-showing")


@pytest.mark.parametrize("fields", [{"swap": "none"}, {"table_size": 0}])
def test_the_exchange_is_skipped(fields):
    state = new_game(3, BASE.evolve(**fields), dealer=0, seed=1)
    assert (state.phase, state.turn) == (Phase.PLAY, 1)


def test_each_player_swaps_once_clockwise_from_the_dealers_left():
    state, turns = new_game(4, dealer=1, seed=1), []
    while state.phase is Phase.SWAP:
        turns.append(state.turn)
        state = after(state, "keep")
    assert (turns, state.turn, state.stall) == ([2, 3, 0, 1], 2, 0)
    assert state.players == new_game(4, dealer=1, seed=1).players


def test_any_face_up_cards_go_for_as_many_hand_cards():
    state = dealt(("4c 5d", "Kh As"), ("6c 7c", "8c 9c"))
    assert moves(state) == [
        "keep",
        "swap 4c for Kh",
        "swap 4c for As",
        "swap 5d for Kh",
        "swap 5d for As",
        "swap 4c 5d for Kh As",
    ]
    state = after(state, "swap 4c for As")
    assert (text(state.players[0].face_up), text(state.players[0].hand)) == ("5d As", "4c Kh")
    assert state.seen == CardSet("4c 5d 6c 7c As")


def test_a_short_hand_limits_the_swap():
    assert moves(dealt(("4c 5d", "Kh"), ("6c 7c", "8c"))) == [
        "keep",
        "swap 4c for Kh",
        "swap 5d for Kh",
    ]


def test_the_top_of_the_stock_replaces_cards_that_then_go_under_it_in_card_order():
    state = dealt(("4c 5d", "Kh"), ("6c 7c", "8c"), rules=STOCK, stock="2h 2s 3h")
    assert moves(state) == ["keep", "swap 4c", "swap 5d", "swap 4c 5d"]
    state = after(state, "swap 5d 4c")
    assert (text(state.players[0].face_up), text(state.players[0].hand)) == ("2h 2s", "Kh")
    assert (text(state.stock[:1]), text(state.stock[-2:])) == ("3h", "4c 5d")
    assert state.seen == CardSet("2h 2s 4c 5d 6c 7c")


def test_no_more_are_swapped_than_the_stock_holds():
    state = new_game(6, STOCK.evolve(jokers=None), seed=1)
    assert (state.stock, moves(state)) == ((), ["keep"])
    state = new_game(4, STOCK.evolve(jokers=1, hand_size=7), seed=1)
    first, second, _ = state.players[state.turn].face_up
    assert (len(state.stock), len(moves(state))) == (1, 4)
    assert (code(state, f"swap {first}"), code(state, f"swap {first} {second}")) == (
        None,
        "bad-swap",
    )


@pytest.mark.parametrize(
    ("rules", "seats", "leader"),
    [
        (BASE, [("Kc", "Kd"), ("3c", "3d")], 0),
        (IN_HAND, [("3c", "5d"), ("Kc", "4d")], 1),
        (IN_HAND, [("Kd", "5d"), ("Kc", "4s"), ("Kh", "4c")], 1),
        (IN_HAND, [("Kd", "5d"), ("Kc", "2d")], 0),
        (IN_HAND, [("Kd", "2c"), ("Kc", "Ad")], 1),
        (IN_HAND, [("Kd", "Tc"), ("3c", "2d")], 0),
        (SHOWING, [("Kd", "3d"), ("3c", "Kc")], 1),
        (SHOWING, [("4d", "Kd"), ("Kc", "3c")], 1),
        (SHOWING, [("Kd", "Kh"), ("3s", "Kc"), ("3c", "Ks")], 1),
        (SHOWING.with_power("3", wild=True), [("3d", "5d"), ("Kc", "4c")], 1),
    ],
)
def test_who_leads(rules, seats, leader):
    assert after(dealt(*seats, rules=rules), *["keep"] * len(seats)).turn == leader
    assert dealt(*seats, rules=rules.evolve(swap="none")).turn == leader


def test_the_leader_is_found_after_the_swaps_and_may_play_any_rank():
    state = dealt(("Kd", "5d"), ("3c", "Ac"), rules=IN_HAND)
    assert after(state, "keep", "swap 3c for Ac").turn == 1
    state = after(dealt(("Kd", "5d 6d"), ("Kc", "3c Ac"), rules=IN_HAND), "keep", "keep")
    assert moves(state) == ["play 3c", "play Ac"]


def test_resigning_in_ones_turn_of_the_exchange_passes_it_on():
    state = dealt(("Kd", "3d"), ("Kc", "5c"), ("Kh", "4c"), ("Ks", "6c"), rules=IN_HAND)
    assert (resign(state, 0).turn, resign(state, 0).phase) == (1, Phase.SWAP)
    state = after(resign(resign(state, 0), 3), "keep", "keep")
    assert (state.turn, state.phase) == (2, Phase.PLAY)


def test_play_begins_when_the_last_to_swap_resigns():
    state = resign(
        after(dealt(("Kd", "5d"), ("Kc", "4c"), ("Kh", "3c"), rules=IN_HAND), "keep", "keep"), 2
    )
    assert (state.turn, state.phase) == (1, Phase.PLAY)


def test_the_lead_passes_over_a_first_seat_that_resigned():
    state = after(resign(new_game(3, dealer=2, seed=1), 0), "keep", "keep")
    assert (state.turn, state.phase) == (1, Phase.PLAY)
