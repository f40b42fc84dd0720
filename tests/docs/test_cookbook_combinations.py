"""Each recipe of the cookbook with each house rule, and with each other recipe.

At every move the game is compared with the same position without plugins. It may differ only as
the recipes say, which the three tables below state again without calling the recipes.
"""

import re
from itertools import islice, pairwise
from random import Random

import attrs
import pytest
from hypothesis import settings

import palace_rules as palace
from palace_rules import BASE, CLASSIC, HOUSE_RULES, PUB, Decide, PickUp, Play, Rank, view
from palace_rules.drawing import to_text
from palace_rules.testing import check_invariants
from palace_rules.testing._generating import playthrough
from palace_rules.wording import LANGUAGES, Wording
from tests import QUICK_EXAMPLES
from tests.cookbook import PLUGINS, book
from tests.helpers import every_move, made, near_misses
from tests.wording.test_stories import check_the_story

GAMES, MOVES = (range(1), 65) if settings().max_examples == QUICK_EXAMPLES else (range(10), 90)


def ranks_of(move):
    """The ranks that a play puts on the pile."""
    play = getattr(move, "move", move)
    return [play.as_rank or card.rank for card in play.cards] if type(play) is Play else []


def pile_ranks(state):
    return [dict(state.named).get(card, card.rank) for card in state.pile]


def is_attack(state):
    return bool(state.top) and state.rules.power(state.top).attacks


def can_play(state):
    return any(isinstance(move, Play | palace.Flip) for move in palace.legal_moves(state))


def breaks_odd_on_five(state, move):
    played = ranks_of(move) if is_sequence(move) else ranks_of(move)[:1]
    pairs = pairwise(pile_ranks(state)[-1:] + played)
    return any(under == 5 and rank not in (3, 5, 7, 9, 11, 13) for under, rank in pairs)


def is_sequence(move):
    return len(set(ranks_of(move))) > 1


def breaks_low_tide(state, move):
    high = [rank for rank in ranks_of(move)[-1:] if rank > 7 and not state.rules.power(rank).wild]
    return bool(high) and "three-low-plays" in state.notes


def is_no_black_six(state, move):
    cards = getattr(move, "move", move).cards if ranks_of(move) else ()
    return is_red_attack(state) and any(str(card)[:2] not in ("6c", "6s") for card in cards)


def is_red_attack(state):
    return "red-six-attacks" in state.notes and bool(state.pile)


def is_the_losers_swap(state, move):
    swap, seat = getattr(move, "move", move), getattr(move, "seat", state.turn)
    return type(swap) is palace.Swap and bool(swap.face_up) and seat == 1


def is_second_pick_up(state, move):
    has_picked_up = state.turn in state.notes.get("no-two-pick-ups", ())
    order = [each.name for each in state.rules.plugins]
    is_freed = is_red_attack(state) and order[-1] == "red-six-attacks"
    is_by_choice = can_play(state) and not is_attack(state) and not is_freed
    return type(move) is PickUp and has_picked_up and is_by_choice


def is_a_copy(state, move):
    if type(move) is not Play or not move.as_rank or len(move.cards) > state.rules.play_limit:
        return False
    others = [card for card in move.cards if card.rank is not Rank.NINE]
    goes_out = len(move.cards) == state.players[state.turn].card_count and not state.stock
    plays = {Play(others), Play(others, as_rank=move.rank)} & {*palace.legal_moves(state)}
    return bool(plays) and not (goes_out and state.rules.power(move.rank).no_finish)


