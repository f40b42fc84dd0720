"""Many moves on one table, with no state in between."""

from collections.abc import Callable
from random import Random

from ..rules.asking import asking_at
from ..rules.kinds import count_of, move_at
from ..rules.knowledge import random_index
from ..rules.listing import moves_of
from ..rules.moves import Move
from ..rules.table import Table, is_over
from ..rules.turn import make
from .trials import may_move_cards

# A bot's choice, which out of turn may be to pass. In place of a policy, `None` plays at random.
Policy = Callable[[Table, list[Move], Random], Move | None]


def play_on(table: Table, policy: Policy | None, rng: Random, limit: int, made: list[Move]) -> int:
    """Make moves on `table` until `made` has `limit` of them. Return the work that they took."""
    random, work = rng.random, 0
    while not is_over(table) and len(made) < limit:
        work += work_of_a_move(table)
        move = next_move(table, policy, rng, random)
        if move is None:
            break
        make(table, move, None)
        made.append(move)
    return work


def work_of_a_move(table: Table) -> int:
    """Estimate a move's running time from the hand's size, independently of the machine."""
    work = 1 + len(table.seats[table.turn].hand)
    return 6 * work if may_move_cards(table) else work  # The bots then try each move out.


def next_move(
    table: Table, policy: Policy | None, rng: Random, random: Callable[[], float]
) -> Move | None:
    """Return the policy's next move, or `None` for an invalid, hand-built table."""
    asking = asking_at(table)
    while moves := moves_of(table, asking.seat):
        if policy is None:
            count = count_of(moves)
            index = random_index(count + 1 if asking.waiting else count, random)  # Or a pass.
            if index < count:
                return move_at(moves, index)
        elif (move := policy(table, moves, rng)) is not None:
            return move
        asking = asking.after(None)
    return None
