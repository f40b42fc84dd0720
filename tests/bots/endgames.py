"""Small endgames under any rules, and what is certain in them, found with the public API alone."""

from collections import defaultdict
from functools import cache
from itertools import accumulate, pairwise, permutations
from random import Random

from palace_rules import (
    CLASSIC,
    PUB,
    PalaceError,
    Rank,
    RuleSet,
    apply,
    distinct_moves,
    position,
    view,
)
from palace_rules.testing._strategies import drawn_tables
from tests.cookbook import PLUGINS
from tests.games import any_rules, meddled_rules, whimsical_rules
from tests.helpers import BUSY_RULES


@cache
def tables():
    drawn = [rules for _, rules in drawn_tables(any_rules | whimsical_rules, None, 80, seed=2)]
    usual = [CLASSIC, PUB, PUB.plus("two-again", "picker-leads"), RuleSet.parse(BUSY_RULES)]
    return drawn + 10 * usual


@cache
def tables_with_a_referee():
    drawn = [rules for _, rules in drawn_tables(meddled_rules, None, 20, seed=2)]
    return [*drawn, *map(PUB.plus, PLUGINS)]


def endgame(rules, rng, hidden):
    """Every state that seat 0 cannot tell apart. It does not know up to `hidden` cards."""
    players = rng.choice([2, 2, 3])
    ranks = {Rank.TWO, Rank.EIGHT, Rank.TEN, *rng.sample([*Rank], 4)}
    cards = [card for card in rules.deck(players) if card.rank in ranks]
    rng.shuffle(cards)

    def take(*sizes):
        return [cards.pop() for _ in range(rng.choice(sizes))]

    hands = [take(1, 2, 3, 3, 4), *(take(0, 1, 1, 2) for _ in range(1, players))]
    face_up, pile = [take(0, 0, 0, 1) for _ in hands], take(0, 1, 2, 3)
    # The hidden places are the stock, each seat's face-down cards, and the other seats' hands.
    places = [rng.randrange(2 * players) for _ in range(rng.randint(0, hidden))]
    unknown, seen = take(len(places)), [card for hand in hands[1:] for card in hand]
    bounds = [*pairwise(accumulate(map(places.count, range(2 * players)), initial=0))]
    states = []
    for order in permutations(unknown):
        stock, *rows = (list(order[start:end]) for start, end in bounds)
        whole = [hand + more for hand, more in zip(hands, [[], *rows[players:]], strict=True)]
        zones = {"face_up": face_up, "face_down": rows[:players], "pile": pile, "stock": stock}
        states.append(position(whole, seen=seen, rules=rules, **zones))
    return states


@cache
def endgames(choose_from, count, hidden):
    rng, found = Random(count), []
    while len(found) < count:
        try:
            states = endgame(rng.choice(choose_from()), rng, hidden)
        except (PalaceError, IndexError):  # These rules lack the cards, or forbid the position.
            continue
        if states[0].turn == 0 and not states[0].finished:
            found.append(states)
    return found


def by_view(states, seat):
    groups = defaultdict(list)
    for state in states:
        groups[view(state, seat)].append(state)
    return groups.values()


def leads_out(states, seat, move, depth=6):
    """Whether `seat` goes out in all of `states` after `move`, before the turn passes."""
    going_on = [after for state in states if seat not in (after := apply(state, move)).finished]
    if any(state.is_over or state.turn != seat for state in going_on):
        return False
    return all(has_way_out(group, seat, depth - 1) for group in by_view(going_on, seat))


def has_way_out(states, seat, depth=6):
    is_small = states[0].players[seat].card_count <= 7  # A plugin can hand over the whole deck.
    moves = distinct_moves(view(states[0], seat)) if depth and is_small else ()
    return any(leads_out(states, seat, move, depth) for move in moves)


def lets_out(states, move):
    """Whether, in all of `states`, seat 0's `move` gives the turn to a seat with a way out."""
    after = [apply(state, move) for state in states]
    turn = after[0].turn
    if any(state.is_over or 0 in state.finished or state.turn != turn for state in after):
        return False
    return turn != 0 and all(has_way_out(group, turn) for group in by_view(after, turn))


def prevents(states, move):
    """Whether seat 0's `move` passes the turn on, and never to a seat with a way out."""
    after = [apply(state, move) for state in states]
    return not any(
        state.finished or state.is_over or state.turn == 0 or has_way_out([state], state.turn)
        for state in after
    )
