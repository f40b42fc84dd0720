"""Which cards a game is played with."""

import functools
from typing import TYPE_CHECKING, NamedTuple

from .._base.checks import MAX_PLAYERS
from .._base.errors import RuleSetError
from .._base.text import counted, word_list
from .._cards.card import ALL_CARDS, MOST_PACKS, Rank, Suit
from .._cards.card_set import CardSet
from .._kernel.rules.cards import rank_of, ranks_of

if TYPE_CHECKING:
    from .rule_set import RuleSet


_PACKS = ("the deck in `cards`", "one pack", "two packs", "three packs", "four packs")


class Deck(NamedTuple):
    packs: int  # 0 for a deck that the setting `cards` gives.
    jokers: int
    cards: CardSet

    def __str__(self) -> str:
        packs = _PACKS[self.packs]
        each = "" if self.packs == 1 else " each"
        return f"{packs} with {counted(self.jokers, 'joker')}{each}" if self.jokers else packs


@functools.cache  # There are twelve decks.
def _deck(packs: int, jokers: int) -> Deck:
    colours = (Suit.BLACK, Suit.RED)[:jokers]
    cards = [card for card in ALL_CARDS if card.rank is not Rank.JOKER or card.suit in colours]
    return Deck(packs, jokers, CardSet(card for card in cards if card.pack <= packs))


def decks_of(rules: "RuleSet") -> list[Deck]:
    """The decks that agree with `packs` and `jokers`, in the order in which they are tried."""
    if rules.cards is not None:
        return [Deck(0, 0, rules.cards)]
    return [
        _deck(packs, jokers)
        for packs in ((1, 2) if rules.packs is None else (rules.packs,))
        for jokers in ((0, 2) if rules.jokers is None else (rules.jokers,))
    ]


def deck_holding(cards: CardSet, rules: "RuleSet") -> Deck:
    """The first deck that has all of `cards`, or else the largest."""
    decks = decks_of(rules)
    return next((deck for deck in decks if cards <= deck.cards), decks[-1])


def deck_named(cards: bytes, rules: "RuleSet") -> Deck:
    """The deck that the kernel has as `cards`."""
    return next(deck for deck in decks_of(rules) if deck.cards._cards == cards)


def may_have_jokers(rules: "RuleSet") -> bool:
    return rank_of(decks_of(rules)[-1].cards._cards[-1]) == Rank.JOKER


def ranks_in_play(rules: "RuleSet") -> frozenset[Rank]:
    """The ranks of the cards, and those that a joker can stand in for."""
    ranks = frozenset(map(Rank, set(ranks_of(decks_of(rules)[-1].cards._cards))))
    return ranks | rules.joker_as if Rank.JOKER in ranks else ranks


def promises_jokers(rules: "RuleSet") -> bool:
    """Most games have no jokers, so advice names them only where every deck has some."""
    return rank_of(decks_of(rules)[0].cards._cards[-1]) == Rank.JOKER


def has_many_of_a_rank(rules: "RuleSet") -> bool:
    """Whether some rank has more cards than it has in two packs."""
    ranks = ranks_of(decks_of(rules)[-1].cards._cards)
    return max(map(ranks.count, ranks)) > 8


def dealt_to_hand(rules: "RuleSet") -> int:
    return rules.deal_size or rules.hand_size


def _share(rules: "RuleSet") -> int:
    return 2 * rules.table_size + dealt_to_hand(rules)


def seats_for(rules: "RuleSet") -> int:
    """The most players that `rules` have cards for."""
    return min(MAX_PLAYERS, len(decks_of(rules)[-1].cards) // _share(rules))


def deck_for(players: int, rules: "RuleSet") -> Deck:
    """The first deck with enough cards to deal to `players`."""
    needed = players * _share(rules)
    decks = decks_of(rules)
    for deck in decks:
        if len(deck.cards) >= needed:
            return deck
    largest = decks[-1]
    has = "have" if largest.packs > 1 else "has"
    raise RuleSetError(
        f"{players} players need {needed} cards, but {largest} {has} {len(largest.cards)}: "
        f"use {word_list(_remedies(players, rules, largest), 'or')}."
    )


def _remedies(players: int, rules: "RuleSet", deck: Deck) -> list[str]:
    cards = len(deck.cards)
    share = cards // players
    table_size = (share - dealt_to_hand(rules)) // 2
    hand_size = share - 2 * rules.table_size
    remedies = []
    if not deck.packs:
        remedies.append("more cards")
    elif (packs := -(-players * _share(rules) * deck.packs // cards)) <= MOST_PACKS:
        remedies.append(f"packs={packs}")
    if table_size >= 0:
        remedies.append(f"table_size={table_size}")
    if hand_size >= 1 and len(remedies) < 2:
        remedies.append(f"{'deal' if rules.deal_size else 'hand'}_size={hand_size}")
    return remedies or ["fewer players"]
