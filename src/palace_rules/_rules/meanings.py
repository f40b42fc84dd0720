"""What the powers of the ranks mean. `lookup` works these out once for each rule set."""

from typing import Literal

from .._cards.card import Rank
from .plugin import Effect
from .rule_set import RuleSet

Call = Literal["higher", "lower"]
Misfit = Literal["not-on", "must-answer", "too-low", "too-high"]
Choice = Literal["nothing", "higher-or-lower", "next-player"]

NO_EFFECT = Effect()


def is_transparent(rank: Rank, rules: RuleSet) -> bool:
    return rules.power(rank).transparent and not rules.power(rank).attacks


def misfit(rank: Rank, top: Rank | None, rules: RuleSet, call: Call | None = None) -> Misfit | None:
    """Why `rank` may not go on a pile whose top is `top`, or `None` if it fits."""
    if top is None:
        return None
    if top in rules.power(rank).not_on:
        return "not-on"
    if rules.power(top).attacks:
        return None if rank in rules.power(top).answered_by else "must-answer"
    if rules.power(rank).wild or rules.power(top).resets:
        return None
    if call == "lower" if call else rules.power(top).caps:
        return None if rank <= top else "too-high"
    return None if rank >= top else "too-low"


def must_be_matched(top: Rank, rules: RuleSet) -> bool:
    """Whether a player who could play the rank `top` on it may play only that, or a wild rank."""
    return rules.match_first and not rules.power(top).resets


def choice_of(rank: Rank, rules: RuleSet) -> Choice:
    """What the player of `rank` may have to choose. A transparent rank makes no call."""
    chooses = rules.power(rank).chooses
    return "nothing" if chooses == "higher-or-lower" and is_transparent(rank, rules) else chooses


def returns_the_lead(top: Rank | None, rules: RuleSet) -> bool:
    """Whether the last player leads when a pile with this top is picked up."""
    attacker_again = top is not None and rules.power(top).attacks and rules.power(top).again
    return rules.after_pick_up == "last-player" or attacker_again


def rank_effect(rank: Rank, count: int, rules: RuleSet) -> Effect:
    """What `count` cards of `rank` set off, whatever lies under them."""
    power = rules.power(rank)
    times = count if power.stacks else 1
    reverses = power.reverses and times % 2 == 1
    again = power.again and not power.attacks
    skips = times if power.skips else 0
    if power.burns or reverses or again or skips or choice_of(rank, rules) != "nothing":
        return Effect(power.burns, reverses, again, skips)
    return NO_EFFECT  # Always this very object, so that the steps can tell at a glance.
