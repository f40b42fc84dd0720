"""The plugins that the files in `saved/` were played under. They must never change."""

from palace_rules import Burned, Decide, Decided, PickedUp, Played, Plugin


class Council(Plugin):
    name = "council"

    def offer(self, moves, known):
        if known.seat != known.turn or known.phase != "play":
            return moves
        return [*moves, Decide("pass"), *(Decide("boast", cards=card) for card in known.hand)]

    def on_move(self, events, referee):
        seats = [seat for seat, player in enumerate(referee.view.players) if player.card_count]
        for event in events:
            if isinstance(event, Played) and max(event.cards).rank == 13:
                for seat in seats:
                    referee.ask(seat, ["burn", "trade", "leave"], wait=True)
            elif isinstance(event, Decided) and event.option == "burn":
                referee.burn(event.seat)
            elif isinstance(event, Decided) and event.option == "trade":
                referee.trade(*(("hand", seat) for seat in seats))


class Poll(Plugin):
    """In a game that 0.4.0 saved, only the last of its questions is asked."""

    name = "poll"

    def on_move(self, events, referee):
        if any(isinstance(event, Burned) for event in events):
            for seat in range(len(referee.view.players)):
                referee.ask(seat, ["aye", "nay"])


class Burial(Plugin):
    """In a game that 0.4.0 saved, the hands reach the face-down cards and the stock sorted."""

    name = "burial"

    def on_start(self, referee):
        for seat in range(len(referee.view.players)):
            referee.trade(("hand", seat), ("face-down", seat))

    def on_move(self, events, referee):
        for event in events:
            if isinstance(event, PickedUp) and referee.view.stock:
                referee.move(("hand", event.seat), "stock")


class NoClubs(Plugin):
    """Its `reads_suits` is untrue, which does no harm in a game that 0.4.0 saved."""

    name = "no-clubs"
    reads_suits = False

    def may_play(self, cards, known, allowed):
        return allowed and not any(card.suit == "c" for card in cards)


PLUGINS = [Council(), Poll(), Burial(), NoClubs()]
