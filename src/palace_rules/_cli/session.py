"""What `palace-rules play` saves: a match, its games and its bots."""

from collections.abc import Iterable, Iterator
from typing import cast

import attrs

from .._base.checks import MAX_PLAYERS
from .._base.errors import ParseError
from .._records.match import Match
from .._records.record import Record
from .._rules.plugin import Plugin
from .._rules.plugin_names import WithInstalled
from .._saving.codec import TEXT, AnyCodec, list_of, object_of
from .._saving.formats import VERSION
from .._saving.reader import kind_and_fields, read_json, saved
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
    return read_json(data, _read, plugins)


def _read(data: object) -> Session:
    kind, fields = kind_and_fields(data, ["record", "session"])
    if kind == "record":
        record = cast(Record, _RECORD.read(data))
        return Session(
            Match(len(record.start.players), record.start.rules), record, from_record=True
        )
    session = _SESSION.read(fields)
    match, earlier = session.match, session.earlier
    for game in (*earlier, session.record):
        if (match.players, match.rules) != (len(game.start.players), game.start.rules):
            raise ParseError("A game's rules or number of players are not those of the match.")
    if earlier and tuple(game.final.result for game in earlier) != match.results[-len(earlier) :]:
        raise ParseError("earlier: These games do not end as the results of the match say.")
    if len(session.bots) >= match.players:
        raise ParseError(f"bots: Expected {match.players - 1} entries at most.")
    return attrs.evolve(session, bots=session.bots or DEFAULT_BOTS)


_RECORD = saved(["record"])
_FIELDS: dict[str, AnyCodec] = {
    "match": saved(["match"]),
    "record": _RECORD,
    "bots": list_of(TEXT, MAX_PLAYERS),
    "earlier": list_of(_RECORD),
}
_SESSION = object_of(_FIELDS, ("bots", "earlier"), Session, attrs.asdict)
