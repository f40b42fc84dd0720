"""The hooks that see the table."""

import pytest

from palace_rules import (
    BASE,
    CLASSIC,
    PUB,
    Card,
    Pile,
    Plugin,
    Rank,
    RuleSetError,
    StateError,
    position,
    view,
    why_illegal,
)
from palace_rules import parse_move as move
from tests.helpers import after, code, moves, plugin, text


class OnlyPairs(Plugin):
    name = "only-pairs"

    def may_play(self, cards, known, allowed):
        return len(cards) == 2


class SmallPiles(Plugin):
    name = "small-piles"

    def may_pick_up(self, known, allowed):
        return len(known.pile) < 2


def test_may_play_can_bar_a_play_and_allow_one_that_does_not_fit():
    state = position(["4c 4d Kc", "Ac"], pile="9c", rules=BASE.evolve(plugins=[OnlyPairs()]))
    assert (moves(state), code(state, "4c")) == (["play 4c 4d"], "too-low")
    error = why_illegal(state, move("Kc"))
    assert (error.code, error.facts["plugin"]) == ("house-rule", "only-pairs")


def test_may_play_judges_a_turned_card():
    rules = CLASSIC.evolve(plugins=[OnlyPairs()])
    state = position(["", "Ac"], face_down=["Kc 3c", ""], pile="9c", rules=rules)
    assert text(after(state, "flip 0").players[0].hand) == "9c Kc"


def test_match_first_still_narrows_what_a_plugin_allows():
    state = position(["4c 4d 9d 9h", "Ac"], pile="9c", rules=BASE.evolve(plugins=[OnlyPairs()]))
    assert moves(state) == ["play 9d 9h"]


def test_may_pick_up_is_asked_only_about_a_pick_up_by_choice():
    def table(rules, hand, pile):
        return position([hand, "Ac"], pile=pile, rules=rules.evolve(plugins=[SmallPiles()]))

    assert code(table(CLASSIC, "Kc", "5c 9c"), "pick up") == "house-rule"
    assert code(table(BASE, "Kc", "9c"), "pick up Kc") is None
    assert code(table(CLASSIC, "4c", "5c 9c"), "pick up") is None
    assert code(table(CLASSIC, "4c", ""), "pick up") == "empty-pile"


def test_a_hook_is_given_just_what_the_seat_knows():
    asked = []

    class Spy(Plugin):
        name = "spy"

        def may_play(self, cards, known, allowed):
            asked.append(known)
            return allowed

    rules = CLASSIC.evolve(plugins=[Spy()], jump_in="match")
    state = position(["Kc", "9d 4d"], face_down=["Ac", ""], pile="9c", rules=rules)
    asked.clear()
    assert moves(state, 1) == ["seat 1: play 9d"]
    assert set(asked) == {view(state, 1)}


def test_fits_and_effect_are_given_a_pile_that_knows_its_ranks():
    piles = []

    def spy(self, subject, pile, so_far):
        piles.append(pile)
        return so_far

    rules = PUB.plus("joker-stands-in", plugin(fits=spy, effect=spy))
    after(position(["3c 4c", "Ac"], pile="Xb", named=[("Xb", "9")], rules=rules), "3c")
    assert [(text(pile), pile.ranks, pile.top, pile.rules) for pile in (piles[0], piles[-1])] == [
        ("Xb", (9,), 9, rules),
        ("Xb 3c", (9, 3), 9, rules),
    ]


def test_a_pile_is_still_a_plain_tuple():
    pile, cards = Pile("4c Xb", "pub"), (Card.parse("4c"), Card.parse("Xb"))
    assert (pile, hash(pile), repr(pile), type(pile[1:])) == (
        cards,
        hash(cards),
        repr(cards),
        tuple,
    )
    assert (pile.ranks, pile.top, Pile("", PUB).top) == ((Rank.FOUR, Rank.JOKER), Rank.FOUR, None)
    with pytest.raises(AttributeError):
        pile.top = None
    with pytest.raises(StateError, match="named has Xr, which is not on the pile"):
        Pile("4c Xb", PUB, named=[("Xr", "7")])


def test_a_hook_that_runs_out_of_items_is_an_error_and_not_a_short_answer():
    class Careless(Plugin):
        name = "careless"

        def fits(self, rank, pile, fits):
            return next(iter(pile)).rank <= rank

    with pytest.raises(RuleSetError, match=r"failed in fits\(\): StopIteration"):
        moves(position(["4c 5c", "Ac"], rules=CLASSIC.plus(Careless())))
