"""Which cards a game is played with."""

import functools
from typing import NamedTuple

from .._base.checks import MAX_PLAYERS
from .._base.errors import RuleSetError
from .._base.text import counted, listed
from .._cards.card import ALL_CARDS, Card, Rank, Suit
from .._cards.card_set import mask_of
from .rule_set import RuleSet


class Deck(NamedTuple):
    packs: int
    jokers: int
    cards: tuple[Card, ...]  # In card order.
    mask: int

    def __str__(self) -> str:
        packs = "one pack" if self.packs == 1 else "two packs"
        each = "" if self.packs == 1 else " each"
        return f"{packs} with {counted(self.jokers, 'joker')}{each}" if self.jokers else packs


@functools.cache  # There are six decks.
def _deck(packs: int, jokers: int) -> Deck:
    colours = (Suit.BLACK, Suit.RED)[:jokers]
    cards = tuple(
        card
        for card in ALL_CARDS
        if card.pack <= packs and (card.rank is not Rank.JOKER or card.suit in colours)
    )
    return Deck(packs, jokers, cards, mask_of(cards))


def decks_of(rules: RuleSet) -> list[Deck]:
    """The decks that agree with `packs` and `jokers`, in the order in which they are tried."""
    return [
        _deck(packs, jokers)
        for packs in ((1, 2) if rules.packs is None else (rules.packs,))
        for jokers in ((0, 2) if rules.jokers is None else (rules.jokers,))
    ]


def deck_holding(cards: int, rules: RuleSet) -> Deck:
    """The first deck that has all of `cards`, or else the largest."""
    decks = decks_of(rules)
    return next((deck for deck in decks if not cards & ~deck.mask), decks[-1])


def deck_of_size(size: int, rules: RuleSet) -> Deck:
    """The deck that a table with `size` cards on it is using. No two decks are of one size."""
    return min(decks_of(rules), key=lambda deck: abs(len(deck.cards) - size))


def dealt_to_hand(rules: RuleSet) -> int:
    return rules.deal_size or rules.hand_size


def _share(rules: RuleSet) -> int:
    return 2 * rules.table_size + dealt_to_hand(rules)


def seats_for(rules: RuleSet) -> int:
    """The most players that `rules` have cards for."""
    return min(MAX_PLAYERS, len(decks_of(rules)[-1].cards) // _share(rules))


def deck_for(players: int, rules: RuleSet) -> Deck:
    """The first deck with enough cards to deal to `players`."""
    needed = players * _share(rules)
    decks = decks_of(rules)
    for deck in decks:
        if len(deck.cards) >= needed:
            return deck
    largest = decks[-1]
    has = "has" if largest.packs == 1 else "have"
    raise RuleSetError(
        f"{players} players need {needed} cards, but {largest} {has} {len(largest.cards)}: "
        f"use {listed(_remedies(players, rules, len(largest.cards)), 'or')}."
    )


def _remedies(players: int, rules: RuleSet, cards: int) -> list[str]:
    share = cards // players
    table_size = (share - dealt_to_hand(rules)) // 2
    hand_size = share - 2 * rules.table_size
    remedies = []
    if rules.packs == 1 and 2 * cards // players >= _share(rules):
        remedies.append("packs=2")
    if table_size >= 0:
        remedies.append(f"table_size={table_size}")
    if hand_size >= 1 and len(remedies) < 2:
        remedies.append(f"{'deal' if rules.deal_size else 'hand'}_size={hand_size}")
    return remedies or ["fewer players"]
