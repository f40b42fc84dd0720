"""The one way from the kernel to plugins. It trusts none of their answers."""

import operator
from collections.abc import Callable, Iterable, Sequence
from contextvars import ContextVar
from functools import lru_cache
from itertools import islice
from typing import TypeVar

import palace_rules  # Only for annotations.

from .._base.errors import RuleSetError
from .._base.text import quote
from .._cards.card import RANK_AT
from .._cards.card_set import card_set
from .._kernel.rules import table as kernel
from .._kernel.rules.cards import holds
from .._kernel.rules.knowledge import known_by
from .._kernel.rules.moves import Move as Inner
from .._kernel.rules.moves import decision, without_twins
from .._kernel.rules.table import NOBODY, Table, is_in_play
from .._rules.plugin import HOOKS, Effect, Plugin, acts, has_hook
from .log import events_in
from .moves import MOVE_CLASSES, Decide, Move, OutOfTurn, Play, bare, mover_of, public_moves
from .pile import pile_of
from .referee import MisuseError, refereeing

Answer = TypeVar("Answer", bool, Effect)
T = TypeVar("T")
_Offer = tuple[str, tuple[Move, ...]]

MOST_OFFERED = 10_000  # Moves that one plugin may add at once.
_DEEPEST = 8
_depth = ContextVar("_depth", default=0)  # How many hooks are running, one inside another.


class _CircleError(RuleSetError):
    pass


class Hooks:
    """The kernel's `Plugins`."""

    def __init__(
        self, plugins: tuple[Plugin, ...], as_view: Callable[[Table], "palace_rules.View"]
    ) -> None:
        self._with = {hook: [each for each in plugins if has_hook(each, hook)] for hook in HOOKS}
        self._as_view = as_view
        self.judges_ranks = bool(self._with["fits"])
        self.judges_plays = bool(self._with["may_play"])
        self.has_effect = bool(self._with["effect"])
        self.offers = bool(self._with["offer"])
        self.acts = any(map(acts, plugins))
        self.has_on_move = bool(self._with["on_move"])
        self.reads_suits = any(plugin.reads_suits for plugin in plugins)

    # Given a list of `changers`, these three add the name of each plugin that changes an answer.

    def fits(
        self, table: Table, ranks: bytes, fits: list[bool], changers: list[str] | None = None
    ) -> list[bool]:
        pile = pile_of(table.pile, table.ranks, table.rules)
        return self._asked("fits", [RANK_AT[rank] for rank in ranks], pile, fits, changers)

    def may_play(
        self,
        table: Table,
        seat: int,
        plays: list[bytes],
        allowed: list[bool],
        changers: list[str] | None = None,
    ) -> list[bool]:
        known = self._view(table, seat)
        return self._asked("may_play", [*map(_card_set, plays)], known, allowed, changers)

    def may_pick_up(
        self, table: Table, seat: int, allowed: bool, changers: list[str] | None = None
    ) -> bool:
        if not self._with["may_pick_up"]:
            return allowed
        known = self._view(table, seat)
        return self._asked("may_pick_up", [known], None, [allowed], changers)[0]

    def effect(self, table: Table, count: int, effect: kernel.Effect) -> kernel.Effect:
        so_far = _effect(effect.burns, effect.reverses, effect.again, effect.skips)
        pile = pile_of(table.pile, table.ranks, table.rules)
        (answer,) = self._asked("effect", [count], pile, [so_far], None)
        return kernel.Effect(answer.burns, answer.reverses, answer.again, answer.skips)

    def offer(self, table: Table, seat: int, moves: list[Inner]) -> list[Inner]:
        offered = self.offers_in_turn(table, seat, moves)[-1][1]
        return [without_twins(move._inner) for move in offered]

    def offers_in_turn(self, table: Table, seat: int, moves: list[Inner]) -> list[_Offer]:
        """The name of each plugin that makes an offer, with the moves as it leaves them."""
        so_far, known, offers = public_moves(moves), self._view(table, seat), []
        for plugin in self._with["offer"]:
            answer = _guarded(plugin, "offer", _offer_of, so_far, known)
            so_far = _after_offer(plugin, table, seat, so_far, answer)
            offers.append((plugin.name, so_far))
        return offers

    def on_start(self, table: Table) -> list[int]:
        return self._act("on_start", table)

    def on_move(self, table: Table) -> list[int]:
        return self._act("on_move", table, tuple(events_in(table.log or [], NOBODY)))

    def _act(self, hook: str, table: Table, *given: object) -> list[int]:
        changed: list[int] = []
        for plugin in self._with[hook]:
            with refereeing(table, plugin.name, self._as_view, changed) as referee:
                answer = call_hook(plugin, hook, *given, referee)
            if answer is not None:
                raise _wrong(plugin, hook, "nothing", answer)
        return changed

    def _view(self, table: Table, seat: int) -> "palace_rules.View":
        return self._as_view(known_by(table, seat))

    def _asked(
        self,
        hook: str,
        subjects: Sequence[object],
        context: object,
        so_far: list[Answer],
        changers: list[str] | None,
    ) -> list[Answer]:
        """Ask each plugin about each of `subjects`, given the answer so far."""
        kind = Effect if hook == "effect" else bool
        for plugin in self._with[hook]:
            answers: list[Answer] = _guarded(plugin, hook, _answers_to, subjects, context, so_far)
            for answer in answers:
                if type(answer) is not kind:
                    wanted = "True or False" if kind is bool else "an Effect"
                    raise _wrong(plugin, hook, wanted, answer)
            if changers is not None and answers != so_far:
                changers.append(plugin.name)
            so_far = answers
        return so_far


