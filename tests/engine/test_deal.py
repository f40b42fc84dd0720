import random
from collections import Counter

import pytest

from palace_rules import (
    BASE,
    JOKER_DIRECTION,
    CardSet,
    Direction,
    ParseError,
    Phase,
    RuleSetError,
    StateError,
    new_game,
)
from tests.helpers import ONE_PACK, owned, text


def deck_of(state):
    return CardSet([*state.stock, *(card for player in state.players for card in owned(player))])


@pytest.mark.parametrize(
    ("players", "fields", "size", "jokers"),
    [
        (2, {}, 52, ""),
        (5, {}, 52, ""),
        (6, {}, 54, "Xb Xr"),
        (7, {}, 104, ""),
        (11, {}, 104, ""),
        (12, {}, 108, "Xb Xb2 Xr Xr2"),
        (2, {"packs": 2}, 104, ""),
        (2, {"jokers": 1}, 53, "Xb"),
        (6, {"jokers": 1}, 106, "Xb Xb2"),
        (6, {"jokers": 0}, 104, ""),
        (7, {"jokers": 2}, 108, "Xb Xb2 Xr Xr2"),
        (6, {"packs": 1}, 54, "Xb Xr"),
        (7, {"packs": 1, "table_size": 2}, 52, ""),
    ],
)
def test_the_deck_is_the_first_that_agrees_and_has_enough_cards(players, fields, size, jokers):
    deck = deck_of(new_game(players, BASE.evolve(**fields), seed=1))
    assert (len(deck), text(card for card in deck if card.rank == 15)) == (size, jokers)


@pytest.mark.parametrize(
    ("players", "fields", "message"),
    [
        (
            7,
            {"packs": 1, "jokers": 0},
            "7 players need 63 cards, but one pack has 52: use packs=2 or table_size=2.",
        ),
        (
            12,
            {"hand_size": 4},
            "12 players need 120 cards, but two packs with 2 jokers each have 108: "
            "use packs=3 or table_size=2.",
        ),
        (
            12,
            {"packs": 1, "hand_size": 7},
            "12 players need 156 cards, but one pack with 2 jokers has 54: use packs=3.",
        ),
        (
            12,
            {"packs": 1, "hand_size": 7, "table_size": 5, "jokers": 0},
            "12 players need 204 cards, but one pack has 52: use packs=4.",
        ),
        (
            2,
            {"cards": "2c 3c 4c 5c 6c 7c 8c 9c Tc Jc"},
            "2 players need 18 cards, but the deck in `cards` has 10: use more cards or "
            "table_size=1.",
        ),
    ],
)
def test_too_few_cards_are_refused_with_the_numbers(players, fields, message):
    with pytest.raises(RuleSetError) as caught:
        new_game(players, BASE.evolve(**fields))
    assert str(caught.value) == message


def test_cards_go_out_one_at_a_time_from_the_dealers_left():
    state = new_game(3, BASE.evolve(table_size=2, hand_size=1), dealer=1, deck=ONE_PACK)
    zones = [(text(p.face_down), text(p.face_up), text(p.hand)) for p in state.players]
    assert zones == [("2d 3c", "3s 4h", "5d"), ("2h 3d", "4c 4s", "5h"), ("2c 2s", "3h 4d", "5c")]
    assert text(state.stock) == text(ONE_PACK[15:])
    assert state.seen == CardSet("3h 3s 4c 4d 4h 4s")


def test_a_new_game_has_nothing_played():
    state = new_game(3, dealer=2, seed=1)
    assert (state.pile, state.burned, state.finished, state.resigned) == ((), CardSet(), (), ())
    assert (state.turn, state.dealer, state.stall, state.result) == (0, 2, 0, None)
    assert (state.direction, state.phase, state.is_over) == (Direction.CLOCKWISE, Phase.SWAP, False)
    assert all(player.reserve == () for player in state.players)


