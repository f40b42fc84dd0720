"""The counting bot, which scores each play by the odds of the next player's reply.

It reads only what the mover knows.
"""

from random import Random
from typing import Final, final

from ..rules.cards import ONE, of_rank, rank_of, ranks_of
from ..rules.equivalence import least_revealing
from ..rules.kinds import count_of
from ..rules.moves import PICK_UP, PLAY, Move
from ..rules.pile import burn_cause, effect_of, run_length, run_on_top, top_of, with_on_top
from ..rules.settings import is_transparent
from ..rules.steps import reverse
from ..rules.table import Table
from ..rules.turn import pass_the_turn
from .circles import circle_breakers, gives_way_to_greedy
from .greedy import GOOD, PRECIOUS, by_the_cards
from .odds import Holding, UnknownCards
from .ranks import worth_of, worths
from .tactics import sensible_choice
from .trials import best_in_trials, has_trials
from .weights import MoveScore, hand_scale

GOING_OUT: Final = 1000.0
FORESIGHT: Final = 8  # How many answers it thinks through.


@final
class PickUpCost:
    """The cost of picking up some cards. Each further card adds less than the one before."""

    def __init__(self, table: Table, cards: bytes) -> None:
        self.worth = worths(table)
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
    return sensible_choice(table, moves, rng, counted_choice)


def counted_choice(table: Table, moves: list[Move], rng: Random) -> Move:
    if has_trials(table, moves):
        return best_in_trials(table, moves, rng, with_variety)
    return with_variety(table, moves, rng)


def with_variety(table: Table, moves: list[Move], rng: Random) -> Move:
    usual = by_the_odds(table, moves, rng)
    others = circle_breakers(table, moves, usual, rng)
    return by_the_odds(table, others, rng) if others else usual


def by_the_odds(table: Table, moves: list[Move], rng: Random) -> Move:
    """Choose among the plays and pick-ups. Any other choice is left to the greedy bot."""
    if moves[0].type != PLAY or count_of(moves) == 1 or gives_way_to_greedy(table, rng):
        return by_the_cards(table, moves, rng)
    unknown, choice, most = UnknownCards(table, table.turn), moves[0], -GOING_OUT
    for move in worth_weighing(moves):
        score = MoveScore(table)
        weigh(score, table, unknown, move)
        if score.total > most:
            choice, most = move, score.total
    return least_revealing(table, table.turn, choice, moves)


def worth_weighing(moves: list[Move]) -> list[Move]:
    """The plays and pick-ups, without any that has the same ranks as the one before it."""
    found = [moves[0]]
    for move in moves:
        is_new = move.type != found[-1].type or move.ranks != found[-1].ranks
        if is_new and (move.type == PLAY or move.type == PICK_UP):
            found.append(move)
    return found


def weigh(score: MoveScore, table: Table, unknown: UnknownCards, move: Move) -> None:
    if move.type == PICK_UP:
        weigh_pick_up(score, table, table.pile + move.cards)
        return
    mine = Holding(table, table.turn, True)
    mine.spend(move.cards)
    weigh_spending(score, table, move, mine)
    ahead = with_on_top(table, move.cards, move.ranks)
    effect = effect_of(ahead, run_length(table.rules, move.ranks, False))
    if effect.reverses:
        reverse(ahead)
    pass_the_turn(ahead, effect)
    if mine.is_empty():
        score.total += GOING_OUT
    elif ahead.turn == table.turn:
        score.add("again", 1.0)
        score.add("again-big-hand", score.big_hand)
    elif not effect.burns:
        weigh_answers(score, ahead, unknown, mine)


def weigh_pick_up(score: MoveScore, table: Table, cards: bytes) -> None:
    cost, hand = PickUpCost(table, cards), table.seats[table.turn].hand
    score.add("pick-up", 1.0)
    score.add("pick-up-burden", cost.burden())
    score.add("pick-up-gifts", cost.gifts())
    score.add("pick-up-stock", float(min(len(table.stock), 40)) / 20.0)
    score.add("pick-up-big-hand", float(min(len(hand), 10)) * score.big_hand)
    held = ranks_of(hand)
    for rank in ranks_of(cards):
        if rank not in held:
            held = held + ONE[rank]
            score.add("pick-up-ranks", max(GOOD - cost.worth[rank], 0.0))


