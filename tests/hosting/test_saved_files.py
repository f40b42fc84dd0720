"""What each release saved still opens. The files in `saved/` are never regenerated or edited."""

import json
import pickle
from itertools import cycle
from random import Random
from typing import get_args

import attrs
import pytest

import palace_rules as palace
from palace_rules import PUB, Match, Resign, from_json, to_data
from palace_rules._saving.formats import VERSION
from palace_rules.bots import greedy_bot, play_bots
from tests.helpers import BUSY_RULES, SCHEMA, row
from tests.hosting.saved_plugins import PLUGINS
from tests.hosting.test_json import SAVED, VALIDATOR


def saved(name):
    return from_json((SAVED / f"{name}.json").read_bytes(), PLUGINS)


def texts_in(path):
    return path.read_text().splitlines() if path.suffix == ".jsonl" else [path.read_text()]


def like(new, old):
    """`new` with only the fields that `old` has, and with its versions."""
    if isinstance(old, dict):
        return {key: old[key] if key == "version" else like(new[key], old[key]) for key in old}
    if isinstance(old, list):
        return [like(*pair) for pair in zip(new, old, strict=True)]
    return new


@pytest.mark.parametrize("path", sorted(SAVED.iterdir()), ids=lambda path: path.name)
def test_a_saved_file_opens_with_nothing_lost(path):
    for text in texts_in(path):
        old = json.loads(text)
        VALIDATOR.validate(old)
        new = to_data(from_json(text, PLUGINS))
        assert to_data(palace.from_data(new, PLUGINS)) == new
        if (
            "session" in path.name and old["version"] < 5
        ):  # Its list of bots repeats over the seats.
            seats = map(str, range(1, old["match"]["players"]))
            old["bots"] = dict(zip(seats, cycle(old.get("bots", ["greedy"])), strict=False))
            assert new["bots"] == old["bots"]
        assert like(new, old) == old


@pytest.mark.parametrize(
    ("versions", "causes"), [("[1-4]", {None}), ("5", {"rank", "run", "plugin"})]
)
def test_there_is_a_saved_event_of_every_type(versions, causes):
    lines = [line for path in SAVED.glob(f"events-{versions}.jsonl") for line in texts_in(path)]
    events = [*map(from_json, lines)]
    assert {*map(type, events)} == {*get_args(palace.Event)}
    assert {event.cause for event in events if isinstance(event, palace.Burned)} == causes


def test_the_files_of_format_1_mean_what_they_meant():
    record, state = saved("record-1"), saved("state-1")
    assert (record.start, record.moves[-1]) == (palace.new_game(3, PUB, seed=1), Resign(1))
    assert (state, saved("view-1")) == (record.until(20).final, palace.view(state, 1))
    assert saved("match-1") == Match(3, PUB, seed=5, dealers="loser").after(record.final)
    assert saved("rules-1") == PUB.plus("no-ten-on-seven").evolve(jokers=1, burn_run=None)
    assert (saved("move-1"), saved("event-1").cards) == (palace.Swap("4c", "Kh2"), row("?? 7h"))


def test_the_files_of_later_formats_mean_what_they_meant():
    assert saved("record-2").start == palace.new_game(3, BUSY_RULES, seed=1)
    assert all(saved(f"record-{version}").final.is_over for version in (2, 3, 4))
    assert saved("match-3").standings[-1].name == "Bo"
    assert saved("state-4").queued == saved("view-4").queued != ()
    assert saved("move-4").cards


def test_every_kind_has_a_file_of_the_current_format():
    values = [json.loads(text) for path in SAVED.glob(f"*-{VERSION}.*") for text in texts_in(path)]
    kinds = {(each[0] if isinstance(each, list) else each)["kind"] for each in values}
    assert kinds == {each["$ref"].split("/")[-1] for each in SCHEMA["oneOf"] if "$ref" in each}


def test_the_files_of_format_5_mean_what_they_meant():
    record, state, session = saved("record-5"), saved("state-5"), saved("session-5")
    assert (record.final.is_over, record.start.legacy_plugins) == (True, False)
    # The state has a shuffle key that has been used, and questions that wait.
    assert state == next(each for each in record.states() if each.queued)
    assert (state.shuffle_key != record.start.shuffle_key, saved("view-5")) == (
        True,
        palace.view(state, 1),
    )
    assert (session.match, session.match.seed) == (saved("match-5"), 2**60)
    assert (session.match.names, session.bots) == (("Cy", "Ann", "Di"), {0: "hard"})
    assert session.earlier[0].final.result == saved("result-5")


@pytest.mark.parametrize("name", ["ask", "order", "suits"])
def test_a_game_that_release_0_4_saved_replays_only_because_it_is_marked(name):
    record = saved(f"record-4-{name}")
    assert (record.start.legacy_plugins, record.final.is_over) == (True, True)
    with pytest.raises(palace.IllegalMoveError):
        palace.Record(attrs.evolve(record.start, legacy_plugins=False), record.moves)


def test_the_mark_stays_with_an_old_game_wherever_it_goes():
    record, state, known = (saved(f"{kind}-4-order") for kind in ("record", "state", "view"))
    assert (state, known) == (record.start, palace.view(state, 1))
    assert palace.Record(state, record.moves[:20]).final == saved("state-4-order-later")
    for value in (record, state, known):
        assert (
            pickle.loads(pickle.dumps(value)) == from_json(palace.to_json(value), PLUGINS) == value
        )
    guess = palace.determinize(known, Random(1))
    for each in (record.until(9).final, guess, attrs.evolve(state, stall=0)):
        assert (each.legacy_plugins, each.shuffle_key) == (True, None)
    down = palace.Record(guess, [palace.Swap()] * 3).final.players[1].face_down
    assert down == known.hand.cards
    assert not saved("state-1").legacy_plugins


def test_the_next_deal_of_an_old_match_is_a_new_game():
    session = saved("session-4-plugins")
    record = play_bots(session.record, dict.fromkeys(range(3), greedy_bot), Random(1))
    later = from_json(palace.to_json(attrs.evolve(session, record=record).next_game()), PLUGINS)
    assert [game.final.legacy_plugins for game in (*later.earlier, later.record)] == [True, False]


def test_an_old_match_of_the_terminal_counts_its_finished_last_game_once():
    data = json.loads((SAVED / "session-2.json").read_text())
    data |= {"record": data["earlier"][0], "earlier": []}
    data["match"] |= {"results": [], "last_dealer": None}
    session = palace.from_data(data)
    assert session.match == saved("session-2").match == session.next_game().match
    assert (len(session.match.results), session.bots) == (1, {1: "random"})


@pytest.mark.parametrize(
    ("queued", "message"),
    [
        ([["council", 0]], r"queued\[0\]: A queued question must be"),
        ([["council", True, ["a"]]], r"queued\[0\]: The seat must be a whole number"),
        ([["council", 0, ["A!"]]], r"queued\[0\]: An option is"),
        ([["council", 0, "burn"]], r"queued\[0\]: options must be a list"),
        ([["council", 0, ["a"]]] * 65, "queued: Expected 64 entries at most"),
        ([["council", 11, ["a"]]], "queued for a seat that is not in"),
    ],
)
def test_a_bad_queue_is_refused_by_its_place(queued, message):
    with pytest.raises(palace.PalaceError, match=message):
        palace.from_data(to_data(saved("state-4")) | {"queued": queued}, PLUGINS)
