"""The commands on a real pseudo-terminal that has no colour and no UTF-8."""

import io
import os
import re
import shutil
import signal
import subprocess
import sys
import time

import pytest

from palace_rules import Match, Play, Record, from_json, position, to_json, view
from tests.helpers import ROOT

pexpect = pytest.importorskip("pexpect")
pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")

PROMPT = "Your move> "
PLAY = "play --players 2 --seed 1"


@pytest.fixture
def start(tmp_path):
    children = []

    def start(arguments, **variables):
        plain = {"TERM": "dumb", "LC_ALL": "C", "PYTHONIOENCODING": "ascii", "PYTHONUTF8": "0"}
        command = ["-m", "palace_rules", *arguments.split()]
        child = pexpect.spawn(
            sys.executable,
            command,
            cwd=tmp_path,
            env=os.environ | plain | variables,
            echo=False,
            timeout=120,
            encoding="latin-1",
            # A shell's background job ignores Ctrl-C, and its children would inherit that.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        child.delaybeforesend = None
        child.logfile_read = io.StringIO()
        children.append(child)
        return child

    yield start
    for child in children:
        child.close(force=True)


def say(child, line):
    child.sendline(line)
    child.expect_exact(PROMPT)
    return child.before


def ending(child):
    """The exit status, and all that was printed."""
    child.expect(pexpect.EOF)
    child.close()
    out = child.logfile_read.getvalue()
    assert out.isascii()
    assert "\x1b" not in out
    assert "Traceback" not in out
    return child.exitstatus, out


def test_a_match_of_two_games_with_the_blue_cap(start):
    child = start(PLAY)
    while child.expect_exact([PROMPT, "Another game?"]) == 0:
        child.sendline("1")
    assert "lost." in child.before
    assert re.search(r": 1 win, 0 losses\s.*: 0 wins, 1 loss\s+Blue cap: ", child.before, re.DOTALL)
    assert "Blue cap: " in say(child, "y")
    child.sendline("resign")
    child.expect_exact("Another game?")
    assert "Bot 1 won, you lost." in child.before
    child.sendline("maybe")
    child.expect_exact("Answer yes or no")
    child.sendline("n")
    child.expect_exact("Save the match in palace.json?")
    child.sendline("n")
    assert ending(child)[0] == 0


def test_typed_moves_refusals_hints_and_rules(start):
    child = start(PLAY)
    child.expect_exact(PROMPT)
    secret = Match(2, seed=1).deal().players[0].face_down
    assert not any(str(card) in child.before.split() for card in secret)
    assert "Play has not begun" in say(child, "pick up")
    assert "There is no move #99" in say(child, "#99")
    assert "Did you mean 'hint'" in say(child, "hnit")
    assert "is not a card" in say(child, "7\xe9")
    assert "## Picking up" in say(child, "rules")
    assert "save FILE" in say(child, "HELP")
    assert "face down  ?? ?? ??" in say(child, "")
    assert "You kept your cards." in say(child, " Keep ")
    assert "You do not have a seven" in say(child, "7")
    place, cards = re.match(r"Hint: (#\d) Play (.*?)\. ", say(child, "hint")).groups()
    assert f"You played {cards}." in say(child, place)
    child.send("quit\nn\n")
    assert ending(child)[0] == 0


@pytest.mark.parametrize("leave", ["sendeof", "sendintr"])
def test_leaving_is_clean_and_a_saved_match_goes_on_as_it_would_have(start, tmp_path, leave):
    child = start(PLAY)
    child.expect_exact(PROMPT)
    say(child, "1")
    assert "Cannot write" in say(child, "save no/where.json")
    assert "Saved in My.json" in say(child, "save My.json")
    say(child, "1")
    table = say(child, "table")
    getattr(child, leave)()
    status, out = ending(child)
    assert (status, "--resume My.json" in out) == (0, True)

    resumed, unbroken = start("play --resume My.json"), start(PLAY)
    for each in (resumed, unbroken):
        each.expect_exact(PROMPT)
    assert resumed.before.endswith(table)
    assert [say(unbroken, "1") for _ in range(3)][-1] == say(resumed, "1")
    assert view(from_json((tmp_path / "My.json").read_bytes()).record.final, 0).turn == 0


def test_a_match_saved_by_the_first_release_resumes_and_another_file_is_not_lost(start, tmp_path):
    shutil.copy(ROOT / "tests/hosting/saved/session-1.json", tmp_path)
    (tmp_path / "notes.txt").write_text("mine")
    child = start("play --resume session-1.json")
    child.expect_exact(PROMPT)
    assert "Game 2" in child.before
    assert "Blue cap: You" in child.before
    assert "notes.txt exists already" in say(child, "save notes.txt")
    assert (tmp_path / "notes.txt").read_text() == "mine"


@pytest.fixture
def two_terminals(start):
    first = start(f"{PLAY} --save f.json")
    first.expect_exact(PROMPT)
    second = start("play --resume f.json")
    second.expect_exact(PROMPT)
    first.sendline("resign")
    first.expect_exact("Another game?")
    say(first, "y")
    return first, second


def test_quitting_in_a_second_terminal_keeps_the_progress_of_the_first(two_terminals, tmp_path):
    _, second = two_terminals
    second.sendline("quit")
    assert ending(second)[0] == 0
    assert [len(from_json(path.read_bytes()).earlier) for path in tmp_path.iterdir()] == [1]


def test_a_save_that_finds_the_file_changed_keeps_both_versions(two_terminals, tmp_path):
    first, second = two_terminals
    assert "changed f.json, so your match is now saved in f-2.json." in say(second, "keep")
    assert "changed" not in say(first, "keep") + say(second, "save ./f-2.json")
    second.sendline("quit")
    assert "--resume f-2.json" in ending(second)[1]
    games = {path.name: len(from_json(path.read_bytes()).earlier) for path in tmp_path.iterdir()}
    assert games == {"f.json": 1, "f-2.json": 0}


def test_your_move_is_saved_before_a_bot_thinks(start, tmp_path):
    slow = "import time\ndef bot(*_):\n    print('Hmm', flush=True)\n    time.sleep(100)"
    (tmp_path / "slow.py").write_text(slow)
    (tmp_path / "f.json").write_text(to_json(Record(position(["4c 5c", "6c"]))))
    child = start("play --resume f.json --bots slow:bot")
    child.expect_exact(PROMPT)
    say(child, "save kept.json")
    child.sendline("4")
    child.expect_exact("Hmm")
    child.kill(signal.SIGKILL)
    assert from_json((tmp_path / "kept.json").read_bytes()).record.moves == (Play("4c"),)


def test_the_left_arrow_edits_the_line(start):
    pytest.importorskip("readline")
    child = start(PLAY, TERM="xterm")
    child.expect_exact(PROMPT)
    assert "You kept your cards." in say(child, "kep\x1b[De")


def still_running(group):
    listing = subprocess.check_output(["ps", "-A", "-o", "pgid=", "-o", "stat="], text=True)
    processes = map(str.split, listing.splitlines())
    return any(int(pgid) == group and not state.startswith("Z") for pgid, state in processes)


@pytest.mark.parametrize("jobs", [1, 2])
def test_simulate_shows_progress_and_stops_on_ctrl_c(start, jobs):
    child = start(f"simulate --games 100000000 --jobs {jobs}")
    child.expect_exact("200 of 100,000,000 games")
    assert still_running(child.pid)
    child.sendintr()
    status, out = ending(child)
    assert (status, out.split()[-1]) == (130, "Stopped.")
    assert_all_end(child.pid)


SLOW_TO_START = """
import multiprocessing, signal, sys, time
from palace_rules._cli import main

if __name__ == "__main__":
    multiprocessing.set_start_method(sys.argv[1])
    sys.exit(main(["simulate", "--games", "100000000", "--jobs", "2"]))
# A worker comes here before it has been set up. It gets one Ctrl-C early, so that its parent cannot
# end it before it has had time to complain.
signal.raise_signal(signal.SIGINT)
print(flush=True)
time.sleep(1)
"""


@pytest.mark.parametrize("method", ["spawn", "forkserver"])
def test_ctrl_c_while_the_workers_start_gives_no_traceback(method, tmp_path):
    (tmp_path / "slow.py").write_text(SLOW_TO_START)
    with subprocess.Popen(
        [sys.executable, "slow.py", method],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        assert (process.communicate(timeout=60)[1], process.wait()) == (b"\nStopped.\n", 130)
    assert_all_end(process.pid)


def assert_all_end(group):
    # From Python 3.14 a pool has helper processes, which leave just after their parent.
    for _ in range(300):
        if not still_running(group):
            return
        time.sleep(0.1)
    pytest.fail("A worker was left running.")


def test_french_loses_only_its_accents_on_this_terminal(start):
    child = start(f"{PLAY} --language fr")
    child.expect_exact("Votre coup> ")
    assert "C'est a vous. Echangez" in child.before
    child.send("quitter\nnon\n")
    assert "\\" not in ending(child)[1]


def test_a_terminated_tournament_takes_its_workers_with_it(tmp_path):
    (tmp_path / "noisy.py").write_text("def bot(*_):\n    print(flush=True)\n    while True: pass")
    options = ["simulate", "--jobs", "2", "--bots", "noisy:bot"]
    command = [sys.executable, "-m", "palace_rules", *options]
    with subprocess.Popen(
        command, cwd=tmp_path, stdout=subprocess.PIPE, start_new_session=True
    ) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGTERM)
    assert_all_end(process.pid)
