"""Matches, reviews and the user's own bots, with typed lines piped in."""

import json
import os
import shlex
import shutil
import subprocess
import sys

import pytest

from palace_rules import Match, OutOfTurn, Record, Session, from_json, parse_move, position, to_json
from tests.helpers import BUSY_RULES, ROOT

OWN = """
from palace_rules.bots import random_bot
short = lambda view, rng: random_bot(view, rng)

class Tidy:
    def begin(self, view):
        self.seat = view.seat

    def __call__(self, view, rng):
        assert view.seat == self.seat
        return random_bot(view, rng)
"""
posix = pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs Linux's devices")


def saved(path):
    return from_json(path.read_bytes(), kind=Session)


def test_a_match_keeps_every_game_and_its_bots(run, tmp_path):
    run("play --seed 1 --bots random,search:2 --save m.json", "resign", "y", "resign", "y")
    run("play --resume m.json", "resign", "y")
    session = saved(tmp_path / "m.json")
    assert (len(session.earlier), session.bots) == (3, {1: "random", 2: "search:2"})
    assert run("replay m.json").count("Seat 0 resigned.") == 3


def test_a_match_of_format_2_still_resumes(run, tmp_path):
    shutil.copy(ROOT / "tests/hosting/saved/session-2.json", tmp_path)
    assert "Game 2" in run("play --resume session-2.json")
    assert saved(tmp_path / "session-2.json") == saved(ROOT / "tests/hosting/saved/session-2.json")


def test_a_whole_game_with_every_kind_of_move(run):
    out = run(f"play --seed 2 --rules {BUSY_RULES} --bots greedy", *["#1"] * 400)
    assert all(
        words in out for words in ("Game over", "You followed up with", "You called higher.")
    )


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("en", "Hint: #2 Play K♠. Bot 1's last card is a queen, so Bot 1 must pick up 2 cards."),
        ("fr", "Conseil : #2 Jouer K♠. La dernière carte de Robot 1 est une dame"),
    ],
)
def test_a_hint_has_its_place_in_the_menu_and_a_reason(run, tmp_path, language, line):
    state = position(["Jc Ks", "Qs"], pile="7h", seen="Qs", rules="classic")
    (tmp_path / "game.json").write_text(to_json(Record(state)))
    assert line in " ".join(run(f"play --resume game.json --language {language}", "hint").split())


def test_the_bots_are_medium_unless_a_level_is_named(run, tmp_path):
    run("play --save usual.json")
    run("play --save mixed.json --bots Easy,hard")
    assert saved(tmp_path / "usual.json").bots == {1: "medium", 2: "medium"}
    assert saved(tmp_path / "mixed.json").bots == {1: "easy", 2: "hard"}


def test_a_number_is_a_rank_and_a_moment_out_of_turn_can_be_let_go(run, tmp_path):
    state = position(["4c 7s Qs", "Ac Kc"], pile="7c 7d 7h", turn=1, rules="classic+jump-in")
    (tmp_path / "game.json").write_text(to_json(Record(state)))
    assert "Bot 1 played K♣." in run("play --resume game.json", "")
    run("play --resume game.json", "7", "q", "save kept.json")
    assert saved(tmp_path / "kept.json").record.moves[:2] == (
        OutOfTurn(0, parse_move("7s")),
        parse_move("Qs"),
    )


def test_the_line_to_resume_with_can_be_pasted(run):
    line = run("play --language fr", "save my game.json").split("palace-rules ")[-1].splitlines()[0]
    assert "Partie 1" in run(line)


def test_own_bots_play_and_a_file_never_imports_them(run, tmp_path):
    (tmp_path / "mine.py").write_text(OWN)
    options = "simulate --games 8 --seed 1 --players 4 --bots mine:short,mine:Tidy"
    assert run(options) == run(f"{options} --jobs 2")
    assert "--bots mine:Tidy" in run("play --bots mine:Tidy --save m.json", "keep")
    assert "Game 1" in run("play --resume m.json --bots mine:Tidy")
    (tmp_path / "mine.py").write_text("open('imported', 'w')")
    assert "name the bots again with --bots" in run("play --resume m.json", status=2)
    assert not (tmp_path / "imported").exists()
    assert "has no attribute 'absent'" in run("simulate --bots mine:absent", status=2)


