"""Each plugin of the cookbook does what its docstring says."""

import re
from itertools import product

import pytest

import palace_rules as palace
from palace_rules import CLASSIC, PUB, events, parse_move, position, view
from palace_rules._rules.plugin import acts
from palace_rules.testing import check_rules
from palace_rules.testing._generating import playthrough
from palace_rules.wording import Wording
from tests.cookbook import PLUGINS, RECIPES, book
from tests.helpers import after, code, dealt, made, moves, text
from tests.wording.test_stories import told


def table(plugin, hands, rules=CLASSIC, **more):
    return position(hands, rules=rules.plus(plugin), **more)


def test_the_recipes_are_short():
    rules = [source.partition("    def word_")[0] for source in RECIPES]
    assert (len(PLUGINS), max(source.count("\n") for source in rules) <= 28) == (19, True)


@pytest.mark.parametrize("plugin", [*filter(acts, PLUGINS)], ids=lambda plugin: plugin.name)
def test_a_recipe_that_acts_tells_its_own_story_in_both_languages(plugin):
    rules = PUB.plus("joker-attacks", "last-player-leads", plugin).evolve(stall_limit=30)
    own, plain = {"en": set(), "fr": set()}, rules.evolve(plugins=[])
    for seed in range(3):
        for state, move in playthrough(palace.new_game(4, rules, seed=seed), seed):
            for language, seat in product(own, [None, state.turn]):
                words, known = Wording(plain, language, you=seat), view(made(state, move), seat)
                happened = events(state, move, seat)
                assert not re.search("house rule|règle maison", words.story(happened, known))
                own[language] |= {plugin.word_event(event, words) for event in happened}
                own[language] |= {plugin.word_note(note, words) for note in known.notes.values()}
    assert own["en"] - {None, ""}
    assert own["en"] & own["fr"] <= {None, ""}


@pytest.mark.parametrize("plugins", [*([each] for each in PLUGINS), PLUGINS], ids=len)
def test_they_keep_the_laws_alone_and_together(plugins):
    check_rules(CLASSIC.plus("three-attacks", *plugins).evolve(stall_limit=30), games=2)


def test_only_an_odd_rank_goes_on_a_five_or_on_a_joker_that_counts_as_one():
    assert moves(table(book.OddOnFive(), ["6c 7c", "4c"], pile="5d")) == ["play 7c", "pick up"]
    state = table(book.OddOnFive(), ["Xb 4c", "6c 7c"], CLASSIC.plus("joker-stands-in"))
    assert code(after(state, "Xb as 5"), "6c") == "house-rule"


def test_three_sixes_burn_and_the_story_names_the_rule():
    rules = CLASSIC.plus("joker-stands-in")
    state = table(book.ThreeSixesBurn(), ["Xb 7c", "4c"], rules, pile="6d 6h")
    assert told(state, "Xb as 6", None).endswith(
        "The house rule 'triple six burns' burns the pile."
    )


def test_a_mirror_repeats_a_skip_and_nothing_else():
    def turn(pile, move):
        state = table(book.MirrorRepeatsSkip(), ["3c 8c", "4c", "5c", "6c"], PUB, pile=pile)
        return after(state, move).turn

    assert [turn("8d", "3c"), turn("8d 3d", "3c"), turn("8d", "8c")] == [2, 2, 2]
    assert [turn("9d", "3c"), turn("", "3c")] == [1, 1]


def test_the_loser_keeps_and_a_saved_game_knows_who_that_is():
    state = palace.new_game(2, CLASSIC.plus(book.LoserKeeps(1)), seed=1, dealer=0)
    assert (moves(state), len(moves(after(state, "keep")))) == (["keep"], 20)
    with pytest.raises(palace.PalaceError, match="need the plugin 'no-swap-for-1'"):
        palace.from_json(palace.to_json(state), [book.LoserKeeps(0)])


def test_a_nine_copies_but_not_to_go_out_on_a_rank_that_may_not():
    state = table(book.NineCopies(), ["9c Kd 4c", "Qc 5c"], pile="Jc")
    assert moves(state) == ["play Kd", "play 9c Kd as K", "pick up"]
    assert code(after(state, "9c Kd as K"), "Qc") == "too-low"
    last = table(book.NineCopies(), ["9c Td", "5c"], CLASSIC.plus("no-special-finish"))
    assert moves(last) == ["play 9c", "play Td"]


def test_a_stuck_player_passes_and_draws_and_the_pile_stays():
    state = table(book.PassAndDraw(), ["4c", "5c"], pile="Kc", stock="2c")
    later = after(state, "decide pass")
    assert (text(later.players[0].hand), text(later.pile), later.turn) == ("2c 4c", "Kc", 1)
    assert moves(later) == ["pick up"]


def test_a_late_swap_keeps_the_turn_and_is_made_once():
    state = table(book.LateSwap(), ["4c", "5c"], face_up=["Ac", "6c"], pile="Kc")
    later = after(state, "decide swap: 4c Ac")
    assert (text(later.players[0].face_up), moves(later)) == ("4c", ["play Ac", "pick up"])


def test_no_two_pick_ups_running():
    state = after(table(book.NoTwoPickUps(), ["Kc Kd", "4c 5c 6c"], pile="3c"), "pick up", "4c")
    assert code(state, "pick up") == "house-rule"
    assert code(after(state, "Kc", "pick up", "3c", "5c"), "pick up") is None


