import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import palace_rules
from palace_rules import (
    BASE,
    CLASSIC,
    FIRST_OUT,
    HOUSE_RULES,
    JOKER_DIRECTION,
    PRESETS,
    PUB,
    SEVEN_EIGHT,
    ParseError,
    Power,
    Rank,
    RuleSet,
    RuleSetError,
)
from palace_rules.testing import rule_sets


def test_base_and_classic_are_as_tabled():
    powers = {
        2: Power(wild=True, resets=True),
        10: Power(wild=True, burns=True),
        15: Power(wild=True, transparent=True, reverses=True),
    }
    base = RuleSet(
        powers=powers,
        hand_size=3,
        table_size=3,
        packs=None,
        jokers=None,
        swap="hand",
        lead="left-of-dealer",
        match_first=True,
        pick_up_to="reserve",
        lay_on_pick_up="always",
        voluntary_pick_up=False,
        face_up_play="last",
        burn_run=4,
        run_skips_transparent=False,
        burner_leads=True,
        ending="last-loses",
        stall_limit=1000,
        plugins=(),
    )
    assert base == BASE == RuleSet()
    assert BASE.powers == powers
    assert (
        base.evolve(
            lead="lowest-showing",
            match_first=False,
            pick_up_to="hand",
            lay_on_pick_up="face-up",
            voluntary_pick_up=True,
        )
        == CLASSIC
    )


def test_the_other_presets_add_house_rules():
    assert dict(PRESETS) == {
        "base": BASE,
        "joker-direction": JOKER_DIRECTION,
        "seven-eight": SEVEN_EIGHT,
        "first-out": FIRST_OUT,
        "classic": CLASSIC,
        "pub": PUB,
    }
    assert BASE.plus("jokers-reverse") == JOKER_DIRECTION
    assert BASE.plus("seven-or-lower", "eight-reverses") == SEVEN_EIGHT
    assert BASE.plus("first-out-wins") == FIRST_OUT
    assert CLASSIC.plus("three-transparent", "seven-or-lower", "eight-skips") == PUB


def test_each_house_rule_makes_its_change():
    assert {name: BASE.plus(name) for name in HOUSE_RULES} == {
        "jokers-reverse": BASE.evolve(jokers=2),
        "seven-or-lower": BASE.with_power(7, caps=True),
        "eight-reverses": BASE.with_power(8, reverses=True),
        "first-out-wins": BASE.evolve(ending="first-wins"),
        "three-transparent": BASE.with_power(3, wild=True, transparent=True),
        "eight-transparent": BASE.with_power(8, wild=True, transparent=True),
        "eight-skips": BASE.with_power(8, skips=True, stacks=True),
        "nine-or-lower": BASE.with_power(9, caps=True),
        "two-again": BASE.with_power(2, again=True),
        "no-ten-on-seven": BASE.with_power(10, not_on=[7]),
        "no-ten-on-pictures": BASE.with_power(10, not_on="J Q K"),
        "no-special-finish": BASE.with_power(2, no_finish=True).with_power(10, no_finish=True),
        "choose-face-up": BASE.evolve(swap="choose"),
        "swap-together": BASE.evolve(swap_together=True),
        "start-card": BASE.evolve(start_card="any"),
        "open-lowest": BASE.evolve(open_lowest=True, lead="lowest-in-hand"),
        "chance-card": BASE.evolve(chance_card="stuck"),
        "face-up-to-hand": BASE.evolve(face_up_play="to-hand"),
        "last-player-leads": BASE.evolve(after_pick_up="last-player"),
        "jump-in": BASE.evolve(jump_in="burn"),
        "follow-up": BASE.evolve(follow_up=True),
        "seven-calls": BASE.with_power(7, chooses="higher-or-lower"),
        "ace-names-next": BASE.with_power("A", chooses="next-player"),
        "three-attacks": BASE.with_power(3, wild=True, attacks=True, leaves=True, answered_by="3"),
        "joker-attacks": BASE.evolve(jokers=2).with_power(
            "X", attacks=True, leaves=True, transparent=False, reverses=False
        ),
        "picker-leads": BASE.evolve(after_pick_up="picker"),
        "stack-face-up": BASE.evolve(stack_face_up="own"),
        "sequences": BASE.evolve(sequences="any-suit"),
        "blind-to-hand": BASE.evolve(face_down_play="to-hand"),
        "joker-stands-in": BASE.evolve(jokers=2, joker_as=range(2, 15)).with_power(
            "X", reverses=False
        ),
        "one-at-a-time": BASE.evolve(play_limit=1),
    }


