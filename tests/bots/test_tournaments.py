import json
import pickle
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor

import pytest

from palace_rules import BASE, PalaceError, view, why_illegal
from palace_rules.bots import BotError, SearchBot, greedy_bot, play_game, random_bot, tournament
from tests.bots.test_bots import cheat

BOTS = {"greedy": greedy_bot, "random": random_bot, "again": greedy_bot}


def test_seats_rotate_on_repeated_deals():
    met = {"a": [], "b": [], "c": []}

    def watching(name):
        def bot(known, rng):
            if known.phase == "swap":
                met[name].append((known.seat, known.hand))
            return greedy_bot(known, rng)

        return bot

    tournament({name: watching(name) for name in met}, 6, seed=1)
    assert len(set(met["a"])) == 6
    for deal in (slice(0, 3), slice(3, 6)):
        assert set(met["a"][deal]) == set(met["b"][deal]) == set(met["c"][deal])


def test_the_result_adds_up_and_converts_to_rows():
    result = tournament(BOTS, 90, BASE.evolve(stall_limit=3, table_size=5, hand_size=7), seed=1)
    rows = json.loads(json.dumps(result.rows()))
    assert [row["name"] for row in rows] == list(result.losses) == list(BOTS)
    assert sum(result.mean_place.values()) == pytest.approx(6)
    assert sum(result.losses.values()) >= 90 - result.draws > 0
    assert result.draws > 0
    for row in rows:
        assert row["loss_rate_low"] < row["losses"] / 90 == row["loss_rate"] < row["loss_rate_high"]
        assert 1 <= row["mean_place_low"] < row["mean_place"] < row["mean_place_high"] <= 3
    assert pickle.loads(pickle.dumps(result)) == result


def test_intervals_and_the_table():
    # Equal bots on mirrored deals lose exactly half of each deal, so little doubt is left.
    result = tournament({"one": greedy_bot, "\x1b[2J": greedy_bot}, 100, seed=1)
    assert str(result).splitlines() == [
        "bot      wins  losses         loss rate (95%)     mean place (95%)",
        "one        50      50  50.0% (48.0% to 52.0%)  1.50 (1.48 to 1.52)",
        r"\x1b[2J    50      50  50.0% (48.0% to 52.0%)  1.50 (1.48 to 1.52)",
        "100 games, 0 draws, seed 1",
    ]
    row = tournament(BOTS, 1, seed=1).rows()[0]
    assert (row["mean_place_low"], row["mean_place_high"]) == (1, 3)


def test_an_unseeded_tournament_can_be_repeated():
    result = tournament(BOTS, 9)
    assert tournament(BOTS, 9, seed=result.seed) == result


def assert_same_as_serial(executor):
    assert tournament(BOTS, 230, seed=1, executor=executor) == tournament(BOTS, 230, seed=1)
    searching = {"search": SearchBot(3), "greedy": greedy_bot}
    assert tournament(searching, 2, seed=1, executor=executor) == tournament(searching, 2, seed=1)

    with pytest.raises(BotError, match="'sly'") as caught:
        tournament({"greedy": greedy_bot, "sly": cheat}, 50, seed=1, executor=executor)
    error, state = caught.value, caught.value.record.final
    assert error.name == "sly"
    assert why_illegal(state, cheat(view(state, state.turn), None))
    with pytest.raises(BotError) as again:
        play_game([greedy_bot, cheat], seed=error.seed)
    assert again.value.record == error.record


@pytest.mark.parametrize("pool", [ThreadPoolExecutor, ProcessPoolExecutor])
def test_a_pool_gives_the_same_result_and_the_same_failure(pool):
    with pool(2) as executor:
        assert_same_as_serial(executor)


def test_a_dask_cluster_gives_the_same_result_and_the_same_failure():
    distributed = pytest.importorskip("distributed")
    options = {
        "n_workers": 2,
        "threads_per_worker": 1,
        "host": "127.0.0.1",
        "dashboard_address": "127.0.0.1:0",
    }
    with distributed.LocalCluster(**options) as cluster, distributed.Client(cluster) as client:
        assert_same_as_serial(client.get_executor())


def test_only_so_many_batches_are_out_at_once_and_they_are_cancelled_on_a_failure():
    futures = []

    class Idle:
        def submit(self, function, batch):
            futures.append(Future())
            if len(futures) == 1:
                futures[0].set_result(function(batch))
            return futures[-1]

    def interrupt(played):
        assert played == 99  # Whole deals of three games.
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        tournament(BOTS, 10**9, seed=1, executor=Idle(), progress=interrupt)
    assert len(futures) == 100
    assert all(future.cancelled() for future in futures[1:])


@pytest.mark.parametrize(
    ("bots", "games", "error", "message"),
    [
        (BOTS, 0, PalaceError, "games must be at least 1"),
        (BOTS, True, TypeError, "games"),
        ({"alone": greedy_bot}, 1, PalaceError, "from 2 to 12"),
        ([greedy_bot, random_bot], 1, TypeError, "a mapping"),
        ({1: greedy_bot, 2: random_bot}, 1, TypeError, "name"),
    ],
)
def test_bad_arguments_name_the_cause(bots, games, error, message):
    with pytest.raises(error, match=message):
        tournament(bots, games)
