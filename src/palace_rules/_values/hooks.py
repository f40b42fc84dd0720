"""The one way from the kernel to plugins. It trusts none of their answers."""

from collections.abc import Callable, Iterable
from contextvars import ContextVar
from itertools import islice
from typing import TypeVar

import palace_rules  # Only for annotations.

from .._base.errors import RuleSetError
from .._base.text import quote
from .._cards.card import Rank, cards_in
from .._cards.card_set import card_set
from .._kernel.rules import table as kernel
from .._kernel.rules.cards import holds
from .._kernel.rules.knowledge import known_by
from .._kernel.rules.moves import Move as Inner
from .._kernel.rules.moves import without_twins
from .._kernel.rules.table import NOBODY, Table, is_in_play
from .._rules.plugin import HOOKS, Effect, Plugin, acts, has_hook
from .log import events_in
from .moves import MOVE_CLASSES, Move, OutOfTurn, Play, bare, mover_of, public_moves
from .referee import MisuseError, refereeing

Answer = TypeVar("Answer", bool, Effect)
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
        self.judges_plays = bool(self._with["may_play"])
        self.has_effect = bool(self._with["effect"])
        self.offers = bool(self._with["offer"])
        self.acts = any(map(acts, plugins))
        self.reads_suits = any(plugin.reads_suits for plugin in plugins)

    def fits(self, table: Table, rank: int, fits: bool) -> bool:
        return self.on_fit(table, rank, fits)[0]

    def may_play(self, table: Table, seat: int, cards: bytes, allowed: bool) -> bool:
        return self.on_play(table, seat, cards, allowed)[0] if self.judges_plays else allowed

    def may_pick_up(self, table: Table, seat: int, allowed: bool) -> bool:
        return self.on_pick_up(table, seat, allowed)[0]

    # These three also return the name of the last plugin that changed the answer, if any did.

    def on_fit(self, table: Table, rank: int, fits: bool) -> tuple[bool, str]:
        return self._asked("fits", lambda: (Rank(rank), cards_in(table.pile)), fits)

    def on_play(self, table: Table, seat: int, cards: bytes, allowed: bool) -> tuple[bool, str]:
        return self._asked("may_play", lambda: (card_set(cards), self._view(table, seat)), allowed)

    def on_pick_up(self, table: Table, seat: int, allowed: bool) -> tuple[bool, str]:
        return self._asked("may_pick_up", lambda: (self._view(table, seat),), allowed)

    def effect(self, pile: bytes, count: int, effect: kernel.Effect) -> kernel.Effect:
        if not self.has_effect:
            return effect
        so_far = Effect(effect.burns, effect.reverses, effect.again, effect.skips)
        answer, _ = self._asked("effect", lambda: (count, cards_in(pile)), so_far)
        return kernel.Effect(answer.burns, answer.reverses, answer.again, answer.skips)

    def offer(self, table: Table, seat: int, moves: list[Inner]) -> list[Inner]:
        offered = self.offers_in_turn(table, seat, moves)[-1][1]
        return [without_twins(move._inner) for move in offered]

    def offers_in_turn(self, table: Table, seat: int, moves: list[Inner]) -> list[_Offer]:
        """The name of each plugin that makes an offer, with the moves as it leaves them."""
        so_far, known, offers = public_moves(moves), self._view(table, seat), []
        for plugin in self._with["offer"]:
            most = len(so_far) + MOST_OFFERED
            answer = call_hook(plugin, "offer", so_far, known, most=most)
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
        self, hook: str, question: Callable[[], tuple[object, ...]], so_far: Answer
    ) -> tuple[Answer, str]:
        decider = ""
        for plugin in self._with[hook]:
            answer = call_hook(plugin, hook, *question(), so_far)
            if type(answer) is not type(so_far):
                wanted = "an Effect" if isinstance(so_far, Effect) else "True or False"
                raise _wrong(plugin, hook, wanted, answer)
            if answer != so_far:
                so_far, decider = answer, plugin.name
        return so_far, decider


def call_hook(plugin: Plugin, hook: str, *given: object, most: int = 0) -> object:
    """The hook's answer. With `most`, one that can be iterated comes back as a list."""
    depth = _depth.get()
    if depth == _DEEPEST:
        raise _CircleError(
            f"The plugin {quote(plugin.name)} calls, in {hook}(), something that asks the plugin "
            "again, as legal_moves(known) does. Use what the hook is given instead."
        )
    token = _depth.set(depth + 1)
    try:
        answer = getattr(plugin, hook)(*given)
        return [*islice(answer, most + 1)] if most and isinstance(answer, Iterable) else answer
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
    """The moves that stay, in their usual order, with any new plays after the old ones."""
    if not isinstance(answer, list) or not MOVE_CLASSES.issuperset(map(type, answer)):
        raise _wrong(plugin, "offer", "moves", answer)
    if len(answer) > len(moves) + MOST_OFFERED:
        raise _wrong(plugin, "offer", f"{MOST_OFFERED:,} new moves at most", answer)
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
    return (*kept[:plays], *added, *kept[plays:])


def _fault_of_addition(table: Table, seat: int, move: Move) -> str | None:
    player, play = table.seats[seat], bare(move)
    if type(play) is not Play or not is_in_play(table):
        return "only a play can be added, and only in the phases open and play"
    if mover_of(move, table.turn) != seat or (type(move) is OutOfTurn) == (seat == table.turn):
        wanted = "a Play" if seat == table.turn else f"OutOfTurn({seat}, play)"
        return f"for seat {seat} now, it must be {wanted}"
    if not play.cards or not holds(player.hand + player.face_up, play.cards._cards):
        return f"a play is of cards that seat {seat} has in hand or face up"
    return None
