import json
from typing import get_args

import palace_rules as palace
from palace_rules import from_json, to_data
from tests.hosting.test_json import SAVED, VALIDATOR


def test_the_files_of_format_3_still_open_whole():
    texts = [path.read_text() for path in SAVED.glob("*-3.json")]
    lines = (SAVED / "events-3.jsonl").read_text().splitlines()
    for text in texts + lines:
        VALIDATOR.validate(json.loads(text))
        assert to_data(from_json(text)) == json.loads(text)
        assert json.loads(text)["version"] == 3
    assert len(texts) == 9
    assert {type(from_json(line)) for line in lines} == set(get_args(palace.Event)[23:])
    assert from_json((SAVED / "record-3.json").read_text()).final.is_over
    assert from_json((SAVED / "match-3.json").read_text()).standings[-1].name == "Bo"


def test_a_result_a_standing_and_some_moves_become_plain_data():
    match = palace.Match(2, "classic")
    match = match.after(palace.resign(match.deal(), 0))
    for value in (match.results[0], match.standings[0], palace.legal_moves(match.deal()), ()):
        VALIDATOR.validate(to_data(value))
        assert from_json(palace.to_json(value)) == value
