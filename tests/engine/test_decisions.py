"""The queue of questions, and the moves of their own that plugins offer."""

from random import Random

import attrs
import pytest

import palace_rules as palace
from palace_rules import (
    CLASSIC,
    CardSet,
    Decide,
    Decided,
    OutOfTurn,
    Phase,
    Play,
    RuleSetError,
    position,
    view,
)
from palace_rules.bots import greedy_bot
from palace_rules.encoding import action_name, action_of, legal_actions, observation
from palace_rules.testing import CheckError, check_invariants, check_rules
from palace_rules.testing._generating import playthrough
from tests.engine.test_referee import table
from tests.helpers import after, code, moves, plugin, text


def ask_everybody(referee):
    for seat in range(3):
        referee.ask(seat, ["yes", "no"])


def asked(state, move):
    happened = palace.events(state, palace.parse_move(move))
    return [(event.plugin, event.seat) for event in happened if type(event) is palace.Asked]


def test_queued_questions_are_put_one_at_a_time_and_then_play_goes_on():
    state = table(ask_everybody)
    first = after(state, "4c")
    assert (asked(state, "4c"), asked(first, "decide no")) == ([("mine", 0)], [("mine", 1)])
    waiting = (("mine", 1, ("yes", "no")), ("mine", 2, ("yes", "no")))
    assert first.queued == view(first, None).queued == waiting
    last = after(first, "decide no", "decide yes", "decide no")
    assert (last.phase, last.turn, last.queued, last.stall) == (Phase.PLAY, 1, (), 4)


def test_two_plugins_can_both_ask_and_a_question_that_does_not_wait_goes_first():
    def asking(name, wait):
        def on_move(self, events, referee):
            if type(events[0]) is palace.Played:
                referee.ask(0, [name], wait=wait)

        return plugin(name=name, on_move=on_move)

    rules = CLASSIC.plus(asking("a", True), asking("b", True), asking("c", False))
    state = after(position(["4c 5c", "6c"], rules=rules), "4c")
    assert after(state, "decide c", "decide a", "decide b").phase is Phase.PLAY


def test_a_queued_question_waits_for_a_choice_that_is_owed():
    state = table(ask_everybody, ["7c 4c", "5c", "6c"], CLASSIC.plus("seven-calls"))
    assert (asked(state, "7c"), after(state, "7c").phase) == ([], Phase.CHOOSE)
    later = after(state, "7c", "lower", *["decide no"] * 3)
    assert (later.call, later.turn, later.phase) == ("lower", 1, Phase.PLAY)


def test_a_question_for_a_seat_that_is_not_in_is_dropped_untold():
    state = table(ask_everybody, ["4c", "5c", "6c"])
    assert asked(state, "4c") == [("mine", 1)]
    assert palace.resign(after(table(ask_everybody), "4c"), 1).queued == (
        ("mine", 2, ("yes", "no")),
    )


def test_the_queue_is_emptied_when_the_game_ends():
    state = after(table(ask_everybody, rules=CLASSIC.evolve(stall_limit=2)), "4c", "decide no")
    assert (state.result.reason, state.queued) == ("stalled", ())


def test_the_queue_is_in_the_position_key_but_not_in_the_observation():
    state = after(table(ask_everybody), "4c")
    shorter = attrs.evolve(state, queued=state.queued[:1])
    assert palace.position_key(state) != palace.position_key(shorter)
    assert observation(view(state, 0)) == observation(view(shorter, 0))


@pytest.mark.parametrize(
    ("moves_made", "queued", "message"),
    [
        ([], ("mine", 1, ["no"]), "no question or choice to wait for"),
        (["4c"], ("other", 1, ["no"]), "is no plugin that acts"),
        (["4c"], ("mine", 3, ["no"]), "a seat that is not in"),
    ],
)
def test_a_queue_that_no_game_has_is_found_out(moves_made, queued, message):
    with pytest.raises(CheckError, match=message):
        check_invariants(attrs.evolve(after(table(ask_everybody), *moves_made), queued=[queued]))


def offering(*offered, name="mine", to_all=False):
    def offer(self, moves, known):
        return [*offered, *moves] if known.seat == 0 == known.turn or to_all else moves

    return plugin(name=name, offer=offer)


