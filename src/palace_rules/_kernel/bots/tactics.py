"""What no sensible player misses: a certain way out, for themselves or for the next player.

The moves are made on a `Guess`, so the answers hold under any rules, and use no hidden card.
"""

from random import Random
from typing import Final, final

from ..rules.equivalence import firsts, key_of_position, rank_key, told_apart
from ..rules.kinds import count_of
from ..rules.listing import has_room, mover_of, moves_of
from ..rules.moves import PICK_UP, PLAY, Move, bare
from ..rules.table import Table, is_before_play, is_in, is_in_play, is_over
from .guess import Guess, guess_by
from .trials import Chooser

_MOST_MOVES: Final = 2000  # The most that are tried for one question.
_LONGEST_TURN: Final = 30  # A plugin can give one player the turn for ever.
_SMALL_STOCK: Final = 4  # Nobody goes out before the stock has been drawn.
_FEW_FACE_DOWN: Final = 3


def sensible_choice(table: Table, moves: list[Move], rng: Random, choose: Chooser) -> Move:
    """Return the move of `choose`, unless it misses a way out or gives the next player one."""
    seat = mover_of(table, moves[0])
    guess = guess_near_the_end(table, seat) if count_of(moves) > 1 else None
    if guess is None:
        return choose(table, moves, rng)
    move = way_out(guess, seat)
    if move is not None:
        return move
    move = choose(table, moves, rng)
    if not Tactics().lets_out(guess, seat, move, 0):
        return move
    return choose(table, defences(guess, seat), rng)


def sensible_options(table: Table, moves: list[Move]) -> list[Move | None]:
    """What `sensible_choice` may choose, once for each rank, and `None` if the seat may pass."""
    seat = mover_of(table, moves[0])
    may_pass = seat != table.turn and is_in_play(table)
    guess = guess_near_the_end(table, seat) if count_of(moves) > 1 or may_pass else None
    if guess is not None:
        move = way_out(guess, seat)
        if move is not None:
            return [move]
        moves = safe_moves(guess, seat) if may_pass else defences(guess, seat)
    found: list[Move | None] = [*firsts(table, seat, moves, rank_key).values()]
    return [*found, None] if may_pass else found


def guess_near_the_end(table: Table, seat: int) -> Guess | None:
    if len(table.stock) <= _SMALL_STOCK and not is_before_play(table):
        for other in range(len(table.seats)):
            if is_in(table, other) and is_near_the_end(table, other):
                return guess_by(table, seat)
    return None


def is_near_the_end(table: Table, seat: int) -> bool:
    """Whether it is worth looking for a certain way out for `seat`.

    To get through two face-down cards in one turn, any card that the first could be must keep the
    turn. That needs very few cards to be left face down.
    """
    if len(table.seats[seat].face_down) <= 1:
        return True
    return sum([len(player.face_down) for player in table.seats]) <= _FEW_FACE_DOWN


def way_out(guess: Guess, seat: int) -> Move | None:
    """A move after which `seat` is certain to go out before the turn passes."""
    move = Tactics().first_move_out(guess, seat, 0) if is_near_the_end(guess.table, seat) else None
    if move is None:
        return None
    fears_jumps = Tactics(True).first_move_out(guess, seat, 0) is not None
    # Only the shortest way is sure to be shorter still on the next move, and so not to circle.
    for longest in range(1, _LONGEST_TURN):
        shortest = Tactics(fears_jumps, longest).first_move_out(guess, seat, 0)
        if shortest is not None:
            return shortest
    return move


def defences(guess: Guess, seat: int) -> list[Move]:
    """The moves that stop the next player from going out, or else moves that delay it."""
    moves, safe = options(guess.table, seat), safe_moves(guess, seat)
    return safe or [move for move in moves if keeps_the_turn(guess, seat, move)] or moves


def safe_moves(guess: Guess, seat: int) -> list[Move]:
    moves, tactics = options(guess.table, seat), Tactics()
    return [move for move in moves if not tactics.lets_out(guess, seat, move, 0)]


def keeps_the_turn(guess: Guess, seat: int, move: Move) -> bool:
    after = guess.after(move) if bare(move).type == PLAY else None
    return after is not None and after.table.turn == seat


