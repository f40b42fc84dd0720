import json
import re
from pathlib import Path

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

import palace_rules as palace
from palace_rules import (
    PUB,
    Decide,
    IllegalMoveError,
    Match,
    PalaceError,
    ParseError,
    Play,
    Record,
    State,
    View,
    determinize,
    events,
    from_data,
    from_json,
    position,
    to_data,
    to_json,
    view,
    why_illegal,
)
from palace_rules.bots import greedy_bot, play_game
from palace_rules.testing import check_invariants
from tests.games import any_states, randoms, wild_records
from tests.helpers import SCHEMA, near_misses, plugin, steps

SAVED = Path(__file__).parent / "saved"
VALIDATOR = Draft202012Validator(SCHEMA)


def saved(kind):
    return (SAVED / f"{kind}-1.json").read_text()


def validate_as_its_kind(data):
    """The whole schema would try every other kind too, which takes many times as long."""
    name = re.sub("-(.)", lambda found: found[1].upper(), data.get("event", ""))
    VALIDATOR.evolve(schema=SCHEMA["$defs"][f"{name}Event" if name else data["kind"]]).validate(
        data
    )


def edited(kind, change):
    data = json.loads(saved(kind))
    change(data)
    return json.dumps(data)


@given(wild_records.filter(lambda record: record.moves), randoms)
def test_every_kind_round_trips_and_fits_the_schema(record, rng):
    plugins = record.start.rules.plugins
    before, move, state = rng.choice(list(steps(record)))
    seat = rng.choice([None, state.turn])
    values = [
        record.until(min(record.move_count, 20)),
        state,
        record.final,
        view(state, seat),
        state.rules,
        move,
        *events(before, move, seat),
    ]
    if record.final.is_over:
        values.append(Match(len(state.players), state.rules, seed=seat).after(record.final))
    for value in values:
        assert from_json(to_json(value), plugins) == value
        validate_as_its_kind(to_data(value))
    assert from_json(to_json(record), plugins) == record
    for error in filter(None, (why_illegal(before, move) for move in near_misses(before, rng, 8))):
        again = from_json(to_json(error))
        assert (str(again), again.code, again.facts) == (str(error), error.code, error.facts)
        validate_as_its_kind(to_data(error))


# Half of a surrogate pair can reach a program too, in a name that was cut short.
TEXTS = st.lists(
    st.text(max_size=4) | st.sampled_from([*'[]{}"\\,:\r\n\0\x1a\ufeff\u2028\ud83d', "[" * 40]),
    min_size=1,
    max_size=5,
).map("".join)
NAMES = TEXTS.filter(bool)
OPTIONS = st.from_regex("[a-z0-9-]{1,40}", fullmatch=True) | st.sampled_from(["-", "for", "as"])


@given(st.lists(NAMES, min_size=2, max_size=3, unique=True), TEXTS, OPTIONS, st.integers(0, 40))
def test_any_value_comes_back_equal_whatever_text_it_holds(names, note, option, games):
    def on_move(self, events, referee):
        referee.note = note, True
        referee.show("pile")
        referee.move("pile", "stock", count=1)
        referee.burn(0)
        referee.ask(0, [option], wait=True)
        referee.ask(1, [option], wait=True)

    rules = PUB.plus(plugin(name=names[0], on_move=on_move))
    match = Match(names, rules, seed=1)
    ended = play_game([greedy_bot] * len(names), "pub", seed=1).final
    for _ in range(games):
        match = match.after(attrs.evolve(ended, rules=rules))
    start = position(["9c Kd", "4c"], pile="3c 5c", rules=rules)
    record = Record(start, [Play("9c"), Decide(option)])
    happened = [event for *_, told in record.history() for event in told]
    values = [match, match.standings, rules, record, *record.states(), view(record.final, 0)]
    for value in [*values, tuple(happened), Decide(option, cards="As")]:
        assert from_json(to_json(value), rules.plugins) == value
        assert from_json(to_json(value).encode(), rules.plugins) == value
        assert from_data(to_data(value), rules.plugins) == value
    error = IllegalMoveError(note, "bad-text", {"text": note, "plugin": names[0]})
    again = from_json(to_json(error))
    assert (str(again), again.facts) == (note, error.facts)


def test_a_long_match_with_a_bracket_in_a_name_opens():
    match = Match(["Ann :-[", "Bo"])
    for _ in range(31):
        match = match.after(palace.resign(match.deal(), 0))
    assert from_json(to_json(match)) == match


