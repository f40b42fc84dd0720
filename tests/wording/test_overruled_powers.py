"""The warnings say which power overrules which. The kernel must agree, for every combination."""

from functools import cache
from itertools import product

import attrs
import pytest

from palace_rules import BASE, Choose, Play, Power, Rank, apply, legal_moves, position
from palace_rules.wording._warnings import overruled

FLAGS = ("transparent", "resets", "caps", "attacks", "skips", "burns", "again")


def rules_with(power):
    return BASE.evolve(powers={"8": power})


@cache
def what_follows(power):
    """Who can do what after an eight is played on a five, for each choice that its player has."""
    hands = ["8c 3c 6c Kc", "3d 6d Kd", "3h 6h Kh", "3s 6s Ks"]
    state = apply(position(hands, pile="5c", rules=rules_with(power)), Play("8c"))
    choices = [move for move in legal_moves(state) if isinstance(move, Choose)]
    states = [apply(state, choice) for choice in choices] or [state]
    return {(each.turn, each.pile, legal_moves(each)) for each in states}


@pytest.mark.parametrize("chooses", ["nothing", "higher-or-lower", "next-player"])
def test_a_power_is_called_overruled_exactly_when_taking_it_away_changes_nothing(chooses):
    for values in product([False, True], repeat=len(FLAGS)):
        power = Power(chooses=chooses, **dict(zip(FLAGS, values, strict=True)))
        lessened = {name: attrs.evolve(power, **{name: False}) for name in FLAGS}
        lessened[chooses] = attrs.evolve(power, chooses="nothing")
        idle = {
            name
            for name, less in lessened.items()
            if less != power and what_follows(less) == what_follows(power)
        }
        assert overruled(Rank.EIGHT, rules_with(power)).keys() == idle - {"again"}, power
