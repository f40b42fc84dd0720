"""A match together with its current game and its bots."""

from __future__ import annotations

import copy
from collections.abc import Iterable, Mapping

import attrs

import palace_rules  # Only for annotations.

from .._base.chain import Chain
from .._base.checks import flag, instance, ordered_items, seat_among, wrong_type
from .._base.errors import StateError
from .._base.fields import FrozenPairs, Value, from_slots, rebuilt, stored_as
from .._base.upward import Savable
from .._rules.rule_set import RulesLike
from .._values.events import Event
from .._values.illegal_move import refused
from .._values.moves import Move, Resign
from .match import Match, changed
from .record import Record, is_same_game

_NO_BOTS: Mapping[int, str] = FrozenPairs()


def _as_bots(bots: Mapping[int, str], players: int) -> Mapping[int, str]:
    if not isinstance(bots, Mapping):
        raise wrong_type("bots", "a mapping of seats to the names of bots", bots)
    pairs = (
        (seat_among(seat, players, "A bot's seat"), instance(name, str, "A bot's name"))
        for seat, name in bots.items()
    )
    return FrozenPairs(tuple(sorted(pairs)))


class _Counted(Value, Savable):
    __slots__ = ("_earlier", "match")

    _earlier: Chain[Record]
    match: Match


