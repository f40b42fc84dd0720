"""The examples in the API reference print what they say, and its main entries each have one."""

import doctest
import inspect

import pytest

import palace_rules
from tests.release.surface import installed_names

NAMES = installed_names()
MAIN_CLASSES = """Card CardSet IllegalMoveError Match Play Plugin Power Record Referee Result
RuleSet State View batch.Tables bots.SearchBot bots.TournamentResult wording.Wording"""


def examples(name, value):
    """The examples of a public name and of its members. Each starts with only `palace` defined."""
    is_ours = str(getattr(value, "__module__", "")).startswith("palace_rules")
    if not (is_ours and (inspect.isfunction(value) or inspect.isclass(value))):
        return []
    found = doctest.DocTestFinder().find(value, name, module=False, globs={"palace": palace_rules})
    return [each for each in found if each.examples]


EXAMPLES = {name: examples(name, value) for name, value in NAMES.items()}
EXAMPLES["palace_rules"] = doctest.DocTestFinder(recurse=False).find(palace_rules, globs={})


@pytest.mark.parametrize("name", [name for name, found in EXAMPLES.items() if found])
def test_the_examples_print_what_they_say(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    assert [each.name for each in EXAMPLES[name] if runner.run(each).failed] == []


def test_every_function_and_main_class_has_an_example():
    classes = {f"palace_rules.{name}" for name in MAIN_CLASSES.split()}
    main = [name for name, value in NAMES.items() if inspect.isfunction(value) or name in classes]
    assert [name for name in main if name not in [each.name for each in EXAMPLES[name]]] == []
