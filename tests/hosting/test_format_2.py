import json
from typing import get_args

import pytest
from hypothesis import given

import palace_rules as palace
from palace_rules import Match, PalaceError, Record, RuleSet, from_data, from_json, to_data, to_json
from tests.games import any_rules
from tests.helpers import BUSY_RULES
from tests.hosting.test_json import SAVED, VALIDATOR


def test_the_files_of_format_2_still_open_whole():
    texts = [path.read_text() for path in SAVED.glob("*-2.json") if "session" not in path.name]
    lines = (SAVED / "events-2.jsonl").read_text().splitlines()
    for text in texts + lines:
        VALIDATOR.validate(json.loads(text))
        assert to_data(from_json(text)) == json.loads(text)
    assert len(texts) == 7
    assert {type(from_json(line)) for line in lines} == set(get_args(palace.Event)[13:23])
    record = from_json((SAVED / "record-2.json").read_text())
    assert (record.start, record.final.is_over) == (palace.new_game(3, BUSY_RULES, seed=1), True)


@given(any_rules)
def test_rules_round_trip_as_a_rule_file_and_as_their_repr(rules):
    assert RuleSet.from_toml(rules.to_toml()) == rules == eval(repr(rules), vars(palace))


def test_a_file_that_lacks_a_newer_field_gets_its_default():
    data = to_data(RuleSet.parse("classic+jump-in"))
    del data["jump_in"]
    assert from_data(data) == palace.CLASSIC


def test_events_and_refusals_become_plain_data():
    state = palace.position(["7h Kd", "4c"], pile="9c")
    happened = palace.events(state, palace.Play("Kd"))
    assert from_data(json.loads(json.dumps(to_data(happened)))) == happened
    data = to_data(palace.why_illegal(state, palace.Play("7h")))
    VALIDATOR.validate(data)
    assert (data["code"], data["facts"]["top"], from_data(data).code) == (
        "too-low",
        "9c",
        "too-low",
    )


def test_a_seed_too_long_for_javascript_is_written_as_text_and_read_either_way():
    match = Match(2, seed=1700000000123456789)
    assert from_data(json.loads(to_json(match), parse_int=float)) == match
    assert from_data(to_data(match) | {"version": 1, "seed": match.seed}) == match


def test_json_that_could_not_be_read_back_is_not_written(monkeypatch):
    monkeypatch.setattr("palace_rules._saving.writer.MB", 10)
    with pytest.raises(PalaceError, match="over 16 MB"):
        to_json(Record(palace.new_game(2, seed=1)))