BARS = {
    book.OddOnFive: breaks_odd_on_five,
    book.LowTide: breaks_low_tide,
    book.RedSixAttacks: is_no_black_six,
    book.LoserKeeps: is_the_losers_swap,
    book.NoTwoPickUps: is_second_pick_up,
}
ADDS = {
    book.NineCopies: is_a_copy,
    book.PassAndDraw: lambda s, move: move == Decide("pass") and not (can_play(s) or is_attack(s)),
    book.LateSwap: lambda s, move: getattr(move, "option", "") == "swap",
    book.RedSixAttacks: lambda s, move: type(move) is PickUp and is_red_attack(s),
    book.ThreeSixesBurn: lambda s, move: (
        s.rules.jump_in == "burn" and (pile_ranks(s) + ranks_of(move))[-3:] == [6] * 3
    ),
}
CARDS, BURN = {"players", "stock"}, {"pile", "burned", "call", "last_player", "turn"}
# When a recipe acts, given the move and the states without plugins, and what it may then change.
CHANGES = {
    **dict.fromkeys(
        [book.LowestCardLeads, book.LowestFaceUpLeads],
        (lambda before, _, __: before.phase in ("swap", "stack"), {"turn"}),
    ),
    book.ThreeSixesBurn: (lambda _, __, after: pile_ranks(after)[-3:] == [6] * 3, BURN),
    book.MirrorRepeatsSkip: (
        lambda _, __, after: after.top == 8 != pile_ranks(after)[-1],
        {"turn"},
    ),
    book.PassAndDraw: (lambda _, move, __: move == Decide("pass"), {*CARDS, "turn"}),
    book.LateSwap: (lambda _, move, __: getattr(move, "option", "") == "swap", CARDS),
    book.FaceUpOneByOne: (lambda _, __, after: not all(p.hand for p in after.players), {"players"}),
    book.PassLeft: (lambda b, _, after: has_new_queen(b, after), CARDS),
    book.AttackResumes: (lambda b, move, _: is_attack(b) and type(move) is PickUp, {"turn"}),
    book.KingMayBurn: (lambda _, move, __: move == Decide("burn"), BURN),
    book.DrawAfterBurn: (lambda _, move, __: move == Decide("draw"), CARDS),
}


def has_new_queen(before, after):
    """Whether a queen was played, or a joker that may count as one."""
    new = {*after.pile, *after.burned} - {*before.pile, *before.burned}
    return any(card.rank in (Rank.QUEEN, Rank.JOKER) for card in new)


def of_recipes(table, state):
    return [
        entry for kind, entry in table.items() for p in state.rules.plugins if isinstance(p, kind)
    ]


def without_plugins(state, plain):
    asked = state.question
    turn = {"turn": asked.waits, "phase": asked.phase} if asked else {}
    return attrs.evolve(state, rules=plain, notes={}, question=None, queued=(), setback=0, **turn)


def check_the_moves(state, plain):
    """The plugins bar and add just what they say."""
    legal, usual = every_move(state), every_move(plain)
    if state.rules.match_first:  # A barred rank need not be matched, and that frees the others.
        ranks = {move.rank for move in legal if type(move) is Play and not move.as_rank}
        if state.top not in ranks:
            freed = every_move(attrs.evolve(plain, rules=plain.rules.evolve(match_first=False)))
            usual += [move for move in freed if move in legal]

    def is_barred(move):
        return any(bars(state, move) for bars in of_recipes(BARS, state))

    assert [move for move in usual if (move in legal) == is_barred(move)] == []
    for move in set(legal) - set(usual):
        is_stuck = isinstance(move, PickUp | palace.Chance) and not can_play(state)
        assert is_stuck or any(adds(state, move) for adds in of_recipes(ADDS, state)), move
    return usual


def check_the_outcome(before, move, after, plain, actual):
    """Return whether the plugins changed anything. They change just what they say.

    `plain` and `actual` are the states before and after the move, without their plugins.
    """
    turned = [
        e.card for e in palace.events(before, move) if type(e) in (palace.Flipped, palace.Chanced)
    ]
    if any(bars(before, Play(card)) for bars in of_recipes(BARS, before) for card in turned):
        return True
    usual = plain if type(move) is Decide else made(plain, move)
    if (actual.finished, actual.is_over) != (usual.finished, usual.is_over):
        # A seat that is passed an empty hand may go out, and a plugin may change when play stalls.
        is_stall = any(each.result and each.result.reason == "stalled" for each in (actual, usual))
        assert is_stall or book.PassLeft() in after.rules.plugins
        return True
    fields = {*CARDS, *BURN, "direction", "phase"} - ({"turn"} if after.is_over else set())
    changed = {name for name in fields if getattr(actual, name) != getattr(usual, name)}
    may_change = [some for acts, some in of_recipes(CHANGES, before) if acts(plain, move, usual)]
    assert changed <= set().union(*may_change)
    return bool(changed)