def test_a_review_marks_the_blunder(run, tmp_path):
    record = Record(position(["4c Tc", "Ac"], rules="classic"), map(parse_move, ["4c", "Ac"]))
    (tmp_path / "game.json").write_text(to_json(record))
    report = " ".join(run("review game.json").split())
    assert "Blunder. A better move scores +1.00: Play Tc. You are sure to go out" in report
    (row,) = json.loads(run("review game.json --json --seat 0"))
    assert (row["number"], row["move"], row["blunder"]) == (1, "play 4c", True)
    assert (row["best"], row["reasons"][0]["code"]) == ("play Tc", "goes-out")
    assert [row["seat"] for row in json.loads(run("review game.json --json"))] == [0, 1]
    assert "--seat must be from 0 to 1" in run("review game.json --seat 2", status=2)


def shell(line, folder):
    line = line.replace("palace-rules", shlex.join([sys.executable, "-m", "palace_rules"]))
    return subprocess.run(line, shell=True, cwd=folder, capture_output=True, text=True, timeout=120)


@posix
@pytest.mark.parametrize(
    "line",
    [
        "palace-rules demo >/dev/full",
        "palace-rules --help >/dev/full",
        "palace-rules demo >&-",
        "ulimit -n 16; palace-rules simulate --jobs 20",
        "palace-rules demo --save games/",
    ],
)
def test_a_failing_machine_gives_one_line_and_status_2(line, tmp_path):
    done = shell(line, tmp_path)
    assert (done.returncode, len(done.stderr.splitlines()), os.listdir(tmp_path)) == (2, 1, [])


@posix
@pytest.mark.parametrize("target", ["/dev/stdout >>log", "/dev/fd/3 3>>log"])
def test_saving_to_an_open_log_keeps_the_log(target, tmp_path):
    (tmp_path / "log").write_text("kept\n")
    shell(f"palace-rules demo --save {target}", tmp_path)
    assert (tmp_path / "log").read_text().startswith('kept\n{\n  "kind": "record"')


def test_a_game_under_the_users_plugin_is_played_saved_and_replayed(run, tmp_path):
    shutil.copy(ROOT / "tests/odd_plugins.py", tmp_path)
    (tmp_path / "ours.py").write_text("from odd_plugins import Meddler\nodd = Meddler(1)")
    game = "--plugin ours:odd --save game.json --seed 1 --players 2 --rules classic"
    assert "The house rule 'meddler'" in run(f"play {game}", *["#1"] * 30)
    assert "The house rule 'meddler'" in run("replay game.json --plugin ours:odd")
    assert "--plugin" in run("replay game.json", status=2)
    assert "Cannot load the plugin 'ours:Meddler'" in run("demo --plugin ours:Meddler", status=2)


def test_a_game_with_stacks_sequences_and_jokers_is_played_to_its_end(run):
    rules = "classic+stack-face-up+sequences+joker-stands-in"
    assert "Game over:" in run(f"play --players 2 --seed 1 --rules {rules}", *["#1"] * 300)


def test_a_narrow_terminal_gets_short_lines_and_a_big_deal_a_short_menu(run, monkeypatch, tmp_path):
    monkeypatch.setenv("COLUMNS", "40")
    (tmp_path / "big.toml").write_text('preset = "classic"\nhand_size = 7\ntable_size = 5\n')
    out = run("play --seed 1 --rules big.toml", "help", "rules", "keep", "#1", "hint", "dance")
    assert max(len(line.split("Your move> ")[-1]) for line in out.splitlines()) < 40
    assert ("#40 " in out, "#41 " in out, "For any other move" in out) == (True, False, True)


def test_moves_can_be_typed_in_french(run):
    assert "Vous avez gardé" in run("play --seed 1 --rules classic --language fr", "je garde")


OURS = """
import palace_rules as palace

class PassOnce(palace.Plugin):
    name = "pass-once"

    def offer(self, moves, known):
        return moves if known.notes else [*moves, palace.Decide("pass")]

    def on_move(self, events, referee):
        if isinstance(events[0], palace.Decided):
            referee.note = (0,)

    def word_note(self, note, words):
        return "The pass is spent."

class Misspelt(palace.Plugin):
    name = "misspelt"

    def may_pickup(self, known, allowed): ...

class Brittle(palace.Plugin):
    name = "brittle"

    def may_play(self, cards, known, allowed):
        return {}[cards]
"""


