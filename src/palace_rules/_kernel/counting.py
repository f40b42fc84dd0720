"""A choice that weighs each play by the odds of the reply. It reads only what the mover knows."""

from random import Random
from typing import Final, final

from .alike import most_seen
from .cards import ONE, of_rank, rank_of, ranks_of
from .greedy import GOOD, PATIENCE, PRECIOUS, greedy_choice, worth_of, worths
from .moves import PICK_UP, PLAY, Move
from .odds import Count, Holding
from .pile import effect_of, run_length, top_of, with_on_top
from .rules import Rules, is_transparent
from .steps import reverse
from .table import Seat, Table
from .turn import pass_the_turn

# What each trait of a move weighs while the stock lasts, and afterwards. They were found by
# tests/benchmarks/tuning.py.
WEIGHTS: Final = {
    "cards": (13.4, 13.3),  # The cards that a play sheds.
    "worth": (-21.4, -21.4),  # Their worth.
    "cards-crowd": (4.4, 6.0),  # The same two, with more than two players in.
    "worth-crowd": (0.6, -6.9),
    "cards-big-hand": (2.8, 1.8),  # The same two, times the size of the mover's hand.
    "worth-big-hand": (-0.6, -6.0),
    "highest": (-4.7, -6.3),  # It spends the best rank that is not wild.
    "burners": (-14.2, -14.5),  # Those of them that burn the pile.
    "lavish": (-9.5, 3.9),  # Good cards beyond the first.
    "split": (-3.3, -7.2),  # It keeps back a card of its rank.
    "split-good": (3.8, 6.6),
    "split-big-hand": (-0.1, 1.7),
    "best-kept": (8.6, 13.7),  # The worth of the best card that it keeps.
    "worst-kept": (10.8, 6.0),
    "unknown": (4.7, 12.0),  # Unknown cards that the mover must then rely on.
    "again": (-11.9, 13.0),  # The mover keeps the turn.
    "burned": (3.3, -7.9),  # The burden of the pile that it burns.
    "lets-burn": (1.5, -11.1),  # The odds that the next player can complete the run.
    "stuck": (-15.8, -3.3),  # The odds that the next player cannot answer.
    "stuck-burden": (14.4, 22.8),  # Those odds, times the burden that they would pick up.
    "stuck-gifts": (-13.5, -5.9),  # Times the precious cards that they would pick up.
    "stuck-late": (-1.6, 23.5),  # Times how near they are to going out.
    "stuck-crowd": (2.7, -3.8),
    "outlasts": (3.0, 3.7),  # The odds that they run out of answers later, on this pile.
    "outlasts-burden": (7.1, 11.2),
    "outlasts-gifts": (-5.8, -2.4),
    "exposed": (5.6, -4.0),  # The odds that the mover runs out first.
    "exposed-burden": (-7.3, -16.7),
    "exposed-gifts": (2.0, 5.9),
    "exposed-crowd": (2.6, 8.5),
    "drains": (-1.1, -0.3),  # The precious cards that the next player must spend on this pile.
    "drains-big-hand": (2.1, 6.6),  # Times the size of their hand.
    "we-shed": (-5.3, -0.5),  # The burden that the mover sheds on it.
    "they-burn": (-7.4, -9.9),
    "we-burn": (-4.5, 1.4),
    "race": (0.0, 14.0),  # The odds that the mover goes out on this pile, less that they do.
    "pick-up": (-4.3, -14.3),
    "pick-up-burden": (-2.1, -19.8),
    "pick-up-gifts": (2.2, 1.8),
    "pick-up-ranks": (-15.9, -8.5),  # Poor ranks that are new to the hand.
    "pick-up-stock": (12.4, 0.0),  # It is safer while there is much to draw.
    "pick-up-hand": (-0.4, 2.7),
    "pick-up-big-hand": (0.2, -1.1),
}
EARLY: Final = {name: WEIGHTS[name][0] for name in WEIGHTS}
LATE: Final = {name: WEIGHTS[name][1] for name in WEIGHTS}
GOING_OUT: Final = 1000.0
FORESIGHT: Final = 8  # How many answers it thinks through.