def options(table: Table, seat: int) -> list[Move]:
    moves = moves_of(table, seat)
    return told_apart(table, moves) if count_of(moves) <= _MOST_MOVES else moves


def may_be_interrupted(table: Table) -> bool:
    """Whether anybody might play out of turn, as far as public information tells."""
    if table.plugins is not None and table.plugins.offers:
        return True
    return any(has_room(table, seat, PLAY) for seat in range(len(table.seats)))


@final
class Tactics:
    """A search through the moves that one player makes in a row. `depth` counts those moves.

    With `fears_jumps`, a way out fails if anybody could play out of turn in the middle of it.
    """

    def __init__(self, fears_jumps: bool = False, longest: int = _LONGEST_TURN) -> None:
        self.fears_jumps = fears_jumps
        self.longest = longest
        self.moves_left = _MOST_MOVES
        self.dead_ends: dict[object, int] = {}  # The least depth from which each has failed.

    def next_moves(self, guess: Guess, seat: int, depth: int) -> list[Move]:
        """The moves to try. After a first move, picking up by choice gains nothing."""
        try:
            moves = options(guess.table, seat)
        except ValueError:  # A plugin failed, perhaps only on this guess.
            return []
        self.moves_left -= len(moves)
        return ([move for move in moves if move.type != PICK_UP] or moves) if depth else moves

    def first_move_out(self, guess: Guess, seat: int, depth: int) -> Move | None:
        for move in sorted(self.next_moves(guess, seat, depth), key=_largest_plays_first):
            if self.leads_out(guess, seat, move, depth):
                return move
        return None

    def leads_out(self, guess: Guess, seat: int, move: Move, depth: int) -> bool:
        """Whether `seat` is certain to go out with `move` and the moves that it then makes."""
        if turned := guess.turned_by(move):
            return all(
                self.leads_out(guess.revealing(turned, card), seat, move, depth)
                for card in guess.candidates()
            )
        after = guess.after(move)
        if after is None or seat in after.table.finished:
            return after is not None
        if self.fears_jumps and may_be_interrupted(after.table):
            return False
        return self.may_go_on(after.table, seat, depth) and self.goes_out(after, seat, depth + 1)

    def may_go_on(self, table: Table, seat: int, depth: int) -> bool:
        has_turn = table.turn == seat and not is_over(table)
        return has_turn and self.moves_left > 0 and depth + 1 < self.longest

    def goes_out(self, guess: Guess, seat: int, depth: int) -> bool:
        """Whether `seat`, which is to move, has a way out whichever unknown cards it holds."""
        if held := guess.unknown_card_of(seat):
            return self.moves_left > 0 and all(
                self.goes_out(guess.revealing(held, card), seat, depth)
                for card in guess.candidates()
            )
        if not depth:
            return self.first_move_out(guess, seat, depth) is not None
        key = key_of_position(guess.table), guess.unknown
        if self.dead_ends.get(key, self.longest) <= depth:
            return False
        # A line of play that returns to this position is a dead end too.
        self.dead_ends[key] = depth
        if self.first_move_out(guess, seat, depth) is None:
            return False
        del self.dead_ends[key]
        return True

    def lets_out(self, guess: Guess, seat: int, move: Move, depth: int) -> bool:
        """Whether the next player is certain to go out after `move`, however `seat` goes on."""
        if turned := guess.turned_by(move):
            return all(
                self.lets_out(guess.revealing(turned, card), seat, move, depth)
                for card in guess.candidates()
            )
        after = guess.after(move)
        if after is None or seat in after.table.finished:
            return False
        table = after.table
        if len(table.finished) > len(guess.table.finished):  # A plugin took their last card.
            return True
        if table.turn != seat and not is_over(table):
            return is_near_the_end(table, table.turn) and self.goes_out(after, table.turn, 0)
        if not self.may_go_on(table, seat, depth) or after.unknown_card_of(seat):
            return False
        moves = self.next_moves(after, seat, depth + 1)
        return len(moves) > 0 and all(self.lets_out(after, seat, each, depth + 1) for each in moves)


def _largest_plays_first(move: Move) -> int:
    return 1 if move.type == PICK_UP else -len(bare(move).cards)
