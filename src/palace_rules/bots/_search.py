"""Trying moves in many guesses at the hidden cards."""

from __future__ import annotations

import math
from contextlib import suppress
from random import Random
from time import perf_counter
from typing import NamedTuple

import attrs

from .._base.backed import backed
from .._base.checks import instance
from .._base.errors import RuleSetError
from .._engine.listing import distinct_moves
from .._engine.views import check_can_be_guessed
from .._kernel.bots.circles import circle_breakers, may_be_circling
from .._kernel.bots.greedy import greedy_choice
from .._kernel.bots.learned import is_familiar, learned_choice
from .._kernel.bots.lookahead import MOVES_A_SEAT, Branch, Lookahead, place_of
from .._kernel.bots.tactics import sensible_options
from .._kernel.bots.trials import PATIENCE
from .._kernel.rules import moves as kernel
from .._kernel.rules.asking import Asking
from .._kernel.rules.equivalence import least_revealing, move_key, rank_key
from .._kernel.rules.knowledge import guessed
from .._kernel.rules.listing import as_listed, moves_of
from .._kernel.rules.sequences import twin_of
from .._kernel.rules.table import Table, is_before_play, is_in_play
from .._values.moves import Move, public_move
from .._values.result import score_of
from .._values.state import State
from .._values.view import View
from ._analysis import Analysis, Proof, proofs_in
from ._bot import BotLike, moves_to_pick_from
from ._learned import network
from ._play_out import play_until

_DEFAULT_WORK = 90_000  # In all the play-outs for one decision, by `work_of_a_move`.
_MOST_GUESSES = 64  # Under the default budget. More seldom change the choice.
_HOPELESS = 0.3  # A move that scores so much less than the best is not tried any further.
_COST_OF_VARIETY = 0.2  # The most score that the bot gives up to break a circle.


class Choice(NamedTuple):
    move: Move | None
    proof: Proof | None = None  # A win, or the longest defence when every move loses.
    is_for_variety: bool = False


@attrs.define
class _Candidate:
    """A move, with its score in each guess so far. `None` passes."""

    move: kernel.Move | None
    scores: list[float] = attrs.Factory(list)
    branch: Branch = attrs.Factory(dict)

    def lead_over(self, other: _Candidate, doubt: float) -> float:
        """This move's mean lead over another in the same guesses, minus `doubt` standard errors."""
        leads = [ours - theirs for ours, theirs in zip(self.scores, other.scores, strict=True)]
        mean, error = _mean_and_error(leads, 0)
        return mean - doubt * error


def _mean_and_error(scores: list[float], prior: float) -> tuple[float, float]:
    """Return the mean and its standard error.

    A `prior` of 1 keeps the error above zero when a few scores happen to be equal.
    """
    count = len(scores) or 1
    mean = sum(scores) / count
    return mean, math.sqrt(prior + sum((score - mean) ** 2 for score in scores)) / count


