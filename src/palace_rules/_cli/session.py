"""What `palace-rules play` saves: a match, its games and its bots."""

from collections.abc import Iterable, Iterator
from typing import cast

import attrs

from .._records.match import Match
from .._records.record import Record
from .._rules.plugin import Plugin
from .._rules.plugin_names import WithInstalled, known_plugins
from .._saving.formats import VERSION
from .._saving.nodes import Node, parse
from .._saving.reader import kind_of, read_value
from .._saving.writer import laid_out, to_data, within_limit
from .choices import plugins_from
from .files import load

DEFAULT_BOTS = ("greedy",)


@attrs.frozen
class Session:
    match: Match  # It does not count the game in `record` until the next is dealt.
    record: Record
    earlier: tuple[Record, ...] = ()  # The latest of the counted games.
    bots: tuple[str, ...] = DEFAULT_BOTS  # Their names, repeated to fill the seats.
    from_record: bool = False  # The file was a bare record, which a session must not replace.

    def games(self) -> Iterator[tuple[int, Record]]:
        """Each game that is kept, with its number in the match."""
        first = len(self.match.results) - len(self.earlier) + 1
        return enumerate([*self.earlier, self.record], first)

    def with_next_game(self) -> "Session":
        match = self.match.after(self.record.final)
        return Session(match, Record(match.deal()), (*self.earlier, self.record), self.bots)


def session_text(session: Session) -> str:
    fields = {
        "kind": "session",
        "version": VERSION,
        "match": to_data(session.match),
        "record": to_data(session.record),
        "bots": session.bots,
        "earlier": [to_data(game) for game in session.earlier],
    }
    return within_limit(laid_out(fields) + "\n")


def load_session(file: str, plugin_names: list[str]) -> Session:
    plugins = WithInstalled(plugins_from(plugin_names))
    return load(file, lambda data: read_session(data, plugins))


def read_session(data: bytes, plugins: Iterable[Plugin] = ()) -> Session:
    """A saved session, or a bare record as the first game of a match."""
    root = parse(data, plugins)
    if kind_of(root, ["record", "session"]) == "record":
        record = cast(Record, read_value(root))
        match = Match(len(record.start.players), record.start.rules)
        return Session(match, record, from_record=True)
    optional = ("bots", "earlier")
    fields = root.fields(("kind", "version", "match", "record", *optional), optional=optional)
    match = cast(Match, read_value(fields["match"], ["match"]))
    return Session(
        match,
        _game_of(match, fields["record"]),
        _earlier(match, fields["earlier"]) if "earlier" in fields else (),
        _bots(match, fields["bots"]) if "bots" in fields else DEFAULT_BOTS,
    )


def _game_of(match: Match, node: Node) -> Record:
    # An installed plugin is made anew each time that it is named, and need not equal the match's.
    game = Node(node.value, known_plugins(match.rules.plugins), node.place)
    record = cast(Record, read_value(game, ["record"]))
    if (match.players, match.rules) != (len(record.start.players), record.start.rules):
        raise node.fault("Its rules or number of players are not those of the match.")
    return record


def _earlier(match: Match, node: Node) -> tuple[Record, ...]:
    games = tuple(_game_of(match, item) for item in node.items(len(match.results)))
    if games and tuple(game.final.result for game in games) != match.results[-len(games) :]:
        raise node.fault("These games do not end as the results of the match say.")
    return games


def _bots(match: Match, node: Node) -> tuple[str, ...]:
    return tuple(item.text() for item in node.items(match.players - 1)) or DEFAULT_BOTS
