"""Information-set Monte Carlo tree search."""

import math
import time
from collections.abc import Hashable
from random import Random

import attrs

from .._engine.distinct import distinct_moves, gist
from .._engine.endings import result_of
from .._engine.legal import legal_moves
from .._engine.turn import apply
from .._hosting.guessing import determinize
from .._hosting.views import View
from .._values.checks import positive, wrong_type
from .._values.errors import PalaceError
from .._values.moves import Move
from .._values.state import State, scores_by_seat
from ._simple import greedy_choice, or_refuse, worths

_DEFAULT_ITERATIONS = 400
_WIDEST = 8  # The most moves that are tried at the root: the ones that greedy play likes best.
_RIPE = 20  # Visits before a line of play is explored further.
_GREEDY_PULL, _OTHER_PULL = 3.0, 0.3  # How strongly the tree is drawn to try each kind of move.
_MOVES_A_SEAT = 100  # After so many, a play-out is scored as a stall.


@attrs.frozen
class SearchBot:
    """A bot that tries its moves out in many guesses at the hidden cards.

    Attributes:
        iterations: Games to play out for each decision, roughly. With neither budget given it is
            400, about a tenth of a second for two players.
        seconds: Time for each decision. A game then no longer repeats from its seed. With both
            budgets, the search stops at the first to run out.
    """

    iterations: int | None = None
    seconds: float | None = attrs.field(default=None, kw_only=True)

    def __attrs_post_init__(self) -> None:
        if self.iterations is not None:
            positive(self.iterations, "iterations")
        if self.seconds is not None:
            if isinstance(self.seconds, bool) or not isinstance(self.seconds, int | float):
                raise wrong_type("seconds", "a number", self.seconds)
            if not 0 < self.seconds < math.inf:
                raise PalaceError(f"seconds must be above 0 and finite, not {self.seconds}.")

    def __call__(self, view: View, rng: Random) -> Move:
        """The move that did best."""
        budget = self.iterations or (math.inf if self.seconds else _DEFAULT_ITERATIONS)
        deadline = time.perf_counter() + (self.seconds or math.inf)
        search = _Search(view, rng)
        while len(search.rivals) > 1 and search.iterations < budget:
            if time.perf_counter() > deadline:
                break
            search.try_one_guess()
        return search.best()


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

    move: Move
    node: _Node = attrs.Factory(_Node)
    scores: list[float] = attrs.Factory(list)

    def lead_over(self, other: "_Rival", doubt: float) -> float:
        """Its mean lead in the same guesses, less `doubt` standard errors."""
        leads = [ours - theirs for ours, theirs in zip(self.scores, other.scores, strict=True)]
        mean = sum(leads) / len(leads)
        # The 1 keeps a few equal leads from passing for certainty.
        return mean - doubt * math.sqrt(1 + sum((lead - mean) ** 2 for lead in leads)) / len(leads)


class _Search:
    def __init__(self, view: View, rng: Random) -> None:
        self.view = view
        self.rng = rng
        self.worth = worths(view.rules)
        self.iterations = 0
        self.rivals: list[_Rival] = []  # The greedy move is first.
        moves = or_refuse(distinct_moves(view), view)
        while moves and len(self.rivals) < _WIDEST:
            choice = greedy_choice(view, moves, self.worth, rng)
            self.rivals.append(_Rival(choice))
            moves = tuple(move for move in moves if move is not choice)

    def try_one_guess(self) -> None:
        """Try every move at the root in the same guess, so that its luck cancels out."""
        guess = determinize(self.view, self.rng)
        for rival in self.rivals:
            scores = self._descend(rival.node, apply(guess, rival.move))
            rival.scores.append(scores[guess.turn])
        self.iterations += len(self.rivals)
        if len(self.rivals[0].scores) % 8 == 0:
            leader = max(self.rivals, key=lambda rival: sum(rival.scores))
            self.rivals[1:] = [r for r in self.rivals[1:] if r.lead_over(leader, doubt=-1.5) > 0]

    def best(self) -> Move:
        """The greedy move, unless another is ahead by more than luck explains."""
        greedy, *others = self.rivals
        if not others or not greedy.scores:
            return greedy.move
        best = max(others, key=lambda rival: rival.lead_over(greedy, doubt=1))
        return best.move if best.lead_over(greedy, doubt=1) > 0 else greedy.move

    def _descend(self, node: _Node, state: State) -> list[float]:
        node.visits += 1
        path = []
        while node.visits > _RIPE and not state.is_over:
            node, move = self._select(node, state)
            node.visits += 1
            path.append((node, state.turn))
            state = apply(state, move)
        scores = self._play_out(state)
        for node, seat in path:
            node.total += scores[seat]
        return scores

    def _select(self, node: _Node, state: State) -> tuple[_Node, Move]:
        moves = distinct_moves(state)
        greedy = greedy_choice(state, moves, self.worth, self.rng)
        face_up = state.players[state.turn]._face_up
        options = [
            (node.children.setdefault((state.turn, gist(move, face_up)), _Node()), move)
            for move in moves
        ]

        def promise(option: tuple[_Node, Move]) -> float:
            child, move = option
            child.offers += 1
            pull = _GREEDY_PULL if move is greedy else _OTHER_PULL
            mean = child.total / child.visits if child.visits else -1
            return mean + pull * math.sqrt(child.offers) / (1 + child.visits)

        return max(options, key=promise)

    def _play_out(self, state: State) -> list[float]:
        worth, rng = self.worth, self.rng
        for _ in range(_MOVES_A_SEAT * len(state.players)):
            if state.is_over:
                break
            state = apply(state, greedy_choice(state, legal_moves(state), worth, rng))
        return scores_by_seat(state.result or result_of(state, "stalled"))
