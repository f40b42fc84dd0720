"""What a tournament found."""

import math
from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

import attrs

from .._values.words import counted, printable

_Z = 1.959964  # 95% of a normal distribution lies within this many deviations.


@attrs.frozen
class Tally:
    """One bot's totals. All are whole numbers, so they add up alike in any order."""

    wins: int = 0
    losses: int = 0
    half_places: int = 0  # A tie makes a place such as 2.5.
    half_places_squared: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.wins + other.wins,
            self.losses + other.losses,
            self.half_places + other.half_places,
            self.half_places_squared + other.half_places_squared,
        )


@attrs.frozen(repr=False, match_args=False)
class TournamentResult:
    """How each bot did. `str` gives a table.

    Attributes:
        games: How many games were played; every bot was in each.
        draws: Games in which everybody shared one place.
        seed: Repeats the tournament.
    """

    games: int
    draws: int
    seed: int
    _tallies: tuple[tuple[str, Tally], ...]

    @property
    def losses(self) -> Mapping[str, int]:
        """Games lost, by name."""
        return MappingProxyType({name: tally.losses for name, tally in self._tallies})

    @property
    def mean_place(self) -> Mapping[str, float]:
        """Mean place from 1, by name. Seats that tie share the mean of the places they fill."""
        return MappingProxyType({row["name"]: row["mean_place"] for row in self.rows()})

    def rows(self) -> list[dict[str, Any]]:
        """A plain dict for each bot, fit for `json`, `csv` or a data frame.

        The keys are `name`, `games`, `wins`, `losses`, `draws`, `loss_rate` and `mean_place`, and
        the ends of their 95% intervals: `loss_rate_low`, `loss_rate_high`, `mean_place_low` and
        `mean_place_high`.
        """
        return [self._row(name, tally) for name, tally in self._tallies]

    def _row(self, name: str, tally: Tally) -> dict[str, Any]:
        games = self.games
        low, high = _wilson(tally.losses, games)
        mean = tally.half_places / games / 2
        margin = math.inf
        if games > 1:
            squares = (tally.half_places_squared - tally.half_places**2 / games) / 4
            margin = _Z * math.sqrt(max(squares, 0) / (games - 1) / games)
        return {
            "name": name,
            "games": games,
            "wins": tally.wins,
            "losses": tally.losses,
            "draws": self.draws,
            "loss_rate": tally.losses / games,
            "loss_rate_low": low,
            "loss_rate_high": high,
            "mean_place": mean,
            "mean_place_low": max(mean - margin, 1.0),
            "mean_place_high": min(mean + margin, float(len(self._tallies))),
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
        return f"<TournamentResult of {self.games} games, losses {dict(self.losses)}>"


def _wilson(count: int, games: int) -> tuple[float, float]:
    """Wilson's interval for a rate, which stays honest near 0 and 1."""
    centre = count + _Z**2 / 2
    margin = _Z * math.sqrt(count * (games - count) / games + _Z**2 / 4)
    low, high = ((centre + side) / (games + _Z**2) for side in (-margin, margin))
    return 0.0 if count == 0 else low, 1.0 if count == games else high
