"""Analysis, against endgames that are solved by trying every line."""

from functools import cache
from random import Random

import attrs
import pytest

from palace_rules import (
    CLASSIC,
    PalaceError,
    Play,
    Record,
    StateError,
    apply,
    distinct_moves,
    new_game,
    position,
    position_key,
    view,
)
from palace_rules.bots import SearchBot, hint, play_game, review, solve
from tests.helpers import ONE_PACK

RULES = CLASSIC.evolve(voluntary_pick_up=False, stall_limit=14)


@cache
def value(state):
    """For seat 0, with best play on both sides."""
    if state.result:
        return (0 in state.result.winners) - (0 in state.result.losers)
    values = [value(apply(state, move)) for move in distinct_moves(state)]
    return min(values) if state.turn else max(values)


def endgames(count):
    """Tables with nothing hidden, where one move wins and another loses, with each move's value."""
    rng = Random(1)
    while count:
        cards = rng.sample(ONE_PACK, 6)
        state = position([cards[:3], cards[3:5]], pile=cards[5:], rules=RULES)
        state = attrs.evolve(state, seen=state.seen | cards)
        values = {move: value(apply(state, move)) for move in distinct_moves(state)}
        if set(values.values()) == {1, -1}:
            count -= 1
            yield state, values


def test_the_best_move_of_an_analysis_wins():
    for state, values in endgames(25):
        found = SearchBot(600).analyse(view(state, 0), Random(1))
        assert {each.move for each in found} == set(values)
        assert [each.score for each in found] == sorted((e.score for e in found), reverse=True)
        assert (values[found[0].move], found[0].is_proved) == (1, True)


def test_a_solved_endgame_agrees_with_trying_every_line_and_a_search_plays_it():
    won = 0
    for state, values in endgames(25):
        solved = solve(state)
        assert {each.error for each in solved} == {0}
        # Trying every line ends in a stall, which has a winner, where `solve` sees no result.
        assert all(each.score in (0, values[each.move]) for each in solved)
        if solved[0].score == 1:
            won += 1
            assert values[SearchBot(25)(view(state, 0), Random(1))] == 1
    assert won > 20


def test_a_win_that_greedy_replies_would_hide_is_found():
    state = position(["2h 3h 4h Qs", "3c Jh"], rules="classic")
    assert SearchBot()(view(state, 0), Random(1)) in (Play("3h"), Play("4h"))
    assert {each.move: each.score for each in solve(state)}[Play("Qs")] == -1


def test_solve_gives_up_at_its_limit_and_needs_two_players():
    assert solve(new_game(2, seed=1), limit=1000) is None
    with pytest.raises(StateError, match="two players who are in, not 3"):
        solve(new_game(3, seed=1))


def test_a_score_with_hidden_cards_is_not_proved():
    state = new_game(2, seed=1)
    found = SearchBot(20).analyse(view(state, state.turn), Random(1))
    assert not any(each.is_proved for each in found)


def test_a_position_key_ignores_suits_what_is_seen_and_the_stall():
    state = position(["7c 9d", "4c"], pile="5c", stock="Kd")
    alike = attrs.evolve(position(["7h 9s", "4d"], pile="5s", stock="Kc", seen="7h"), stall=3)
    others = [
        position(["7c 9d", "4c"], pile="5c", stock="Kd", turn=1),
        position(["7c 8d", "4c"], pile="5c", stock="Kd"),
    ]
    assert len({position_key(each) for each in (state, alike)}) == 1
    assert len({position_key(each) for each in (state, *others)}) == 3


def test_a_review_marks_nearly_every_losing_move_and_no_winning_one():
    marked = {1: [], -1: []}
    for state, values in endgames(25):
        for move, worth in values.items():
            (verdict,) = review(Record(state, [move]))
            marked[worth].append(verdict.better is not None)
    assert not any(marked[1])
    assert sum(marked[-1]) >= 0.9 * len(marked[-1])


def test_a_move_is_judged_from_what_its_player_knew():
    def verdict(hand, face_down):
        state = position(["5c Kc", hand], face_down=["", face_down], rules=RULES)
        return review(Record(state, distinct_moves(state)[:1]), 0, iterations=50)

    assert verdict("Ac", "3c") == verdict("3c", "Ac") != ()


def test_a_review_gives_the_hint_for_a_mistake_and_never_blames_the_hints_own_move():
    state = position(["4c Tc", "Ah"], pile="3d", rules=CLASSIC)
    (verdict,) = review(Record(state, [Play("4c"), Play("Ah")]), seat=0)
    assert (verdict.number, verdict.better, verdict.loss) == (1, hint(view(state, 0)), 2)
    assert (verdict.played.move, verdict.best.move) == (Play("4c"), Play("Tc"))

    rules = CLASSIC.evolve(cards="2c 3c 4c 5c 6c 7c 8c 9c Tc Jc Qc Kc Ac", table_size=1)
    record = play_game([lambda known, rng: hint(known).move, "random"], rules, seed=1)
    verdicts = review(record, iterations=16)
    assert {each.seat for each in verdicts} == {0, 1}
    assert {(each.loss, each.better) for each in verdicts if each.seat == 0} == {(0, None)}
    assert review(record, 1, iterations=16) == tuple(each for each in verdicts if each.seat)
    with pytest.raises(PalaceError, match="seat"):
        review(record, 2)


@cache
def loses_within(state, moves):
    """Whether seat 1 can force a win in so many moves."""
    if state.is_over or not moves:
        return state.finished == (1,)
    after = (loses_within(apply(state, move), moves - 1) for move in distinct_moves(state))
    return any(after) if state.turn else all(after)


def test_in_a_proved_loss_a_search_plays_the_longest_defence():
    rng, differing = Random(1), 0
    for _ in range(200):
        cards = rng.sample(ONE_PACK, 7)
        state = position([cards[:4], cards[4:6]], pile=cards[6:], seen=cards, rules=CLASSIC)
        if loses_within(state, 8):
            lengths = {
                move: next(n for n in range(8) if loses_within(apply(state, move), n))
                for move in distinct_moves(state)
            }
            differing += len(set(lengths.values())) > 1
            assert lengths[SearchBot()(view(state, 0), rng)] == max(lengths.values())
    assert differing > 10
