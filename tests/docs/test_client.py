"""The schema and the example client, with the tools that a TypeScript developer uses."""

import json
import shutil
import subprocess

import pytest

from palace_rules import events, to_data, view
from palace_rules.bots import greedy_bot, play_game
from tests.helpers import BUSY_RULES, ROOT, copy_of_project, steps

NPM, NODE = shutil.which("npm"), shutil.which("node")
pytestmark = pytest.mark.skipif(not NPM, reason="needs Node.js")
pytest.importorskip("fastapi")

VALIDATE = """
import fs from "node:fs";
import Ajv from "ajv/dist/2020.js";
const read = (path) => JSON.parse(fs.readFileSync(path));
const validate = new Ajv({ strict: true }).compile(read("../../../src/palace_rules/schema.json"));
console.log(JSON.stringify(read(0).map((value) => validate(value))));
"""


def run(*command, cwd, **options):
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=300, **options)


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    folder = copy_of_project(tmp_path_factory.mktemp("project")) / "docs/examples/client"
    for command in (["install", "--no-audit", "--no-fund", "--prefer-offline"], ["run", "build"]):
        done = run(NPM, *command, cwd=folder)
        assert done.returncode == 0, done.stdout + done.stderr
    return folder


def test_the_client_plays_a_whole_game(client, server):
    done = run(NODE, "client.js", f"http://127.0.0.1:{server.port}", cwd=client)
    assert (done.returncode, done.stderr) == (0, "")
    assert all(words in done.stdout for words in ("South played", "Seat 1 burned", "Places: [["))


def test_the_generated_types_catch_a_mistake(client):
    source = (client / "client.ts").read_text()
    (client / "mistaken.ts").write_text(source.replace("view.result", "view.winner"))
    built = run(NPM, "run", "build", "--", "mistaken.ts", cwd=client)
    assert "'winner' does not exist on type 'View'" in built.stdout


def test_strict_ajv_accepts_the_schema_and_every_format(client):
    saved = [p for p in ROOT.glob("tests/hosting/saved/*.json") if "session" not in p.name]
    values = [json.loads(path.read_text()) for path in saved]
    for rules in ("base", BUSY_RULES):
        for before, move, state in steps(play_game([greedy_bot] * 3, rules, seed=1)):
            values += map(to_data, [move, state, view(state, 0), *events(before, move, 0)])
    wrong = to_data(view(state, 0)) | {"turn": "mine"}
    text = json.dumps([wrong, *values])
    done = run(NODE, "--input-type=module", "-e", VALIDATE, cwd=client, input=text)
    assert (done.stderr, json.loads(done.stdout or "[]")) == ("", [False] + [True] * len(values))
