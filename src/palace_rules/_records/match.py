"""A series of games, and the blue cap."""

from collections.abc import Iterable, Iterator
from itertools import islice, repeat
from statistics import fmean
from typing import Literal, TypeAlias

import attrs

from .._base.chain import Chain
from .._base.checks import MAX_PLAYERS, instance, ordered_items, player_count, seat_among
from .._base.errors import StateError, placed
from .._base.fields import Value, converted, from_slots, rebuilt, stored_as
from .._base.text import quote
from .._base.upward import Savable
from .._engine.deal import new_game
from .._engine.seeds import subseed
from .._rules.decks import deck_for
from .._rules.rule_set import BASE, RuleSet, RulesLike, as_rules
from .._values.ranges import Count, MeanPlace, PlayerCount, SeatNumber, Seed
from .._values.result import Result, check_places, places_by_seat
from .._values.state import State
from .record import Record

Dealers = Literal["lot", "loser", "next"]
Names: TypeAlias = tuple[str, ...]
Person: TypeAlias = str | int  # In a match without names, a seat.


@attrs.frozen
class Standing(Savable):
    """One player's totals in a match, as listed by `Match.standings`.

    Attributes:
        seat: The player's current seat, or `None` for a named player who has left the match.
        wins: The number of games that the player finished in first place, not counting draws.
        losses: The number of games that the player finished in last place, not counting draws.
        draws: The number of the player's games in which all players tied.
        mean_place: The player's average place, where 1 is first. Two players who tie for first each
            count 1.5. It is `None` until the player has finished a game.
        name: The player's name, or `None` if the match has no names.
    """

    seat: SeatNumber | None
    wins: Count
    losses: Count
    draws: Count
    mean_place: MeanPlace | None
    name: str | None = attrs.field(default=None, kw_only=True)


def _as_names(value: Iterable[str]) -> Names:
    names = tuple(instance(name, str, "A name") for name in ordered_items(value, "names", "a list"))
    for seat, name in enumerate(names[: MAX_PLAYERS + 1]):
        if not name or name in names[:seat]:
            raise StateError(f"Each person needs a name of their own, so not {quote(name)}.")
    return names


def _as_seatings(value: Iterable[Iterable[str]]) -> tuple[Names, ...]:
    return tuple(map(_as_names, ordered_items(value, "seatings", "a list of lists of names")))


class _Results(Value, Savable):
    __slots__ = ("_latest", "_results", "_seatings", "_standings")

    _results: Chain[Result]
    _seatings: Chain[Names]
    _standings: tuple[Standing, ...]  # Set at first use.
    _latest: "tuple[Record, Match]"  # Set by a session: the latest game, and the match before it.


