"""From a state to what one seat knows of it, and back to a guess at the whole state."""

from __future__ import annotations

from random import Random

import attrs

from .._base.backed import backed
from .._base.checks import instance, player_count, seat_among
from .._base.errors import StateError
from .._kernel.rules import knowledge
from .._kernel.rules.knowledge import guessed, known_by
from .._kernel.rules.table import NOBODY
from .._values.state import State
from .._values.view import View
from .invariants import check_state, once_each, shown_places


def view(state: State, seat: int | None) -> View:
    """Return a `View` of the game that contains only what one player knows.

    A `State` contains every hidden card, so give players and bots a view instead.

    Args:
        state: The full state of the game.
        seat: The player's seat, or `None` for a spectator, who has no hand.

    Raises:
        StateError: The seat does not exist.

    Examples:
        >>> state = palace.new_game(3, "classic", seed=7)
        >>> view = palace.view(state, 1)
        >>> view.hand
        CardSet('5h 7c 9h')
        >>> view.players[0]
        PlayerView(hand='', hidden=3, face_up='3d 3h Qh', face_down=3, reserve='')
    """
    table = instance(state, State, "The state")._inner
    viewer = NOBODY if seat is None else seat_among(seat, len(table.seats))
    return backed(View, known_by(table, viewer))


def determinize(view: View, rng: Random) -> State:
    """Return a random full `State` that is consistent with a view.

    The cards that the viewer cannot see are shuffled and dealt to the hidden places. A bot can use
    the result to simulate the rest of the game without cheating. The viewer's view of the returned
    state equals `view`. If the game has a `State.shuffle_key`, a new one is drawn.

    Every consistent deal is equally likely. Nothing is inferred from the players' earlier moves.

    Args:
        view: What one player, or a spectator, knows.
        rng: The `random.Random` instance to shuffle with.

    Raises:
        StateError: The view's cards do not add up to its deck. This cannot happen with a view of
            a valid state.

    Examples:
        >>> from random import Random
        >>> view = palace.view(palace.new_game(3, "classic", seed=7), 1)
        >>> guess = palace.determinize(view, Random(1))
        >>> guess.players[0].hand  # A guess at an opponent's hand.
        CardSet('3c 4h Td')
        >>> palace.view(guess, 1) == view
        True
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


def check_view(known: View) -> None:
    """Raise a `StateError` unless `known` is the view of some sound state."""
    once_each(shown_places(known))
    if known.seat is not None:
        seat_among(known.seat, player_count(len(known.players)), "seat")
    check_can_be_guessed(known)
    state = backed(State, knowledge.filled_in(known._inner, knowledge.unknown_cards(known._inner)))
    check_state(state)
    # `==` would not see a field that the kernel's table cannot hold, such as a stray `named`.
    if attrs.astuple(view(state, known.seat), recurse=False) != attrs.astuple(known, recurse=False):
        raise StateError("players and stock do not show exactly what this seat would know.")
