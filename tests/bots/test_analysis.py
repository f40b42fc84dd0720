"""Analysis, against endgames that are solved by trying every line."""

from functools import cache
from random import Random

import attrs

from palace_rules import CLASSIC, Record, apply, distinct_moves, position, view
from palace_rules.bots import SearchBot
from palace_rules.bots._review import review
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
        assert (values[found[0].move], min(each.error for each in found) > 0) == (1, True)


def test_a_review_marks_nearly_every_losing_move_and_no_winning_one():
    marked = {1: [], -1: []}
    for state, values in endgames(25):
        for move, worth in values.items():
            (verdict,) = review(Record(state, [move]), SearchBot(600), None, seed=0)
            marked[worth].append(verdict.is_blunder)
    assert not any(marked[1])
    assert sum(marked[-1]) >= 0.9 * len(marked[-1])


def test_a_move_is_judged_from_what_its_player_knew():
    def verdict(hand, face_down):
        state = position(["5c Kc", hand], face_down=["", face_down], rules=RULES)
        return list(review(Record(state, distinct_moves(state)[:1]), SearchBot(50), 0, seed=0))

    assert verdict("Ac", "3c") == verdict("3c", "Ac") != []
