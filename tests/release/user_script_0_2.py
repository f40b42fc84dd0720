"""A user's program with the names that 0.2.0 added. It is type-checked against the wheel."""

from random import Random
from typing import assert_never, assert_type

import palace_rules as palace
from palace_rules import bots, encoding, testing, wording


class NoPairs(palace.Plugin):
    name = "no-pairs"

    def may_play(self, cards: palace.CardSet, known: palace.View, allowed: bool) -> bool:
        return allowed and len(cards) != 2

    def may_pick_up(self, known: palace.View, allowed: bool) -> bool:
        return allowed and bool(known.stock)


RULES = palace.PUB.plus("jump-in", "seven-calls", "chance-card").evolve(plugins=[NoPairs()])


def size(move: palace.Move) -> int:
    match move:
        case palace.Play(cards) | palace.Swap(_, cards):
            return len(cards)
        case palace.PickUp() | palace.Flip():
            return 0
        case palace.Chance():
            return 1
        case palace.Choose(option):
            return len(str(option))
        case palace.OutOfTurn(_, inner):
            return size(inner)
        case _:
            assert_never(move)


def number(event: palace.Event) -> int:
    match event:
        case palace.Played() | palace.Resigned() | palace.Swapped() | palace.PickedUp():
            return 0
        case palace.Burned() | palace.Flipped() | palace.Laid() | palace.Drew():
            return 0
        case palace.Reversed() | palace.WentOut() | palace.Skipped() | palace.NextTurn():
            return 0
        case palace.GameOver() | palace.CallEnded():
            return 0
        case palace.Started(cards) | palace.Removed(_, cards):
            return len(cards)
        case palace.TookFaceUp(_, taken):
            return len(taken)
        case palace.Chanced(_, card):
            return card.rank
        case palace.Attacked(seat):
            return seat
        case palace.JumpedIn(seat) | palace.FollowedUp(seat) | palace.Named(_, seat):
            return seat
        case palace.Called(_, call):
            return len(call)
        case _:
            assert_never(event)


def hosting() -> None:
    record = palace.Record(palace.position(["7h 9d", "4c"], pile="5c", rules=RULES))
    known = palace.view(record.final, 0)
    words = wording.Wording(RULES, wording.LANGUAGES[-1], names=["North", "South"], you=0)
    assert palace.selectable(known) == known.hand
    assert_type(palace.fitting_ranks(known), tuple[palace.Rank, ...])
    move = palace.parse_move("7", known)
    assert size(move) == 1
    assert sum(map(number, palace.events(record.final, move, 0))) == 0
    try:
        record.receive(move, seat=None, revision=record.revision)
    except palace.IllegalMoveError as error:
        print(error.facts, words.refusal(error), words.prompt(known))
    assert palace.from_data(palace.to_data(known), [NoPairs()]) == known
    assert_type(wording.form()["settings"][0]["label"], str)
    assert RULES.can_seat(4)
    assert encoding.action_of(known, move) < encoding.LET_GO < encoding.action_count(RULES)


def playing() -> None:
    state = palace.new_game(2, RULES, seed=1)
    assert_type(bots.play_out(state, Random(1), "greedy", limit=5), bots.PlayOut)
    best = bots.SearchBot(4).analyse(palace.view(state, state.turn), Random(1))[0]
    assert_type(best, bots.Analysis)
    testing.check_bot(bots.greedy_bot, testing.rule_sets(everything=True), games=1)


def learning() -> None:
    from palace_rules import gymnasium

    gymnasium.env([bots.greedy_bot], RULES).reset(seed=1)


if __name__ == "__main__":
    hosting()
    playing()
    learning()
