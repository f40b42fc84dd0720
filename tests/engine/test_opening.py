"""A larger deal, choosing the face-up cards, swapping together, and the first play."""

from palace_rules import BASE, CLASSIC, Phase, Started, events, new_game, parse_move, resign, view
from tests.helpers import ONE_PACK, after, code, dealt, moves, row, text

SEATS = (("Kc", "4c 9c"), ("Kd", "2d 5d"), ("Kh", "6h 7h"))


def begun(rules, stock="", seats=SEATS):
    return after(dealt(*seats, rules=rules, stock=stock), *["keep"] * len(seats))


def test_a_larger_deal_is_drawn_up_only_to_the_hand_size():
    state = new_game(2, BASE.evolve(deal_size=5, swap="none"), deck=ONE_PACK, dealer=1)
    assert [len(player.hand) for player in state.players] == [5, 5]
    assert len(after(state, moves(state)[0]).players[0].hand) == 4


def test_choosing_deals_the_face_up_cards_into_the_hand_unseen():
    state = new_game(2, "classic+choose-face-up", deck=ONE_PACK, dealer=1)
    assert (text(state.players[0].hand), state.players[0].face_up) == ("3h 4c 4h 5c 5h 6c", set())
    assert (view(state, 1).players[0].hidden, len(moves(state))) == (6, 20)
    assert {code(state, move) for move in ("keep", "show 3h 4c", "show 3h 4c 4h 5c")} == {
        "bad-swap"
    }
    shown = after(state, "show 5c 5h 6c")
    assert (text(shown.players[0].face_up), text(shown.seen), shown.turn) == ("5c 5h 6c",) * 2 + (
        1,
    )


def test_a_seat_that_swaps_early_is_passed_over():
    state = after(dealt(*SEATS, rules=BASE.plus("swap-together")), "seat 1: swap Kd for 2d")
    assert (text(state.players[1].face_up), state.turn, state.swapped) == ("2d", 0, (1,))
    assert (code(state, "seat 1: keep"), code(state, "seat 0: keep")) == ("out-of-turn",) * 2
    assert after(state, "keep").turn == 2
    assert after(state, "seat 2: keep", "keep").phase is Phase.PLAY
    assert code(after(state, "keep"), "seat 0: keep") == "out-of-turn"
    assert code(dealt(*SEATS), "seat 1: keep") == "out-of-turn"


def test_any_card_may_start_the_pile_but_sets_nothing_off():
    state = begun(BASE.plus("start-card"), "Tc 8c")
    assert (text(state.pile), state.turn, str(state.stock[0])) == ("Tc", 0, "8c")
    eights = BASE.plus("start-card", "eight-reverses", "eight-skips").with_power(
        8, chooses="next-player"
    )
    state = begun(eights, "8c")
    assert (state.turn, state.direction, state.phase, moves(state)) == (0, 1, "play", ["play 9c"])


def test_a_plain_start_turns_cards_until_one_is_not_wild():
    before = after(
        dealt(*SEATS, rules=BASE.evolve(start_card="plain"), stock="2c Tc 8c"), "keep", "keep"
    )
    assert events(before, parse_move("keep"))[1] == Started(row("2c Tc 8c"))
    assert text(begun(BASE.evolve(start_card="plain"), "2c 8c 9d").pile) == "2c 8c"
    assert text(begun(BASE.evolve(start_card="any"), "2c 8c").pile) == "2c"


def test_a_start_card_caps_attacks_and_counts_in_a_run():
    assert moves(begun(BASE.plus("start-card", "seven-or-lower"), "7c")) == ["play 4c"]
    assert moves(begun(BASE.plus("start-card", "three-attacks"), "3c")) == ["pick up"]
    assert after(begun(BASE.plus("start-card").evolve(burn_run=2), "4d"), "4c").pile == ()


def test_there_is_no_start_card_without_a_stock():
    state = new_game(6, BASE.evolve(start_card="plain", swap="none"), seed=1)
    assert (state.stock, state.pile) == ((), ())


def test_the_game_opens_with_the_lowest_rank_that_is_not_wild():
    state = begun(BASE.plus("open-lowest"), seats=(("Kc", "9c 9d 5c"), ("Kd", "2d 4d 8d")))
    assert (state.phase, state.turn, moves(state)) == (Phase.OPEN, 1, ["play 4d"])
    assert (code(state, "8d"), code(state, "2d")) == ("must-open", "must-open")
    assert after(state, "4d").phase is Phase.PLAY


def test_an_opener_with_only_wild_cards_plays_any_and_other_moves_are_as_usual():
    rules = CLASSIC.evolve(open_lowest=True, lead="left-of-dealer", start_card="any")
    state = begun(
        rules.evolve(chance_card="any-time"), "9h", (("Kc", "2c 4c Tc"), ("Kd", "5d 6d 7d"))
    )
    assert moves(state) == ["play 2c", "play Tc", "chance", "pick up"]
    assert {after(state, move).phase for move in moves(state)} == {Phase.PLAY}


def test_the_opening_goes_on_when_the_opener_resigns():
    state = resign(begun(BASE.plus("open-lowest")), 0)
    assert (state.phase, state.turn, moves(state)) == (Phase.OPEN, 1, ["play 5d"])
