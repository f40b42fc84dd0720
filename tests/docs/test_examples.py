"""Every example in the README and the docs runs, and prints what the page says."""

import doctest
import json
import re
import shlex
import shutil
import textwrap

import jsonschema
import pytest

from palace_rules import RuleSet, from_json
from palace_rules.testing import check_rules
from tests.helpers import ROOT, SCHEMA, python

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^( *)```(\w*)\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)
NEEDS = {"learning.md": ["pettingzoo", "pyspiel"], "apps.md": ["resvg_py"], "json.md": ["fastapi"]}
SNIPPET = re.compile(r'--8<-- "(.*)"\n')


def blocks(page):
    for _, language, text in BLOCK.findall(page.read_text(encoding="utf-8")):
        if SNIPPET.search(text) and re.search(r"server\.py|train\w*\.py|pyproject\.toml", text):
            continue  # test_server.py, test_training*.py and test_example_plugin.py run them.
        text = SNIPPET.sub(lambda found: (ROOT / found[1]).read_text(), textwrap.dedent(text))
        yield language, text


def run_session(text, names):
    examples = doctest.DocTestParser().get_doctest(text, {}, "the page", None, 0)
    examples.globs = names
    results = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples, clear_globs=False)
    assert (results.failed, results.attempted > 0) == (0, True)


def run_code(text, names, folder):
    if "__main__" in text:
        (folder / "script.py").write_text(text)
        done = python(folder / "script.py")
        assert (done.returncode, done.stderr) == (0, "")
        return
    exec(text, names)
    for test in re.findall(r"^def (test_\w+)", text, re.MULTILINE):
        names[test]()


def run_commands(text, folder):
    for example in re.split(r"^\$ ", text, flags=re.MULTILINE)[1:]:
        line, _, expected = example.partition("\n")
        command, *arguments = shlex.split(line)
        done = python("-m", "palace_rules", *arguments, cwd=folder, input="")
        assert (command, done.returncode, done.stderr) == ("palace-rules", 0, "")
        assert doctest.OutputChecker().check_output(expected, done.stdout, doctest.ELLIPSIS), line


def test_each_upgrade_step_has_its_old_code_and_its_new_code_runs():
    (_, setup), *steps = blocks(ROOT / "CHANGELOG.md")
    for language, text in steps:
        shared, _, now = re.split(r"^# (?:Before|Now)\n", text, flags=re.MULTILINE)
        if language == "python":
            exec(setup + shared + now, {})
    assert len(steps) > 20


@pytest.mark.parametrize("page", [p for p in PAGES if any(blocks(p))], ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path, monkeypatch):
    for module in NEEDS.get(page.name, ()):
        pytest.importorskip(module)
    monkeypatch.chdir(tmp_path)
    shutil.copy(ROOT / "docs/examples/our_table.toml", tmp_path)
    names = {"__name__": "page"}
    for language, text in blocks(page):
        if language == "pycon":
            run_session(text, names)
        elif language == "python":
            run_code(text, names, tmp_path)
        elif language == "console":
            run_commands(text, tmp_path)
        elif language == "toml":
            rules = RuleSet.from_toml(text)
            assert rules.warnings() == ()
            check_rules(rules, games=5)
        elif language == "json":
            jsonschema.validate(json.loads(text), SCHEMA)
            from_json(text)
        else:
            # .ci/run runs the README's three set-up commands.
            assert (page.name, language) == ("README.md", "sh")
