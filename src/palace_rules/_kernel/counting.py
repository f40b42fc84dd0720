"""A choice that weighs each play by the odds of the reply. It reads only what the mover knows."""

from random import Random
from typing import Final, final

from .alike import most_seen
from .cards import NO_RANK, rank_of, without
from .greedy import PATIENCE, PRECIOUS, greedy_choice, worths
from .moves import PICK_UP, PLAY, Move
from .odds import Count, Holding, count_of, held_by_other, holding
from .pile import effect_of, misfit, run_length, top_of, with_on_top
from .rules import Rules, is_transparent
from .steps import reverse
from .table import Seat, Table, nothing_to_draw
from .turn import pass_the_turn

# What each trait of a move weighs while the stock lasts, and afterwards. They were found by
# tests/benchmarks/tuning.py.
WEIGHTS: Final = {
    "cards": (2.0, 2.0),  # Cards that the move sheds, less any that it picks up.
    "worth": (-4.0, -4.0),  # Their worth.
    "precious": (0.0, 0.0),  # The precious ones among them.
    "burners": (0.0, 0.0),  # Those that would burn the pile.
    "height": (-4.0, -4.0),  # The worth of the rank that is played.
    "split": (0.0, 0.0),  # It keeps back a card of that rank.
    "best-left": (0.0, 0.0),  # The worth of the best card that it keeps.
    "worst-left": (0.0, 0.0),
    "again": (0.0, 0.0),  # The mover keeps the turn.
    "burned": (0.0, 0.0),  # The burden of the pile that it burns.
    "stuck": (0.0, 0.0),  # The odds that the next player has no answer.
    "stuck-burden": (0.0, 0.0),  # Those odds, times the burden that they would pick up.
    "stuck-gifts": (0.0, 0.0),  # Times the precious cards that they would pick up.
    "stuck-late": (0.0, 0.0),  # Times how near they are to going out.
    "stuck-crowd": (0.0, 0.0),  # With more than two players in.
    "drains": (0.0, 0.0),  # The worth of their likely answer.
    "lets-out": (0.0, 0.0),  # The odds that they go out with it.
    "lets-burn": (0.0, 0.0),  # The odds that they can complete the run.
    "exposed": (0.0, 0.0),  # The odds that the mover then has no answer in turn.
    "exposed-burden": (0.0, 0.0),
    "next-cost": (0.0, 0.0),  # The worth of the mover's likely answer.
    "pick-up": (-6.0, -6.0),
    "pick-up-burden": (0.0, 0.0),
    "pick-up-gifts": (0.0, 0.0),
}
EARLY: Final = {name: WEIGHTS[name][0] for name in WEIGHTS}
LATE: Final = {name: WEIGHTS[name][1] for name in WEIGHTS}
GOING_OUT: Final = 1000.0


@final
class Scales:
    """Adds up the traits of a move."""

    def __init__(self, table: Table) -> None:
        self.weights = EARLY if len(table.stock) else LATE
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
        worth, burden, gifts = worths(rules), 0.0, 0.0
        for card in cards:
            if worth[rank_of(card)] >= PRECIOUS:
                gifts += 1.0
            else:
                burden += 1.0 - worth[rank_of(card)]
        self.burden = burden / (1.0 + burden / 6.0)
        self.gifts = gifts / (1.0 + gifts / 6.0)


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
        heap = Heap(table.rules, table.pile + move.cards)
        scales.add("pick-up", 1.0)
        scales.add("pick-up-burden", heap.burden)
        scales.add("pick-up-gifts", heap.gifts)
        return
    player = table.seats[table.turn]
    if player.count() == len(move.cards) and nothing_to_draw(table, player):
        scales.total += GOING_OUT
    mine = held_after(table, move)
    weigh_spending(scales, table, move, mine)
    ahead = with_on_top(table, move.cards, move.ranks)
    effect = effect_of(ahead, run_length(table.rules, move.ranks, False))
    if effect.reverses:
        reverse(ahead)
    pass_the_turn(ahead, effect)
    if effect.burns:
        scales.add("burned", Heap(table.rules, table.pile).burden)
    if ahead.turn == table.turn:
        scales.add("again", 1.0)
    elif not effect.burns:
        weigh_replies(scales, ahead, count, mine)


