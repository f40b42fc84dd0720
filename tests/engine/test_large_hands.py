"""Three and four packs, where the kernel lists one play of each kind and not every subset."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import palace_rules as palace
from palace_rules import (
    CLASSIC,
    CardSet,
    OutOfTurn,
    PalaceError,
    PickUp,
    Play,
    Rank,
    apply,
    distinct_moves,
    encoding,
    legal_moves,
    position,
    view,
)
from palace_rules._kernel.rules.kinds import count_of, move_at
from palace_rules._kernel.rules.listing import moves_of
from palace_rules._values.moves import public_move
from palace_rules.bots import SearchBot, counting_bot, greedy_bot, play_out, random_bot, solve
from palace_rules.testing import check_invariants
from palace_rules.wording import Wording
from tests.engine.oracle import moves_by_the_book
from tests.games import randoms
from tests.helpers import plugin

FOUR_PACKS = CLASSIC.plus("sequences", "joker-stands-in").evolve(packs=4)
SEVENS = [card for card in FOUR_PACKS.deck(2) if card.rank is Rank.SEVEN]


@st.composite
def crowded_tables(draw):
    """Each of two seats has up to 11 cards of two ranks and jokers, in hand and face up."""
    rules = CLASSIC.plus("joker-stands-in").evolve(
        packs=draw(st.sampled_from([3, 4])),
        joker_as=draw(st.sampled_from(["7 9", "7", ""])),
        face_up_play=draw(st.sampled_from(["last", "with-last-hand", "any-time", "singly"])),
        play_limit=draw(st.sampled_from([8, 8, 3])),
        jump_in=draw(st.sampled_from(["never", "burn", "match"])),
        match_first=draw(st.booleans()),
    )
    rng, deck = draw(randoms), rules.deck(2)
    pool = [card for card in deck if card.rank in (Rank.SEVEN, Rank.NINE, Rank.JOKER)]
    rng.shuffle(pool)
    top = next(card for card in pool if card.rank is Rank.SEVEN)
    pool.remove(top)

    def some(least, most):
        return [pool.pop() for _ in range(rng.randint(least, most))]

    return palace.position(
        [some(0, 8), some(0, 8)],
        face_up=[some(1, 3), some(1, 3)],
        pile=[top][: draw(st.sampled_from([1, 1, 0]))],
        rules=rules,
    )


def tries(state, seat, rng):
    """Sets and named plays of the seat's cards, now and then with one that it does not hold."""
    own = [*state.players[seat].hand, *state.players[seat].face_up]
    for _ in range(60):
        rank, share = rng.choice([Rank.SEVEN, Rank.NINE, Rank.JOKER]), rng.choice([0.4, 0.9])
        name = rng.choice([None, None, Rank.SEVEN, Rank.NINE])
        ranks = (name, Rank.JOKER) if name else (rank,)
        cards = [card for card in own if card.rank in ranks and rng.random() < share]
        play = Play(CardSet(cards + rng.sample(SEVENS, rng.random() < 0.1)), as_rank=name)
        yield play if seat == state.turn else OutOfTurn(seat, play)


@given(crowded_tables(), randoms)
def test_apply_accepts_a_set_or_named_play_exactly_when_it_is_listed(state, rng):
    for seat in (0, 1):
        listed = legal_moves(state, seat)
        assert [*listed] == moves_by_the_book(state, seat)
        for move in [*rng.sample(listed, min(len(listed), 20)), *tries(state, seat, rng)]:
            if move in listed:
                check_invariants(palace.apply(state, move))
            else:
                with pytest.raises(palace.IllegalMoveError):
                    palace.apply(state, move)


@given(crowded_tables())
def test_a_move_that_is_found_by_counting_is_the_one_at_that_place_in_the_list(state):
    for seat in (0, 1):
        kinds = moves_of(state._inner, seat)
        found = [public_move(move_at(kinds, index)) for index in range(count_of(kinds))]
        assert found == [*legal_moves(state, seat)]


@given(crowded_tables(), randoms)
def test_a_card_is_selectable_if_some_listed_play_has_it_with_the_chosen_ones(state, rng):
    plays = [move.cards for move in legal_moves(state) if isinstance(move, Play)]
    lays = [CardSet(move.card) for move in legal_moves(state) if getattr(move, "card", None)]
    own = [*state.players[0].hand, *state.players[0].face_up]
    for size in range(min(len(own), 4)):
        chosen = CardSet(rng.sample(own, size))
        wanted = {card for cards in plays + lays if chosen <= cards for card in cards - chosen}
        assert {*palace.selectable(view(state, 0), chosen)} == wanted


def test_random_play_is_uniform_over_the_subsets_and_not_over_the_kinds():
    state, rng = palace.position([SEVENS[:6], "3c"], rules=FOUR_PACKS), Random(1)
    by_bot = Counter(random_bot(view(state, 0), rng) for _ in range(6300))
    by_play_out = Counter(play_out(state, rng, limit=1).moves[0] for _ in range(6300))
    for counts in (by_bot, by_play_out):
        assert counts.keys() == {*legal_moves(state)}
        assert len(counts) == 63
        assert 60 < min(counts.values()) <= max(counts.values()) < 140