def test_a_refusal_opens_whatever_number_was_typed():
    record = Record(position(["7h", "4c"]))
    with pytest.raises(IllegalMoveError) as caught:
        record.receive("7 " * 300, seat=0, revision=record.revision)
    assert from_json(to_json(caught.value)).facts == caught.value.facts
    assert caught.value.facts["count"] == 300


def test_every_value_is_written_as_format_5_with_all_its_fields():
    Draft202012Validator.check_schema(SCHEMA)
    match = Match(2)
    match = match.after(palace.resign(match.deal(), 0))
    state = match.deal()
    for value in (match, match.results[0], match.standings[0], state, view(state, 0), PUB):
        VALIDATOR.validate(to_data(value))
        assert [*to_data(value)] == ["kind", "version", *attrs.fields_dict(type(value))]
        assert (to_data(value)["version"], from_data(to_data(value))) == (5, value)
    assert to_data(Play("7h")) == {"kind": "move", "version": 5, "move": "play 7h"}
    assert from_json(to_json(())) == ()


STATE_MAY_LACK = (
    "call last_player last_count swapped named notes question setback queued legacy_plugins"
)
RULES_MAY_LACK = """deal_size packs jokers cards swap_together stack_face_up start_card open_lowest
play_limit joker_as sequences sequence_length chance_card after_pick_up face_down_play jump_in
follow_up"""


@pytest.mark.parametrize(
    ("value", "may_lack"),
    [
        (position(["7h", "4c"]), f"{STATE_MAY_LACK} shuffle_key"),
        (view(position(["7h", "4c"]), 0), STATE_MAY_LACK),
        (PUB, RULES_MAY_LACK),
        (Match(2), "names seatings"),
        (Match(2).standings[0], ""),
        (palace.Burned(0, ()), "plugin cause"),
        (palace.NextTurn(0, palace.Phase.PLAY, 0), "plugin skipped"),
        (Record(position(["7h", "4c"])), ""),
    ],
)
def test_a_file_may_lack_only_these_fields_which_then_get_their_defaults(value, may_lack):
    whole = to_data(value)
    for name in whole:
        data = {key: field for key, field in whole.items() if key != name}
        assert VALIDATOR.is_valid(data) == (name in may_lack.split()), name
        if name in may_lack.split():
            assert from_data(data) == value
        else:
            with pytest.raises(ParseError, match=f"'{name}' is missing"):
                from_data(data)


def test_a_seed_too_long_for_javascript_is_written_as_text_and_read_either_way():
    match = Match(2, seed=1700000000123456789)
    assert from_data(json.loads(to_json(match), parse_int=float)) == match
    assert from_data(to_data(match) | {"version": 1, "seed": match.seed}) == match


def test_json_that_could_not_be_read_back_is_not_written(monkeypatch):
    with pytest.raises(TypeError, match="must be a Card, not '7'"):
        to_json(palace.Played(0, "7h"))
    monkeypatch.setattr("palace_rules._saving.writer.MB", 10)
    with pytest.raises(PalaceError, match="over 16 MB"):
        to_json(Record(palace.new_game(2, seed=1)))


@pytest.mark.parametrize(
    "resave",
    [
        *(
            lambda text, name=name: text.encode(name)
            for name in ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
        ),
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: json.dumps(json.loads(text), indent="\t", sort_keys=True),
        lambda text: json.dumps(json.loads(text, parse_int=float), separators=(",", ":")),
        lambda text: text.replace('"Th"', '"10♥"').replace('"Kd"', '"KD"').replace("play ", ""),
        lambda text: text.replace('"reserve": []', '"reserve": ""'),
    ],
)
def test_a_file_as_people_save_it_loads_the_same(resave):
    assert resave(saved("record")) != saved("record")
    assert from_json(resave(saved("record"))) == from_json(saved("record"))


def first_player(data):
    return data["players"][0]


