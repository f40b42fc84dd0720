"""What goes on the pile."""

import pytest

from palace_rules import (
    BASE,
    CLASSIC,
    JOKER_DIRECTION,
    PUB,
    SEVEN_EIGHT,
    Play,
    legal_moves,
    position,
)

HAND = [f"{rank}s" for rank in "23456789TJQKA"] + ["Xr"]


def fitting(pile, rules):
    state = position([HAND, "2c"], pile=pile, rules=rules.evolve(match_first=False))
    return "".join(str(move)[5] for move in legal_moves(state) if isinstance(move, Play))


@pytest.mark.parametrize(
    ("rules", "pile", "ranks"),
    [
        (BASE, "", "23456789TJQKAX"),
        (BASE, "9d", "29TJQKAX"),
        (BASE, "Ad", "2TAX"),
        (BASE, "Ad 2d", "23456789TJQKAX"),
        (BASE, "7d", "2789TJQKAX"),
        (JOKER_DIRECTION, "Kd Xb", "2TKAX"),
        (JOKER_DIRECTION, "Xb", "23456789TJQKAX"),
        (SEVEN_EIGHT, "7d", "234567TX"),
        (SEVEN_EIGHT, "7d 5d", "256789TJQKAX"),
        (SEVEN_EIGHT, "7d Xb", "234567TX"),
        (PUB, "Qd 3d 3h", "23TQKAX"),
        (CLASSIC.plus("eight-transparent"), "Qd 8d", "28TQKAX"),
        (CLASSIC.plus("nine-or-lower"), "9d", "23456789TX"),
        (SEVEN_EIGHT.plus("no-ten-on-seven"), "7d", "234567X"),
        (SEVEN_EIGHT.plus("no-ten-on-seven"), "7d Xb", "234567X"),
        (BASE.plus("no-ten-on-pictures"), "Kd", "2KAX"),
        (BASE.plus("no-ten-on-pictures"), "Ad", "2TAX"),
        (BASE.with_power("X", transparent=False, resets=True), "Ad Xb", "23456789TJQKAX"),
        (BASE.with_power("X", transparent=False), "3d Xb", "2TX"),
        (BASE.with_power("5", not_on="2"), "2d", "2346789TJQKAX"),
        (BASE.with_power("5", caps=True, resets=True), "5d", "23456789TJQKAX"),
        (BASE.with_power("5", transparent=True), "Kd", "2TKAX"),
        (BASE.evolve(powers={}), "9d", "9TJQKAX"),
    ],
)
def test_which_ranks_fit(rules, pile, ranks):
    assert fitting(pile, rules) == ranks
