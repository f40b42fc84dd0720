"""No leak: whatever a seat is given is the same for every table that it cannot tell apart."""

import pickle
import re
from collections import Counter
from functools import partial
from itertools import chain
from random import Random

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

from palace_rules import (
    BASE,
    Attacked,
    Card,
    CardSet,
    Flip,
    Moved,
    NextTurn,
    Phase,
    Play,
    Player,
    PlayerView,
    Rank,
    Record,
    Resign,
    RuleSetError,
    StateError,
    View,
    apply,
    determinize,
    distinct_moves,
    events,
    legal_moves,
    new_game,
    position,
    to_json,
    transfers,
    view,
    why_illegal,
)
from palace_rules._rules.plugin import HOOKS
from palace_rules.drawing import to_svg
from palace_rules.testing import check_invariants
from tests.games import any_records, any_states, randoms, wild_states
from tests.helpers import after, dealt, near_misses, owned, plugin, steps, text


def reshuffled(state, seat, rng, keep=()):
    """`state` with the cards unknown to `seat`, but for `keep`, shuffled among their places."""
    known = {*state.seen, *keep, *(() if seat is None else state.players[seat].hand)}
    hidden = [
        card for card in (*state.stock, *chain(*map(owned, state.players))) if card not in known
    ]
    swapped = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))

    def moved(cards):
        return [swapped.get(card, card) for card in cards]

    players = (
        Player(*map(moved, (p.hand, p.face_up, p.face_down, p.reserve))) for p in state.players
    )
    return attrs.evolve(state, players=tuple(players), stock=moved(state.stock))


def viewers(state, rng):
    return {None, state.turn, rng.randrange(len(state.players))}


@given(wild_states, randoms)
def test_a_view_and_every_form_of_it_stay_the_same(state, rng):
    for seat in viewers(state, rng):
        one, other = view(state, seat), view(reshuffled(state, seat, rng), seat)
        assert one == other
        for form in (hash, to_json, repr, str, to_svg, pickle.dumps, legal_moves, distinct_moves):
            assert form(one) == form(other)


@given(wild_states, randoms)
def test_refusals_stay_the_same(state, rng):
    for seat in viewers(state, rng) - {None}:
        twin = reshuffled(state, seat, rng)
        for move in near_misses(state, rng, seat=seat):
            errors = [why_illegal(table, move) for table in (state, twin, view(state, seat))]
            assert len({error and (error.code, to_json(error)) for error in errors}) == 1


