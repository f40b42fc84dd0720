"""What a tournament found.

Its 95% intervals take the deal as the unit, since the games of one deal are not independent.
"""

from __future__ import annotations

import math
from typing import Any

import attrs

from .._base.errors import PalaceError
from .._base.text import counted, printable

_Z = 1.959964  # 95% of a normal distribution lies within this many deviations.


@attrs.frozen
class Sums:
    """One count, added up deal by deal. All are whole numbers, so the order does not matter."""

    total: int = 0
    squares: int = 0  # Of each deal's count.
    products: int = 0  # Of each deal's count with its number of games.

    @classmethod
    def of_deal(cls, count: int, games: int) -> Sums:
        return cls(count, count * count, count * games)

    def __add__(self, other: Sums) -> Sums:
        return Sums(
            self.total + other.total, self.squares + other.squares, self.products + other.products
        )


@attrs.frozen
class Tally:
    """One bot's totals."""

    wins: int = 0
    losses: Sums = attrs.Factory(Sums)
    half_places: Sums = attrs.Factory(Sums)  # A tie makes a place such as 2.5.

    def __add__(self, other: Tally) -> Tally:
        return Tally(
            self.wins + other.wins, self.losses + other.losses, self.half_places + other.half_places
        )


@attrs.frozen
class GameRow:
    game: int
    seed: int
    seating: tuple[str, ...]
    leader: int | None
    places: tuple[float, ...]
    length: int
    reason: str


@attrs.resolve_types
@attrs.frozen(repr=False, match_args=False)
class TournamentResult:
    """The statistics that `tournament` returns. Print the result to see them as a table.

    Attributes:
        games: The number of games played. Every bot played in every game.
        draws: The number of games in which all bots tied.
        seed: The tournament's seed. Pass it to `tournament` to reproduce the result.
        tallies: Each bot's name and raw totals. Use `rows` to read them.
        kept: The raw data of each game, if `keep_games` was true. Use `game_rows` to read it.

    Examples:
        >>> from palace_rules.bots import greedy_bot, random_bot, tournament
        >>> result = tournament({"greedy": greedy_bot, "random": random_bot}, 10, "classic", seed=1)
        >>> result.losses
        {'greedy': 0, 'random': 10}
        >>> [(row["name"], row["mean_place"]) for row in result.rows()]
        [('greedy', 1.0), ('random', 2.0)]
    """

    games: int
    draws: int
    seed: int
    tallies: tuple[tuple[str, Tally], ...]
    kept: tuple[GameRow, ...] = attrs.field(default=(), kw_only=True)

    @property
    def losses(self) -> dict[str, int]:
        """A dict from each bot's name to the number of games that the bot lost."""
        return {name: tally.losses.total for name, tally in self.tallies}

    @property
    def mean_place(self) -> dict[str, float]:
        """A dict from each bot's name to its average place, where 1 is first.

        Bots that tie share the mean of their places, so two bots that tie for first each count 1.5.
        """
        return {name: tally.half_places.total / self.games / 2 for name, tally in self.tallies}

    def rows(self) -> list[dict[str, Any]]:
        """Return a dict of statistics for each bot, ready for `json`, `csv` or a data frame.

        The keys are `name`, `games`, `wins`, `losses`, `draws`, `loss_rate` and `mean_place`.
        `loss_rate` is from 0 to 1. Four more keys give the bounds of the 95% confidence intervals:
        `loss_rate_low`, `loss_rate_high`, `mean_place_low` and `mean_place_high`.
        """
        return [self._row(name, tally) for name, tally in self.tallies]

    def game_rows(self) -> list[dict[str, Any]]:
        """Return a dict for each game of the tournament, with these keys.

        - `game`: The game's number, counted from 0.
        - `seed`: The game's seed.
        - `seating`: The name of the bot in each seat.
        - `leader`: The seat that played first.
        - `places`: Each seat's place, where 1 is first.
        - `length`: The number of moves.
        - `reason`: Why the game ended, as in `Result.reason`.

        To replay a game, call `play_game` with the tournament's rules and the row's `seed`. The
        row's `seating` holds names, so pass `[bots[name] for name in row["seating"]]` as the bots.

        Raises:
            PalaceError: `tournament` was called without `keep_games=True`.
        """
        if not self.kept:
            raise PalaceError("The games were not kept: pass keep_games=True to tournament().")
        return [
            attrs.asdict(row) | {"seating": list(row.seating), "places": list(row.places)}
            for row in self.kept
        ]

    def _row(self, name: str, tally: Tally) -> dict[str, object]:
        rates = rate_interval(tally.losses, self.games, len(self.tallies))
        places = place_interval(tally.half_places, self.games, len(self.tallies))
        return {
            "name": name,
            "games": self.games,
            "wins": tally.wins,
            "losses": tally.losses.total,
            "draws": self.draws,
            "loss_rate": tally.losses.total / self.games,
            "loss_rate_low": rates[0],
            "loss_rate_high": rates[1],
            "mean_place": self.mean_place[name],
            "mean_place_low": places[0],
            "mean_place_high": places[1],
        }

    def __str__(self) -> str:
        table = [("bot", "wins", "losses", "loss rate (95%)", "mean place (95%)")]
        table += [
            (
                printable(row["name"]),
                f"{row['wins']:,}",
                f"{row['losses']:,}",
                "{loss_rate:.1%} ({loss_rate_low:.1%} to {loss_rate_high:.1%})".format(**row),
                "{mean_place:.2f} ({mean_place_low:.2f} to {mean_place_high:.2f})".format(**row),
            )
            for row in self.rows()
        ]
        first, *widths = (max(map(len, column)) for column in zip(*table, strict=True))
        lines = [
            "  ".join([name.ljust(first), *map(str.rjust, rest, widths)]) for name, *rest in table
        ]
        totals = f"{counted(self.games, 'game')}, {counted(self.draws, 'draw')}, seed {self.seed}"
        return "\n".join([*lines, totals])

    def __repr__(self) -> str:
        return f"<TournamentResult of {self.games} games, losses {self.losses}>"


