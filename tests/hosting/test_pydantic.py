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
    answer = page["paths"]["/echo"]["post"]["responses"]["200"]["content"]["application/json"]
    jsonschema.validate(sent, page | answer["schema"])
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(sent | {"view": sent["state"]}, page | answer["schema"])


def test_pydantic_is_not_imported_until_it_asks():
    code = "import sys, palace_rules as p; p.to_json(p.BASE); sys.exit('pydantic' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