def weigh_spending(score: MoveScore, table: Table, play: Move, mine: Holding) -> None:
    rules, worth, rank = table.rules, worths(table), rank_of(play.cards[-1])
    cards, spent = float(len(play.cards)), worth_of(worth, play.cards)
    score.add("cards", cards)
    score.add("cards-their-hand", cards * score.their_hand)
    score.add("worth", spent)
    score.add("worth-big-hand", spent * score.big_hand)
    score.add("worth-lead", spent * score.lead)
    score.add("good-rank", worth[rank] * worth[rank])
    score.add("good-cards", cards * worth[rank] * worth[rank])
    if rules.powers[rank].wild:
        score.add("wild", cards)
    elif worth[rank] >= PRECIOUS:
        score.add("highest", 1.0)
    if rules.powers[rank].burns:
        score.add("burners", cards)
    if len(of_rank(mine.known, rank)):
        score.add("split", 1.0)
        score.add("split-good", worth[rank])
        score.add("split-big-hand", score.big_hand)
    best, worst = (0.5, 0.5) if mine.hidden else (0.0, 1.5)
    for card in mine.known:
        best, worst = max(best, worth[rank_of(card)]), min(worst, worth[rank_of(card)])
    score.add("best-kept", best)
    score.add("worst-kept", worst)
    score.add("unknown", float(mine.hidden))


def weigh_answers(score: MoveScore, ahead: Table, unknown: UnknownCards, mine: Holding) -> None:
    """Think the pile through, as if the next player and the mover each gave the cheapest answer.

    `ahead` has the play on its pile, and the next player to move.
    """
    rules, top, cost = ahead.rules, top_of(ahead), PickUpCost(ahead, ahead.pile)
    theirs = Holding(ahead, ahead.turn, False)
    run, last = run_on_top(rules, ahead.ranks), ahead.ranks[-1]
    if rules.burn_run == run + len(of_rank(theirs.known, last)) + 1:
        score.add("lets-burn", 1.0 - unknown.odds_of_none(unknown.of_rank[last], theirs.hidden))
    odds = 1.0  # That the pile gets this far.
    for turn in range(FORESIGHT):
        is_mine = turn % 2 == 1
        side = mine if is_mine else theirs
        cards = side.cheapest_answer(top)
        if len(cards):
            rank, number = rank_of(cards[0]), len(cards)
        else:
            stuck = odds * unknown.odds_of_none(unknown.answers_to(top), side.hidden)
            weigh_being_stuck(score, ahead, cost, turn, stuck)
            odds -= stuck
            if odds < 0.05:
                return
            rank, number = unknown.likely_answer(top, side.hidden), 1
        side.spend(cards)
        cost.add(rank, number)
        weigh_answering(score, ahead, cost.worth[rank], number, turn, odds)
        run, last = run + number if rank == last else number, rank
        if side.is_empty():
            score.add("race", odds if is_mine else -odds)
            return
        if burn_cause(rules, rank, run) is not None:
            score.add("they-burn", 0.0 if is_mine else odds)
            return
        top = top if is_transparent(rules, rank) else rank


def weigh_answering(
    score: MoveScore, ahead: Table, worth: float, number: int, turn: int, odds: float
) -> None:
    is_mine, now = turn % 2 == 1, 0.0 if turn else 1.0
    shed = odds * (1.0 - worth) * float(number)
    if is_mine and worth < PRECIOUS:
        score.add("we-shed", shed)
    elif is_mine:
        score.add("we-spend", odds)
    elif worth < PRECIOUS:
        score.add("they-shed", shed)
        score.add("they-shed-now", shed * now)
    else:
        score.add("they-spend-now", odds * now)
        score.add("they-spend-big-hand", odds * hand_scale(ahead.seats[ahead.turn]))


def weigh_being_stuck(
    score: MoveScore, ahead: Table, cost: PickUpCost, turn: int, odds: float
) -> None:
    burden, gifts = odds * cost.burden(), odds * cost.gifts()
    if turn % 2:
        score.add("exposed-burden", burden)
        score.add("exposed-gifts", gifts)
        score.add("exposed-big-hand", burden * score.big_hand)
        score.add("exposed-soon", burden / float(turn))
    elif turn:
        score.add("outlasts-burden", burden)
        score.add("outlasts-gifts", gifts)
    else:
        score.add("stuck", odds)
        score.add("stuck-burden", burden)
        score.add("stuck-their-hand", burden * score.their_hand)
        score.add("stuck-gifts", gifts)
        score.add("stuck-late", odds / float(max(ahead.seats[ahead.turn].count(), 1)))
