"""Short play-outs that the network judges, and that learn from each other.

The searching player's choices form a tree, with a node for each view that they have met. A play-out
follows the choices that have done best so far, or have seldom been tried. It ends soon after it
leaves the tree. Every other player makes the network's best move for their own view.
"""

from math import log, sqrt
from random import Random
from typing import Final, final

from ..rules.asking import Asking
from ..rules.endings import places
from ..rules.equivalence import key_of_table
from ..rules.knowledge import known_by
from ..rules.listing import moves_of
from ..rules.moves import Move
from ..rules.table import Table, is_in, is_over, seats_in
from .counting import counting_choice
from .learned import is_familiar, ranked
from .network import Network
from .tactics import sensible_options
from .trials import may_move_cards

Shortlist = list[tuple[float, Move | None]]  # The place that each move promises, best first.
Branch = dict[object, "Node"]  # What follows one move, by the player's next view.

_WIDEST: Final = 4  # The most moves that are tried.
_MARGIN: Final = 0.2  # A move is not tried if it is this much likelier to lose than the best one.
_CURIOSITY: Final = 0.1  # The exploration bonus for a move that has seldom been tried.
_NEW_NODES: Final = 2  # A play-out ends when it has added this many nodes to the tree.
MOVES_A_SEAT: Final = 100  # After this many moves for each seat, a play-out is scored as a stall.
# In the units of `work_of_a_move`.
_WORK_OF_A_STEP: Final = 30
_WORK_OF_A_SCORE: Final = 70


@final
class Node:
    """One choice. The network's estimate of each move counts as its first play-out."""

    def __init__(self, shortlist: Shortlist) -> None:
        self.moves = [move for _, move in shortlist]
        self.totals = [place for place, _ in shortlist]
        self.visits = [1] * len(shortlist)
        self.branches: list[Branch] = [{} for _ in shortlist]

    def next_to_try(self) -> int:
        bonus = _CURIOSITY * sqrt(log(sum(self.visits) - len(self.visits) + 1))
        hopes = [self.totals[at] / n - bonus / sqrt(n) for at, n in enumerate(self.visits)]
        return hopes.index(min(hopes))


@final
class Lookahead:
    """The play-outs for one decision of `seat`."""

    def __init__(self, network: Network, seat: int, rng: Random) -> None:
        self.network = network
        self.seat = seat
        self.rng = rng
        self.shortlists: dict[object, Shortlist] = {}  # By view.
        self.work = 0

    def shortlist(self, table: Table, seat: int, options: list[Move | None]) -> Shortlist:
        self.work += _WORK_OF_A_SCORE * (len(options) + 1) * (4 if may_move_cards(table) else 1)
        found = ranked(self.network, table, seat, options)[:_WIDEST]
        least = found[0][0] - _MARGIN
        return [(expected_place(table, chance), move) for chance, move in found if chance > least]

    def cached_shortlist(self, table: Table, seat: int, view: object) -> Shortlist:
        found = self.shortlists.get(view)
        if found is None:
            options = sensible_options(table, moves_of(table, seat))
            is_forced = len(options) == 1 and seat != self.seat
            found = [(0.0, options[0])] if is_forced else self.shortlist(table, seat, options)
            self.shortlists[view] = found
        return found

    def play_out(self, asking: Asking, branch: Branch) -> float:
        """The place that the seat can expect in one more play-out of `branch`."""
        path: list[tuple[Node, int]] = []
        place = self.descend(asking, branch, path)
        for node, at in path:
            node.totals[at] += place
            node.visits[at] += 1
        return place

    def descend(self, asking: Asking, branch: Branch, path: list[tuple[Node, int]]) -> float:
        new_nodes, steps = 0, MOVES_A_SEAT * len(asking.table.seats)
        while steps and is_in(asking.table, self.seat) and not is_over(asking.table):
            table, seat = asking.table, asking.seat
            steps, self.work = steps - 1, self.work + _WORK_OF_A_STEP
            if not is_familiar(table):
                asking = asking.after(counting_choice(table, moves_of(table, seat), self.rng))
                continue
            view = key_of_table(known_by(table, seat))
            shortlist = self.cached_shortlist(table, seat, view)
            if seat != self.seat:
                asking = asking.after(shortlist[0][1])
                continue
            if view not in branch:
                branch[view], new_nodes = Node(shortlist), new_nodes + 1
                if new_nodes == _NEW_NODES:
                    return shortlist[0][0]
            node = branch[view]
            at = node.next_to_try()
            path.append((node, at))
            asking, branch = asking.after(node.moves[at]), node.branches[at]
        return place_of(asking.table, self.seat)


def expected_place(table: Table, chance: float) -> float:
    """The place that a player can expect, who has this `chance` of not being the last."""
    rivals = len(seats_in(table)) - 1
    if table.rules.ending == "first-wins":  # All but the winner share the last place.
        behind = (1.0 - chance) * (rivals + 1) / 2
    else:  # With an average chance, the player finishes behind half of their rivals.
        behind = rivals * float((1.0 - chance) ** (log(2) / log(rivals + 1)))
    return len(table.finished) + 1 + behind


def place_of(table: Table, seat: int) -> float:
    """The place of `seat`, from 1, if the game ends now. Seats that tie share their places."""
    ahead = 0
    for tied in places(table, "stalled") if table.ending is None else table.ending.places:
        if seat in tied:
            break
        ahead += len(tied)
    return ahead + (len(tied) + 1) / 2
