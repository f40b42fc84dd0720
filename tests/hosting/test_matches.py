import attrs
import pytest

from palace_rules import (
    BASE,
    FIRST_OUT,
    Match,
    PalaceError,
    RuleSetError,
    Standing,
    StateError,
    from_json,
    new_game,
    position,
    resign,
    to_json,
)
from tests.helpers import after

RULES = BASE.evolve(stall_limit=1)
DRAW = after(position(["3c 4c", "5c", "6c"], rules=RULES), "play 3c")
TWO_LOSE = after(position(["3c 4c", "5c 5d", "6c 6d"], rules=RULES), "play 3c")


def lost_by(seat, dealer=0):
    return resign(resign(new_game(3, RULES, dealer=dealer), seat), (seat + 1) % 3)


def test_the_losers_wear_the_cap_until_another_game_has_losers():
    match, caps = Match(3, RULES), []
    for game in (DRAW, lost_by(1), DRAW, TWO_LOSE, DRAW, lost_by(0)):
        match = match.after(game)
        caps.append(match.cap)
    assert caps == [(), (1,), (1,), (1, 2), (1, 2), (0,)]


def test_all_but_the_winner_wear_it_after_a_first_out_game():
    game = after(position(["3c", "5c", "6c"], rules=FIRST_OUT), "play 3c")
    assert Match(3, "first-out").after(game).cap == (1, 2)


def test_standings():
    assert Match(2).standings == (Standing(0, 0, 0, 0, None), Standing(1, 0, 0, 0, None))
    match = Match(3, RULES).after(DRAW).after(TWO_LOSE).after(lost_by(1)).after(lost_by(1))
    assert match.standings == (
        Standing(0, 3, 0, 1, 1.25),
        Standing(1, 0, 3, 1, 2.625),
        Standing(2, 0, 1, 1, 2.125),
    )


def test_a_seed_fixes_each_deal_and_no_two_are_alike():
    match = Match(3, RULES, seed=1)
    assert match.deal() == Match(3, RULES, seed=1).deal()
    others = [
        match,
        match.after(DRAW),
        Match(3, RULES, seed=2),
        Match(3, RULES, seed=-1),
        Match(3, RULES),
        Match(3, RULES),
    ]
    assert len({other.deal().stock for other in others}) == len(others)


def test_who_deals():
    assert {Match(3, RULES, seed=seed).after(lost_by(1)).deal().dealer for seed in range(30)} == {
        0,
        1,
        2,
    }
    for seed in range(10):
        by_loser = Match(3, RULES, seed=seed, dealers="loser").after(lost_by(2)).after(lost_by(0))
        assert by_loser.deal().dealer == by_loser.after(TWO_LOSE).after(DRAW).deal().dealer == 0
        assert by_loser.deal(dealer=1).dealer == 1
        in_turn = Match(3, RULES, seed=seed, dealers="next")
        assert [in_turn.after(lost_by(0, dealer)).deal().dealer for dealer in range(3)] == [1, 2, 0]
        assert in_turn.deal() == attrs.evolve(in_turn, dealers="lot").deal()


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: Match(1), StateError, "from 2 to 12"),
        (lambda: Match(7, BASE.evolve(packs=1)), RuleSetError, "need 63 cards"),
        (lambda: Match(3, dealers="looser"), PalaceError, "Did you mean 'loser'"),
        (lambda: Match(3, seed="1"), TypeError, "seed"),
        (lambda: Match(3).after(new_game(3)), StateError, "not over"),
        (lambda: Match(2, RULES).after(DRAW), StateError, "3 players, the match 2"),
        (lambda: Match(3).after(DRAW), StateError, "the match BASE"),
        (lambda: Match(2, results=[DRAW.result]), StateError, r"results\[0\]"),
    ],
)
def test_bad_input_names_the_cause(call, error, message):
    with pytest.raises(error, match=message):
        call()


def test_scores_the_cap_and_the_deal_follow_the_person():
    match = Match(["Ann", "Bo", "Cy"], "classic", dealers="loser", seed=1)
    match = match.after(resign(resign(match.deal(), 1), 2)).seated(["Di", "Ann", "Bo"])
    assert (match.names, match.cap, match.deal().dealer) == (("Di", "Ann", "Bo"), (2,), 2)
    assert [(each.name, each.seat, each.wins, each.losses) for each in match.standings] == [
        ("Di", 0, 0, 0),
        ("Ann", 1, 1, 0),
        ("Bo", 2, 0, 1),
        ("Cy", None, 0, 0),
    ]
    smaller = match.seated(["Ann", "Di"])
    assert (smaller.cap, len(smaller.deal().players)) == ((), 2)
    assert smaller.seated(["Bo", "Ann"]).cap == (0,)
    assert from_json(to_json(smaller)) == smaller


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Match(["Ann", "Ann"]), "name of their own"),
        (lambda: Match(["Ann"]), "players"),
        (lambda: Match(2).after(resign(Match(2).deal(), 0)).seated(["A", "B"]), "without names"),
    ],
)
def test_a_bad_seating_names_its_cause(make, cause):
    with pytest.raises(PalaceError, match=cause):
        make()


def test_two_lists_of_names_are_refused():
    with pytest.raises(StateError, match="players and names are different lists"):
        Match(["A", "B"], names=["X", "Y"])
    assert Match(["A", "B"], names=["A", "B"]) == Match(2, names=["A", "B"]) == Match(["A", "B"])
