import gettext

import pytest
from hypothesis import given

from palace_rules import (
    CLASSIC,
    Decide,
    IllegalMoveError,
    ParseError,
    Play,
    Record,
    Resign,
    distinct_moves,
    legal_moves,
    parse_move,
    position,
    view,
    why_illegal,
)
from palace_rules.wording import LANGUAGES, Wording
from tests.cookbook import book
from tests.games import randoms, wild_records, wild_states
from tests.helpers import after, dealt, plugin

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


def with_plugin(hand, *offered, **hooks):
    """A position in which a plugin offers `offered`, and has these other hooks."""
    mine = plugin(offer=lambda self, moves, known: [*moves, *offered], **hooks)
    return position([hand, "Ac"], pile="3c", rules=CLASSIC.plus(mine))


JACKS = position(["2c 7c 7d Jh Js Qd", "Ac"], face_up=["Jd", ""], pile="4c", rules=CLASSIC)
RUN = position(["5c 5d 6h 7c 7d 8s", "Ac"], rules="classic+sequences")
JOKER = position(["7h As Ac Xr", "Kc"], rules="classic+joker-stands-in")
SWAP = dealt(("4c 4d Ks", "Kh Kd 2s"), ("6c 7c 8d", "8c 9c 9d"), rules=CLASSIC)
NAMING = after(position(["Ac 4c", "5c", "6c"], rules="classic+ace-names-next"), "Ac")
FLIPPING = position(["", "Ac"], face_down=["3c 4c 5c", ""])
DITCH = with_plugin("4c 7s", Decide("ditch", cards="7s"), word_option=lambda *_: "Ça ira, merci")


@pytest.mark.parametrize(
    ("state", "move", "english", "french"),
    [
        (
            JACKS,
            "Jh Js",
            "jacks|all jacks|all of my jacks|2 jacks|both jacks|2x J|2 xJ|two J's",
            "",
        ),
        (JACKS, "Jh Js", "JJ|a pair of jacks|J and J", "2 valets|les deux valets|les valets|V V"),
        (JACKS, "Jh", "a jack|red jack|J ♥|jack♥|I play J!", "V♥|valet rouge|un valet"),
        (JACKS, "7c 7d", "all 7s|2x7|sevens", "deux sept|2 sept|tous les sept|les deux sept"),
        (JACKS, "Qd", "queens", "D|D♦|la dame de carreau"),
        (JACKS, "pick up", "pick it up|take the pile", "je prends|je prends la pile"),
        (RUN, "5c 6h 7c", "5-7|7-5|five to seven|567|5 – 7", "5 à 7|cinq six sept"),
        (RUN, "5d 6h 7d 8s", "5d 6 7d 8|five of diamonds 6 seven of diamonds 8", ""),
        (JOKER, "7h Xr as 7", "7 X|7 joker|7 X as a seven", "7 et le joker comme un sept"),
        (JOKER, "Xr as A", "X as A|joker as an ace", "joker en as"),
        (JOKER, "Xr", "X|the red joker", "joker rouge"),
        (JOKER, "Ac As", "A A|a pair of aces", "A A|deux as|les as"),
        (SWAP, "swap 4c 4d for Kd Kh", "swap two 4s with KK", "j’échange 4 4 contre deux rois"),
        (NAMING, "choose seat 1", "Bo|@Bo|bo!|seat 1|attack Bo|choose 1", "Bo|je choisis @bo"),
        (FLIPPING, "flip 1", "turn over the second face-down card|flip 1", "retourne 1"),
        (DITCH, "decide ditch: 7s", "ditch|ditch 7|ca ira merci|Ça ira, merci : 7♠", ""),
    ],
)
def test_people_can_type_what_they_would_say(state, move, english, french):
    for text in english.split("|"):
        assert read(text, state) == read(text, state, "fr") == parse_move(move), text
    for text in filter(None, french.split("|")):
        assert read(text, state, "fr") == parse_move(move), text


@pytest.mark.parametrize(
    ("hand", "text", "meanings"),
    [
        ("6h 6c", "6", "6c|6h"),
        ("6h 6c 6s", "two sixes", "6c 6h|6c 6s|6h 6s"),
        ("6h 6c 6s", "black six", "6c|6s"),
        ("4d 5d 6h 6c", "4-6", "4d 5d 6c|4d 5d 6h"),
        ("6h 6c", "red six", "6h"),
        ("6h 6c", "sixes", "6c 6h"),
        ("7h 7c", "7", "7c"),
    ],
)
def test_text_that_fits_two_different_moves_is_refused_with_both(hand, text, meanings):
    state = position([hand, "Ac"], rules=CLASSIC.plus("sequences", book.RedSixAttacks()))
    try:
        found = (read(text, state),)
    except IllegalMoveError as error:
        found = error.facts["moves"]
    assert found == tuple(map(parse_move, meanings.split("|")))


