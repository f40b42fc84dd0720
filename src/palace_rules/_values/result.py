"""How a game ended."""

import attrs

from .._base.checks import MIN_PLAYERS
from .._base.errors import StateError
from .._base.fields import converted
from .._base.upward import Savable
from .._kernel.rules.table import Reason
from .ranges import SeatNumber


@attrs.frozen(field_transformer=converted)
class Result(Savable):
    """The outcome of a finished game. You get a `Result` from `state.result`.

    Examples:
        >>> state = palace.position(["Jh", "4c Kd"], pile="9c", rules="classic")
        >>> result = palace.apply(state, palace.Play("Jh")).result
        >>> result
        Result(places=((0,), (1,)), reason='played-out')
        >>> result.winners, result.loser, result.scores
        ((0,), 1, (1.0, -1.0))

    Attributes:
        places: The ranking of the seats, with one tuple for each place and the best place first.
            Tied seats share a tuple. `((2,), (0, 1))` means that seat 2 won, and that seats 0
            and 1 tied for last.
        reason: Why the game ended. It is `"played-out"` if a player's going out ended the game,
            `"resigned"` if a resignation did, and `"stalled"` if too many consecutive moves made
            no progress.
    """

    places: tuple[tuple[SeatNumber, ...], ...]
    reason: Reason

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats in first place. The tuple is empty in a draw, which is when all seats tie."""
        return self.places[0] if len(self.places) > 1 else ()

    @property
    def losers(self) -> tuple[int, ...]:
        """The seats in last place. The tuple is empty in a draw, which is when all seats tie."""
        return self.places[-1] if len(self.places) > 1 else ()

    @property
    def loser(self) -> int | None:
        """The seat in last place, or `None` if several seats tie for last or the game is a draw."""
        return self.losers[0] if len(self.losers) == 1 else None

    @property
    def scores(self) -> tuple[float, ...]:
        """A score from -1 to 1 for each seat, for use as a reward in training or search.

        A seat's score is the fraction of its opponents that it beat, minus the fraction that beat
        it. A sole winner scores 1, a sole loser scores -1, and the scores add up to 0.
        """
        places = places_by_seat(self)
        return tuple(score_of(place, len(places)) for place in places)


def score_of(place: float, players: int) -> float:
    """From 1 for first place to -1 for last."""
    return (players + 1 - 2 * place) / (players - 1)


def result_of(places: list[list[int]], reason: Reason) -> Result:
    return Result(tuple(map(tuple, places)), reason)


def places_by_seat(result: Result) -> list[float]:
    """Each seat's place, from 1. Seats that tie get the mean of the places that they fill."""
    places: dict[int, float] = {}
    for seats in result.places:
        places |= dict.fromkeys(seats, len(places) + (len(seats) + 1) / 2)
    return [places[seat] for seat in sorted(places)]


def check_places(result: Result, players: int | None = None) -> None:
    """Raise an error unless each of the seats has one place. By default, any number may play."""
    seats = sorted(seat for place in result.places for seat in place)
    count = max(len(seats), MIN_PLAYERS) if players is None else players
    if seats != [*range(count)] or not all(result.places):
        raise StateError(f"places must hold each of {count} seats once, and no empty place.")
