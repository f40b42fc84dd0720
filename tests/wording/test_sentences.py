import json
import re

import pytest
from hypothesis import given

from palace_rules import (
    BASE,
    CLASSIC,
    HOUSE_RULES,
    PRESETS,
    PUB,
    Decide,
    Flip,
    OutOfTurn,
    PalaceError,
    PickUp,
    Play,
    Result,
    RuleSet,
    events,
    legal_moves,
    parse_move,
    position,
    view,
    why_illegal,
)
from palace_rules.wording import LANGUAGES, Wording, form
from tests.games import any_states, randoms, wild_records
from tests.helpers import after, dealt, near_misses, steps

NAMES = ["Ada", "Bo", "Cy"]


def test_cards_and_moves_are_shown_as_people_see_them():
    english, french = Wording(PUB), Wording(PUB, "fr-CA")
    assert [english.card(card) for card in ("Td", "7c2", "Xb")] == ["10♦", "7♣", "Joker"]
    assert (french.card("Qh"), french.move(Play("7h 7s"))) == ("Q♥", "Jouer 7♥ 7♠")


def test_a_prompt_says_what_to_beat_or_whom_to_wait_for():
    state = position(["4c Kc", "Ac"], pile="7c", rules="classic+seven-or-lower+no-ten-on-seven")
    prompts = [Wording(state.rules, names=NAMES[:2], you=s).prompt(view(state, s)) for s in (0, 1)]
    assert prompts == [
        "Your turn: a seven or lower, or a two. You may pick up the pile instead.",
        "It is the turn of Ada.",
    ]


def test_an_event_names_the_rule_that_acted():
    state = position(["3c 4c", "Ac", "Kc"], pile="9c", rules=PUB)
    played, known = events(state, Play("3c"))[0], view(after(state, "3c"), 1)
    assert Wording(PUB, names=NAMES, you=1).event(played, known) == (
        "Ada played 3♣. The three is transparent, so the nine still counts."
    )
    assert Wording(PUB, "fr", names=NAMES, you=0).event(played).startswith("Vous avez joué 3♣.")


def test_a_result_has_plurals_and_the_readers_place():
    assert Wording(BASE, "fr", names=NAMES).result(Result([[0], [1, 2]], "played-out")) == (
        "Partie terminée\xa0: Ada a gagné, Bo et Cy ont perdu."
    )
    middle = Wording(BASE, names=NAMES, you=1).result(Result([[0], [1], [2]], "played-out"))
    assert middle.endswith("Your place is 2 of 3.")


def test_a_name_stays_as_it_was_typed():
    state = position(["3c 4c", "Ac"])
    said = Wording(BASE, names=["de {cards}\x1b", "Bo"]).event(events(state, Play("3c"))[0])
    assert said == r"de {cards}\x1b played 3♣."


@given(wild_records.filter(lambda record: record.moves), randoms)
def test_everything_can_be_said_in_every_language(record, rng):
    before, move, state = rng.choice(list(steps(record)))
    seat = rng.randrange(len(state.players))
    errors = filter(None, (why_illegal(before, m) for m in near_misses(before, rng, seat=seat)))
    errors, said = list(errors), []
    for language in LANGUAGES:
        words = Wording(state.rules, language, you=seat)
        said.append([words.prompt(view(state, seat)), words.move(move), words.rules()])
        said[-1] += [*map(words.event, events(before, move, seat)), *map(words.refusal, errors)]
        said[-1] += words.warnings()
    for english, french in zip(*said, strict=True):
        assert english != french or isinstance(move, Decide)  # A plugin words its own options.
        assert not re.search(r"[{}]|None(?!,)|\s[.,]|^$", english + french)


@given(any_states, randoms)
def test_the_advice_in_a_refusal_can_be_followed(state, rng):
    legal = legal_moves(state)
    plays = {move.rank or min(move.cards).rank for move in legal if isinstance(move, Play)}
    player = state.players[state.turn]
    reachable = {card.rank for card in player.hand or player.face_up}
    for error in filter(None, (why_illegal(state, move) for move in near_misses(state, rng, 60))):
        ranks, sentence = set(error.facts.get("ranks", ())), str(error)
        if ranks and error.code not in ("bad-name", "no-finish"):
            assert set() < plays <= ranks
            assert ranks & reachable <= plays
        assert set(error.facts.get("moves", ())) <= set(legal)
        if re.search("(:|or|just) pick up the pile", sentence):
            assert any(isinstance(move, PickUp) for move in legal)
        if re.search("(:|must) take a chance", sentence):
            assert parse_move("chance") in legal
        if "must flip" in sentence:
            assert Flip(0) in legal


def test_a_seat_out_of_turn_is_told_what_it_may_do():
    state = position(["Ac", "7s 4c"], pile="7c 7d 7h", rules="classic+jump-in")
    words = Wording(state.rules, you=1)
    assert words.prompt(view(state, 1)).endswith("You may jump in with 7♠.")
    assert words.move(OutOfTurn(1, Play("7s"))) == "Play 7♠, out of turn"


def test_an_unknown_language_is_a_clear_error():
    with pytest.raises(PalaceError, match=r"Unknown language 'de'\. Choose 'en' or 'fr'"):
        Wording(BASE, "de")


