"""From what a seat knows back to a whole state."""

from random import Random

from .._engine.chance import shuffle
from .._engine.decks import decks_of
from .._values.card_set import cards_in, mask_of
from .._values.cards import Card
from .._values.checks import instance
from .._values.errors import StateError
from .._values.state import State, build_player, build_state
from .views import View


def determinize(view: View, rng: Random) -> State:
    """A state that has this very view, with the unknown cards dealt uniformly by `rng`.

    It has only the view, so it cannot cheat. Nor does it infer anything from earlier moves.
    """
    cards = unknown_cards(instance(view, View, "The view"))
    shuffle(cards, instance(rng, Random, "rng"))
    return filled_in(view, cards)


def unknown_cards(view: View) -> list[Card]:
    """The cards whose places the viewer does not know, in card order."""
    # No two decks are of one size, so counting the table tells which is in use.
    size = len(view.stock) + len(view.pile) + view._burned.bit_count()
    known = view._seen
    places = view.stock.count(None)
    for player in view.players:
        size += player.card_count
        known |= player._hand
        places += player.hidden + player.face_down
    decks = decks_of(view.rules)
    deck = next((deck for deck in decks if len(deck.cards) == size), None)
    if deck is None:
        sizes = " or ".join(str(len(deck.cards)) for deck in decks)
        raise StateError(f"The view counts {size} cards, but the deck has {sizes}.")
    cards = cards_in(deck.mask & ~known)
    if len(cards) != places:
        raise StateError(
            f"The view has {places} hidden places for {len(cards)} unknown cards: "
            "seen does not agree with the cards that it shows."
        )
    return cards


def filled_in(view: View, cards: list[Card]) -> State:
    """The state in which `cards` lie in the hidden places of `view`."""
    players = []
    used = 0
    for player in view.players:
        hand = player._hand | mask_of(cards[used : used + player.hidden])
        used += player.hidden
        face_down = tuple(cards[used : used + player.face_down])
        used += player.face_down
        players.append(build_player(hand, player._face_up, face_down, player.reserve))
    rest = iter(cards[used:])
    stock = tuple([card or next(rest) for card in view.stock])
    return build_state(
        view.rules, tuple(players), stock, view.pile, view._burned, view._seen, view.turn,
        view.dealer, view.direction, view.phase, view.finished, view.resigned, view.stall,
        view.result,
    )  # fmt: skip