def bigness(player: Seat) -> float:
    """From -0.5 to 1, by the cards in its hand and its reserve."""
    return float(min(len(player.hand) + player.hidden + len(player.reserve), 12) - 4) / 8.0


@final
class Scales:
    """Adds up the traits of a move."""

    def __init__(self, table: Table) -> None:
        self.weights = EARLY if len(table.stock) else LATE
        self.crowd = (
            1.0 if len(table.seats) - len(table.finished) - len(table.resigned) > 2 else 0.0
        )
        self.big_hand = bigness(table.seats[table.turn])
        self.total = 0.0
        self.traits: dict[str, float] | None = None  # If it is a dict, it gets each trait.

    def add(self, trait: str, amount: float) -> None:
        self.total += self.weights[trait] * amount
        if self.traits is not None:
            self.traits[trait] = self.traits.get(trait, 0.0) + amount


@final
class Heap:
    """What it would mean to pick up some cards. Each one more matters less than the last."""

    def __init__(self, rules: Rules, cards: bytes) -> None:
        self.worth = worths(rules)
        self.poor = 0.0
        self.precious = 0.0
        for card in cards:
            self.add(rank_of(card), 1)

    def add(self, rank: int, count: int) -> None:
        if self.worth[rank] >= PRECIOUS:
            self.precious += float(count)
        else:
            self.poor += (1.0 - self.worth[rank]) * float(count)

    def burden(self) -> float:
        return self.poor / (1.0 + self.poor / 6.0)

    def gifts(self) -> float:
        return self.precious / (1.0 + self.precious / 6.0)


def counting_choice(table: Table, moves: list[Move], rng: Random) -> Move:
    """Any other choice than what to play, or whether to, is made as the greedy bot makes it."""
    if moves[0].kind != PLAY or len(moves) == 1 or table.stall > PATIENCE:
        return greedy_choice(table, moves, rng)
    count, choice, most = Count(table), moves[0], -GOING_OUT
    for move in worth_weighing(moves):
        scales = Scales(table)
        weigh(scales, table, count, move)
        if scales.total > most:
            choice, most = move, scales.total
    return most_seen(table, table.turn, choice, moves)


def worth_weighing(moves: list[Move]) -> list[Move]:
    """The plays and pick-ups, less each that has the ranks of the one before it."""
    found = [moves[0]]
    for move in moves:
        is_new = move.kind != found[-1].kind or move.ranks != found[-1].ranks
        if is_new and (move.kind == PLAY or move.kind == PICK_UP):
            found.append(move)
    return found


def weigh(scales: Scales, table: Table, count: Count, move: Move) -> None:
    if move.kind == PICK_UP:
        weigh_pick_up(scales, table, table.pile + move.cards)
        return
    mine = Holding(table, table.turn, True)
    mine.spend(move.cards)
    weigh_spending(scales, table.rules, move, mine)
    ahead = with_on_top(table, move.cards, move.ranks)
    effect = effect_of(ahead, run_length(table.rules, move.ranks, False))
    if effect.reverses:
        reverse(ahead)
    pass_the_turn(ahead, effect)
    if effect.burns:
        scales.add("burned", Heap(table.rules, table.pile).burden())
    if mine.is_empty():
        scales.total += GOING_OUT
    elif ahead.turn == table.turn:
        scales.add("again", 1.0)
    elif not effect.burns:
        weigh_answers(scales, ahead, count, mine)


def weigh_pick_up(scales: Scales, table: Table, cards: bytes) -> None:
    heap, hand = Heap(table.rules, cards), table.seats[table.turn].hand
    scales.add("pick-up", 1.0)
    scales.add("pick-up-burden", heap.burden())
    scales.add("pick-up-gifts", heap.gifts())
    scales.add("pick-up-stock", float(min(len(table.stock), 40)) / 20.0)
    scales.add("pick-up-hand", float(min(len(hand), 10)))
    scales.add("pick-up-big-hand", float(min(len(hand), 10)) * scales.big_hand)
    held = ranks_of(hand)
    for rank in ranks_of(cards):
        if rank not in held:
            held = held + ONE[rank]
            scales.add("pick-up-ranks", max(GOOD - heap.worth[rank], 0.0))


