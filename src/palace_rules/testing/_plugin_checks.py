"""What the kit checks of each plugin: its spelling, its memory, its suits and its words."""

import inspect
from itertools import product
from random import Random
from typing import get_args

from .._base.errors import RuleSetError
from .._base.text import quote, word_list
from .._engine.apply import events
from .._engine.views import view
from .._kernel.rules import turn
from .._kernel.rules.cards import ALL_RANKS, of_rank, sorted_cards
from .._kernel.rules.equivalence import key_of_position, move_key
from .._kernel.rules.knowledge import deck_of, shuffled
from .._kernel.rules.listing import moves_of
from .._kernel.rules.moves import Move as Inner
from .._kernel.rules.moves import from_seat
from .._kernel.rules.table import Seat, Table, seats_in
from .._rules.kernel_rules import kernel_rules
from .._rules.misspelt_hooks import check_spelling, stray_hooks
from .._rules.plugin import HOOKS, Plugin, RulePart, has_hook, suited_ranks
from .._rules.rule_set import RuleSet
from .._values.hook_calls import call_hook
from .._values.moves import Move, Resign
from .._values.state import State
from .._values.view import plugins_of
from ..wording import LANGUAGES, Wording


def check_methods(plugin: Plugin) -> None:
    check_spelling((plugin,))
    for name in stray_hooks(plugin):
        raise RuleSetError(
            f"The plugin {quote(plugin.name)} has a method {name}() that is never called. "
            f"The hooks are {word_list(HOOKS)}."
        )
    for part, language in product(get_args(RulePart), LANGUAGES):
        call_hook(plugin, "word_rule", part, language)


def check_words(before: State, move: Move | Resign, after: State, rng: Random) -> None:
    """Let the plugins tell of one move, to a random reader in a random language."""
    rules = before.rules
    if any(has_hook(each, "word_event", "word_note", "word_option") for each in rules.plugins):
        seat = rng.choice([None, before.turn, after.turn])
        words, known = Wording(rules, rng.choice(LANGUAGES), you=seat), view(after, seat)
        words.story(events(before, move, seat), known)
        words.prompt(known)


class Memory:
    """A plugin's attributes, its class's included, as they were before any game."""

    def __init__(self, plugin: Plugin) -> None:
        self._plugin = plugin
        self._first = self._attributes()

    def check_is_unchanged(self) -> None:
        now = self._attributes()
        for name in sorted(now.keys() | self._first.keys()):
            if now.get(name) != self._first.get(name):
                raise RuleSetError(
                    f"The plugin {quote(self._plugin.name)} changed its attribute {name!r} during "
                    "play. One plugin serves many games, and its hooks are called many times for "
                    "one move. Keep what it must remember in referee.note."
                )

    def _attributes(self) -> dict[str, str]:
        members = inspect.getmembers(self._plugin, lambda value: not inspect.isroutine(value))
        return {name: _contents(value) for name, value in members if not name.startswith("__")}


def _contents(value: object) -> str:
    has_own_repr = type(value).__repr__ is not object.__repr__
    return repr(value if has_own_repr else value.__getstate__())


class SuitCheck:
    """Tests `reads_suits`: with the suits that it denies reading mixed up, a plugin plays the same.

    The plugin is tried without the others, which may read suits.
    """

    def __init__(self, plugin: Plugin, rules: RuleSet, rng: Random) -> None:
        self._plugin, self._rng = plugin, rng
        self._ranks = ALL_RANKS.translate(None, suited_ranks([plugin]))
        alone = rules.evolve(plugins=[plugin])
        if rules.sequences == "one-suit":
            alone = alone.evolve(sequences="any-suit")
        self._rules, self._hooks = kernel_rules(alone), plugins_of(alone)
        assert self._hooks
        self._hooks.has_secret_order = False  # That order depends on the suits, but is no hook's.

    def check_deal(self, start: State) -> None:
        deck = shuffled(deck_of(start._inner), self._rng.random)
        one, other = (
            turn.begin(self._rules, self._hooks, len(start.players), cards, start.dealer, b"")
            for cards in (deck, deck.translate(self._mixed_up(deck)))
        )
        self._check(key_of_position(one) == key_of_position(other))

    def check_move(self, state: State, move: Move | Resign) -> None:
        names = self._mixed_up(deck_of(state._inner))
        one, other = self._renamed(state._inner, None), self._renamed(state._inner, names)
        self._check(_choices(one) == _choices(other))
        if isinstance(move, Resign):
            return
        result = turn.after(one, move._inner, None)
        twin = turn.after(other, _renamed_move(move._inner, names), None)
        # Either is `None` if another plugin offered the move, or this one offers only a twin of it.
        self._check(not (result and twin) or key_of_position(result) == key_of_position(twin))

    def _mixed_up(self, deck: bytes) -> bytes:
        """A table for `translate` that shuffles the cards of each rank among themselves."""
        rows = [of_rank(deck, rank) for rank in self._ranks]
        mixed = [shuffled(row, self._rng.random) for row in rows]
        return bytes.maketrans(b"".join(rows), b"".join(mixed))

    def _renamed(self, table: Table, names: bytes | None) -> Table:
        new = table.copy()
        new.rules, new.plugins = self._rules, self._hooks
        new.stock, new.pile = table.stock.translate(names), table.pile.translate(names)
        new.burned, new.seen = table.burned.translate(names), table.seen.translate(names)
        for seat, old in enumerate(table.seats):
            hand, face_up = (sorted_cards(row.translate(names)) for row in (old.hand, old.face_up))
            rows = old.face_down.translate(names), old.reserve.translate(names)
            new.seats[seat] = Seat(hand, face_up, *rows)
        return new

    def _check(self, is_same: bool) -> None:
        if not is_same:
            raise RuleSetError(
                f"The plugin {quote(self._plugin.name)} plays differently when cards change suits "
                "or packs, so its reads_suits is untrue. Set reads_suits to True, or to the set of "
                "all the ranks whose suits it reads."
            )


def suit_checks(rules: RuleSet, rng: Random) -> list[SuitCheck]:
    denying = [plugin for plugin in rules.plugins if suited_ranks([plugin]) != ALL_RANKS]
    return [SuitCheck(plugin, rules, rng) for plugin in denying]


def _choices(table: Table) -> set[object]:
    seats = seats_in(table)
    return {(seat, move_key(table, seat, move)) for seat in seats for move in moves_of(table, seat)}


def _renamed_move(move: Inner, names: bytes) -> Inner:
    if move.inner is not None:
        return from_seat(move.number, _renamed_move(move.inner, names))
    cards, given = (sorted_cards(row.translate(names)) for row in (move.cards, move.given))
    return Inner(move.type, cards, given, move.number, move.option, move.as_rank)
