"""No bot but the random one misses a way out, gives one away, or goes round in a circle."""

from collections import Counter
from random import Random

import attrs
import pytest

from palace_rules import (
    CLASSIC,
    Choose,
    OutOfTurn,
    PickUp,
    Play,
    Played,
    distinct_moves,
    position,
    position_key,
    view,
)
from palace_rules.bots import (
    LEVELS,
    SearchBot,
    counting_bot,
    greedy_bot,
    hint,
    learned_bot,
    play_game,
)
from tests.bots.endgames import (
    endgames,
    has_way_out,
    leads_out,
    lets_out,
    prevents,
    tables,
    tables_with_a_referee,
)
from tests.helpers import after, plugin, steps

BOTS = {"greedy": greedy_bot, "counting": counting_bot, "learned": learned_bot, **LEVELS}
each_bot = pytest.mark.parametrize("bot", BOTS.values(), ids=BOTS)
QUICK_BOTS = [*(BOTS | {"hard": SearchBot(2)}).values()]
ENDGAMES = pytest.mark.parametrize(
    ("rules", "count", "hidden"), [(tables, 700, 3), (tables_with_a_referee, 200, 0)]
)


def choices(bot, state, seat=0):
    return {bot(view(state, seat), Random(seed)) for seed in range(6)}


@ENDGAMES
def test_a_bot_that_can_go_out_for_certain_does(rules, count, hidden):
    won = [states for states in endgames(rules, count, hidden) if has_way_out(states, 0)]
    for seed, states in enumerate(won):
        for bot in QUICK_BOTS:
            assert leads_out(states, 0, bot(view(states[0], 0), Random(seed))), (bot, states[0])
    assert len(won) > count / 10


@ENDGAMES
def test_a_bot_does_not_let_the_next_player_out_if_a_play_prevents_it(rules, count, hidden):
    tested = 0
    for seed, states in enumerate(endgames(rules, count, hidden)):
        moves = distinct_moves(states[0])
        if not any(lets_out(states, move) for move in moves):
            continue
        if any(isinstance(move, Play) and prevents(states, move) for move in moves):
            tested += 1
            for bot in QUICK_BOTS:
                assert not lets_out(states, bot(view(states[0], 0), Random(seed))), (bot, states[0])
    assert tested > count / 20


@each_bot
@pytest.mark.parametrize(
    ("state", "move"),
    [
        (position(["4c Tc", "Ah"], pile="3d", rules=CLASSIC), "Tc"),
        (position(["Qc Qd", "4c 5c"], pile="Jc", rules="pub"), "Qc Qd"),
        (position(["Jc Ks", "Qs"], pile="7h", seen="Qs", rules=CLASSIC), "Ks"),
        (position(["7h 8h 9h As", "Kc Kh"], pile="5s 6d", seen="Kc Kh", rules=CLASSIC), "As"),
        # Any card goes on an empty pile, so the face-down card need not be known.
        (
            position(["Tc Td", "5c 6c"], face_down=["4c", "Ac Kc"], pile="9c", rules=CLASSIC),
            "Tc Td",
        ),
        # The ten would keep the turn, but only the three keeps the nine on top.
        (position(["3c 4c Tc", "5c"], pile="9c", seen="5c", rules="pub"), "3c"),
    ],
)
def test_it_makes_the_one_sensible_play(bot, state, move):
    assert choices(bot, state) == {Play(move)}


@each_bot
def test_it_does_not_name_a_player_who_would_go_out(bot):
    state = position(["Ac 4c 4d", "2c", "5c 6c"], seen="2c", rules="classic+ace-names-next")
    assert choices(bot, after(state, "Ac")) == {Choose(2)}


@each_bot
def test_it_jumps_in_to_go_out(bot):
    state = position(["Ac Kc", "7s 4c"], pile="7c 7d 7h", rules="classic+jump-in")
    assert choices(bot, state, 1) == {OutOfTurn(1, Play("7s"))}


@each_bot
def test_it_tells_suits_apart_where_a_plugin_does(bot):
    def on_move(self, events, referee):
        if isinstance(events[0], Played) and "6h" in events[0].cards:
            referee.burn(events[0].seat)

    rules = CLASSIC.plus(plugin(on_move=on_move), "one-at-a-time")
    assert choices(bot, position(["6c 6h", "Ac"], rules=rules)) == {Play("6h")}


@each_bot
def test_a_plugin_that_keeps_giving_it_the_turn_does_not_hang_it(bot):
    def on_move(self, events, referee):
        referee.move("pile", ("hand", 0))
        referee.give_turn(0)
        referee.note = (referee.note or 0) + 1

    state = position(["4c 5c 6c", "Ac"], rules=CLASSIC.plus(plugin(on_move=on_move)))
    state = attrs.evolve(state, rules=state.rules.evolve(stall_limit=40))
    assert isinstance(bot(view(state, 0), Random(1)), Play)


@pytest.mark.parametrize("bot", [*BOTS.values(), lambda known, rng: hint(known).move])
@pytest.mark.parametrize("face_down", ["", "Qc"])
def test_a_hook_that_fails_only_on_a_line_that_it_imagines_does_not_stop_it(bot, face_down):
    def may_play(self, cards, known, allowed):
        return allowed if known.seat == 0 else {}[cards]

    rules = CLASSIC.plus(plugin(may_play=may_play))
    state = position(["4c 5c Kc", "9c"], face_down=[face_down, ""], rules=rules)
    assert bot(view(state, 0), Random(1)) in distinct_moves(state)


def most_repeats(record):
    return max(Counter(map(position_key, record.states())).values())


@pytest.mark.parametrize("bots", [["counting", "greedy"], ["counting"] * 2, ["medium"] * 2])
def test_a_position_seldom_comes_four_times(bots):
    games = [
        play_game(bots, rules, seed=seed) for rules in ("classic", "pub") for seed in range(50)
    ]
    assert sum(most_repeats(record) >= 4 for record in games) <= 2


@pytest.mark.parametrize("bot", [counting_bot, learned_bot, LEVELS["medium"], LEVELS["hard"]])
def test_it_varies_its_play_only_when_the_game_makes_no_progress(bot):
    state = position(
        ["4c 5c Kc", "6c 7c Qc"], seen="4c 5c Kc", stock="8c 9c Jc 3c 3d", rules=CLASSIC
    )
    assert len(choices(bot, attrs.evolve(state, stall=7))) == 1
    assert len(choices(bot, attrs.evolve(state, stall=8))) == 2


def test_in_a_stall_the_counting_bot_stops_picking_up_by_choice():
    record = play_game([counting_bot] * 2, CLASSIC, seed=1)
    state = next(
        state
        for state, move, _ in steps(record)
        if isinstance(move, PickUp) and len(state.pile) < 3 and distinct_moves(state)[0] != move
    )
    assert choices(counting_bot, state, state.turn) == {PickUp()}
    assert PickUp() not in choices(counting_bot, attrs.evolve(state, stall=8), state.turn)


@each_bot
def test_it_takes_the_way_out_and_does_not_circle_on_the_way(bot):
    # An eight keeps the turn, and so does picking it up again.
    state = position(["8c Tc 4c", "5c 6c"], rules="pub+picker-leads")
    record = play_game([bot, bot], start=state, seed=1)
    assert (record.move_count, record.final.finished) == (3, (0,))
