"""A sensible choice that does not look ahead. It reads only what the mover knows."""

from random import Random
from typing import Final, final

from ..rules.cards import ACE, JOKER, TWO, card_of, rank_of
from ..rules.kinds import count_of, last_of, move_at
from ..rules.moves import CHOOSE, DECIDE, OUT_OF_TURN, PICK_UP, PLAY, SWAP, Move, bare, is_plain
from ..rules.pile import misfit, top_of
from ..rules.settings import Rules, is_transparent
from ..rules.table import Table, next_seat, nothing_to_draw, seats_in

# After this many moves without progress the cards are probably going round in a circle.
PATIENCE: Final = 40
# Cards worth this much go on nearly anything, so they are spent one at a time.
PRECIOUS: Final = 0.9
# Cards worth this much are better kept for the end, face up.
GOOD: Final = 0.7
# A player with this few cards is about to go out.
NEARLY_OUT: Final = 4


@final
class RankValues:
    """How good each rank is to hold: 0 to 1 by the tops that it goes on, and more for powers."""

    def __init__(self, rules: Rules) -> None:
        ranks = list(range(TWO, JOKER + 1))
        tops = [top for top in ranks if not is_transparent(rules, top)]
        tops = [top for top in tops if not (rules.powers[top].burns or rules.powers[top].attacks)]
        self.worth = [0.0, 0.0]
        for rank in ranks:
            power = rules.powers[rank]
            reach = sum([misfit(rules, rank, top, "") is None for top in tops]) / max(len(tops), 1)
            # A rank that cannot be gone out with is better spent a little early.
            powers = int(power.wild) + int(power.burns) + int(power.attacks) - int(power.no_finish)
            self.worth.append(reach + 0.1 * powers + rank / 1000)
        self.poorest_first = bytes(sorted(ranks, key=self.worth.__getitem__))


_CACHE: Final[dict[Rules, RankValues]] = {}


def values_of(rules: Rules) -> RankValues:
    values = _CACHE.get(rules)
    if values is None:
        if len(_CACHE) >= 16:
            _CACHE.clear()
        values = _CACHE[rules] = RankValues(rules)
    return values


def worths(rules: Rules) -> list[float]:
    return values_of(rules).worth


def worth_of(worth: list[float], cards: bytes) -> float:
    total = 0.0
    for card in cards:
        total += worth[rank_of(card)]
    return total


def random_choice(table: Table, moves: list[Move], rng: Random) -> Move:
    """Any of the moves that `moves` stand for, each as likely as the next."""
    return move_at(moves, rng.choice(range(count_of(moves))))


def greedy_choice(table: Table, moves: list[Move], rng: Random) -> Move:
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
    worth = worths(table.rules)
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
    worth, player = worths(table.rules), table.seats[table.turn]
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
    """Each poor card that is shed is a gain, and each precious one a loss, unless it clears up."""
    player = table.seats[table.turn]
    if nothing_to_draw(table, player) and play.cards == player.zone():
        total = 10.0
    else:
        total = PRECIOUS * len(play.cards) - worth_of(worths(table.rules), play.cards)
    if play.as_rank:  # A joker is best named what is hardest to follow.
        total += 0.05 * (1 - share_that_fits(table.rules, play.as_rank))
    return total


def share_that_fits(rules: Rules, top: int) -> float:
    if rules.powers[top].burns:
        return 0.0
    if is_transparent(rules, top):
        return 1.0
    return sum([misfit(rules, rank, top, "") is None for rank in range(TWO, ACE + 1)]) / 13


def merit(table: Table, worth: list[float], move: Move) -> float:
    """How good a move is that is no play. Flips are all alike, and come before the rest."""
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
    top, ranks = top_of(table), range(TWO, JOKER + 1)
    fitting = [rank for rank in ranks if misfit(table.rules, rank, top, choice.option) is None]
    own = sum([rank_of(card) in fitting for card in table.seats[table.turn].zone()])
    # Between calls that suit it equally, the one that leaves the others fewer ranks is better.
    return own - len(fitting) / 100
