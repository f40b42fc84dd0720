"""Bots that do not look ahead."""

import functools
from collections.abc import Callable
from random import Random
from typing import TypeAlias

from .._engine.known import Table
from .._engine.legal import legal_moves
from .._engine.powers import misfit
from .._hosting.views import View
from .._values.cards import Rank
from .._values.errors import StateError
from .._values.moves import Flip, Move, PickUp, Play, Swap
from .._values.rules import RuleSet

Bot: TypeAlias = Callable[[View, Random], Move]
"""Any callable `(view, rng) -> Move`. `rng` should be its only source of chance."""

# After this many moves without progress the cards are probably going round in a circle.
_PATIENCE = 40
# Cards worth this much go on nearly anything, so they are spent one at a time.
_PRECIOUS = 0.9


def random_bot(view: View, rng: Random) -> Move:
    """Any legal move, each as likely as the next."""
    return rng.choice(or_refuse(legal_moves(view), view))


def greedy_bot(view: View, rng: Random) -> Move:
    """Play like a sensible person: best cards face up, low cards first, powers saved."""
    return greedy_choice(view, or_refuse(legal_moves(view), view), worths(view.rules), rng)


def or_refuse(moves: tuple[Move, ...], view: View) -> tuple[Move, ...]:
    if not moves:
        cause = "the game is over" if view.is_over else f"it is the turn of seat {view.turn}"
        raise StateError(f"There is no move to choose in this view: {cause}.")
    return moves


def worths(rules: RuleSet) -> tuple[float, ...]:
    """By rank, how good it is to hold: from 0 to 1 by the tops that it goes on, more for powers."""
    # Each batch of a tournament brings a worker an equal copy of the rules. Without the id, the
    # cache would compare it field by field at every move.
    return _worths(id(rules), rules)


@functools.lru_cache(maxsize=32)
def _worths(_: int, rules: RuleSet) -> tuple[float, ...]:
    tops = [top for top in Rank if not (rules.power(top).transparent or rules.power(top).burns)]

    def worth(rank: Rank) -> float:
        power = rules.power(rank)
        reach = sum(not misfit(rank, top, rules) for top in tops) / (len(tops) or 1)
        # A rank that cannot be gone out with is better spent a little early.
        return reach + 0.1 * (power.wild + power.burns - power.no_finish) + rank / 1000

    return (0.0, 0.0, *map(worth, Rank))


def greedy_choice(
    table: Table, moves: tuple[Move, ...], worth: tuple[float, ...], rng: Random
) -> Move:
    """The sensible one of `moves`. It sees only what the mover knows, even in a whole state."""
    best = moves[0]
    if len(moves) == 1 or type(best) is Flip:
        return best
    if type(best) is Swap:
        return max(moves, key=lambda swap: _gain(swap, table.rules, worth))
    if table.stall > _PATIENCE and rng.random() < 0.2:
        return rng.choice([move for move in moves if type(move) is type(best)])
    if type(best) is PickUp:
        return min(moves, key=lambda move: _laid_worth(move, worth))
    assert type(best) is Play
    for move in moves:
        if type(move) is not Play:
            break
        if move._rank != best._rank:
            if worth[move._rank] < worth[best._rank]:
                best = move
        elif move._count > best._count and (worth[move._rank] < _PRECIOUS or _ending(table, move)):
            best = move
    return best


def _ending(table: Table, play: Play) -> bool:
    """Whether `play` is all that is left of the mover's zone, with no stock to draw from."""
    player = table.players[table.turn]
    return (
        not table.stock and not player.reserve and (player._hand or player._face_up) == play._needs
    )


def _laid_worth(move: Move, worth: tuple[float, ...]) -> float:
    assert isinstance(move, PickUp)
    return 0 if move.card is None else worth[move.card._rank]


def _gain(swap: Move, rules: RuleSet, worth: tuple[float, ...]) -> float:
    """How much better the face-up cards are after `swap`. A stock card is worth the average."""
    assert isinstance(swap, Swap)
    taken = sum(worth[card._rank] for card in swap.hand)
    if rules.swap == "stock":
        taken = len(swap.face_up) * sum(worth[Rank.TWO : Rank.JOKER]) / (len(Rank) - 1)
    return taken - sum(worth[card._rank] for card in swap.face_up)
