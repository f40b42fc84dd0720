from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from palace_rules import BASE, CLASSIC, Power, RuleSet, RuleSetError
from tests.helpers import ROOT

FILE = (ROOT / "docs/examples/our_table.toml").read_text()
RULES = CLASSIC.plus("seven-or-lower").evolve(hand_size=4).with_power(9, skips=True)


@pytest.mark.parametrize(
    "saved",
    [
        FILE,
        "\ufeff" + FILE,
        FILE.replace("\n", "\r\n"),
        FILE.replace("\n", "\r"),
        FILE.replace('"classic"', "“classic”").replace(" = ", "\u00a0= "),
        FILE.replace("house_rules", "House-Rules").replace("seven-or-lower", "Seven or lower"),
        FILE.replace('["seven-or-lower"]', '"seven-or-lower"'),
        FILE + "# " + "." * 70,
        ("# Zoë's table\n" + FILE).encode("cp1252"),
        *(
            FILE.encode(name)
            for name in ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
        ),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(saved):
    assert RuleSet.from_toml(saved) == RULES


def test_every_key_is_optional():
    assert RuleSet.from_toml("") == BASE


@pytest.mark.parametrize("rank", ["T", "10", "ten", "Ten"])
def test_a_power_table_changes_only_what_it_names(rank):
    rules = RuleSet.from_toml(f'[powers.{rank}]\nwild = false\nnot_on = [7, "K", "Joker"]')
    assert rules.power(10) == Power(burns=True, not_on="7 K X")


def test_none_has_a_word():
    rules = RuleSet.from_toml(
        'preset = "joker-direction"\njokers = "auto"\npacks = "Auto"\nburn_run = "never"'
    )
    assert rules == BASE.evolve(burn_run=None)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("hand_sise = 4", "Unknown key 'hand_sise'. Did you mean 'hand_size'"),
        ('preset = "clasic"', "Did you mean 'classic'"),
        ('house_rules = ["eight-skip"]', "Did you mean 'eight-skips'"),
        ('lead = "lowest"', "Unknown lead setting 'lowest'. Did you mean 'lowest-"),
        ("[powers.9]\nskip = true", "powers.9: Unknown power 'skip'. Did you mean 'skips'"),
        ("[powers.jokr]\nskips = true", "Did you mean 'joker'"),
        ("[power.9]\nskips = true", "Did you mean 'powers'"),
        ("[powers.9]\nhand_size = 4", "move it above"),
        ("[powers.9]\nskips = 1", "powers.9: skips must be True or False"),
        ("[powers.T]\n[powers.10]", "rank T twice"),
        ("hand_size = 4\nhand-size = 5", "hand_size is set twice"),
        ("hand_size = 9", "from 1 to 7"),
        ('hand_size = "4"', "hand_size must be a whole number"),
        ('jokers = "none"', 'jokers must be a number or "auto"'),
        ("preset = 1", "preset must be a name"),
        ("house_rules = 1", "must be a list"),
        ("house_rules = [[]]", "must hold names"),
        ("powers = 1", "must be a table"),
        ("powers.9 = true", "powers.9 must be a table"),
        ('plugins = ["os"]', "need the plugin 'os'"),
        ("\npreset = classic\n", "not TOML.* line 2.* in 'preset = classic'"),
        ('preset = "cla', "not TOML"),
        ("a = " + "[" * 5000, "nested too deeply"),
        ("a." * 200_000 + "a = 1", "nested too deeply"),
        ("a = {" + "a." * 200_000 + "a = 1}", "nested too deeply"),
        ("hand_size = " + "9" * 5000, "huge number"),
        ("#" * (2**20 + 1), "over the limit of 1 MB"),
        ("#" + "é" * 2**19, "over the limit of 1 MB"),
    ],
    ids=lambda text: text[:30],
)
def test_nothing_is_ignored(text, message):
    with pytest.raises(RuleSetError, match=message):
        RuleSet.from_toml(text)


KEYS = [
    "preset",
    "house_rules",
    "powers",
    "powers.9",
    "powers.9.not_on",
    "powers.X.wild",
    "jokers",
    "swap",
    "match_first",
]
VALUES = [
    "1",
    "-1.5",
    "nan",
    "true",
    '"pub"',
    '"auto"',
    '""',
    "[]",
    "[{}]",
    "[7]",
    "{}",
    "{a = 1}",
    "1979-05-27",
]


@given(
    st.binary()
    | st.lists(
        st.tuples(st.sampled_from(KEYS), st.sampled_from(VALUES)).map(" = ".join), max_size=2
    ).map("\n".join)
)
def test_the_reader_raises_nothing_else(data):
    with suppress(RuleSetError):
        assert isinstance(RuleSet.from_toml(data), RuleSet)