CONFLICTS = [
    ("last-player-leads", "picker-leads"),
    ("jokers-reverse", "joker-attacks"),
    ("jokers-reverse", "joker-stands-in"),
]
AGREEING = [name for name in HOUSE_RULES if name not in ("picker-leads", "jokers-reverse")]


@pytest.mark.parametrize("pair", [*CONFLICTS, *(pair[::-1] for pair in CONFLICTS)], ids=str)
def test_a_house_rule_that_would_undo_another_is_refused_except_in_a_rule_file(pair):
    for call in (
        lambda: CLASSIC.plus(*pair),
        lambda: CLASSIC.plus(pair[0].upper(), "jump-in", pair[1].replace("-", " ")),
        lambda: RuleSet.parse("+".join(pair)),
        lambda: RuleSet.parse(f"classic+{pair[0]}+jump-in+{pair[1]}"),
    ):
        with pytest.raises(RuleSetError, match="conflicts with") as caught:
            call()
        assert all(name in str(caught.value) for name in pair)
    for file in (
        f'preset = "classic"\nhouse_rules = {[*pair]}',
        f'preset = "classic+{pair[0]}+{pair[1]}"',
        f'preset = "classic+{pair[0]}"\nhouse_rules = "{pair[1]}"',
    ):
        assert RuleSet.from_toml(file) == CLASSIC.plus(pair[0]).plus(pair[1])


def test_the_advice_gives_jokers_that_stand_in_and_reverse():
    with pytest.raises(RuleSetError, match=r"Leave out 'joker-direction'.*'X', reverses=True"):
        RuleSet.parse("joker-direction+joker-stands-in")
    rules = RuleSet.parse("joker-stands-in").with_power("X", reverses=True)
    assert (rules.jokers, rules.power("X").reverses, len(rules.joker_as)) == (2, True, 13)
    assert RuleSet.from_toml('preset = "joker-direction+joker-stands-in"').jokers == 2


@given(st.permutations(AGREEING))
def test_house_rules_combine_in_any_order(names):
    rules = BASE.plus(*names)
    assert rules == BASE.plus(*AGREEING, *names)
    assert rules.power("T") == Power(wild=True, burns=True, no_finish=True, not_on="7 J Q K")


def test_with_power_changes_only_the_fields_named():
    assert BASE.with_power("ten", wild=False).power(Rank.TEN) == Power(burns=True)
    assert BASE.power(5) == Power()
    plain = BASE.with_power(2, wild=False, resets=False)
    assert (list(plain.powers), len(plain.powers), 2 in plain.powers) == ([10, 15], 2, False)
    assert plain == BASE.evolve(powers={10: BASE.power(10), 15: BASE.power(15), 5: Power()})
    assert plain.powers.get("nonsense") is None


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("Seven_Eight", SEVEN_EIGHT),
        (" seven  eight ", SEVEN_EIGHT),
        ("seven\u2013eight", SEVEN_EIGHT),
        ("CLASSIC + Eight_Skips", CLASSIC.plus("eight-skips")),
        ("seven-or-lower+eight-reverses", SEVEN_EIGHT),
    ],
)
def test_names_read_as_typed(name, rules):
    assert RuleSet.parse(name) == rules


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("base+eight-skip", r"^Unknown house rule 'eight-skip'\. Did you mean 'eight-skips'\?$"),
        ("pubb", "Did you mean 'pub'"),
        ("", "Choose 'base', "),
        ("base+", "Unknown house rule ''"),
        ("eight-skips+classic", "'classic' is a preset"),
    ],
)
@pytest.mark.parametrize("error", [RuleSetError, ParseError])
def test_an_unknown_name_gets_the_nearest_known_one(name, message, error):
    with pytest.raises(error, match=message):
        RuleSet.parse(name)


