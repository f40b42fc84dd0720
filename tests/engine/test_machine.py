"""A game in which Hypothesis picks every move, mistake and resignation."""

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from palace_rules import Record, Resign, from_json, legal_moves, to_json, why_illegal
from palace_rules.testing import check_invariants, states
from palace_rules.testing._laws import weight
from tests.helpers import near_misses, randoms


class Game(RuleBasedStateMachine):
    @initialize(start=states())
    def deal(self, start):
        self.record = Record(start)

    def make(self, move):
        before = weight(self.record.final)
        self.record = self.record.after(move)
        assert weight(self.record.final) <= before

    @precondition(lambda self: not self.record.final.is_over)
    @rule(data=st.data())
    def move(self, data):
        self.make(data.draw(st.sampled_from(legal_moves(self.record.final))))

    @rule(rng=randoms)
    def try_anything(self, rng):
        for move in near_misses(self.record.final, rng, 5):
            if move in legal_moves(self.record.final):
                self.make(move)
            else:
                assert why_illegal(self.record.final, move) is not None

    @precondition(lambda self: not self.record.final.is_over)
    @rule(data=st.data())
    def resign(self, data):
        seats = [seat for seat, player in enumerate(self.record.final.players) if player.card_count]
        self.make(Resign(data.draw(st.sampled_from(seats))))

    @precondition(lambda self: self.record.move_count)
    @rule()
    def take_back(self):
        earlier = self.record.until(-1)
        assert earlier.after(self.record.moves[-1]).final == self.record.final
        self.record = earlier

    @rule()
    def save_and_load(self):
        assert from_json(to_json(self.record.final)) == self.record.final

    @invariant()
    def is_sound(self):
        check_invariants(self.record.final)


TestGame = Game.TestCase
