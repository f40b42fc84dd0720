"""Trying each move in many guesses at the hidden cards."""

from __future__ import annotations

import math
from collections.abc import Iterable
from random import Random
from time import perf_counter

import attrs

from .._base.checks import instance, positive, wrong_type
from .._base.errors import PalaceError
from .._engine.apply import apply
from .._engine.listing import distinct_moves
from .._engine.views import determinize
from .._kernel.bots.counting import counting_choice
from .._kernel.bots.trials import PATIENCE
from .._kernel.rules.endings import places
from .._kernel.rules.equivalence import firsts, least_revealing, move_key, rank_key
from .._kernel.rules.knowledge import filled_in, hidden_places, unknown_cards
from .._kernel.rules.listing import moves_of
from .._kernel.rules.sequences import twin_of
from .._kernel.rules.table import seats_in
from .._values.moves import Move, public_move
from .._values.phases import Phase
from .._values.result import result_of
from .._values.view import View
from ._analysis import Analysis, proofs
from ._bot import moves_to_pick_from
from ._play_out import Policy, as_policy, play_until

_DEFAULT_WORK = 90_000  # In all the play-outs for one decision, by `work_of_a_move`.
_FEWEST_GUESSES = 40  # Fewer say less about a move than the counting bot knows already.
_WIDEST = 8  # The most moves that are tried: the ones that the counting bot likes best.
_MOVES_A_SEAT = 100  # After so many, a play-out is scored as a stall.
_SMALL_ENDGAME = 10  # Cards in play. With more, a proof is seldom in reach.
_POSITIONS = 20_000  # The most that a proof may look at.


def _as_iterations(value: int | None) -> int | None:
    return None if value is None else positive(value, "iterations")


@attrs.resolve_types
@attrs.frozen
class SearchBot:
    """A bot that chooses its move by Monte Carlo search.

    The bot repeatedly guesses the hidden cards, and simulates the rest of the game after each
    candidate move. One such simulation is a *play-out*. In a small endgame between two players who
    know each other's cards, the bot solves the position exactly.

    You can limit the search with `iterations`, `seconds` or both. With both, the search stops at
    whichever limit it reaches first. With neither, the bot has a fixed budget of work for each
    decision. Early in the game, play-outs are too long for that budget to tell moves apart, so the
    bot often just makes the move of `counting_bot`.

    Attributes:
        iterations: The approximate number of play-outs for each decision.
        seconds: The time limit for each decision. With a time limit, a seed no longer reproduces
            the game.
        policy: How the players' moves are chosen in play-outs. It can be `"random"`, `"greedy"`,
            `"counting"` or any bot.

    Examples:
        >>> from random import Random
        >>> from palace_rules.bots import SearchBot
        >>> state = palace.position(["4c Ah", "Kd"], rules="classic")
        >>> bot = SearchBot(iterations=100)
        >>> bot(palace.view(state, 0), Random(1))
        Play('Ah')
    """

    iterations: int | None = attrs.field(default=None, converter=_as_iterations)
    seconds: float | None = attrs.field(default=None, kw_only=True)
    policy: Policy = attrs.field(default="counting", kw_only=True, converter=as_policy)

    def __attrs_post_init__(self) -> None:
        if self.seconds is not None:
            if isinstance(self.seconds, bool) or not isinstance(self.seconds, int | float):
                raise wrong_type("seconds", "a number", self.seconds)
            if not 0 < self.seconds < math.inf:
                raise PalaceError(f"seconds must be above 0 and finite, not {self.seconds}.")

    def __call__(self, view: View, rng: Random) -> Move | None:
        """Return the best move found. Out of turn, return `None` if passing is best."""
        search = _Search(view, rng, self)
        if wins := [proof.move for proof in search.proofs if proof.score > 0]:
            # The quickest win that is known may not be the quickest, and so may lead in a circle.
            return wins[0] if view.stall <= PATIENCE else rng.choice(wins)
        search.drop_proved_losses()
        while len(search.candidates) > 1 and search.has_budget():
            search.drop_clearly_worse()
            search.try_one_guess()
            if not (self.iterations or self.seconds) and search.is_out_of_reach():
                return search.candidates[0].move
        return search.best()

    def analyse(self, view: View, rng: Random) -> tuple[Analysis, ...]:
        """Score every distinct move, and return an `Analysis` for each, best first.

        A score is the player's average result when everybody follows `policy` after the move, from
        1 for first place to -1 for last place. If the bot solved the position, the score is exact
        instead, and `is_proved` is true.

        To get a move to play, call the bot instead. The bot then makes the move of `counting_bot`
        unless another move scores clearly higher. The search budget is shared equally among the
        moves. Each unproved move gets at least two play-outs, unless the `seconds` limit is reached
        first. A move that got no play-out has the score 0 and the error 1.

        Args:
            view: The view of the player whose moves are scored.
            rng: The random number generator for the guesses and the play-outs.

        Raises:
            StateError: The view's seat has no legal move.
        """
        search = _Search(view, rng, self)
        found = [search.as_reward(proof) for proof in search.proofs]
        rest = map(_Candidate, distinct_moves(view))
        search.candidates += search.without([each.move for each in search.candidates], rest)
        search.candidates = search.without([proof.move for proof in found], search.candidates)
        search.try_one_guess()
        search.try_one_guess()
        while search.candidates and search.has_budget():
            search.try_one_guess()
        found += [Analysis(each.move, *_mean_and_error(each.scores)) for each in search.candidates]
        return tuple(sorted(found, key=lambda analysis: -analysis.score))


