"""Hints: each reason is true, and only the view decides them."""

from collections import Counter
from random import Random
from statistics import fmean
from typing import get_args

import attrs
import pytest
from hypothesis import given, settings

from palace_rules import (
    CLASSIC,
    Burned,
    Chance,
    Flip,
    OutOfTurn,
    PickedUp,
    PickUp,
    Play,
    Played,
    Rank,
    StateError,
    apply,
    determinize,
    distinct_moves,
    events,
    fitting_ranks,
    from_json,
    legal_moves,
    new_game,
    position,
    resign,
    to_json,
    view,
    why_illegal,
)
from palace_rules._values.hints import ReasonCode
from palace_rules.bots import LEVELS, Hint, hint, play_game, solve
from palace_rules.wording import Wording
from tests.bots.endgames import endgames, leads_out, prevents, tables, tables_with_a_referee
from tests.games import randoms, wild_states
from tests.helpers import ROOT, dealt, plugin, python


def codes(state, seat=0):
    return [reason.code for reason in hint(view(state, seat)).reasons]


def plays(state):
    return [move for move in distinct_moves(state) if isinstance(move, Play)]


def lands(state, move):
    return any(isinstance(event, Played) for event in events(state, move))


def is_stuck(state):
    flips = [move for move in legal_moves(state) if isinstance(move, Flip)]
    return not plays(state) and not (flips and lands(state, flips[0]))


def check_reason(states, move, code, facts):
    """`states` are all those that the player cannot tell apart, or many of them."""
    state, seat = states[0], states[0].turn
    after = [apply(each, move) for each in states]
    match code:
        case "goes-out":
            assert leads_out(states, seat, move, depth=12)
            assert not facts["at_once"] or all(seat in each.finished for each in after)
        case "wins-by-force" | "longest-defence" if "meddler" in str(state.rules).lower():
            pass  # It reads the stall, which the solver leaves aside.
        case "wins-by-force" | "longest-defence":
            assert state.seats_in == tuple(sorted([seat, facts["seat"]]))
            if solved := solve(state):
                scores = {each.score for each in solved}
                assert max(scores) == (1 if code == "wins-by-force" else -1)
            if code == "wins-by-force" and not after[0].is_over and (solved := solve(after[0])):
                assert solved[0].score == (1 if after[0].turn == seat else -1)
        case "cannot-stop":
            assert not any(prevents(states, each) for each in distinct_moves(state))
        case "cannot-play":
            assert not any(isinstance(each, Play | Flip) for each in legal_moves(state))
        case "may-fit":
            assert isinstance(move, Flip | Chance)
            assert facts["odds"] == pytest.approx(fmean(lands(each, move) for each in states))
        case "only-move":
            assert len(distinct_moves(state)) == 1
        case "burns":
            for before, each in zip(states, after, strict=True):
                assert any(isinstance(event, Burned) for event in events(before, move))
                assert facts["count"] == len(before.pile) + len(move.cards)
                assert facts["leads"] == (each.turn == seat)
        case "plays-again":
            assert {each.turn for each in after} == {seat}
        case "leaves-stuck":
            check_stuck(after, facts)
        case "only-rank":
            assert {card.rank for play in plays(state) for card in play.cards} == {*facts["ranks"]}
        case "takes-good-cards":
            assert move == PickUp(move.card)
            assert {*facts["ranks"]} <= {card.rank for card in state.pile}
        case "keeps":
            player = state.players[seat]
            kept = (player.hand | player.face_up) - getattr(move, "cards", ())
            playable = {card.rank for play in plays(state) for card in play.cards}
            assert {*facts["ranks"]} <= {card.rank for card in kept} & playable
        case "sheds-worst":
            assert facts["count"] in Counter(card.rank for card in move.cards).values()
        case "breaks-circle":
            assert facts["count"] == state.stall >= 8
        case _:
            assert (code, facts) in [("best-score", {}), ("best-face-up", {})]


def check_stuck(after, facts):
    assert {each.turn for each in after} == {facts["seat"]}
    assert facts["odds"] == pytest.approx(fmean(map(is_stuck, after)))
    for each in after if "count" in facts else ():
        assert all(isinstance(move, PickUp | Flip) for move in legal_moves(each))
        taken = next(e for e in events(each, legal_moves(each)[0]) if isinstance(e, PickedUp))
        assert facts["count"] == len({*taken.cards} & {*each.pile})
    for each in after if "ranks" in facts else ():
        player = each.players[facts["seat"]]
        assert player.card_count == 1
        assert facts["ranks"] == tuple(card.rank for card in player.hand | player.face_up)


