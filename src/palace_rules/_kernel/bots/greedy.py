"""The greedy bot, which does not consider the next player's reply.

It reads only what the mover knows.
"""

from random import Random
from typing import Final

from ..rules.cards import ACE, JOKER, TWO, card_of, rank_of
from ..rules.kinds import count_of, last_of, move_at
from ..rules.moves import CHOOSE, DECIDE, OUT_OF_TURN, PICK_UP, PLAY, SWAP, Move, bare, is_plain
from ..rules.settings import Rules, is_transparent
from ..rules.table import Table, next_seat, nothing_to_draw, seats_in
from .ranks import fitting, values_of, worth_of, worths
from .tactics import sensible_choice
from .trials import PATIENCE, best_in_trials, has_trials

# Cards worth this much go on nearly anything, so they are spent one at a time.
PRECIOUS: Final = 0.9
# Cards worth this much are better kept for the end, face up.
GOOD: Final = 0.7
# A player with this few cards is about to go out.
NEARLY_OUT: Final = 4


def random_choice(table: Table, moves: list[Move], rng: Random) -> Move:
    """Any of the moves that `moves` stand for, each as likely as the next."""
    return move_at(moves, rng.choice(range(count_of(moves))))


def greedy_choice(table: Table, moves: list[Move], rng: Random) -> Move:
    return sensible_choice(table, moves, rng, with_trials)


def with_trials(table: Table, moves: list[Move], rng: Random) -> Move:
    if has_trials(table, moves):
        return best_in_trials(table, moves, rng, by_the_cards)
    return by_the_cards(table, moves, rng)


def by_the_cards(table: Table, moves: list[Move], rng: Random) -> Move:
    """Choose a move from the cards alone, ignoring what plugins might do after it."""
    first = moves[0]
    if len(moves) == 1 and first.count == 1:
        return first
    if first.type == DECIDE:  # Only the plugin knows what its options mean.
        return rng.choice(moves)
    if table.stall > PATIENCE and first.type in (PLAY, PICK_UP) and rng.random() < 0.2:
        return random_choice(table, [move for move in moves if move.type == first.type], rng)
    if first.type == PLAY:
        return attack(table, moves) or best_play(table, moves)
    if first.type == OUT_OF_TURN and bare(first).type == PLAY:
        return last_of(moves)  # It has the most cards.
    worth = worths(table)
    return best(moves, [merit(table, worth, bare(move)) for move in moves])


def best(moves: list[Move], merits: list[float]) -> Move:
    """The first of the moves with the highest merit."""
    return moves[merits.index(max(merits))]


def attack(table: Table, moves: list[Move]) -> Move | None:
    """The smallest attack, if the next player is the one who is about to go out."""
    for move in moves:
        if move.type == PLAY and table.rules.powers[move.ranks[-1]].attacks and len(table.pile):
            counts = [table.seats[seat].count() for seat in seats_in(table) if seat != table.turn]
            theirs = table.seats[next_seat(table, table.turn)].count()
            return move if theirs == min(counts) <= NEARLY_OUT else None
    return None


def best_play(table: Table, moves: list[Move]) -> Move:
    """All the cards of the rank that is worth least, unless another kind of play is better."""
    worth, player = worths(table), table.seats[table.turn]
    one, end = moves[0], 0  # The first play of that rank, and where its plays end.
    for at, move in enumerate(moves):
        if move.type != PLAY or not is_plain(move):
            break
        if worth[move.ranks[0]] < worth[one.ranks[0]]:
            one = move
        if move.ranks[0] == one.ranks[0]:
            end = at + 1
    most = last_of(moves[:end]) if end else one
    is_last = nothing_to_draw(table, player) and most.cards == player.zone()
    choice = most if worth[one.ranks[0]] < PRECIOUS or is_last else one
    for move in moves:
        if move.type == PLAY and not is_plain(move) and gain(table, move) > gain(table, choice):
            choice = move
    return choice


def gain(table: Table, play: Move) -> float:
    """Score a play. Each poor card adds to the score, and each precious card subtracts.

    A play that empties the player's hand or face-up cards for good scores highest.
    """
    player = table.seats[table.turn]
    if nothing_to_draw(table, player) and play.cards == player.zone():
        total = 10.0
    else:
        total = PRECIOUS * len(play.cards) - worth_of(worths(table), play.cards)
    if play.as_rank:  # A joker is best named what is hardest to follow.
        total += 0.05 * (1 - share_that_fits(table, play.as_rank))
    return total


def share_that_fits(table: Table, top: int) -> float:
    if table.rules.powers[top].burns:
        return 0.0
    if is_transparent(table.rules, top):
        return 1.0
    return sum(values_of(table).fits[top][TWO : ACE + 1]) / 13


def merit(table: Table, worth: list[float], move: Move) -> float:
    """Score a move that is not a play. All flips score the same, and more than other moves."""
    if table.phase == "stack":
        if not len(move.cards):
            return 0.0
        good = worth_of(worth, move.cards) - GOOD
        return good if move.number == table.turn else -good
    if move.type == SWAP:
        return swap_merit(table.rules, worth, move)
    if move.type == PICK_UP:
        return -1 - worth_of(worth, move.cards)
    return choice_merit(table, move) if move.type == CHOOSE else 0.0


def swap_merit(rules: Rules, worth: list[float], swap: Move) -> float:
    """How much better the face-up cards are after `swap`. A stock card is worth the average."""
    taken = worth_of(worth, swap.cards)
    if rules.swap == "stock":
        usual = bytes([card_of(rank, 0, 0) for rank in range(TWO, JOKER)])
        taken = len(swap.given) * worth_of(worth, usual) / len(usual)
    return taken - worth_of(worth, swap.given)


def choice_merit(table: Table, choice: Move) -> float:
    if choice.option == "":
        return -float(table.seats[choice.number].count())
    called = table.copy()
    called.call = choice.option
    fits = fitting(called)
    own = sum([fits[rank_of(card)] for card in table.seats[table.turn].zone()])
    # Between calls that suit it equally, the one that leaves the others fewer ranks is better.
    return own - sum(fits) / 100
