import pytest
from hypothesis import given

from palace_rules import (
    IllegalMoveError,
    ParseError,
    Resign,
    legal_moves,
    parse_move,
    position,
    view,
)
from palace_rules.wording import LANGUAGES, Wording
from tests.games import randoms, wild_records
from tests.helpers import after

NAMES = ["Ann", "Bo", "Zoé", "Zoe", "King", "Ann Lee", "7", "a.b", "Roi", "J", "{x}", "李"]
STATE = position(["7c 7d Jh Js As 2c", "Ac", "Kc"], rules="classic")


def read(text, state=STATE, language="en"):
    words = Wording(state.rules, language, names=NAMES[: len(state.players)], you=0)
    return words.parse(text, view(state, 0))


@given(wild_records, randoms)
def test_every_label_is_read_in_every_language(record, rng):
    state = rng.choice([*record.states()])
    for seat in range(len(state.players)):
        known, names = view(state, seat), rng.sample(NAMES, len(state.players))
        moves = [*legal_moves(known), Resign(seat)]
        for language in LANGUAGES:
            words = Wording(state.rules, language, names=rng.choice([names, None]), you=seat)
            for move in rng.sample(moves, min(len(moves), 4)):
                for label in {words.move(move), words.move(move, known)}:
                    assert words.parse(label, known) == move


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("deux valets", "play Jh Js"),
        ("Je joue le valet de coeur.", "play Jh"),
        ("une paire de sept", "play 7c 7d"),
        ("as", "play As"),
        ("JE RAMASSE", "pick up"),
        ("play 7d", "play 7d"),
    ],
)
def test_french_is_read_as_people_type_it(text, move):
    assert read(text, language="fr") == parse_move(move)


def test_a_name_stands_for_its_seat():
    rules = STATE.rules.with_power("J", chooses="next-player")
    state = after(position(["Jh 4c", "Ac", "Kc", "Qc"], rules=rules), "Jh")
    texts = ["choose Bo", "choose bo!", "choose Zoé", "choose Zoe"]
    assert [read(text, state).option for text in texts] == [1, 1, 2, 3]
    with pytest.raises(ParseError, match="choose Zoé or choose Zoe"):
        read("choose ZOE", state)


def test_what_cannot_be_read_is_refused_in_the_players_language():
    with pytest.raises(IllegalMoveError, match="Did you mean 'flip'") as english:
        read("flop")
    with pytest.raises(ParseError, match="coup") as french:
        read("danser", language="fr")
    assert english.value.code == french.value.code == "bad-text"


@pytest.mark.parametrize("language", LANGUAGES)
def test_cards_that_look_alike_and_players_with_one_name_get_different_labels(language):
    rules = STATE.rules.evolve(packs=2, jokers=2, face_up_play="any-time")
    rules = rules.with_power("J", chooses="next-player")
    hands, face_up = ["Xb Xb2 7c Jh", "Ac", "Kc"], ["Xr 7c2", "", ""]
    start = position(hands, face_up=face_up, rules=rules)
    words = Wording(rules, language, names=["Ann", "Bo", "Bo"], you=0)
    for known in (view(start, 0), view(after(start, "Jh"), 0)):
        for move in legal_moves(known):
            assert words.parse(words.move(move), known) == move
            assert words.parse(words.move(move, known), known) == move


def test_a_label_names_a_colour_or_a_pack_only_where_it_is_needed():
    rules = STATE.rules.evolve(packs=2, jokers=2)
    known, words = view(position(["Xr 7c 7c2 9d2", "Ac"], rules=rules), 0), Wording(rules)
    moves = [*map(parse_move, ["Xr", "7c2", "9d2"])]
    assert [words.move(move) for move in moves] == ["Play Red Joker", "Play 7♣₂", "Play 9♦₂"]
    assert [words.move(move, known) for move in moves] == ["Play Joker", "Play 7♣₂", "Play 9♦"]


@pytest.mark.parametrize("text", ["5-6-7", "play 5 - 6 - 7", "5h–6c–7c", "five-six-seven"])
def test_a_sequence_can_be_typed_with_dashes(text):
    state = position(["5h 6c 7c Kd", "Ac"], rules="classic+sequences")
    assert read(text, state) == parse_move(text, view(state, 0)) == parse_move("5h 6c 7c")


def test_a_joker_as_an_ace_is_not_read_as_more_aces_in_french():
    state = position(["Xr Ac Ad", "4c"], rules="classic+joker-stands-in")
    for text in ("Jouer Joker comme un as", "play Xr as A", "Play Joker as an ace"):
        assert read(text, state, "fr") == parse_move("Xr as A")


@pytest.mark.parametrize(
    "names",
    [["Seat 1", "Seat 2", "Seat 3"], ["1", "2", "3"], ["Bo", "Ann", "Ann!"], ["A", "", "C"]],
)
def test_a_label_is_read_whatever_the_players_are_called(names):
    state = after(position(["Ac 4c", "5c", "6c"], rules="classic+ace-names-next"), "Ac")
    words, known = Wording(state.rules, names=names, you=0), view(state, 0)
    assert tuple(words.parse(words.move(m), known) for m in legal_moves(known)) == legal_moves(
        known
    )