def test_notation_means_itself_even_where_it_is_also_a_word():
    state = position(["Ac As", "4c"], rules=CLASSIC.evolve(sequences="one-suit"))
    assert read("play As", state, "fr") == parse_move("As")
    with pytest.raises(ParseError, match="jouer A♠ ou jouer A♣"):
        read("as", state, "fr")


@pytest.mark.parametrize(
    ("text", "code", "cards"),
    [
        ("2 valets", "too-low", "Jh Js"),
        ("les valets", "too-low", "Jh Js"),
        ("Jouer J♥", "too-low", "Jh"),
        ("a jack", "too-low", "Jh"),
        ("2 J", "mixed-ranks", "2c Jh"),
        ("D♥", "not-held", "Qh"),
        ("trois valets", "not-held", ""),
        ("rois", "not-held", ""),
        ("je garde", "wrong-phase", ""),
        ("Bo", "wrong-phase", ""),
        ("Retourner la deuxième carte cachée", "wrong-zone", ""),
        ("Bo: 2", "out-of-turn", ""),
        ("ne joue pas 2", "bad-text", ""),
        ("2 ?", "bad-text", ""),
        ("le", "bad-text", ""),
        ("2 " * 301, "bad-text", ""),
        ("deux " * 300, "not-held", ""),
    ],
    ids=lambda value: value[:20],
)
def test_text_for_an_illegal_move_gets_that_moves_refusal(text, code, cards):
    record = Record(position(["2c Jh Js Ad", "4c"], pile="Kc", rules=CLASSIC))
    words = Wording(CLASSIC, "fr", names=NAMES[:2])
    with pytest.raises(IllegalMoveError) as caught:
        record.receive(text, seat=0, revision=record.revision, words=words)
    assert (caught.value.code, str(caught.value.facts.get("cards", ""))) == (code, cards)


def test_a_typo_gets_advice_in_the_players_language():
    with pytest.raises(ParseError, match="Vouliez-vous dire 'ramasser'"):
        read("ramaser", language="fr")
    with pytest.raises(ParseError, match=r"as a move\.$"):
        read("7 zz")


def test_a_catalogue_of_ones_own_is_read_with_its_word_order_and_without_spaces():
    class Japanese(gettext.NullTranslations):
        def gettext(self, message):
            labels = {"Swap {given} for {taken}": "{taken}と{given}を交換", "King": "キング"}
            return labels.get(message, message)

        def pgettext(self, context, message):
            return "そのまま" if (context, message) == ("typed", "keep") else message

    assert read("そのまま", SWAP, Japanese()) == parse_move("keep")
    for text in ("K♦と4♣を交換", "キングと4を交換"):
        assert read(text, SWAP, Japanese()) == parse_move("swap 4c for Kd")


def test_a_large_hand_whose_suits_matter_gets_a_short_list():
    rules = CLASSIC.plus("joker-stands-in", plugin(fits=lambda *_: True)).evolve(packs=4)
    hand = [card for card in rules.deck(2) if card.rank in (7, 15)]
    with pytest.raises(IllegalMoveError) as caught:
        read("four sevens and four jokers", position([hand, "Ac"], rules=rules))
    assert len(set(caught.value.facts["moves"])) == 12


@given(wild_states, randoms)
def test_ranks_alone_mean_the_one_distinct_move_that_has_them(state, rng):
    known = view(state, state.turn)
    plays = [move for move in distinct_moves(known) if isinstance(move, Play)]
    for play in rng.sample(plays, min(len(plays), 3)):
        ranks = [card.rank for card in play.cards]
        rivals = [each for each in plays if [card.rank for card in each.cards] == ranks]
        rivals = [each for each in rivals if each.as_rank == play.as_rank]
        text = " ".join(map(str, ranks)) + (f" as {play.as_rank}" if play.as_rank else "")
        try:
            found = [parse_move(text, known)]
        except IllegalMoveError as error:
            found = error.facts["moves"]
        assert all(why_illegal(known, move) is None for move in found)
        if play.rank and "x" not in text.lower()[1:]:  # `2 X 7` is also two sevens.
            assert len(found) == min(len(rivals), 12)


def test_many_equal_moves_do_not_hide_a_different_one():
    rules = with_plugin("4c", reads_suits=False).rules.evolve(packs=4, face_up_play="any-time")
    *hand, face_up = [card for card in rules.deck(2) if card.rank == 7]
    with pytest.raises(IllegalMoveError, match="play 7♣ or play 7♠₄"):
        read("7", position([hand, "Ac"], face_up=[[face_up], ""], rules=rules))
