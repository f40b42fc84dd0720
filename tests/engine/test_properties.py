"""Laws, over generated rules and player counts."""

import pickle
from collections import Counter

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
    OutOfTurn,
    Phase,
    PickUp,
    Play,
    Player,
    Resign,
    Stack,
    Swap,
    apply,
    determinize,
    distinct_moves,
    events,
    from_data,
    legal_moves,
    new_game,
    parse_move,
    to_data,
    view,
    why_illegal,
)
from palace_rules._base.backed import backed
from palace_rules.bots import counting_bot, greedy_bot, play_out
from palace_rules.testing import check_invariants
from tests.engine.oracle import moves_by_the_book
from tests.games import (
    any_records,
    any_states,
    randoms,
    wild_records,
    wild_states,
)
from tests.helpers import every_move, is_listed, made, near_misses, owned, steps, weight
from tests.odd_plugins import Meddler


def all_cards(state):
    held = [card for player in state.players for card in owned(player)]
    return Counter([*held, *state.stock, *state.pile, *state.burned])


@given(wild_records, randoms)
def test_the_laws_of_a_game(record, rng):
    """Drawing a game costs as much as checking one, so each is put to all the laws."""
    deck = Counter(record.start.rules.deck(len(record.start.players)))
    played = list(steps(record))
    lowest = None
    for before, move, state in played:
        assert all_cards(state) == deck
        assert bool(legal_moves(state)) is not state.is_over
        assert before.seen <= state.seen or is_meddled(state)
        lowest = check_that_it_nears_its_end(before, move, state, lowest)
    for before, move, state in played[:8] + played[8:-8][:: 1 + len(played) // 40] + played[-8:]:
        check_invariants(state)
        assert from_data(to_data(state), state.rules.plugins) == state
        rebuilt = attrs.evolve(before)
        assert (every_move(rebuilt), made(rebuilt, move)) == (every_move(before), state)
    for state in [record.start, *rng.choices([*record.states()], k=8), record.final]:
        check_that_apply_accepts_exactly_what_is_listed(state, rng)
    if result := record.final.result:
        assert sorted(sum(result.places, ())) == list(range(len(record.start.players)))
        assert all(place and place == tuple(sorted(place)) for place in result.places)


def is_meddled(state):
    return any(isinstance(plugin, Meddler) for plugin in state.rules.plugins)


def check_that_it_nears_its_end(before, move, state, lowest):
    """It returns the lowest that the sum has been since play began."""
    assert state.stall < state.rules.stall_limit or state.is_over
    assert not (isinstance(move, Choose) and state.phase is Phase.CHOOSE)
    if before.phase in (Phase.SWAP, Phase.STACK):
        return None
    lowest = weight(before) - before.setback if lowest is None else lowest
    assert weight(state) <= weight(before) or is_meddled(state)
    # A plugin acts after the move's own progress is counted, and may undo it.
    new_low = weight(state) - state.setback
    assert new_low == min(lowest, weight(state)) or (is_meddled(state) and new_low < lowest)
    is_progress = new_low < lowest or isinstance(move, Resign)
    assert state.stall == (0 if is_progress else before.stall + (not isinstance(move, Choose)))
    return new_low


def check_that_apply_accepts_exactly_what_is_listed(state, rng):
    listed, other = every_move(state), rng.randrange(len(state.players))
    tries = [*near_misses(state, rng), *near_misses(state, rng, 10, other)]
    for move in [*listed[:5], *listed[-5:], *tries]:
        error = why_illegal(state, move)
        assert (error is None) == is_listed(move, listed, state)
        if error is None:
            apply(state, move)
        else:
            with pytest.raises(IllegalMoveError) as caught:
                apply(state, move)
            assert (caught.value.code, str(caught.value)) == (error.code, str(error))


@given(wild_states, randoms)
def test_every_game_ends_within_the_bound_that_the_sum_gives(state, rng):
    state = attrs.evolve(state, rules=state.rules.evolve(stall_limit=4), stall=0)
    cards = len(all_cards(state))
    for _ in range(2 * len(state.players) + cards + 2 * 4 * (weight(state) + cards + 1)):
        if not state.is_over:
            state = apply(state, rng.choice(every_move(state)))
    assert state.is_over


@given(any_records)
def test_the_listed_moves_are_those_of_the_rules_in_their_order(record):
    played = list(record.states())
    for state in played[:20] + played[20:-20][:: 1 + len(played) // 60] + played[-20:]:
        for seat in range(len(state.players)):
            assert list(legal_moves(state, seat)) == moves_by_the_book(state, seat)


def contents(value):
    """All that a state or view holds. A new wrapper reads the kernel's table, and not a cache."""
    return attrs.asdict(backed(type(value), value._inner)), every_move(value)


@given(wild_states, randoms)
def test_no_call_changes_the_state_or_the_view_that_it_is_given(shared, rng):
    state = attrs.evolve(shared)  # No move has been made on this one yet.
    known = view(state, state.turn)
    before = contents(state), contents(known)
    moves = every_move(state)
    seats = [seat for seat, player in enumerate(state.players) if player.card_count]
    for move in [*moves[:10], *moves[-10:], *map(Resign, seats if moves else ())]:
        later = made(state, move)
        events(state, move)
        if not later.is_over:  # The new state shares its players' cards with the old one.
            apply(later, rng.choice(distinct_moves(later)))
        assert (contents(state), contents(known)) == before
    for move in near_misses(state, rng, 5):
        why_illegal(state, move), why_illegal(known, move)
    play_out(state, rng, "greedy", limit=10), determinize(known, rng)
    for bot in (greedy_bot, counting_bot) if moves else ():
        bot(known, rng)
    assert (contents(state), contents(known)) == before


@given(any_records, st.permutations("cdhs"))
def test_swapping_the_suits_round_changes_nothing(record, order):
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
        named = [(*recoloured([card]), rank) for card, rank in state.named]
        rules = state.rules.evolve(cards=state.rules.cards and recoloured(state.rules.cards))
        return attrs.evolve(state, rules=rules, players=tuple(players), named=named, **zones)

    def recoloured_move(move):
        match move:
            case Play(cards):
                return Play(recoloured(cards), as_rank=move.as_rank)
            case Swap(face_up, hand):
                return Swap(recoloured(face_up), recoloured(hand))
            case PickUp(Card() as card):
                return PickUp(*recoloured([card]))
            case Stack(card, seat):
                return Stack(*recoloured([card]), seat)
            case OutOfTurn(seat, inner):
                return OutOfTurn(seat, recoloured_move(inner))
        return move

    def ranks(state):
        zones = [*map(owned, state.players), state.stock, state.pile, state.burned]
        facts = (state.turn, state.phase, state.direction, state.stall, state.call, state.result)
        return facts, [[card.rank for card in zone] for zone in zones]

    for before, move, state in list(steps(record))[::3]:
        twin = recoloured_state(before)
        listed, expected = every_move(twin), [*map(recoloured_move, every_move(before))]
        # A sequence is listed with the first cards of its ranks, which now have other suits.
        assert len(listed) == len(expected)
        assert all(is_listed(each, listed, twin) for each in set(expected) - set(listed))
        assert ranks(made(twin, recoloured_move(move))) == ranks(state)


@given(any_states, st.integers())
def test_a_seed_repeats(state, seed):
    table = (len(state.players), state.rules)
    assert (
        new_game(*table, seed=seed)
        == new_game(*table, seed=seed)
        != new_game(*table, seed=seed + 1)
    )


@given(any_states)
def test_distinct_moves_reach_every_outcome_once(state):
    player, suits_matter = state.players[state.turn], state.rules.sequences == "one-suit"

    def outcome(move):
        if isinstance(move, Flip):
            return "flip"
        held = {str(card): card for card in player.hand | player.face_up}
        words = str(move).split()
        named = CardSet(held[word] for word in words if word in held)
        zones = (named & player.hand, named & player.face_up)
        faces = (tuple((card.rank, suits_matter and card.suit) for card in zone) for zone in zones)
        return *(word for word in words if word not in held), *faces

    assert list(map(outcome, distinct_moves(state))) == list(
        dict.fromkeys(map(outcome, legal_moves(state)))
    )


@given(wild_states)
def test_text_and_pickle_round_trip(state):
    for move in every_move(state)[-50:]:
        assert parse_move(str(move)) == move == pickle.loads(pickle.dumps(move))
    again = pickle.loads(pickle.dumps(state))
    assert (again, hash(again), legal_moves(again)) == (state, hash(state), legal_moves(state))
