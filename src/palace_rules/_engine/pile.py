"""The pile: its top, what fits on it, and what a play on it sets off."""

import functools

from .._values.card_set import cards_in, mask_of_ranks
from .._values.cards import Card
from .._values.plugin import Effect
from .._values.rules import RuleSet
from .hooks import hooked_effect, hooked_fits
from .tables import NO_TOP, Tables, tables_of


def top_of(pile: tuple[Card, ...], tables: Tables) -> int:
    """The rank of the uppermost card that is not transparent, or `NO_TOP`."""
    for card in reversed(pile):
        if not tables.transparent[card._rank]:
            return card._rank
    return NO_TOP


def fitting(cards: int, pile: tuple[Card, ...], rules: RuleSet) -> int:
    """Those of `cards` that fit on `pile`, with the plugins heard."""
    tables = tables_of(rules)
    by_powers = tables.fitting[top_of(pile, tables)]
    if not rules.plugins:
        return cards & by_powers
    ranks = {card.rank: bool(card._bit & by_powers) for card in cards_in(cards)}
    return cards & mask_of_ranks(
        r for r, fits in ranks.items() if hooked_fits(rules, r, pile, fits)
    )


def effect_of(count: int, pile: tuple[Card, ...], rules: RuleSet) -> Effect:
    """What the last `count` cards of `pile`, just played, set off."""
    rank = pile[-1]._rank
    effect: Effect = rules._tables.effects[rank][count]
    if rules.burn_run:
        run = 0
        for card in reversed(pile):
            if card._rank == rank:
                run += 1
            elif not (rules.run_skips_transparent and rules._tables.transparent[card._rank]):
                break
        if run >= rules.burn_run:
            effect = _with_burn(effect.reverses, effect.again, effect.skips)
    return hooked_effect(rules, count, pile, effect) if rules.plugins else effect


@functools.cache  # A power skips eight seats at most.
def _with_burn(reverses: bool, again: bool, skips: int) -> Effect:
    return Effect(True, reverses, again, skips)
