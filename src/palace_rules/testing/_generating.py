"""Rule sets and games, made from a series of picks. The first option is always the plainest."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Protocol, TypeVar, cast

from .._base.checks import MIN_PLAYERS, player_count
from .._cards.card import ALL_CARDS, Rank
from .._engine.apply import step
from .._kernel.bots.greedy import by_the_cards, random_choice
from .._kernel.rules.listing import moves_of
from .._kernel.rules.settings import has_jumping
from .._kernel.rules.table import Table, seats_in
from .._rules.decks import deck_for, seats_for
from .._rules.keywords import PowerFields, RuleSetFields
from .._rules.plugin import offers
from .._rules.power import POWER_SETTINGS, Power
from .._rules.rule_set import HOUSE_RULES, PRESETS, SETTINGS, RuleSet
from .._rules.settings import Setting
from .._values.moves import Move, Resign, public_move
from .._values.state import State

T = TypeVar("T")


class Pick(Protocol):
    def __call__(self, options: Sequence[T], /) -> T: ...


def picked_rules(pick: Pick, players: int | None = None) -> RuleSet:
    """A preset with some house rules, some settings changed, and new powers on some ranks."""
    preset = PRESETS[pick(list(PRESETS))]
    for _ in range(pick([0, 2, 5, 12])):
        if house_rule := pick([None, *HOUSE_RULES]):
            preset = preset.plus(house_rule)
    powers = dict(preset.powers)
    for _ in Rank:
        if not pick([False, True, True, True]):
            break
        changes = cast(PowerFields, _changes(pick, POWER_SETTINGS))
        if rank := pick([None, *Rank]):  # With `None`, Hypothesis can shrink the power away.
            powers[rank] = Power(**changes)
    fields = {"powers": powers, **_changes(pick, SETTINGS)}
    rules = preset.evolve(**cast(RuleSetFields, fields))
    if not rules.can_seat(MIN_PLAYERS):
        rules = rules.evolve(hand_size=2, deal_size=None, table_size=1)
    if players is None or rules.can_seat(player_count(players)):
        return rules
    return rules.evolve(packs=2, cards=None, hand_size=3, deal_size=None, table_size=2)


def _changes(pick: Pick, settings: dict[str, Setting]) -> dict[str, object]:
    odds = [False] * pick([5, 2, 1]) + [True]
    return {name: _value(pick, name, each) for name, each in settings.items() if pick(odds)}


def _value(pick: Pick, name: str, setting: Setting) -> object:
    if name == "stall_limit":  # Low, so that stalls are met and games stay short.
        return pick([100, 30, 10, 3, 2, 1])
    if setting.kind == "cards":
        return Random(pick(range(1000))).sample(ALL_CARDS, pick([32, 8, 14, 60]))
    if setting.kind == "ranks":
        ranks = [rank for rank in Rank if rank is not Rank.JOKER or name != "joker_as"]
        return [pick(ranks) for _ in range(pick([1, 2, 4, 30]))]
    if setting.numbers:
        return pick([None, *setting.numbers] if setting.none else setting.numbers)
    return pick(setting.choices or [not setting.default] * 3 + [setting.default])


def picked_players(pick: Pick, rules: RuleSet, players: int | None) -> int:
    if players is None:
        players = pick(range(MIN_PLAYERS, max(seats_for(rules), MIN_PLAYERS) + 1))
    deck_for(player_count(players), rules)
    return players


def playthrough(state: State, seed: int) -> Iterator[tuple[State, Move | Resign]]:
    """Yield each state of a game with its move. Random play would seldom reach the end."""
    rng = Random(seed)
    sense, resigning = rng.choice([0.3, 0.6, 0.9]), rng.choice([0, 0, 0, 0.02])
    rules = state._inner.rules
    has_offers = any(map(offers, state.rules.plugins))
    has_others = rules.swap_together or has_jumping(rules) or has_offers
    while not state.is_over:
        table = state._inner
        moves = moves_of(table, table.turn)
        if has_others and rng.random() < 0.6:
            others = [moves_of(table, seat) for seat in seats_in(table) if seat != table.turn]
            moves = rng.choice([some for some in others if some] or [moves])
        move: Move | Resign
        if rng.random() < resigning:
            move = Resign(rng.choice(seats_in(table)))
        else:
            choose = by_the_cards if rng.random() < sense else random_choice
            move = public_move(choose(_without_plugins(table), moves, rng))
        yield state, move
        state = step(state, move)


def _without_plugins(table: Table) -> Table:
    """Remove the plugins, so that choosing a move cannot make a hook fail."""
    bare = table.copy()
    bare.plugins = None
    return bare
