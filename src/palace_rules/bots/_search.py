"""Information-set Monte Carlo tree search."""

import math
import time
from collections.abc import Hashable, Iterator
from random import Random

import attrs

from .._base.checks import instance, positive, wrong_type
from .._base.errors import PalaceError
from .._engine.apply import apply
from .._engine.determinize import determinize
from .._engine.listing import distinct_moves, legal_moves
from .._kernel.alike import gist
from .._kernel.endings import places
from .._kernel.greedy import greedy_choice
from .._table.moves import Move, public_move
from .._table.phases import Phase
from .._table.result import result_of
from .._table.state import State
from .._table.view import View
from ._bot import moves_to_pick_from
from ._play_out import play_out

_DEFAULT_ITERATIONS = 400
_WIDEST = 8  # The most moves that are tried at the root: the ones that greedy play likes best.
_RIPE = 20  # Visits before a line of play is explored further.
_GREEDY_PULL, _OTHER_PULL = 3.0, 0.3  # How strongly the tree is drawn to try each kind of move.
_MOVES_A_SEAT = 100  # After so many, a play-out is scored as a stall.


@attrs.frozen
class Analysis:
    """How good one move is.

    Attributes:
        move: The move. Out of turn, `None` stands for letting the moment go.
        score: Its mean reward, from 1 for first place to -1 for last.
        error: The standard error of that mean.
    """

    move: Move | None
    score: float
    error: float


def _as_iterations(value: int | None) -> int | None:
    return None if value is None else positive(value, "iterations")


@attrs.frozen
class SearchBot:
    """A bot that tries its moves out in many guesses at the hidden cards.

    Attributes:
        iterations: Games to play out for each decision, roughly. With neither budget given it is
            400, which takes about a tenth of a second for two players.
        seconds: Time for each decision. A game then no longer repeats from its seed. With both
            budgets, the search stops at the first to run out.
    """

    iterations: int | None = attrs.field(default=None, converter=_as_iterations)
    seconds: float | None = attrs.field(default=None, kw_only=True)

    def __attrs_post_init__(self) -> None:
        if self.seconds is not None:
            if isinstance(self.seconds, bool) or not isinstance(self.seconds, int | float):
                raise wrong_type("seconds", "a number", self.seconds)
            if not 0 < self.seconds < math.inf:
                raise PalaceError(f"seconds must be above 0 and finite, not {self.seconds}.")

    def __call__(self, view: View, rng: Random) -> Move | None:
        """The move that did best. Out of turn, it is `None` if letting the moment go did."""
        search = _Search(view, rng, _WIDEST)
        for _ in self._guesses(search):
            if len(search.rivals) == 1:
                break
            search.try_one_guess()
            search.drop_the_hopeless()
        return search.best()

    def analyse(self, view: View, rng: Random) -> tuple[Analysis, ...]:
        """Each distinct move with its score, best first.

        The budget is shared equally among the moves, and each is tried at least twice. A score is
        what the move earns when everybody plays on as this bot expects, not a proof.
        """
        search = _Search(view, rng, math.inf)
        search.try_one_guess()
        search.try_one_guess()
        for _ in self._guesses(search):
            search.try_one_guess()
        found = [Analysis(rival.move, *_mean_and_error(rival.scores)) for rival in search.rivals]
        return tuple(sorted(found, key=lambda analysis: -analysis.score))

    def _guesses(self, search: "_Search") -> Iterator[None]:
        """Yields for as long as the budget lasts."""
        budget = self.iterations or (math.inf if self.seconds else _DEFAULT_ITERATIONS)
        deadline = time.perf_counter() + (self.seconds or math.inf)
        while search.iterations < budget and time.perf_counter() <= deadline:
            yield


def _mean_and_error(scores: list[float]) -> tuple[float, float]:
    mean = sum(scores) / len(scores)
    # The 1 keeps a few equal scores from passing for certainty.
    return mean, math.sqrt(1 + sum((score - mean) ** 2 for score in scores)) / len(scores)