@pytest.mark.parametrize("cut", [0, 5, 52])
def test_a_cut_moves_the_top_cards_under(cut):
    cut_deck = ONE_PACK[cut:] + ONE_PACK[:cut]
    assert new_game(2, dealer=0, deck=ONE_PACK, cut=cut) == new_game(2, dealer=0, deck=cut_deck)


def test_the_dealer_is_drawn_by_lot_and_any_card_can_be_anywhere():
    games = [new_game(4, seed=seed) for seed in range(2600)]
    assert all(550 < count < 750 for count in Counter(game.dealer for game in games).values())
    for cards in ([g.stock[-1] for g in games], [g.players[g.turn].face_down[0] for g in games]):
        counts = Counter(cards)
        assert len(counts) == 52
        assert sum((count - 50) ** 2 / 50 for count in counts.values()) < 90  # Chi-squared, 0.1%.


def test_naming_the_dealer_does_not_change_the_deck():
    assert new_game(3, seed=4, dealer=0).stock == new_game(3, seed=4, dealer=1).stock


def test_seeds_differ_by_sign_and_no_seed_differs_each_time():
    assert new_game(2, seed=7) != new_game(2, seed=-7) == new_game(2, seed=-7)
    assert new_game(2) != new_game(2)


def test_the_global_generator_is_neither_read_nor_touched():
    random.seed(1)
    before = random.getstate()
    first = new_game(2)
    assert random.getstate() == before
    assert new_game(2) != first


def test_rules_may_be_given_by_name():
    assert new_game(2, "Joker_Direction", seed=1).rules == JOKER_DIRECTION


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"players": 1}, StateError, "players must be from 2 to 12, not 1"),
        ({"players": 13}, StateError, "not 13"),
        ({"players": 10**5000}, StateError, "a huge number"),
        ({"players": True}, TypeError, "whole number, not True"),
        ({"players": 2.0}, TypeError, "whole number"),
        ({"dealer": 2}, StateError, "dealer's seat must be from 0 to 1"),
        ({"dealer": -1}, StateError, "not -1"),
        ({"dealer": True}, TypeError, "dealer"),
        ({"cut": 53}, StateError, "cut must be from 0 to 52"),
        ({"cut": -1}, StateError, "cut"),
        ({"seed": "7"}, TypeError, "seed"),
        ({"rules": None}, TypeError, "RuleSet or its name"),
        ({"rules": "clasic"}, RuleSetError, "Did you mean 'classic'"),
        ({"deck": ONE_PACK[1:]}, StateError, "one pack, 52 cards, but it lacks 2c.$"),
        ({"deck": ["2d", *ONE_PACK[1:]]}, StateError, "lacks 2c and repeats 2d"),
        ({"deck": [*ONE_PACK, "2d"]}, StateError, "but it repeats 2d"),
        ({"deck": [*ONE_PACK, "Xb"]}, StateError, "but it also has Xb"),
        ({"deck": "2c 1d"}, ParseError, "'1d' is not a card"),
        ({"deck": set(ONE_PACK)}, TypeError, "in an order"),
        ({"deck": 52}, TypeError, "Cards must be"),
    ],
)
def test_bad_arguments_name_the_cause(arguments, error, message):
    with pytest.raises(error, match=message):
        new_game(**{"players": 2, **arguments})


@pytest.mark.parametrize(
    ("fields", "advice"),
    [
        ({"packs": 1}, "use packs=2 or table_size=0."),
        ({"hand_size": 2, "table_size": 4}, "use packs=3 or table_size=3."),
        ({"packs": 4, "hand_size": 7, "table_size": 5, "cards": ONE_PACK}, "use more cards."),
    ],
)
def test_the_advice_for_too_few_cards_goes_to_the_very_limit(fields, advice):
    with pytest.raises(RuleSetError) as caught:
        new_game(12, BASE.evolve(**fields))
    assert str(caught.value).endswith(advice)