PASS, SWAP = Decide("pass"), Decide("swap", cards=CardSet("4c Ah"))


def offered(*plugins, rules=CLASSIC, pile="9c", **more):
    hands, face_up = ["4c Kc", "5c", "6c"], ["Ah", "", ""]
    return position(hands, face_up=face_up, pile=pile, rules=rules.plus(*plugins), **more)


def test_offered_decisions_are_listed_last_and_do_not_save_a_player_from_being_stuck():
    state = offered(offering(PASS, SWAP), offering(palace.Play("4c"), name="later"))
    assert moves(state) == ["play Kc", "play 4c", "pick up", "decide pass", "decide swap: 4c Ah"]
    stuck = offered(offering(PASS), rules=CLASSIC.evolve(voluntary_pick_up=False), pile="Ac")
    assert moves(stuck) == ["pick up", "decide pass"]


def test_a_decision_shows_its_cards_passes_the_turn_and_changes_nothing_else():
    rules = CLASSIC.plus("seven-calls", "follow-up")
    state = offered(offering(SWAP), rules=rules, pile="7c", call="lower", last_player=2)
    assert palace.apply(state, SWAP) == attrs.evolve(state, turn=1, stall=1, seen=state.seen | "4c")
    assert palace.events(state, SWAP)[0] == Decided(0, "mine", "swap", cards=CardSet("4c Ah"))


def test_a_decision_keeps_the_opening_open_and_passes_an_attack_on():
    opening = attrs.evolve(offered(offering(PASS), rules=CLASSIC.plus("open-lowest")), phase="open")
    assert palace.apply(opening, PASS).phase is Phase.OPEN
    attacked = offered(offering(PASS), rules=CLASSIC.plus("three-attacks"), pile="3c")
    assert palace.events(attacked, PASS)[1] == palace.Attacked(1)


def test_a_decision_can_stall_the_game():
    state = palace.apply(offered(offering(PASS), rules=CLASSIC.evolve(stall_limit=1)), PASS)
    assert (state.result.reason, state.turn) == ("stalled", 0)


def test_a_move_that_two_plugins_offer_belongs_to_the_first():
    state = offered(offering(PASS, name="a"), offering(PASS, SWAP, name="b"))
    assert [palace.events(state, move)[0].plugin for move in (PASS, SWAP)] == ["a", "b"]
    theirs = palace.legal_moves(offered(offering(PASS, name="b")))[-1]
    assert palace.events(state, theirs)[0].plugin == "a"


def test_a_decision_that_is_not_listed_is_refused():
    tries = ["decide swap: 5c", "decide swap: Kc Ah", "decide swap", "seat 1: decide swap"]
    state = offered(offering(SWAP))
    assert [code(state, move) for move in tries] == ["not-held", *["bad-choice"] * 2, "out-of-turn"]
    assert code(offered(offering()), "decide pass") == "wrong-phase"
    assert code(after(table(ask_everybody), "4c"), "decide yes: 5c") == "bad-choice"


@pytest.mark.parametrize(
    ("added", "seat"),
    [
        (OutOfTurn(0, PASS), 0),
        (OutOfTurn(0, Play("4c")), 0),
        (PASS, 1),
        (OutOfTurn(1, PASS), 1),
        (Play("5c"), 1),
        (OutOfTurn(2, Play("5c")), 1),
    ],
)
def test_a_move_that_the_seat_cannot_have_is_left_out(added, seat):
    assert moves(offered(offering(added, to_all=True)), seat) == moves(offered(offering()), seat)


def test_a_decision_must_be_of_the_seats_own_cards():
    with pytest.raises(RuleSetError, match=r"'mine' cannot add a Decide of cards that seat 0 does"):
        moves(offered(offering(Decide("swap", cards="5c"))))


def adding(name, *added, **hooks):
    return plugin(name=name, offer=lambda self, moves, known: [*moves, *added], **hooks)


def with_all(*plugins):
    return position(["4c 5c", "6c"], pile="Kd", rules=CLASSIC.plus(*plugins))


def decided(state, move):
    event = palace.events(state, move)[0]
    return event.plugin, event.option


