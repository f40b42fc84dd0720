"""Plugins that offer moves and act, by example. The properties try one that does anything."""

import traceback
from itertools import count, repeat

import attrs
import pytest

import palace_rules as palace
from palace_rules import (
    CLASSIC,
    OutOfTurn,
    Phase,
    Play,
    RuleSetError,
    position,
    view,
)
from palace_rules.testing import CheckError, check_rules
from palace_rules.wording import Wording
from tests.helpers import after, code, moves, plugin, row, text


def table(deed, hands=("4c 5c", "6c 7c", "8c 9c"), rules=CLASSIC, **more):
    """A table whose plugin does `deed` after every play."""

    def on_move(self, events, referee):
        if isinstance(events[0], palace.Played):
            deed(referee)

    return position(hands, rules=rules.evolve(plugins=[plugin(on_move=on_move)]), **more)


def test_a_seat_whose_cards_were_taken_draws_or_goes_out():
    state = table(lambda referee: referee.move(("hand", 1), ("hand", 2)))
    assert (after(state, "4c").finished, after(state, "4c").turn) == ((1,), 2)
    state = table(lambda referee: referee.move(("hand", 1), "burned"), stock="2c 2d Ac Ad")
    assert text(after(state, "4c").players[1].hand) == "Ac Ad"


def test_a_moved_card_is_known_to_its_two_holders_alone_unless_it_was_picked_by_rank():
    def known(**which):
        state = table(lambda referee: referee.move(("hand", 1), ("hand", 2), **which))
        return [text(palace.events(state, Play("4c"), seat)[1].cards) for seat in range(3)]

    assert (known(), known(rank="6")) == (["None None", "6c 7c", "6c 7c"], ["6c"] * 3)


def test_a_question_takes_the_turn_and_gives_it_back():
    state = after(table(lambda referee: referee.ask(2, ["yes", "no"])), "4c")
    assert (state.phase, state.turn, state.question.waits) == (Phase.DECIDE, 2, 1)
    assert [code(state, move) for move in ("decide maybe", "8c")] == ["bad-choice", "wrong-phase"]
    state = after(state, "decide no")
    assert (state.phase, state.turn, state.question, state.stall) == (Phase.PLAY, 1, None, 2)


def test_a_given_turn_drops_a_choice_that_is_owed():
    rules = CLASSIC.plus("seven-calls")
    state = after(table(lambda referee: referee.give_turn(2), ["7c 4c", "5c", "6c"], rules), "7c")
    assert (state.phase, state.turn) == (Phase.PLAY, 2)


def test_a_trade_of_several_places_shows_each_seat_only_its_own_two_hands():
    state = table(lambda referee: referee.trade(("hand", 0), ("hand", 1), ("hand", 2)))
    assert [text(player.hand) for player in after(state, "4c").players] == ["8c 9c", "5c", "6c 7c"]
    told = [(e.source, e.to, text(e.cards)) for e in palace.events(state, Play("4c"), 0)[1:-1]]
    assert told == [
        (("hand", 0), ("hand", 1), "5c"),
        (("hand", 1), ("hand", 2), "None None"),
        (("hand", 2), ("hand", 0), "8c 9c"),
    ]


def test_a_trade_makes_only_the_seats_draw_whose_cards_changed():
    places = [("reserve", 0), ("reserve", 1), ("hand", 2), "burned"]
    state = table(lambda referee: referee.trade(*places), stock="2c 2d 2h 2s Ac Ad Ah As")
    assert [len(player.hand) for player in after(state, "4c").players] == [3, 2, 3]


@pytest.mark.parametrize(("burner_leads", "turn"), [(True, 0), (False, 2)])
def test_a_referees_burn_is_told_as_a_burn_and_a_skip_stands(burner_leads, turn):
    rules = CLASSIC.with_power(4, skips=True).evolve(burner_leads=burner_leads, follow_up=True)
    state = table(lambda referee: referee.burn(0), rules=rules, pile="3c")
    later = after(state, "4c")
    assert (later.pile, later.last_player, later.stall, later.turn) == ((), None, 0, turn)
    assert palace.events(state, Play("4c"))[2] == palace.Burned(
        0, row("3c 4c"), plugin="mine", cause="plugin"
    )


def test_a_referees_burn_drops_a_choice_and_does_nothing_to_an_empty_pile():
    state = table(
        lambda referee: referee.burn(2), ["7c Tc 4c", "5c", "6c"], CLASSIC.plus("seven-calls")
    )
    assert (after(state, "7c").phase, after(state, "7c").turn) == (Phase.PLAY, 2)
    assert after(state, "Tc").turn == 0
    assert palace.events(state, Play("Tc"))[1] == palace.Burned(0, row("Tc"), cause="rank")


def test_cards_that_come_back_from_the_burn_are_no_progress():
    state = table(lambda referee: referee.move("burned", "stock", rank="A"))
    later = after(state, "4c", "6c")
    assert (later.setback > 0, later.stall) == (True, 2)
    assert palace.from_json(palace.to_json(later), later.rules.plugins) == later


