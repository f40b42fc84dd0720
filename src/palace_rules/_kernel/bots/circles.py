"""Breaking a circle, in which the players pass the same cards round and round.

A view holds no history, so a bot cannot know that a position has come before. But a circle makes no
progress, and uses only cards that everybody has seen.
"""

from random import Random
from typing import Final

from ..rules.cards import holds
from ..rules.equivalence import rank_key
from ..rules.moves import PICK_UP, PLAY, Move
from ..rules.table import Table
from .trials import PATIENCE

# Most circles take four to six moves, so after this many, one would be coming round a third time.
_SUSPICIOUS_STALL: Final = 8
# Every circle passes through a small pile, where a second-best move costs least.
_SMALL_PILE: Final = 2


def may_be_circling(table: Table) -> bool:
    """Cards take many moves to come through a reserve, so no short circle passes through one."""
    if table.stall < _SUSPICIOUS_STALL or len(table.pile) > _SMALL_PILE:
        return False
    return not any(len(player.reserve) for player in table.seats)


def gives_way_to_greedy(table: Table, rng: Random) -> bool:
    """In a long stall, a careful bot makes one greedy move in four, which moves the game on."""
    return table.stall > PATIENCE and rng.random() < 0.25


def circle_breakers(table: Table, moves: list[Move], usual: Move, rng: Random) -> list[Move]:
    """The plays to choose from in place of the `usual` move, or none if that move will do."""
    if not may_be_circling(table):
        return []
    plays = [move for move in moves if move.type == PLAY]
    if usual.type == PICK_UP:
        return plays
    if usual.type != PLAY or not holds(table.seen, usual.cards) or rng.random() < 0.5:
        return []
    key = rank_key(table, table.turn, usual)
    return [play for play in plays if rank_key(table, table.turn, play) != key]
