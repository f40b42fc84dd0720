"""What a play sets off."""

import functools

from .._cards.card import Card
from .._rules.plugin import Effect
from .._table.pile import run_of
from .hooks import asked
from .zones import AnyTable


def effect_of(table: AnyTable, pile: tuple[Card, ...], count: int) -> Effect:
    """What the last `count` cards of `pile`, just played, set off."""
    rules, lookup = table.rules, table._lookup
    effect = lookup.effects[pile[-1]._rank][count]
    skipping = lookup if rules.run_skips_transparent else None
    if rules.burn_run and run_of(pile, skipping) >= rules.burn_run:
        effect = _with_burn(effect.reverses, effect.again, effect.skips)
    return asked(table, "effect", (count, pile), effect)[0] if rules.plugins else effect


@functools.cache  # A power skips eight seats at most.
def _with_burn(reverses: bool, again: bool, skips: int) -> Effect:
    return Effect(True, reverses, again, skips)
