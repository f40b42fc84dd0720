"""Each sentence about a move is true of that move."""

import gettext
import io
import re

import pytest
from hypothesis import given

import palace_rules as palace
from palace_rules import BASE, CLASSIC, PUB, PickUp, Play, Rank, events, parse_move, position, view
from palace_rules.wording import Wording
from tests.games import wild_records
from tests.helpers import steps


def told(state, move, you=0):
    move = parse_move(move)
    after = view(palace.apply(state, move), you)
    return Wording(state.rules, you=you).story(events(state, move, you), after)


def check_the_story(before, move, state):
    words = Wording(state.rules)
    happened = events(before, move)
    story, kinds = words.story(happened, view(state, None)), [*map(type, happened)]
    claims = {
        "missed a turn": palace.Skipped in kinds or getattr(happened[-1], "skipped", ()),
        "gave the turn": getattr(happened[-1], "plugin", None),
        "Play now goes": palace.Reversed in kinds,
        " burned ": palace.Burned in kinds or palace.Moved in kinds or palace.Shown in kinds,
        "went out": palace.WentOut in kinds,
        "could not play it": palace.Laid in kinds,
        "and played it": palace.Played in kinds,
        "another turn": any(type(e) is palace.Played and e.seat == state.turn for e in happened),
        "any card goes on it": palace.fitting_ranks(state) == tuple(Rank),
        "nothing to beat": state.top is None,
        " leads.": state.phase in ("play", "open") and before.phase in ("swap", "stack"),
    }
    assert [claim for claim, holds in claims.items() if claim in story and not holds] == []
    if state.is_over:
        assert not re.search("another turn|next card|goes on it|still counts", story)
    assert not re.search(r"\b0 cards|\?\?", story)
    assert all(words.card(e.card) in story for e in happened if type(e) is palace.Flipped)
    return story


@given(wild_records)
def test_each_sentence_agrees_with_the_events_and_the_table(record):
    for step in [*steps(record)][:: 1 + record.move_count // 60]:
        check_the_story(*step)


@pytest.mark.parametrize(
    ("state", "move", "story"),
    [
        (
            position(["2c", "Ac", "Kc"], rules="classic+two-again"),
            "2c",
            "You played 2♣. The two resets the pile, so any card goes on it. You went out.",
        ),
        (
            position(["8c 8d 4c", "Ac", "Kc", "Qc"], rules="seven-eight+eight-skips"),
            "8c 8d",
            "You played 8♣ 8♦. Seat 1 missed a turn. Seat 2 missed a turn.",
        ),
        (
            position(["4c", "Ac"], pile="3c", rules="classic+three-attacks"),
            "pick up",
            "3♣ leaves the game instead of being picked up. You picked up nothing.",
        ),
        (
            position(["2c 4c", "Ac"], rules=CLASSIC.with_power(9, not_on=[2])),
            "2c",
            "You played 2♣. The two resets the pile.",
        ),
        (
            position(["2c 4c", "Ac"], rules=CLASSIC),
            "2c",
            "You played 2♣. The two resets the pile, so any card goes on it.",
        ),
        (
            position(["", "Ac"], face_down=["3s", ""], pile="9c", rules=CLASSIC),
            "flip 0",
            "You flipped 3♠ and could not play it. You picked up 2 cards.",
        ),
        (
            position(["", "Ac"], face_down=["Jh 4c", ""], pile="9c"),
            "flip 0",
            "You flipped J♥ and played it.",
        ),
    ],
)
def test_a_story_says_what_happened_once(state, move, story):
    assert told(state, move) == story


def test_the_story_says_who_leads_and_why():
    state = palace.new_game(2, CLASSIC.evolve(swap="none", lead="left-of-dealer"), dealer=0)
    assert Wording(state.rules).story([], view(state, None)) == (
        "Seat 1 leads. The lead is on the dealer's left."
    )
    state = palace.apply(palace.new_game(2, CLASSIC, seed=1, dealer=0), palace.Swap())
    assert re.match(
        r"You kept your cards\. (You lead|Seat 1 leads)\. The lowest", told(state, "keep")
    )


def test_nobody_is_told_to_pick_up_a_pile_that_is_not_there():
    known = view(position(["2c", "Ac"], rules="classic+no-special-finish"), 0)
    words = Wording(known.rules, you=0)
    assert words.prompt(known) == "Your turn: you cannot play, and there is no pile to pick up."
    assert (words.move(PickUp(), known), words.parse("pass", known)) == ("Pass", PickUp())


def test_the_rules_name_only_the_powers_that_stack():
    assert "Playing two of these cards skips two players" in Wording(PUB).rules()


def test_a_language_with_cases_has_a_form_for_each_place_in_a_sentence():
    messages = pytest.importorskip("babel.messages")
    catalogue, file = messages.Catalog(locale="de"), io.BytesIO()
    catalogue.add("a jack", "ein Bube")
    catalogue.add("a jack", "einem Buben", context="with")
    catalogue.add("You may not go out with {rank}.", "Du darfst nicht mit {rank} enden.")
    catalogue.add("Play {cards} as {rank}", "Spiele {cards} als {rank}")
    pytest.importorskip("babel.messages.mofile").write_mo(file, catalogue)
    words = Wording(BASE, gettext.GNUTranslations(io.BytesIO(file.getvalue())))
    state = position(["Jc", "Ac"], rules=BASE.with_power("J", no_finish=True))
    assert (
        words.refusal(palace.why_illegal(state, Play("Jc")))
        == "Du darfst nicht mit einem Buben enden."
    )
    assert words.move(Play("Xb", as_rank="J")) == "Spiele Black Joker als ein Bube"


def test_a_story_with_no_events_tells_of_the_deal_but_not_in_mid_game():
    state = palace.new_game(2, CLASSIC, seed=1, dealer=0)
    stories = [
        Wording(CLASSIC, names=["Ann", "Bo"], you=you).story([], view(state, you)) for you in (0, 1)
    ]
    assert stories == ["You dealt the cards.", "Ann dealt the cards."]
    for _ in range(3):
        state = palace.apply(state, palace.legal_moves(state)[0])
    assert Wording(CLASSIC).story([], view(state, 0)) == ""


def test_an_attacker_is_asked_whom_to_attack_and_the_attack_card_leaves():
    rules = CLASSIC.plus("three-attacks").with_power("3", chooses="next-player")
    state = palace.apply(palace.position(["3c 5c", "6c", "7c"], rules=rules), palace.Play("3c"))
    assert Wording(rules).prompt(view(state, 0)) == "Your turn: choose whom to attack."
    state = palace.apply(state, palace.Choose(1))
    assert "3♣ leaves the game instead of being picked up." in told(state, "pick up")


@pytest.mark.parametrize(
    ("name", "hand"), [("Ann", "d’Ann"), ("Émile", "d’Émile"), ("Bo", "de Bo")]
)
def test_french_elides_before_a_name_and_has_one_word_for_the_burned_cards(name, hand):
    event = palace.Moved("mine", "burned", ("hand", 0), (None,), False)
    said = Wording(CLASSIC, "fr", names=[name, "Cy"]).event(event)
    assert said.endswith(f"1 carte des cartes brûlées vers la main {hand}.")


def test_a_flip_is_labelled_with_an_ordinal():
    labels = [Wording(CLASSIC).move(palace.Flip(index)) for index in (1, 5)]
    assert labels == ["Turn over the second face-down card", "Turn over face-down card number 6"]
