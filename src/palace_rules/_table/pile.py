"""What everybody can read off the pile: its top, and the run that lies on it."""

from .._cards.card import Card
from .._rules.lookup import NO_TOP, Lookup


def top_of(pile: tuple[Card, ...], lookup: Lookup) -> int:
    """The rank of the uppermost card that is not transparent, or `NO_TOP`."""
    return (lookup.tops[pile[-1]._rank] or top_of(pile[:-1], lookup)) if pile else NO_TOP


def run_of(pile: tuple[Card, ...], skipping: Lookup | None = None) -> int:
    """How many cards of one rank lie together on top. `skipping` passes over transparent ones."""
    run = 0
    for card in reversed(pile):
        if card._rank == pile[-1]._rank:
            run += 1
        elif skipping is None or skipping.tops[card._rank]:
            break
    return run
