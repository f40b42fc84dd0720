import palace_rules as palace
from palace_rules import BASE, CLASSIC, Rank, events, fitting_ranks, parse_move, position
from tests.helpers import after, code, moves, row, text

THREES = BASE.plus("three-attacks")


def test_only_an_answer_fits_on_an_attack_wild_or_not():
    state = position(["2c 3d Tc Ac", "4c"], pile="Kc 3c", rules=THREES)
    assert (fitting_ranks(state), moves(state)) == ((Rank.THREE,), ["play 3d", "pick up"])
    assert (code(state, "2c"), code(state, "pick up Ac")) == ("must-answer", "cannot-lay")


def test_not_on_bars_even_an_answer():
    state = position(["3d 4d", "4c"], pile="3c", rules=THREES.with_power(3, not_on="3"))
    assert code(state, "3d") == "not-on"


def test_under_attack_there_is_no_flip_and_no_chance():
    blind = position(["", "4c"], face_down=["3d", ""], pile="3c", rules=THREES)
    assert (moves(blind), code(blind, "flip 0")) == (["pick up"], "must-answer")
    stuck = position(["5c", "4c"], pile="3c", stock="3d", rules=THREES.evolve(chance_card="forced"))
    assert (moves(stuck), code(stuck, "chance")) == (["pick up"], "must-answer")


def test_an_answer_passes_the_attack_on_and_the_attackers_leave_the_game():
    state = position(["3c 5c", "3d 6c", "7c"], pile="Kc", rules=CLASSIC.plus("three-attacks"))
    assert events(state, parse_move("3c"))[1] == palace.Attacked(1)
    assert events(after(state, "3c", "3d"), parse_move("pick up")) == (
        palace.Removed(2, row("3c 3d")),
        palace.PickedUp(2, row("Kc"), "hand"),
        palace.NextTurn(0, "play", 0),
    )


def test_a_laid_card_has_no_power_but_leaving():
    state = position(["4c 5c", "Ac"], pile="Kc", rules=BASE.with_power(4, leaves=True, burns=True))
    taken = after(state, "pick up 4c")
    assert (text(taken.players[0].hand), "4c" in taken.burned) == ("5c Kc", True)


def test_a_pick_up_that_leaves_a_player_with_nothing_puts_them_out():
    rules = BASE.with_power(4, leaves=True).with_power("K", leaves=True)
    assert after(position(["4c", "Ac", "Ad"], pile="Kc", rules=rules), "pick up 4c").finished == (
        0,
    )


def test_a_rank_that_attacks_is_never_transparent():
    rules = THREES.plus("three-transparent")
    assert position(["Ac", "4c"], pile="Kc 3c", rules=rules).top is Rank.THREE


def test_an_attack_shows_through_a_transparent_answer():
    rules = THREES.plus("eight-transparent").with_power(3, answered_by="8")
    assert moves(after(position(["8c 5c", "Ac"], pile="3c", rules=rules), "8c")) == ["pick up"]


def test_an_attacker_with_again_leads_only_after_the_pick_up():
    state = after(position(["3c 5c", "6c", "7c"], rules=THREES.with_power(3, again=True)), "3c")
    assert (state.turn, after(state, "pick up").turn) == (1, 0)