@given(any_records, randoms)
def test_events_stay_the_same_but_for_the_cards_that_the_move_shows(record, rng):
    for before, move, state in [*steps(record)][:: 1 + record.move_count // 40]:
        for seat in viewers(before, rng):
            shown = state.seen | (() if seat is None else state.players[seat].hand)
            twin = reshuffled(before, seat, rng, shown)
            if not isinstance(move, Resign) and why_illegal(twin, move):
                continue  # With that hand the mover would have had to do something else.
            one, other = events(before, move, seat), events(twin, move, seat)
            assert Record(before, [move]).revision == Record(twin, [move]).revision
            if before.phase in (Phase.SWAP, Phase.STACK) and before.rules.lead != "left-of-dealer":
                # The rules themselves make it public who holds the lowest card.
                one, other = (
                    [event for event in each if not isinstance(event, Attacked | NextTurn)]
                    for each in (one, other)
                )
            assert one == other
            assert pickle.dumps(one) == pickle.dumps(other)


def error_of(call):
    try:
        call()
    except RuleSetError as error:
        return error
    return None


def blurting(hook, way):
    """A plugin whose `hook` puts all that it is given into an exception, or into its answer."""

    def blurt(self, *given):
        cards = [card for each in given if isinstance(each, View) for card in each.hand]
        if way == "raises":
            raise KeyError(given)
        return [given] if way == "returns" else [Play([*cards, "Xr4"])]

    return plugin(**{hook: blurt})


@given(any_states, st.sampled_from(HOOKS), st.sampled_from(["raises", "returns", "adds"]))
def test_the_error_of_a_plugin_names_no_card(state, hook, way):
    mine = attrs.evolve(state, rules=state.rules.plus(blurting(hook, way)))
    calls = [partial(legal_moves, mine, seat) for seat in range(len(state.players))]
    calls += [partial(apply, mine, move) for move in distinct_moves(state)[-3:]]
    calls.append(partial(new_game, len(state.players), mine.rules.evolve(swap="none"), seed=1))
    for error in filter(None, map(error_of, calls)):
        assert not re.search(r"\b([2-9TJQKA][cdhs]|X[br])[234]?\b", f"{error} {error!r}")
        assert hook in str(error)


@pytest.mark.parametrize("way", ["raises", "returns"])
def test_a_hook_that_fails_on_a_flipped_card_names_it_only_in_the_cause(way):
    state = position(["", "4c"], face_down=["Xr", ""], rules=BASE.plus(blurting("may_play", way)))
    with pytest.raises(RuleSetError) as caught:
        apply(state, Flip(0))
    endings = {"raises": "failed in may_play(): KeyError.", "returns": "a value of type list."}
    assert str(caught.value).endswith(endings[way])
    assert "Xr" not in str(caught.value)
    assert ("Xr" in repr(caught.value.__cause__)) == (way == "raises")


@given(any_states, st.sampled_from(["stock", "face-down"]), randoms)
def test_nothing_tells_the_order_in_which_a_hand_arrives(state, zone, rng):
    def bury(self, events, referee):
        for seat in referee.view.seats_in:
            referee.move(("hand", seat), "stock" if zone == "stock" else (zone, seat))

    if state.is_over:
        return
    rules = state.rules.plus(plugin(on_move=bury))
    one, other = (
        attrs.evolve(state, rules=rules, shuffle_key=rng.randbytes(16).hex()) for _ in range(2)
    )
    move = rng.choice(distinct_moves(state))
    assert Record(one, [move]).revision == Record(other, [move]).revision
    for seat in viewers(state, rng):
        assert to_json(view(one, seat)) == to_json(view(other, seat))
        # The cards that are drawn afterwards do depend on the order.
        told = [[e for e in events(each, move, seat) if type(e) is Moved] for each in (one, other)]
        assert told[0] == told[1]
        moved = {(event.source, event.to, event.cards) for event in told[0]}
        assert moved <= {
            (each.source, each.to, each.cards) for each in transfers(other, move, seat)
        }
    if zone == "face-down" and any(
        type(e) is Moved and e.cards.count(None) > 1 for e in events(one, move)
    ):
        twins = [attrs.evolve(one, shuffle_key=rng.randbytes(16).hex()) for _ in range(30)]
        assert len({apply(twin, move).players for twin in twins}) > 1


def test_the_shuffle_in_these_tests_does_move_cards():
    state = new_game(3, seed=1)
    twin = reshuffled(state, 0, Random(1))
    assert view(state, 1) != view(twin, 1)
    assert state.players[0].face_down != twin.players[0].face_down


def test_a_view_holds_ones_own_hand_and_the_seen_cards_of_others():
    state = position(
        ["3c 4c", "5c 6c"],
        face_up=["7c", "8c"],
        face_down=["9c Tc", "Jc"],
        pile="Kd",
        stock="Ac Ad Ah",
        rules="classic",
    )
    known = view(after(state, "pick up"), 1)
    assert known.players == (PlayerView("Kd", 2, "7c", 2, ()), PlayerView("5c 6c", 0, "8c", 1, ()))
    assert (known.seat, known.hand, known.stock, known.top) == (
        1,
        CardSet("5c 6c"),
        (None,) * 3,
        None,
    )
    assert [player.card_count for player in known.players] == [6, 4]
    assert (view(state, None).hand, view(state, None).top) == (CardSet(), Rank.KING)


def test_everyone_can_follow_a_seen_card_into_the_stock():
    state = dealt(("4c 5d", "Kh"), ("6c 7c", "8c"), rules=BASE.evolve(swap="stock"))
    stock = view(after(state, "swap 5d"), None).stock
    assert (stock[-1], set(stock[:-1])) == (Card.parse("5d"), {None})


@given(any_states)
def test_a_view_has_the_moves_of_its_own_seat(state):
    for seat in [None, *range(len(state.players))]:
        known = view(state, seat)
        for listed in (legal_moves, distinct_moves):
            assert listed(known) == (() if seat is None else listed(state, seat))
        assert (known.is_over, known.burned, known.seen) == (
            state.is_over,
            state.burned,
            state.seen,
        )


@given(wild_states, randoms)
def test_determinize_gives_a_sound_state_with_that_very_view(state, rng):
    for seat in viewers(state, rng):
        guess = determinize(view(state, seat), rng)
        check_invariants(guess)
        assert view(guess, seat) == view(state, seat)


def test_unknown_cards_land_uniformly():
    known = view(position(["3c", "4c"], face_down=["5c", "6c"], stock="7c"), 0)
    rng, counts = Random(1), Counter()
    for _ in range(4800):
        guess = determinize(known, rng)
        counts[text([*owned(guess.players[0]), *owned(guess.players[1]), *guess.stock])] += 1
    assert len(counts) == 24
    assert sum((count - 200) ** 2 / 200 for count in counts.values()) < 50  # Chi-squared, 0.1%.


def test_bad_arguments_name_the_cause():
    state = new_game(2, seed=1)
    for seat in (-1, 2):
        with pytest.raises(StateError, match="from 0 to 1"):
            view(state, seat)
        with pytest.raises(StateError, match="from 0 to 1"):
            events(state, Resign(0), seat)
    for call in (
        lambda: view(state, True),
        lambda: view(view(state, 0), 0),
        lambda: events(None, Flip(0)),
        lambda: determinize(state, Random()),
        lambda: determinize(view(state, 0), 7),
    ):
        with pytest.raises(TypeError, match="must be"):
            call()
