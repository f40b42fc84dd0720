"""A `CardSet` is held against a `frozenset` of the same cards."""

import operator

import pytest
from hypothesis import given
from hypothesis import strategies as st

from palace_rules import CardSet, ParseError, Play, Rank, new_game, view
from tests.helpers import EVERY_CARD, text

sets = st.frozensets(st.sampled_from(EVERY_CARD[:6] + EVERY_CARD[-3:]))
COMBINING = [operator.and_, operator.or_, operator.sub, operator.xor]
COMPARING = [operator.le, operator.lt, operator.ge, operator.gt]


@pytest.mark.parametrize("combine", COMBINING)
@given(one=sets, other=sets)
def test_combining_from_both_sides(combine, one, other):
    for form in (CardSet, frozenset, set, list, text):
        assert set(combine(CardSet(one), form(other))) == combine(one, other)
        assert set(combine(form(one), CardSet(other))) == combine(one, other)


@pytest.mark.parametrize("compare", COMPARING)
@given(one=sets, other=sets)
def test_comparing_from_both_sides(compare, one, other):
    for form in (CardSet, frozenset, lambda cards: set(map(str, cards))):
        assert compare(CardSet(one), form(other)) == compare(one, other)
        assert compare(form(one), CardSet(other)) == compare(one, other)


@given(sets, sets)
def test_equality_size_order_and_members(one, other):
    cards = CardSet(one)
    assert (cards == other) == (other == cards) == (one == other)
    assert (len(cards), list(cards), bool(cards)) == (len(one), sorted(one), bool(one))
    assert cards.isdisjoint(other) == one.isdisjoint(other)
    assert {card for card in EVERY_CARD if card in cards} == one


def test_hidden_cards_are_simply_not_members():
    known = view(new_game(2, seed=1), 0)
    assert known.hand.isdisjoint(known.stock)


NO_CARDS = [("Jh Js", ParseError), ("J", ParseError), ("Jx", ParseError), ("", ParseError)]
NO_CARDS += [(Rank.JACK, TypeError), (11, TypeError), (Play("Jh").cards, TypeError)]


@pytest.mark.parametrize(("wrong", "error"), NO_CARDS)
def test_what_is_not_one_card_is_refused_as_a_member(wrong, error):
    hand = CardSet("Jh Js")
    with pytest.raises(error, match=r"hand >= cards.*card\.rank is Rank\.JACK"):
        wrong in hand  # noqa: B015
    for operation in [*COMBINING, *COMPARING, CardSet.isdisjoint]:
        with pytest.raises(error):
            operation(hand, {wrong})


def test_a_list_of_texts_is_refused_as_its_text_is():
    for cards in ("Jx", ["Jx"]):
        with pytest.raises(ParseError, match=r"'[Jj]x' is not a card: write a rank and a suit"):
            CardSet("Jh") - cards