@pytest.mark.parametrize(
    ("rules", "warning"),
    [
        (BASE.with_power(5, skips=True, again=True), '"Skips" is overruled by "Again"'),
        (BASE.plus("eight-reverses", "eight-skips"), "stacks its reverse as well as its skip"),
        (BASE.plus("swap-together").evolve(swap="none"), "changes nothing"),
        (PUB.plus("no-ten-on-seven").with_power(7, transparent=True), "changes nothing"),
        (CLASSIC.evolve(open_lowest=True), "The lead can go to a low face-up card"),
    ],
)
def test_a_lobby_is_warned(rules, warning):
    assert warning in " ".join(rules.warnings())


def test_no_preset_and_no_single_house_rule_has_a_warning():
    assert not [r for r in [*PRESETS.values(), *map(CLASSIC.plus, HOUSE_RULES)] if r.warnings()]


def test_a_lobby_can_ask_how_many_fit():
    assert [BASE.evolve(packs=1).can_seat(n) for n in (1, 2, 6, 7)] == [False, True, True, False]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_form_is_json_and_its_defaults_are_the_base_game(language):
    entries = json.loads(json.dumps(form(language)))
    assert [entry["name"] for entry in entries["house_rules"]] == list(HOUSE_RULES)
    assert RuleSet(**{entry["name"]: entry["default"] for entry in entries["settings"]}) == BASE
    assert all(entry["label"] and entry["help"] for group in entries.values() for entry in group)
    for preset in entries["presets"]:
        rules = RuleSet(**preset["values"]["settings"])
        for rank, powers in preset["values"]["powers"].items():
            rules = rules.with_power(rank, **powers)
        assert rules == PRESETS[preset["name"]]


@pytest.mark.parametrize(
    ("play", "reason"),
    [
        (Play("9h Th Jh"), "A ten burns the pile, so it can only be the last card of a sequence."),
        (Play("3c 4c 5d"), "A three attacks, so it can only be the last card of a sequence."),
        (Play("4c Xb 6c", as_rank="5"), "A joker cannot be part of a sequence."),
        (Play("4c 5d Xb"), "A joker cannot be part of a sequence."),
        (Play("4c Th Jh"), "Play one rank, or a sequence of 3 or more cards, not 4c Th Jh."),
    ],
)
def test_a_refused_sequence_is_told_the_rule_that_bars_it(play, reason):
    rules = CLASSIC.plus("sequences", "joker-stands-in", "three-attacks")
    error = why_illegal(position(["3c 4c 5d 6c 9h Th Jh Xb", "Ac"], rules=rules), play)
    assert (error.code, str(error)) == ("mixed-ranks", reason)
    assert "A joker cannot be part of a sequence." in rules.describe()


def test_the_story_says_why_a_named_joker_burned_the_pile():
    state = position(["Xb 4c", "Ac"], pile="9c", rules="classic+joker-stands-in")
    told = events(state, Play("Xb", as_rank="T"))
    story = Wording(state.rules).story(told, view(after(state, "Xb as T"), 1))
    assert "A ten burns the pile." in story


def test_advice_names_no_rank_that_the_deck_lacks():
    rules = CLASSIC.evolve(cards="2c 4c 5c 9c 9d Kc Kd")
    state = position(["4c Kc", "5c"], pile="9c", rules=rules)
    prompt = Wording(rules, you=0).prompt(view(state, 0))
    assert prompt.startswith("Your turn: a two, a nine or a king.")
    assert str(why_illegal(state, Play("4c"))).endswith("play a two, a nine or a king.")


def test_the_prompt_says_that_there_is_only_one_swap():
    assert "only once" in Wording(BASE).prompt(view(dealt(("4c", "Kh"), ("6c", "8c")), 0))


def test_overruling_a_power_of_the_preset_needs_no_warning():
    assert CLASSIC.with_power(2, burns=True).warnings() == ()
    assert PUB.with_power(7, burns=True).warnings() == ()
    attacker = CLASSIC.with_power("X", attacks=True, again=True, chooses="next-player")
    assert attacker.evolve(jokers=2).warnings() == ()
    assert "overruled" in CLASSIC.with_power(7, caps=True, burns=True).warnings()[0]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ('house_rules = ["eight-invisible"]', "eight-transparent"),
        ('house_rules = ["Glass threes"]', "three-transparent"),
        ('house_rules = ["skip-eight"]', "eight-skips"),
        ("[powers.8]\ninvisible = true", "transparent"),
    ],
)
def test_a_name_that_players_use_leads_to_the_right_rule(text, meant):
    with pytest.raises(PalaceError, match=f"Did you mean '{meant}'"):
        BASE.from_toml(text)


def test_a_rule_file_says_that_jokers_reverse_only_if_they_do():
    assert "jokers-reverse" in CLASSIC.evolve(jokers=2).to_toml()
    for rules in (CLASSIC.plus("joker-stands-in"), CLASSIC.plus("joker-attacks")):
        assert "jokers-reverse" not in rules.to_toml()
        assert BASE.from_toml(rules.to_toml()) == rules


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_fields_of_the_form_have_one_label(language):
    labels = [
        entry["label"] for key in ("house_rules", "settings") for entry in form(language)[key]
    ]
    assert len(set(labels)) == len(labels)


def test_a_refusal_names_no_zone_that_the_table_lacks():
    state = position(["4c", "5c"], rules=CLASSIC.evolve(table_size=0))
    assert [str(why_illegal(state, parse_move(m))) for m in ("8c", "flip 0", "stack 4c on 0")] == [
        "You do not have 8c.",
        "There are no face-down cards at this table.",
        "Cards are not stacked at this table.",
    ]
