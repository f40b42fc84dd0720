"""Naming a plugin in text, in a rule file and in a form."""

import pytest

from palace_rules import BASE, CLASSIC, PUB, RuleSet, RuleSetError, from_json, to_json
from palace_rules.wording import form
from tests.helpers import plugin
from tests.small_plugins import OddOnFive, ThreeSixesBurn

ODD, SIXES = BOTH = [OddOnFive(), ThreeSixesBurn()]


def test_text_names_a_plugin_as_it_names_a_house_rule():
    rules = RuleSet.parse("Pub + Three sixes burn + jump-in + three_sixes_burn", plugins=BOTH)
    assert rules == PUB.plus("jump-in").evolve(plugins=[SIXES])
    assert RuleSet.parse("odd-on-five", plugins=iter(BOTH)) == BASE.evolve(plugins=[ODD])
    assert RuleSet.parse("pub", plugins=BOTH) == PUB


def test_a_name_that_means_two_things_is_refused_in_a_string_but_not_in_a_rule_file():
    mine = plugin(name="Jump_In")
    with pytest.raises(
        RuleSetError, match=r"'jump-in' is both a built-in house .* plugin 'Jump_In'"
    ):
        RuleSet.parse("classic+jump-in", plugins=[mine])
    with pytest.raises(RuleSetError, match="both a built-in preset and the plugin"):
        RuleSet.parse("pub", plugins=[plugin(name="pub")])
    assert RuleSet.parse("follow-up", plugins=[mine]) == BASE.plus("follow-up")
    assert RuleSet.from_toml('plugins = ["Jump_In"]', plugins=[mine]) == BASE.plus(mine)
    for text in ('house_rules = ["jump-in"]', 'preset = "base+jump-in"'):
        assert RuleSet.from_toml(text, plugins=[mine]) == BASE.plus("jump-in")


def test_only_the_plugins_that_are_passed_are_known():
    with pytest.raises(RuleSetError, match="Unknown house rule 'odd-on-five'"):
        RuleSet.parse("pub+odd-on-five")
    with pytest.raises(RuleSetError, match="Did you mean 'odd-on-five'"):
        RuleSet.parse("pub+odd-on-fives", plugins=BOTH)


def test_plus_takes_plugins_and_a_repeat_counts_once():
    assert CLASSIC.plus(ODD, "jump-in", SIXES, OddOnFive()).plugins == (ODD, SIXES)
    with pytest.raises(RuleSetError, match="Two plugins have the name 'odd-on-five'"):
        CLASSIC.plus(ODD, plugin(name="odd-on-five"))
    with pytest.raises(TypeError, match="an instance of a plugin"):
        CLASSIC.plus(OddOnFive)


@pytest.mark.parametrize(
    "text",
    [
        'plugins = ["three-sixes-burn"]',
        'plugins = "three-sixes-burn"',
        'house_rules = ["Three sixes burn"]',
        'preset = "base+three-sixes-burn"\nplugins = ["three-sixes-burn", "three-sixes-burn"]',
    ],
)
def test_a_file_switches_on_only_the_plugins_that_it_names(text):
    assert RuleSet.from_toml(text, plugins=BOTH) == BASE.plus(SIXES)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            'plugins = ["Odd-On-Five"]',
            "need the plugin 'Odd-On-Five'.*It has enabled 'odd-on-five'",
        ),
        ("plugins = [1]", "plugins must hold names, not 1"),
        ("plugins = true", "plugins must be a list of names"),
        ('[powers.7]\nplugins = ["odd-on-five"]', "move it above"),
    ],
)
def test_a_bad_list_of_plugins_is_refused(text, message):
    with pytest.raises(RuleSetError, match=message):
        RuleSet.from_toml(text, plugins=BOTH)


def test_a_name_in_json_must_match_exactly():
    with pytest.raises(RuleSetError, match="need the plugin 'Odd-on-five'"):
        from_json(to_json(BASE.plus(plugin(name="Odd-on-five"))), BOTH)


def test_a_file_names_its_plugins_or_else_says_what_it_left_out():
    rules = PUB.plus(SIXES, ODD).with_power(9, skips=True)
    assert 'plugins = ["three-sixes-burn", "odd-on-five"]\n' in rules.to_toml()
    assert '# Plugins left out: "three-sixes-burn", "odd-on-five"\n' in rules.to_toml(plugins=False)
    assert RuleSet.from_toml(rules.to_toml(plugins=False), plugins=BOTH) == rules.evolve(plugins=[])


@pytest.mark.parametrize("name", ["péage", 'a"b\\c', "x\njokers = 1", "“a”\u00a0\x7f🂡"])
def test_any_name_survives_a_rule_file(name):
    rules = PUB.plus(plugin(name=name))
    assert RuleSet.from_toml(rules.to_toml(), plugins=rules.plugins) == rules
    assert RuleSet.from_toml(rules.to_toml(plugins=False)) == PUB


def test_a_form_lists_the_plugins_that_it_is_given():
    assert "plugins" not in form()
    assert form("fr", plugins=[SIXES])["plugins"] == [
        {"name": "three-sixes-burn", "label": "three sixes burn", "help": ThreeSixesBurn.__doc__}
    ]


def test_a_pydantic_field_reads_the_name_of_a_plugin_in_its_context():
    adapter = pytest.importorskip("pydantic").TypeAdapter(RuleSet)
    assert adapter.validate_python("pub+odd-on-five", context={"plugins": BOTH}) == PUB.plus(ODD)
