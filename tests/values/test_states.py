"""What states and views share."""

import attrs
import pytest
from hypothesis import given

from palace_rules import (
    BASE,
    PUB,
    PalaceError,
    Play,
    Player,
    Question,
    Result,
    State,
    View,
    apply,
    position,
    resign,
    view,
)
from tests.games import randoms, wild_records, wild_states
from tests.odd_plugins import Meddler

STATE = position(
    ["7h Xb", "4c", "5c"],
    face_down=["6c 6d", "", ""],
    pile="3c",
    stock="Ac Ad",
    rules=BASE.plus(Meddler(1)),
)
ASKED = Question("mine", ["yes"], 0)
# For each field, values that differ from each other and from those of `STATE`.
CHANGES = {
    "rules": [PUB],
    "players": [
        STATE.players[::-1],
        *((Player(**{zone: "7h"}), *STATE.players[1:]) for zone in attrs.fields_dict(Player)),
    ],
    "stock": ["Ad Ac", "Ac"],
    "pile": ["3d"],
    "burned": [STATE.burned - "2c"],
    "seen": [STATE.seen | "7h"],
    "turn": [1],
    "dealer": [1],
    "direction": [-1],
    "phase": ["open"],
    "finished": [[1, 2], [2, 1]],
    "resigned": [[1]],
    "stall": [1],
    "result": [
        Result([[0], [1, 2]], "stalled"),
        Result([[0, 1], [2]], "stalled"),
        Result([[0], [1, 2]], "resigned"),
    ],
    "call": ["lower"],
    "last_player": [0],
    "last_count": [1],
    "swapped": [[1]],
    "named": [[("3c", "7")]],
    "notes": [{"mine": 1}, {"mine": 2}],
    "question": [ASKED, *(attrs.evolve(ASKED, **one) for one in ({"waits": 1}, {"phase": "open"}))],
    "setback": [1],
    "queued": [[("mine", 0, ["yes"])]],
    "legacy_plugins": [True],
    "shuffle_key": ["0" * 32],
}


def test_every_field_tells_states_apart():
    assert (
        [*CHANGES] == [*attrs.fields_dict(State)] == [*attrs.fields_dict(View), "shuffle_key"][1:]
    )
    changed = [attrs.evolve(STATE, **{name: one}) for name in CHANGES for one in CHANGES[name]]
    assert all([STATE, *changed].count(state) == 1 for state in changed)
    assert len({*map(hash, changed)}) == len(changed)


def test_views_differ_by_their_viewer_and_by_the_size_of_a_hidden_hand():
    state = position(["7h", "4c"], seen="7h 4c")
    known = view(state, None)
    larger = attrs.evolve(known, players=[attrs.evolve(each, hidden=1) for each in known.players])
    assert len({state, known, larger, view(state, 0), view(state, 1), view(state, 1)}) == 5


@given(wild_records, randoms)
def test_equal_fields_mean_equal_values_and_hashes(record, rng):
    states = [*record.states()][-30:]
    for one in rng.choices([*states, *(view(state, 0) for state in states)], k=10):
        rebuilt = attrs.evolve(one)  # Its burned and seen cards lie in another order.
        assert (rebuilt, hash(rebuilt)) == (one, hash(one))
    for one, other in zip(states, states[2:], strict=False):
        assert (one == other) == (attrs.asdict(one) == attrs.asdict(other))


def test_comparing_and_hashing_build_no_field():
    one, other = (apply(STATE, Play("7h")) for _ in range(2))
    assert (one, hash(one), one._cache, other._cache) == (other, hash(other), {}, {})


def test_the_next_seat_passes_over_those_who_are_out_and_follows_the_direction():
    state = resign(position(["4c", "", "5c", "6c", "7c"], dealer=2), 3)
    for table in (state, view(state, None)):
        assert table.seats_in == (0, 2, 4)
        assert [table.next_seat(seat) for seat in range(5)] == [2, 2, 4, 4, 0]
        assert [table.next_seat(0, count) for count in (1, 2, 3, 4, 3 * 10**20)] == [2, 4, 0, 2, 0]
        assert [table.next_seat(1, count) for count in (1, 2, 3, 4)] == [2, 4, 0, 2]
        assert attrs.evolve(table, direction=-1).next_seat(1, 2) == 4
    for seat, count in [(5, 1), (-1, 1), (0, 0), (0, -1)]:
        with pytest.raises(PalaceError, match="must be"):
            state.next_seat(seat, count)


@given(wild_states)
def test_the_seats_that_are_in_have_neither_gone_out_nor_resigned(state):
    gone = state.finished + state.resigned
    assert state.seats_in == tuple(s for s in range(len(state.players)) if s not in gone)
    assert state.next_seat(state.turn, 7) in state.seats_in
