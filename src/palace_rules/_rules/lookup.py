"""The answers of `meanings` for every rank, worked out once for a rule set."""

from collections.abc import Callable
from typing import Final

from .._cards.card import ALL_CARDS, Rank
from .._cards.card_set import MOST_OF_A_RANK, mask_of_ranks
from .meanings import (
    Call,
    choice_of,
    is_transparent,
    misfit,
    must_be_matched,
    rank_effect,
    returns_the_lead,
)
from .plugin import Plugin
from .rule_set import RuleSet

NO_TOP = 0

# Tuples are indexed by a rank's value, so two places come before the twos. The first is NO_TOP.
RANK_AT: Final = (None, None, *Rank)


class Lookup:
    """Masks of cards, and tuples by rank. It is never changed once it is made."""

    def __init__(self, rules: RuleSet) -> None:
        def cards(holds: Callable[[Rank], object]) -> int:
            return mask_of_ranks(rank for rank in Rank if holds(rank))

        def fitting(top: Rank | None, call: Call | None) -> int:
            return cards(lambda rank: not misfit(rank, top, rules, call))

        def hooked(hook: str) -> tuple[Plugin, ...]:
            idle = getattr(Plugin, hook)
            return tuple(
                plugin
                for plugin in rules.plugins
                if getattr(getattr(plugin, hook), "__func__", None) is not idle
            )

        self.wild = cards(lambda rank: rules.power(rank).wild)
        self.no_finish = cards(lambda rank: rules.power(rank).no_finish)
        self.attacking = cards(lambda rank: rules.power(rank).attacks)
        self.leaving = cards(lambda rank: rules.power(rank).leaves)

        # By rank: the rank itself, or NO_TOP if it is transparent.
        self.tops = tuple(
            int(rank) if rank and not is_transparent(rank, rules) else NO_TOP for rank in RANK_AT
        )
        self.choices = tuple(choice_of(rank, rules) if rank else "nothing" for rank in RANK_AT)
        # By rank, then by the number of cards.
        self.effects = tuple(
            tuple(rank_effect(rank, count, rules) for count in range(MOST_OF_A_RANK + 1))
            if rank
            else ()
            for rank in RANK_AT
        )

        # By the call, then by the top: the cards that fit.
        calls: tuple[Call, ...] = ("higher", "lower") if "higher-or-lower" in self.choices else ()
        self.fitting = {
            call: tuple(fitting(top, call) for top in RANK_AT) for call in (None, *calls)
        }
        # By the top: its own cards, if it must be matched.
        self.matching = tuple(
            mask_of_ranks([top]) if top and must_be_matched(top, rules) else 0 for top in RANK_AT
        )
        self.after_a_match = tuple(cards | self.wild for cards in self.matching)
        self.attacks = tuple(top is not None and rules.power(top).attacks for top in RANK_AT)
        self.returns_the_lead = tuple(returns_the_lead(top, rules) for top in RANK_AT)

        # By hook: the plugins that have it.
        self.hooks = {hook: hooked(hook) for hook in ("fits", "effect", "may_play", "may_pick_up")}
        self.plugins_judge_plays = bool(self.hooks["fits"] or self.hooks["may_play"])

        # The rest lets the engine pass over rules that are off, at the cost of one test each.
        self.face_up_any_time = rules.face_up_play == "any-time"
        self.moves_face_up = rules.face_up_play in ("any-time", "to-hand")
        self.last_cards_differ = bool(self.no_finish) or rules.face_up_play in (
            "with-last-hand",
            "singly",
        )
        self.by_powers_alone = not (self.plugins_judge_plays or self.last_cards_differ)
        self.hand_alone = self.by_powers_alone and not self.face_up_any_time
        self.has_chance = rules.chance_card != "never"
        self.has_jumping = rules.follow_up or rules.jump_in != "never"
        # Whether a player who can play may have a move of another kind too, and whether for one
        # with a hand that is just a pick-up that lays no card.
        unusual = rules.chance_card == "any-time" or self.attacking or self.hooks["may_pick_up"]
        self.has_alternatives = bool(rules.voluntary_pick_up or unusual)
        self.picks_up_freely = not unusual and rules.lay_on_pick_up != "always"
        self.keeps_last_player = self.has_jumping or any(self.returns_the_lead)
        self.keeps_last_count = rules.follow_up or set(self.choices) != {"nothing"}
        self.keeps_last_play = self.keeps_last_player or self.keeps_last_count
        # A play's effect goes beyond `effects` only if the card this deep in the pile can be in
        # its run. Where that does not hold it is 1, so that the run is always counted.
        always = self.hooks["effect"] or rules.run_skips_transparent
        self.depth = 1 if always else rules.burn_run or len(ALL_CARDS) + 1


def lookup_of(rules: RuleSet) -> Lookup:
    lookup = rules._lookup
    if lookup is None:
        lookup = Lookup(rules)
        object.__setattr__(rules, "_lookup", lookup)
    return lookup
