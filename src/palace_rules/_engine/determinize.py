"""From what a seat knows back to a whole state."""

from random import Random

from .._base.checks import instance
from .._base.errors import StateError
from .._cards.card import Card
from .._cards.card_set import cards_in, mask_of
from .._rules.decks import deck_of_size
from .._table.drafts import frozen, new_seat, writable
from .._table.state import State
from .._table.view import View
from .shuffling import shuffle
from .views import known_to


def determinize(view: View, rng: Random) -> State:
    """Guess a whole state from a view, by dealing the unknown cards at random with `rng`.

    The seat's view of the result equals `view`. Every such deal is equally likely: nothing is
    inferred from earlier moves.
    """
    cards = unknown_cards(instance(view, View, "The view"))
    shuffle(cards, instance(rng, Random, "rng"))
    return filled_in(view, cards)


def unknown_cards(view: View) -> list[Card]:
    """The cards whose places the viewer does not know, in card order."""
    size = len(view.stock) + len(view.pile) + view._burned.bit_count()
    places = view.stock.count(None)
    for player in view.players:
        size += player.card_count
        places += player.hidden + player.face_down
    deck = deck_of_size(size, view.rules)
    if len(deck.cards) != size:
        raise StateError(f"The view counts {size} cards, but the deck has {len(deck.cards)}.")
    cards = [*cards_in(deck.mask & ~known_to(view, view.seat))]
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
        players.append(new_seat(hand, player._face_up, face_down, player.reserve))
    rest = iter(cards[used:])
    stock = tuple([card or next(rest) for card in view.stock])
    return frozen(writable(view, players, stock))
