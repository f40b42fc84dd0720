"""The calls that a game screen is built on."""

from collections import Counter
from itertools import combinations
from random import Random

import attrs
import pytest
from hypothesis import given

import palace_rules as palace
from palace_rules import (
    BASE,
    CLASSIC,
    Card,
    CardSet,
    Decide,
    OutOfTurn,
    ParseError,
    Play,
    Record,
    Resign,
    State,
    Transfer,
    events,
    from_data,
    from_json,
    legal_moves,
    moves_with,
    parse_move,
    position,
    to_data,
    to_json,
    transfers,
    view,
    why_illegal,
)
from palace_rules._values.moves import cards_of, mover_of
from palace_rules.bots import BotError, greedy_bot, next_move, play_bots, play_game, random_bot
from tests.games import randoms, wild_records, wild_states
from tests.helpers import dealt, made, near_misses, plugin, row, steps
from tests.hosting.test_json import SAVED, VALIDATOR


def places_in(table):
    """The cards at each place of a state or a view, with `None` for those that it hides."""
    places = {"pile": [*table.pile], "stock": [*table.stock], "burned": [*table.burned]}
    for seat, player in enumerate(table.players):
        down = player.face_down
        places["hand", seat] = [*player.hand, *[None] * getattr(player, "hidden", 0)]
        places["face-up", seat] = [*player.face_up]
        places["face-down", seat] = [None] * down if isinstance(down, int) else [*down]
        places["reserve", seat] = [*player.reserve]
    return places


def check_transfers(before, move, viewer):
    moved, state = transfers(before, move, viewer), made(before, move)
    places, truth = places_in(view(before, viewer)), places_in(state)
    ahead, out_of_sight = places_in(view(state, viewer)), set()
    for transfer in moved:
        assert transfer.cards
        source = places[transfer.source]
        if None in transfer.cards:  # It may be a card that a plugin has only just hidden there.
            source[:] = [None if card in out_of_sight else card for card in source]
        for card in transfer.cards:
            source.remove(card if card in source else None)
        places[transfer.to] += transfer.cards
        if transfer.to == "stock" or transfer.to[0] in ("hand", "face-down"):
            is_own = transfer.to == ("hand", viewer)
            out_of_sight |= set() if is_own else set(transfer.cards) - set(ahead[transfer.to])
    for place, shown in ahead.items():
        assert len(places[place]) == len(shown), place
        assert set(places[place]) - {None} <= set(truth[place]), place
        if place in ("pile", "burned", ("hand", viewer)) or place[0] in ("face-up", "reserve"):
            assert Counter(places[place]) == Counter(shown), place
    assert places["pile"] == [*state.pile]
    told = {card for event in events(before, move, viewer) for card in cards_in(event)}
    assert {card for each in moved for card in each.cards} - {None} <= told
    return moved


def cards_in(event):
    for field in attrs.astuple(event, recurse=False):
        for each in field if isinstance(field, tuple | CardSet) else [field]:
            if isinstance(each, Card):
                yield each


@given(wild_records, randoms)
def test_transfers_lead_to_the_next_view_and_tell_no_more_than_the_events(record, rng):
    seats = range(len(record.start.players))
    viewer = rng.choice([None, *seats])
    for before, move, _ in steps(record):
        moved = check_transfers(before, move, viewer)
        if rng.random() < 0.1:
            assert from_json(to_json(moved)) == moved
            still_in = [seat for seat in seats if before.players[seat].card_count]
            check_transfers(before, Resign(rng.choice(still_in)), viewer)


def test_a_burn_and_a_draw_that_only_the_mover_sees():
    state = position(["Tc", "4c"], pile="9c", stock="Ac 3d 4d", rules=CLASSIC)
    burn = Transfer(("hand", 0), "pile", row("Tc")), Transfer("pile", "burned", row("9c Tc"))
    assert transfers(state, Play("Tc"), 0) == (
        *burn,
        Transfer("stock", ("hand", 0), row("Ac 3d 4d")),
    )
    assert transfers(state, Play("Tc")) == (*burn, Transfer("stock", ("hand", 0), row("?? ?? ??")))


