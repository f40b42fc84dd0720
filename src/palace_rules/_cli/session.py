"""What `palace-rules play` saves: a match, and the game that is being played in it."""

import json

import attrs

from .._hosting.match import Match
from .._hosting.record import Record
from .._hosting.saving.nodes import parse
from .._hosting.saving.reader import kind_of, read_value
from .._hosting.saving.writer import VERSION, to_json


@attrs.frozen
class Session:
    match: Match  # It does not count the game in `record` until the next is dealt.
    record: Record
    from_record: bool = False  # The file was a bare record, which a session must not replace.


def session_text(session: Session) -> str:
    parts = (
        f'"{name}": {to_json(getattr(session, name)).rstrip()}' for name in ("match", "record")
    )
    return (
        json.dumps({"kind": "session", "version": VERSION})[:-1] + ",\n" + ",\n".join(parts) + "}\n"
    )


def read_session(data: bytes) -> Session:
    """A saved session, or a bare record as the first game of a match."""
    root = parse(data)
    if kind_of(root, ["record", "session"]) == "record":
        record = read_value(root, {})
        match = Match(len(record.start.players), record.start.rules)
        return Session(match, record, from_record=True)
    fields = root.fields(("kind", "version", "match", "record"))
    for name in ("match", "record"):
        kind_of(fields[name], [name])
    match, record = read_value(fields["match"], {}), read_value(fields["record"], {})
    if (match.players, match.rules) != (len(record.start.players), record.start.rules):
        raise fields["record"].fault("Its rules or number of players are not those of the match.")
    return Session(match, record)
