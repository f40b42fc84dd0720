"""Words of the game that the check and the steps both use.

Each reads only what the seat itself knows, so it serves a state, a view and a writable table.
"""

from typing import TypeAlias

from .._table.drafts import Seat, Table
from .._table.moves import Play
from .._table.pile import top_of
from .._table.state import Player, State
from .._table.view import PlayerView, View

AnyTable: TypeAlias = State | View | Table
AnySeat: TypeAlias = Player | PlayerView | Seat


def zone(player: AnySeat) -> int:
    """The hand. With no hand, the face-up cards. It is 0 for a player who is down to flipping."""
    return player._hand or player._face_up


def is_whole_zone(player: AnySeat, play: Play) -> bool:
    return play._needs == zone(player)


def face_down_count(player: AnySeat) -> int:
    return player.face_down if isinstance(player, PlayerView) else len(player.face_down)


def nothing_to_draw(table: AnyTable, player: AnySeat) -> bool:
    return not player.reserve and not table.stock


def under_attack(table: AnyTable) -> bool:
    return table._lookup.attacks[top_of(table.pile, table._lookup)]