@pytest.mark.parametrize(
    ("kind", "change", "message"),
    [
        ("state", lambda d: d["pile"].append(d["stock"][0]), "is in both stock and pile"),
        ("state", lambda d: d["stock"].pop(), "The table is missing"),
        (
            "state",
            lambda d: first_player(d)["hand"].extend(["2c", "2c"]),
            r"players\[0\].hand: 2c is named twice",
        ),
        ("state", lambda d: d["stock"].append("Xr2"), "stock has Xr2, but the deck is one pack"),
        ("state", lambda d: d["stock"].insert(1, "1c"), r"stock\[1\]: '1c' is not a card"),
        ("state", lambda d: d["seen"].clear(), r"seen lacks .* from players\[0\].face_up"),
        ("state", lambda d: d["seen"].append(first_player(d)["face_down"][0]), "nobody can know"),
        ("state", lambda d: d["seen"].append(d["stock"][0]), "nobody can know that in stock"),
        ("state", lambda d: d.update(turn=3), "turn must be from 0 to 2"),
        ("state", lambda d: d.update(dealer=3), "dealer must be from 0 to 2"),
        ("state", lambda d: d.update(turn=True), "turn: The value must be a whole number"),
        ("state", lambda d: d.update(direction=0), "direction: direction must be 1 or -1"),
        ("state", lambda d: d.update(stall=1000), "stall has reached stall_limit"),
        ("state", lambda d: d.update(stall=1001), "stall must be from 0 to 1,000"),
        ("state", lambda d: d.update(finished=[1]), "Seat 1 .* still has cards"),
        ("state", lambda d: d.update(resigned=[5]), "A seat in resigned"),
        ("state", lambda d: d.update(phase="swap"), "The phase is swap, but"),
        ("state", lambda d: d.update(phase="over"), "nothing on the table ends the game"),
        (
            "state",
            lambda d: d.update(result={"places": [[0, 1, 2]], "reason": "stalled"}),
            "There is a result",
        ),
        ("state", lambda d: d.update(trun=1), "Unknown field 'trun'. Did you mean 'turn'"),
        (
            "state",
            lambda d: first_player(d).pop("hand"),
            r"players\[0\]: The field 'hand' is missing",
        ),
        ("state", lambda d: d["rules"].update(hand_size=9), "rules: hand_size must be from 1 to 7"),
        (
            "state",
            lambda d: d["rules"]["powers"]["2"].update(wild=1),
            "rules.powers.2: wild must be",
        ),
        ("state", lambda d: d["rules"]["powers"].update(two={}), "names the rank 2 twice"),
        (
            "state",
            lambda d: d.update(version=6),
            "version: This release reads formats 1 to 5, not 6: upgrade",
        ),
        ("state", lambda d: d.pop("kind"), "'kind' is missing"),
        ("state", lambda d: d.update(kind="stat"), "kind: .* Did you mean 'state'"),
        ("view", lambda d: d["stock"].pop(), "counts 51 cards"),
        ("view", lambda d: d.update(seat=0), "seen does not agree"),
        ("view", lambda d: d.update(seat=7), "from 0 to 2"),
        ("view", lambda d: d["seen"].clear(), "seen does not agree"),
        ("view", lambda d: d.update(named=[["Xb", "7"]]), "do not show exactly"),
        ("state", lambda d: d.update(named=[["Xb"]]), r"named must be a list of \(card, rank\)"),
        ("view", lambda d: first_player(d).update(hidden=-1), r"players\[0\].hidden"),
        ("record", lambda d: d["moves"].insert(5, "keep"), r"moves\[5\] \(keep\): Play has begun"),
        ("record", lambda d: d["moves"].insert(5, "plya"), r"moves\[5\]: Unknown move"),
        ("record", lambda d: d["start"]["stock"].pop(), "start: The table is missing"),
        ("record", lambda d: d["start"]["rules"].update(swap="none"), "no exchange"),
        (
            "record",
            lambda d: first_player(d["start"])["hand"].append(d["start"]["stock"].pop()),
            "not as it was dealt",
        ),
        (
            "match",
            lambda d: d["results"][0].update(places=[[0], [0], [1]]),
            r"results\[0\]: places must",
        ),
        ("match", lambda d: d.update(players=2), r"results\[0\]"),
        ("event", lambda d: d.update(source="pile"), "source: Unknown value 'pile'"),
        ("event", lambda d: d.pop("event"), "'event' is missing"),
    ],
)
def test_an_edited_file_is_refused_by_the_place(kind, change, message):
    with pytest.raises(PalaceError, match=message):
        from_json(edited(kind, change))


