from functools import reduce
from random import Random

import pytest

from palace_rules import (
    CLASSIC,
    IllegalMoveError,
    PalaceError,
    Play,
    Record,
    Resign,
    StateError,
    events,
    legal_moves,
    new_game,
    position,
    resign,
    seats_to_act,
)
from palace_rules.bots import greedy_bot, play_game, play_out, random_bot
from tests.helpers import made, steps

LONG = play_game([random_bot] * 4, "classic", seed=1)
START = position(["3c 9c", "4c Kd", "5c"])


def test_a_record_grown_move_by_move_equals_one_made_at_once():
    assert LONG.move_count > 600
    record, states = Record(LONG.start), [LONG.start]
    for number, move in enumerate(LONG.moves):
        assert record.move_count == number
        record = record.after(move)
        states.append(made(states[-1], move))
        if number in (254, 255, 256, 511):
            assert record == LONG.until(number + 1)
    assert (record, hash(record), record.final) == (LONG, hash(LONG), LONG.final)
    assert list(record.states()) == states


def test_stepping_back_and_branching_leave_the_record_as_it_was():
    record = Record(START, [Play("3c"), Play("4c"), Resign(0)])
    assert record.until(-1).moves == (Play("3c"), Play("4c"))
    assert (record.until(0), record.until(-3), record.until(3)) == (
        Record(START),
        Record(START),
        record,
    )
    branch = record.until(1).after(Play("Kd"))
    assert (branch.moves, record.final.resigned) == ((Play("3c"), Play("Kd")), (0,))
    for count in (4, -4):
        with pytest.raises(PalaceError, match="from -3 to 3"):
            record.until(count)


def test_a_bad_move_is_named_by_its_place():
    with pytest.raises(
        IllegalMoveError, match=r"^moves\[1\] \(play 4c\): 4c cannot go on 9c"
    ) as caught:
        Record(START, [Play("9c"), Play("4c")])
    assert caught.value.code == "too-low"
    with pytest.raises(StateError, match=r"moves\[0\] \(resign 7\)"):
        Record(START, [Resign(7)])
    for moves in ("play 3c", ["play 3c"], None):
        with pytest.raises(TypeError):
            Record(START, moves)


def test_undoing_leaves_a_record_like_one_that_never_had_those_moves():
    record, rng = LONG, Random(1)
    while record.move_count:
        later = record.revision
        record = record.until(-min(record.move_count, rng.choice([1, 1, 2, 30, 256])))
        fresh = Record(LONG.start, LONG.moves[: record.move_count])
        assert (record, record.final, record.revision) == (fresh, fresh.final, fresh.revision)
        assert record.events_since(later, 0) is None
        other = legal_moves(record.final)[-1]
        assert record.after(other).revision == fresh.after(other).revision


def test_undoing_replays_few_moves_however_long_the_game(monkeypatch):
    replayed = []
    monkeypatch.setattr(
        "palace_rules._records.record.step", lambda *both: replayed.append(both) or made(*both)
    )
    assert (LONG.until(-1).move_count, replayed) == (LONG.move_count - 1, [])
    reduce(Record.until, [-1] * 100, LONG)
    assert len(replayed) < 10 * 100


def test_the_first_revision_depends_only_on_what_everybody_sees():
    def revision(hands, **table):
        return Record(position(hands, **table)).revision

    assert revision(["3c", "4c"], stock="5c") == revision(["5c", "3c"], stock="4c")
    tables = [{}, {"pile": "5c"}, {"turn": 1}, {"stock": "5c"}, {"face_up": ["5c", ""]}]
    assert len({revision(["3c", "4c"], **table) for table in tables}) == len(tables)


@pytest.mark.parametrize(
    ("move", "seat", "code"),
    [
        (Play("4c"), 0, "out-of-turn"),
        (Play("Ac"), 2, "out-of-turn"),
        (Resign(1), 2, "out-of-turn"),
        (Play("Ac"), 1, "not-held"),
    ],
)
def test_the_sender_is_checked(move, seat, code):
    record = Record(START, [Play("3c")])
    with pytest.raises(IllegalMoveError) as caught:
        record.receive(move, seat=seat, revision=record.revision)
    assert caught.value.code == code


def test_nothing_follows_the_end_of_the_game():
    record = Record(START).after(Resign(2)).after(Resign(0))
    for move in (Play("9c"), Resign(1)):
        with pytest.raises(IllegalMoveError, match="The game is over"):
            record.after(move)


def test_a_returning_client_gets_the_events_that_it_missed():
    record = play_game([greedy_bot] * 3, "pub", seed=1)
    missed = [e for before, move, _ in [*steps(record)][5:] for e in events(before, move, 1)]
    assert record.events_since(record.until(5).revision, 1) == tuple(missed)
    assert (record.events_since(record.revision, 1), record.events_since("x", 1)) == ((), None)


def test_the_seats_that_may_act_begin_with_the_one_to_move():
    state = position(
        ["7h", "4c", "Ac 5c"], pile="7c", rules=CLASSIC.evolve(jump_in="match"), turn=2
    )
    assert seats_to_act(state) == (2, 0)
    assert seats_to_act(resign(resign(state, 1), 0)) == ()


@pytest.mark.parametrize("is_grown", [False, True])
def test_catching_up_replays_about_as_many_moves_as_were_missed(monkeypatch, is_grown):
    start = new_game(2, CLASSIC.evolve(stall_limit=10**6), seed=1)
    games = (play_out(start, Random(seed), limit=600).moves for seed in range(99))
    moves = next(moves for moves in games if len(moves) == 600)
    record = reduce(Record.after, moves, Record(start)) if is_grown else Record(start, moves)
    told = [events(before, move, 1) for before, move, _ in steps(record)]
    revisions = {missed: record.until(600 - missed).revision for missed in (0, 1, 2, 7, 90, 600)}
    replayed = []
    monkeypatch.setattr(
        "palace_rules._records.record.step", lambda *both: replayed.append(both) or made(*both)
    )
    for missed, revision in revisions.items():
        replayed.clear()
        assert record.events_since(revision, 1) == sum(told[600 - missed :], ())
        assert missed - 1 <= len(replayed) <= 3 * missed
