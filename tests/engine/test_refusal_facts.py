"""A refusal says what is wrong, in facts for a program and in a sentence for the player."""

import pytest

from palace_rules import (
    CLASSIC,
    Card,
    CardSet,
    Plugin,
    Rank,
    parse_move,
    position,
    resign,
    view,
    why_illegal,
)
from tests.helpers import after, dealt

SEVEN, NINE = Card.parse("7c"), Card.parse("9c")
JUMPING = position(["Ac", "7d 9c", "7h 5c", ""], pile="7c", rules=CLASSIC.plus("jump-in"))
CHOOSING = after(
    dealt(
        ("4c", "5c"),
        ("6c", "7c"),
        ("8c", "9c"),
        rules=CLASSIC.plus("choose-face-up", "swap-together"),
    ),
    "seat 1: show 7c",
)
OPENING = after(dealt(("Kc", "4c 9c"), ("Kd", "5c 6c"), rules=CLASSIC.plus("open-lowest")), "keep")


def chancing(hand, stock="2c", pile="9c"):
    rules = CLASSIC.plus("chance-card", "three-attacks")
    return position([hand, "5c"], pile=pile, stock=stock, rules=rules)


@pytest.mark.parametrize(
    ("table", "move", "facts", "sentence"),
    [
        (JUMPING, "seat 1: 7d", {"cause": "no-burn", "seat": 0, "top": SEVEN}, "that burn"),
        (JUMPING, "seat 1: 9c", {"cause": "other-rank", "seat": 0, "top": SEVEN}, "only a seven"),
        (JUMPING, "seat 2: 5c", {"cards": CardSet("5c"), "top": SEVEN}, "5c cannot go on 7c."),
        (JUMPING, "seat 0: Ac", {"cause": "own-turn", "seat": 0}, "It is your turn"),
        (JUMPING, "seat 3: 7s", {"cause": "not-in", "seat": 3}, "Seat 3 is no longer in"),
        (JUMPING, "seat 4: 7s", {"cause": "no-seat"}, "There is no such seat"),
        (JUMPING, "seat 1: pick up", {"cause": "turn", "seat": 0}, "the turn of seat 0"),
        (view(JUMPING, 1), "seat 2: 7h", {"cause": "other-seat", "seat": 1}, "only for yourself"),
        (view(JUMPING, None), "Ac", {"cause": "spectator", "seat": 0}, "the turn of seat 0"),
        (view(resign(chancing("4c"), 0), None), "4c", {}, "over"),
        (JUMPING, "choose higher", {"cause": "no-choice"}, "no choice to make"),
        (JUMPING, "chance", {"cause": "rules"}, "no chance card at this table"),
        (chancing("4c", stock=""), "chance", {"cause": "stock"}, "The stock is empty"),
        (chancing("Kc"), "chance", {"cause": "chance"}, "may not take a chance"),
        (
            chancing("4c"),
            "4c",
            {"cards": CardSet("4c"), "top": NINE, "instead": "chance"},
            "no play: take a chance",
        ),
        (
            chancing("4c", pile="3c"),
            "chance",
            {"top": Card.parse("3c"), "instead": "pick-up"},
            "no answer: pick up",
        ),
        (CHOOSING, "seat 1: show 6c", {"cause": "swapped", "seat": 0}, "had your swap"),
        (CHOOSING, "keep", {"cause": "show"}, "to lay face up"),
        (CHOOSING, "pick up", {"cause": "show"}, "choose your face-up cards"),
        (after(OPENING, "keep"), "9c", {"cards": CardSet("9c"), "ranks": (Rank.FOUR,)}, "four"),
    ],
)
def test_the_facts_and_the_sentence_name_the_cause(table, move, facts, sentence):
    error = why_illegal(table, parse_move(move))
    assert error.facts == facts
    assert sentence in str(error)


def test_the_plugin_that_is_named_was_asked_with_the_movers_view():
    class KingsMustStay(Plugin):
        name = "kings-must-stay"

        def may_play(self, cards, known, allowed):
            return allowed and not ("Kc" in cards and "Kc" in known.hand)

        def may_pick_up(self, known, allowed):
            return allowed and "Kc" not in known.hand

    state = position(["Kc Ac", "5c"], pile="9c", rules=CLASSIC.evolve(plugins=[KingsMustStay()]))
    named = [why_illegal(state, parse_move(move)).facts["plugin"] for move in ("Kc", "pick up")]
    assert named == ["kings-must-stay"] * 2
