"""A session's costs after 10 and 1,000 games. Run `python tests/benchmarks/sessions.py`."""

from random import Random
from statistics import median

import palace_rules as palace
from palace_rules.bots import greedy_bot, next_move
from palace_rules.wording import Wording

from rounds import Rounds, row

BOTS = dict.fromkeys(range(3), greedy_bot)
WORDS = Wording("classic", "fr")


def played_out(session):
    while move := next_move(session.record, BOTS, Random(1)):
        session = session.after(move)
    return session


def after_games(count, last_game):
    """A session that has kept `count` games, and starts the same game as every other."""
    session = played_out(palace.Session.deal(palace.Match(["Ann", "Bo", "Cy"], "classic", seed=1)))
    for _ in range(count - 1):
        session = played_out(session.next_game())
    earlier = (*session.earlier, session.record)
    return palace.Session(session.match, last_game.until(0), earlier=earlier)


def main():
    game = played_out(palace.Session.deal(palace.Match(3, "classic", seed=2))).record
    steps = [(seat, move, WORDS.move(move)) for seat, move, _ in game.history()]

    def after(session):
        for _, move, _ in steps:
            session = session.after(move)
        return len(steps)

    def receive(session):
        for seat, _, text in steps:
            seen = session.revision
            session = session.receive(text, seat=seat, revision=seen, words=WORDS)
            assert session.events_since(seen, seat)
        return len(steps)

    def next_game(session):
        return bool(session.after(palace.Resign(0)).after(palace.Resign(1)).next_game())

    def to_json(session):
        return bool(palace.to_json(session))

    def to_json_of_results(session):
        return to_json(palace.Session(session.match, session.record))

    sessions = {count: after_games(count, game) for count in (10, 1000)}
    row("microseconds, after so many games", [10, 1000, "ratio"])
    for work in (after, receive, next_game, to_json, to_json_of_results):
        rounds = Rounds({n: lambda _, s=s, work=work: work(s) for n, s in sessions.items()}, 11)
        times = [f"{1e6 / median(rounds.rates[count]):,.0f}" for count in sessions]
        row(work.__name__, [*times, rounds.ratio(10, 1000)])


if __name__ == "__main__":
    main()
