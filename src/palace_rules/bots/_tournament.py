"""Many games between the same bots."""

from collections import deque
from collections.abc import Callable, Generator, Iterator, Mapping
from concurrent.futures import Executor, Future
from contextlib import closing
from functools import partial
from typing import TypeAlias

from .._engine.chance import seed_or_fresh, subseed
from .._engine.deal import new_game
from .._engine.decks import deck_for
from .._values.checks import instance, player_count, positive, wrong_type
from .._values.rules import BASE, RuleSet, RulesLike, as_rules
from .._values.state import places_by_seat
from ._play import as_bot, play_out
from ._simple import Bot
from ._standings import Tally, TournamentResult

_Totals: TypeAlias = tuple[int, int, list[Tally]]  # Games, draws, and a tally for each bot.

# A batch is large enough to dwarf the cost of sending it, and there are enough to keep every
# worker busy to the end. Only so many are out at once, so memory does not grow with the games.
_LARGEST_BATCH = 100
_BATCHES_OUT = 100


def tournament(
    bots: Mapping[str, Bot],
    games: int,
    rules: RulesLike = BASE,
    *,
    seed: int | None = None,
    executor: Executor | None = None,
    progress: Callable[[int], object] | None = None,
) -> TournamentResult:
    """Play `games` games with every bot at the table.

    Each deal is played once for each bot, with the seats rotated, so that luck evens out.

    Args:
        bots: 2 to 12 bots, by name. They must not remember anything between games.
        games: How many. A multiple of the number of bots gives every bot every hand.
        rules: A `RuleSet` or its name.
        seed: Gives the same result with any executor, or none.
        executor: Where to play. For a process pool, the bots and plugins must pickle.
        progress: Called now and then with the number of games played.

    Raises:
        BotError: A bot raised or moved illegally. It is the first such game that is reported.
    """
    if not isinstance(bots, Mapping):
        raise wrong_type("bots", "a mapping of names to bots", bots)
    entrants = [(instance(name, str, "A bot's name"), as_bot(bot)) for name, bot in bots.items()]
    rules, games = as_rules(rules), positive(games, "games")
    deck_for(player_count(len(entrants)), rules)
    seed = seed_or_fresh(seed)

    size = max(1, min(games // _BATCHES_OUT, _LARGEST_BATCH))
    batches = (range(first, min(first + size, games)) for first in range(0, games, size))
    played = draws = 0
    tallies = [Tally()] * len(entrants)
    with closing(_results(partial(_play, entrants, rules, seed), batches, executor)) as results:
        for more_games, more_draws, more in results:
            played, draws = played + more_games, draws + more_draws
            tallies = [tally + gain for tally, gain in zip(tallies, more, strict=True)]
            if progress is not None:
                progress(played)
    return TournamentResult(games, draws, seed, tuple(zip(bots, tallies, strict=True)))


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


def _play(entrants: list[tuple[str, Bot]], rules: RuleSet, seed: int, batch: range) -> _Totals:
    count = len(entrants)
    draws = 0
    tallies = [Tally()] * count
    for game in batch:
        deal, rotation = divmod(game, count)
        order = [(seat + rotation) % count for seat in range(count)]
        names, bots = zip(*(entrants[index] for index in order), strict=True)
        deal_seed = subseed(seed, "deal", deal)
        _, final = play_out(new_game(count, rules, seed=deal_seed), bots, names, deal_seed)
        result = final.result
        assert result is not None
        draws += not result.losers
        for seat, place in enumerate(places_by_seat(result)):
            half = round(2 * place)
            tallies[order[seat]] += Tally(
                seat in result.winners, seat in result.losers, half, half**2
            )
    return len(batch), draws, tallies
