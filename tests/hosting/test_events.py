import attrs
import pytest
from hypothesis import given

import palace_rules as palace
from palace_rules import (
    BASE,
    PUB,
    SEVEN_EIGHT,
    Card,
    CardSet,
    IllegalMoveError,
    Phase,
    Resign,
    Result,
    events,
    parse_move,
    position,
    view,
)
from tests.helpers import dealt, randoms, steps, wild_records


def row(text):
    return tuple(None if word == "??" else Card.parse(word) for word in text.split())


def test_a_play_that_burns_reverses_and_draws():
    state = position(
        ["8s", "4c", "5c"],
        pile="8c 8d 8h",
        reserves=["Jd", "", ""],
        stock="Ac 3d 4d",
        rules=SEVEN_EIGHT,
    )
    assert events(state, parse_move("8s"), 1) == (
        palace.Played(0, "8s"),
        palace.Burned(0, "8c 8d 8h 8s"),
        palace.Reversed(-1),
        palace.Drew(0, row("Jd"), "reserve", "hand"),
        palace.Drew(0, row("?? ??"), "stock", "hand"),
        palace.NextTurn(0, Phase.PLAY, 0),
    )
    assert events(state, parse_move("8s"), 0)[4] == palace.Drew(0, row("Ac 3d"), "stock", "hand")


def test_going_out_and_skipping():
    assert events(position(["8c 8d", "4c", "5c"], rules=PUB), parse_move("8c 8d"))[1:] == (
        palace.WentOut(0),
        palace.Skipped(1),
        palace.Skipped(2),
        palace.NextTurn(1, Phase.PLAY, 0),
    )


def test_a_flip_that_fails_and_one_that_ends_the_game():
    assert events(
        position(["", "4c"], face_down=["Ac 3c", ""], pile="Kd"), parse_move("flip 1")
    ) == (
        palace.Flipped(0, 1, "3c"),
        palace.Laid(0, "3c"),
        palace.PickedUp(0, "Kd 3c", "reserve"),
        palace.Drew(0, row("Kd 3c"), "reserve", "hand"),
        palace.NextTurn(1, Phase.PLAY, 0),
    )
    assert events(position(["", "4c"], face_down=["8c", ""], rules=PUB), parse_move("flip 0")) == (
        palace.Flipped(0, 0, "8c"),
        palace.Played(0, "8c"),
        palace.WentOut(0),
        palace.GameOver(Result(((0,), (1,)), "played-out")),
    )


def test_swapping_and_resigning():
    state = dealt(("4c", "Kh"), ("6c", "8c"), rules=BASE.evolve(swap="stock"), stock="2h")
    assert events(state, parse_move("swap 4c")) == (
        palace.Swapped(0, "4c", "2h", "stock"),
        palace.NextTurn(1, Phase.SWAP, 0),
    )
    assert events(position(["3c", "4c", "5c"], face_down=["", "Ac", ""]), Resign(1))[
        0
    ] == palace.Resigned(1, "4c Ac")


def test_an_illegal_move_has_no_events():
    with pytest.raises(IllegalMoveError, match="You do not have 4c"):
        events(position(["3c", "4c"]), parse_move("4c"))


class Client:
    """Keeps a table from its first view and events alone. It knows no rule of the game."""

    def __init__(self, first):
        self.table = attrs.asdict(first, recurse=False)
        self.players = [attrs.asdict(player, recurse=False) for player in first.players]

    def view(self):
        players = tuple(palace.PlayerView(**player) for player in self.players)
        return palace.View(**{**self.table, "players": players})

    def give_up(self, seat, cards):
        player = self.players[seat]
        player["hidden"] -= len(cards - player["hand"] - player["face_up"])
        player["hand"] -= cards
        player["face_up"] -= cards
        self.table["seen"] |= cards

    def hear(self, event):
        table = self.table
        player = self.players[getattr(event, "seat", 0)]
        match event:
            case palace.Swapped(seat, gave, took, source):
                if source == "hand":
                    self.give_up(seat, took)
                    player["hand"] |= gave
                else:
                    table["stock"] = (*table["stock"][len(took) :], *gave)
                    table["seen"] |= took
                player["face_up"] = player["face_up"] - gave | took
            case palace.Started(cards):
                table.update(pile=cards, stock=table["stock"][len(cards) :])
                table["seen"] |= cards
            case palace.Chanced():
                table["stock"] = table["stock"][1:]
                player["hidden"] += 1
            case palace.Called(_, call):
                table["call"] = call
            case palace.CallEnded():
                table["call"] = None
            case palace.JumpedIn(seat) | palace.FollowedUp(seat):
                table["turn"] = seat
            case palace.Removed(_, cards):
                table["burned"] |= cards
                table["pile"] = tuple(card for card in table["pile"] if card not in cards)
            case palace.TookFaceUp(_, cards):
                player.update(hand=cards, face_up=CardSet())
            case palace.Flipped():
                player["face_down"] -= 1
                player["hidden"] += 1
            case palace.Played(seat, cards) | palace.Laid(seat, cards):
                self.give_up(seat, CardSet(cards))
                table["pile"] += tuple(CardSet(cards))
            case palace.PickedUp(_, cards, to):
                assert cards == table["pile"]
                player[to] = player[to] | cards if to == "hand" else player[to] + cards
                table["pile"] = ()
            case palace.Burned(_, cards):
                table.update(burned=table["burned"] | cards, pile=())
            case palace.Reversed(direction):
                table["direction"] = direction
            case palace.Drew(_, cards, source, to):
                owner = table if source == "stock" else player
                owner[source] = owner[source][len(cards) :]
                player[to.replace("-", "_")] |= filter(None, cards)
                player["hidden"] += cards.count(None)
                table["seen"] |= player["face_up"]
            case palace.WentOut(seat):
                table["finished"] += (seat,)
            case palace.Resigned(seat, cards):
                player.update(hand=CardSet(), hidden=0, face_up=CardSet(), face_down=0, reserve=())
                table.update(burned=table["burned"] | cards, seen=table["seen"] | cards)
                table["resigned"] += (seat,)
            case palace.NextTurn(seat, phase, stall):
                table.update(turn=seat, phase=phase, stall=stall)
            case palace.GameOver(result):
                stall = table["stall"] + 1 if result.reason == "stalled" else 0
                table.update(result=result, phase=Phase.OVER, stall=stall)


@given(wild_records, randoms)
def test_a_client_keeps_its_table_right_from_events_alone(record, rng):
    seat = rng.choice([None, *range(len(record.start.players))])
    client = Client(view(record.start, seat))
    for before, move, state in steps(record):
        for event in events(before, move, seat):
            client.hear(attrs.evolve(event))
        # The engine's notes on who played or swapped last are no part of what a screen shows.
        notes = {"last_player": None, "last_count": 0, "swapped": ()}
        assert client.view() == attrs.evolve(view(state, seat), **notes)


def test_everybody_sees_the_card_that_refills_a_face_up_place():
    rules = palace.BASE.evolve(face_up_play="any-time", hand_size=1, table_size=1)
    state = palace.position(["4c", "5c"], face_up=["9c", "9d"], stock="Kd 2c", rules=rules)
    assert palace.Drew(0, "Kd", "stock", "face-up") in palace.events(state, palace.Play("9c"))
