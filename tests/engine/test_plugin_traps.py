"""Who leads, what `may_play` is asked, and misspelt hooks."""

import functools
import pickle

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import palace_rules as palace
from palace_rules import CLASSIC, CardSet, Play, Rank, RuleSetError, new_game, position, view
from palace_rules.testing import check_invariants
from palace_rules.wording import Wording
from tests.games import any_states, randoms
from tests.helpers import after, moves, near_misses, plugin

NO_SWAP = CLASSIC.evolve(swap="none", lead="left-of-dealer")


def keyed(keys, name="mine"):
    return plugin(name=name, lead_key=lambda self, known: keys.get(known.seat))


@pytest.mark.parametrize(
    ("plugins", "leader"),
    [
        ([keyed({0: (2,), 1: (1, 9), 3: (1, 8)})], 3),
        ([keyed({0: (1,), 1: (1,), 3: (1,)})], 3),
        ([keyed({})], 2),
        ([keyed({}), keyed({1: (5,)}, "second"), keyed({0: (0,)}, "third")], 1),
    ],
)
def test_the_lowest_key_of_the_first_plugin_that_gives_one_leads(plugins, leader):
    assert new_game(4, NO_SWAP.plus(*plugins), seed=1, dealer=1).turn == leader


def test_a_key_is_made_after_the_swaps_from_a_sound_view_of_each_seat_that_is_in():
    asked = []
    mine = plugin(lead_key=lambda self, known: asked.append(known) or (-known.seat,))
    state = palace.resign(new_game(3, CLASSIC.plus(mine), seed=1, dealer=2), 2)
    before = palace.apply(state, palace.legal_moves(state)[-1])
    state = after(before, "keep")
    assert ([known.hand for known in asked], state.turn) == ([p.hand for p in state.players[:2]], 1)
    assert all(palace.from_json(palace.to_json(known), [mine]) == known for known in asked)
    story = Wording(CLASSIC).story(palace.events(before, palace.Swap()), view(state, None))
    assert story.endswith("Seat 1 leads.")


@pytest.mark.parametrize(("key", "kind"), [(3, "int"), ([3], "list"), ((3, "c"), "str")])
def test_a_key_must_be_a_tuple_of_ints(key, kind):
    with pytest.raises(RuleSetError, match=rf"lead_key\(\), not a value of type {kind}"):
        new_game(2, NO_SWAP.plus(keyed({0: key})))


def test_suits_that_only_pick_the_leader_matter_only_before_play():
    rules = CLASSIC.plus(keyed({}))
    assert palace.distinct_moves(position(["7c 7d", "4c"], rules=rules)) == (
        Play("7c"),
        Play("7c 7d"),
    )
    assert all(len(palace.distinct_moves(new_game(2, rules, seed=seed))) == 20 for seed in range(9))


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


@pytest.mark.parametrize(
    ("method", "meant"),
    [
        ("may_pickup", "may_pick_up"),
        ("word_rules", "word_rule"),
        ("onMove", "on_move"),
        ("leader_key", "lead_key"),
        ("word_events", "word_event"),
    ],
)
def test_a_misspelt_hook_is_refused_in_a_new_game_but_not_in_a_file(method, meant):
    rules = CLASSIC.plus(plugin(**{method: lambda self: None}))
    for start in (lambda: new_game(2, rules), lambda: position(["4c", "5c"], rules=rules)):
        with pytest.raises(RuleSetError, match=rf"{method}\(\) that is never .* mean {meant}\(\)"):
            start()
    saved = palace.to_json(palace.Record(new_game(2, CLASSIC.plus(plugin()))))
    assert palace.from_json(saved, rules.plugins).final.rules == rules


class Tidy(palace.Plugin):
    name = "tidy"

    def offer(self, moves, known):
        return [*self.offers(moves), *self.extra, *getattr(self, "offered")()]  # noqa: B009

    @functools.cached_property
    def extra(self):
        return self.effects()

    def offers(self, moves):
        return moves

    @classmethod
    def effects(cls):
        return ()

    offered = _may_pickup = on_burn = summary = effects


def test_a_method_that_is_called_or_private_or_no_near_miss_is_left_alone():
    assert moves(position(["4c", "5c"], rules=CLASSIC.plus(Tidy()))) == ["play 4c"]


def test_a_position_can_start_with_a_note():
    mine = plugin(on_move=lambda self, events, referee: setattr(referee, "note", referee.note + 1))
    state = position(["4c 6c", "5c"], rules=CLASSIC.plus(mine), notes={"mine": 2})
    assert after(state, "4c").notes == {"mine": 3}
    with pytest.raises(palace.StateError, match="'other' has a note"):
        position(["4c", "5c"], rules=state.rules, notes={"other": 1})
