"""A choice that weighs each play by the odds of the reply. It reads only what the mover knows."""

from random import Random
from typing import Final, final

from ..rules.cards import ONE, of_rank, rank_of, ranks_of
from ..rules.equivalence import most_seen
from ..rules.moves import PICK_UP, PLAY, Move
from ..rules.pile import effect_of, run_length, top_of, with_on_top
from ..rules.settings import Rules, is_transparent
from ..rules.steps import reverse
from ..rules.table import Table
from ..rules.turn import pass_the_turn
from .greedy import GOOD, PATIENCE, PRECIOUS, greedy_choice, worth_of, worths
from .odds import Count, Holding
from .weights import Scales, bigness

GOING_OUT: Final = 1000.0
FORESIGHT: Final = 8  # How many answers it thinks through.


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
    if mine.is_empty():
        scales.total += GOING_OUT
    elif ahead.turn == table.turn:
        scales.add("again", 1.0)
        scales.add("again-big-hand", scales.big_hand)
    elif not effect.burns:
        weigh_answers(scales, ahead, count, mine)


def weigh_pick_up(scales: Scales, table: Table, cards: bytes) -> None:
    heap, hand = Heap(table.rules, cards), table.seats[table.turn].hand
    scales.add("pick-up", 1.0)
    scales.add("pick-up-burden", heap.burden())
    scales.add("pick-up-gifts", heap.gifts())
    scales.add("pick-up-stock", float(min(len(table.stock), 40)) / 20.0)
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
    scales.add("cards-their-hand", cards * scales.their_hand)
    scales.add("worth", spent)
    scales.add("worth-big-hand", spent * scales.big_hand)
    scales.add("worth-lead", spent * scales.lead)
    scales.add("good-rank", worth[rank] * worth[rank])
    scales.add("good-cards", cards * worth[rank] * worth[rank])
    if rules.powers[rank].wild:
        scales.add("wild", cards)
    elif worth[rank] >= PRECIOUS:
        scales.add("highest", 1.0)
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
        weigh_answering(scales, ahead, heap.worth[rank], number, turn, odds)
        run, last = run + number if rank == last else number, rank
        if side.is_empty():
            scales.add("race", odds if is_mine else -odds)
            return
        if rules.powers[rank].burns or (rules.burn_run is not None and run >= rules.burn_run):
            scales.add("they-burn", 0.0 if is_mine else odds)
            return
        top = top if is_transparent(rules, rank) else rank


def weigh_answering(
    scales: Scales, ahead: Table, worth: float, number: int, turn: int, odds: float
) -> None:
    is_mine, now = turn % 2 == 1, 0.0 if turn else 1.0
    shed = odds * (1.0 - worth) * float(number)
    if is_mine and worth < PRECIOUS:
        scales.add("we-shed", shed)
    elif is_mine:
        scales.add("we-spend", odds)
    elif worth < PRECIOUS:
        scales.add("they-shed", shed)
        scales.add("they-shed-now", shed * now)
    else:
        scales.add("they-spend-now", odds * now)
        scales.add("they-spend-big-hand", odds * bigness(ahead.seats[ahead.turn]))


def weigh_being_stuck(scales: Scales, ahead: Table, heap: Heap, turn: int, odds: float) -> None:
    burden, gifts = odds * heap.burden(), odds * heap.gifts()
    if turn % 2:
        scales.add("exposed-burden", burden)
        scales.add("exposed-gifts", gifts)
        scales.add("exposed-big-hand", burden * scales.big_hand)
        scales.add("exposed-soon", burden / float(turn))
    elif turn:
        scales.add("outlasts-burden", burden)
        scales.add("outlasts-gifts", gifts)
    else:
        scales.add("stuck", odds)
        scales.add("stuck-burden", burden)
        scales.add("stuck-their-hand", burden * scales.their_hand)
        scales.add("stuck-gifts", gifts)
        scales.add("stuck-late", odds / float(max(ahead.seats[ahead.turn].count(), 1)))
