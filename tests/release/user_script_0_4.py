"""A user's program with the names that 0.4.0 added. It is type-checked against the wheel."""

from collections.abc import Iterable
from random import Random
from typing import assert_type

import palace_rules as palace
from palace_rules import bots
from palace_rules.wording import form


class Vote(palace.Plugin):
    name = "vote"

    def fits(self, rank: palace.Rank, pile: palace.Pile, fits: bool) -> bool:
        return fits or (pile.top is palace.Rank.ACE and pile.ranks[0] is rank)

    def offer(self, moves: tuple[palace.Move, ...], known: palace.View) -> Iterable[palace.Move]:
        may_call = known.seat == known.turn and known.phase is palace.Phase.PLAY
        return [*moves, palace.Decide("call", cards=known.hand)] if may_call else moves

    def on_move(self, events: tuple[palace.Event, ...], referee: palace.Referee) -> None:
        for event in events:
            if isinstance(event, palace.Decided) and event.cards:
                referee.ask(0, ["burn"], wait=True)
                referee.ask(1, ["burn"], wait=True)
                referee.trade(("hand", 0), ("hand", 1), ("hand", 2))
            elif isinstance(event, palace.Decided):
                referee.burn(event.seat)

    def word_rule(self, part: str, language: str) -> str | None:
        return "The vote" if part == "title" else None


plugins = [Vote(), *palace.installed_plugins()]
rules = palace.RuleSet.parse("pub+vote", plugins=plugins)
assert rules == palace.PUB.plus(Vote())
assert palace.RuleSet.from_toml(rules.to_toml(plugins=True), plugins=plugins) == rules
assert form("fr", plugins=plugins)["plugins"][0]["label"] == "The vote"
assert Vote().fits(palace.Rank.FOUR, palace.Pile("4c Xb", rules, named=[("Xb", "A")]), False)

state = palace.position(["4c", "5c", "6c"], pile="3c", rules=rules)
state = palace.apply(state, palace.Decide("call", cards="4c"))
assert_type(state.queued, tuple[tuple[str, int, tuple[str, ...]], ...])
assert palace.view(state, 0).queued == (("vote", 1, ("burn",)),)
burned = palace.events(state, palace.Decide("burn"))[1]
assert isinstance(burned, palace.Burned)
assert burned.plugin == "vote"

record = palace.Record(palace.position(["4c 9c", "5c"]))
record = palace.from_json(palace.to_json(record), kind=palace.Record)
assert_type(palace.from_data(palace.to_data(record.final), kind=palace.State), palace.State)
assert palace.from_json(palace.to_json(palace.Play("4c")), kind=palace.Move)
[move] = palace.moves_with(palace.view(record.final, 0), "4c")
moved: tuple[palace.Transfer, ...] = palace.transfers(record.final, move, viewer=0)
place: palace.Place = moved[0].to
assert palace.to_data(moved)[0]["to"] == place == "pile"
record = record.after(move)
assert bots.next_move(record, {1: bots.greedy_bot}, Random(1)) == palace.Play("5c")
assert [seat for seat, _, _ in record.history(viewer=0)] == [0]
call: palace.Call | None = record.final.call
note: palace.Note = record.final.notes.get("vote")