def test_adding_a_pass_to_every_list_is_a_whole_rule():
    rules = CLASSIC.plus("seven-calls", "stack-face-up", "jump-in", adding("mine", PASS))
    check_rules(rules.evolve(stall_limit=20), games=3)
    for state, _ in playthrough(palace.new_game(3, rules.evolve(stall_limit=20), seed=1), 1):
        having = [seat for seat in range(3) if PASS in palace.legal_moves(state, seat)]
        assert having == ([state.turn] if state.phase is Phase.PLAY else [])


def test_an_offer_of_only_a_move_that_is_left_out_removes_nothing():
    mine = plugin(offer=lambda self, moves, known: [PASS])
    assert "keep" in moves(palace.new_game(2, CLASSIC.plus(mine), seed=1))


def test_equal_decisions_of_several_plugins_can_each_be_chosen():
    state = with_all(
        adding("a", PASS), adding("b", PASS, PASS), adding("c", PASS, Decide("pass-2"))
    )
    listed = palace.legal_moves(state)[1:]
    assert [move.option for move in listed] == ["pass", "pass-2", "pass-3", "pass-4"]
    owners = [("a", "pass"), ("c", "pass-2"), ("b", "pass"), ("c", "pass")]
    assert [decided(state, Decide(move.option)) for move in listed] == owners
    record = palace.Record(state, [Decide("pass-3")])
    assert palace.from_json(palace.to_json(record), state.rules.plugins) == record
    assert [*legal_actions(state).values()][1:] == [*listed]


def test_a_numbered_option_stays_within_forty_characters_and_serves_all_its_cards():
    both = [Decide("x" * 40, cards=card) for card in ("4c", "5c")]
    listed = palace.legal_moves(with_all(adding("a", *both), adding("b", *both)))
    assert listed[-2:] == tuple(Decide("x" * 38 + "-2", cards=card) for card in ("4c", "5c"))


def test_a_plugin_that_passes_a_decision_on_adds_no_copy_and_one_that_bars_it_bars_all():
    keeps = plugin(name="c", offer=lambda self, moves, known: reversed(moves))
    bars = plugin(name="c", offer=lambda self, moves, known: [m for m in moves if m != PASS])
    first, second = adding("a", PASS), adding("b", PASS)
    assert moves(with_all(first, second, keeps)) == ["pick up", "decide pass", "decide pass-2"]
    assert moves(with_all(first, second, bars)) == ["pick up"]


def test_a_decision_that_was_listed_in_another_game_goes_to_this_games_plugin():
    foreign = palace.legal_moves(with_all(adding("a", PASS)))[-1]
    assert decided(with_all(adding("b", PASS)), foreign) == ("b", "pass")


def test_a_bot_asks_for_the_offer_no_more_often_when_more_is_offered():
    def calls(count):
        seen, many = [], [Decide(f"x{number}") for number in range(count)]
        offer = lambda self, moves, known: seen.append(1) or [*moves, *many]  # noqa: E731
        mine = plugin(offer=offer, on_move=lambda self, events, referee: None)
        greedy_bot(view(with_all(mine), 0), Random(1))
        return len(seen)

    assert calls(50) == calls(500) <= 3


def test_a_decision_is_written_read_and_typed():
    assert (str(SWAP), repr(SWAP)) == ("decide swap: 4c Ah", "Decide('swap', cards='4c Ah')")
    assert palace.parse_move("Decide  swap : A♥, 4c") == SWAP
    assert palace.parse_move("decide swap 7h") == Decide("swap-7h")
    known = view(offered(offering(PASS, SWAP)), 0)
    assert palace.parse_move("decide swap: 4 ace", known) == SWAP
    assert text(palace.selectable(known, "4c")) == "Ah"


def test_decisions_are_numbered_as_offered_plays_are():
    known = view(offered(offering(palace.Play("4c"), PASS, SWAP)), 0)
    names = {move: action_name(number) for number, move in legal_actions(known).items()}
    assert (names[PASS], names[SWAP]) == ("offered play #1", "offered play #2")
    assert legal_actions(known)[action_of(known, SWAP)] == SWAP