def weigh_spending(scales: Scales, rules: Rules, play: Move, mine: Holding) -> None:
    worth, rank = worths(rules), rank_of(play.cards[-1])
    cards, spent = float(len(play.cards)), worth_of(rules, play.cards)
    scales.add("cards", cards)
    scales.add("worth", spent)
    scales.add("cards-crowd", cards * scales.crowd)
    scales.add("worth-crowd", spent * scales.crowd)
    scales.add("cards-big-hand", cards * scales.big_hand)
    scales.add("worth-big-hand", spent * scales.big_hand)
    if worth[rank] >= PRECIOUS and not rules.powers[rank].wild:
        scales.add("highest", 1.0)
    scales.add("lavish", (cards - 1.0) * worth[rank] * worth[rank])
    if rules.powers[rank].burns:
        scales.add("burners", cards)
    if len(of_rank(mine.known, rank)):
        scales.add("split", 1.0)
        scales.add("split-good", worth[rank])
        scales.add("split-big-hand", scales.big_hand)
    best, worst = (0.5, 0.5) if mine.hidden else (0.0, 1.5)
    for card in mine.known:
        best, worst = max(best, worth[rank_of(card)]), min(worst, worth[rank_of(card)])
    scales.add("best-kept", best)
    scales.add("worst-kept", worst)
    scales.add("unknown", float(mine.hidden))


def weigh_answers(scales: Scales, ahead: Table, count: Count, mine: Holding) -> None:
    """Think the pile through, as if the next player and the mover each gave the cheapest answer.

    `ahead` has the play on its pile, and the next player to move.
    """
    rules, top, heap = ahead.rules, top_of(ahead), Heap(ahead.rules, ahead.pile)
    theirs = Holding(ahead, ahead.turn, False)
    run, last = run_length(rules, ahead.ranks, rules.run_skips_transparent), ahead.ranks[-1]
    if rules.burn_run == run + len(of_rank(theirs.known, last)) + 1:
        scales.add("lets-burn", 1.0 - count.odds_of_none(count.of_rank[last], theirs.hidden))
    odds = 1.0  # That the pile gets this far.
    for turn in range(FORESIGHT):
        is_mine = turn % 2 == 1
        side = mine if is_mine else theirs
        cards = side.cheapest_answer(top)
        if len(cards):
            rank, number = rank_of(cards[0]), len(cards)
        else:
            stuck = odds * count.odds_of_none(count.answers_to(top), side.hidden)
            weigh_being_stuck(scales, ahead, heap, turn, stuck)
            odds -= stuck
            if odds < 0.05:
                return
            rank, number = count.likely_answer(top, side.hidden), 1
        side.spend(cards)
        heap.add(rank, number)
        if is_mine and heap.worth[rank] < PRECIOUS:
            scales.add("we-shed", odds * (1.0 - heap.worth[rank]) * float(number))
        elif not is_mine and heap.worth[rank] >= PRECIOUS:
            scales.add("drains", odds)
            scales.add("drains-big-hand", odds * bigness(ahead.seats[ahead.turn]))
        run, last = run + number if rank == last else number, rank
        if side.is_empty():
            scales.add("race", odds if is_mine else -odds)
            return
        if rules.powers[rank].burns or (rules.burn_run is not None and run >= rules.burn_run):
            scales.add("we-burn" if is_mine else "they-burn", odds)
            return
        top = top if is_transparent(rules, rank) else rank


def weigh_being_stuck(scales: Scales, ahead: Table, heap: Heap, turn: int, odds: float) -> None:
    if turn % 2:
        scales.add("exposed", odds)
        scales.add("exposed-burden", odds * heap.burden())
        scales.add("exposed-gifts", odds * heap.gifts())
        scales.add("exposed-crowd", odds * heap.burden() * scales.crowd)
    elif turn:
        scales.add("outlasts", odds)
        scales.add("outlasts-burden", odds * heap.burden())
        scales.add("outlasts-gifts", odds * heap.gifts())
    else:
        scales.add("stuck", odds)
        scales.add("stuck-burden", odds * heap.burden())
        scales.add("stuck-gifts", odds * heap.gifts())
        scales.add("stuck-late", odds / float(max(ahead.seats[ahead.turn].count(), 1)))
        scales.add("stuck-crowd", odds * scales.crowd)
