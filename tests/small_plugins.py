"""Three house rules that no `Power` expresses."""

import attrs

from palace_rules import Card, Effect, Plugin, Rank


class OddOnFive(Plugin):
    """Only a three, five, seven, nine, jack or king may go directly on a five."""

    name = "odd-on-five"

    def fits(self, rank: Rank, pile: tuple[Card, ...], fits: bool) -> bool:
        if pile and pile[-1].rank is Rank.FIVE:
            return fits and rank % 2 == 1 and rank is not Rank.JOKER
        return fits


class ThreeSixesBurn(Plugin):
    """Three sixes together on top burn the pile."""

    name = "three-sixes-burn"

    def effect(self, count: int, pile: tuple[Card, ...], effect: Effect) -> Effect:
        if [card.rank for card in pile[-3:]] == [Rank.SIX] * 3:
            return attrs.evolve(effect, burns=True)
        return effect


class JackPairReverses(Plugin):
    """Two jacks played together turn the direction round."""

    name = "jack-pair-reverses"

    def effect(self, count: int, pile: tuple[Card, ...], effect: Effect) -> Effect:
        if count == 2 and pile[-1].rank is Rank.JACK:
            return attrs.evolve(effect, reverses=True)
        return effect
