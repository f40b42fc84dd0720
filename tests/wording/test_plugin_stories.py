"""What players read of a plugin's deeds, notes and moves."""

import gettext

import pytest

import palace_rules as palace
from palace_rules import CLASSIC, Decide, Moved, Played, RuleSetError, position, view
from palace_rules.drawing import to_svg, to_text
from palace_rules.wording import Wording
from tests.engine.test_decisions import PASS, adding, with_all
from tests.engine.test_referee import table
from tests.helpers import after, plugin

NAMES = ["Ann", "Bo", "Cy", "Di"]
FOUR = ["4c 5c Tc", "6c", "7c", "8c"]


def story(state, move, language="en", you=None, names=NAMES):
    move = palace.parse_move(move)
    words = Wording(CLASSIC, language, names=names and names[: len(state.players)], you=you)
    return words.story(palace.events(state, move, you), view(palace.apply(state, move), you))


def telling(answer, name="mine"):
    return plugin(name=name, word_event=lambda self, event, words: answer(event, words))


def test_the_first_plugin_that_answers_tells_the_event_and_an_empty_answer_tells_nothing():
    first = telling(lambda event, _: {Played: "Bang.", palace.Burned: ""}.get(type(event)), "first")
    state = position(
        FOUR, rules=CLASSIC.plus(first, telling(lambda event, _: type(event).__name__))
    )
    assert story(state, "Tc") == "Bang. NextTurn"
    assert [*map(Wording(state.rules).event, palace.events(state, palace.Play("Tc")))] == [
        "Bang.",
        "",
        "NextTurn",
    ]


def test_a_plugin_gets_the_readers_events_and_words():
    def answer(event, words):
        if type(event) is palace.Drew:
            return f"{words.language} {words.you} {words.name(event.seat)} {event.cards[0]}"
        return None

    state = position(FOUR, stock="Ah", rules=CLASSIC.plus(telling(answer)))
    assert story(state, "4c", you=0) == "You played 4♣. en 0 Ann Ah"
    assert story(state, "4c", "fr-CA") == "Ann a joué 4♣. fr None Ann None"


def test_a_plugin_can_add_to_the_librarys_sentence_and_half_of_a_pair_is_still_told():
    mine = telling(lambda e, words: f"{words.event(e)} Ha!" if type(e) is Played else None)
    state = position(["", "4c"], face_down=["5c 6c", ""], rules=CLASSIC.plus(mine))
    assert story(state, "flip 0") == "Ann flipped 5♣. Ann played 5♣. Ha!"


def test_a_plugins_sentence_stays_text_and_begins_with_a_capital_unless_with_a_name():
    mine = telling(lambda e, words: f"{words.name(0)}\n wins\x1b" if type(e) is Played else None)
    state = position(FOUR, rules=CLASSIC.plus(mine))
    assert story(state, "4c", names=None) == "Seat 0 wins\\x1b"
    assert story(state, "4c", names=["ann", *NAMES[1:]]) == "ann wins\\x1b"
    with pytest.raises(RuleSetError, match=r"word_event\(\), not a value of type Played"):
        story(position(FOUR, rules=CLASSIC.plus(telling(lambda event, _: event))), "4c")


def test_the_language_is_a_bare_code_for_every_hook():
    catalogue = gettext.NullTranslations()
    catalogue._info["language"] = "fr_CA"
    words = Wording(CLASSIC.plus(plugin(word_option=lambda _, __, language: language)), catalogue)
    assert (words.language, words.move(PASS), words.you, words.name(2)) == (
        "fr",
        "Fr",
        None,
        "seat 2",
    )
    with pytest.raises(palace.StateError, match="from 0 to 3"):
        Wording(CLASSIC, names=NAMES).name(4)


def noted(**hooks):
    mine = plugin(on_move=lambda *_: None, **hooks)
    state = position(FOUR, rules=CLASSIC.plus(mine), notes={"mine": (0,)})
    words = Wording(CLASSIC, "fr", names=NAMES)
    prompts = [words.prompt(view(state, seat)) for seat in (0, 1)]
    return [*prompts, to_text(state, wording=words), to_svg(state, wording=words)]


def test_a_note_is_shown_only_in_its_plugins_words():
    assert [text for text in noted() if "mine" in text or "(0,)" in text] == []
    shown = noted(word_note=lambda self, note, words: f"<{words.language}> {words.name(*note)}")
    assert all("<fr> Ann" in text for text in shown[:3])
    assert "&lt;fr&gt; Ann" in shown[3]


