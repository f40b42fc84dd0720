"""The docs' tables and pictures agree with the code."""

import re
import runpy
from itertools import combinations
from typing import get_args

import pytest

import palace_rules
from palace_rules import BASE, RuleSet, encoding, parse_move
from palace_rules._cli.arguments import parser
from palace_rules._kernel.rules.moves import Code
from palace_rules._rules.rule_set import SETTINGS
from tests.cookbook import RECIPES
from tests.docs.test_examples import blocks
from tests.helpers import ROOT, after, moves, plugin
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
    ways = [eval(row[2], vars(palace_rules)) for row in rows("tables.md", "Where tables differ")]
    assert len({BASE, *ways}) == 9
    assert all(isinstance(way, RuleSet) for way in ways)


def test_the_moves_have_the_text_that_is_listed():
    listed = rows("notation.md", "Moves")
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


def test_the_blocks_of_an_observation_are_as_listed():
    def blocks(rules, full=False):
        layout = encoding.observation_layout(2, rules, full=full)
        return {re.sub(r"seat\+\d\.", "", name): at.stop - at.start for name, at in layout.items()}

    def listed(heading):
        cells = " ".join(row[0] for row in rows("encoding.md", heading))
        return re.findall(r"\w+", cells.replace("seat+N.", ""))

    sizes = [(row[0], int(row[1])) for row in rows("encoding.md", "Observations")]
    assert sizes == [*blocks(BASE).items()]
    house_rules = "open-lowest seven-calls follow-up swap-together stack-face-up joker-stands-in"
    rules = BASE.plus(*house_rules.split(), plugin(on_start=lambda self, referee: None))
    headings = ("Observations", "Extra observations", "The full observation")
    assert [name for heading in headings for name in listed(heading)] == [*blocks(rules, True)]


def test_each_shared_option_is_listed_with_the_subcommands_that_take_it():
    (subcommands,) = [action.choices for action in parser()._actions if action.choices]
    for option, listed, _ in rows("command.md", "Shared options"):
        name = option.split()[0]
        takers = [sub for sub, each in subcommands.items() if name in each._option_string_actions]
        assert listed.split(", ") == takers, name


def test_the_map_of_the_kernel_has_every_file():
    kernel = ROOT / "src/palace_rules/_kernel"
    files = {path.relative_to(kernel).as_posix() for path in kernel.glob("*/[a-z]*.py")}
    text = " ".join(row[1] for row in rows("contributing.md", "Map of the kernel"))
    assert set(re.findall(r"\b[a-z]+/\w+\.py", text)) == files


def test_the_order_of_house_rules_matters_only_for_a_pair_that_is_refused():
    pairs = combinations(palace_rules.HOUSE_RULES, 2)
    differing = [(a, b) for a, b in pairs if BASE.plus(a).plus(b) != BASE.plus(b).plus(a)]
    assert differing == [("last-player-leads", "picker-leads")]


def test_a_joker_names_who_picks_up():
    (text,) = [text for _, text in blocks(ROOT / "docs/tables.md") if "powers.Joker" in text]
    hands, rules = ["Xb 4c", "5c 6c", "Xr 2c", "9c Jc"], RuleSet.from_toml(text)
    start = palace_rules.position(hands, pile="Kc", rules=rules)
    attacked = after(start, "Xb", "choose seat 2")
    assert (attacked.turn, moves(attacked)) == (2, ["play Xr", "pick up"])
    assert after(attacked, "pick up").turn == 0
    assert after(attacked, "Xr", "choose seat 3", "pick up").turn == 2


def test_the_guide_and_the_cookbook_have_the_same_first_plugin():
    assert ("python", RECIPES[0]) in blocks(ROOT / "docs/guides/house-rules.md")
