"""Each plugin of the cookbook does what its docstring says."""

from types import SimpleNamespace

import pytest

import palace_rules as palace
from palace_rules import CLASSIC, Plugin, events, parse_move, position, view
from palace_rules.testing import check_rules
from palace_rules.wording import Wording
from tests.docs.test_examples import blocks
from tests.helpers import ROOT, after, code, moves, text

RECIPES = [source for _, source in blocks(ROOT / "docs/guides/cookbook.md")]
exec("\n".join(RECIPES), names := {})
book = SimpleNamespace(**names)
PLUGINS = [
    kind(1) if kind is book.LoserKeeps else kind()
    for kind in names.values()
    if isinstance(kind, type) and Plugin in kind.__bases__
]


def table(plugin, hands, rules=CLASSIC, **more):
    return position(hands, rules=rules.evolve(plugins=[plugin]), **more)


def test_there_are_a_dozen_short_ones():
    assert (len(PLUGINS), max(source.count("\n") for source in RECIPES) <= 25) == (12, True)


@pytest.mark.parametrize("plugins", [*([each] for each in PLUGINS), PLUGINS], ids=len)
def test_they_keep_the_laws_alone_and_together(plugins):
    check_rules(CLASSIC.plus("three-attacks").evolve(plugins=plugins, stall_limit=30), games=2)


def test_odd_on_five():
    assert moves(table(book.OddOnFive(), ["6c 7c", "4c"], pile="5d")) == ["play 7c", "pick up"]


def test_three_sixes_burn_and_the_story_names_the_rule():
    state = table(book.ThreeSixesBurn(), ["6c 7c", "4c"], pile="6d 6h")
    burned = events(state, parse_move("6c"))[1]
    assert Wording(state.rules).event(burned).endswith("'three-sixes-burn' burns the pile.")


def test_the_loser_keeps_and_a_saved_game_knows_who_that_is():
    state = palace.new_game(2, CLASSIC.evolve(plugins=[book.LoserKeeps(1)]), seed=1, dealer=0)
    assert (moves(state), len(moves(after(state, "keep")))) == (["keep"], 20)
    with pytest.raises(palace.PalaceError, match="need the plugin 'loser-keeps-1'"):
        palace.from_json(palace.to_json(state), [book.LoserKeeps(0)])


def test_a_nine_copies():
    state = table(book.NineCopies(), ["9c Kd 4c", "Qc 5c"], pile="8c")
    assert moves(state) == ["play Kd", "play 9c Kd as K", "pick up"]
    assert code(after(state, "9c Kd as K"), "Qc") == "too-low"


def test_no_two_pick_ups_running():
    state = after(table(book.NoTwoPickUps(), ["Kc Kd", "4c 5c 6c"], pile="3c"), "pick up", "4c")
    assert code(state, "pick up") == "house-rule"
    assert code(after(state, "Kc", "pick up", "3c", "5c"), "pick up") is None


def test_the_low_tide_lasts_three_plays():
    state = after(table(book.LowTide(), ["7c 5c Kc Ac", "4c 6c Kd"]), "7c", "4c", "5c")
    assert (code(state, "Kd"), code(after(state, "6c"), "Kc")) == ("house-rule", None)


def test_face_up_cards_enter_the_hand_one_by_one():
    state = after(table(book.FaceUpOneByOne(), ["4c", "5c"], face_up=["9c Kd", "8c"]), "4c")
    assert [(text(p.hand), text(p.face_up)) for p in state.players] == [("9c", "Kd"), ("5c", "8c")]


def test_hands_pass_to_the_left_unseen():
    state = after(table(book.PassLeft(), ["Qc 4c", "5c", "6c"]), "Qc")
    assert [text(player.hand) for player in state.players] == ["6c", "4c", "5c"]
    assert [player.hidden for player in view(state, None).players] == [1, 1, 1]


def test_a_jack_peeks():
    state = table(book.JackPeeks(), ["Jc 4c", "5c"], face_down=["9c 8c", "7c"])
    shown = [events(state, parse_move("Jc"), seat)[1].cards for seat in (0, 1, None)]
    assert list(map(text, shown)) == ["9c", "None", "None"]


def test_play_goes_on_from_the_first_attacker():
    hands = ["3c 4c", "3d 5c", "6c", "7c"]
    state = table(book.AttackResumes(), hands, CLASSIC.plus("three-attacks"), pile="Kc")
    assert after(state, "3c", "3d", "pick up").turn == 1


def test_a_king_asks_in_the_readers_language():
    state = after(table(book.KingMayBurn(), ["Kc 4c", "5c"], pile="9c"), "Kc")
    labels = [Wording(state.rules, "fr").move(move) for move in palace.legal_moves(state)]
    assert labels == ["Brûler la pile", "La laisser"]
    assert [text(after(state, move).pile) for move in moves(state)] == ["", "9c Kc"]


def test_the_dealer_shows():
    rules = CLASSIC.evolve(swap="none", plugins=[book.DealerShows()])
    state = palace.new_game(2, rules, seed=1, dealer=1)
    assert [player.hidden for player in view(state, None).players] == [3, 0]
