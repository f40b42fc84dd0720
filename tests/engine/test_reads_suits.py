"""What `may_play` is asked about, and which suits tell moves apart."""

import pickle

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import palace_rules as palace
from palace_rules import CLASSIC, CardSet, Play, Rank, RuleSetError, new_game, position
from palace_rules.testing import check_invariants
from tests.games import any_states, randoms
from tests.helpers import moves, near_misses, plugin


def asked_about(hand, rules=CLASSIC, **more):
    asked = []
    mine = plugin(
        may_play=lambda self, cards, known, allowed: asked.append(cards) or allowed, **more
    )
    state = position([hand, "Ac"], rules=rules.plus(mine))
    palace.legal_moves(state)
    return asked, state


def test_the_cards_of_a_play_know_its_rank_and_are_still_a_card_set():
    asked, _ = asked_about(
        "4c 5c 6c Xb", CLASSIC.evolve(jokers=2, joker_as="K", sequences="any-suit")
    )
    assert [f"{cards}: {cards.rank}" for cards in asked[3:]] == ["Xb: X", "Xb: K", "4c 5c 6c: 6"]
    named = pickle.loads(pickle.dumps(asked[4]))
    assert (named, hash(named), named.rank) == (CardSet("Xb"), hash(CardSet("Xb")), Rank.KING)
    assert (CardSet("Xb") == named, Play(named), named | "4c") == (
        True,
        Play("Xb"),
        CardSet("4c Xb"),
    )
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        named.rank = Rank.TWO
    with pytest.raises(palace.StateError, match="at least one card"):
        palace.PlayCards("")


@pytest.mark.parametrize(
    ("reads_suits", "plays"),
    [
        (True, "6c, 6h, 6c 6h, 7c, 7h, 7c 7h"),
        (False, "6c, 6c 6h, 7c, 7c 7h"),
        (set(), "6c, 6c 6h, 7c, 7c 7h"),
        ({Rank.SIX}, "6c, 6h, 6c 6h, 7c, 7c 7h"),
    ],
)
def test_suits_tell_plays_apart_only_for_the_ranks_that_are_read(reads_suits, plays):
    asked, state = asked_about("6c 6h 7c 7h", reads_suits=reads_suits)
    assert ", ".join(map(str, asked)) == plays
    assert [move.cards for move in palace.distinct_moves(state)] == asked
    assert len(moves(state)) == 6
    keys = [palace.position_key(position([card, "Ac"], rules=state.rules)) for card in ("6c", "6h")]
    assert (keys[0] != keys[1]) == bool(reads_suits)


def test_reads_suits_must_name_ranks():
    with pytest.raises(RuleSetError, match="'mine' must set reads_suits to True, False or a set"):
        new_game(2, CLASSIC.plus(plugin(reads_suits={"hearts"})))


def fussy(self, cards, known, allowed):
    red_sixes = sum(card.rank is Rank.SIX and card.suit in "dh" for card in cards)
    return allowed != ((len(cards) + cards.rank + red_sixes + len(known.pile)) % 3 == 0)


@given(any_states, randoms, st.sampled_from([{Rank.SIX}, {Rank.SIX, Rank.JOKER}]))
def test_a_true_reads_suits_changes_no_legal_move_and_no_refusal(state, rng, ranks):
    rules = [state.rules.plus(plugin(may_play=fussy, reads_suits=each)) for each in (True, ranks)]
    every, some = (attrs.evolve(state, rules=each) for each in rules)
    check_invariants(some)
    assert palace.legal_moves(every) == palace.legal_moves(some)
    for move in near_misses(state, rng, 10):
        errors = [palace.why_illegal(each, move) for each in (every, some)]
        assert len({error and error.code for error in errors}) == 1


def test_an_untrue_reads_suits_still_gets_a_true_refusal():
    no_clubs = lambda self, cards, known, allowed: "7c" not in cards  # noqa: E731
    state = position(
        ["7c 7h", "Ac"], rules=CLASSIC.plus(plugin(may_play=no_clubs, reads_suits=False))
    )
    assert palace.why_illegal(state, Play("7h")).facts["plugin"] == "mine"
