"""House rules that no `Power` expresses."""

import attrs

from palace_rules import Card, Decided, Effect, PickedUp, Played, Plugin, Rank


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


class Backwards(Plugin):
    """Each card must be equal or lower, unless it is wild or the top resets the pile."""

    name = "backwards"

    def fits(self, rank, pile, fits):
        power = pile.rules.power
        return not pile.top or power(pile.top).resets or power(rank).wild or rank <= pile.top


class PileGoesBack(Plugin):
    """A pile that is picked up goes to whoever played on it last."""

    name = "pile-goes-back"

    def on_move(self, events, referee):
        for event in events:
            if isinstance(event, Played):
                referee.note = event.seat
            elif isinstance(event, PickedUp) and referee.note not in referee.view.finished:
                referee.move(("hand", event.seat), ("hand", referee.note), cards=event.cards)


class JokerSends(Plugin):
    """Whoever plays a joker sends the pile to a seat of their choice."""

    name = "joker-sends"

    def on_move(self, events, referee):
        seats = [seat for seat, player in enumerate(referee.view.players) if player.card_count]
        for event in events:
            if isinstance(event, Played) and max(event.cards).rank is Rank.JOKER:
                referee.ask(event.seat, map(str, seats), wait=True)
            elif isinstance(event, Decided):
                referee.move("pile", ("hand", int(event.option)))
