"""The order in which a plugin moves a hand's unseen cards to the stock or face down."""

from collections import Counter
from random import Random

import attrs
import pytest

import palace_rules as palace
from palace_rules import CLASSIC, Moved, determinize, new_game, position, view
from palace_rules.bots import SearchBot, solve
from tests.engine.test_referee import table
from tests.helpers import after, plugin, text

TRADES = plugin(on_start=lambda self, referee: referee.trade(("hand", 0), ("face-down", 0)))
RULES = CLASSIC.evolve(swap="none").plus(TRADES)


def order_of(cards):
    return tuple(sorted(cards).index(card) for card in cards)


def is_uniform(orders):
    counts = Counter(orders)
    return len(counts) == 6 and sum((n - 100) ** 2 / 100 for n in counts.values()) < 20.5  # 0.1%.


def test_each_order_is_as_likely_after_a_shuffle_and_with_a_given_deck():
    decks = [Random(seed).sample(RULES.deck(2), 52) for seed in range(600)]
    for games in (
        [new_game(2, RULES, seed=seed) for seed in range(600)],
        [new_game(2, RULES, deck=deck, dealer=0) for deck in decks],
    ):
        assert is_uniform(order_of(state.players[0].face_down) for state in games)


def test_the_owner_cannot_work_the_order_out_from_a_view():
    state = table(
        lambda referee: referee.move(("hand", 0), ("face-down", 0)), ["4c 5c 6c 7c", "8c"]
    )
    rng = Random(1)
    guesses = [determinize(view(state, 0), rng) for _ in range(600)]
    assert is_uniform(order_of(after(guess, "4c").players[0].face_down) for guess in guesses)
    assert state.shuffle_key not in palace.to_json(view(state, 0)) + repr(view(state, 0))


def test_the_key_changes_no_deal_and_is_the_same_for_a_seed():
    rules = CLASSIC.plus(TRADES)
    state, plain = new_game(3, rules, seed=7), new_game(3, CLASSIC, seed=7)
    assert attrs.evolve(state, rules=CLASSIC) == plain
    assert state == new_game(3, rules, seed=7, dealer=plain.dealer)
    assert (plain.shuffle_key, len(state.shuffle_key)) == (None, 32)
    assert state.shuffle_key != new_game(3, rules, seed=8).shuffle_key


def test_the_key_of_a_position_depends_on_its_hidden_cards():
    stocks = ["5c 6c", "6c 5c", "5c 6c"]
    keys = [position(["4c", "7c"], stock=stock, rules=RULES).shuffle_key for stock in stocks]
    assert keys[0] == keys[2] != keys[1]


def test_seen_cards_go_first_and_the_key_changes_with_each_use():
    hands = ["4c 5c 6c 7c 8c 9c Qc Kc", "Ac"]
    state = table(lambda referee: referee.move(("hand", 0), ("face-down", 0)), hands, seen="Qc Kc")
    later = after(state, "4c")
    (moved,) = [e for e in palace.events(state, palace.Play("4c"), 0) if type(e) is Moved]
    assert text(moved.cards) == "Qc Kc 5c 6c 7c 8c 9c" != text(later.players[0].face_down)
    assert later.players[0].face_down[:2] == moved.cards[:2]
    assert later.shuffle_key != state.shuffle_key
    assert after(palace.from_json(palace.to_json(state), state.rules.plugins), "4c") == later


@pytest.mark.parametrize("key", ["", "0" * 31, "G" * 32, 7])
def test_a_bad_key_is_refused(key):
    data = palace.to_data(new_game(2, RULES, seed=1)) | {"shuffle_key": key}
    with pytest.raises(palace.ParseError, match="shuffle_key"):
        palace.from_data(data, [TRADES])


def test_a_search_proves_nothing_that_hangs_on_the_key_but_the_solver_knows_it():
    state = table(
        lambda referee: referee.move(("hand", 0), ("face-down", 0)), ["4c 5c Ac", "Kc 6d"]
    )
    assert not any(each.is_proved for each in SearchBot(8).analyse(view(state, 0), Random(1)))
    assert solve(state)
