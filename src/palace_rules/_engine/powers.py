"""What the powers of the ranks mean. `tables` works these out once for each rule set."""

from typing import Literal

from .._values.cards import Rank
from .._values.plugin import Effect
from .._values.rules import RuleSet

Misfit = Literal["not-on", "too-low", "too-high"]

NO_EFFECT = Effect()


def misfit(rank: Rank, top: Rank | None, rules: RuleSet) -> Misfit | None:
    """Why `rank` may not go on a pile whose top is `top`, or `None` if it fits."""
    if top is None:
        return None
    if top in rules.power(rank).not_on:
        return "not-on"
    if rules.power(rank).wild or rules.power(top).resets:
        return None
    if rules.power(top).caps:
        return None if rank <= top else "too-high"
    return None if rank >= top else "too-low"


def must_be_matched(top: Rank | None, rules: RuleSet) -> bool:
    """Whether a player who could play the rank `top` on it may play only that, or a wild rank."""
    return rules.match_first and top is not None and not rules.power(top).resets


def rank_effect(rank: Rank, count: int, rules: RuleSet) -> Effect:
    """What `count` cards of `rank` set off, whatever lies under them."""
    power = rules.power(rank)
    times = count if power.stacks else 1
    reverses = power.reverses and times % 2 == 1
    skips = times if power.skips else 0
    if power.burns or reverses or power.again or skips:
        return Effect(power.burns, reverses, power.again, skips)
    return NO_EFFECT  # Always this very object, so that `apply` can tell at a glance.
