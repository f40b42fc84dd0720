"""A user's program that touches every public name. It is type-checked against the wheel."""

import importlib
from collections.abc import Iterable, Mapping
from random import Random
from typing import assert_never, assert_type

import attrs
from hypothesis.strategies import SearchStrategy

import palace_rules as palace
from palace_rules import bots, drawing, encoding, testing, wording


class NoAces(palace.Plugin):
    name = "no-aces"

    def fits(self, rank: palace.Rank, pile: tuple[palace.Card, ...], fits: bool) -> bool:
        return fits and not (rank is palace.Rank.ACE and len(pile) == 1)

    def effect(
        self, count: int, pile: tuple[palace.Card, ...], effect: palace.Effect
    ) -> palace.Effect:
        return attrs.evolve(effect, again=count == 3)


class Vote(palace.Plugin):
    name = "vote"
    reads_suits = False

    def lead_key(self, known: palace.View) -> tuple[int, ...] | None:
        return (min(known.hand).rank,)

    def word_event(self, event: palace.Event, words: wording.Wording) -> str | None:
        return words.name(0) if isinstance(event, palace.Skipped) and words.you else None

    def word_note(self, note: palace.Note, words: wording.Wording) -> str | None:
        return f"{note}" if words.language == "en" else None

    def fits(self, rank: palace.Rank, pile: palace.Pile, fits: bool) -> bool:
        return fits or (pile.top is palace.Rank.ACE and pile.ranks[0] is rank)

    def may_play(self, cards: palace.CardSet, known: palace.View, allowed: bool) -> bool:
        return allowed and len(cards) != 3

    def may_pick_up(self, known: palace.View, allowed: bool) -> bool:
        return allowed and bool(known.stock)

    def offer(self, moves: tuple[palace.Move, ...], known: palace.View) -> Iterable[palace.Move]:
        may_call = known.seat == known.turn and known.phase is palace.Phase.PLAY
        return [*moves, palace.Decide("call", cards=known.hand)] if may_call else moves

    def on_start(self, referee: palace.Referee) -> None:
        referee.show(("hand", 0), to=1)

    def on_move(self, events: tuple[palace.Event, ...], referee: palace.Referee) -> None:
        for event in events:
            if isinstance(event, palace.Decided) and event.cards:
                for seat in referee.view.seats_in:
                    referee.ask(seat, ["burn"], wait=True)
                referee.trade(("hand", event.seat), ("hand", referee.view.next_seat(event.seat)))
            elif isinstance(event, palace.Decided):
                referee.burn(event.seat)
                referee.note = (event.seat, "burned")

    def word_rule(self, part: str, language: str) -> str | None:
        return "The vote" if part == "title" else None


def size(move: palace.Move) -> int:
    match move:
        case palace.Play(cards) | palace.Swap(_, cards) | palace.Decide(cards=cards):
            return len(cards)
        case palace.PickUp(card) | palace.Stack(card):
            return 0 if card is None else card.pack
        case palace.Flip(index):
            return index
        case palace.Chance() | palace.Choose():
            return 0
        case palace.OutOfTurn(_, inner):
            return size(inner)
        case _:
            assert_never(move)


def number(event: palace.Event) -> int:
    match event:
        case palace.Played():
            return event.rank
        case palace.Resigned(_, cards) | palace.Swapped(_, cards) | palace.TookFaceUp(_, cards):
            return len(cards)
        case palace.PickedUp(_, pile) | palace.Removed(_, pile) | palace.Started(pile):
            return len(pile)
        case palace.Burned():
            return event.cause == "run"
        case palace.Flipped(_, _, card) | palace.Laid(_, card) | palace.Chanced(_, card):
            return card.rank
        case palace.Drew(_, drawn) | palace.Moved(cards=drawn) | palace.Shown(cards=drawn):
            return drawn.count(None)
        case palace.Reversed(direction):
            return abs(direction)
        case palace.WentOut(seat) | palace.Skipped(seat) | palace.NextTurn(seat):
            return seat
        case palace.Attacked(seat) | palace.JumpedIn(seat) | palace.FollowedUp(seat):
            return seat
        case palace.Named(_, seat) | palace.Stacked(on=seat) | palace.Asked(seat=seat):
            return seat
        case palace.Called(_, word) | palace.Decided(option=word) | palace.Noted(word):
            return len(word)
        case palace.GameOver() | palace.CallEnded():
            return 0
        case _:
            assert_never(event)


def hasty(view: palace.View, rng: Random) -> palace.Move:
    return max(palace.distinct_moves(view), key=size)


def rules() -> palace.RuleSet:
    named = [palace.BASE, palace.JOKER_DIRECTION, palace.SEVEN_EIGHT, palace.FIRST_OUT, palace.PUB]
    assert {*named, palace.CLASSIC} == set(palace.PRESETS.values())
    mine = palace.RuleSet(powers={"9": palace.Power(skips=True, not_on="J Q")}, swap="stock")
    assert_type(mine.powers, Mapping[palace.Rank, palace.Power])
    assert_type(palace.RuleSet.parse("pub").plus(*palace.HOUSE_RULES[:3]).describe(), str)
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
    record = palace.Record(state).after(palace.Resign(0))
    assert palace.from_json(palace.to_json(record), plugins=[NoAces()]) == record
    assert_type(palace.Match(2, state.rules).after(record.final).standings[0], palace.Standing)
    assert drawing.to_text(known) != drawing.to_svg(state, ["North", "South"])
    assert len(encoding.action_mask(known)) == encoding.action_count(state.rules)
    assert len(encoding.observation(known)) == encoding.observation_size(2)
    assert len(encoding.observation(known)[encoding.observation_layout(2)["pile"]]) == 14
    flags = encoding.move_features(known)[
        encoding.action_of(known, bots.learned_bot(known, Random(1)))
    ]
    assert 0 < encoding.FEATURE_VERSION <= max(flags) < encoding.FEATURE_COUNT
    assert "keep" in map(encoding.action_name, encoding.legal_actions(known))


