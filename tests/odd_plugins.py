"""Plugins that do anything at all. The same question always gets the same answer."""

import zlib
from random import Random

import attrs

from palace_rules import Decide, OutOfTurn, Phase, Play, Plugin, Rank


class Whim(Plugin):
    """Now and then turns an answer round. The same question always gets the same answer."""

    name = "whim"

    def __init__(self, salt):
        self.salt = salt

    def strikes(self, *question):
        return zlib.crc32(repr((self.salt, question)).encode()) % (3 + self.salt % 6) == 0

    def fits(self, rank, pile, fits):
        return fits != self.strikes(rank, pile[-1:])

    def effect(self, count, pile, effect):
        return attrs.evolve(effect, again=True, skips=2) if self.strikes(pile[-1:]) else effect

    def may_play(self, cards, known, allowed):
        return allowed != self.strikes(cards, len(known.pile), len(known.hand))

    def may_pick_up(self, known, allowed):
        return allowed != self.strikes(len(known.pile))


class Meddler(Plugin):
    """Drops and adds moves, and makes any calls that a referee allows."""

    name = "meddler"

    def __init__(self, salt):
        self.salt = salt

    def dice(self, known, *more):
        counts = [player.card_count for player in known.players]
        facts = self.salt, known.turn, known.stall, len(known.pile), counts, more
        return Random(zlib.crc32(repr(facts).encode()))

    def offer(self, moves, known):
        rng = self.dice(known, known.seat)
        kept = [move for move in moves if rng.random() < 0.9]
        own = [*known.hand, *known.players[known.seat].face_up]
        if own and known.phase in (Phase.OPEN, Phase.PLAY) and rng.random() < 0.2:
            cards = set(rng.choices(own, k=rng.randint(1, 3)))
            play = Play(cards, as_rank=rng.choice([None, rng.choice(list(Rank))]))
            kept.append(play if known.seat == known.turn else OutOfTurn(known.seat, play))
        return kept

    def on_start(self, referee):
        self.on_move((), referee)

    def on_move(self, events, referee):
        rng = self.dice(referee.view, len(events))
        while rng.random() < 0.15 * (1 + self.salt % 4):
            self.meddle(referee, referee.view, rng)

    def meddle(self, referee, known, rng):
        assert known.seat is None
        assert all(player.hand <= known.seen for player in known.players)
        seats = range(len(known.players))
        still_in = [seat for seat in seats if seat not in known.finished + known.resigned]

        def place():
            zone = rng.choice(["hand", "hand", "face-up", "face-down", "reserve"])
            return rng.choice(["pile", "stock", "burned", *[(zone, rng.choice(still_in))] * 5])

        source, to = place(), place()
        zone = source if isinstance(source, str) else source[0]
        owner = known if isinstance(source, str) else known.players[source[1]]
        shown = (
            [] if zone == "face-down" else [*filter(None, getattr(owner, zone.replace("-", "_")))]
        )
        count = None if zone in ("hand", "face-up", "burned") else rng.randrange(4)
        rank = None if zone in ("stock", "face-down") else rng.choice(list(Rank))
        deeds = [
            lambda: referee.move(source, to, count=count),
            lambda: referee.move(source, to, rank=rank),
            lambda: referee.move(source, to, cards=shown[::2]),
            lambda: referee.trade(source, to),
            lambda: referee.show(source, to=rng.choice([None, *seats]), count=count),
            lambda: referee.give_turn(rng.choice(seats)),
            lambda: referee.ask(
                rng.choice(seats), ["yes", "no", "maybe-3"][: rng.randint(1, 3)], wait=False
            ),
            lambda: setattr(referee, "note", rng.choice([None, True, 1, "é<", (), (2, None, "x")])),
        ]
        rng.choice(deeds)()


class Busybody(Meddler):
    """A meddler that also offers moves of its own, burns, rotates places and queues questions."""

    name = "busy-body"

    def lead_key(self, known):
        return self.dice(known, known.seat).choice([None, None, (0,), (1,)])

    def offer(self, moves, known):
        kept, rng = super().offer(moves, known), self.dice(known, "decide")
        own = [*known.hand, *known.players[known.seat].face_up]
        while known.seat == known.turn and known.phase in ("open", "play") and rng.random() < 0.4:
            cards = set(rng.sample(own, min(len(own), rng.randrange(3))))
            kept.append(Decide(rng.choice(["pass", "maybe-3"]), cards=cards))
        return kept

    def meddle(self, referee, known, rng):
        seats = range(len(known.players))
        still_in = [seat for seat in seats if seat not in known.finished + known.resigned]
        zones = ["hand", "face-up", "face-down", "reserve"]
        places = ["pile", "stock", *((zone, seat) for zone in zones for seat in still_in)]
        deeds = [
            lambda: Meddler.meddle(self, referee, known, rng),
            lambda: referee.burn(rng.choice(seats)),
            lambda: referee.trade(*rng.sample(places, rng.randint(3, 5))),
            lambda: known.queued[3:] or referee.ask(rng.choice(seats), ["yes", "no"]),
        ]
        rng.choices(deeds, [2, 1, 1, 2])[0]()
