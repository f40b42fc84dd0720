"""The deal."""

from __future__ import annotations

from collections import Counter

from .._base.backed import backed
from .._base.checks import between, player_count, seat_among
from .._base.errors import StateError
from .._base.text import word_list
from .._cards.card import Card, CardsLike, ordered_cards, row_of
from .._cards.card_set import CardSet
from .._kernel.rules.knowledge import random_key, shuffled
from .._kernel.rules.secret_order import key_from, needs_key
from .._kernel.rules.turn import begin
from .._rules.decks import Deck, deck_for
from .._rules.kernel_rules import kernel_rules
from .._rules.misspelt_hooks import check_spelling
from .._rules.rule_set import BASE, RulesLike, as_rules
from .._values.state import State
from .._values.view import plugins_of
from .seeds import generator


def new_game(
    players: int,
    rules: RulesLike = BASE,
    *,
    seed: int | None = None,
    dealer: int | None = None,
    deck: CardsLike | None = None,
    cut: int = 0,
) -> State:
    """Shuffle and deal a new game, and return its first state.

    Under most rules the game starts in `Phase.SWAP`, in which players may swap face-up cards for
    cards from their hands.

    Args:
        players: The number of players, from 2 to 12.
        rules: A `RuleSet`, or a name such as `"classic"` or `"classic+eight-skips"`. The default
            is `BASE`, which differs from the widely known `CLASSIC` game.
        seed: A seed for the shuffle and the choice of dealer. The same seed gives the same deal in
            every release and every Python version. By default, the operating system's random
            source is used. Keep that default on a server, so that nobody can predict the deal.
        dealer: The dealer's seat. By default, the dealer is chosen at random.
        deck: The cards in the order to deal them, top card first. If you pass `deck`, there is no
            shuffle. It must contain every card of the game's deck exactly once.
        cut: The number of cards to move from the top of the deck to the bottom before dealing.

    Raises:
        RuleSetError: The rule name is unknown, a plugin has a misspelt hook, or the rules allow no
            deck that is large enough for this many players.
        StateError: `players`, `dealer`, `deck` or `cut` is invalid.

    Examples:
        >>> state = palace.new_game(3, "classic", seed=7)
        >>> state.phase, state.turn
        (Phase.SWAP, 1)
        >>> state.players[1]
        Player(hand='5h 7c 9h', face_up='5c 8c Th', face_down='4s Qd Ts', reserve='')
    """
    players, rules, rng = player_count(players), as_rules(rules), generator(seed)
    check_spelling(rules.plugins)
    chosen = deck_for(players, rules)
    if deck is None:
        cards = shuffled(chosen.cards._cards, rng.random)
    else:
        cards = row_of(_exactly(chosen, ordered_cards(deck, "The deck")))
    # The dealer is drawn after the shuffle, so naming the dealer does not change a seed's deck.
    lot = int(rng.random() * players)
    dealer = seat_among(lot if dealer is None else dealer, players, "The dealer's seat")
    cut = between(cut, 0, len(cards), "The cut")
    cards = cards[cut:] + cards[:cut]
    plugins, key = plugins_of(rules), b""
    if needs_key(plugins):
        key = random_key(rng.random) if deck is None else key_from(cards)
    return backed(State, begin(kernel_rules(rules), plugins, players, cards, dealer, key))


def _exactly(deck: Deck, cards: tuple[Card, ...]) -> tuple[Card, ...]:
    given = CardSet(cards)
    if len(cards) == len(given) and given == deck.cards:
        return cards
    repeated = CardSet(card for card, count in Counter(cards).items() if count > 1)
    faults = {"lacks": deck.cards - given, "repeats": repeated, "also has": given - deck.cards}
    found = word_list(f"{verb} {some}" for verb, some in faults.items() if some)
    raise StateError(f"The deck must be {deck}, {len(deck.cards)} cards, but it {found}.")
