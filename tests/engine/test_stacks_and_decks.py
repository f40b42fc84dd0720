"""Stacking before play, the last cards, and decks of any size."""

import pytest

import palace_rules as palace
from palace_rules import CLASSIC, Phase, RuleSetError, Stack, new_game, parse_move, position, view
from tests.helpers import after, code, dealt, moves, text


def stacking(whose):
    rules = CLASSIC.evolve(swap="none", stack_face_up=whose)
    return dealt(("7c 9c", "7d 8d"), ("8c Kc", "4d 5d"), rules=rules, stock="9d 3c")


def test_a_player_stacks_as_often_as_they_like_and_draws_each_time():
    state = stacking("own")
    assert (state.phase, moves(state)) == (Phase.STACK, ["keep", "stack 7d on seat 0"])
    state = after(state, "stack 7d on seat 0", "stack 9d on seat 0")
    assert (text(state.players[0].face_up), text(state.players[0].hand)) == ("7c 7d 9c 9d", "3c 8d")
    assert (moves(state), after(state, "keep", "keep").phase) == (["keep"], Phase.PLAY)


def test_at_some_tables_a_card_can_be_stacked_on_an_opponent():
    state = stacking("any")
    assert parse_move("stack 8", view(state, 0)) == Stack("8d", 1)
    assert text(after(state, "stack 8d on seat 1").players[1].face_up) == "8c 8d Kc"


def test_why_a_stack_is_refused():
    tries = ["stack 8d on seat 1", "stack 8d on seat 0", "stack 7c on seat 0", "7d"]
    codes = [code(stacking("own"), move) for move in tries]
    assert codes == ["bad-stack", "bad-stack", "wrong-zone", "wrong-phase"]


def test_a_face_down_card_goes_into_the_hand_unseen():
    state = position(["4c", "5c"], face_down=["9c 8c", "7c"], rules="classic+blind-to-hand")
    drawn = [palace.events(state, parse_move("4c"), seat)[1].cards for seat in (0, 1)]
    assert list(map(text, drawn)) == ["9c", "None"]
    assert text(after(state, "4c").players[0].face_down) == "8c"


def test_the_picker_leads():
    state = position(["4c", "5c"], pile="Kc", rules="classic+picker-leads")
    assert after(state, "pick up").turn == 0


def test_a_deck_has_up_to_four_packs_or_any_cards():
    assert [len(CLASSIC.evolve(packs=packs, jokers=2).deck(2)) for packs in (3, 4)] == [162, 216]
    small = CLASSIC.evolve(cards="5c 4c 3c 2c Ah4", hand_size=2, table_size=0)
    known = view(new_game(2, small, seed=1), 0)
    assert text(small.deck(2)) == text(known.unknown | known.hand) == "2c 3c 4c 5c Ah4"
    assert (len(known.unknown), small.fits("2", "A"), small.fits("3", "A")) == (3, True, False)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"cards": "7c 8c 7c"}, "7c.*twice.*7c2"),
        ({"cards": "7c 8c"}, "need 18 cards, but the deck in `cards` has 2: use more cards"),
        ({"joker_as": "X"}, "joker"),
        ({"packs": 5}, "packs"),
    ],
)
def test_impossible_settings_name_the_cause(settings, message):
    with pytest.raises(RuleSetError, match=message):
        new_game(2, CLASSIC.evolve(**settings))
