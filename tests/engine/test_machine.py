"""A game in which Hypothesis picks every move, mistake and resignation."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from palace_rules import Phase, Record, Resign, from_json, to_json, why_illegal
from palace_rules.testing import check_invariants
from tests.games import randoms, wild_states
from tests.helpers import every_move, is_listed, near_misses, weight


class Game(RuleBasedStateMachine):
    @initialize(start=wild_states)
    def deal(self, start):
        self.record = Record(start)

    def make(self, move):
        before = self.record.final
        self.record = self.record.after(move)
        state = self.record.final
        is_early = before.phase in (Phase.SWAP, Phase.STACK)
        assert is_early or weight(state) - state.setback <= weight(before) - before.setback

    @precondition(lambda self: not self.record.final.is_over)
    @rule(data=st.data())
    def move(self, data):
        self.make(data.draw(st.sampled_from(every_move(self.record.final))))

    @rule(rng=randoms)
    def try_anything(self, rng):
        seat = rng.randrange(len(self.record.final.players))
        for move in near_misses(self.record.final, rng, 5, rng.choice([None, seat])):
            if is_listed(move, every_move(self.record.final), self.record.final):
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
        state = self.record.final
        assert from_json(to_json(state), state.rules.plugins) == state

    @invariant()
    def is_sound(self):
        check_invariants(self.record.final)


TestGame = Game.TestCase
TestGame.settings = settings(stateful_step_count=25)
