"""The deal."""

from .._base.checks import between, in_order, player_count, seat_among
from .._base.errors import StateError
from .._base.text import listed
from .._cards.card import Card, CardsLike, as_cards
from .._cards.card_set import card_set, mask_of
from .._rules.decks import Deck, dealt_to_hand, deck_for
from .._rules.rule_set import BASE, RuleSet, RulesLike, as_rules
from .._table.drafts import frozen, new_seat, new_table
from .._table.state import State
from .exchange import begin_exchange
from .shuffling import generator, shuffle


def new_game(
    players: int,
    rules: RulesLike = BASE,
    *,
    seed: int | None = None,
    dealer: int | None = None,
    deck: CardsLike | None = None,
    cut: int = 0,
) -> State:
    """Deal a game.

    Args:
        players: How many play, from 2 to 12.
        rules: A `RuleSet` or its name.
        seed: The same seed gives the same deal in every release and Python version. Leave it out
            on a server, and the shuffle comes from the operating system.
        dealer: The dealer's seat. It is drawn by lot if you leave it out.
        deck: The cards, top first, in place of a shuffle. They must be the whole deck.
        cut: How many cards to move from the top to the bottom first.

    Raises:
        RuleSetError: The rules have no deck large enough for so many players.
        StateError: The player count, dealer, deck or cut is impossible.
    """
    players, rules, rng = player_count(players), as_rules(rules), generator(seed)
    chosen = deck_for(players, rules)
    if deck is None:
        shuffled = list(chosen.cards)
        shuffle(shuffled, rng)
        cards = tuple(shuffled)
    else:
        cards = _exactly(chosen, ordered_cards(deck, "The deck"))
    # The lot comes after the shuffle, so naming the dealer does not change a seed's deck.
    if dealer is None:
        dealer = int(rng.random() * players)
    dealer = seat_among(dealer, players, "The dealer's seat")
    cut = between(cut, 0, len(cards), "The cut")
    return _dealt(players, rules, dealer, cards[cut:] + cards[:cut])


def _dealt(players: int, rules: RuleSet, dealer: int, cards: tuple[Card, ...]) -> State:
    """The cards go out one at a time, from the dealer's left: face down, face up, then in hand."""
    down = rules.table_size
    shown = down if rules.swap == "choose" else 2 * down
    dealt = players * (2 * down + dealt_to_hand(rules))
    table = new_table(rules, [], cards[dealt:], dealer)
    for seat in range(players):
        own = cards[(seat - dealer - 1) % players : dealt : players]
        player = new_seat(mask_of(own[shown:]), mask_of(own[down:shown]), own[:down], ())
        table.players.append(player)
        table._seen |= player._face_up
    begin_exchange(table)
    return frozen(table)


def ordered_cards(cards: CardsLike, name: str) -> tuple[Card, ...]:
    """Cards whose order matters. That of a Python set changes from run to run, so it is refused."""
    if isinstance(cards, set | frozenset):
        in_order(cards, name, "cards in an order, as text or a list")
    return as_cards(cards)


def _exactly(deck: Deck, cards: tuple[Card, ...]) -> tuple[Card, ...]:
    if len(cards) == len(deck.cards) and mask_of(cards) == deck.mask:
        return cards
    given = repeated = 0
    for card in cards:
        repeated |= given & card._bit
        given |= card._bit
    faults = {"lacks": deck.mask & ~given, "repeats": repeated, "also has": given & ~deck.mask}
    found = listed(f"{verb} {card_set(mask)}" for verb, mask in faults.items() if mask)
    raise StateError(f"The deck must be {deck}, {len(deck.cards)} cards, but it {found}.")
