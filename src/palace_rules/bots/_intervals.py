"""95% intervals in which the deal is the unit, since the games of one deal are not independent."""

import math

import attrs

_Z = 1.959964  # 95% of a normal distribution lies within this many deviations.


@attrs.frozen
class Sums:
    """One count, added up deal by deal. All are whole numbers, so the order does not matter."""

    total: int = 0
    squares: int = 0  # Of each deal's count.
    products: int = 0  # Of each deal's count with its number of games.

    @classmethod
    def of_deal(cls, count: int, games: int) -> "Sums":
        return cls(count, count * count, count * games)

    def __add__(self, other: "Sums") -> "Sums":
        return Sums(
            self.total + other.total, self.squares + other.squares, self.products + other.products
        )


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
