"""The deal."""

from .._values.card_set import card_set, mask_of
from .._values.cards import Card, CardsLike, as_cards
from .._values.checks import between, in_order, player_count, seat_among
from .._values.errors import StateError
from .._values.rules import BASE, RulesLike, as_rules
from .._values.state import Direction, Phase, State, build_player, build_state
from .._values.words import listed
from .chance import generator, shuffle
from .decks import Deck, deck_for
from .exchange import has_exchange, leader
from .seats import from_dealers_left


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
        players: 2 to 12.
        rules: A `RuleSet` or its name.
        seed: Gives the same game in every release and Python version. With none, the shuffle
            comes from the operating system, as a server needs.
        dealer: The dealer's seat; drawn by lot if not given.
        deck: The cards, top first, in place of a shuffle. Exactly the deck that the rules choose.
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
    cards = cards[cut:] + cards[:cut]

    size = rules.table_size
    dealt = players * (2 * size + rules.hand_size)
    seats = []
    seen = 0
    for seat in range(players):
        own = cards[(seat - dealer - 1) % players : dealt : players]
        face_up, hand = mask_of(own[size : 2 * size]), mask_of(own[2 * size :])
        seats.append(build_player(hand, face_up, own[:size], ()))
        seen |= face_up

    order = from_dealers_left(dealer, players)
    if has_exchange(rules):
        turn, phase = order[0], Phase.SWAP
    else:
        turn, phase = leader(rules, seats, order), Phase.PLAY
    return build_state(
        rules, tuple(seats), cards[dealt:], (), 0, seen, turn,
        dealer, Direction.CLOCKWISE, phase, (), (), 0, None,
    )  # fmt: skip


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