@pytest.mark.parametrize(
    ("moves", "change", "message"),
    [
        (-1, lambda d: d.update(turn=0), "turn is with seat 0, which is out"),
        (-1, lambda d: d.update(resigned=[]), "Seat 0 has no cards"),
        (-1, lambda d: d.update(finished=[0]), "more than once"),
        (None, lambda d: d["result"]["places"].reverse(), "The result does not follow"),
        (None, lambda d: d["result"].update(reason="stalled"), "The result does not follow"),
        (None, lambda d: d.update(result=None), "The result does not follow"),
        (None, lambda d: d.update(turn=0), "nothing on the table ends the game"),
        (None, lambda d: d.update(stall=3), "nothing on the table ends the game"),
        (None, lambda d: d.update(phase="play", result=None), "Fewer than two"),
    ],
)
def test_an_edited_ending_is_refused(moves, change, message):
    record = from_json(saved("record"))
    data = json.loads(to_json(record.until(moves or record.move_count).final))
    change(data)
    with pytest.raises(PalaceError, match=message):
        from_json(json.dumps(data))


@pytest.mark.parametrize(
    "change",
    [
        lambda d: d.update(more=1),
        lambda d: d.pop("pile"),
        lambda d: d["stock"].append("1c"),
        lambda d: d["rules"].update(more=1),
        lambda d: d.update(kind="view"),
    ],
)
def test_the_schema_refuses_a_wrong_shape(change):
    assert not VALIDATOR.is_valid(json.loads(edited("state", change)))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "empty or cut off"),
        (saved("record")[:900], "line 3., column .*cut off"),
        (saved("record").encode("utf-16")[:901], "not whole UTF-16"),
        (saved("move") + "}", "line 6, column 1: Extra data"),
        ("[[]]", "Expected an object"),
        (saved("state").replace('"turn"', '"turn": 0, "turn"'), "'turn' is there twice"),
        (" " * (16 * 2**20 + 1), "over the limit of 16 MB"),
        ("[" * 33 + "]" * 33, "Expected an object"),
        ('{"a":' * 1_000_000, "nested too deeply"),
        ("[[[[[]]]]," * 100_000, "nested too deeply"),
        ('{"version": ' + "9" * 5000 + "}", "thousands of digits"),
    ],
    ids=lambda data: repr(data[:20]),
)
def test_broken_text_is_refused(data, message):
    with pytest.raises(ParseError, match=message):
        from_json(data)


def test_wrong_types_are_type_errors():
    for call in (lambda: to_json({}), lambda: from_json(None), lambda: from_json(SAVED)):
        with pytest.raises(TypeError, match="must be"):
            call()


JUNK = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 13)
    | st.floats()
    | st.text(max_size=3)
    | st.sampled_from(
        ["7h", "Xb2", "over", "swap", "first-wins", "any-time", "keep", "resign 0", 10**30]
    ),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=3,
)


def spots(value):
    """Every (container, key) in parsed JSON."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from spots(value[key])


def load_and_play_out(text, rng):
    try:
        value = from_json(text)
    except PalaceError:
        return
    if isinstance(value, View):
        value = determinize(value, rng)
    if isinstance(value, Record | Match):
        value = value.final if isinstance(value, Record) else value.deal()
    if isinstance(value, State):
        check_invariants(value)
        while not value.is_over and value.stall < 2000:
            value = palace.apply(value, rng.choice(palace.legal_moves(value)))
        check_invariants(value)


@given(any_states, st.lists(JUNK, min_size=5, max_size=10), randoms)
def test_fuzzed_files_raise_only_palace_errors_and_whatever_loads_plays_out(state, junk, rng):
    texts = [
        to_json(state),
        to_json(view(state, 0)),
        saved(rng.choice(["record", "match", "event", "rules"])),
    ]
    for original in texts * 12:
        data = json.loads(original)
        places = list(spots(data))
        fields = [place for place in places if isinstance(place[0], dict)]
        (one, key), (other, other_key) = (
            rng.choice(rng.choice([places, fields])),
            rng.choice(places),
        )
        roll = rng.random()
        if roll < 0.5:
            one[key] = rng.choice(junk)
        elif (
            roll < 0.7
            or isinstance(other[other_key], dict | list)
            or isinstance(one[key], dict | list)
        ):
            del one[key]
        else:
            one[key], other[other_key] = other[other_key], one[key]
        load_and_play_out(json.dumps(data), rng)
        load_and_play_out(original[: rng.randrange(len(original))], rng)


@given(st.binary() | st.text() | JUNK.filter(lambda junk: junk != []).map(json.dumps))
def test_arbitrary_text_is_a_palace_error(data):
    with pytest.raises(PalaceError):
        from_json(data)
