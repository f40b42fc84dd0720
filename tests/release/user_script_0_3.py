"""A user's program with the names that 0.3.0 added. It is type-checked against the wheel."""

from collections.abc import Iterable
from random import Random
from typing import assert_type

import palace_rules as palace
from palace_rules import bots, testing
from palace_rules.wording import Wording


class Tax(palace.Plugin):
    name = "tax"
    reads_suits = False

    def offer(self, moves: tuple[palace.Move, ...], known: palace.View) -> Iterable[palace.Move]:
        return [move for move in moves if not isinstance(move, palace.Stack)]

    def on_start(self, referee: palace.Referee) -> None:
        referee.ask(0, ["pay", "refuse"])

    def on_move(self, events: tuple[palace.Event, ...], referee: palace.Referee) -> None:
        for event in events:
            if isinstance(event, palace.Decided) and event.option == "pay":
                referee.move("stock", ("hand", event.seat), count=1)
                referee.show(("hand", event.seat), to=1)
                referee.note = (event.seat, "paid")


def size(event: palace.Event) -> int:
    match event:
        case palace.Moved(cards=cards) | palace.Shown(cards=cards):
            return len(cards)
        case palace.Asked(options=options):
            return len(options)
        case palace.Noted() | palace.Stacked():
            return 1
        case _:
            return 0


def refereeing() -> None:
    rules = palace.CLASSIC.evolve(swap="none", plugins=[Tax()])
    state = palace.new_game(2, rules, seed=1)
    assert_type(state.question, palace.Question | None)
    assert sum(map(size, palace.events(state, palace.Decide("pay")))) == 6
    assert palace.view(state, 0).unknown <= set(rules.deck(2))
    assert rules.fits("2", "K")
    assert palace.Play("Xb", as_rank="7").rank is palace.Rank.SEVEN
    testing.check_rules(rules, games=1)


def lobby() -> None:
    match = palace.Match(["Ann", "Bo"], "classic", seed=1).seated(["Bo", "Ann", "Cy"])
    record = bots.play_bots(palace.Record(match.deal(0)), {1: bots.counting_bot}, Random(1))
    assert_type(palace.seats_to_act(record.final), tuple[int, ...])
    known, words = palace.view(record.final, 2), Wording(match.rules, "fr", names=match.names)
    assert words.parse("je garde", known) == palace.Swap()
    assert words.story(record.events_since(record.until(0).revision, 2) or (), known)


def endgame() -> None:
    state = palace.position(["4c Ah", "Kd"], rules="classic")
    assert all(found.is_proved for found in bots.solve(state) or ())
    assert palace.position_key(state) in {palace.position_key(state): 1}


def learning() -> None:
    import importlib

    tables = importlib.import_module("palace_rules.batch").Tables(2, 2, seed=1)
    tables.step(tables.masks.argmax(axis=1))


if __name__ == "__main__":
    refereeing()
    lobby()
    endgame()
    learning()
