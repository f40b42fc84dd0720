"""What players read under plugins."""

from typing import get_args

import pytest

import palace_rules as palace
from palace_rules import CLASSIC, Decide, Play, Played, Rank, position, view, why_illegal
from palace_rules._kernel.rules.moves import Cause, Code
from palace_rules.testing import CheckError, check_rules
from palace_rules.wording import Wording, form
from tests.engine.test_decisions import PASS, SWAP, offered, offering
from tests.helpers import after, plugin
from tests.small_plugins import OddOnFive
from tests.wording.test_stories import told


def asker(name, **hooks):
    def on_move(self, events, referee):
        if type(events[0]) is Played:
            referee.ask(0, ["yes", name], wait=True)

    return plugin(name=name, on_move=on_move, **hooks)


def prompt(state, language="en"):
    return Wording(state.rules, language).prompt(view(state, state.turn))


def test_a_plugin_words_each_part_in_each_language():
    mine = asker(
        "my-slug",
        word_rule=lambda self, part, language: f"{{{part}}} <in>\n  {language}",
        may_pick_up=lambda self, known, allowed: False,
    )
    state = position(["Kc 4c", "5c"], pile="9c", rules=CLASSIC.plus(mine))
    words, error = Wording(state.rules, "fr", you=0), why_illegal(state, palace.PickUp())
    assert (str(error), words.refusal(error)) == ("{refusal} <in> en", "{refusal} <in> fr")
    assert prompt(after(state, "Kc"), "fr") == "{question} <in> fr"
    assert "**{title} &lt;in&gt; fr.** {rule} &lt;in&gt; fr\n" in words.rules()
    assert "«\u00a0{title} <in> fr\u00a0»" in words.event(palace.events(state, Play("Kc"))[1])
    assert form("fr", [mine])["plugins"] == [
        {"name": "my-slug", "label": "{title} <in> fr", "help": "{rule} <in> fr"}
    ]


def test_a_plugins_words_cannot_steer_a_terminal():
    mine = asker("a", word_rule=lambda self, part, language: "\x1b[2J")
    assert prompt(after(position(["Kc 4c", "5c"], rules=CLASSIC.plus(mine)), "Kc")) == r"\x1b[2J"


def test_a_plugin_without_words_gets_its_name_with_spaces():
    state = after(position(["Kc 4c", "5c"], rules=CLASSIC.plus(asker("my-own"))), "Kc")
    assert prompt(state) == (
        "The house rule 'my own' has a question. Your turn to choose: yes or my-own."
    )


def test_the_testing_kit_finds_words_that_fail():
    mine = plugin(word_rule=lambda self, part, language: {"title": "Mine"}[part])
    with pytest.raises(CheckError, match=r"failed in word_rule\(\): KeyError"):
        check_rules(CLASSIC.plus(mine))


def test_the_rules_say_that_plugins_override_them():
    assert "they override them." in CLASSIC.plus(OddOnFive()).describe()
    assert "override" not in CLASSIC.describe()


def test_an_option_is_worded_by_the_plugin_that_asked():
    picky = asker("a", word_option=lambda self, option, _: {"yes": "aye", "a": "one"}[option])
    eager = asker("b", word_option=lambda self, option, _: f"{option}, please")
    first = after(position(["Kc 4c", "5c"], rules=CLASSIC.plus(picky, eager)), "Kc")
    second, words = after(first, "decide yes"), Wording(first.rules)
    assert [*map(words.move, palace.legal_moves(first))] == ["Aye", "One"]
    assert [*map(words.move, palace.legal_moves(second))] == ["Yes, please", "B, please"]
    assert words.move(Decide("yes"), view(second, None)) == "Yes, please"
    assert words.refusal(why_illegal(second, Decide("a"))).endswith("yes, please or b, please.")
    # With nothing to tell whose option it is, only words that no other plugin disputes are used.
    assert [words.move(Decide("b")), words.move(Decide("yes"))] == ["B, please", "Yes"]


def test_an_offered_decision_is_prompted_labelled_told_and_typed_in_french():
    mine = offering(PASS, SWAP)
    type(mine).word_option = lambda self, option, _: {"pass": "passer", "swap": "échanger"}[option]
    state = offered(plugin(name="other", word_option=lambda *_: "wrong"), mine)
    words, known = Wording(state.rules, "fr", you=0), view(state, 0)
    assert words.prompt(known).endswith("Vous pouvez aussi choisir\u00a0: passer ou échanger.")
    assert words.move(SWAP, known) == "Échanger\u00a0: 4♣ A♥"
    assert words.event(palace.events(state, SWAP)[0]).endswith("échanger, avec 4♣ A♥.")
    for typed in ("Échanger\u00a0: 4♣ A♥", "echanger quatre as", "swap: 4 A", "decide swap: 4c Ah"):
        assert words.parse(typed, known) == SWAP
    assert words.parse("échanger 4 contre A", known) == words.parse("swap 4c for Ah", known) == SWAP
    assert words.parse("Passer", known) == PASS
    assert words.refusal(why_illegal(known, Decide("swap"))).endswith(
        "Vous pouvez, par exemple, passer ou échanger\u00a0: 4♣ A♥."
    )


def test_a_plugins_pass_and_an_empty_pick_up_have_different_labels():
    mine = offering(PASS)
    type(mine).fits = lambda self, rank, pile, fits: False
    known, words = view(offered(mine, pile=""), 0), Wording(CLASSIC.plus(mine))
    labels = {words.move(move, known): move for move in palace.legal_moves(known)}
    assert labels == {"Pick up the pile": palace.PickUp(), "Pass": PASS}
    assert {label: words.parse(label, known) for label in labels} == labels