class NoSevenOfClubs(palace.Plugin):
    name = "no-seven-of-clubs"

    def may_play(self, cards, known, allowed):
        ASKED.add(cards)
        return allowed and SEVENS[0] not in cards


ASKED = set()


def test_a_plugin_is_asked_about_every_subset_and_may_refuse_one_twin():
    ASKED.clear()
    rules = CLASSIC.evolve(packs=4, plugins=[NoSevenOfClubs()])
    state = palace.position([SEVENS[:6], "3c"], rules=rules)
    assert (len(legal_moves(state)), len(ASKED)) == (31, 63)
    assert palace.why_illegal(state, Play(SEVENS[:2])).code == "house-rule"
    assert palace.why_illegal(state, Play(SEVENS[1:3])) is None


def test_such_a_plugin_is_warned_of_only_with_more_than_two_packs():
    rules = CLASSIC.evolve(plugins=[NoSevenOfClubs()])
    assert rules.warnings() == rules.evolve(packs=2).warnings() == ()
    (warning,) = rules.evolve(packs=3).warnings()
    assert "'no seven of clubs' is asked about every set" in warning


@pytest.fixture
def hoard():
    """A hand of 213 cards. Its 16 million legal moves would not fit in memory."""
    two, three, other, *cards = FOUR_PACKS.deck(2)
    return palace.position([cards, [three, other]], pile=[two], rules=FOUR_PACKS)


def test_all_but_the_full_list_works_on_the_largest_hand(hoard):
    known, words, rng = view(hoard, 0), Wording(FOUR_PACKS), Random(1)
    assert count_of(moves_of(hoard._inner, 0)) > 15_000_000
    assert len(palace.distinct_moves(hoard)) == sum(encoding.action_mask(known)) < 700
    assert palace.seats_to_act(hoard) == (0,)
    assert palace.why_illegal(hoard, Play(SEVENS[:9])).code == "too-many"
    assert palace.selectable(known, SEVENS[3:11]) == CardSet()
    assert words.parse("7s4 7h3 7", known) == Play("7c 7h3 7s4")
    assert words.prompt(known).startswith("Your turn")
    for bot in (random_bot, greedy_bot, counting_bot, SearchBot(seconds=0.01)):
        check_invariants(palace.apply(hoard, bot(known, rng)))
    assert solve(hoard, limit=2000) is None
    assert len(palace.apply(hoard, PickUp()).players[0].hand) == 214


def test_only_the_latest_state_of_a_game_keeps_a_long_list_of_moves(hoard):
    states = [hoard]
    for seven in SEVENS[:5]:
        states.append(palace.apply(states[-1], Play(seven)))
        states.append(palace.apply(states[-1], PickUp()))
    for state in states:
        palace.distinct_moves(state)
    kept = [len(state._inner.cached_moves or ()) > 100 for state in states]
    assert kept == [False] * 10 + [True]


class ReadsSuits(palace.Plugin):
    name = "reads-suits"


def test_solve_gives_up_where_a_plugin_makes_every_subset_a_different_move():
    rules = CLASSIC.evolve(packs=4, plugins=[ReadsSuits()])
    cards = [card for card in rules.deck(2) if card.rank in (Rank.FOUR, Rank.FIVE, Rank.SIX)]
    assert solve(palace.position([cards, "3c"], rules=rules), limit=10**9) is None


@pytest.mark.parametrize(
    "hooks",
    [
        {},
        {"fits": lambda self, rank, pile, fits: fits},
        {"may_play": lambda self, cards, known, allowed: allowed},
        {"offer": lambda self, moves, known: moves},
    ],
    ids=lambda hooks: "".join(hooks),
)
def test_a_list_of_millions_of_moves_is_refused_without_building_it(hooks):
    rules = CLASSIC.plus("joker-stands-in").evolve(
        packs=4, plugins=[plugin(**hooks)] if hooks else []
    )
    deck = rules.deck(2)
    state = position([deck[16:], deck[:1]], rules=rules)
    for table in (state, view(state, 0)):
        with pytest.raises(PalaceError, match=r"over 2,000,000 moves.*distinct_moves"):
            legal_moves(table)
    assert legal_moves(state, 1) == ()
    if hooks:
        with pytest.raises(PalaceError, match=r"over 2,000,000 moves.*reads_suits = False"):
            distinct_moves(state)
    else:
        assert apply(state, distinct_moves(state)[0]).turn == 1


@pytest.mark.parametrize("reads_suits", [False, {Rank.TWO}])
def test_may_play_is_asked_about_kinds_on_the_largest_hand(reads_suits):
    asked = []
    mine = plugin(may_play=lambda *given: asked.append(1) or given[-1], reads_suits=reads_suits)
    rules = CLASSIC.plus("joker-stands-in", mine).evolve(packs=4)
    deck = rules.deck(2)
    state = position([deck[15:], deck[:1]], rules=rules)
    assert apply(state, distinct_moves(state)[-1]).players[0].card_count == 193
    assert len(asked) < 1100  # There are over 15 million plays.
