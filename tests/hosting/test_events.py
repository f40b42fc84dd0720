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
from tests.games import randoms, wild_records
from tests.helpers import dealt, plugin, row, steps


def test_a_play_that_burns_reverses_and_draws():
    state = position(
        ["8s", "4c", "5c"],
        pile="8c 8d 8h",
        reserves=["Jd", "", ""],
        stock="Ac 3d 4d",
        rules=SEVEN_EIGHT,
    )
    assert events(state, parse_move("8s"), 1) == (
        palace.Played(0, CardSet("8s")),
        palace.Burned(0, row("8c 8d 8h 8s"), cause="run"),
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
        palace.Flipped(0, 1, Card.parse("3c")),
        palace.Laid(0, Card.parse("3c")),
        palace.PickedUp(0, row("Kd 3c"), "reserve"),
        palace.Drew(0, row("Kd 3c"), "reserve", "hand"),
        palace.NextTurn(1, Phase.PLAY, 0),
    )
    assert events(position(["", "4c"], face_down=["8c", ""], rules=PUB), parse_move("flip 0")) == (
        palace.Flipped(0, 0, Card.parse("8c")),
        palace.Played(0, CardSet("8c")),
        palace.WentOut(0),
        palace.GameOver(Result(((0,), (1,)), "played-out")),
    )


def test_swapping_and_resigning():
    state = dealt(("4c", "Kh"), ("6c", "8c"), rules=BASE.evolve(swap="stock"), stock="2h")
    assert events(state, parse_move("swap 4c")) == (
        palace.Swapped(0, CardSet("4c"), CardSet("2h"), "stock"),
        palace.NextTurn(1, Phase.SWAP, 0),
    )
    assert events(position(["3c", "4c", "5c"], face_down=["", "Ac", ""]), Resign(1))[
        0
    ] == palace.Resigned(1, CardSet("4c Ac"))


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

    def place(self, place):
        """Where a place is kept, under which key."""
        if isinstance(place, str):
            return self.table, place
        return self.players[place[1]], place[0].replace("-", "_")

    def take(self, place, cards):
        owner, key = self.place(place)
        if key == "face_down":
            owner[key] -= len(cards)
        elif isinstance(owner[key], CardSet):
            if key == "hand":
                owner["hidden"] -= sum(card not in owner[key] for card in cards)
            owner[key] -= [*filter(None, cards)]
        else:
            row = list(owner[key])
            for card in cards:
                row.remove(card if card in row else None)
            owner[key] = tuple(row)

    def put(self, place, cards):
        owner, key = self.place(place)
        is_mine = place == ("hand", self.table["seat"])
        known = [card if is_mine or card in self.table["seen"] else None for card in cards]
        if key == "face_down":
            owner[key] += len(cards)
            self.table["seen"] -= [*filter(None, cards)]
        elif isinstance(owner[key], CardSet):
            if key == "hand":
                owner["hidden"] += known.count(None)
            owner[key] |= [*filter(None, known)]
        else:
            owner[key] += tuple(known)

    def show(self, seat, cards):
        player = self.players[seat]
        player["hidden"] -= len(CardSet(cards) - player["hand"])
        player["hand"] |= cards
        self.table["seen"] |= cards

    def check_that_it_may_know(self, cards, *places):
        if ("hand", self.table["seat"]) not in places:
            assert all(card in self.table["seen"] for card in filter(None, cards))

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
            case palace.Stacked(seat, card, on):
                self.give_up(seat, CardSet(card))
                self.players[on]["face_up"] |= card
            case palace.Moved(_, source, to, cards, in_sight):
                if in_sight and source[0] == "hand":  # Picked by rank, or seen already.
                    self.show(source[1], cards)
                if to in ("pile", "burned") or to[0] in ("reserve", "face-up"):
                    table["seen"] |= cards
                self.check_that_it_may_know(cards, source, to)
                self.take(source, cards)
                self.put(to, cards)
                if source == "pile":
                    table["named"] = [pair for pair in table["named"] if pair[0] not in cards]
            case palace.Shown(_, source, None, cards) if source[0] == "hand":
                self.show(source[1], cards)
            case palace.Shown(_, source, to, cards) if to not in (None, table["seat"]):
                self.check_that_it_may_know(cards, source)
            case palace.Decided(seat):
                self.show(seat, event.cards - player["face_up"])
            case palace.Noted(plugin, note):
                table["notes"] = {**table["notes"], plugin: note}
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
                if rank := getattr(event, "as_rank", None):
                    named = [(card, rank) for card in cards if card.rank is not rank]
                    table["named"] = [*table["named"], *named]
            case palace.PickedUp(_, cards, to):
                assert cards == table["pile"]
                player[to] = player[to] | cards if to == "hand" else player[to] + cards
                table.update(pile=(), named=())
            case palace.Burned(_, cards):
                table.update(burned=table["burned"] | cards, pile=(), named=())
            case palace.Reversed(direction):
                table["direction"] = direction
            case palace.Drew(_, cards, source, to):
                if to == "face-up":
                    table["seen"] |= cards
                self.check_that_it_may_know(cards, (to, event.seat))
                self.take(source if source == "stock" else (source, event.seat), cards)
                self.put((to, event.seat), cards)
            case palace.WentOut(seat):
                table["finished"] += (seat,)
            case palace.Resigned(seat, cards):
                player.update(hand=CardSet(), hidden=0, face_up=CardSet(), face_down=0, reserve=())
                table.update(burned=table["burned"] | cards, seen=table["seen"] | cards)
                table["resigned"] += (seat,)
            case palace.NextTurn(seat, phase, stall):
                table.update(turn=seat, phase=phase, stall=stall)
            case palace.GameOver(result):
                table.update(result=result, phase=Phase.OVER)


