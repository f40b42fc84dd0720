"""A user's program that touches every public name. It is type-checked against the wheel."""

from collections.abc import Mapping
from random import Random
from typing import assert_never, assert_type

import attrs
from hypothesis.strategies import SearchStrategy

import palace_rules as palace
from palace_rules import bots, drawing, encoding, testing


class NoAces(palace.Plugin):
    name = "no-aces"

    def fits(self, rank: palace.Rank, pile: tuple[palace.Card, ...], fits: bool) -> bool:
        return fits and not (rank is palace.Rank.ACE and len(pile) == 1)

    def effect(
        self, count: int, pile: tuple[palace.Card, ...], effect: palace.Effect
    ) -> palace.Effect:
        return attrs.evolve(effect, again=count == 3)


def size(move: palace.Move) -> int:
    match move:
        case palace.Play(cards):
            return len(cards)
        case palace.Swap(face_up, hand):
            return len(face_up | hand)
        case palace.PickUp(card):
            return 0 if card is None else card.pack
        case palace.Flip(index):
            return index
        case _:
            assert_never(move)


def number(event: palace.Event) -> int:
    match event:
        case palace.Played(_, cards) | palace.Resigned(_, cards) | palace.Swapped(_, cards):
            return len(cards)
        case palace.PickedUp(_, pile) | palace.Burned(_, pile):
            return len(pile)
        case palace.Flipped(_, _, card) | palace.Laid(_, card):
            return card.rank
        case palace.Drew(_, drawn):
            return drawn.count(None)
        case palace.Reversed(direction):
            return direction
        case palace.WentOut(seat) | palace.Skipped(seat) | palace.NextTurn(seat):
            return seat
        case palace.GameOver(result):
            return len(result.places)
        case _:
            assert_never(event)


def hasty(view: palace.View, rng: Random) -> palace.Move:
    return max(palace.distinct_moves(view), key=size)


def rules() -> palace.RuleSet:
    named = [palace.BASE, palace.JOKER_DIRECTION, palace.SEVEN_EIGHT, palace.FIRST_OUT, palace.PUB]
    assert {*named, palace.CLASSIC} == set(palace.PRESETS.values())
    mine = palace.RuleSet(powers={"9": palace.Power(skips=True, not_on="J Q")}, swap="stock")
    assert_type(mine.powers, Mapping[palace.Rank, palace.Power])
    assert_type(palace.RuleSet.parse("pub").plus(*palace.HOUSE_RULES).describe(), str)
    return palace.RuleSet.from_toml("").with_power(9, caps=True).evolve(plugins=[NoAces()])


def game() -> None:
    state = palace.position(["7h 7s", palace.CardSet("4c")], pile=[palace.Card.parse("5d")])
    player: palace.Player = state.players[0]
    assert palace.Card("7", palace.Suit.HEARTS) in player.hand
    assert (state.phase, state.direction) == (palace.Phase.PLAY, palace.Direction.CLOCKWISE)
    assert_type(palace.legal_moves(state), tuple[palace.Move, ...])
    assert_type(palace.resign(state, 0).result, palace.Result | None)
    for move in (palace.Play("7h"), palace.PickUp("7h"), palace.Swap("7h", "7s"), palace.Flip(0)):
        assert_type(palace.why_illegal(state, move), palace.IllegalMoveError | None)
    try:
        palace.apply(state, palace.parse_move("4c"))
    except palace.IllegalMoveError as error:
        print(error.code)
    except (palace.ParseError, palace.StateError, palace.RuleSetError) as error:
        raise palace.PalaceError(str(error)) from error


def hosting(state: palace.State) -> None:
    known = palace.view(state, state.turn)
    assert_type(known.players[0], palace.PlayerView)
    assert_type(palace.determinize(known, Random(1)), palace.State)
    assert sum(map(number, palace.events(state, hasty(known, Random(1)), 0))) >= 0
    record = palace.Record(state).after(palace.Resign(0), seat=0, number=0)
    assert palace.from_json(palace.to_json(record), plugins=[NoAces()]) == record
    assert_type(palace.Match(2, state.rules).after(record.final).standings[0], palace.Standing)
    assert drawing.to_text(known) != drawing.to_svg(state, ["North", "South"])
    assert len(encoding.action_mask(known)) == encoding.ACTION_COUNT
    assert len(encoding.observation(known)) == encoding.observation_size(2)
    assert "keep" in map(encoding.action_name, encoding.legal_actions(known))


def playing() -> None:
    seated: list[bots.Bot] = [hasty, bots.greedy_bot, bots.SearchBot(2)]
    try:
        testing.check_invariants(bots.play_game(seated, "pub", seed=1).final)
        testing.check_rules(rules(), games=1)
        testing.check_bot(hasty, testing.rule_sets(), games=1)
    except (bots.BotError, testing.CheckError) as error:
        assert_type(error.record, palace.Record | None)
        raise
    assert_type(testing.states("pub", players=2), SearchStrategy[palace.State])
    assert_type(testing.records(), SearchStrategy[palace.Record])
    result = bots.tournament({"hasty": hasty, "random": bots.random_bot}, 2)
    assert_type(result, bots.TournamentResult)
    assert_type(result.losses["hasty"], int)


def learning() -> None:
    from palace_rules import openspiel, pettingzoo

    openspiel.register_rules("mine", rules())
    pettingzoo.env(2, rules()).reset(seed=1)


if __name__ == "__main__":
    game()
    hosting(palace.new_game(2, rules(), seed=1))
    playing()
    learning()
