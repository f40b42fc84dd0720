"""A session counts each game once, for the people who played it, whatever happens at the table."""

import gc
import pickle
import weakref
from collections import Counter
from random import Random

import attrs
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import palace_rules as palace
from palace_rules import (
    CLASSIC,
    IllegalMoveError,
    Match,
    Record,
    Resign,
    Session,
    StateError,
    from_json,
    to_json,
    view,
)
from palace_rules.bots import greedy_bot, next_move, play_bots
from palace_rules.wording import Wording
from tests.hosting.test_json import VALIDATOR
from tests.odd_plugins import Meddler

PEOPLE = ["Ann", "Bo", "Cy", "Zoé"]
# Short games. With no table, every deal has the same first revision as a record.
SMALL = CLASSIC.evolve(cards="2c 3c 4c 4d 5c 5d 6c 7c 7d 9c Tc Jc Jd Kc", hand_size=1, table_size=1)
RULES = [
    SMALL.plus("swap-together", "jump-in"),
    SMALL.evolve(table_size=0, hand_size=2, swap="none", lead="left-of-dealer"),
    SMALL.plus(Meddler(1)).evolve(stall_limit=10),
]
tables = st.lists(st.sampled_from(PEOPLE), min_size=2, unique=True)
picks = st.integers(0, 1000)


def pick(items, number):
    return items[number % len(items)]


class Hosting(RuleBasedStateMachine):
    """The model is a bare state, the names and bots at the table, and a list of finished games."""

    @initialize(names=tables, rules=st.sampled_from(RULES), seed=picks)
    def deal(self, names, rules, seed):
        self.session = Session.deal(Match(names, rules, seed=seed))
        self.names, self.bots, self.finished, self.kept = names, {}, [], []
        self.states = [self.session.record.start]
        self.messages = []  # Each with its game's number, and the moves made before it was written.

    def is_over(self):
        return self.states[-1].is_over

    def follow(self, session):
        move, state = session.record.moves[-1], self.states[-1]
        is_resigning = isinstance(move, Resign)
        self.states.append(
            palace.resign(state, move.seat) if is_resigning else palace.apply(state, move)
        )
        self.session = session

    @precondition(lambda self: not self.is_over())
    @rule(who=picks, what=picks, french=st.booleans(), resigns=st.booleans(), is_late=st.booleans())
    def write_a_message(self, who, what, french, resigns, is_late):
        state = self.states[-1]
        seat = pick(state.seats_in if resigns else palace.seats_to_act(state), who)
        move = Resign(seat) if resigns else pick(palace.legal_moves(state, seat), what)
        words = Wording(state.rules, "fr" if french else "en", names=self.names, you=seat)
        text = words.move(move, view(state, seat))
        sent = {"seat": seat, "revision": self.session.revision, "words": words}
        self.messages.append((len(self.finished), self.session.record.moves, move, text, sent))
        if not is_late:
            self.deliver(-1)

    @precondition(lambda self: self.messages)
    @rule(number=picks)
    def deliver(self, number):
        """The message may be new, late, or one that has been delivered before."""
        game, before, move, text, sent = pick(self.messages, number)
        state, moves = self.states[-1], self.session.record.moves
        is_known = game == len(self.finished) and moves[: len(before)] == before
        if is_known and not state.is_over and self.stands(move, sent["seat"], len(before)):
            self.follow(self.session.receive(text, **sent))
            assert str(move).split(": ")[-1] in str(self.session.record.moves[-1])
        else:
            with pytest.raises(IllegalMoveError) as caught:
                self.session.receive(text, **sent)
            assert is_known or caught.value.code == "stale"
        assert (self.session.events_since(sent["revision"]) is not None) == is_known

    def stands(self, move, seat, count):
        since = list(zip(self.states[count:], self.session.record.moves[count:], strict=False))
        if isinstance(move, Resign):
            return seat in self.states[-1].seats_in
        by_others = all(
            not isinstance(each, Resign) and getattr(each, "seat", state.turn) != seat
            for state, each in since
        )
        return not since or (self.states[-1].phase == "swap" and by_others)

    @rule(seat=picks, leaves=st.booleans())
    def leave_or_come_back(self, seat, leaves):
        name = pick(self.names, seat)
        self.bots.pop(name, None)
        self.bots |= {name: f"bot of {name}"} if leaves else {}
        self.session = self.session.with_bots(self.bots_by_seat())

    def bots_by_seat(self):
        return {self.names.index(name): bot for name, bot in self.bots.items()}

    @rule(to_the_end=st.booleans())
    def let_the_bots_move(self, to_the_end):
        seats = range(len(self.names)) if to_the_end else self.session.bots
        while move := next_move(self.session.record, dict.fromkeys(seats, greedy_bot), Random(1)):
            self.follow(self.session.after(move))

    @precondition(lambda self: len(self.states) > 1)
    @rule(by_evolve=st.booleans())
    def undo(self, by_evolve):
        old, record = self.session, self.session.record.until(-1)
        self.session = (
            attrs.evolve(old, record=record)
            if by_evolve
            else Session(old.match, record, earlier=old.earlier, bots=old.bots)
        )
        self.states.pop()

    @rule(names=st.none() | tables, rules=st.none() | st.sampled_from(RULES), keep=st.booleans())
    def deal_again(self, names, rules, keep):
        if not self.is_over():
            with pytest.raises(StateError, match="not over"):
                self.session.next_game(names=names, rules=rules)
            return
        self.finished.append((self.names, self.states[-1].result))
        self.kept = [*self.kept, self.session.record] if keep else []
        self.session = self.session.next_game(names=names, rules=rules, keep_games=keep)
        self.names = names or self.names
        self.bots = {name: bot for name, bot in self.bots.items() if name in self.names}
        assert self.session.record.start.rules == (rules or self.states[0].rules)
        self.states = [self.session.record.start]

    @rule(by_pickle=st.booleans())
    def save_and_load(self, by_pickle):
        old = self.session
        new = (
            pickle.loads(pickle.dumps(old)) if by_pickle else from_json(to_json(old), [Meddler(1)])
        )
        assert (new, hash(new), new.revision) == (old, hash(old), old.revision)
        self.session = new

    @invariant()
    def every_game_counts_once_for_those_who_played_it(self):
        games = self.finished + [(self.names, self.states[-1].result)] * self.is_over()
        match = self.session.match
        assert [*zip(map(list, match.seatings), match.results, strict=True)] == games
        wins = Counter(names[seat] for names, result in games for seat in result.winners)
        assert Counter({each.name: each.wins for each in match.standings}) == wins

    @invariant()
    def the_table_is_the_models(self):
        session = self.session
        assert (session.record.final, [*session.earlier]) == (self.states[-1], self.kept)
        assert ([*session.match.names], session.bots) == (self.names, self.bots_by_seat())