def _mean_and_error(scores: list[float]) -> tuple[float, float]:
    count = len(scores) or 1
    mean = sum(scores) / count
    # The 1 keeps a few equal scores from passing for certainty.
    return mean, math.sqrt(1 + sum((score - mean) ** 2 for score in scores)) / count


@attrs.define
class _Candidate:
    """A move, with its score in each guess so far."""

    move: Move | None
    scores: list[float] = attrs.Factory(list)

    def lead_over(self, other: _Candidate, doubt: float) -> float:
        """Its mean lead in the same guesses, less `doubt` standard errors."""
        leads = [ours - theirs for ours, theirs in zip(self.scores, other.scores, strict=False)]
        mean, error = _mean_and_error(leads)
        return mean - doubt * error


class _Search:
    def __init__(self, view: View, rng: Random, bot: SearchBot) -> None:
        self.deadline = perf_counter() + (bot.seconds or math.inf)
        legal = moves_to_pick_from(instance(view, View, "The view"))
        known, seat = view._inner, view._inner.viewer
        self.view, self.seat, self.rng = view, seat, instance(rng, Random, "rng")
        self.bot, self.iterations, self.work = bot, 0, 0
        self.candidates: list[_Candidate] = []  # The counting bot's move is first.
        left = firsts(known, seat, legal, rank_key)
        while left and len(self.candidates) < _WIDEST:
            choice = counting_choice(known, [*left.values()], rng)
            del left[rank_key(known, seat, choice)]
            move = public_move(least_revealing(known, seat, choice, legal))
            self.candidates.append(_Candidate(move))
        if seat != view.turn and view.phase is not Phase.SWAP:
            self.candidates.append(_Candidate(None))
        self.proofs: tuple[Analysis, ...] = ()
        if _is_open_endgame(view):
            table = filled_in(known, unknown_cards(known))
            self.proofs, _ = proofs(table, seat, _POSITIONS, self.deadline)

    def has_budget(self) -> bool:
        if not (self.bot.iterations or self.bot.seconds):
            return self.work < _DEFAULT_WORK
        return (
            self.iterations < (self.bot.iterations or math.inf) and perf_counter() < self.deadline
        )

    def as_reward(self, proof: Analysis) -> Analysis:
        """The two who are in play for two places that are next to each other."""
        half_a_place = 1 / (len(self.view.players) - 1)
        mean = 1 - half_a_place * (2 * len(self.view.finished) + 1)
        return attrs.evolve(proof, score=mean + half_a_place * proof.score)

    def without(self, moves: list[Move | None], some: Iterable[_Candidate]) -> list[_Candidate]:
        gone = {move_key_in(self.view, move) for move in moves}
        return [each for each in some if move_key_in(self.view, each.move) not in gone]

    def drop_proved_losses(self) -> None:
        """If every move loses, all stay: the play-outs find where the opponent most often errs."""
        lost = [proof.move for proof in self.proofs if proof.score < 0]
        self.candidates = self.without(lost, self.candidates) or self.candidates

    def try_one_guess(self) -> None:
        """Try every move in the same guess, so that its luck cancels out."""
        guess = determinize(self.view, self.rng)
        table, longest = guess._inner, _MOVES_A_SEAT * len(guess.players)
        for each in self.candidates:
            move = each.move or public_move(
                counting_choice(table, moves_of(table, table.turn), self.rng)
            )
            after = apply(guess, move)
            game, work = play_until(after, self.rng, self.bot.policy, longest, self.deadline)
            if perf_counter() >= self.deadline:
                return
            final = game.final
            self.work += 40 + work  # Setting a game up costs about ten small moves.
            result = final.result or result_of(places(final._inner, "stalled"), "stalled")
            each.scores.append(result.scores[self.seat])
        self.iterations += len(self.candidates)

    def is_out_of_reach(self) -> bool:
        """Whether the first guesses show that the default budget cannot pay for enough of them."""
        guesses = len(self.candidates[0].scores)
        return guesses <= 2 and self.work * _FEWEST_GUESSES > guesses * _DEFAULT_WORK

    def drop_clearly_worse(self) -> None:
        if self.iterations and len(self.candidates[0].scores) % 8 == 0:
            leader = max(self.candidates, key=lambda each: sum(each.scores))
            others = self.candidates[1:]
            self.candidates[1:] = [each for each in others if each.lead_over(leader, -1.5) > 0]

    def best(self) -> Move | None:
        """The counting bot's move, unless another is ahead by more than luck explains."""
        usual, *others = self.candidates
        if not others or not usual.scores:
            return usual.move
        best = max(others, key=lambda each: each.lead_over(usual, doubt=1.3))
        return best.move if best.lead_over(usual, doubt=1.3) > 0 else usual.move


def move_key_in(view: View, move: Move | None) -> object:
    """What is the same for `move` and the distinct move that stands for it."""
    known = view._inner
    if move is None:
        return None
    twin = twin_of(known.rules, known.seats[known.viewer], move._inner)
    return move_key(known, known.viewer, twin)


def _is_open_endgame(view: View) -> bool:
    """Whether two are in, with few cards, and each can work out the other's hand."""
    known = view._inner
    players = [known.seats[seat] for seat in seats_in(known)]
    cards = sum(player.count() for player in players) + len(known.pile) + len(known.stock)
    in_hand = sum(player.hidden for player in players)
    is_open = hidden_places(known) == in_hand == len(unknown_cards(known))
    return len(players) == 2 and cards <= _SMALL_ENDGAME and is_open
