import inspect
import json
import os
import stat
import subprocess
import sys
import time
from concurrent.futures import BrokenExecutor

import pytest

from palace_rules import HOUSE_RULES, PRESETS, PUB, PalaceError, RuleSet, __version__, from_json
from palace_rules._cli import main
from palace_rules._cli.files import save
from palace_rules._cli.simulate import _pool
from palace_rules._kernel.rules.turn import make
from palace_rules.bots import greedy_bot, play_game, random_bot, tournament
from palace_rules.wording._voice import Voice
from tests.helpers import ROOT, python

RULE_FILE = ROOT / "docs/examples/our_table.toml"
SAVED = ROOT / "tests/hosting/saved"
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, status=0):
        assert main(list(map(str, arguments))) == status
        out, err = capsys.readouterr()
        assert (out if status else err) == ""
        return err if status else out

    return run


def test_the_demo_prints_a_whole_game_and_who_lost(run):
    record = play_game([greedy_bot] * 4, PUB, seed=5)
    out = run("demo", "--players", 4, "--rules", "Pub", "--seed", 5)
    assert f"\n{record.move_count:4}. Seat" in out
    assert out.endswith(f"seat {record.final.result.loser} lost.\n")


def test_an_unseeded_demo_tells_its_seed(run):
    out = run("demo")
    assert run("demo", "--seed", out.split()[1].rstrip(".")) == out


def test_a_saved_demo_replays(run, tmp_path):
    out = run("demo", "--seed", 1, "--rules", RULE_FILE, "--save", "game.json")
    assert out.endswith(run("replay", "game.json"))
    assert from_json((tmp_path / "game.json").read_bytes()).start.rules.hand_size == 4


def test_the_files_of_the_first_release_replay(run):
    assert "Seat 1 resigned." in run("replay", SAVED / "record-1.json")
    assert "The game is not over." in run("replay", SAVED / "session-1.json")


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_write_that_fails_leaves_the_old_file_whole(run, tmp_path, monkeypatch, step):
    def full(*_):
        raise OSError(28, "No space left on device")

    (tmp_path / "game.json").write_text("old")
    monkeypatch.setattr(os, step, full)
    with pytest.raises(PalaceError, match=r"Cannot write game\.json: No space left"):
        save("game.json", "new", Voice(), replacing=b"old")
    assert "Cannot write new.json: No space left" in run("demo", "--save", "new.json", status=2)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("game.json", "old")]


@posix
def test_saving_keeps_a_link_and_the_files_mode(tmp_path):
    real, link = tmp_path / "real.json", tmp_path / "link.json"
    real.touch(0o600)
    link.symlink_to(real)
    save(str(link), "new", Voice(), replacing=b"")
    assert (link.is_symlink(), stat.S_IMODE(real.stat().st_mode)) == (True, 0o600)
    assert real.read_text() == "new"


@pytest.mark.parametrize("command", ["demo", "play"])
@pytest.mark.parametrize("source", [RULE_FILE, SAVED / "session-2.json"])
def test_no_command_replaces_a_file_that_it_has_not_read(run, tmp_path, command, source):
    (tmp_path / "mine").write_bytes(source.read_bytes())
    assert "mine exists" in run(command, "--save", "mine", status=2)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [source.read_bytes()]


def test_rules_are_listed_and_explained(run):
    listing = run("rules")
    assert all(f"\n  {name} " in listing for name in [*PRESETS, *HOUSE_RULES])
    assert run("rules", "--rules", RULE_FILE) == run("rules", RULE_FILE)
    assert run("rules", "pub") == PUB.describe()
    assert run("rules", RULE_FILE) == RuleSet.from_toml(RULE_FILE.read_text()).describe()


