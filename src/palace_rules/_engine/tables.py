"""Lookup tables: the answers of `powers` for every rank, as masks of cards."""

import attrs

from .._values.card_set import mask_of_ranks
from .._values.cards import ALL_CARDS, Rank
from .._values.plugin import Effect
from .._values.rules import RuleSet
from .powers import misfit, must_be_matched, rank_effect

NO_TOP = 0
MOST_OF_A_RANK = 8

# Tables are indexed by a rank's value, so two slots come before the twos. The first is NO_TOP.
_RANKS = (None, None, *Rank)


@attrs.frozen(eq=False, repr=False)
class Tables:
    fitting: tuple[int, ...]  # By top: the cards that fit.
    matching: tuple[int, ...]  # By top: its own cards, if it must be matched.
    transparent: tuple[bool, ...]  # By rank.
    effects: tuple[tuple[Effect, ...], ...]  # By rank, then by the number of cards.
    # An effect depends on more than the play only if the card this deep in the pile can be part
    # of its run. For plugins that is the played card itself, so they are always asked.
    depth: int
    wild: int
    no_finish: int
    any_time: bool  # Face-up cards are played like hand cards.
    last_cards_differ: bool  # Some rule applies only to a player with nothing to draw.
    simple: bool  # The powers alone decide what may be played.


def tables_of(rules: RuleSet) -> Tables:
    if rules._tables is None:
        object.__setattr__(rules, "_tables", _work_out(rules))
    return rules._tables  # type: ignore[no-any-return]


def _work_out(rules: RuleSet) -> Tables:
    no_finish = mask_of_ranks(rank for rank in Rank if rules.power(rank).no_finish)
    last_cards_differ = bool(no_finish) or rules.face_up_play == "with-last-hand"
    counts = range(MOST_OF_A_RANK + 1)
    return Tables(
        fitting=tuple(
            mask_of_ranks(rank for rank in Rank if not misfit(rank, top, rules)) for top in _RANKS
        ),
        matching=tuple(
            mask_of_ranks([top]) if top and must_be_matched(top, rules) else 0 for top in _RANKS
        ),
        transparent=tuple(rank is not None and rules.power(rank).transparent for rank in _RANKS),
        effects=tuple(
            tuple(rank_effect(rank, count, rules) for count in counts) if rank else ()
            for rank in _RANKS
        ),
        depth=1 if rules.plugins else rules.burn_run or len(ALL_CARDS) + 1,
        wild=mask_of_ranks(rank for rank in Rank if rules.power(rank).wild),
        no_finish=no_finish,
        any_time=rules.face_up_play == "any-time",
        last_cards_differ=last_cards_differ,
        simple=not last_cards_differ and not rules.plugins,
    )