def check_the_sentences(before, move, after, rng):
    known, legal = view(after, after.turn), palace.legal_moves(after)
    zone = known.hand or known.players[known.seat].face_up
    barred = {card.rank for card in zone if Play(card) not in legal}
    errors = [*filter(None, (palace.why_illegal(after, m) for m in near_misses(after, rng, 6)))]
    story, prompt = check_the_story(before, move, after), Wording(after.rules).prompt(known)
    advised = re.findall(r"an? (\w+)", re.match(r"(Your turn: an? [^.]*)?", prompt)[0])
    played = [event for event in palace.events(before, move) if type(event) is palace.Played]
    ranks = pile_ranks(before) + [e.as_rank or card.rank for e in played for card in e.cards]
    claims = {
        "Your turn: a": not barred & {*map(Rank.parse, advised)},
        "any of your cards": not barred,
        "you cannot play": not can_play(after),
        "pick up the pile": any(type(each) is PickUp for each in legal),
        "may also choose": any(type(each) is Decide for each in legal),
        "to choose:": bool(after.question),
        "A ten burns": ranks[-1:] == [Rank.TEN],
        "A run of 4": len(set(ranks[-4:])) == 1,
        "'triple six burns' burns": ranks[-3:] == [Rank.SIX] * 3,
        "The king burned": move == Decide("burn"),
    }
    assert [claim for claim in claims if claim in story + prompt and not claims[claim]] == []
    for facts in (error.facts for error in errors if "top" in error.facts):
        assert set(facts.get("moves", ())) <= set(legal)
        assert "moves" in facts or not barred & set(facts.get("ranks", ()))
    words = Wording(after.rules, rng.choice(LANGUAGES))
    said = [story, words.prompt(known), to_text(known, wording=words), *map(words.refusal, errors)]
    said += [*map(words.event, palace.events(before, move)), *map(words.move, legal[-3:])]
    check_that_no_slug_is_named(" ".join(said), after.rules)


def check_that_no_slug_is_named(text, rules):
    assert [plugin.name for plugin in rules.plugins if plugin.name in text] == []


def check_a_game(rules, seed):
    rules, rng = rules.evolve(table_size=2, stall_limit=20), Random(seed)
    plain_rules, start = rules.evolve(plugins=[]), palace.new_game(4, rules, seed=seed)
    check_that_no_slug_is_named(rules.describe() + Wording(rules, "fr").rules(), rules)
    record, actual = palace.Record(start), without_plugins(start, plain_rules)
    for before, move in islice(playthrough(start, seed), MOVES):
        record = record.after(move)
        plain, actual = actual, without_plugins(record.final, plain_rules)
        usual = [] if before.question else check_the_moves(before, plain)
        is_comparable = move in usual or isinstance(move, Decide | palace.Resign)
        is_special = not is_comparable or check_the_outcome(
            before, move, record.final, plain, actual
        )
        if rng.random() < (0.5 if is_special or record.final.question else 0.05):
            check_invariants(record.final)
            check_the_sentences(before, move, record.final, rng)
    assert palace.from_json(palace.to_json(record), rules.plugins) == record


@pytest.mark.parametrize("plugin", PLUGINS, ids=lambda plugin: plugin.name)
def test_a_recipe_with_each_house_rule(plugin):
    for number, house_rule in enumerate(HOUSE_RULES):
        for game in GAMES:
            preset = BASE if (number + game + len(plugin.name)) % 4 == 0 else CLASSIC
            check_a_game(preset.plus(house_rule, plugin), seed=100 * game + number)


@pytest.mark.parametrize("plugin", PLUGINS[:-1], ids=lambda plugin: plugin.name)
def test_a_recipe_with_each_later_one(plugin):
    """The two take turns to come first."""
    for number, other in enumerate(PLUGINS[PLUGINS.index(plugin) + 1 :]):
        for game in GAMES:
            pair = (plugin, other) if (number + game) % 2 else (other, plugin)
            check_a_game(PUB.plus("joker-attacks", *pair), seed=100 * game + number)


class TideOverAll(book.LowTide):
    def may_play(self, cards, known, allowed):
        return super().may_play(cards, known, allowed or self.name in known.notes)


class NinesWithoutLimit(book.NineCopies):
    def is_allowed(self, play, known):
        return True


class BurnsByMoving(book.KingMayBurn):
    def on_move(self, events, referee):
        super().on_move(events, referee)
        if type(events[0]) is palace.Played and referee.view.top == 4:
            referee.move("pile", "burned")


@pytest.mark.parametrize(
    ("plugin", "house_rule"),
    [
        (TideOverAll(), "three-attacks"),
        (NinesWithoutLimit(), "one-at-a-time"),
        (BurnsByMoving(), "follow-up"),
    ],
)
def test_a_plugin_that_does_more_than_it_says_is_found_out(plugin, house_rule):
    with pytest.raises(AssertionError):
        check_a_game(CLASSIC.plus(house_rule, plugin), seed=1)
