"""Numbers whose type carries their range. The JSON reader and the schema enforce it."""

from typing import Annotated, TypeAlias

from .._base.checks import MAX_PLAYERS, MIN_PLAYERS
from .._cards.card import ALL_CARDS
from .._rules.rule_set import LONGEST_STALL

# JavaScript reads every number as a float, which loses digits from here on.
EXACT_BELOW = 2**53

SeatNumber: TypeAlias = Annotated[int, range(MAX_PLAYERS)]
PlayerCount: TypeAlias = Annotated[int, range(MIN_PLAYERS, MAX_PLAYERS + 1)]
CardCount: TypeAlias = Annotated[int, range(len(ALL_CARDS) + 1)]
Stall: TypeAlias = Annotated[int, range(LONGEST_STALL + 1)]
Setback: TypeAlias = Annotated[int, range(4 * len(ALL_CARDS) + 1)]
Count: TypeAlias = Annotated[int, range(EXACT_BELOW)]
MeanPlace: TypeAlias = Annotated[float, (1, MAX_PLAYERS)]
Seed: TypeAlias = Annotated[int, "any size"]