@pytest.mark.parametrize(
    ("deed", "message"),
    [
        (lambda r: r.move("attic", "pile"), r"move\(\): A place must be"),
        (lambda r: r.move(("hand", 7), "pile"), r"move\(\).*seat"),
        (lambda r: r.move("stock", "pile", rank="A"), r"move\(\): Nobody knows the ranks"),
        (lambda r: r.move(("hand", 1), "pile", count=1), r"move\(\).*count"),
        # Held or not, the answer is the same.
        (lambda r: r.move(("hand", 1), "pile", cards="6c"), "does not show 6c there"),
        (lambda r: r.move(("hand", 1), "pile", cards="8c"), "does not show 8c there"),
        (lambda r: r.trade("pile", 3), r"trade\(\)"),
        (lambda r: r.trade("pile", "stock", "pile"), r"trade\(\): A place is named twice"),
        (lambda r: r.burn(3), r"burn\(\).*seat"),
        (lambda r: r.ask(0, ["yes"], wait="yes"), r"ask\(\): wait must be True or False"),
        (lambda r: [r.ask(0, ["yes"], wait=True) for _ in range(65)], r"ask\(\): At most 64"),
        (lambda r: r.show("stock", to=9), r"show\(\)"),
        (lambda r: r.give_turn("left"), r"give_turn\(\)"),
        (lambda r: r.ask(0, []), r"ask\(\).*1 to 16"),
        (lambda r: r.ask(0, count()), r"ask\(\).*must be a str"),
        (lambda r: r.ask(0, map(str, count())), r"ask\(\).*1 to 16"),
        (lambda r: r.move("pile", "burned", cards=repeat("4c")), "100,000 entries at most"),
        (lambda r: r.ask(0, ["Yes!"]), r"ask\(\).*small letters"),
        (lambda r: setattr(r, "note", [1]), "note: A note must be"),
    ],
)
def test_misuse_names_the_plugin_and_the_call_and_changes_nothing(deed, message):
    state = table(lambda referee: (referee.move("pile", "burned"), deed(referee)))
    before = palace.to_json(state)
    with pytest.raises(RuleSetError, match=f"^The plugin 'mine' misused referee.*{message}"):
        after(state, "4c")
    assert palace.to_json(attrs.evolve(state)) == palace.to_json(state) == before


def test_a_referee_is_dead_after_its_hook():
    kept = []
    after(table(kept.append), "4c")
    with pytest.raises(RuleSetError, match="only until its hook returns"):
        kept[0].move("pile", "burned")


def offering(offer):
    rules = CLASSIC.evolve(plugins=[plugin(offer=lambda self, moves, known: offer(moves, known))])
    return position(["4c 5c Kc", "6c 7c", "8c"], pile="9c", rules=rules)


def test_an_offered_play_need_not_fit_and_out_of_turn_it_is_a_jump_in():
    extra = {0: [Play("4c 5c")], 1: [OutOfTurn(1, Play("6c"))], 2: []}
    state = offering(
        lambda moves, known: [*moves, *extra[known.seat]] if not known.stall else moves
    )
    assert moves(state) == ["play Kc", "play 4c 5c", "pick up"]
    assert (after(state, "4c 5c").top, after(state, "seat 1: 6c").turn) == (5, 2)


def test_a_move_can_be_withheld_but_not_all_of_them():
    assert code(offering(lambda moves, known: moves[:1]), "pick up") == "house-rule"
    assert moves(offering(lambda moves, known: [])) == ["play Kc", "pick up"]


@pytest.mark.parametrize("move", [Play("6c"), palace.Flip(0), "play 4c"])
def test_only_a_play_of_the_seats_own_cards_can_be_added(move):
    with pytest.raises(RuleSetError, match=r"'mine'.*offer\(\)"):
        moves(offering(lambda moves, known: [move]))


def test_a_hook_that_lists_the_moves_gets_one_short_error():
    with pytest.raises(RuleSetError, match=r"as legal_moves\(known\) does") as caught:
        moves(offering(lambda moves, known: palace.legal_moves(known)))
    assert len("".join(traceback.format_exception(caught.value))) < 5000


@pytest.mark.parametrize("name", ["may_pickup", "may_swap", "onmove"])
def test_a_misnamed_hook_is_pointed_out(name):
    rules = CLASSIC.evolve(plugins=[plugin(**{name: lambda self, known, allowed: False})])
    assert name in rules.warnings()[0]
    with pytest.raises(CheckError, match=name):
        check_rules(rules)


def test_suits_are_distinct_under_a_plugin_unless_it_says_that_it_reads_none():
    def distinct(**hooks):
        rules = CLASSIC.evolve(plugins=[plugin(effect=lambda self, n, pile, so: so, **hooks)])
        return palace.distinct_moves(position(["Kc Kh 4c", "5c"], pile="Ks", rules=rules))

    assert (Play("Kh") in distinct(), Play("Kh") in distinct(reads_suits=False)) == (True, False)


def test_the_ranks_that_a_plugin_allows_are_said_as_a_range():
    rules = CLASSIC.evolve(plugins=[plugin(fits=lambda self, rank, pile, fits: rank >= 6 or fits)])
    state = position(["4c 9c", "5c"], pile="Kc", rules=rules)
    assert "a six or higher, or a two." in Wording(rules).prompt(view(state, 0))


def test_a_position_can_start_with_a_note():
    mine = plugin(on_move=lambda self, events, referee: setattr(referee, "note", referee.note + 1))
    state = position(["4c 6c", "5c"], rules=CLASSIC.plus(mine), notes={"mine": 2})
    assert after(state, "4c").notes == {"mine": 3}
    with pytest.raises(palace.StateError, match="'other' has a note"):
        position(["4c", "5c"], rules=state.rules, notes={"other": 1})
