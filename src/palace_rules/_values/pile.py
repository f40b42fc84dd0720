"""The pile as a plugin sees it, and the cards on it that count as another rank."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import NoReturn, TypeAlias, cast

import attrs

from .._base.checks import ordered_items
from .._base.errors import StateError
from .._cards.card import (
    CARD_AT,
    RANK_AT,
    Card,
    CardLike,
    CardsLike,
    Rank,
    RankLike,
    as_card,
    as_rank,
    ordered_cards,
    row_of,
)
from .._kernel.rules.cards import rank_of
from .._kernel.rules.pile import top_among
from .._kernel.rules.settings import Rules
from .._rules.kernel_rules import kernel_rules
from .._rules.rule_set import RuleSet, RulesLike, as_rules

NamedCards: TypeAlias = tuple[tuple[Card, Rank], ...]


class Pile(tuple[Card, ...]):
    """The pile of played cards, as `Plugin.fits` and `Plugin.effect` receive it.

    A `Pile` is a tuple of cards, from the bottom card to the last card played. It compares equal to
    a plain tuple of the same cards. You only need to create one yourself to test a hook.

    Args:
        cards: The cards, starting with the bottom card.
        rules: A `RuleSet`, or its name.
        named: A `(card, rank)` pair for each card that was played as another rank. For a joker
            played as a seven, pass `[("Xb", "7")]`.

    Raises:
        StateError: A card in `named` is not in `cards`.

    Examples:
        >>> pile = palace.Pile("9c 3d", "pub")
        >>> pile.ranks
        (Rank.NINE, Rank.THREE)
        >>> pile.top  # Threes are transparent under these rules.
        Rank.NINE
    """

    _ranks: bytes
    _rules: Rules

    def __new__(
        cls, cards: CardsLike, rules: RulesLike, *, named: Iterable[tuple[CardLike, RankLike]] = ()
    ) -> Pile:
        given, pairs = ordered_cards(cards, "The pile"), as_named(named)
        for card, _ in pairs:
            if card not in given:
                raise StateError(f"named has {card}, which is not on the pile.")
        return pile_of(row_of(given), ranks_when(given, pairs), kernel_rules(as_rules(rules)))

    @property
    def ranks(self) -> tuple[Rank, ...]:
        """The rank that each card counts as. A joker played as a seven counts as `Rank.SEVEN`."""
        return cast("tuple[Rank, ...]", tuple(map(RANK_AT.__getitem__, self._ranks)))

    @property
    def top(self) -> Rank | None:
        """The rank that the next card is played on: the last rank that is not transparent.

        It is `None` if the pile is empty, or has only transparent cards.
        """
        return RANK_AT[top_among(self._rules, self._ranks)]

    @property
    def rules(self) -> RuleSet:
        """The `RuleSet` that the game is played with."""
        return cast(RuleSet, self._rules.public)

    def __setattr__(self, name: str, value: object = None) -> NoReturn:
        raise attrs.exceptions.FrozenInstanceError

    __delattr__ = __setattr__

    def __reduce__(self) -> tuple[Callable[[], Pile], tuple[()]]:
        return partial(Pile, tuple(self), self.rules, named=named_in(row_of(self), self._ranks)), ()


def pile_of(cards: bytes, ranks: bytes, rules: Rules) -> Pile:
    pile = tuple.__new__(Pile, [CARD_AT[card] for card in cards])
    fields = pile.__dict__
    fields["_ranks"], fields["_rules"] = ranks, rules
    return pile


def as_named(value: Iterable[tuple[CardLike, RankLike]]) -> NamedCards:
    wanted = "a list of (card, rank) pairs"
    pairs = [ordered_items(pair, "named", wanted) for pair in ordered_items(value, "named", wanted)]
    if any(len(pair) != 2 for pair in pairs):
        raise StateError(f"named must be {wanted}.")
    typed = cast(list[tuple[CardLike, RankLike]], pairs)
    return tuple((as_card(card), as_rank(rank)) for card, rank in typed)


def named_in(cards: bytes, ranks: bytes) -> NamedCards:
    pairs = zip(cards, ranks, strict=True)
    return tuple((CARD_AT[card], Rank(rank)) for card, rank in pairs if rank != rank_of(card))


def ranks_when(cards: tuple[Card, ...], named: NamedCards) -> bytes:
    """The rank that each of `cards` counts as."""
    names = dict(named)
    return bytes([names.get(card, card.rank) for card in cards])