def test_a_play_comes_from_where_each_card_lay():
    rules = BASE.evolve(face_up_play="any-time")
    state = position(["7c 7s 9c", "4c"], face_up=["7d", ""], rules=rules)
    assert transfers(state, Play("7c 7d 7s")) == (
        Transfer(("hand", 0), "pile", row("7c")),
        Transfer(("face-up", 0), "pile", row("7d")),
        Transfer(("hand", 0), "pile", row("7s")),
    )


def test_a_flip_and_a_chance_card_that_fail_go_by_way_of_the_pile():
    state = position(["", "4c"], face_down=["Ac 3c", ""], pile="Kd", rules=CLASSIC)
    pick_up = Transfer("pile", ("hand", 0), row("Kd 3c"))
    assert transfers(state, palace.Flip(1)) == (
        Transfer(("face-down", 0), "pile", row("3c")),
        pick_up,
    )
    rules = CLASSIC.evolve(chance_card="stuck")
    state = position(["5c 6c 7c", "4c"], stock="3c", pile="Kd", rules=rules)
    assert transfers(state, palace.Chance()) == (Transfer("stock", "pile", row("3c")), pick_up)


def test_keeping_moves_nothing_and_an_illegal_move_is_refused():
    state = dealt(("4c", "Kh"), ("6c", "8c"))
    assert transfers(state, palace.Swap()) == ()
    with pytest.raises(palace.IllegalMoveError, match="Play has not begun"):
        transfers(state, Play("Kh"))
    with pytest.raises(palace.StateError, match="viewer's seat"):
        transfers(state, palace.Swap(), 2)


def test_a_resignation_does_not_tell_the_order_of_the_face_down_cards():
    one, other = (position(["3c", "4c"], face_down=[row, ""]) for row in ("Ac 5c", "5c Ac"))
    assert transfers(one, Resign(0), 1) == transfers(other, Resign(0), 1)


def test_transfers_and_standings_are_saved_in_lists():
    text = (SAVED / "transfers-4.json").read_text()
    moved = Transfer(("hand", 0), "pile", row("7c")), Transfer("stock", ("hand", 0), row("??"))
    assert from_json(text) == from_data(to_data(moved)) == moved
    standings = palace.Match(["Ann", "Bo"]).standings
    assert from_data(to_data(standings)) == standings
    for data in (to_data(moved), to_data(moved[0]), to_data(standings)):
        VALIDATOR.validate(data)


@given(wild_states, randoms)
def test_moves_with_finds_exactly_the_accepted_moves_that_use_those_cards(state, rng):
    for seat in {state.turn, rng.randrange(len(state.players))}:
        known, listed = view(state, seat), legal_moves(state, seat)
        tried = [*rng.sample(listed, min(len(listed), 8)), *near_misses(state, rng, 12, seat)]
        for cards in map(cards_of, tried):
            found = moves_with(known, cards)
            assert len(set(found)) == len(found)
            assert all(cards_of(move) == cards and not why_illegal(state, move) for move in found)
            accepted = {move for move in tried if not why_illegal(state, move)} | {*listed}
            assert {move for move in accepted if cards_of(move) == cards} <= set(found)


def test_moves_with_finds_every_sequence_and_every_rank_of_a_joker():
    rules = CLASSIC.plus("sequences").evolve(jokers=2, joker_as="Q K")
    known = view(position(["5c 5d 6c 6d 7h Xb", "4c"], pile="4d", rules=rules), 0)
    found = [move for cards in combinations(known.hand, 3) for move in moves_with(known, cards)]
    assert found == [Play([five, six, "7h"]) for five in ("5c", "5d") for six in ("6c", "6d")]
    assert moves_with(known, "Xb") == (Play("Xb"), Play("Xb", as_rank="Q"), Play("Xb", as_rank="K"))


def test_moves_with_no_cards_out_of_turn_and_for_a_spectator():
    state = position(["5c", "4c 4h"], pile="4d", rules=CLASSIC.evolve(jump_in="match"))
    assert moves_with(view(state, 1), "4h") == (OutOfTurn(1, Play("4h")),)
    assert moves_with(view(state, 1), "5c") == moves_with(view(state, None), ()) == ()
    blind = position(["", "4c"], face_down=["Ac 3c", ""], pile="Kd", rules=BASE)
    assert moves_with(view(blind, 0), ()) == legal_moves(blind)


