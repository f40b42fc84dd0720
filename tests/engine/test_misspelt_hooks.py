"""Methods that were meant to be hooks."""

import functools

import pytest

import palace_rules as palace
from palace_rules import CLASSIC, RuleSetError, new_game, position
from tests.helpers import moves, plugin


@pytest.mark.parametrize(
    ("method", "meant"),
    [
        ("may_pickup", "may_pick_up"),
        ("word_rules", "word_rule"),
        ("onMove", "on_move"),
        ("leader_key", "lead_key"),
        ("word_events", "word_event"),
    ],
)
def test_a_misspelt_hook_is_refused_in_a_new_game_but_not_in_a_file(method, meant):
    rules = CLASSIC.plus(plugin(**{method: lambda self: None}))
    for start in (lambda: new_game(2, rules), lambda: position(["4c", "5c"], rules=rules)):
        with pytest.raises(RuleSetError, match=rf"{method}\(\) that is never .* mean {meant}\(\)"):
            start()
    saved = palace.to_json(palace.Record(new_game(2, CLASSIC.plus(plugin()))))
    assert palace.from_json(saved, rules.plugins).final.rules == rules


class Tidy(palace.Plugin):
    name = "tidy"

    def offer(self, moves, known):
        return [*self.offers(moves), *self.extra, *getattr(self, "offered")()]  # noqa: B009

    @functools.cached_property
    def extra(self):
        return self.effects()

    def offers(self, moves):
        return moves

    @classmethod
    def effects(cls):
        return ()

    offered = _may_pickup = on_burn = summary = effects


def test_a_method_that_is_called_or_private_or_no_near_miss_is_left_alone():
    assert moves(position(["4c", "5c"], rules=CLASSIC.plus(Tidy()))) == ["play 4c"]