def test_a_refusal_says_which_rank_a_joker_may_not_stand_in_for():
    state = position(["Xb 4c", "5c"], pile="5d", rules=CLASSIC.plus("joker-stands-in", OddOnFive()))
    error = why_illegal(state, Play("Xb", as_rank="6"))
    assert str(error) == "The house rule 'odd on five' bars Xb as a six here."


def test_nobody_is_told_to_pick_up_if_a_plugin_has_put_a_pass_in_its_place():
    mine = plugin(offer=lambda self, moves, known: [PASS] if known.seat == 0 else moves)
    state = offered(mine, pile="Ac")
    assert prompt(state) == "Your turn to choose: pass."
    assert str(why_illegal(state, Play("4c"))) == "4c cannot go on Ac: pass."


def test_a_prompt_under_may_play_speaks_only_of_the_cards_that_are_held():
    asked = set()
    idle = plugin(may_play=lambda self, cards, known, allowed: asked.update(cards) or allowed)
    assert (
        prompt(position(["4c", "5c"], rules=CLASSIC.plus(idle))) == "Your turn: any of your cards."
    )
    assert [*map(str, asked)] == ["4c"]
    state = position(["4c 9c", "5c"], pile="7c", rules=CLASSIC.plus(idle))
    assert prompt(state).startswith("Your turn: a nine.")


def test_advice_names_cards_where_a_rank_would_mislead():
    def may_play(self, cards, known, allowed):
        return cards == palace.CardSet("Jh") or (allowed and "Js" not in cards)

    state = position(["Jh Js Ac", "5c"], pile="Ad", rules=CLASSIC.plus(plugin(may_play=may_play)))
    refusal = Wording(state.rules).refusal(why_illegal(state, Play("Js")))
    assert refusal == "J♠ cannot go on A♦: play J♥ or play A♣."
    assert prompt(state).startswith("Your turn. You can, for example, play J♥ or play A♣.")


def test_nobody_is_told_that_they_must_match_a_two():
    mine = plugin(may_play=lambda self, cards, known, allowed: allowed and "Kc" not in cards)
    state = position(["2c 4c Kc", "5c"], pile="2d", rules=palace.BASE.plus(mine))
    assert prompt(state) == "Your turn: a two or a four."
    assert "any card" not in told(state, "2c")


def test_a_burn_is_explained_by_the_rank_that_the_cards_counted_as():
    ten = Play("Th", as_rank=Rank.KING)
    state = position(["Th 4c", "5c"], pile="Kc Kd Kh", rules=CLASSIC.plus(offering(ten)))
    assert told(state, "Th as K").endswith("A run of 4 of one rank burns the pile.")
    assert told(state, "Th").endswith("A ten burns the pile.")
    words = Wording(state.rules)
    assert words.event(palace.events(state, ten)[1]).endswith(
        "run of 4 of one rank burns the pile."
    )
    assert words.event(palace.events(state, palace.Play("Th"))[1]) == "Seat 0 burned 4 cards."


def test_a_referees_burn_names_its_rule():
    mine = plugin(name="all-burn", on_move=lambda self, events, referee: referee.burn(0))
    assert told(position(["4c 5c", "6c"], rules=CLASSIC.plus(mine)), "4c") == (
        "You played 4♣. You burned 1 card. The house rule 'all burn' burns the pile."
    )


def test_a_burn_by_an_effect_names_its_rule_only_if_no_other_has_effects():
    burns = plugin(name="burns", effect=lambda self, count, pile, effect: palace.Effect(burns=True))
    idle = plugin(name="idle", effect=lambda self, count, pile, effect: effect)
    alone, both = (
        palace.position(["4c 5c", "6c"], rules=palace.CLASSIC.plus(*some))
        for some in ([burns], [idle, burns])
    )
    assert told(alone, "4c").endswith("The house rule 'burns' burns the pile.")
    assert told(both, "4c").endswith("A house rule burns the pile.")


def test_a_wording_made_for_other_rules_goes_by_those_of_the_game():
    titled = plugin(
        may_play=lambda self, cards, known, allowed: allowed and "4c" not in cards,
        on_move=lambda self, events, referee: referee.burn(0),
        word_rule=lambda self, part, language: "No fours" if part == "title" else None,
    )
    right, wrong = Wording(palace.PUB.plus(titled)), Wording("classic")
    state = palace.position(["4c 5c Kd", "6c"], pile="7c", rules=palace.PUB.plus(titled))
    error, move = palace.why_illegal(state, palace.Play("4c")), palace.Play("5c")
    happened, known = palace.events(state, move), palace.view(palace.apply(state, move), 0)
    assert "No fours" in wrong.refusal(error) == right.refusal(error)
    assert "No fours" in wrong.story(happened, known) == right.story(happened, known)
    assert "No fours" in wrong.event(happened[1], known)
    error = palace.why_illegal(
        palace.position(["4c Kd", "6c"], pile="7c", rules="pub"), palace.Play("Kd")
    )
    assert wrong.refusal(error).endswith("play a seven or lower, a two, a three or a ten.")


@pytest.mark.parametrize("code", get_args(Code))
def test_an_error_that_an_app_made_gets_a_sentence_or_keeps_its_message(code):
    for cause in [None, *get_args(Cause)]:
        error = palace.IllegalMoveError("Not so.", code, cause and {"cause": cause})
        text = Wording("classic", "fr").refusal(error)
        assert text.endswith(".")
        assert "{" not in text