@stored_as(Chain, tuple, "results", "seatings")
@attrs.frozen(init=False, field_transformer=converted)
class Match(_Results):
    """A series of games, with each player's score.

    A match is the scoreboard. To host one, pass it to `Session.deal`, which deals and counts the
    games for you. If the players have names, they can join, leave and change seats between games.

    You can also keep the score yourself. Call `deal` to start a game, and pass the game's final
    state to `after` to count it. A match is immutable, so `after` returns a new match.

    Attributes:
        players: The number of players, from 2 to 12. The constructor also accepts a list of names
            here, clockwise from seat 0.
        rules: The rules of every game. The constructor accepts a `RuleSet` or its name.
        seed: Makes every deal reproducible. Keep the seed secret, because it reveals the cards.
            With `None`, each deal is seeded by the operating system.
        dealers: How each game's dealer is chosen. `"lot"` picks a random seat. `"loser"` picks the
            loser of the latest game that had exactly one loser. `"next"` picks the player
            clockwise from the previous dealer. If there is no such player, as in the first game,
            the dealer is random.
        results: The result of each game counted so far, oldest first.
        last_dealer: The seat that dealt the latest counted game, or `None` before the first.
        names: The current players' names in seat order. It is empty if the match has no names.
        seatings: For each result, the players' names in that game's seat order. It is empty if the
            match has no names.

    Examples:
        >>> from palace_rules.bots import greedy_bot, play_game
        >>> match = palace.Match(["Ann", "Bo"], "classic", seed=1)
        >>> for _ in range(3):
        ...     record = play_game([greedy_bot, greedy_bot], start=match.deal(), seed=1)
        ...     match = match.after(record.final)
        >>> [(each.name, each.wins) for each in match.standings]
        [('Ann', 0), ('Bo', 3)]
    """

    players: PlayerCount
    rules: RuleSet = attrs.field(default=BASE, converter=as_rules)
    seed: Seed | None = attrs.field(default=None, kw_only=True)
    dealers: Dealers = attrs.field(default="lot", kw_only=True)
    results: tuple[Result, ...] = attrs.field(default=(), kw_only=True)
    last_dealer: SeatNumber | None = attrs.field(default=None, kw_only=True)
    names: Names = attrs.field(default=(), kw_only=True, converter=_as_names)
    seatings: tuple[Names, ...] = attrs.field(default=(), kw_only=True, converter=_as_seatings)

    def __init__(
        self,
        players: int | Iterable[str],
        rules: "RulesLike" = BASE,
        *,
        seed: int | None = None,
        dealers: Dealers = "lot",
        results: "Iterable[Result]" = (),
        last_dealer: int | None = None,
        names: Iterable[str] = (),
        seatings: Iterable[Iterable[str]] = (),
    ) -> None:
        if isinstance(players, Iterable) and not isinstance(players, str):
            people, given = _as_names(players), _as_names(names)
            if given not in ((), people):
                raise StateError("players and names are different lists of names: give only one.")
            players, names = len(people), people
        self.__attrs_init__(
            player_count(players),
            rules,
            seed=seed,
            dealers=dealers,
            results=ordered_items(results, "results", "a list of results"),
            last_dealer=last_dealer,
            names=names,
            seatings=seatings,
        )

    def __attrs_post_init__(self) -> None:
        deck_for(self.players, self.rules)
        if len(self.names) not in (0, self.players):
            raise StateError(f"There are {len(self.names)} names for {self.players} players.")
        if len(self._seatings) != (len(self._results) if self.names else 0):
            raise StateError(
                "seatings must name the people of each result, if the match has names."
            )
        for number, (result, people) in enumerate(self._latest_first()):
            try:
                check_places(result, len(people))
            except StateError as error:
                raise placed(error, f"results[{len(self._results) - 1 - number}]") from None
        if self.last_dealer is not None:
            seat_among(self.last_dealer, len(self._last_people()), "last_dealer")

    def _people(self) -> tuple[Person, ...]:
        return self.names or tuple(range(self.players))

    def _last_people(self) -> tuple[Person, ...]:
        return next(reversed(self._seatings), self._people())

    def _latest_first(self) -> Iterator[tuple[Result, tuple[Person, ...]]]:
        """Each result, with the people in its seats."""
        people = reversed(self._seatings) if self.names else repeat(self._people())
        return zip(reversed(self._results), people, strict=False)

    def _seats_of(self, people: Iterable[Person]) -> list[int]:
        return [self._people().index(each) for each in people if each in self._people()]

    def seated(self, names: Iterable[str]) -> "Match":
        """Return a new match in which the given people play, from the next game on.

        Scores, the blue cap and the turn to deal follow a player's name, not their seat. A player
        who leaves keeps their score and can come back. If a game is in progress, finish it and
        count it with `after` before you change the seats.

        Args:
            names: The players' names, clockwise from seat 0.

        Raises:
            StateError: A name is empty or repeated, or the match has counted games without names.
            RuleSetError: The rules have too few cards for this many players.
        """
        return changed(self, _as_names(names), None)

    def deal(self, dealer: int | None = None) -> "State":
        """Deal the next game, and return its first state. The match itself does not change.

        Args:
            dealer: The seat that deals. By default, the match's `dealers` setting chooses it.
        """
        if dealer is None:
            dealer = self._next_dealer()
        seed = None if self.seed is None else subseed(self.seed, len(self._results))
        return new_game(self.players, self.rules, seed=seed, dealer=dealer)

    def _next_dealer(self) -> int | None:
        due: list[Person] = []
        if self.dealers == "next" and self.last_dealer is not None:
            people, after = self._last_people(), self.last_dealer + 1
            due = [*people[after:], *people[:after]]
        elif self.dealers == "loser":
            games = self._latest_first()
            due = [*islice((people[r.loser] for r, people in games if r.loser is not None), 1)]
        return next(iter(self._seats_of(due)), None)

    def after(self, final_state: "State") -> "Match":
        """Return a new match that also counts the game that ended in `final_state`.

        Each call counts one more game. A `Session` makes this call for you, once for each game.

        Raises:
            StateError: The game is not over, or its rules or its number of players differ from
                the match's.
        """
        game = instance(final_state, State, "The final state")
        if game.result is None:
            raise StateError("The game is not over, so it cannot be counted yet.")
        if len(game.players) != self.players:
            raise StateError(f"The game has {len(game.players)} players, the match {self.players}.")
        if game.rules != self.rules:
            raise StateError(f"The game has the rules {game.rules!r}, the match {self.rules!r}.")
        check_places(game.result, self.players)
        # The constructor would check every earlier result again.
        return from_slots(
            Match,
            players=self.players,
            rules=self.rules,
            seed=self.seed,
            dealers=self.dealers,
            names=self.names,
            last_dealer=seat_among(game.dealer, self.players, "The dealer's seat"),
            _results=self._results.plus(game.result),
            _seatings=self._seatings.plus(self.names) if self.names else self._seatings,
        )

    @property
    def cap(self) -> tuple[int, ...]:
        """The seats that wear the blue cap, which marks the loser and has no effect on play.

        The loser of the latest game wears the cap. If several players shared last place, they all
        wear it. A drawn game does not change the cap. The tuple is empty if nobody has lost yet, or
        if those losers have left the match.
        """
        for result, people in self._latest_first():
            if result.losers:
                return tuple(sorted(self._seats_of(people[seat] for seat in result.losers)))
        return ()

    @property
    def standings(self) -> tuple[Standing, ...]:
        """A `Standing` for each current player in seat order, then for each player who has left."""
        if not hasattr(self, "_standings"):
            object.__setattr__(self, "_standings", self._totals())
        return self._standings

    def _totals(self) -> tuple[Standing, ...]:
        games: dict[Person, list[tuple[Result, int]]] = {person: [] for person in self._people()}
        for result, people in self._latest_first():
            for seat, person in enumerate(people):
                games.setdefault(person, []).append((result, seat))
        return tuple(
            Standing(
                now if now < self.players else None,
                wins=sum(seat in result.winners for result, seat in own),
                losses=sum(seat in result.losers for result, seat in own),
                draws=sum(not result.losers for result, _ in own),
                mean_place=fmean(places_by_seat(r)[seat] for r, seat in own) if own else None,
                name=person if isinstance(person, str) else None,
            )
            for now, (person, own) in enumerate(games.items())
        )

    __reduce__ = rebuilt


def changed(match: Match, names: Iterable[str] | None, rules: RulesLike | None) -> Match:
    """The match with other people, other rules, or both. `None` leaves either as it is."""
    rules = match.rules if rules is None else rules
    if names is None:
        return attrs.evolve(match, rules=rules)
    if match._results and not match.names:
        raise StateError("This match has counted games without names, so it cannot be reseated.")
    people, last_dealer = _as_names(names), match.last_dealer if match._results else None
    return attrs.evolve(
        match, players=len(people), names=people, rules=rules, last_dealer=last_dealer
    )
