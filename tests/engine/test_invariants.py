"""Tables that no game reaches are found out, as `from_json` needs."""

import attrs
import pytest

from palace_rules import Direction, Phase, Player, Result, StateError, new_game, position
from palace_rules.testing import check_invariants
from tests.helpers import after

CALLING = after(position(["7c 7d 4c", "5c"], pile="4d 4h", rules="classic+seven-calls"), "7c")
FOLLOWING = position(["4c", "5c"], pile="9c", rules="classic+follow-up", last_player=1)
PLAIN = position(["4c", "5c"], pile="9c")


@pytest.mark.parametrize(("card", "place"), [("6c", "reserve"), ("7c", "pile"), ("Ac", "burned")])
def test_a_card_that_everyone_knows_must_be_seen(card, place):
    state = position(["4c", "5c"], reserves=["6c", ""], pile="7c")
    with pytest.raises(StateError, match=f"seen lacks {card}, .*{place}"):
        check_invariants(attrs.evolve(state, seen=state.seen - card))


def test_no_sign_of_play_may_show_in_the_exchange():
    state = new_game(2, seed=1)
    played = {
        "pile": state.stock[:1],
        "stock": state.stock[1:],
        "seen": state.seen | state.stock[0],
    }
    for change in (played, {"stall": 1}, {"direction": Direction.ANTICLOCKWISE}):
        with pytest.raises(StateError, match="shows play"):
            check_invariants(attrs.evolve(state, **change))


def test_a_game_cannot_go_on_past_its_end():
    end = after(position(["4c", "5c", "6c"], rules="first-out"), "4c")
    beyond = attrs.evolve(
        end,
        players=(Player(), Player(), end.players[2]),
        pile="4c 5c",
        seen=end.seen | "5c",
        finished=(0, 1),
        turn=1,
        phase=Phase.OVER,
        result=Result(((0,), (1,), (2,)), "played-out"),
    )
    with pytest.raises(StateError, match="nothing on the table ends the game"):
        check_invariants(beyond)


def test_a_last_player_is_kept_only_where_a_rule_reads_it():
    assert (FOLLOWING.last_player, FOLLOWING.last_count) == (1, 1)
    assert position(["4c", "5c"], pile="9c", last_player=1) == PLAIN
    with pytest.raises(StateError, match="last_player"):
        position(["4c", "5c"], pile="9c", last_player=2)


@pytest.mark.parametrize(
    ("state", "change", "complaint"),
    [
        (PLAIN, {"swapped": [1]}, "the exchange is over"),
        (PLAIN, {"phase": "open"}, "only a first turn with open_lowest"),
        (PLAIN, {"call": "lower"}, "not a rank that calls"),
        (PLAIN, {"last_player": 1}, "no rule that needs one"),
        (FOLLOWING, {"last_player": 2}, "last_player"),
        (FOLLOWING, {"last_count": 0}, "last_count"),
        (FOLLOWING, {"last_count": 2}, "last_count"),
        (FOLLOWING, {"phase": "choose"}, "asks for no choice"),
        (CALLING, {"last_count": 0}, "last_count"),
        (new_game(3, seed=1, dealer=2), {"swapped": [1]}, "swapped together"),
        (new_game(3, "swap-together", seed=1, dealer=2), {"swapped": [2, 1]}, "in order"),
    ],
)
def test_the_last_play_and_the_early_swaps_must_fit_the_table(state, change, complaint):
    check_invariants(state)
    with pytest.raises(StateError, match=complaint):
        check_invariants(attrs.evolve(state, **change))
