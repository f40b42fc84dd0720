"""What all values and errors have in common."""

import copy
import enum
import inspect
import pickle
from collections.abc import Mapping

import attrs
import pytest

import palace_rules
from palace_rules import (
    PUB,
    Card,
    CardSet,
    Chance,
    Choose,
    Decide,
    Effect,
    Flip,
    IllegalMoveError,
    Match,
    OutOfTurn,
    PalaceError,
    ParseError,
    PickUp,
    Play,
    Player,
    Question,
    Rank,
    Resign,
    Result,
    RuleSetError,
    Stack,
    State,
    StateError,
    Swap,
    apply,
    events,
    legal_moves,
    position,
    to_json,
    view,
)
from palace_rules.bots import greedy_bot, play_game
from tests.helpers import steps

RECORD = play_game([greedy_bot] * 3, PUB, seed=1)
STATE = RECORD.until(30).final
MATCH = Match(3, PUB).after(RECORD.final)
EVENTS = {type(e): e for state, move, _ in steps(RECORD) for e in events(state, move, 0)}
VALUES = [
    *[STATE, STATE.players[0], STATE.stock[0], STATE.seen, PUB, PUB.power(8), Effect(), RECORD],
    *[view(STATE, 0), view(STATE, 0).players[1], RECORD.final.result, MATCH, MATCH.standings[0]],
    *[Swap("4c", "5c"), Play("4c"), Flip(0), PickUp("4c"), Resign(0), *EVENTS.values()],
    *[Chance(), Choose(1), OutOfTurn(1, Play("4c"))],
    *[Stack("4c", 1), Decide("yes"), Play("Xb", as_rank=7), Question("odd", ["yes"], 0)],
    attrs.evolve(STATE, notes={"odd": (1, "x")}, named=[("Xb", "7")]),
]


def assert_frozen_throughout(value):
    if isinstance(value, tuple | frozenset):
        parts = value
    elif isinstance(value, Mapping):
        parts = [*value, *value.values()]
        with pytest.raises(TypeError):
            value[Rank.TWO] = None
    elif attrs.has(type(value)):
        assert not hasattr(value, "__dict__")
        parts = []
        for field in attrs.fields(type(value)):
            parts.append(getattr(value, field.name))
            with pytest.raises(attrs.exceptions.FrozenInstanceError):
                setattr(value, field.name, None)
    else:
        assert isinstance(value, int | float | str | enum.Enum | None)
        parts = []
    for part in parts:
        assert_frozen_throughout(part)


@pytest.mark.parametrize("value", VALUES, ids=lambda value: type(value).__name__)
def test_a_value_is_frozen_slotted_hashable_and_picklable(value):
    assert_frozen_throughout(value)
    for again in (pickle.loads(pickle.dumps(value)), copy.deepcopy(value), copy.copy(value)):
        assert (again, hash(again), type(again)) == (value, hash(value), type(value))


def test_values_are_fit_for_match():
    match position(["7h 7s", "4c"], pile="3c"), Play("7h"):
        case State(_, (Player(hand, face_up=up), _), pile=(_,), result=None), Play(cards):
            assert (hand, up, cards) == (CardSet("7h 7s"), CardSet(), CardSet("7h"))
        case _:
            pytest.fail("no match")


def test_a_states_repr_can_be_pasted_back():
    for state in (STATE, RECORD.final):
        assert eval(repr(state), vars(palace_rules)) == state


def test_evolve_takes_the_public_names():
    player = attrs.evolve(STATE.players[0], hand="7h")
    over = attrs.evolve(STATE, burned="7h", result=Result(((0, 1, 2),), "stalled"))
    assert (player.hand, over.burned, over.is_over) == (CardSet("7h"), CardSet("7h"), True)


@pytest.mark.parametrize(
    "error",
    [
        PalaceError("x"),
        RuleSetError("x"),
        StateError("x"),
        ParseError("x"),
        IllegalMoveError("x", "too-low"),
    ],
)
def test_errors_are_value_errors_and_pickle(error):
    again = pickle.loads(pickle.dumps(error))
    assert isinstance(again, PalaceError)
    assert isinstance(again, ValueError)
    assert (type(again), str(again), vars(again)) == (type(error), "x", vars(error))


@pytest.mark.parametrize("value", VALUES, ids=lambda value: type(value).__name__)
def test_attrs_sees_the_public_fields_and_nothing_else(value):
    assert attrs.evolve(value) == value
    assert not [field.name for field in attrs.fields(type(value)) if field.name.startswith("_")]
    assert attrs.asdict(value) == attrs.asdict(pickle.loads(pickle.dumps(value)))


def test_asdict_shows_the_cards_and_nothing_of_the_kernel():
    state = apply(position(["7h 9c", "4c"], pile="5d"), Play("7h"))
    legal_moves(state)
    fields = attrs.asdict(state, recurse=False)
    assert attrs.asdict(fields["players"][0], recurse=False)["hand"] == CardSet("9c")
    assert (fields["pile"], fields["turn"]) == ((Card.parse("5d"), Card.parse("7h")), 1)
    assert list(fields) == list(inspect.signature(State).parameters)


def test_constructors_convert_plain_values_or_refuse_them():
    class Number:  # As a NumPy integer is.
        def __index__(self):
            return 1

    plain = attrs.evolve(STATE, phase="play", direction=1, players=list(STATE.players))
    assert (plain, legal_moves(plain)) == (STATE, legal_moves(STATE))
    assert to_json(Match(2, last_dealer=Number())) == to_json(Match(2, last_dealer=1))
    for number in (0, Rank.SEVEN):
        with pytest.raises(TypeError):
            Player(hand=number)
    with pytest.raises(ParseError, match="twice"):
        Play(["7h", "7h"])


def test_cards_pad_like_text():
    assert f"{Card.parse('7h'):>4}|{CardSet('7h 7s'):<6}|" == "  7h|7h 7s |"
