import attrs
import pytest
from hypothesis import given, settings

from docs.examples.house_rules import OddOnFive
from palace_rules import BASE, CLASSIC, PUB, Plugin, Power, Rank, RuleSet
from palace_rules._values.rules import CHOICES
from palace_rules.testing import rule_sets

OTHER_VALUES = {
    **CHOICES,
    "hand_size": range(1, 8),
    "table_size": range(6),
    "packs": [None, 1, 2],
    "jokers": [None, 0, 1, 2],
    "burn_run": [None, *range(2, 9)],
    "stall_limit": [1, 999],
    "plugins": [[OddOnFive()]],
}


def neighbours(rules):
    """Every rule set that differs in one field, or in one field of one power."""
    for field in attrs.fields(RuleSet):
        if field.init and field.name != "powers":
            for value in OTHER_VALUES.get(field.name, [False, True]):
                yield rules.evolve(**{field.name: value})
    for rank in Rank:
        for name, value in attrs.asdict(rules.power(rank), recurse=False).items():
            yield rules.with_power(
                rank, **{name: value ^ {Rank.SIX} if name == "not_on" else not value}
            )


@settings(max_examples=settings().max_examples // 3)
@given(rule_sets())
def test_changing_any_one_field_changes_the_text(rules):
    different = {rules, *neighbours(rules)}
    assert len(different) > 180
    assert len({each.describe() for each in different}) == len(different)


@pytest.mark.parametrize(
    ("rules", "said", "not_said"),
    [
        (BASE, "under your reserve", "joins your hand"),
        (BASE, "may not pick it up by choice", "may also"),
        (CLASSIC, "The pile joins your hand.", "reserve"),
        (PUB, "**Seven.** The next card must be a seven or lower.", "**Nine"),
        (BASE.plus("no-ten-on-pictures"), "never goes on a jack, a queen or a king", "seven"),
        (BASE.evolve(hand_size=1), "a hand of 1 card.", "1 cards"),
        (
            BASE.evolve(powers={5: Power(again=True)}),
            "**Five.** Whoever plays it moves again.",
            "**Two",
        ),
        (BASE.evolve(plugins=[OddOnFive()]), "**odd-on-five.** Only a three, five", "Subclass"),
    ],
)
def test_it_tells_these_very_rules(rules, said, not_said):
    assert said in rules.describe()
    assert not_said not in rules.describe()


def test_a_plugins_words_stay_text():
    class Loud(Plugin):
        name = "<script>[x](y)\x1b"

    described = BASE.evolve(plugins=[Loud()]).describe()
    assert r"**&lt;script&gt;\[x\](y)\\x1b.** This table has a rule of its own" in described
