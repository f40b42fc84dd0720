"""Many games between the same bots."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Iterator, Mapping
from concurrent.futures import Executor, Future
from contextlib import closing
from operator import add
from random import Random

import attrs

from .._base.checks import flag, instance, player_count, positive, wrong_type
from .._engine.deal import new_game
from .._engine.seeds import seed_or_fresh, subseed
from .._kernel.rules.knowledge import shuffled
from .._rules.decks import deck_for
from .._rules.rule_set import BASE, RuleSet, RulesLike, as_rules
from .._values.result import places_by_seat
from ._bot import Bot, BotLike, as_bot
from ._game import Game, own_copy
from ._standings import GameRow, Sums, Tally, TournamentResult

# A batch is large enough to dwarf the cost of sending it, and there are enough to keep every
# worker busy to the end. Only so many are out at once, so memory does not grow with the games.
_LARGEST_BATCH = 100
_BATCHES_OUT = 100


def tournament(
    bots: Mapping[str, BotLike],
    games: int,
    rules: RulesLike = BASE,
    *,
    seed: int | None = None,
    executor: Executor | None = None,
    progress: Callable[[int], object] | None = None,
    keep_games: bool = False,
) -> TournamentResult:
    """Play many games between the same bots, and return each bot's statistics.

    Every bot plays in every game. To reduce the effect of luck, each deal is repeated with the bots
    in different seats, so that every bot plays every hand. Each bot also follows each other bot
    equally often. With n bots, that balance is exact if `games` is a multiple of n × (n - 1).

    Args:
        bots: A mapping from name to bot, with 2 to 12 entries. A bot that defines `begin` or
            `observe` is deep-copied for each game. Other bots must not keep state between calls.
        games: The total number of games to play.
        rules: A `RuleSet` or its name.
        seed: Makes the result reproducible. The result does not depend on the `executor`.
        executor: A `concurrent.futures.Executor` that plays games in parallel. For a process pool,
            the bots and plugins must be picklable. By default, games are played in this thread.
        progress: A callback that is called periodically with the number of games played so far.
        keep_games: Whether to keep data on each game for `TournamentResult.game_rows`. If false,
            memory use does not grow with the number of games.

    Raises:
        BotError: A bot raised an exception or made an illegal move. If several games fail, the
            error is for the earliest game.

    Examples:
        >>> from palace_rules.bots import counting_bot, greedy_bot, tournament
        >>> bots = {"counting": counting_bot, "greedy": greedy_bot}
        >>> print(tournament(bots, 100, "classic", seed=1))
        bot       wins  losses         loss rate (95%)     mean place (95%)
        counting    64      36  36.0% (27.9% to 45.0%)  1.36 (1.27 to 1.45)
        greedy      36      64  64.0% (55.0% to 72.1%)  1.64 (1.55 to 1.73)
        100 games, 0 draws, seed 1
    """
    if not isinstance(bots, Mapping):
        raise wrong_type("bots", "a mapping of names to bots", bots)
    if executor is not None and not hasattr(executor, "submit"):
        raise wrong_type("executor", "an Executor such as ProcessPoolExecutor(2)", executor)
    if progress is not None and not callable(progress):
        raise wrong_type("progress", "a function", progress)
    entrants = {instance(name, str, "A bot's name"): as_bot(bot) for name, bot in bots.items()}
    rules, games, count = as_rules(rules), positive(games, "games"), player_count(len(entrants))
    deck_for(count, rules)
    plan = _Plan(entrants, rules, games, seed_or_fresh(seed), flag(keep_games, "keep_games"))

    deals = -(-games // count)
    size = max(1, min(deals // _BATCHES_OUT, _LARGEST_BATCH // count))
    batches = (range(first, min(first + size, deals)) for first in range(0, deals, size))
    totals = _Totals([Tally()] * count)
    with closing(_results(plan.play, batches, executor)) as results:
        for more in results:
            totals.add(more)
            if progress is not None:
                progress(totals.games)
    tallies = tuple(zip(bots, totals.tallies, strict=True))
    return TournamentResult(games, totals.draws, plan.seed, tallies, kept=tuple(totals.rows))


@attrs.define
class _Totals:
    tallies: list[Tally]
    games: int = 0
    draws: int = 0
    rows: list[GameRow] = attrs.Factory(list)

    def add(self, more: _Totals) -> None:
        self.tallies = list(map(add, self.tallies, more.tallies))
        self.games += more.games
        self.draws += more.draws
        self.rows += more.rows


@attrs.frozen
class _Plan:
    bots: dict[str, Bot]
    rules: RuleSet
    games: int
    seed: int
    keep_games: bool

    def play(self, deals: range) -> _Totals:
        totals = _Totals([Tally()] * len(self.bots))
        for deal in deals:
            totals.add(self._play_deal(deal))
        return totals

    def _play_deal(self, deal: int) -> _Totals:
        names, count = list(self.bots), len(self.bots)
        seed = subseed(self.seed, "deal", deal)
        start = new_game(count, self.rules, seed=seed)
        orders = seatings(count, deal, self.seed)[: self.games - deal * count]
        totals = _Totals([], len(orders))
        wins, losses, half_places = [0] * count, [0] * count, [0] * count
        for number, order in enumerate(orders, deal * count):
            seating = tuple(names[bot] for bot in order)
            game = Game(start, [own_copy(self.bots[name]) for name in seating], seed, seating)
            game.play_on()
            result = game.state.result
            assert result is not None
            places = tuple(places_by_seat(result))
            totals.draws += not result.losers
            for seat, bot in enumerate(order):
                wins[bot] += seat in result.winners
                losses[bot] += seat in result.losers
                half_places[bot] += round(2 * places[seat])
            if self.keep_games:
                facts = (seating, game.leader, places, len(game.moves), result.reason)
                totals.rows.append(GameRow(number, seed, *facts))
        totals.tallies = [
            Tally(won, Sums.of_deal(lost, len(orders)), Sums.of_deal(placed, len(orders)))
            for won, lost, placed in zip(wins, losses, half_places, strict=True)
        ]
        return totals


def _results(
    play: Callable[[range], _Totals], batches: Iterator[range], executor: Executor | None
) -> Generator[_Totals, None, None]:
    if executor is None:
        yield from map(play, batches)
        return
    out: deque[Future[_Totals]] = deque()
    try:
        for batch in batches:
            out.append(executor.submit(play, batch))
            if len(out) == _BATCHES_OUT:
                yield out.popleft().result()
        while out:
            yield out.popleft().result()
    finally:
        for future in out:
            future.cancel()


def seatings(count: int, deal: int, seed: int) -> list[list[int]]:
    """For each game of a deal, the number of the bot in each seat.

    The games form a Williams square: every bot has every seat, and along the rows every bot follows
    every other as evenly as can be. Round a table the last seat is followed by the first, which
    favours a few pairs. So the bots are relabelled from deal to deal, until after one deal fewer
    than there are bots, every pair has had that turn.
    """
    block, number = divmod(deal, count - 1)
    row = _zigzag(count)
    if count % 2:
        # The favoured pairs form a ring. An odd square is even only with its mirror image.
        ring = _ring(count, number // 2)
        labels = {place * (count // 2) % count: bot for place, bot in enumerate(ring)}
        row = row[::-1] if number % 2 else row
    else:
        # The favoured pairs are those of one round of an all-play-all.
        ring = _ring(count, number)
        labels = dict(enumerate(ring[::2] + ring[1::2]))
    # A new shuffle for each block evens out who sits two or more seats after whom.
    bots = bytes(range(count))
    if count > 3:
        bots = shuffled(bots, Random(subseed(seed, "seating", block)).random)
    return [[bots[labels[(place + game) % count]] for place in row] for game in range(count)]


def _zigzag(count: int) -> list[int]:
    """0, 1, -1, 2, -2 and so on, modulo `count`."""
    return [(step + 1) // 2 * (1 if step % 2 else -1) % count for step in range(count)]


def _ring(count: int, turn: int) -> list[int]:
    """One bot stays put, while the zigzag through the others turns."""
    return [0, *(1 + (place + turn) % (count - 1) for place in _zigzag(count - 1))]