def _spread(sums: Sums, games: int, a_deal: int) -> tuple[float, float]:
    """The variance of the total, and how many standard errors make 95%."""
    whole, rest = divmod(games, a_deal)
    deals, mean = whole + bool(rest), sums.total / games
    if deals == 1:
        return 0, 1e9  # One deal says nothing about another.
    squares = sums.squares - 2 * mean * sums.products + mean**2 * (whole * a_deal**2 + rest**2)
    return max(squares, 0) * deals / (deals - 1), _students_t(deals - 1)


def _students_t(freedom: int) -> float:
    series = _Z + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3 + 1.59 / freedom**4
    return {1: 12.706, 2: 4.303}.get(freedom, series)


def rate_interval(sums: Sums, games: int, a_deal: int) -> tuple[float, float]:
    """Wilson's interval, for as many independent games as would vary as much as these did."""
    variance, t = _spread(sums, games, a_deal)
    rate = sums.total / games
    # The 1s keep a few equal deals from passing for certainty.
    worth = games * (games * rate * (1 - rate) + 1) / (variance + 1)
    centre, margin = rate * worth + t**2 / 2, t * math.sqrt(rate * (1 - rate) * worth + t**2 / 4)
    low, high = ((centre + side) / (worth + t**2) for side in (-margin, margin))
    return max(low, 0.0) if rate > 0 else 0.0, min(high, 1.0) if rate < 1 else 1.0


def place_interval(half_places: Sums, games: int, a_deal: int) -> tuple[float, float]:
    variance, t = _spread(half_places, games, a_deal)
    mean, margin = half_places.total / games / 2, t * math.sqrt(variance / 4 + 1) / games
    return max(mean - margin, 1.0), min(mean + margin, float(a_deal))
