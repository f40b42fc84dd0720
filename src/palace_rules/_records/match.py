"""A series of games, and the blue cap."""

from collections.abc import Iterable
from typing import Literal, get_args

import attrs

from .._base.chain import Chain
from .._base.checks import in_order, instance, player_count, seat_among, whole
from .._base.errors import PalaceError, StateError
from .._base.fields import Value, choice, converted, rebuilt, stored_as
from .._engine.deal import new_game
from .._engine.seeds import subseed
from .._rules.decks import deck_for
from .._rules.rule_set import BASE, RuleSet, as_rules
from .._table.result import Result, places_by_seat
from .._table.state import State

Dealers = Literal["lot", "loser", "next"]


@attrs.frozen(field_transformer=converted)
class Standing:
    """One seat's score in a match.

    Attributes:
        seat: The seat.
        wins: Games in which it held the first place.
        losses: Games in which it held the last place.
        draws: Games in which everybody shared one place.
        mean_place: From 1, with seats that tie sharing the mean; `None` before the first game.
    """

    seat: int
    wins: int
    losses: int
    draws: int
    mean_place: float | None


def _as_players(value: int) -> int:
    return player_count(value)


def _as_seed(value: int | None) -> int | None:
    return None if value is None else whole(value, "The seed")


def _as_results(value: Iterable[Result]) -> tuple[Result, ...]:
    return in_order(value, "results", "a list of results")


def _as_dealers(value: str) -> str:
    return choice(value, get_args(Dealers), "dealers", PalaceError)


class _Results(Value):
    __slots__ = ("_results",)

    _results: Chain[Result]


@stored_as(Chain, tuple, "results")
@attrs.frozen(field_transformer=converted)
class Match(_Results):
    """A series of games among the same seats.

    Attributes:
        players: 2 to 12.
        rules: A `RuleSet` or its name.
        seed: Fixes every deal, so keep it secret. With none, each comes from the operating system.
        dealers: Who deals: a seat drawn by `"lot"`, the last single `"loser"`, or the `"next"`
            seat clockwise. Until there is such a seat, it is drawn by lot.
        results: The games counted so far.
        last_dealer: Who dealt the last of them.
    """

    players: int = attrs.field(converter=_as_players)
    rules: RuleSet = attrs.field(default=BASE, converter=as_rules)
    seed: int | None = attrs.field(default=None, kw_only=True, converter=_as_seed)
    dealers: Dealers = attrs.field(default="lot", kw_only=True, converter=_as_dealers)
    results: tuple[Result, ...] = attrs.field(default=(), kw_only=True, converter=_as_results)
    last_dealer: int | None = attrs.field(default=None, kw_only=True)

    def __attrs_post_init__(self) -> None:
        deck_for(self.players, self.rules)
        if self.last_dealer is not None:
            seat_among(self.last_dealer, self.players, "last_dealer")
        seats = list(range(self.players))
        for number, result in enumerate(self.results):
            places = instance(result, Result, "A result").places
            if sorted(seat for place in places for seat in place) != seats:
                raise StateError(f"results[{number}] must place each of {self.players} seats once.")

    def deal(self, dealer: int | None = None) -> State:
        """The first state of the next game. Naming a `dealer` overrides `dealers`."""
        if dealer is None:
            dealer = self._next_dealer()
        seed = None if self.seed is None else subseed(self.seed, len(self._results))
        return new_game(self.players, self.rules, seed=seed, dealer=dealer)

    def _next_dealer(self) -> int | None:
        if self.dealers == "next" and self.last_dealer is not None:
            return (self.last_dealer + 1) % self.players
        if self.dealers == "loser":
            return next((r.loser for r in reversed(self._results) if r.loser is not None), None)
        return None

    def after(self, final_state: State) -> "Match":
        """This match with one more game counted.

        Raises:
            StateError: The game is not over, or has other rules or another number of players.
        """
        game = instance(final_state, State, "The final state")
        if game.result is None:
            raise StateError("The game is not over, so it cannot be counted yet.")
        if len(game.players) != self.players:
            raise StateError(f"The game has {len(game.players)} players, the match {self.players}.")
        if game.rules != self.rules:
            raise StateError(f"The game has the rules {game.rules!r}, the match {self.rules!r}.")
        # Only the new result is checked, so that a long match stays cheap to add to.
        longer = attrs.evolve(self, results=[game.result], last_dealer=game.dealer)
        object.__setattr__(longer, "_results", self._results.plus(game.result))
        return longer

    @property
    def cap(self) -> tuple[int, ...]:
        """Who wears the blue cap: the losers of the last game that had any."""
        return next((result.losers for result in reversed(self._results) if result.losers), ())

    @property
    def standings(self) -> tuple[Standing, ...]:
        """Each seat's score, in seat order."""
        places = [places_by_seat(result) for result in self.results]
        return tuple(
            Standing(
                seat,
                wins=sum(seat in result.winners for result in self.results),
                losses=sum(seat in result.losers for result in self.results),
                draws=sum(not result.losers for result in self.results),
                mean_place=sum(game[seat] for game in places) / len(places) if places else None,
            )
            for seat in range(self.players)
        )

    __reduce__ = rebuilt