def test_moves_with_finds_a_plugins_own_move_and_does_not_list_a_huge_hand():
    boast = plugin(offer=lambda self, moves, known: [*moves, Decide("boast", cards=known.hand)])
    known = view(position(["5c", "4c"], rules=CLASSIC.plus(boast)), 0)
    assert moves_with(known, "5c") == (Play("5c"), Decide("boast", cards="5c"))
    rules = CLASSIC.evolve(packs=4)
    hand = [card for card in rules.deck(2) if card.rank < 9]
    assert moves_with(view(position([hand, "Kc"], rules=rules), 0), "7c3 7h4") == (Play("7c3 7h4"),)


@pytest.mark.parametrize("rules", ["classic", "pub+jump-in+follow-up"])
def test_next_move_makes_the_moves_of_play_bots_one_at_a_time(rules):
    bots = {1: random_bot, 2: greedy_bot}
    record, at_once, one_by_one = Record(palace.new_game(3, rules, seed=3)), Random(1), Random(1)
    while not record.final.is_over:
        expected = play_bots(record, bots, at_once)
        while (move := next_move(record, bots, one_by_one)) is not None:
            record = record.after(move)
        assert record == expected
        if not record.final.is_over:
            record = record.after(legal_moves(record.final)[0])
    assert next_move(record, bots, one_by_one) is None


def test_between_two_bots_moves_a_person_can_jump_in():
    rules = CLASSIC.evolve(jump_in="match")
    record = Record(position(["5c 9c", "6c 9d", "5d Kc"], rules=rules))
    bots = {0: greedy_bot, 1: greedy_bot}
    record = record.after(next_move(record, bots, Random(1)))
    assert moves_with(view(record.final, 2), "5d") == (OutOfTurn(2, Play("5d")),)
    assert next_move(record, bots, Random(1)) == Play("6c")
    assert next_move(record, bots | {2: greedy_bot}, Random(1)) == OutOfTurn(2, Play("5d"))
    assert next_move(record, {0: greedy_bot}, Random(1)) is None


def test_next_move_blames_a_bot_that_fails():
    with pytest.raises(BotError, match="illegal"):
        next_move(Record(position(["5c", "6c"])), {0: lambda known, rng: Play("6c")}, Random(1))


@given(wild_records, randoms)
def test_history_has_each_move_with_its_seat_and_events(record, rng):
    viewer = rng.choice([None, *range(len(record.start.players))])
    assert [*record.history(viewer)] == [
        (mover_of(move, state.turn), move, events(state, move, viewer))
        for state, move, _ in steps(record)
    ]


def test_history_names_who_jumped_in_or_resigned_and_checks_the_viewer_at_once():
    start = position(["5c 9c", "6c 9d", "5d Kc"], rules=CLASSIC.evolve(jump_in="match"))
    record = Record(start, [Play("5c"), parse_move("seat 2: 5d"), Resign(1)])
    assert [seat for seat, _, _ in record.history()] == [0, 2, 1]
    assert [*Record(start).history()] == []
    with pytest.raises(palace.StateError, match="viewer's seat"):
        record.history(3)


def test_kind_refuses_any_other_value():
    record = play_game([greedy_bot] * 2, seed=1)
    assert from_json(to_json(record.start), kind=State) == record.start
    assert from_data(to_data(Play("7c")), kind=palace.Move) == Play("7c")
    for value, kind, message in [
        (record, State, "Expected a State, not a Record"),
        (record.moves, State, "a State, not a tuple"),
        (palace.PickUp(), Play, "a Play, not a PickUp"),
        (Resign(0), palace.Move, "Decide or OutOfTurn, not a Resign"),
    ]:
        with pytest.raises(ParseError, match=message):
            from_json(to_json(value), kind=kind)
    with pytest.raises(TypeError, match="kind must be a class such as State"):
        from_json(to_json(record), kind="record")
