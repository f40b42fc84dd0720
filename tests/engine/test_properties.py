"""Laws, over generated rules and player counts."""

import copy
import pickle

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

from palace_rules import (
    Card,
    CardSet,
    Choose,
    Flip,
    IllegalMoveError,
    Phase,
    PickUp,
    Play,
    Player,
    Resign,
    Swap,
    apply,
    distinct_moves,
    legal_moves,
    new_game,
    parse_move,
    why_illegal,
)
from palace_rules.testing import check_invariants, records, states
from tests.engine.oracle import moves_by_the_book
from tests.helpers import (
    any_records,
    any_rules,
    any_states,
    every_move,
    made,
    near_misses,
    owned,
    randoms,
    steps,
    weight,
    whimsical_rules,
    wild_records,
)


def all_cards(state):
    held = [card for player in state.players for card in owned(player)]
    return sorted([*held, *state.stock, *state.pile, *state.burned])


@given(wild_records)
def test_cards_are_conserved_and_every_state_is_sound(record):
    deck = all_cards(record.start)
    assert len(set(deck)) == len(deck)
    for before, _, state in steps(record):
        assert all_cards(state) == deck
        assert before.seen <= state.seen
        check_invariants(state)


@given(wild_records)
def test_every_game_ends_because_a_sum_falls(record):
    for before, move, state in steps(record):
        if before.phase is not Phase.SWAP:
            counts = not isinstance(move, Choose)
            assert weight(state) <= weight(before)
            assert state.stall == (0 if weight(state) < weight(before) else before.stall + counts)
        assert state.stall < state.rules.stall_limit or state.is_over
        assert not (isinstance(move, Choose) and state.phase is Phase.CHOOSE)


@given(states(any_rules | whimsical_rules), randoms)
def test_every_game_ends_within_the_bound_that_the_sum_gives(state, rng):
    state = attrs.evolve(state, rules=state.rules.evolve(stall_limit=4), stall=0)
    for _ in range(len(state.players) + 2 * 4 * (weight(state) + 1)):
        if not state.is_over:
            state = apply(state, rng.choice(every_move(state)))
    assert state.is_over


@given(wild_records)
def test_a_state_has_a_move_exactly_while_it_is_live(record):
    for state in record.states():
        assert bool(legal_moves(state)) is not state.is_over


@given(any_records)
def test_the_places_hold_every_seat_once(record):
    if result := record.final.result:
        assert sorted(sum(result.places, ())) == list(range(len(record.start.players)))
        assert all(place and place == tuple(sorted(place)) for place in result.places)


@given(any_records)
def test_the_listed_moves_are_those_of_the_rules_in_their_order(record):
    for state in record.states():
        for seat in range(len(state.players)):
            assert list(legal_moves(state, seat)) == moves_by_the_book(state, seat)


@given(wild_records, randoms)
def test_apply_accepts_a_move_exactly_when_it_is_listed(record, rng):
    played = list(record.states())
    for state in [played[0], *rng.choices(played, k=10), *played[-4:]]:
        listed, other = every_move(state), rng.randrange(len(state.players))
        tries = [*near_misses(state, rng), *near_misses(state, rng, seat=other)]
        for move in [*listed[:10], *listed[-10:], *tries]:
            error = why_illegal(state, move)
            assert (error is None) == (move in listed)
            if error is None:
                apply(state, move)
            else:
                with pytest.raises(IllegalMoveError) as caught:
                    apply(state, move)
                assert (caught.value.code, str(caught.value)) == (error.code, str(error))


@given(wild_records)
def test_a_state_plays_the_same_however_it_was_come_by(record):
    for before, move, state in steps(record):
        rebuilt = attrs.evolve(before)
        assert every_move(rebuilt) == every_move(before)
        assert made(rebuilt, move) == state


@given(any_states)
def test_the_input_state_is_untouched(state):
    before, saved = copy.deepcopy(state), pickle.dumps(state)
    for move in every_move(state)[-30:]:
        apply(state, move)
    assert (state, pickle.dumps(state)) == (before, saved)


@given(records(), st.permutations("cdhs"))
def test_suits_never_matter(record, order):
    suits = dict(zip("cdhs", order, strict=True))

    def recoloured(cards):
        return [Card(card.rank, suits.get(card.suit, card.suit), card.pack) for card in cards]

    def recoloured_state(state):
        players = (
            Player(*map(recoloured, (p.hand, p.face_up, p.face_down, p.reserve)))
            for p in state.players
        )
        zones = {
            zone: recoloured(getattr(state, zone)) for zone in ("stock", "pile", "burned", "seen")
        }
        return attrs.evolve(state, players=tuple(players), **zones)

    def recoloured_move(move):
        match move:
            case Play(cards):
                return Play(recoloured(cards))
            case Swap(face_up, hand):
                return Swap(recoloured(face_up), recoloured(hand))
            case PickUp(Card() as card):
                return PickUp(*recoloured([card]))
            case PickUp() | Flip() | Resign():
                return move

    def ranks(state):
        zones = [*map(owned, state.players), state.stock, state.pile, state.burned]
        facts = (state.turn, state.direction, state.stall, state.result)
        return facts, [[card.rank for card in zone] for zone in zones]

    for before, move, state in list(steps(record))[::3]:
        twin = recoloured_state(before)
        assert set(legal_moves(twin)) == set(map(recoloured_move, legal_moves(before)))
        assert ranks(made(twin, recoloured_move(move))) == ranks(state)


@given(states(), st.integers())
def test_a_seed_repeats(state, seed):
    table = (len(state.players), state.rules)
    assert (
        new_game(*table, seed=seed)
        == new_game(*table, seed=seed)
        != new_game(*table, seed=seed + 1)
    )


@given(states())
def test_distinct_moves_reach_every_outcome_once(state):
    def outcome(move):
        if isinstance(move, Flip):
            return "flip"
        player = state.players[state.turn]
        named = CardSet(
            [word for word in str(move).split() if word in player.hand | player.face_up]
        )
        return type(move), *(
            tuple(c.rank for c in named & zone) for zone in (player.hand, player.face_up)
        )

    assert list(map(outcome, distinct_moves(state))) == list(
        dict.fromkeys(map(outcome, legal_moves(state)))
    )


@given(any_states)
def test_text_and_pickle_round_trip(state):
    for move in every_move(state)[-50:]:
        assert parse_move(str(move)) == move == pickle.loads(pickle.dumps(move))
    again = pickle.loads(pickle.dumps(state))
    assert (again, hash(again), legal_moves(again)) == (state, hash(state), legal_moves(state))