@stored_as(Chain, tuple, "earlier")
@attrs.resolve_types
@attrs.frozen(init=False, repr=False)
class Session(_Counted):
    """A match, its current game and its bots. A server, an app or a chat bot keeps one per table.

    Start with `Session.deal`. A session counts each game once, for the people who played it. It is
    immutable, so each method that changes something returns a new session. Save it with `to_json`.
    A session includes every hidden card, so never send it to a player.

    Call the constructor to continue a bare `Record`, or to undo a move, as in
    `Session(session.match, session.record.until(-1), earlier=session.earlier, bots=session.bots)`.
    It takes the match as it stood before the game. A session's own `match` will do as well, even
    after the game has ended.

    Attributes:
        match (Match): The score. It counts the current game from the move that ends that game.
        record: The current game.
        earlier: The games before the current game, oldest first, as far as they have been kept.
        bots: A mapping from each seat that a bot plays to that bot's name. A name is only text, so
            loading a session never imports a bot.

    Examples:
        >>> session = palace.Session.deal(palace.Match(["Ann", "Bo"], "classic"))
        >>> session = session.receive("resign", seat=1, revision=session.revision)
        >>> [(each.name, each.wins) for each in session.match.standings]
        [('Ann', 1), ('Bo', 0)]
        >>> session = session.next_game(names=["Bo", "Cy"])
        >>> session.match.cap, len(session.earlier)
        ((0,), 1)
    """

    _before: Match = attrs.field(alias="match")  # It never counts the current game.
    record: Record
    earlier: tuple[Record, ...] = attrs.field(default=(), kw_only=True)
    bots: Mapping[int, str] = attrs.field(default=_NO_BOTS, kw_only=True)

    def __init__(
        self,
        match: Match,
        record: Record,
        *,
        earlier: Iterable[Record] = (),
        bots: Mapping[int, str] = _NO_BOTS,
    ) -> None:
        start = instance(record, Record, "The record").start
        match = _without(instance(match, Match, "The match"), record)
        if (match.players, match.rules) != (len(start.players), start.rules):
            raise StateError("The game's rules or number of players are not those of the match.")
        games = ordered_items(earlier, "earlier", "a list of records")
        results = tuple(instance(game, Record, "An earlier game").final.result for game in games)
        if results and results != match.results[-len(results) :]:
            raise StateError("The earlier games do not end as the latest results of the match say.")
        self.__attrs_init__(match, record, earlier=games, bots=_as_bots(bots, match.players))
        object.__setattr__(self, "match", _counting(match, record))

    @classmethod
    def deal(cls, match: Match, *, bots: Mapping[int, str] = _NO_BOTS) -> Session:
        """Start a session by dealing the next game of `match`.

        Args:
            match: The players, the rules, and the score so far.
            bots: A mapping from seat to the name of a bot, such as `{1: "greedy"}`.
        """
        return cls(match, Record(instance(match, Match, "The match").deal()), bots=bots)

    @property
    def revision(self) -> str:
        """A short string that identifies the current game, and how far that game has got.

        It works like `Record.revision`, but no two games of a session share a revision.
        """
        return self._prefix() + self.record.revision

    def _prefix(self) -> str:
        return f"{len(self._before._results)}."

    def _within_game(self, revision: str) -> str | None:
        """The record's own revision, or `None` if `revision` is not of the current game."""
        is_this_game = isinstance(revision, str) and revision.startswith(self._prefix())
        return revision.removeprefix(self._prefix()) if is_this_game else None

    def events_since(self, revision: str, viewer: int | None = None) -> tuple[Event, ...] | None:
        """Return the events of every move since `revision`, as `Record.events_since` does.

        Args:
            revision: The latest revision that the client saw.
            viewer: The client's seat, or `None` for a spectator.

        Returns:
            The events in order, or `None` if the current game never had that revision. After
                `None`, send the client a fresh view.
        """
        seen = self._within_game(revision)
        return None if seen is None else self.record.events_since(seen, viewer)

    def receive(
        self,
        move: Move | Resign | str,
        *,
        seat: int | None,
        revision: str,
        words: palace_rules.wording.Wording | None = None,
    ) -> Session:
        """Check an untrusted move from a client, and return a new session with the move added.

        The arguments are those of `Record.receive`, but `revision` is the session's. A move that
        was meant for another game is refused as `stale`. A seat that has a bot can move too.

        Raises:
            IllegalMoveError: The move was refused, and the error's `code` says why.
        """
        if (seen := self._within_game(revision)) is None:
            raise refused("stale", {}, self.match.rules)
        return self._with(self.record.receive(move, seat=seat, revision=seen, words=words))

    def after(self, move: Move | Resign) -> Session:
        """Return a new session with one more move. For a move that a client sent, use `receive`.

        Raises:
            IllegalMoveError: The move was refused, and the error's `code` says why.
        """
        return self._with(self.record.after(move))

    def with_bots(self, bots: Mapping[int, str]) -> Session:
        """Return a new session in which bots play exactly these seats, from now on.

        Use it when a person leaves or comes back in the middle of a game. A seat's result still
        goes to the person whose seat it is.
        """
        return self._with(self.record, _as_bots(bots, self.match.players))

    def _with(self, record: Record, bots: Mapping[int, str] | None = None) -> Session:
        """Replace the record, without the constructor, which checks every earlier game."""
        return from_slots(
            Session,
            _before=self._before,
            match=_counting(self._before, record),
            record=record,
            _earlier=self._earlier,
            bots=self.bots if bots is None else bots,
        )

    def next_game(
        self,
        *,
        names: Iterable[str] | None = None,
        rules: RulesLike | None = None,
        bots: Mapping[int, str] | None = None,
        keep_games: bool = True,
    ) -> Session:
        """Return a new session in which the next game has been dealt.

        Args:
            names: The players from now on, clockwise from seat 0, as for `Match.seated`.
            rules: The rules from now on, as a `RuleSet` or its name.
            bots: The bots from now on. By default, each bot stays with the name that it played for.
            keep_games: Whether to keep the finished games in `earlier`. With `False`, only their
                results are kept, so a saved session stays small.

        Raises:
            StateError: The current game is not over, or `names` is refused by `Match.seated`.
            RuleSetError: The rules have too few cards for this many players.
        """
        if not self.record.final.is_over:
            raise StateError("The game is not over, so the next game cannot be dealt yet.")
        match = changed(self.match, names, rules)
        if bots is None and match.names:
            by_name = {self.match.names[seat]: bot for seat, bot in self.bots.items()}
            bots = {seat: by_name[name] for seat, name in enumerate(match.names) if name in by_name}
        earlier = (*self._earlier, self.record) if flag(keep_games, "keep_games") else ()
        record = Record(match.deal())
        return Session(match, record, earlier=earlier, bots=self.bots if bots is None else bots)

    def __repr__(self) -> str:
        games = f"{self._before!r}, {self.record!r}, earlier={self.earlier!r}"
        return f"Session({games}, bots={self.bots!r})"

    __reduce__ = rebuilt


def _counting(before: Match, record: Record) -> Match:
    """Return the match `before`, with the game counted if the game is over.

    The new match remembers that game, so that `_without` can take the game out again.
    """
    if not record.final.is_over:
        return before
    match = before.after(record.final)
    object.__setattr__(match, "_latest", (record, before))
    return match


def _without(match: Match, record: Record) -> Match:
    """If a session has counted this game in `match`, return the match from before the game."""
    if not hasattr(match, "_latest"):
        return match
    counted, before = match._latest
    # A copy has no `_latest`, which would keep every earlier game in memory.
    return before if is_same_game(counted, record) else copy.copy(match)
