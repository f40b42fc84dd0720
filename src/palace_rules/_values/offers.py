"""Applies each plugin's `offer` hook in turn to the moves of one seat."""

import operator
from collections.abc import Callable, Iterable
from itertools import count, islice

from .._base.errors import RuleSetError
from .._base.text import quote
from .._kernel.rules.cards import holds
from .._kernel.rules.moves import Move as Inner
from .._kernel.rules.moves import decision, without_twins
from .._kernel.rules.table import Table, is_in_play
from .._rules.plugin import Plugin
from .hook_calls import guarded, wrong_answer
from .moves import MOVE_CLASSES, Decide, Move, OutOfTurn, Play, bare, public_moves
from .plugin_values import LONGEST_OPTION

MOST_OFFERED = 10_000  # Moves that one plugin may add at once.


class Offers:
    """The moves of one seat, as the plugins that have been asked so far leave them."""

    def __init__(self, table: Table, seat: int, moves: list[Inner], known: object) -> None:
        self._table, self._seat, self._known = table, seat, known
        self._usual, self._is_changed = moves, False
        self.moves = public_moves(moves)
        # Each `Decide` that a plugin added when an equal one was there, with that plugin's name.
        # Later plugins see only the first of the two, and if they remove it, its copies go too.
        self._copies: list[tuple[str, Decide]] = []

    def ask(self, plugin: Plugin) -> None:
        """Call one plugin's hook. Added plays follow the other plays, and decisions go last."""
        moves, answer = self.moves, self._answer_of(plugin)
        if len(answer) == len(moves) and all(map(operator.is_, answer, moves)):
            return
        offered, old = dict.fromkeys(answer), set(moves)
        kept = [move for move in moves if move in offered]
        added = [move for move in offered if move not in old and self._may_add(plugin, move)]
        if self._seat == self._table.turn and not (kept or added):
            return
        given = set(map(id, moves))
        fresh = dict.fromkeys(m for m in answer if type(m) is Decide and id(m) not in given)
        self._copies = [(name, move) for name, move in self._copies if move in offered]
        self._copies += [(plugin.name, move) for move in fresh if move in old]
        plays = sum(type(bare(move)) is Play for move in kept)
        new_plays = [move for move in added if type(move) is not Decide]
        own = [decision(plugin.name, m.option, m.cards._cards) for m in added if type(m) is Decide]
        self._is_changed = True
        self.moves = (*kept[:plays], *new_plays, *kept[plays:], *public_moves(own))

    def listed(self) -> list[Inner]:
        """The final moves. Duplicate decisions come last, each renamed to an unused option."""
        if not self._is_changed:
            return self._usual
        moves = [without_twins(move._inner) for move in self.moves]
        owners = {move.option: ("", "") for move in moves} if self._copies else {}
        for name, copy in self._copies:
            owner = name, copy.option
            options = (_numbered(copy.option, number) for number in count(2))
            option = next(each for each in options if owners.setdefault(each, owner) == owner)
            moves.append(decision(name, option, copy.cards._cards))
            moves[-1].own_option = copy.option
        return moves

    def _answer_of(self, plugin: Plugin) -> list[Move]:
        answer = guarded(plugin, "offer", _listed_answer, self.moves, self._known)
        if not isinstance(answer, list):
            raise wrong_answer(plugin, "offer", "moves", answer)
        if not MOVE_CLASSES.issuperset(map(type, answer)):
            stray = next(each for each in answer if type(each) not in MOVE_CLASSES)
            raise wrong_answer(plugin, "offer", "only moves", stray)
        if len(answer) > len(self.moves) + MOST_OFFERED:
            raise _cannot_add(plugin, f"more than {MOST_OFFERED:,} moves")
        return answer

    def _may_add(self, plugin: Plugin, move: Move) -> bool:
        """Whether this seat can have `move` in this phase. It raises if no seat ever could."""
        table, seat, inner = self._table, self._seat, bare(move)
        if not isinstance(inner, Play | Decide):
            raise _cannot_add(plugin, f"a {type(inner).__name__}, but only a Play or a Decide,")
        is_jump = type(move) is OutOfTurn and move.seat == seat and type(inner) is Play
        if not is_in_play(table) or not (move is inner if seat == table.turn else is_jump):
            return False
        player = table.seats[seat]
        if type(inner) is Play and not inner.cards:
            raise _cannot_add(plugin, "a Play of no cards")
        if not holds(player.hand + player.face_up, inner.cards._cards):
            lacking = f"cards that seat {seat} does not have in hand or face up"
            raise _cannot_add(plugin, f"a {type(inner).__name__} of {lacking}")
        return True


def _listed_answer(hook: Callable[..., object], moves: tuple[Move, ...], known: object) -> object:
    """Convert an iterable answer to a list, and cut it off if it is far too long."""
    answer, most = hook(moves, known), len(moves) + MOST_OFFERED
    return [*islice(answer, most + 1)] if isinstance(answer, Iterable) else answer


def _numbered(option: str, number: int) -> str:
    suffix = f"-{number}"
    return option[: LONGEST_OPTION - len(suffix)] + suffix


def _cannot_add(plugin: Plugin, what: str) -> RuleSetError:
    return RuleSetError(f"The plugin {quote(plugin.name)} cannot add {what} in offer().")
