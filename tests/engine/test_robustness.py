"""Compiled or not, a mistake is a Python error, Ctrl-C is heard, and threads can share states."""

import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random

import attrs
import pytest
from hypothesis import given

import palace_rules as palace
from palace_rules import CLASSIC, Play, RuleSet, RuleSetError, encoding, position
from palace_rules.bots import SearchBot, greedy_bot, play_out
from palace_rules.testing import check_invariants
from tests.games import any_states, randoms
from tests.helpers import near_misses, python

NUMBERS = [-(10**30), -2, -1, 0, 1, 13, 255, 256, 10**30]


def damaged(value, rng):
    """`value` with one field that has the right type, and makes no sense."""
    player = rng.choice(value.players)
    cards = rng.choice(["", "2c", "Xr4 2c", "Ah 7c 7d"])
    own = {"hand": cards, "face_up": cards, "reserve": cards, "face_down": cards}
    if isinstance(value, palace.View):
        own |= dict.fromkeys(["hidden", "face_down"], rng.choice(NUMBERS))
    odd = attrs.evolve(player, **dict([rng.choice([*own.items()])]))
    changes = {
        **dict.fromkeys(
            ["turn", "dealer", "stall", "last_player", "last_count"], rng.choice(NUMBERS)
        ),
        **dict.fromkeys(
            ["finished", "resigned", "swapped"], rng.choices(NUMBERS + [0, 1] * 9, k=3)
        ),
        **dict.fromkeys(["stock", "pile", "burned", "seen"], cards),
        "players": rng.choice(
            [[], [odd], [odd if each is player else each for each in value.players]]
        ),
        "phase": rng.choice(list(palace.Phase)),
        "call": "lower",
        "result": palace.Result([], "stalled"),
        "question": palace.Question("nobody", ["yes"], rng.choice(NUMBERS)),
        "setback": rng.choice(NUMBERS),
        "named": [("2c", "X")],
    }
    return attrs.evolve(value, **dict(rng.sample([*changes.items()], rng.randint(1, 2))))


def calls(state, known, moves, rng):
    for table in (state, known):
        for read in (str, repr, palace.legal_moves, palace.distinct_moves, palace.to_json):
            yield lambda read=read, table=table: read(table)
        for move in moves:
            yield lambda move=move, table=table: palace.why_illegal(table, move)
    for move in moves:
        yield lambda move=move: palace.events(state, move)
    yield lambda: check_invariants(state)
    yield lambda: palace.resign(state, 0)
    yield lambda: palace.view(state, 0)
    yield lambda: play_out(state, rng, rng.choice(["random", "greedy"]), limit=20)
    yield lambda: palace.determinize(known, rng)
    yield lambda: greedy_bot(known, rng)
    yield lambda: (encoding.observation(known), encoding.action_mask(known))


@given(any_states, randoms)
def test_a_state_that_makes_no_sense_gives_an_answer_or_an_ordinary_error(state, rng):
    moves = [*palace.legal_moves(state)[:3], *near_misses(state, rng, 4)]
    known, answered = palace.view(state, state.turn), 0
    for _ in range(6):
        for call in calls(damaged(state, rng), damaged(known, rng), moves, rng):
            with suppress(ValueError, IndexError):  # A `PalaceError` is a `ValueError`.
                call()
                answered += 1
    assert answered


def test_a_subclass_of_a_move_is_no_move():
    class Mine(Play):
        pass

    state = position(["7c", "4c"])
    for call in (palace.apply, palace.why_illegal, palace.events):
        with pytest.raises(TypeError, match="subclass"):
            call(state, Mine("7c"))


@pytest.mark.parametrize("seat", [50, -1, 10**30])
def test_a_seat_that_is_not_at_the_table_is_told_so(seat):
    state = position(["7c", "5c"], pile="5d", rules="jump-in")
    error = palace.why_illegal(state, palace.OutOfTurn(seat, Play("5c")))
    again = palace.from_data(palace.to_data(error))
    assert (str(again), again.code) == ("There is no such seat.", "out-of-turn")


def test_a_rule_file_with_thousands_of_tables_is_refused_unread(monkeypatch):
    comments = "# See a.b.c [1] {2}\n" * 5000
    assert RuleSet.from_toml(f'{comments}preset = "classic"') == CLASSIC
    monkeypatch.setattr("tomllib.loads", pytest.fail)
    for line in ("[a{}.b.c.d.e.f.g.h.i.j.k.l.m.n.o]", '"#{}".b.c.d = 1', "a{} = {{b = 1}}"):
        with pytest.raises(RuleSetError, match="too many tables"):
            RuleSet.from_toml("\n".join(map(line.format, range(20_000))))


def interrupt(work):
    """Press Ctrl-C as soon as `work` is under way on a game of over a million moves."""
    if sys.platform == "win32":
        pytest.skip("needs a timer signal")
    # No card goes on any, and nobody can go out, so only the stall limit ends the game.
    powers = dict.fromkeys(palace.Rank, palace.Power(no_finish=True, not_on=palace.Rank))
    rules = CLASSIC.evolve(powers=powers, stall_limit=10**6, burn_run=None)
    # The face-down cards keep a search from settling the game by a proof.
    state = position(["4c 9c", "5c 6c"], face_down=["Jc", "Qc"], rules=rules)
    usual = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.02)
        with pytest.raises(KeyboardInterrupt):
            work(state)
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, usual)


def test_ctrl_c_stops_a_play_out_long_before_its_end():
    rng, again = Random(1), Random(1)
    interrupt(lambda state: play_out(state, rng))
    # Compiled code that was deaf would raise too, but only at the end. Each move draws one number,
    # so the next number tells how far the game got.
    assert rng.random() in (again.random() for _ in range(500_000))


def test_ctrl_c_stops_a_search_that_would_not_end():
    interrupt(lambda state: SearchBot(10**9).analyse(palace.view(state, 0), Random(1)))


def test_ctrl_c_does_not_abort_the_process_while_the_network_multiplies():
    if sys.platform == "win32":
        pytest.skip("needs a timer signal")
    script = """
import signal
from palace_rules._kernel.bots.network import Layer, Network
wide = Layer([[7] * 400] * 400, [7] * 400)
network = Network([wide, wide, wide], 100)
signal.signal(signal.SIGALRM, signal.default_int_handler)
for caught in range(1, 31):
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.002)
        while True:
            network.score([1])
    except KeyboardInterrupt:
        pass
print(caught)"""
    done = python("-c", script)
    assert (done.returncode, done.stdout) == (0, "30\n")


def test_threads_can_share_a_state():
    def story(state, seed):
        rng, told = Random(seed), []
        for _ in range(150):
            if moves := palace.legal_moves(state):
                told.append((state.players, palace.view(state, 0).pile))
                state = palace.apply(state, rng.choice(moves))
        return told, play_out(state, rng).final

    shared, usual = palace.new_game(3, "pub", seed=1), sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as pool:
            together = list(pool.map(story, [shared] * 8, [1, 2] * 4))
    finally:
        sys.setswitchinterval(usual)
    assert together == [story(palace.new_game(3, "pub", seed=1), seed) for seed in (1, 2)] * 4
