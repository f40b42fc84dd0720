"""Exact play, for two players who see every card.

Cards can go round in circles, so the positions form a graph. It is explored outward from the start,
and each won or lost position is passed back to those that lead to it.
"""

from typing import Final, final

from ..rules.asking import Asking
from ..rules.cards import sorted_cards
from ..rules.equivalence import distinct, key_of_position, significant, suited_ranks
from ..rules.kinds import count_of, uses_rank
from ..rules.listing import moves_of
from ..rules.moves import FLIP, Move
from ..rules.table import NOBODY, Table, is_over

# The most moves in one position. A plugin can make every subset a move.
_MOST_OPTIONS: Final = 100_000
_LONGEST_SHORTENED: Final = 60  # The search for quicker wins recurses once for each move.


class UnsolvableError(Exception):
    pass


@final
class Position:
    def __init__(self, asking: Asking) -> None:
        self.asking = asking
        self.winner = NOBODY  # Who can force a win, once that is known.
        self.length = 0  # The winner needs at most this many moves.
        self.too_few_moves = 0  # The winner is known to need more moves than this.
        self.children: list[Position] = []  # Only `wins_within` needs and lists them.
        self.parents: list[Position] = []
        self.unresolved_moves = 0  # Its moves that are not yet known to lose.
        self.is_queued = False


def options(asking: Asking) -> list[Move | None]:
    """The distinct moves. The solver sees the face-down cards, so flips differ by rank."""
    table, seat = asking.table, asking.seat
    ranks = suited_ranks(table)
    suited = [move for move in moves_of(table, seat) if uses_rank(move, ranks)] if ranks else []
    if count_of(suited) > _MOST_OPTIONS:
        raise UnsolvableError
    found: list[Move | None] = []
    down = significant(table, table.seats[seat].face_down)
    for move in moves_of(table, seat):
        if move.type == FLIP and down.index(down[move.number]) == move.number:
            found.append(move)
    found += [move for move in distinct(table, seat) if move.type != FLIP]
    return [*found, None] if asking.waiting else found


@final
class Solver:
    def __init__(self, table: Table, seat: int) -> None:
        self.seat = seat
        self.known: dict[object, Position] = {}
        self.queue: list[Position] = []
        self.explored = 0
        self.knows_key = len(table.shuffle_key) > 0  # A table that was made from a view has none.
        start = Asking(table.copy(), [] if seat == table.turn else [seat])
        self.moves = options(start)
        self.results = [self.after(start, move) for move in self.moves]
        for position in self.results:
            self.enqueue(position)

    def is_settled(self) -> bool:
        """Whether each result has a winner, or is known to have none."""
        return self.explored == len(self.queue) or all(
            position.winner != NOBODY for position in self.results
        )

    def work(self, limit: int) -> None:
        """Explore until every result is settled, or `limit` positions have been visited."""
        while len(self.known) < limit and not self.is_settled():
            position = self.queue[self.explored]
            self.explored += 1
            if position in self.results or any(up.winner == NOBODY for up in position.parents):
                self.explore(position)
            else:  # No open result depends on this position, unless it is reached again.
                position.is_queued = False

    def enqueue(self, position: Position) -> None:
        if not position.is_queued and position.winner == NOBODY:
            position.is_queued = True
            self.queue.append(position)

    def explore(self, position: Position) -> None:
        moves = options(position.asking)
        position.unresolved_moves = len(moves)
        for move in moves:
            child = self.after(position.asking, move)
            if child.winner == NOBODY:
                child.parents.append(position)
                self.enqueue(child)
            elif record_result(position, child):
                pass_back(position)
                break

    def shorten(self, more: int) -> None:
        """Look through `more` positions for a quicker win than the first one that was found."""
        winners = {position.winner for position in self.results}
        winner = self.seat if self.seat in winners else max(winners)
        limit = len(self.known) + more
        for moves in range(1, _LONGEST_SHORTENED):
            for position in self.results:
                if position.winner == winner != NOBODY:
                    self.wins_within(position, winner, moves, limit)

    def wins_within(self, position: Position, winner: int, moves: int, limit: int) -> bool:
        if position.winner == winner and position.length <= moves:
            return True
        if position.winner not in (winner, NOBODY) or moves <= position.too_few_moves:
            return False
        if not position.children and len(self.known) < limit:
            asking = position.asking
            position.children = [self.after(asking, move) for move in options(asking)]
        is_winners_move = position.asking.seat == winner
        wins = len(position.children) > 0 and not is_winners_move
        for child in position.children:
            if self.wins_within(child, winner, moves - 1, limit) == is_winners_move:
                wins = is_winners_move
                break
        if wins:
            position.winner, position.length = winner, moves
        else:
            position.too_few_moves = moves
        return wins

    def after(self, asking: Asking, move: Move | None) -> Position:
        asking.table.stall = -1  # Stalls are left aside.
        asking = asking.after(move)
        table = asking.table
        if len(table.shuffle_key) and not self.knows_key:  # A plugin has shuffled some cards.
            raise UnsolvableError
        seen = b"" if table.plugins is None else sorted_cards(table.seen)
        key = asking.seat, key_of_position(table), seen, table.shuffle_key
        position = self.known.get(key)
        if position is None:
            position = self.known[key] = Position(asking)
            if is_over(table):
                position.winner = table.finished[-1]
        return position


def record_result(position: Position, child: Position) -> bool:
    """Record that the move to `child` has a winner. Return whether that decides `position`."""
    position.unresolved_moves -= 1
    if position.winner != NOBODY:
        return False
    if child.winner == position.asking.seat:
        position.winner, position.length = child.winner, child.length + 1
    else:
        position.length = max(position.length, child.length + 1)
        position.winner = NOBODY if position.unresolved_moves else child.winner
    return position.winner != NOBODY


def pass_back(decided: Position) -> None:
    news = [decided]
    for child in news:
        news += [parent for parent in child.parents if record_result(parent, child)]
