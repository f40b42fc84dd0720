"""The chance card, face-up cards, and who leads after a pick-up."""

import pytest

import palace_rules as palace
from palace_rules import BASE, CLASSIC, Card, CardSet, events, parse_move, position
from tests.helpers import after, code, moves, row, text


def chancing(when, hand="4c", stock="Kd 3d 5d 6d"):
    return position([hand, "Ac"], pile="9c", stock=stock, rules=CLASSIC.evolve(chance_card=when))


@pytest.mark.parametrize(
    ("when", "stuck", "able"),
    [
        ("never", ["pick up"], ["play Jc", "pick up"]),
        ("stuck", ["chance", "pick up"], ["play Jc", "pick up"]),
        ("forced", ["chance"], ["play Jc", "pick up"]),
        ("any-time", ["chance", "pick up"], ["play Jc", "chance", "pick up"]),
    ],
)
def test_when_a_chance_may_be_taken(when, stuck, able):
    assert (moves(chancing(when)), moves(chancing(when, "Jc"))) == (stuck, able)
    assert moves(chancing(when, stock="")) == ["pick up"]


def test_why_a_chance_or_a_pick_up_is_refused():
    assert code(chancing("never"), "chance") == "no-chance"
    assert code(chancing("stuck", stock=""), "chance") == "no-chance"
    assert code(chancing("stuck", "Jc"), "chance") == "must-play"
    assert code(chancing("forced"), "pick up") == "must-chance"


def test_a_chance_card_that_fits_is_played():
    state = after(chancing("stuck"), "chance")
    assert (text(state.pile), text(state.players[0].hand), state.turn) == ("9c Kd", "3d 4c 5d", 1)
    assert after(chancing("stuck", stock="Td 3d"), "chance").turn == 0


def test_a_chance_card_that_does_not_fit_is_picked_up_with_the_pile():
    assert events(chancing("stuck", stock="3d"), parse_move("chance")) == (
        palace.Chanced(0, Card.parse("3d")),
        palace.Laid(0, Card.parse("3d")),
        palace.PickedUp(0, row("9c 3d"), "hand"),
        palace.NextTurn(1, "play", 0),
    )


def test_face_up_cards_go_singly_but_hand_cards_do_not():
    rules = BASE.evolve(face_up_play="singly")
    state = position(["", "8c 8d"], face_up=["7c 7d", ""], rules=rules)
    assert (moves(state), code(state, "7c 7d")) == (["play 7c", "play 7d"], "one-card")
    assert "play 8c 8d" in moves(after(state, "7c"))


def test_an_empty_hand_takes_the_face_up_cards_once_there_is_nothing_to_draw():
    def table(stock):
        rules = BASE.plus("face-up-to-hand")
        return position(["4c", "Ac"], face_up=["7c Kd", ""], stock=stock, rules=rules)

    assert events(table(""), parse_move("4c"))[1] == palace.TookFaceUp(0, CardSet("7c Kd"))
    player = after(table(""), "4c").players[0]
    assert (text(player.hand), text(player.face_up)) == ("7c Kd", "")
    assert text(after(table("5d"), "4c").players[0].face_up) == "7c Kd"


def test_the_last_player_leads_after_a_pick_up_unless_they_are_out():
    rules = CLASSIC.plus("last-player-leads")
    assert after(position(["Kc 4c", "5c", "6c"], rules=rules), "Kc", "pick up").turn == 0
    assert after(position(["Kc", "5c", "6c"], rules=rules), "Kc", "pick up").turn == 2
    assert after(position(["Kc 4c", "5c", "6c"], rules=CLASSIC), "Kc", "pick up").turn == 2


def test_the_next_seat_leads_if_the_last_player_picks_up_or_there_is_none():
    rules = CLASSIC.plus("last-player-leads", "two-again")
    assert after(position(["2c 4c", "5c", "6c"], rules=rules), "2c", "pick up").turn == 1
    assert after(position(["4c", "5c", "6c"], pile="Kc", rules=rules), "pick up").turn == 1


def test_a_turned_card_that_fits_makes_a_last_player_and_a_burn_leaves_none():
    rules = CLASSIC.plus("last-player-leads")
    state = position(["", "5c", "6c"], face_down=["Kc Tc 3c", "", ""], pile="4c", rules=rules)
    assert [after(state, f"flip {index}").last_player for index in range(3)] == [0, None, None]
