import json
import subprocess
import sys

import pytest

import palace_rules as palace
from tests.small_plugins import OddOnFive

pydantic = pytest.importorskip("pydantic")


class Everything(pydantic.BaseModel):
    rules: palace.RuleSet
    state: palace.State
    view: palace.View
    moves: tuple[palace.Move, ...]
    events: list[palace.Event]
    record: palace.Record
    match: palace.Match
    result: palace.Result | None
    standings: list[palace.Standing]


def everything():
    match = palace.Match(["Ann", "Bo"], "pub", seed=1)
    start = match.deal()
    record = palace.Record(start, [palace.Resign(0)])
    return Everything(
        rules="pub",
        state=start,
        view=palace.view(start, 0),
        moves=palace.legal_moves(start),
        events=palace.events(start, palace.Resign(0)),
        record=record,
        match=match.after(record.final),
        result=record.final.result,
        standings=match.standings,
    )


def test_every_saved_value_is_a_field():
    model = everything()
    assert Everything.model_validate_json(model.model_dump_json()) == model
    assert model.model_dump(mode="json")["view"] == palace.to_data(model.view)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("clasic", "Did you mean"),
        (palace.to_data(palace.PickUp()), "Expected a RuleSet"),
        (7, "Expected an object"),
    ],
)
def test_a_wrong_value_is_a_validation_error(data, cause):
    with pytest.raises(pydantic.ValidationError, match=cause):
        pydantic.TypeAdapter(palace.RuleSet).validate_python(data)


def test_plugins_come_from_the_context():
    rules = palace.BASE.evolve(plugins=[OddOnFive()])
    field, context = pydantic.TypeAdapter(palace.RuleSet), {"plugins": [OddOnFive()]}
    assert field.validate_json(field.dump_json(rules), context=context) == rules


@pytest.mark.parametrize("context", [object(), 7, ["plugins"], {"user": "Ann"}])
def test_a_context_of_the_apps_own_is_left_alone(context):
    model = everything()
    assert Everything.model_validate(model.model_dump(), context=context) == model


def test_values_are_written_where_pydantic_goes_by_their_class():
    class Envelope(pydantic.BaseModel):
        payload: object

    model = everything()
    assert model.model_dump_json(serialize_as_any=True) == model.model_dump_json()
    assert Everything.model_validate(model.model_dump(serialize_as_any=True)) == model
    envelope = Envelope(payload=model.view)
    assert envelope.model_dump(mode="json") == {"payload": palace.to_data(model.view)}
    assert envelope.model_dump() == {"payload": model.view}


@pytest.mark.parametrize("mode", ["validation", "serialization"])
def test_a_field_refers_to_the_schema_of_its_name(mode):
    class Twice(pydantic.BaseModel):
        everything: Everything
        view: palace.View
        move: palace.Move
        played: palace.Played | None

    schema = Twice.model_json_schema(mode=mode)
    inner = schema["$defs"]["Everything"]["properties"]
    assert schema["properties"]["view"] == inner["view"] == {"$ref": "#/$defs/View"}
    assert schema["properties"]["move"]["$ref"] == inner["moves"]["items"]["$ref"] == "#/$defs/Move"
    assert {"$ref": "#/$defs/PlayedEvent"} in schema["properties"]["played"]["anyOf"]
    assert [name for name in schema["$defs"] if not name.isalpha()] == []


@pytest.mark.parametrize("preset", palace.PRESETS)
def test_rules_as_a_default_leave_the_openapi_page_valid_and_can_be_posted(preset):
    fastapi = pytest.importorskip("fastapi")
    app, rules = fastapi.FastAPI(), palace.PRESETS[preset]
    lobby = pydantic.create_model("Lobby", rules=(palace.RuleSet, rules))

    @app.post("/echo")
    def echo(body: lobby) -> palace.RuleSet:
        return body.rules

    http = pytest.importorskip("fastapi.testclient").TestClient(app)
    page = http.get("/openapi.json").json()
    pytest.importorskip("openapi_spec_validator").validate(page)
    default = page["components"]["schemas"]["Lobby"]["properties"]["rules"]["default"]
    assert palace.from_data(http.post("/echo", json={"rules": default}).json()) == rules


def test_a_null_that_is_not_the_default_may_not_be_left_out():
    data = palace.to_data(palace.BASE.evolve(burn_run=None))
    with pytest.raises(palace.ParseError, match="'burn_run' is missing"):
        palace.from_data({key: value for key, value in data.items() if value is not None})


def test_openapi_names_each_value_and_what_is_sent_fits_it():
    fastapi, jsonschema = pytest.importorskip("fastapi"), pytest.importorskip("jsonschema")
    app = fastapi.FastAPI()

    @app.post("/echo")
    def echo(body: Everything) -> Everything:
        return body

    http = pytest.importorskip("fastapi.testclient").TestClient(app)
    sent = json.loads(everything().model_dump_json())
    assert http.post("/echo", json=sent).json() == sent
    page = http.get("/openapi.json").json()
    assert {"RuleSet", "State", "View", "Move", "Match", "Standing"} <= {
        *page["components"]["schemas"]
    }
    pytest.importorskip("openapi_spec_validator").validate(page)
    answer = page["paths"]["/echo"]["post"]["responses"]["200"]["content"]["application/json"]
    jsonschema.validate(sent, page | answer["schema"])
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(sent | {"view": sent["state"]}, page | answer["schema"])


def test_pydantic_is_not_imported_until_it_asks():
    code = """
import inspect, sys, palace_rules as palace
palace.to_json(palace.BASE), inspect.getmembers(palace.BASE)
sys.exit("pydantic" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize("as_any", [False, True])
@pytest.mark.parametrize("mode", ["python", "json"])
def test_include_and_exclude_reach_into_a_value(mode, as_any):
    class Envelope(pydantic.BaseModel):
        typed: palace.State
        untyped: object

    state = palace.new_game(2, seed=1)
    model, options = (
        Envelope(typed=state, untyped=state),
        {"mode": mode, "serialize_as_any": as_any},
    )
    secrets = {"stock": True, "players": {"__all__": {"hand", "face_down"}}}
    for data in model.model_dump(
        exclude={"typed": secrets, "untyped": secrets}, **options
    ).values():
        assert ("stock" in data, data["turn"]) == (False, state.turn)
        assert [[*player] for player in data["players"]] == [["face_up", "reserve"]] * 2
    only = {"typed": {"pile"}, "untyped": {"pile"}}
    assert model.model_dump(include=only, **options) == {name: {"pile": []} for name in only}
    text = model.model_dump_json(include=only, serialize_as_any=as_any)
    assert text == '{"typed":{"pile":[]},"untyped":{"pile":[]}}'
