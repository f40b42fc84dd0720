"""From a state to what one seat knows of it, and back to a guess at the whole state."""

from __future__ import annotations

from random import Random

from .._base.checks import instance, seat_among
from .._base.errors import StateError
from .._base.fields import backed
from .._kernel.rules import knowledge
from .._kernel.rules.knowledge import guessed, known_by
from .._kernel.rules.table import NOBODY
from .._values.state import State
from .._values.view import View


def view(state: State, seat: int | None) -> View:
    """What `seat` knows of `state`. With `None`, it is what a spectator knows."""
    table = instance(state, State, "The state")._inner
    viewer = NOBODY if seat is None else seat_among(seat, len(table.seats))
    return backed(View, known_by(table, viewer))


def determinize(view: View, rng: Random) -> State:
    """Guess a whole state from a view, by dealing the unknown cards at random with `rng`.

    The seat's view of the result equals `view`. Every such deal is equally likely: nothing is
    inferred from earlier moves.
    """
    check_can_be_guessed(instance(view, View, "The view"))
    return backed(State, guessed(view._inner, instance(rng, Random, "rng").random))


def check_can_be_guessed(view: View) -> None:
    known = view._inner
    size, deck = knowledge.size_of(known), knowledge.deck_of(known)
    if len(deck) != size:
        raise StateError(f"The view counts {size} cards, but the deck has {len(deck)}.")
    places, cards = knowledge.hidden_places(known), len(knowledge.unknown_cards(known))
    if cards != places or any(player.hidden < 0 for player in known.seats):
        raise StateError(
            f"The view has {places} hidden places for {cards} unknown cards: "
            "seen does not agree with the cards that it shows."
        )
