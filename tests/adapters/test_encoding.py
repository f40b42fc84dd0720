import hashlib

import pytest
from hypothesis import given

from palace_rules import PRESETS, PalaceError, distinct_moves, legal_moves, position, view
from palace_rules.encoding import (
    LET_GO,
    action_count,
    action_mask,
    action_name,
    action_of,
    legal_actions,
    observation,
    observation_layout,
    observation_size,
)
from tests.games import any_states, wild_states
from tests.helpers import dealt


@given(any_states)
def test_actions_reach_every_distinct_move_and_observations_have_their_size(state):
    known = view(state, state.turn)
    actions = legal_actions(known)
    assert set(actions.values()) <= set(distinct_moves(state))
    assert len(actions) == len(distinct_moves(state)) or state.rules.sequences == "one-suit"
    assert {action_of(known, move) for move in distinct_moves(state)[:200]} <= set(actions)
    assert [number for number, legal in enumerate(action_mask(known)) if legal] == list(actions)
    assert len(observation(known)) == observation_size(len(state.players), state.rules)
    assert all(0 <= number <= 1 for number in observation(known))
    assert not any(action_mask(view(state, None)))


def test_the_numbers_never_change_since_trained_models_depend_on_them():
    names = [action_name(action) for action in range(1455)]
    assert len(set(names)) == 1455
    assert [names[n] for n in (0, 1, 2, 15, 16, 17, 18, 631, 632, 633, 634)] == [
        "flip",
        "pick up",
        "pick up 2",
        "pick up X",
        "play 2",
        "play 2 (1 face up)",
        "play 2 2",
        "play X X X X X X X X (8 face up)",
        "keep",
        "swap #0",
        "swap #0 for #0",
    ]
    assert hashlib.sha256("\n".join(names).encode()).hexdigest()[:12] == "1e39df885db9"
    assert [action_name(1455 + n) for n in (0, 1, 2, 4, 15)] == [
        "let go",
        "chance",
        "choose higher",
        "choose seat +1",
        "show #0",
    ]
    assert {action_count(name) for name in PRESETS} == {1455}
    with pytest.raises(PalaceError, match="from 0 to"):
        action_name(100_000)


def test_a_swap_names_its_cards_by_their_places():
    actions = legal_actions(dealt(("4c 5d", "Kh As"), ("6c 7c", "8c 9c")))
    assert {action_name(n): str(move) for n, move in actions.items()}[
        "swap #1 for #0"
    ] == "swap 5d for Kh"


def test_the_layout_of_an_observation():
    state = position(
        ["2c 2d", "3c"],
        face_up=["", "4c"],
        face_down=["5c", ""],
        reserves=["7c 6c", ""],
        pile="9c Xb Xr",
        stock="Ac",
        direction=-1,
    )
    assert {
        place: number for place, number in enumerate(observation(view(state, 1))) if number
    } == {
        7: 1 / 8,
        13: 2 / 8,
        14 + 7: 1,
        28 + 13: 1,
        **{
            42 + rank: count / 8
            for rank, count in enumerate([2, 3, 3, 3, 3, 3, 4, 3, 4, 4, 4, 4, 3])
        },
        70: 2 / 8,
        71: 1 / 108,
        73: 1,
        75 + 1: 1 / 8,
        75 + 14 + 2: 1 / 8,
        137 + 28 + 4: 1 / 8,
        137 + 28 + 5: 1 / 8,
        137 + 42 + 5: 1,
        137 + 56: 2 / 108,
        137 + 57: 1 / 108,
        137 + 58: 1,
        137 + 59: 1,
    }


@given(wild_states)
def test_every_legal_move_of_every_seat_has_a_legal_action(state):
    for seat in range(len(state.players)):
        known = view(state, seat)
        mask = action_mask(known)
        numbers = observation(known, full=True)
        assert len(numbers) == observation_size(len(state.players), state.rules, full=True)
        assert numbers[: observation_size(len(state.players), state.rules)] == observation(known)
        assert 0 <= min(numbers) <= max(numbers) <= 1
        assert len(mask) == action_count(state.rules)
        assert all(mask[action_of(known, move)] for move in legal_moves(known)[:40])


def test_a_seat_that_could_jump_in_may_let_it_go():
    state = position(["Ac", "7s 4c"], pile="7c 7d 7h", rules="classic+jump-in")
    assert action_of(view(state, 1), None) == LET_GO
    assert sum(action_mask(view(state, 1))) == 2
    with pytest.raises(PalaceError, match="can pass"):
        action_of(view(state, 0), None)


@given(wild_states)
def test_the_layout_names_every_number_once(state):
    for full in (False, True):
        layout = observation_layout(len(state.players), state.rules, full=full)
        numbers = observation(view(state, 0), full=full)
        cells = range(len(numbers))
        assert [cell for block in layout.values() for cell in cells[block]] == [*cells]
        turns = [numbers[layout[f"seat+{place}.turn"]] for place in range(len(state.players))]
        assert turns == [[float(seat == state.turn)] for seat in range(len(state.players))]


def test_a_block_holds_what_its_name_says():
    state = position(["2c 2d", "3c"], face_up=["", "4c"], reserves=["7c 6c", ""], pile="9c Xb")
    assert (state.dealer, state.turn) == (0, 0)
    numbers = observation(view(state, 1), full=True)
    blocks = {name: numbers[cells] for name, cells in observation_layout(2, full=True).items()}
    firsts = {name: [*map(bool, cells)].index(True) for name, cells in blocks.items() if any(cells)}
    assert firsts == {
        "pile": 7, "top": 7, "last_rank": 13, "burned": 0, "run": 0,
        "seat+0.hand": 1, "seat+0.face_up": 2, "seat+1.dealer": 0,
        "seat+1.reserve": 4, "seat+1.reserve_next": 5, "seat+1.hidden": 0, "seat+1.turn": 0,
        "seat+1.reserve_order": 0, "pile_order": 13,
    }  # fmt: skip
