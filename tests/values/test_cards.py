from collections.abc import Set

import pytest
from hypothesis import given
from hypothesis import strategies as st

from palace_rules import Card, CardSet, PalaceError, ParseError, Rank, Suit
from tests.helpers import EVERY_CARD, cards, text


def test_ranks_run_from_two_to_the_joker():
    assert [int(rank) for rank in Rank] == list(range(2, 16))
    assert "".join(map(str, Rank)) == "23456789TJQKAX"
    assert f"{Rank.TEN} {Rank.TEN:>2} {Rank.TEN:d} {Rank.TEN!r}" == "T  T 10 Rank.TEN"


@pytest.mark.parametrize("typed", ["T", "t", "10", "ten", " Tens ", "１０"])
def test_a_rank_reads_as_typed(typed):
    assert Rank.parse(typed) is Rank.TEN


def test_an_unknown_rank_gets_a_hint():
    with pytest.raises(ParseError, match="Did you mean 'joker'"):
        Rank.parse("jokr")


def test_card_order_is_rank_then_suit_then_pack():
    assert sorted(set(EVERY_CARD)) == EVERY_CARD
    assert text(EVERY_CARD[:3] + EVERY_CARD[-5:]) == "2c 2c2 2d As2 Xb Xb2 Xr Xr2"


def test_every_card_reads_back_and_equals_one_built_by_hand():
    for card in EVERY_CARD:
        built = Card(card.rank, card.suit, card.pack)
        assert Card.parse(str(card)) == eval(repr(card)) == built
        assert hash(built) == hash(card)
    assert Card("10", "♥") == Card(Rank.TEN, Suit.HEARTS, 1) != Card(10, "h", 2)


@pytest.mark.parametrize(
    "typed",
    [
        "Th",
        "TH",
        "th",
        "10h",
        "10H",
        "T♥",
        "♥10",
        "♡T",
        "h10",
        " 10 ♥\ufe0f",
        "Ｔｈ",
        "Th1",
        "\ufeffT\u200bh",
    ],
)
def test_a_card_reads_as_typed(typed):
    assert Card.parse(typed) == Card(Rank.TEN, Suit.HEARTS)


def test_second_pack_cards_and_jokers_read_as_typed():
    assert text(map(Card.parse, ["10♥2", "♠22", "xR2", "XB", "♦a"])) == "Th2 2s2 Xr2 Xb Ad"


@pytest.mark.parametrize(
    "typed", ["", "7", "h", "1h", "11h", "7x", "Xh", "7b", "7c5", "7c0", "7c 8c", "7c11"]
)
def test_what_is_no_card_is_refused(typed):
    with pytest.raises(ParseError, match="is not a card"):
        Card.parse(typed)


@pytest.mark.parametrize(
    "fields", [(1, "c"), (16, "c"), (15, "c"), (7, "b"), (7, "z"), (7, "c", 0), (7, "c", 5)]
)
def test_no_such_card_can_be_built(fields):
    with pytest.raises(PalaceError):
        Card(*fields)


def test_a_message_never_echoes_control_characters_or_a_flood():
    with pytest.raises(ParseError) as caught:
        Card.parse("\x1b[2J" + "z" * 5000)
    assert "\x1b" not in str(caught.value)
    assert len(str(caught.value)) < 200
    with pytest.raises(ParseError, match="the limit is 10,000"):
        CardSet("7h " * 5000)


def test_a_card_set_is_made_of_text_or_cards_and_iterates_in_card_order():
    cards = CardSet("7s, 10♥;  2c")
    assert isinstance(cards, Set)
    assert cards == CardSet(["Th", Card.parse("2c"), "7s"]) == CardSet(cards) == eval(repr(cards))
    assert (str(cards), len(cards), bool(cards), bool(CardSet())) == ("2c 7s Th", 3, True, False)
    assert ["7s" in cards, "7c" in cards, None in cards] == [True, False, False]
    assert cards != "2c 7s Th"


def test_text_that_names_a_card_twice_is_refused():
    with pytest.raises(ParseError, match="7h is named twice"):
        CardSet("3c 7h 7H")


@pytest.mark.parametrize("wrong", [7, None, b"7h", [7], {"7h": 1}])
def test_a_card_set_of_other_things_is_a_type_error(wrong):
    with pytest.raises(TypeError, match="must be"):
        CardSet(wrong)


@given(st.frozensets(cards), st.frozensets(cards))
def test_a_card_set_behaves_as_a_frozenset(one, other):
    ours, theirs = CardSet(one), CardSet(other)
    assert (ours == one, one == ours, hash(ours), list(ours)) == (
        True,
        True,
        hash(one),
        sorted(one),
    )
    for right in (theirs, other):
        assert (ours | right, ours & right, ours - right, ours ^ right) == (
            one | other,
            one & other,
            one - other,
            one ^ other,
        )
        assert (ours <= right, ours < right, ours >= right, ours == right) == (
            one <= other,
            one < other,
            one >= other,
            one == other,
        )
        assert ours.isdisjoint(right) == one.isdisjoint(other)
    assert (other - ours, other | ours, other & ours) == (other - one, other | one, other & one)
    assert ours & theirs <= ours
