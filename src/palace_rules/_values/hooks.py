"""The kernel calls plugins only through this module, which validates all their answers."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import call

import palace_rules  # Only for annotations.

from .._cards.card import RANK_AT
from .._kernel.rules import table as kernel
from .._kernel.rules.cards import ALL_RANKS
from .._kernel.rules.knowledge import known_by
from .._kernel.rules.moves import Move as Inner
from .._kernel.rules.table import NOBODY, Table
from .._rules.plugin import (
    HOOKS,
    Effect,
    Plugin,
    acts,
    has_hook,
    only_picks_the_leader,
    suited_ranks,
)
from .hook_calls import call_hook, guarded, wrong_answer
from .log import events_in
from .moves import Move
from .offers import Offers
from .pile import pile_of
from .play_cards import play_cards
from .referee import new_referee


class Hooks:
    """The kernel's `Plugins`.

    A saved game is replayed move by move, so one of format 4 or earlier `is_legacy`. Its questions
    interrupt by default, its hands arrive sorted, and `may_play` is asked about its every play.
    """

    def __init__(
        self,
        plugins: tuple[Plugin, ...],
        as_view: Callable[[Table], "palace_rules.View"],
        is_legacy: bool,
    ) -> None:
        self._with = {hook: [each for each in plugins if has_hook(each, hook)] for hook in HOOKS}
        self._as_view = as_view
        self.is_legacy = is_legacy
        self.judges_ranks = bool(self._with["fits"])
        self.judges_plays = bool(self._with["may_play"])
        self.judged_suits = suited_ranks(self._with["may_play"])
        if is_legacy and self.judges_plays:
            self.judged_suits = ALL_RANKS
        self.has_effect = bool(self._with["effect"])
        self.offers = bool(self._with["offer"])
        self.acts = any(map(acts, plugins))
        self.has_on_move = bool(self._with["on_move"])
        self.has_secret_order = self.acts and not is_legacy
        self.suits_before_play = suited_ranks(plugins)
        self.suits_in_play = suited_ranks(p for p in plugins if not only_picks_the_leader(p))

    # Given a list of `changers`, these three add the name of each plugin that changes an answer.

    def fits(
        self, table: Table, ranks: bytes, fits: list[bool], changers: list[str] | None = None
    ) -> list[bool]:
        pile = pile_of(table.pile, table.ranks, table.rules)
        return self._asked_about_each(
            "fits", [RANK_AT[rank] for rank in ranks], pile, fits, changers
        )

    def may_play(
        self,
        table: Table,
        seat: int,
        plays: list[bytes],
        allowed: list[bool],
        changers: list[str] | None = None,
    ) -> list[bool]:
        cards, known = [*map(play_cards, plays)], self._as_view(known_by(table, seat))
        return self._asked_about_each("may_play", cards, known, allowed, changers)

    def may_pick_up(
        self, table: Table, seat: int, allowed: bool, changers: list[str] | None = None
    ) -> bool:
        if not self._with["may_pick_up"]:
            return allowed
        known = self._view(table, seat)
        for plugin in self._with["may_pick_up"]:
            answer = guarded(plugin, "may_pick_up", call, known, allowed)
            if type(answer) is not bool:
                raise wrong_answer(plugin, "may_pick_up", "True or False", answer)
            if changers is not None and answer != allowed:
                changers.append(plugin.name)
            allowed = answer
        return allowed

    def effect(self, table: Table, count: int, effect: kernel.Effect) -> kernel.Effect:
        usual = so_far = _effect(effect.burns, effect.reverses, effect.again, effect.skips)
        pile = pile_of(table.pile, table.ranks, table.rules)
        for plugin in self._with["effect"]:
            so_far = guarded(plugin, "effect", call, count, pile, so_far)
            if type(so_far) is not Effect:
                raise wrong_answer(plugin, "effect", "an Effect", so_far)
        if so_far is usual:
            return effect
        return kernel.Effect(so_far.burns, so_far.reverses, so_far.again, so_far.skips)

    def offer(self, table: Table, seat: int, moves: list[Inner]) -> list[Inner]:
        offers = Offers(table, seat, moves, self._view(table, seat))
        for plugin in self._with["offer"]:
            offers.ask(plugin)
        return offers.listed()

    def withholder(self, table: Table, seat: int, moves: list[Inner], move: Move) -> str:
        """The name of the first plugin whose offer leaves out `move`, which is among `moves`."""
        offers = Offers(table, seat, moves, self._view(table, seat))
        for plugin in self._with["offer"]:
            offers.ask(plugin)
            if move not in offers.moves:
                return plugin.name
        return ""

    def lead_keys(self, table: Table, seats: list[int]) -> dict[int, tuple[int, ...]]:
        for plugin in self._with["lead_key"]:
            answers = {seat: _lead_key(plugin, self._view(table, seat)) for seat in seats}
            if keys := {seat: key for seat, key in answers.items() if key is not None}:
                return keys
        return {}

    def on_start(self, table: Table) -> list[int]:
        return self._act("on_start", table)

    def on_move(self, table: Table) -> list[int]:
        return self._act("on_move", table, tuple(events_in(table.log or [], NOBODY)))

    def _act(self, hook: str, table: Table, *given: object) -> list[int]:
        changed: list[int] = []
        for plugin in self._with[hook]:
            referee = new_referee(table, plugin.name, self._as_view, changed)
            try:
                answer = guarded(plugin, hook, call, *given, referee)
            finally:
                referee._table = None
            if answer is not None:
                raise wrong_answer(plugin, hook, "nothing", answer)
        return changed

    def _view(self, table: Table, seat: int) -> "palace_rules.View":
        return self._as_view(known_by(table, seat))

    def _asked_about_each(
        self,
        hook: str,
        subjects: Sequence[object],
        context: object,
        so_far: list[bool],
        changers: list[str] | None,
    ) -> list[bool]:
        """Ask each plugin about each of `subjects`, given the answer so far."""
        for plugin in self._with[hook]:
            answers = guarded(plugin, hook, _answers_to, subjects, context, so_far)
            for answer in answers:
                if type(answer) is not bool:
                    raise wrong_answer(plugin, hook, "True or False", answer)
            if changers is not None and answers != so_far:
                changers.append(plugin.name)
            so_far = answers
        return so_far


_effect = lru_cache(maxsize=64)(Effect)  # Hooks are given the same few effects again and again.


def _answers_to(
    hook: Callable[..., bool], subjects: Sequence[object], context: object, so_far: list[bool]
) -> list[bool]:
    answers, at = so_far.copy(), 0
    for subject in subjects:  # This is the hot loop of two hooks, and `enumerate` is slower.
        answers[at] = hook(subject, context, so_far[at])
        at += 1  # noqa: SIM113
    return answers


def _lead_key(plugin: Plugin, known: "palace_rules.View") -> tuple[int, ...] | None:
    key = call_hook(plugin, "lead_key", known)
    if key is None:
        return None
    if not isinstance(key, tuple):
        raise wrong_answer(plugin, "lead_key", "a tuple of ints or None", key)
    for part in key:
        if not isinstance(part, int):
            raise wrong_answer(plugin, "lead_key", "only ints in its tuple", part)
    return key