def test_a_plugins_pass_and_note_in_the_terminal(run, tmp_path):
    (tmp_path / "passing.py").write_text(OURS)
    (tmp_path / "r.toml").write_text('preset = "classic"\nswap = "none"')
    command = "play --rules r.toml --plugin passing:PassOnce --players 2 --seed 1"
    out = run(command, "pass", "pass", "hlep")
    last_screen = out[out.rindex("Play goes") :]
    assert last_screen.count("The pass is spent.") == 1
    assert "'pass' is not one of your moves now." in last_screen
    assert "Did you mean 'help'?" in last_screen
    assert "(0,)" not in out


@pytest.mark.parametrize("command", ["play", "demo", "simulate"])
def test_each_command_refuses_a_misspelt_hook(command, run, tmp_path):
    (tmp_path / "passing.py").write_text(OURS)
    assert "Did you mean may_pick_up()?" in run(f"{command} --plugin passing:Misspelt", status=2)


def test_the_command_says_in_which_line_a_hook_failed(run, tmp_path):
    (tmp_path / "passing.py").write_text(OURS)
    said = run("demo --plugin passing:Brittle", status=2)
    assert said.endswith("failed in may_play(): KeyError. See passing.py, line 26.\n")


def test_quitting_a_match_without_a_file_offers_to_save_it(run, tmp_path):
    assert "Save the match in palace.json? [Y/n]" in run("play --seed 1", "keep", "quit", "n")
    assert not any(tmp_path.iterdir())
    assert "--resume palace.json" in run("play --seed 1", "keep", "quit", "")
    assert "--resume palace-2.json" in run("play --seed 1", "keep", "quit", "y")
    assert "--resume mine.json" in run("play --seed 1", "keep", "quit", "save mine.json")
    assert len({saved(path) for path in tmp_path.iterdir()}) == 1


def test_resuming_refuses_a_plugin_that_the_match_does_not_have(run, tmp_path):
    (tmp_path / "passing.py").write_text(OURS)
    run("play --save m.json")
    said = run("play --resume m.json --plugin passing:PassOnce", status=2)
    assert "--plugin cannot add 'pass-once' with --resume" in said


FAILING = """
import os
import palace_rules as palace

class Failing(palace.Plugin):
    name = "failing"

    def {hook}(self, *given):
        if os.path.exists("broken") and {condition}:
            raise KeyError("secret")
        return {answer}
"""


@pytest.mark.parametrize(
    ("hook", "condition", "answer"),
    [
        ("on_move", "isinstance(given[0][0], palace.Played) and given[0][0].seat == 0", "None"),
        ("on_move", "isinstance(given[0][0], palace.Played) and given[0][0].seat == 1", "None"),
        ("word_event", "isinstance(given[0], palace.Played)", "None"),
        ("may_play", "len(given[1].pile) > 1", "given[2]"),
    ],
)
def test_a_failing_hook_ends_the_command_with_the_game_saved(
    run, tmp_path, hook, condition, answer
):
    (tmp_path / "ours.py").write_text(FAILING.format(hook=hook, condition=condition, answer=answer))
    (tmp_path / "broken").touch()
    command = "play --plugin ours:Failing"
    said = run(f"{command} --seed 1 --players 2 --rules classic", *["#1"] * 9, status=2)
    assert (said.count("\n"), f"{hook}(): KeyError" in said, "secret" in said) == (1, True, False)
    (tmp_path / "broken").unlink()
    assert "Game over" in run(f"{command} --resume palace.json", *["#1"] * 200)


def test_the_terminal_speaks_french_about_files_and_commands(run):
    out = run("play --language fr", "save /nowhere/x", "aide", "Règles", "consiel")
    assert "Impossible d’écrire /nowhere/x" in out
    assert all(
        text in out for text in ("enregistrer FILE", "# Palace", "Vouliez-vous dire 'conseil'")
    )


def test_help_and_typing_advice_know_a_plugins_moves(run, tmp_path):
    (tmp_path / "passing.py").write_text(OURS)
    (tmp_path / "r.toml").write_text('preset = "classic"\nswap = "none"')
    out = run("play --rules r.toml --plugin passing:PassOnce --players 2 --seed 1", "help", "psas")
    assert "You may also choose: pass." in out[out.index("Other moves") :]
    assert "Did you mean 'pass'?" in out


def test_a_hosts_session_is_played_from_a_free_seat_and_left_as_it_is(run, tmp_path):
    text = to_json(Session.deal(Match(["Ann", "Bo", "Cy"], seed=1), bots={0: "random"}))
    (tmp_path / "table.json").write_text(text)
    assert "Blue cap: Bo" in run("play --resume table.json", "resign")
    assert (tmp_path / "table.json").read_text() == text