# Hooks are asked about the same few values again and again, and those are immutable.
_card_set = lru_cache(maxsize=4096)(card_set)
_effect = lru_cache(maxsize=64)(Effect)


def _answers_to(
    hook: Callable[..., Answer], subjects: Sequence[object], context: object, so_far: list[Answer]
) -> list[Answer]:
    if context is None:  # `may_pick_up` takes only the view.
        return [hook(subject, so_far[at]) for at, subject in enumerate(subjects)]
    return [hook(subject, context, so_far[at]) for at, subject in enumerate(subjects)]


def _offer_of(hook: Callable[..., object], moves: tuple[Move, ...], known: object) -> object:
    """An answer that can be iterated comes back as a list, cut off if it is far too long."""
    answer, most = hook(moves, known), len(moves) + MOST_OFFERED
    return [*islice(answer, most + 1)] if isinstance(answer, Iterable) else answer


def call_hook(plugin: Plugin, hook: str, *given: object) -> object:
    return _guarded(plugin, hook, operator.call, *given)


def _guarded(plugin: Plugin, hook: str, use: Callable[..., T], *given: object) -> T:
    """`use(the hook, *given)`. Whatever goes wrong in it becomes an error that names the plugin."""
    depth = _depth.get()
    if depth == _DEEPEST:
        raise _CircleError(
            f"The plugin {quote(plugin.name)} calls, in {hook}(), something that asks the plugin "
            "again, as legal_moves(known) does. Use what the hook is given instead."
        )
    token = _depth.set(depth + 1)
    try:
        return use(getattr(plugin, hook), *given)
    except _CircleError as error:
        message = str(error)
    except MisuseError:
        raise
    except Exception as error:
        raise RuleSetError(
            f"The plugin {quote(plugin.name)} failed in {hook}(): {type(error).__name__}: {error}"
        ) from error
    finally:
        _depth.reset(token)
    raise _CircleError(message) if depth else RuleSetError(message)


def _wrong(plugin: Plugin, hook: str, wanted: str, answer: object) -> RuleSetError:
    return RuleSetError(
        f"The plugin {quote(plugin.name)} must return {wanted} from {hook}(), not {quote(answer)}."
    )


def _after_offer(
    plugin: Plugin, table: Table, seat: int, moves: tuple[Move, ...], answer: object
) -> tuple[Move, ...]:
    """The moves that stay, in their usual order. New plays follow the old; decisions are last."""
    if not isinstance(answer, list) or not MOVE_CLASSES.issuperset(map(type, answer)):
        raise _wrong(plugin, "offer", "moves", answer)
    if len(answer) > len(moves) + MOST_OFFERED:
        raise _wrong(plugin, "offer", f"{MOST_OFFERED:,} new moves at most", answer)
    if len(answer) == len(moves) and all(map(operator.is_, answer, moves)):
        return moves
    offered, old = dict.fromkeys(answer), set(moves)
    if seat == table.turn and not offered:
        return moves
    added = [move for move in offered if move not in old]
    for move in added:
        if fault := _fault_of_addition(table, seat, move):
            name = quote(plugin.name)
            raise RuleSetError(f"The plugin {name} cannot add '{move}' in offer(): {fault}.")
    kept = [move for move in moves if move in offered]
    plays = sum(type(bare(move)) is Play for move in kept)
    new_plays = [move for move in added if type(move) is not Decide]
    own = [decision(plugin.name, m.option, m.cards._cards) for m in added if type(m) is Decide]
    return (*kept[:plays], *new_plays, *kept[plays:], *public_moves(own))


def _fault_of_addition(table: Table, seat: int, move: Move) -> str | None:
    player, inner = table.seats[seat], bare(move)
    if not isinstance(inner, Play | Decide) or not is_in_play(table):
        return "only a Play or a Decide can be added, and only in the phases open and play"
    if type(inner) is Decide and (seat != table.turn or move is not inner):
        return "a Decide can be added only for the seat to move, and not out of turn"
    if mover_of(move, table.turn) != seat or (type(move) is OutOfTurn) == (seat == table.turn):
        wanted = "a Play" if seat == table.turn else f"OutOfTurn({seat}, play)"
        return f"for seat {seat} now, it must be {wanted}"
    is_empty = type(inner) is Play and not inner.cards
    if is_empty or not holds(player.hand + player.face_up, inner.cards._cards):
        return f"a move is of cards that seat {seat} has in hand or face up"
    return None
