"""The files that `play`, `replay` and `review` open: a session, or a record of one game."""

import os
from collections.abc import Iterator

import attrs

from .._base.text import printable
from .._records.match import Match
from .._records.record import Record
from .._records.session import Session
from .._rules.plugin import Plugin
from .._rules.plugin_names import WithInstalled
from .._saving.reader import from_json
from .._saving.writer import to_json
from ..wording._voice import N_, Voice
from .files import FileInTheWayError, free_name, load, save
from .streams import show

DEFAULT_FILE = "palace.json"


@attrs.define
class MatchFile:
    """The file in which a match is kept, with what was last read from it or written to it."""

    name: str
    data: bytes | None = None
    session: Session | None = None

    def is_named(self, name: str) -> bool:
        return len({os.path.realpath(os.path.expanduser(each)) for each in (name, self.name)}) == 1

    def save(self, session: Session, voice: Voice) -> None:
        """If another program has changed the file, leave it, and go on in a new file beside it."""
        text = to_json(session)
        try:
            save(self.name, text, voice, replacing=self.data)
        except FileInTheWayError:
            if self.data is None:
                raise
            changed, other = self.name, free_name(self.name)
            save(other, text, voice)
            self.name = other
            message = N_(
                "Something else has changed {file}, so your match is now saved in {other}."
            )
            show(voice.say(message, file=printable(changed), other=printable(other)))
        self.data, self.session = text.encode(), session


def open_match(name: str, given: tuple[Plugin, ...]) -> tuple[Session, MatchFile | None]:
    """A saved session and its file, or else a bare record as the first game of a match."""
    plugins = WithInstalled(given)

    def read(data: bytes) -> tuple[Session, MatchFile | None]:
        found = from_json(data, plugins, kind=Record | Session)
        if isinstance(found, Session):
            return found, MatchFile(name, data, found)
        return Session(Match(len(found.start.players), found.start.rules), found), None

    return load(name, read)


def game_number(session: Session) -> int:
    return len(session._before._results) + 1


def games_of(session: Session) -> Iterator[tuple[int, Record]]:
    """Each game that is kept, with its number in the match."""
    first = game_number(session) - len(session.earlier)
    return enumerate([*session.earlier, session.record], first)