@pytest.mark.parametrize(("rules", "count"), [(tables, 120), (tables_with_a_referee, 30)])
def test_each_reason_is_true_wherever_the_hidden_cards_lie(rules, count):
    met = Counter()
    for states in endgames(rules, count, 3):
        known = view(states[0], 0)
        advice = hint(known)
        assert advice.reasons
        for reason in advice.reasons:
            met[reason.code] += 1
            check_reason(states, advice.move, reason.code, reason.facts)
        for language in ("en", "fr"):
            words = Wording(known.rules, language, you=0)
            assert words.hint(advice, known).startswith(words.move(advice.move, known))
    assert len(met) >= 8


def reach(rank, rules):
    """On how many ranks `rank` can be played."""
    tops = [top for top in Rank if top not in (Rank.TEN, Rank.JOKER)]
    states = (position([f"{rank}c", "2d"], pile=f"{top}h", rules=rules) for top in tops)
    return sum(rank in fitting_ranks(state) for state in states)


def test_the_worst_cards_go_on_the_fewest_ranks_and_the_kept_ones_on_the_most():
    rules, met = CLASSIC.plus("seven-or-lower"), Counter()
    reaches = {rank: reach(rank, rules) for rank in Rank if rank is not Rank.JOKER}
    record = play_game(["medium"] * 3, rules, seed=4)
    for state in filter(lambda state: state.stock, record.states()):
        advice, player = hint(view(state, state.turn)), state.players[state.turn]
        playable = [reaches[min(play.cards).rank] for play in plays(state)]
        for reason in advice.reasons:
            met[reason.code] += 1
            if reason.code == "sheds-worst":
                held = [reaches[card.rank] for card in player.hand | player.face_up]
                least = min(held if reason.facts["is_worst_held"] else playable)
                assert reaches[min(advice.move.cards).rank] == least
            elif reason.code in ("keeps", "takes-good-cards"):
                assert all(reaches[rank] >= 11 for rank in reason.facts["ranks"])
            elif reason.code == "best-face-up":
                swapped = apply(state, advice.move).players[state.turn]
                poorest = min(reaches[card.rank] for card in swapped.face_up)
                assert all(reaches[card.rank] <= poorest for card in swapped.hand)
    assert {"sheds-worst", "keeps", "best-face-up"} <= set(met)