def held_after(table: Table, play: Move) -> Holding:
    """What the mover will have to play from, once they have made `play` and drawn."""
    player, size = table.seats[table.turn], table.rules.hand_size
    hand = without(player.hand, play.cards)
    hand = hand + player.reserve[: max(size - len(hand), 0)]
    left = Seat(b"", without(player.face_up, play.cards), b"", b"")
    return holding(left, hand, max(min(size - len(hand), len(table.stock)), 0))


def weigh_spending(scales: Scales, table: Table, play: Move, mine: Holding) -> None:
    rules, worth = table.rules, worths(table.rules)
    for card in play.cards:
        scales.add("cards", 1.0)
        scales.add("worth", worth[rank_of(card)])
        if worth[rank_of(card)] >= PRECIOUS:
            scales.add("burners" if rules.powers[rank_of(card)].burns else "precious", 1.0)
    scales.add("height", worth[rank_of(play.cards[0])])
    if count_of(mine.known, play.ranks[-1]):
        scales.add("split", 1.0)
    best, worst = (0.5, 0.5) if mine.hidden else (0.0, 2.0)
    for card in mine.known:
        best, worst = max(best, worth[rank_of(card)]), min(worst, worth[rank_of(card)])
    scales.add("best-left", best)
    scales.add("worst-left", worst)


def weigh_replies(scales: Scales, ahead: Table, count: Count, mine: Holding) -> None:
    """`ahead` has the play on its pile, and the next player to move."""
    rules, worth, top = ahead.rules, worths(ahead.rules), top_of(ahead)
    theirs, owned = held_by_other(ahead, ahead.turn), ahead.seats[ahead.turn].count()
    stuck, drains, lets_out, exposed, cost = 1.0, 0.0, 0.0, 0.0, 0.0
    for rank, odds in count.replies(theirs, top):
        stuck -= odds
        drains += 0.0 if theirs.is_blind else odds * worth[rank]
        if owned == max(count_of(theirs.known, rank), 1) and not len(ahead.stock):
            lets_out += odds
        then = top if is_transparent(rules, rank) else NO_RANK if rules.powers[rank].burns else rank
        answer = cheapest_answer(rules, mine.known, then)
        if answer < 0.0:
            exposed += odds * count.odds_of_no_answer(then, mine.hidden)
        else:
            cost += odds * answer
    heap = Heap(rules, ahead.pile)
    scales.add("stuck", stuck)
    scales.add("stuck-burden", stuck * heap.burden)
    scales.add("stuck-gifts", stuck * heap.gifts)
    scales.add("stuck-late", stuck / float(max(owned, 1)))
    if len(ahead.seats) - len(ahead.finished) - len(ahead.resigned) > 2:
        scales.add("stuck-crowd", stuck)
    scales.add("drains", drains)
    scales.add("lets-out", lets_out)
    scales.add("lets-burn", odds_of_a_run(ahead, count, theirs))
    scales.add("exposed", exposed)
    scales.add("exposed-burden", exposed * heap.burden)
    scales.add("next-cost", cost)


def cheapest_answer(rules: Rules, cards: bytes, top: int) -> float:
    """The worth of the poorest of `cards` that goes on `top`, or -1 if none does."""
    worth, least = worths(rules), -1.0
    for card in cards:
        rank = rank_of(card)
        if (least < 0.0 or worth[rank] < least) and misfit(rules, rank, top, "") is None:
            least = worth[rank]
    return least


def odds_of_a_run(ahead: Table, count: Count, theirs: Holding) -> float:
    """The odds that the next player can burn the pile with more of its uppermost rank."""
    rules, rank = ahead.rules, ahead.ranks[-1]
    if rules.burn_run is None:
        return 0.0
    lacking = rules.burn_run - run_length(rules, ahead.ranks, rules.run_skips_transparent)
    lacking -= count_of(theirs.known, rank)
    if lacking == 1:
        return 1.0 - count.odds_of_none(count.of_rank[rank], theirs.hidden)
    return 1.0 if lacking <= 0 else 0.0
