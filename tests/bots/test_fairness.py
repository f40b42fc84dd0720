"""Seating, intervals, and games that can be played again."""

import json
import pickle
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from statistics import fmean

import pytest

from palace_rules import BASE, PalaceError
from palace_rules.bots import SearchBot, greedy_bot, play_game, random_bot, tournament

SHORT = BASE.evolve(hand_size=2, table_size=1, swap="none", stall_limit=2)


@pytest.mark.parametrize("seats", [2, 3, 4, 5, 6, 7])
def test_every_bot_has_every_seat_and_follows_every_other_equally_often(seats):
    bots = {str(number): random_bot for number in range(seats)}
    rows = tournament(bots, seats * (seats - 1), SHORT, seed=1, keep_games=True).game_rows()
    seatings = [row["seating"] for row in rows]
    sat = Counter(pair for seating in seatings for pair in enumerate(seating))
    followed = Counter((s[seat - 1], s[seat]) for s in seatings for seat in range(seats))
    assert (len(sat), set(sat.values())) == (seats * seats, {seats - 1})
    assert (len(followed), set(followed.values())) == (seats * (seats - 1), {seats})


@pytest.mark.parametrize("seats", [3, 4, 6])
def test_copies_of_one_bot_tie_beside_a_weak_one(seats):
    bots = {**{f"copy {number}": greedy_bot for number in range(seats - 1)}, "weak": random_bot}
    *copies, weak = tournament(bots, 360, "classic+first-out-wins", seed=1).rows()
    mean = fmean(row["wins"] for row in copies)
    assert sum((row["wins"] - mean) ** 2 / mean for row in copies) < [3.9, 6, 7.9, 9.5][seats - 3]
    assert weak["wins"] < mean / 2


def test_the_intervals_cover_about_95_in_100():
    # The mean of all 200 small tournaments stands in for the truth.
    bots = {"a": greedy_bot, "b": random_bot, "c": greedy_bot}
    runs = [tournament(bots, 60, SHORT, seed=seed).rows() for seed in range(200)]
    for key in ("mean_place", "loss_rate"):
        covered = []
        for rows in zip(*runs, strict=True):
            truth = fmean(row[key] for row in rows)
            covered += [row[f"{key}_low"] <= truth <= row[f"{key}_high"] for row in rows]
        assert 0.93 < fmean(covered) < 0.98


def test_a_games_row_is_plain_and_plays_the_game_again():
    bots = {"greedy": greedy_bot, "random": random_bot, "search": SearchBot(2)}
    result = tournament(bots, 4, SHORT, seed=1, keep_games=True)
    for row in json.loads(json.dumps(result.game_rows())):
        record = play_game([bots[name] for name in row["seating"]], SHORT, seed=row["seed"])
        assert (record.move_count, record.start.turn) == (row["length"], row["leader"])
        assert row["places"][record.final.result.places[0][0]] == min(row["places"])
    assert pickle.loads(pickle.dumps(result.losses)) == json.loads(json.dumps(result.losses))
    with pytest.raises(PalaceError, match="keep_games=True"):
        tournament(bots, 1, SHORT).game_rows()


class Counting:
    """Its moves depend on all that it has ever heard."""

    heard = 0

    def observe(self, events):
        self.heard += len(events)

    def __call__(self, known, rng):
        return (greedy_bot if self.heard % 3 else random_bot)(known, rng)


@pytest.mark.parametrize("pool", [ThreadPoolExecutor, ProcessPoolExecutor])
def test_bots_with_a_memory_give_one_result_on_any_executor(pool):
    bots = dict.fromkeys("ab", Counting()) | {"c": greedy_bot}
    with pool(2) as executor:
        assert tournament(bots, 30, seed=1, executor=executor) == tournament(bots, 30, seed=1)


def test_the_wrong_kind_of_argument_is_a_type_error():
    with pytest.raises(TypeError, match="executor"):
        tournament(dict.fromkeys("ab", greedy_bot), 1, executor=2)
    with pytest.raises(TypeError, match="view"):
        SearchBot()(None, None)