@pytest.mark.parametrize(
    ("field", "low", "high"),
    [
        ("hand_size", 1, 7),
        ("table_size", 0, 5),
        ("packs", 1, 4),
        ("play_limit", 1, 8),
        ("sequence_length", 2, 13),
        ("jokers", 0, 2),
        ("burn_run", 2, 8),
        ("stall_limit", 1, 10**6),
    ],
)
def test_numbers_have_their_limits(field, low, high):
    assert [getattr(RuleSet(**{field: value}), field) for value in (low, high)] == [low, high]
    for value in (low - 1, high + 1):
        with pytest.raises(
            RuleSetError, match=f"{field} must be from {low} to {high:,}, not {value}"
        ):
            RuleSet(**{field: value})
    for value in (True, "2", 2.0):
        with pytest.raises(TypeError, match=field):
            RuleSet(**{field: value})


@pytest.mark.parametrize(
    ("make", "error", "message"),
    [
        (
            lambda: RuleSet(swap="hands"),
            RuleSetError,
            "Unknown swap setting 'hands'. Did you mean 'hand'",
        ),
        (lambda: RuleSet(swap=None), TypeError, "swap"),
        (lambda: RuleSet(hand_size=None), TypeError, "hand_size"),
        (lambda: RuleSet(match_first=1), TypeError, "match_first must be True or False"),
        (lambda: RuleSet(powers=[]), TypeError, "a mapping"),
        (lambda: RuleSet(powers={7: {"caps": True}}), TypeError, "The power of 7 must be a Power"),
        (lambda: RuleSet(powers={1: Power()}), RuleSetError, "rank must be from 2 to 15"),
        (lambda: RuleSet(powers={"T": Power(), 10: Power()}), RuleSetError, "rank T twice"),
        (lambda: Power(wild="yes"), TypeError, "wild"),
        (lambda: Power(not_on=["Z"]), RuleSetError, "Unknown rank 'Z'"),
        (lambda: Power(not_on=None), TypeError, "not_on"),
        (lambda: Power(not_on=True), TypeError, "not True"),
        (lambda: BASE.evolve(hand_sise=4), TypeError, "Did you mean 'hand_size'"),
        (lambda: BASE.with_power(8, skip=True), TypeError, "Did you mean 'skips'"),
        (lambda: BASE.plus(["eight-skips"]), TypeError, "A house rule must be"),
    ],
)
def test_bad_rules_name_the_cause(make, error, message):
    with pytest.raises(error, match=message):
        make()


def test_a_rule_set_keeps_no_reference_to_what_it_was_given():
    not_on, plugins = [Rank.SEVEN], []
    powers = {Rank.TEN: Power(not_on=not_on)}
    rules = RuleSet(powers=powers, plugins=plugins)
    not_on.clear()
    powers.clear()
    plugins.append(None)
    assert (rules.powers, rules.plugins) == ({Rank.TEN: Power(not_on=7)}, ())
    with pytest.raises(TypeError):
        rules.powers[Rank.TWO] = Power()
    with pytest.raises(TypeError):
        PRESETS["mine"] = rules


def test_settings_read_as_typed():
    assert attrs.evolve(BASE, ending="First_Wins") == FIRST_OUT


def test_repr_shows_only_what_differs_from_the_nearest_preset():
    assert [repr(rules) for rules in (RuleSet(), PUB, BASE.evolve(jokers=2))] == [
        "BASE",
        "PUB",
        "JOKER_DIRECTION",
    ]
    rules = CLASSIC.evolve(hand_size=4).plus("no-ten-on-pictures").with_power(2, resets=False)
    assert (
        repr(rules) == "CLASSIC.evolve(hand_size=4).with_power('2', resets=False)"
        ".with_power('T', not_on='J Q K')"
    )
    assert repr(Power(wild=True, not_on=[7])) == "Power(wild=True, not_on='7')"


@given(rule_sets())
def test_repr_can_be_pasted_back(rules):
    again = eval(repr(rules), vars(palace_rules))
    assert (again, hash(again)) == (rules, hash(rules))


@given(rule_sets())
def test_rules_round_trip_as_a_rule_file_and_as_their_repr(rules):
    assert RuleSet.from_toml(rules.to_toml()) == rules == eval(repr(rules), vars(palace_rules))