@attrs.define
class _Node:
    """A line of play, as the searcher sees it, whatever the hidden cards."""

    visits: int = 0
    offers: int = 0  # How often its last move could have been made.
    total: float = 0.0  # For the seat that made that move.
    children: dict[Hashable, "_Node"] = attrs.Factory(dict)


@attrs.define
class _Rival:
    """A move at the root, with its score in each guess so far."""

    move: Move | None
    node: _Node = attrs.Factory(_Node)
    scores: list[float] = attrs.Factory(list)

    def lead_over(self, other: "_Rival", doubt: float) -> float:
        """Its mean lead in the same guesses, less `doubt` standard errors."""
        leads = [ours - theirs for ours, theirs in zip(self.scores, other.scores, strict=True)]
        mean, error = _mean_and_error(leads)
        return mean - doubt * error


class _Search:
    def __init__(self, view: View, rng: Random, widest: float) -> None:
        moves_to_pick_from(instance(view, View, "The view"))
        instance(rng, Random, "rng")
        assert view.seat is not None
        self.view, self.seat, self.rng = view, view.seat, rng
        self.iterations = 0
        self.rivals: list[_Rival] = []  # The greedy move is first.
        moves = distinct_moves(view)
        while moves and len(self.rivals) < widest:
            choice = self._greedy(view, moves)
            self.rivals.append(_Rival(choice))
            moves = tuple(move for move in moves if move != choice)
        if view.seat != view.turn and view.phase is not Phase.SWAP:
            self.rivals.append(_Rival(None))

    def _greedy(self, table: State | View, moves: tuple[Move, ...]) -> Move:
        return public_move(greedy_choice(table._inner, [move._inner for move in moves], self.rng))

    def try_one_guess(self) -> None:
        """Try every move at the root in the same guess, so that its luck cancels out."""
        guess = determinize(self.view, self.rng)
        for rival in self.rivals:
            move = rival.move or self._greedy(guess, legal_moves(guess))
            rival.scores.append(self._descend(rival.node, apply(guess, move))[self.seat])
        self.iterations += len(self.rivals)

    def drop_the_hopeless(self) -> None:
        if len(self.rivals[0].scores) % 8 == 0:
            leader = max(self.rivals, key=lambda rival: sum(rival.scores))
            self.rivals[1:] = [r for r in self.rivals[1:] if r.lead_over(leader, doubt=-1.5) > 0]

    def best(self) -> Move | None:
        """The greedy move, unless another is ahead by more than luck explains."""
        greedy, *others = self.rivals
        if not others or not greedy.scores:
            return greedy.move
        best = max(others, key=lambda rival: rival.lead_over(greedy, doubt=1))
        return best.move if best.lead_over(greedy, doubt=1) > 0 else greedy.move

    def _descend(self, node: _Node, state: State) -> tuple[float, ...]:
        node.visits += 1
        path = []
        while node.visits > _RIPE and not state.is_over:
            node, move = self._select(node, state)
            node.visits += 1
            path.append((node, state.turn))
            state = apply(state, move)
        final = play_out(state, self.rng, "greedy", limit=_MOVES_A_SEAT * len(state.players)).final
        scores = (final.result or result_of(places(final._inner, "stalled"), "stalled")).scores
        for node, seat in path:
            node.total += scores[seat]
        return scores

    def _select(self, node: _Node, state: State) -> tuple[_Node, Move]:
        moves = distinct_moves(state)
        greedy = self._greedy(state, moves)
        options = [
            (
                node.children.setdefault(
                    (state.turn, gist(state._inner, state.turn, move._inner)), _Node()
                ),
                move,
            )
            for move in moves
        ]

        def promise(option: tuple[_Node, Move]) -> float:
            child, move = option
            child.offers += 1
            pull = _GREEDY_PULL if move == greedy else _OTHER_PULL
            mean = child.total / child.visits if child.visits else -1
            return mean + pull * math.sqrt(child.offers) / (1 + child.visits)

        return max(options, key=promise)
