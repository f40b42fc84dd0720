"""The bot that searches, and its budget."""

from __future__ import annotations

import math
from random import Random

import attrs

from .._base.checks import positive, wrong_type
from .._base.errors import PalaceError
from .._values.moves import Move
from .._values.view import View
from ._analysis import Analysis
from ._bot import BotLike
from ._play_out import as_policy
from ._search import Search


def _as_iterations(value: int | None) -> int | None:
    return None if value is None else positive(value, "iterations")


@attrs.resolve_types
@attrs.frozen
class SearchBot:
    """A bot that chooses its move by Monte Carlo search. `SearchBot()` is the hard level.

    The network of `learned_bot` picks the few moves that are worth trying. The bot then repeatedly
    guesses the hidden cards, and simulates the game after each of those moves. One such simulation
    is a *play-out*. In a small endgame between two players who know each other's cards, the bot
    solves the position exactly. If it is lost, the bot plays the longest defence. Before play
    begins, the bot swaps cards as `greedy_bot` does.

    You can limit the search with `iterations`, `seconds` or both. With both, the search stops at
    whichever limit it reaches first. With neither, the bot has a fixed budget of work for each
    decision, and searches only if the stock is empty or the bot has a reserve. While it draws
    unknown cards, it plays the network's move.

    Attributes:
        iterations: The approximate number of play-outs for each decision.
        seconds: The time limit for each decision. With a time limit, a seed no longer reproduces
            the game.
        policy: The bot that chooses every player's moves in play-outs, or its name. With
            `"learned"`, a play-out lasts a few rounds, and the network then estimates the result.
            The play-outs grow longer as the search goes on, and try other follow-ups too. With any
            other policy, a play-out goes on to the end of the game.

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
    policy: BotLike = attrs.field(default="learned", kw_only=True, converter=as_policy)

    def __attrs_post_init__(self) -> None:
        if self.seconds is not None:
            if isinstance(self.seconds, bool) or not isinstance(self.seconds, int | float):
                raise wrong_type("seconds", "a number", self.seconds)
            if not 0 < self.seconds < math.inf:
                raise PalaceError(f"seconds must be above 0 and finite, not {self.seconds}.")

    def __call__(self, view: View, rng: Random) -> Move | None:
        """Return the best move found. Out of turn, return `None` if passing is best."""
        return self._search(view, rng).choose().move

    def analyse(self, view: View, rng: Random) -> tuple[Analysis, ...]:
        """Score every distinct move, and return an `Analysis` for each, best first.

        A score is the player's average result in the play-outs of the move, from 1 for first place
        to -1 for last place. If the bot solved the position, the score is exact instead, and
        `is_proved` is true. To get a move to play, call the bot or `hint` instead.

        The search budget is shared equally among the moves. Each unproved move gets at least two
        play-outs, unless the `seconds` limit is reached first. A move that got no play-out has the
        score 0 and the error 1.

        Args:
            view: The view of the player whose moves are scored.
            rng: The random number generator for the guesses and the play-outs.

        Raises:
            StateError: The view's seat has no legal move.
        """
        search = self._search(view, rng)
        found = search.analyse(search.every_option())
        return tuple(sorted(found, key=lambda analysis: -analysis.score))

    def _search(self, view: View, rng: Random) -> Search:
        return Search(view, rng, self.policy, self.iterations, self.seconds)
