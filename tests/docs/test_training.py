"""docs/examples/train.py, with much shorter rounds."""

import gzip
import json
import runpy
import shutil
from argparse import Namespace

import pytest

from palace_rules import CLASSIC
from palace_rules._kernel.bots.network import Layer, Network
from palace_rules.bots import random_bot
from tests.helpers import ROOT, python

np = pytest.importorskip("numpy")

from palace_rules.batch import Tables  # noqa: E402

SHORTER = {"TABLES = 12, 32": "TABLES = 2, 8", "STEPS = 16, 64": "STEPS = 2, 64"}


@pytest.fixture
def script(tmp_path, monkeypatch):
    """The names of a copy of the script, which lies in the current folder."""
    text = (ROOT / "docs/examples/train.py").read_text(encoding="utf-8")
    for long, short in SHORTER.items():
        assert long in text
        text = text.replace(long, short)
    (tmp_path / "train.py").write_text(text, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    return Namespace(**runpy.run_path("train.py"))


def train(options):
    return python("train.py", "--games", 2, *options.split())


def test_the_guides_commands_train_on_a_rule_file_and_play_against_the_result(script, run):
    shutil.copy(ROOT / "docs/examples/our_table.toml", ".")
    done = train("--rules our_table.toml --players 3 --rounds 1")
    assert (done.stderr, done.stdout.count("greedy")) == ("", 2)
    played = run("play --rules our_table.toml --bots train:TrainedBot --seed 1", *["1"] * 5, "quit")
    assert "played" in played


def test_a_run_that_is_stopped_goes_on_to_the_same_network(script):
    options = "--rounds 3 --file"
    assert train(f"{options} whole.npz").returncode == 0
    stopping = "import sys, train; train.print = lambda *_, flush: sys.exit(3); train.main()"
    assert python("-c", stopping, *options.split(), "cut.npz").returncode == 3
    resumed = train(f"{options} cut.npz").stdout
    assert ("Round 1" in resumed, "Round 2" in resumed) == (False, True)
    whole, cut = (script.load(name)[0].arrays for name in ("whole.npz", "cut.npz"))
    assert all(map(np.array_equal, whole, cut))


def test_a_file_of_other_settings_or_a_damaged_one_is_left_as_it_is(script, tmp_path):
    assert train("--rules pub --rounds 1 --jobs 2").returncode == 0
    file = tmp_path / "bot.npz"
    whole = file.read_bytes()
    for saved, message in [
        (whole, "has other rules"),
        (whole[:-99], "is damaged"),
        (b"", "is damaged"),
    ]:
        file.write_bytes(saved)
        assert train("--rules classic --rounds 2").stderr.startswith(f"bot.npz {message}")
        assert file.read_bytes() == saved


def test_the_exported_weights_score_as_the_trained_network_does(script, tmp_path):
    network = script.Network.untrained(np.random.default_rng(1))
    for array in network.weights + network.biases:
        array += np.random.default_rng(2).normal(0, 0.1, array.shape)
    script.export(network, tmp_path / "weights.gz")
    saved = json.loads(gzip.decompress((tmp_path / "weights.gz").read_bytes()))
    shipped = Network([Layer(*layer) for layer in saved["layers"]], saved["scale"])
    features = Tables(2, 2, seed=1).moves()[2]
    scores = [shipped.score(row[row > 0].tolist()) / saved["scale"] ** 2 for row in features]
    assert scores == pytest.approx(network.scores(features), abs=0.02)
    assert np.ptp(scores) > 0.2


def test_learning_brings_the_chances_to_their_targets(script):
    rng, features = np.random.default_rng(1), Tables(2, 2, seed=1).moves()[2]
    network, targets = script.Network.untrained(rng), rng.uniform(0.1, 0.9, len(features))
    for _ in range(300):
        network.learn(features, targets.astype(np.float32), 0.001)
    assert np.abs(script.chances(network.scores(features)) - targets).mean() < 0.05


def test_a_move_gets_the_discounted_result_of_its_own_seat_and_game(script):
    class Unsure:
        def scores(self, features):
            return np.zeros(len(features))

    seats = np.tile(np.arange(64)[:, None] % 2, 8)
    results, over = np.zeros((64, 8, 2)), np.zeros((64, 8), bool)
    results[3, 0], over[3, 0] = [1, 0], True
    targets = script.examples((np.zeros((64, 8, 1)), seats, results, over), Unsure())[1]
    first, second = targets.reshape(64, 8).T[:2]
    earlier = [script.DISCOUNT * (0.5 + script.LAMBDA * (result - 0.5)) for result in (1, 0)]
    assert first[:4] == pytest.approx([*earlier, 1, 0])
    assert first[4:].tolist() == second[4:].tolist()


@pytest.mark.parametrize(("limit", "win"), [(80, 0.25), (5, 1)])
def test_a_stall_counts_as_a_whole_win_only_if_the_rules_themselves_say_so(script, limit, win):
    tables = Tables(8, 2, CLASSIC.evolve(swap="none", stall_limit=limit), seed=1)
    found = set()
    for _ in range(200):
        results, over = script.step(tables, tables.bot_actions(random_bot))
        found |= set(results[over].ravel().tolist())
    assert {0, win} <= found <= {0, win / 2, win}
