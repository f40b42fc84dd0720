"""Plays of several ranks: sequences, and jokers that stand in."""

import pytest

import palace_rules as palace
from palace_rules import BASE, CLASSIC, Play, Rank, parse_move, position, selectable, view
from tests.helpers import after, code, moves, text

RUNS, JOKERS = CLASSIC.plus("sequences"), CLASSIC.plus("joker-stands-in")
ONE_SUIT = CLASSIC.evolve(sequences="one-suit")


def runs(state):
    return [str(move) for move in palace.legal_moves(state) if getattr(move, "rank", 1) is None]


def test_each_run_of_ranks_is_listed_once_and_its_twins_are_accepted():
    state = position(["4c 4d 5d 6h 7s", "Kc"], rules=RUNS)
    assert runs(state) == ["play 4c 5d 6h", "play 4c 5d 6h 7s", "play 5d 6h 7s"]
    assert text(after(state, "4d 5d 6h").players[0].hand) == "4c 7s"


def test_in_one_suit_it_is_listed_for_each_suit_and_suits_are_distinct():
    state = position(["4c 5c 6c 4d 5d 6d 7h", "Kc"], rules=ONE_SUIT)
    assert (runs(state), code(state, "5c 6c 7h")) == (
        ["play 4c 5c 6c", "play 4d 5d 6d"],
        "mixed-ranks",
    )
    assert {Play("4c"), Play("4d")} <= set(palace.distinct_moves(state))


def test_only_the_last_card_of_a_sequence_has_its_power():
    state = position(["7c 8c 9c Tc Jc", "Kc", "Kd"], rules=RUNS.plus("eight-skips"))
    assert (after(state, "7c 8c 9c").turn, after(state, "8c 9c Tc").pile) == (1, ())
    assert code(state, "9c Tc Jc") == "mixed-ranks"


@pytest.mark.parametrize(
    ("rules", "pile", "play", "refusal"),
    [
        (RUNS, "7d", "6c 7c 8c", "6c cannot go on 7d: play a seven or higher, a two or a ten."),
        (RUNS.plus("seven-or-lower"), "", "6c 7c 8c", "8c cannot go on 7c."),
        (RUNS, "", "6c 7c", "Play one rank, or a sequence of 3 or more cards, not 6c 7c."),
        (CLASSIC, "", "6c 7c 8c", "Play one rank at a time, not 6c 7c 8c."),
    ],
)
def test_a_sequence_is_refused_for_its_first_card_that_does_not_fit(rules, pile, play, refusal):
    state = position(["6c 7c 8c", "Kc"], pile=pile, rules=rules)
    assert str(palace.why_illegal(state, Play(play))) == refusal


def test_match_first_narrows_a_sequence_by_its_first_rank():
    assert runs(position(["4c 5c 6c 7c", "Kc"], pile="4d", rules=BASE.plus("sequences"))) == [
        "play 4c 5c 6c",
        "play 4c 5c 6c 7c",
    ]


def test_a_limit_on_a_play_spares_sequences():
    state = position(["4c 4d 5c 6c", "Kc"], rules=RUNS.plus("one-at-a-time"))
    assert (code(state, "4c 4d"), code(state, "4c 5c 6c")) == ("too-many", None)


def test_a_screen_lights_up_every_card_that_could_go_on_with_a_sequence():
    known = view(position(["4c 5c 5d 6h 9c", "Kc"], rules=RUNS), 0)
    assert [text(selectable(known, chosen)) for chosen in ("4c", "4c 5d")] == ["5c 5d 6h", "6h"]


def test_a_named_joker_has_the_powers_of_its_rank_and_counts_in_a_run():
    state = position(["Xb 9c 4c", "8c Kc"], pile="9d 9h", rules=JOKERS)
    assert after(state, "9c Xb as 9").pile == after(state, "Xb as T").pile == ()
    named = after(state, "Xb as Q")
    assert (named.named, named.top) == (((palace.Card.parse("Xb"), Rank.QUEEN),), Rank.QUEEN)
    assert str(palace.why_illegal(named, Play("8c"))).startswith("8c cannot go on Xb as a queen")
    assert after(named, "pick up").named == ()


def test_plain_sets_are_listed_before_named_plays():
    state = position(["Xb Ac", "4c"], pile="Ad", rules=CLASSIC.evolve(jokers=2, joker_as="K A"))
    assert moves(state) == ["play Ac", "play Xb", "play Xb as A", "play Ac Xb as A", "pick up"]
    assert [code(state, play) for play in ("Ac as A", "Xb as 2", "Xb as K", "Ac Xb")] == [
        "bad-name",
        "bad-name",
        "too-low",
        "mixed-ranks",
    ]


def test_the_view_supplies_the_rank_that_was_not_typed():
    known = view(position(["7h Xb", "4c"], rules=JOKERS), 0)
    assert parse_move("7h Xb", known) == parse_move("7 x", known) == Play("7h Xb", as_rank="7")
    assert parse_move("joker", known) == Play("Xb")
