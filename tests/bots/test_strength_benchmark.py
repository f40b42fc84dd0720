"""The strength benchmark loses no game when it is interrupted."""

import json
from concurrent.futures import ThreadPoolExecutor

from tests.benchmarks import strength


def outcomes(lines):
    return sorted((line["game"], line["lost"], line["choices"]) for line in lines)


def test_it_plays_only_the_games_that_its_file_lacks(tmp_path):
    def measure(file, games, rules="base"):
        with ThreadPoolExecutor(1) as pool:
            return strength.play_the_missing(file, "counting against greedy", rules, games, pool)

    whole, cut = tmp_path / "whole.jsonl", tmp_path / "cut.jsonl"
    expected = measure(whole, 8)
    measure(cut, 2, rules="classic")
    measure(cut, 5)
    before = cut.read_bytes()
    cut.write_bytes(before[:-20])

    assert outcomes(measure(cut, 8)) == outcomes(expected)
    lines = cut.read_bytes().splitlines()
    assert lines[:6] == before.splitlines()[:6]
    assert outcomes(map(json.loads, lines[2:])) == outcomes(expected)


def test_the_summary_counts_losses_and_the_time_of_a_choice():
    lines = [
        {"game": game, "lost": game % 4 == 0, "choices": 10, "seconds": 1.0, "longest": game / 1000}
        | {"moves": 50 + game % 3, "pick_ups": game % 2, "circled": game < 6}
        for game in range(400)
    ]
    assert strength.summary(lines, 2) == (
        "lost 100 of 400, 25.0% (21.7% to 28.7%), 100.00 ms a choice, 399 ms at most, "
        "51 moves and 0.5 pick-ups by choice a game, a position four times in 1.5%"
    )