def test_simulate_runs_the_tournament(run):
    bots = {"greedy": greedy_bot, "random": random_bot, "greedy-2": greedy_bot}
    result = tournament(bots, 30, "seven-eight", seed=1)
    options = ["simulate", "--games", 30, "--players", 3, "--rules", "seven-eight", "--seed", 1]
    assert run(*options, "--bots", "Greedy, random") == f"{result}\n"
    assert json.loads(run(*options, "--json", "--jobs", 2))["bots"] == result.rows()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["dance"], "invalid choice"),
        (["demo", "--players", "x"], "invalid int value"),
        (["demo", "--players", "0"], "from 2 to 12, not 0"),
        (["demo", "--players", "9" * 30], "from 2 to 12"),
        (["demo", "--rules", "clasic"], "Did you mean 'classic'"),
        (["demo", "--rules", "mine.toml"], "Cannot read mine.toml: No such file"),
        (["demo", "--rules", SAVED / "move-1.json"], "move-1.json: The rule file is not TOML"),
        (["demo", "--save", "no/where.json"], "Cannot write no/where.json"),
        (["demo", "--save", "."], "Cannot write ."),
        (["demo", "--a\nb\x1b"], r"--a\nb\x1b"),
        (["replay"], "required: FILE"),
        (["replay", "."], "Cannot read ."),
        (["replay", SAVED / "view-1.json"], "Expected a Record or Session, not a View"),
        (["simulate", "--bots", "gredy"], "Did you mean 'greedy'"),
        (["simulate", "--bots", ","], "Unknown bot"),
        (["simulate", "--bots", "greedy:5"], "Only search takes a budget"),
        (["simulate", "--bots", "search:0"], "iterations must be at least 1"),
        (["simulate", "--bots", "greedy,random,greedy", "--players", "2"], "only 2 seats"),
        (["simulate", "--games", "0"], "games must be at least 1"),
        (["simulate", "--jobs", "0"], "--jobs must be from 1"),
        (["play", "--resume", SAVED / "record-1.json", "--seed", "1"], "--seed cannot go with"),
        (["play", "--save", RULE_FILE], "exists: go on with --resume"),
        (["rules", "pub", "--rules", "classic"], "not allowed with"),
        (["demo", "--language", "fr", "--save", "no/x"], "Ce dossier n’existe pas"),
    ],
)
def test_a_mistake_gives_one_line_and_status_2(run, arguments, message):
    (line,) = run(*arguments, status=2).splitlines()
    assert line.startswith("palace-rules: ")
    assert message in line


def test_help_and_version():
    said = python("-m", "palace_rules", "--version").stdout
    build = "uncompiled" if inspect.isfunction(make) else "compiled"
    assert said == f"palace-rules {__version__} ({build} kernel)\n"
    for arguments in ([], ["--help"]):
        done = python("-m", "palace_rules", *arguments)
        assert (done.returncode, "simulate" in done.stdout) == (0, True)


@posix
def test_a_reader_that_stops_early_causes_no_traceback():
    command = [sys.executable, "-m", "palace_rules", "demo"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_resuming_from_a_record_leaves_it_as_it_is(tmp_path):
    saved = (ROOT / "tests/hosting/saved/record-1.json").read_bytes()
    (tmp_path / "game.json").write_bytes(saved)
    done = python("-m", "palace_rules", "play", "--resume", "game.json", cwd=tmp_path, input="y\n")
    assert (done.returncode, (tmp_path / "game.json").read_bytes()) == (0, saved)


@posix
def test_a_new_match_does_not_replace_a_file_in_the_home_folder(tmp_path):
    (tmp_path / "match.json").write_text("mine")
    home = os.environ | {"HOME": str(tmp_path)}
    done = python("-m", "palace_rules", "play", "--save=~/match.json", env=home, input="")
    assert (done.returncode, (tmp_path / "match.json").read_text()) == (2, "mine")


def test_the_pool_of_simulate_is_stopped_with_no_future_cancelled():
    # A cancelled one would now and then add a traceback to Ctrl-C.
    with pytest.raises(KeyboardInterrupt), _pool(2) as pool:  # noqa: PT012
        futures = [pool.submit(time.sleep, 60) for _ in range(20)]
        futures[-1].cancel()
        raise KeyboardInterrupt
    assert all(isinstance(future.exception(), BrokenExecutor) for future in futures)