def refereeing() -> None:
    plugins = [Vote(), *palace.installed_plugins()]
    mine = palace.RuleSet.parse("pub+vote", plugins=plugins)
    assert palace.RuleSet.from_toml(mine.to_toml(), plugins=plugins) == mine
    assert wording.form("fr", plugins=plugins)["plugins"][0]["label"] == "The vote"
    assert palace.PlayCards("Xb", rank="A").rank is palace.Rank.ACE
    assert Vote().fits(palace.Rank.FOUR, palace.Pile("4c Xb", mine, named=[("Xb", "A")]), False)
    state = palace.position(["4c", "5c", "6c"], pile="3c", rules=mine)
    state = palace.apply(state, palace.Decide("call", cards="4c"))
    assert_type(state.question, palace.Question | None)
    assert_type(state.queued, tuple[tuple[str, int, tuple[str, ...]], ...])
    assert_type(state.call, palace.Call | None)
    assert_type(attrs.evolve(state, pile="", stock="3c").notes.get("vote"), palace.Note)


def series() -> None:
    session = palace.Session.deal(palace.Match(["Ann", "Bo"], "classic"), bots={1: "greedy"})
    words, first = wording.Wording("classic", "fr", you=0), session.revision
    session = session.receive("j'abandonne", seat=0, revision=first, words=words).with_bots({})
    assert session.events_since(first)
    assert words.standings(session.match).startswith("Bo")
    session = session.next_game(names=["Bo", "Cy"], rules="pub", keep_games=True)
    session = palace.from_json(palace.to_json(session.after(palace.Swap())), kind=palace.Session)
    undone = palace.Session(session.match, session.record.until(-1), earlier=session.earlier)
    assert_type(undone.bots.get(0), str | None)


def screens() -> None:
    match = palace.Match(["Ann", "Bo"], "classic+jump-in", seed=1).seated(["Bo", "Ann", "Cy"])
    record = bots.play_bots(palace.Record(match.deal(0)), {1: bots.counting_bot}, Random(1))
    record = palace.from_json(palace.to_json(record), kind=palace.Record)
    state = palace.from_data(palace.to_data(record.final), kind=palace.State)
    known = palace.view(state, palace.seats_to_act(state)[0])
    words = wording.Wording(match.rules, wording.LANGUAGES[-1], names=match.names, you=2)
    assert words.parse("je garde", known) == palace.moves_with(known, "")[0]
    assert words.story(record.events_since(record.until(0).revision, 2) or (), known)
    assert palace.selectable(known) >= known.hand
    assert_type(palace.fitting_ranks(known), tuple[palace.Rank, ...])
    assert encoding.action_of(known, palace.Swap()) < encoding.LET_GO
    assert bots.next_move(record, {1: bots.greedy_bot}, Random(1)) is None
    moved: tuple[palace.Transfer, ...] = palace.transfers(state, palace.Resign(0), viewer=0)
    place: palace.Place = moved[0].to
    assert palace.to_data(moved)[0]["to"] == place == "burned"
    try:
        record.receive("keep", seat=None, revision=record.revision)
    except palace.IllegalMoveError as error:
        print(error.facts, words.refusal(error), words.prompt(known))


def playing() -> None:
    state = palace.position(["4c Ah", "Kd"], rules="classic")
    assert all(found.is_proved for found in bots.solve(state) or ())
    assert palace.position_key(state) in {palace.position_key(state): 1}
    assert_type(bots.play_out(state, Random(1), "greedy", limit=5), bots.PlayOut)
    assert_type(bots.SearchBot(4).analyse(palace.view(state, 0), Random(1))[0], bots.Analysis)
    advice: bots.Hint = bots.hint(palace.view(state, 0))
    reason: bots.Reason = advice.reasons[0]
    print(
        reason.code,
        reason.facts.get("odds"),
        wording.Wording("classic").hint(advice, palace.view(state, 0)),
    )
    assert_type(bots.review(palace.Record(state, [palace.Play("4c")]), 0)[0], bots.Verdict)
    assert bots.play_game(["easy", bots.LEVELS["medium"]], start=state).final.is_over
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
    from palace_rules import gymnasium, openspiel, pettingzoo

    openspiel.register_rules("mine", rules())
    pettingzoo.env(2, rules()).reset(seed=1)
    gymnasium.env([bots.greedy_bot], rules()).reset(seed=1)
    tables = importlib.import_module("palace_rules.batch").Tables(2, 2, seed=1)
    tables.step(tables.masks.argmax(axis=1))


if __name__ == "__main__":
    game()
    hosting(palace.new_game(2, rules(), seed=1))
    refereeing()
    series()
    screens()
    playing()
    learning()