@settings(max_examples=settings().max_examples // 3)
@given(wild_states, randoms)
def test_two_states_with_the_same_view_give_the_same_legal_hint(state, rng):
    seat = rng.randrange(len(state.players)) if rng.random() < 0.3 else state.turn
    known = view(state, seat)
    if state.is_over:
        with pytest.raises(StateError, match="the game is over"):
            hint(known)
        return
    advice = hint(known)
    twin = from_json(to_json(determinize(known, rng)), state.rules.plugins)
    assert hint(view(twin, seat)) == advice
    assert seat != state.turn if advice.move is None else why_illegal(state, advice.move) is None
    assert Wording(state.rules, you=seat).hint(advice, known)


def test_a_hint_is_the_same_in_every_process():
    script = """
import palace_rules as palace
from palace_rules.bots import hint, play_game
states = [s for s in play_game(["greedy"] * 2, "pub", seed=2).states() if not s.stock][:6]
print([hint(palace.view(state, state.turn)) for state in states])
"""
    assert python("-c", script).stdout == python("-c", script).stdout != ""


def test_a_hint_is_the_hard_levels_move():
    record = play_game(["greedy"] * 2, CLASSIC, seed=1)
    views = [
        view(state, state.turn) for state in record.states() if state.stock and state.stall < 8
    ]
    assert [hint(known).move for known in views] == [LEVELS["hard"](v, Random(1)) for v in views]


KING = position(["Jc Ks", "Qs"], pile="3c 4c 5c 6c 7h", seen="Qs", rules=CLASSIC)
WON = position(["3h 3s Ks", "4c 5c Jh"], rules=CLASSIC)


@pytest.mark.parametrize(
    ("state", "english", "french"),
    [
        (
            KING,
            "Play K♠. Ed's last card is a queen, so Ed must pick up 6 cards.",
            "Jouer K♠. La dernière carte d’Ed est une dame : Ed devra donc ramasser 6 cartes.",
        ),
        (
            WON,
            "Play 3♥ 3♠, and you can force a win. It sheds your worst cards, and keeps a king for "
            "later.",
            "Jouer 3♥ 3♠ : vous pouvez forcer la victoire. Vous posez vos plus mauvaises cartes, "
            "et gardez un roi pour plus tard.",
        ),
        (
            position(["4c 5c", "Ah"], pile="Kd", face_down=["3c", ""], seen="Ah", rules=CLASSIC),
            "Pick up the pile. No move can stop the next player from going out.",
            "Ramasser la pile. Aucun coup ne peut empêcher le joueur suivant de finir.",
        ),
        (
            position(["4c Tc", "Ah"], pile="3d", rules=CLASSIC),
            "Play 10♣. You are sure to go out before anybody else moves.",
            "Jouer 10♣. Vous finirez à coup sûr avant que quelqu’un d’autre ne joue.",
        ),
        (
            position(["2c 4c", "Ah Ad"], pile="Kd", rules="classic+two-again+jump-in"),
            "Play 2♣. You will go out on this turn, unless somebody plays out of turn.",
            "Jouer 2♣. Vous finirez pendant ce tour, sauf si quelqu’un joue hors de son tour.",
        ),
        (
            position(["", "4c 5c"], face_down=["Ac", "3c"], pile="Kd", seen="4c 5c"),
            "Turn over a face-down card. The chance that it fits is 50%.",
            "Retourner une carte cachée. Elle a 50 % de chances d’aller sur la pile.",
        ),
        (
            position(["2c 4c 9c", "6c 7c Qc"], stock="8c Jc 3c 3d 5d Kd", rules=CLASSIC),
            "Play 4♣. It sheds your worst card, and keeps a two for later.",
            "Jouer 4♣. Vous posez votre plus mauvaise carte, et gardez un deux pour plus tard.",
        ),
        (
            position(["4c 5c", "6c 7c"], stock="8c", pile="Kd", rules=CLASSIC),
            "Pick up the pile. You have no card to play on the pile.",
            "Ramasser la pile. Vous n’avez aucune carte à jouer sur la pile.",
        ),
        (
            dealt(("3c Kc 5d", "Th 4s 2h"), ("6c 7c 8c", "9c Jc Qc"), rules=CLASSIC),
            "Swap 3♣ 5♦ for 2♥ 10♥. That leaves your best cards face up, for the end of the game.",
            None,
        ),
        (attrs.evolve(KING, turn=1), "It is the turn of Ed.", "Ed doit jouer."),
    ],
)
def test_a_hint_reads_as_advice(state, english, french):
    known = view(state, 0)
    for language, text in {"en": english, "fr": french}.items():
        words = Wording(state.rules, language, names=["Ann", "Ed"], you=0)
        assert not text or words.hint(hint(known), known).replace("\xa0", " ") == text


def test_no_win_is_promised_to_a_player_who_only_beats_those_who_resigned():
    state = position(["4c 5c 6c", "Kc Ac", "7c", "8c"], seen="Kc Ac", rules=CLASSIC)
    state = resign(resign(state, 2), 3)
    assert codes(state)[0] == "longest-defence"
    assert "win" not in Wording(CLASSIC, you=0).hint(hint(view(state, 0)), view(state, 0))


def test_second_place_is_not_called_a_win():
    state = position(["3h 3s Ks", "4c 5c Jh", "2d"], turn=2, rules=CLASSIC)
    known = view(apply(state, Play("2d")), 0)
    text = Wording(CLASSIC, names=["Ann", "Bo", "Cy"], you=0).hint(hint(known), known)
    assert text.startswith("Play 3♥ 3♠, and you can make sure of going out before Bo.")


def test_no_win_is_promised_that_a_stall_would_cut_short():
    state = attrs.evolve(WON, stall=CLASSIC.stall_limit - 2)
    assert ("wins-by-force" in codes(WON), "wins-by-force" in codes(state)) == (True, False)


def test_nothing_is_promised_that_a_plugin_decides_by_a_hidden_card():
    def on_move(self, events, referee):
        referee.move(("hand", 1), ("hand", 0), rank="A")

    def reasons(down, seen):
        rules = CLASSIC.plus(plugin(on_move=on_move))
        return codes(position(["4c Tc", "3c"], face_down=["", down], seen=seen, rules=rules))

    assert ("goes-out" in reasons("", "3c"), "goes-out" in reasons("Ac", "")) == (True, False)


def test_out_of_turn_a_hint_jumps_in_or_passes():
    state = position(["Ac Kc", "7s 4c"], pile="7c 7d 7h", rules="classic+jump-in")
    assert hint(view(state, 1)).move == OutOfTurn(1, Play("7s"))
    # The seven would let the eight go out. With no jump, seat 0 can stop that.
    state = position(["Ac 4d", "7s 4c 5c", "8c"], pile="7c", seen="8c")
    known = view(attrs.evolve(state, rules=CLASSIC.evolve(jump_in="match")), 1)
    assert hint(known).move is None
    assert Wording(CLASSIC, you=1).hint(hint(known), known).startswith("Pass. ")


def test_a_hint_needs_a_players_view():
    state = new_game(2, seed=1)
    with pytest.raises(TypeError, match="View"):
        hint(state)
    with pytest.raises(StateError, match="spectator"):
        hint(view(state, None))
    with pytest.raises(TypeError, match="Hint"):
        Wording("base").hint(Play("4c"), view(state, 0))
    assert Wording("base").hint(Hint(Play("4c"), ()), view(state, 0)) == "Play 4♣."


def test_the_guide_lists_every_reason():
    guide = (ROOT / "docs/guides/opponents.md").read_text(encoding="utf-8")
    assert [code for code in get_args(ReasonCode) if f"| `{code}` |" not in guide] == []
