"""The docs' tables and pictures agree with the code."""

import re
import runpy
from typing import get_args

import pytest

import palace_rules
from palace_rules import BASE, RuleSet, encoding, parse_move
from palace_rules._kernel.rules.moves import Code
from palace_rules._rules.rule_set import SETTINGS
from tests.helpers import ROOT
from tests.release.surface import MODULES, public_names


def rows(page, heading):
    """The cells of the tables under `heading`, less their header rows."""
    text = (ROOT / "docs" / page).read_text(encoding="utf-8").split(f"# {heading}\n")[1]
    tables = re.findall(r"^\| ---.*\n((?:\|.*\n)+)", text.split("\n#")[0], re.MULTILINE)
    lines = "".join(tables).splitlines()
    return [[cell.strip(" `") for cell in line.split("|")[1:-1]] for line in lines]


def test_the_generated_tables_and_pictures_are_up_to_date(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "docs/tools")
    made = runpy.run_path(str(ROOT / "docs/tools/generate.py"))["files"]()
    stale = [path.name for path, text in made.items() if path.read_text(encoding="utf-8") != text]
    assert not stale, "Run python docs/tools/generate.py"


def test_the_reference_has_every_public_name():
    for module in ("pettingzoo", "gymnasium", "pyspiel"):
        pytest.importorskip(module)
    pages = "".join(page.read_text(encoding="utf-8") for page in ROOT.glob("docs/api/*.md"))
    listed = re.findall(r"^::: (.*)", pages, re.MULTILINE)
    assert sorted(listed) == sorted(name for module in MODULES for name in public_names(module))


def test_the_refusal_codes_are_listed_in_their_order():
    assert [row[0] for row in rows("errors.md", "Refusals")] == list(get_args(Code))


def test_every_choice_of_every_setting_is_explained():
    listed = [row[1] for row in rows("settings.md", "What the choices mean")]
    assert listed == [choice for setting in SETTINGS.values() for choice in setting.choices]


def test_each_other_way_is_a_different_rule_set():
    ways = [eval(row[2], vars(palace_rules)) for row in rows("presets.md", "Where tables differ")]
    assert len({BASE, *ways}) == 9
    assert all(isinstance(way, RuleSet) for way in ways)


def test_the_moves_have_the_text_that_is_listed():
    listed = rows("index.md", "Read what people type")
    assert [eval(move, vars(palace_rules)) for move, _, _ in listed] == [
        parse_move(text) for _, text, _ in listed
    ]
    assert {type(parse_move(row[1])) for row in listed} == set(get_args(palace_rules.Move))


def test_the_encoding_is_as_listed():
    following = 0
    for numbers, first_name, last_name, _ in rows("encoding.md", "Actions"):
        first, last = int(numbers.split()[0]), int(numbers.split()[-1])
        assert first == following
        assert (encoding.action_name(first), encoding.action_name(last)) == (first_name, last_name)
        following = last + 1
    assert following == encoding.action_count(
        BASE.plus("joker-stands-in").evolve(packs=4, face_up_play="any-time")
    )
    sizes = [sum(map(int, row[0].split(","))) for row in rows("encoding.md", "Observations")]
    assert sum(sizes[:7]) + 5 * sum(sizes[7:]) == encoding.observation_size(5)