def test_every_card_that_a_plugin_gives_is_told():
    def give(referee):
        for _ in range(3):
            referee.move("stock", ("hand", 1), count=1)

    state = table(give, stock="Ac Ad Ah As Kc")
    assert story(state, "4c").endswith(" moved 3 cards from the stock to the hand of Bo.")
    own = telling(lambda event, _: "One more." if type(event) is Moved else None, "teller")
    state = table(give, stock="Ac Ad Ah As Kc", rules=CLASSIC)
    state = position(["4c 5c", "6c"], stock="Ac Ad Ah As Kc", rules=state.rules.plus(own))
    assert story(state, "4c").count("One more.") == 3


@pytest.mark.parametrize(
    ("move", "seat", "told"),
    [
        (
            "4c",
            3,
            " The house rule 'mine' gave the turn to Di. Bo missed a turn. You missed a turn.",
        ),
        ("4c", 2, " The house rule 'mine' gave you the turn. Bo missed a turn."),
        ("4c", 0, " The house rule 'mine' gave the turn to Ann."),
        ("4c", 1, ""),
        ("Tc", 1, " The house rule 'mine' gave the turn to Bo."),
    ],
)
def test_a_turn_that_a_plugin_gives_is_told(move, seat, told):
    state = table(lambda referee: referee.give_turn(seat), FOUR)
    assert story(state, move, you=2) == story(position(FOUR, rules=CLASSIC), move, you=2) + told
    last = palace.events(state, palace.parse_move(move))[-1]
    again = palace.from_json(palace.to_json(last))
    assert (again.plugin, again.skipped) == (last.plugin, last.skipped)


def test_a_turn_that_is_given_behind_a_question_is_told_too():
    state = table(lambda referee: (referee.ask(0, ["ok"]), referee.give_turn(2))[0], FOUR)
    assert story(state, "4c").endswith("changed who plays next. Bo missed a turn.")
    assert story(state, "4c", "fr").endswith("a changé le prochain joueur. Bo a passé un tour.")


@pytest.mark.parametrize("card", ["8c", "2c"])
def test_a_story_does_not_state_a_power_that_a_plugin_overrides(card):
    rules = CLASSIC.plus("eight-transparent")
    hooks = [
        {"fits": lambda self, rank, pile, fits: not pile or rank >= 8},
        {"may_play": lambda self, cards, known, allowed: not known.pile or cards.rank >= 8},
    ]
    idle = plugin(fits=lambda self, rank, pile, fits: fits)
    told = [
        story(position([f"{card} 9c", "4c"], rules=rules.plus(each)), card)
        for each in (idle, *(plugin(**hook) for hook in hooks))
    ]
    assert [sentences.count(".") for sentences in told] == [2, 1, 1]


def test_a_refusal_names_an_offered_pass():
    error = palace.why_illegal(with_all(adding("mine", PASS)), palace.Play("4c"))
    assert str(error).endswith("you have no play: pick up the pile. You may also choose: pass.")
    assert Wording(CLASSIC, "fr").refusal(palace.from_json(palace.to_json(error))).endswith("pass.")


@pytest.mark.parametrize(
    ("language", "typed", "message"),
    [
        ("en", "pass", "'pass' is not one of your moves now.$"),
        ("fr", "Passer", "'Passer' ne fait pas partie de vos coups"),
        ("en", "plya", "Did you mean 'play'"),
    ],
)
def test_typing_an_option_that_is_not_on_offer_says_so(language, typed, message):
    with pytest.raises(palace.IllegalMoveError, match=message):
        Wording(CLASSIC, language).parse(typed, view(with_all(adding("mine")), 0))


def test_a_wrong_answer_is_told_the_options():
    known = view(after(table(lambda referee: referee.ask(0, ["aye", "nay"])), "4c"), 0)
    with pytest.raises(palace.IllegalMoveError, match="'no' is not one of the answers: aye or nay"):
        Wording(CLASSIC).parse("no", known)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_label_of_plugins_with_the_same_options_is_its_own_and_parses(language):
    swap = Decide("swap", cards="4c")
    french = {"pass": "passer", "swap": "échanger"}
    state = with_all(
        adding("one", PASS, swap, word_option=lambda self, option, _: french[option]),
        adding(
            "two",
            PASS,
            Decide("swap"),
            swap,
            word_option=lambda self, option, _: "troquer" if option == "swap" else "passer",
        ),
    )
    known, words = view(state, 0), Wording(state.rules, language)
    listed = palace.legal_moves(known)[1:]
    labels = [words.move(Decide(move.option, cards=move.cards), known) for move in listed]
    assert [label.replace("\xa0", "") for label in labels] == [
        *("Passer", "Échanger: 4♣", "Troquer", "Passer (two)", "Troquer: 4♣")
    ]
    for given in (labels, [words.move(move) for move in listed]):
        assert tuple(words.parse(label, known) for label in given) == listed
    assert "passer (two)" in words.prompt(known)
    assert after(state, "decide pass-2").turn == 1