TestHosting = Hosting.TestCase
TestHosting.settings = settings(stateful_step_count=40)

FIRST = Session.deal(Match(["Ann", "Bo"], RULES[1], seed=1), bots={1: "greedy"})
OVER = FIRST.after(Resign(0))


def test_a_deal_that_looks_the_same_has_another_revision():
    again = Session(OVER.match, Record(FIRST.record.start))
    assert (again.record.revision, len(again.match.results)) == (FIRST.record.revision, 1)
    for revision in (FIRST.revision, again.record.revision, "", None):
        assert again.events_since(revision) is None
        with pytest.raises(IllegalMoveError) as caught:
            again.receive("resign", seat=0, revision=revision)
        assert caught.value.code == "stale"


def test_a_finished_game_that_is_passed_back_with_its_own_match_counts_once():
    assert Session(OVER.match, OVER.record, bots=OVER.bots) == OVER
    assert Session(OVER.match, OVER.record.until(-1), bots=OVER.bots) == FIRST


def test_games_that_are_not_kept_are_freed():
    session = Session.deal(Match(2, SMALL))
    first = weakref.ref((session := session.after(Resign(0))).record)
    by_hand = Session(session.match, Record(session.match.deal())).after(Resign(0))
    session = session.next_game(keep_games=False)
    gc.collect()
    assert (first(), len(by_hand.match.results)) == (None, 2)


def test_people_and_rules_change_together_and_bots_can_be_replaced():
    many = [f"P{number}" for number in range(9)]
    later = OVER.next_game(names=[*many, "Bo"], rules="classic")
    assert (later.bots, later.earlier) == ({9: "greedy"}, (OVER.record,))
    VALIDATOR.validate(palace.to_data(later))
    record = play_bots(later.record, dict.fromkeys(range(10), greedy_bot), Random(1))
    last = attrs.evolve(later, record=record).next_game(names=many[:2], rules=SMALL, bots={0: "x"})
    assert (last.bots, from_json(to_json(last))) == ({0: "x"}, last)
    nameless = Session.deal(Match(2), bots={1: "x"}).after(Resign(0))
    assert (nameless.next_game().bots, nameless.next_game(bots={}).bots) == ({1: "x"}, {})


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"bots": {"2": "greedy"}}, "A bot's seat"),
        ({"bots": {"x": "greedy"}}, "bots: Unknown"),
        ({"bots": {"1": 7}}, "bots.1: Expected text"),
        ({"bots": ["a", "b"]}, "bots: Expected 1 entries at most"),
        ({"earlier": [palace.to_data(OVER.record)]}, "do not end as the latest results"),
        ({"earlier": [palace.to_data(FIRST.record)]}, "do not end as the latest results"),
        ({"match": palace.to_data(Match(2, "pub"))}, "not those of the match"),
        ({"record": palace.to_data(FIRST)}, "record.kind: Expected 'record', not 'session'"),
    ],
)
def test_a_session_whose_parts_do_not_fit_is_refused(change, message):
    with pytest.raises(palace.PalaceError, match=message):
        palace.from_data(palace.to_data(FIRST) | change)


def test_a_session_is_immutable_and_takes_only_names_for_bots():
    given = {1: "greedy"}
    session = FIRST.with_bots(given)
    given.clear()
    assert session == FIRST
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        session.match = OVER.match
    with pytest.raises(TypeError, match="A bot's name"):
        FIRST.with_bots({1: greedy_bot})


@pytest.mark.parametrize("text", ["garder", "Garder vos cartes, hors de votre tour", "keep"])
def test_a_late_swap_stands_in_any_language(text):
    first = Session.deal(Match(3, "classic+swap-together", seed=1))
    turn, words = first.record.final.turn, Wording("classic", "fr")
    other = first.record.final.next_seat(turn, 2)
    sent = {"seat": other, "revision": first.revision, "words": words}
    assert first.after(palace.Swap()).receive(text, **sent).record.final.swapped == (other,)


def test_the_standings_are_best_first_and_keep_those_who_left():
    session = OVER.next_game(names=["Cy\x1b", "Bo", "Di"]).after(Resign(0)).after(Resign(2))
    assert Wording(SMALL).standings(session.match).splitlines() == [
        "Bo: 2 wins, 0 losses",
        "Di: 0 wins, 0 losses",
        "Ann (has left): 0 wins, 1 loss",
        "Cy\\x1b: 0 wins, 1 loss",
        "Blue cap: Cy\\x1b",
    ]
    assert Wording(SMALL, "fr", names=["A", "B"]).standings(Match(2)).splitlines() == [
        f"{name}\xa0: 0 victoire, 0 défaite" for name in "AB"
    ]
