"""Going round the table."""

import functools

from .._values.plugin import Effect
from .._values.rules import RuleSet
from .._values.state import State


def seats_in(state: State) -> list[int]:
    """The seats that are still in, clockwise from the dealer's left."""
    gone = state.finished + state.resigned
    return [
        seat for seat in from_dealers_left(state.dealer, len(state.players)) if seat not in gone
    ]


def from_dealers_left(dealer: int, players: int) -> list[int]:
    return [*range(dealer + 1, players), *range(dealer + 1)]


@functools.lru_cache(maxsize=512)
def next_seats(players: int, direction: int, gone: tuple[int, ...]) -> tuple[int, ...]:
    """For each seat, the first one after it that is not `gone`."""
    following = []
    for seat in range(players):
        seat = (seat + direction) % players
        while seat in gone:
            seat = (seat + direction) % players
        following.append(seat)
    return tuple(following)


def after_play(seat: int, following: tuple[int, ...], effect: Effect, rules: RuleSet) -> list[int]:
    """The seats that are passed over after a play by `seat`, and last the seat that moves."""
    still_in = seat in following
    if still_in and (effect.again or (effect.burns and rules.burner_leads)):
        return [seat]
    # A burn empties the pile, so nobody is left to be skipped.
    skips = 0 if effect.burns else effect.skips
    if skips > 100:  # Only a plugin asks for so many, and whole rounds change nothing.
        skips %= len(set(following))
    seats = []
    for _ in range(skips + 1):
        seat = following[seat]
        seats.append(seat)
    return seats