def test_the_low_tide_lasts_three_plays_and_other_rules_still_hold():
    state = after(table(book.LowTide(), ["7c 5c Kc Ac", "4c 6c Kd"], PUB), "7c", "4c", "5c")
    assert (code(state, "Kd"), code(after(state, "6c"), "Kc")) == ("house-rule", None)
    rules = CLASSIC.plus("three-attacks", "no-ten-on-seven")
    state = after(table(book.LowTide(), ["7c 5c Kc", "3c Tc"], rules), "7c")
    assert (code(state, "Tc"), code(after(state, "3c"), "5c")) == ("not-on", "must-answer")


def test_face_up_cards_enter_the_hand_one_by_one():
    state = after(table(book.FaceUpOneByOne(), ["4c", "5c"], face_up=["9c Kd", "8c"]), "4c")
    assert [(text(p.hand), text(p.face_up)) for p in state.players] == [("9c", "Kd"), ("5c", "8c")]


def test_hands_pass_to_the_left_and_each_seat_sees_only_its_own_two():
    state = table(book.PassLeft(), ["3c 4c", "5d 6d", "7h 8h", "Qs 9s Js"], turn=3)
    hands = [text(player.hand) for player in after(state, "Qs").players]
    assert hands == ["9s Js", "3c 4c", "5d 6d", "7h 8h"]
    moved = [event for event in events(state, parse_move("Qs"), 0) if type(event) is palace.Moved]
    assert text(card for event in moved for card in event.cards if card) == "3c 4c 9s Js"


def test_a_jack_peeks():
    state = table(book.JackPeeks(), ["Jc 4c", "5c"], face_down=["9c 8c", "7c"])
    shown = [events(state, parse_move("Jc"), seat)[1].cards for seat in (0, 1, None)]
    assert list(map(text, shown)) == ["9c", "None", "None"]


def test_play_goes_on_from_the_first_attacker():
    hands = ["3c 4c", "3d 5c", "6c", "7c"]
    state = table(book.AttackResumes(), hands, CLASSIC.plus("three-attacks"), pile="Kc")
    assert after(state, "3c", "3d", "pick up").turn == 1


def test_a_king_asks_in_the_readers_language_and_the_burner_leads():
    state = after(table(book.KingMayBurn(), ["Kc 4c", "5c"], pile="9c"), "Kc")
    labels = [Wording(state.rules, "fr").move(move) for move in palace.legal_moves(state)]
    assert labels == ["Brûler la pile", "La laisser"]
    answered = [after(state, move) for move in moves(state)]
    assert [(text(each.pile), each.turn) for each in answered] == [("", 0), ("9c Kc", 1)]


def test_a_player_who_goes_out_on_a_king_is_not_asked():
    state = table(book.KingMayBurn(), ["Kc", "5c", "6c"], pile="9c")
    assert told(state, "Kc", None) == "Seat 0 played K♣. Seat 0 went out."


def test_every_player_is_asked_after_a_burn_and_then_the_burner_leads():
    state = table(book.DrawAfterBurn(), ["4c", "Tc 5c 6c 7c", "8c"], stock="Ac Ad", turn=1)
    later = after(state, "Tc", "decide decline", "decide draw", "decide decline")
    assert (text(later.players[1].hand), later.turn, later.phase) == ("5c 6c 7c Ac", 1, "play")


def test_the_dealer_shows():
    rules = CLASSIC.evolve(swap="none", plugins=[book.DealerShows()])
    state = palace.new_game(2, rules, seed=1, dealer=1)
    assert [player.hidden for player in view(state, None).players] == [3, 0]


def test_the_low_tide_goes_by_the_rank_that_a_joker_is_played_as():
    rules = CLASSIC.plus("joker-stands-in", book.LowTide())
    state = position(["Xb 4c", "5c"], rules=rules, notes={"three-low-plays": 2})
    assert [code(state, move) for move in ("Xb as K", "Xb as 5", "Xb")] == [
        "house-rule",
        None,
        None,
    ]


def leader(plugin, *seats):
    return after(dealt(*seats, rules=CLASSIC.plus(plugin)), *["keep"] * len(seats)).turn


def test_the_very_lowest_card_leads_and_suits_break_a_tie():
    assert leader(book.LowestCardLeads(), ("3d", "3c"), ("Kd", "2s"), ("Qd", "4c")) == 1
    assert leader(book.LowestCardLeads(), ("3d", "2s"), ("Kd", "2h"), ("Qd", "2d")) == 2


def test_the_lowest_face_up_card_leads_whatever_the_hands_hold():
    assert leader(book.LowestFaceUpLeads(), ("2d", "3c"), ("Kd", "4c"), ("9d", "Ac")) == 2
    assert leader(book.LowestFaceUpLeads(), ("2d", "5c"), ("Td", "4c")) == 1


def test_a_red_six_attacks_and_only_a_black_six_answers():
    start = table(book.RedSixAttacks(), ["6h 6d 9c", "6c 6s 2c Tc", "5c 7c"], palace.BASE)
    state = after(start, "6h")
    assert moves(state)[:4] == ["play 6c", "play 6s", "play 6c 6s", "pick up 2c"]
    assert moves(after(state, "6s")) == ["play 7c"]
    assert not after(state, "pick up 2c").notes
    assert moves(palace.resign(state, 2)) == moves(state)
    for language, answer in [("en", "black six"), ("fr", "six noir")]:
        words = Wording(state.rules, language, you=1)
        assert answer in words.prompt(view(state, 1))
        assert answer in words.refusal(palace.why_illegal(state, palace.Play("Tc")))
