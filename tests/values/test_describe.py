import re
from functools import cache

import pytest
from hypothesis import given, settings

from palace_rules import BASE, CLASSIC, PUB, Plugin, Power, Rank, RuleSet
from palace_rules._rules.decks import ranks_in_play
from palace_rules.wording import form
from tests.games import any_rules
from tests.small_plugins import OddOnFive

NEEDLESS = ("packs", "jokers", "swap_together", "joker_as", "sequence_length")
ABOUT_THE_TABLE = (
    *("swap", "stack_face_up", "face_up_play", "face_down_play", "lead", "lay_on_pick_up"),
)

FORM, warnings_of = form(), cache(RuleSet.warnings)


def values_of(entry, now):
    if entry["type"] == "ranks":
        return [now ^ {Rank.SIX}]
    if entry["type"] == "cards":
        return [None, "2c 3c 4c", "2c 3c 4d"]
    if "choices" in entry:
        return [choice["value"] for choice in entry["choices"]]
    return [False, True] if entry["type"] == "flag" else range(entry["min"], min(entry["max"], 7))


def neighbours(rules):
    """Every rule set that differs in one field, or in one field of one power, and not only in what
    it says about cards that are not in the game."""
    yield rules.evolve(plugins=[OddOnFive()])
    for entry in FORM["settings"]:
        if entry["name"] in ABOUT_THE_TABLE and not rules.table_size:
            continue
        for value in values_of(entry, getattr(rules, entry["name"])):
            # A hand of three is a hand of three, whether or not `deal_size` says so.
            other = rules.evolve(**{entry["name"]: value})
            # A setting that changes nothing has a warning in place of a sentence.
            is_idle = entry["name"] in NEEDLESS and any(
                entry["label"] in text for each in (rules, other) for text in warnings_of(each)
            )
            if (entry["name"], value) != ("deal_size", rules.hand_size) and not is_idle:
                yield other
    for rank in ranks_in_play(rules):
        for entry in FORM["powers"]:
            if entry["type"] == "ranks" and Rank.SIX not in ranks_in_play(rules):
                continue
            for value in values_of(entry, getattr(rules.power(rank), entry["name"])):
                yield rules.with_power(rank, **{entry["name"]: value})


@settings(max_examples=settings().max_examples // 6)
@given(any_rules.filter(lambda rules: rules.deal_size != rules.hand_size))
def test_changing_any_one_field_changes_the_text(rules):
    different = {rules, *neighbours(rules)}
    assert len(different) > 15 * len(ranks_in_play(rules)) + 40
    assert len({each.describe() for each in different}) == len(different)


@pytest.mark.parametrize(
    ("power", "promise"),
    [
        (Power(skips=True, again=True), "misses a turn"),
        (Power(transparent=True, resets=True), "any card goes on it"),
        (Power(transparent=True, caps=True), "a five or lower"),
    ],
)
def test_a_power_that_is_overruled_is_not_promised(power, promise):
    text = BASE.evolve(powers={5: power}).describe()
    assert (promise in text, "is overruled by" in text) == (False, True)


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
            "**Five.** Whoever plays this card gets another turn.",
            "**Two",
        ),
        (BASE.evolve(plugins=[OddOnFive()]), "**odd on five.** Only a three, five", "Subclass"),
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


@given(any_rules)
def test_it_says_nothing_about_what_is_not_in_the_game(rules):
    rules = rules.evolve(cards=None)
    assert "joker" not in rules.evolve(jokers=0).describe().lower()
    assert not re.search(
        "swap|exchange|face.up|face.down card", rules.evolve(table_size=0).describe()
    )
    few = rules.evolve(cards="2c 3c 4c 5c").describe().lower()
    assert "the ranks are two, three, four and five." in few
    assert not re.search(r"\b(ten|joker|seven)s?\b", few)