class Search:
    """One decision of a `SearchBot`."""

    def __init__(
        self,
        view: View,
        rng: Random,
        policy: BotLike,
        iterations: int | None,
        seconds: float | None,
    ) -> None:
        self.deadline = perf_counter() + (seconds or math.inf)
        self.legal = moves_to_pick_from(instance(view, View, "The view"))
        check_can_be_guessed(view)
        self.view, self.known, self.seat = view, view._inner, view._inner.viewer
        self.rng, self.policy = instance(rng, Random, "rng"), policy
        self.has_default_budget, self.most_iterations = not (iterations or seconds), iterations
        self.iterations = self.guesses = 0
        self.lookahead = Lookahead(network(), self.seat, rng)  # It also counts all the work.

    def choose(self) -> Choice:
        known = self.known
        if is_before_play(known):
            return Choice(public_move(greedy_choice(known, self.legal, self.rng)))
        options = sensible_options(known, self.legal)
        if len(options) == 1:
            return Choice(self.public(options[0]))
        proofs = proofs_in(known, self.deadline)
        if proofs and (proof := self.decisive(proofs, options)):
            return Choice(self.public(proof.move), proof)
        lost = {self.key(proof.move) for proof in proofs if proof.score < 0}
        options = [option for option in options if self.key(option) not in lost] or options
        # Play-outs are too short to see the end of a long stall.
        if not is_familiar(known) or (known.stall > 4 * PATIENCE and not lost):
            move = learned_choice(network(), known, self.legal, self.rng)
            return Choice(move and public_move(move), None, may_be_circling(known))
        # The network's own estimate of each move counts as a first guess.
        shortlist = self.lookahead.shortlist(known, self.seat, options)
        candidates = [_Candidate(move, [self.score_of(place)]) for place, move in shortlist]
        # Draws from the stock are so much luck that play-outs tell little. A reserve is known.
        if not self.has_default_budget or not len(known.stock) or known.seats[self.seat].reserve:
            with suppress(RuleSetError):  # A plugin failed, perhaps only on a guess.
                self.narrow_down(candidates)
        return self.best(candidates)

    def narrow_down(self, candidates: list[_Candidate]) -> None:
        while len(candidates) > 1 and self.has_budget() and self.try_one_guess(candidates):
            if self.guesses % 8 == 0:
                leader = max(candidates, key=lambda each: sum(each.scores))
                candidates[:] = [c for c in candidates if leader.lead_over(c, 1) < _HOPELESS]

    def decisive(self, proofs: list[Proof], options: list[kernel.Move | None]) -> Proof | None:
        """The quickest win, or the slowest loss if every move is lost."""

        def key(move: kernel.Move | None) -> object:
            return move and rank_key(self.known, self.seat, move)

        sensible = set(map(key, options))
        best = next((proof for proof in proofs if key(proof.move) in sensible), None)
        is_lost = sum(proof.score < 0 for proof in proofs) == len(self.every_option())
        return best if best and (best.score > 0 or is_lost) else None

    def best(self, candidates: list[_Candidate]) -> Choice:
        """The network's move, unless another is ahead by more than luck explains."""
        doubt = 0.5 if self.policy == "learned" else 1.3
        best = max(candidates, key=lambda each: each.lead_over(candidates[0], doubt))
        near = [each for each in candidates if best.lead_over(each, 0) < _COST_OF_VARIETY]
        near.sort(key=lambda each: -sum(each.scores))
        moves = [each.move for each in near if each.move is not None]
        others = circle_breakers(self.known, moves, best.move, self.rng) if best.move else []
        return Choice(self.public(others[0] if others else best.move), None, bool(others))

    def every_option(self) -> list[Move | None]:
        may_pass = self.seat != self.known.turn and is_in_play(self.known)
        return [*distinct_moves(self.view), None] if may_pass else [*distinct_moves(self.view)]

    def analyse(self, moves: list[Move | None]) -> list[Analysis]:
        """An analysis of each of `moves`, in the same order."""
        proofs = {self.key(proof.move): proof for proof in proofs_in(self.known, self.deadline)}
        candidates = [_Candidate(move and self.listed(move)) for move in moves]
        unproved = [each for each in candidates if self.key(each.move) not in proofs]
        while (
            unproved and (self.guesses < 2 or self.has_budget()) and perf_counter() < self.deadline
        ):
            self.try_one_guess(unproved, must_finish=True)
        found = []
        for move, each in zip(moves, candidates, strict=True):
            if proof := proofs.get(self.key(each.move)):
                # The last two players play for two places that are next to each other.
                place = len(self.known.finished) + 1.5 - proof.score / 2
                found.append(Analysis(move, self.score_of(place), 0.0))
            else:
                found.append(Analysis(move, *_mean_and_error(each.scores, 1)))
        return found

    def listed(self, move: Move) -> kernel.Move:
        """Convert a legal `move` to the kernel's listed move, which records its plugin."""
        inner = move._inner
        return as_listed(inner, self.legal) if inner.type == kernel.DECIDE else inner

    def key(self, move: kernel.Move | None) -> object:
        return None if move is None else key_of_move(self.known, move)

    def public(self, move: kernel.Move | None) -> Move | None:
        return move and public_move(least_revealing(self.known, self.seat, move, self.legal))

    def has_budget(self) -> bool:
        if self.has_default_budget:
            return self.lookahead.work < _DEFAULT_WORK and self.guesses < _MOST_GUESSES
        has_iterations = self.iterations < (self.most_iterations or math.inf)
        return has_iterations and perf_counter() < self.deadline

    def try_one_guess(self, candidates: list[_Candidate], must_finish: bool = False) -> bool:
        """Try every move in the same guess, so that its luck cancels out.

        Return false, and keep no score, if the guess alone takes more than the whole budget.
        """
        guess, scores, work = guessed(self.known, self.rng.random), [], self.lookahead.work
        for each in candidates:
            is_too_long = self.has_default_budget and self.lookahead.work - work > _DEFAULT_WORK
            if perf_counter() >= self.deadline or (is_too_long and not must_finish):
                return False
            scores.append(self.score_of(self.place_after(guess, each)))
        if perf_counter() >= self.deadline:
            return False
        for each, score in zip(candidates, scores, strict=True):
            each.scores.append(score)
        self.iterations += len(candidates)
        self.guesses += 1
        return True

    def place_after(self, guess: Table, candidate: _Candidate) -> float:
        """The player's place in one play-out."""
        asking = Asking(guess, [] if self.seat == guess.turn else [self.seat]).after(candidate.move)
        if self.policy == "learned":
            return self.lookahead.play_out(asking, candidate.branch)
        if candidate.move is None:  # Or the policy would be asked whether to jump in after all.
            asking = asking.after(greedy_choice(guess, moves_of(guess, guess.turn), self.rng))
        start, longest = backed(State, asking.table), MOVES_A_SEAT * len(guess.seats)
        game, work = play_until(start, self.rng, self.policy, longest, self.deadline)
        self.lookahead.work += 40 + work  # Setting a game up costs about ten small moves.
        return place_of(game.final._inner, self.seat)

    def score_of(self, place: float) -> float:
        return score_of(place, len(self.known.seats))


def key_of_move(known: Table, move: kernel.Move) -> object:
    """A key that is equal for `move` and for its equivalent in `distinct_moves`."""
    return move_key(known, known.viewer, twin_of(known.rules, known.seats[known.viewer], move))