@given(wild_records, randoms)
def test_a_client_keeps_its_table_right_from_events_alone_and_hears_no_secret(record, rng):
    seat = rng.choice([None, *range(len(record.start.players))])
    client = Client(view(record.start, seat))
    for before, move, state in steps(record):
        for event in events(before, move, seat):
            client.hear(attrs.evolve(event))
        # The engine's notes on who played or swapped last are no part of what a screen shows.
        notes = {"last_player": None, "last_count": 0, "swapped": ()}
        known = attrs.evolve(view(state, seat), **notes, question=None, setback=0, queued=())
        if state.is_over:  # No turn is announced then.
            client.table.update(stall=state.stall)
            if state.rules.plugins:
                client.table.update(turn=state.turn)
        assert attrs.evolve(client.view(), question=None, setback=0, queued=()) == known


def test_everybody_sees_the_card_that_refills_a_face_up_place():
    rules = palace.BASE.evolve(face_up_play="any-time", hand_size=1, table_size=1)
    state = palace.position(["4c", "5c"], face_up=["9c", "9d"], stock="Kd 2c", rules=rules)
    assert palace.Drew(0, row("Kd"), "stock", "face-up") in palace.events(state, palace.Play("9c"))


BURNS_ALL = plugin(effect=lambda self, count, pile, effect: attrs.evolve(effect, burns=True))


@pytest.mark.parametrize("plugins", [[], [BURNS_ALL]])
@pytest.mark.parametrize(
    ("pile", "move", "rank", "cause"),
    [
        ("Tc Td Ts", "Th", 10, "rank"),
        ("4c", "Xb as T", 10, "rank"),
        ("4c", "8h 9h Th", 10, "rank"),
        ("9c 9d", "9h Xb as 9", 9, "run"),
        ("4c", "8h", 8, "plugin"),
        ("4c", "Xb", 15, "plugin"),
    ],
)
def test_a_play_has_its_rank_and_a_burn_its_cause(pile, move, rank, cause, plugins):
    rules = palace.CLASSIC.plus("sequences", "joker-stands-in", *plugins)
    played, second, *_ = events(
        position(["8h 9h Th Xb", "5c"], pile=pile, rules=rules), parse_move(move)
    )
    assert played.rank is palace.Rank(rank)
    if plugins or cause != "plugin":
        assert (second.cause, second.plugin) == (cause, None)
    else:
        assert not isinstance(second, palace.Burned)
