"""How a game ended."""

import attrs

from .._base.fields import converted
from .._base.upward import Savable
from .._kernel.rules.table import Reason


@attrs.frozen(field_transformer=converted)
class Result(Savable):
    """How a game ended.

    Attributes:
        places: The seats in each place, best first. Seats that tie share a tuple.
        reason: What ended the game.
    """

    places: tuple[tuple[int, ...], ...]
    reason: Reason

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats in first place. There are none in a draw, where everybody shares one place."""
        return self.places[0] if len(self.places) > 1 else ()

    @property
    def losers(self) -> tuple[int, ...]:
        """The seats in last place. There are none in a draw."""
        return self.places[-1] if len(self.places) > 1 else ()

    @property
    def loser(self) -> int | None:
        """The seat that lost, if exactly one did."""
        return self.losers[0] if len(self.losers) == 1 else None

    @property
    def scores(self) -> tuple[float, ...]:
        """Each seat's reward, from 1 to -1: the share of the others that it beat, less the share
        that beat it.
        """
        places = places_by_seat(self)
        return tuple((len(places) + 1 - 2 * place) / (len(places) - 1) for place in places)


def result_of(places: list[list[int]], reason: Reason) -> Result:
    return Result(tuple(map(tuple, places)), reason)


def places_by_seat(result: Result) -> list[float]:
    """Each seat's place, from 1. Seats that tie get the mean of the places that they fill."""
    places: dict[int, float] = {}
    for seats in result.places:
        places |= dict.fromkeys(seats, len(places) + (len(seats) + 1) / 2)
    return [places[seat] for seat in sorted(places)]
