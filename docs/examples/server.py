"""A Palace server: matches over WebSockets, a secret token for each person, and SQLite."""

import argparse
import asyncio
import json
import logging
import secrets
import sqlite3
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from hashlib import sha256
from random import Random
from typing import Annotated, Literal, NamedTuple, TypeVar
from weakref import WeakValueDictionary

import uvicorn
from fastapi import FastAPI, Request, Response, WebSocket, WebSocketDisconnect
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field, ValidationError, field_validator
from starlette.middleware.base import RequestResponseEndpoint

import palace_rules as palace
from palace_rules.bots import LEVELS, hint, next_move, play_bots
from palace_rules.drawing import to_svg
from palace_rules.encoding import legal_actions
from palace_rules.wording import Wording, form

# In WAL mode, no reader holds up a move. `moves` also gets the session as each game is dealt.
SCHEMA = """PRAGMA journal_mode = WAL;
CREATE TABLE IF NOT EXISTS games (id TEXT PRIMARY KEY, start TEXT);
CREATE TABLE IF NOT EXISTS seats (token_hash TEXT PRIMARY KEY, game TEXT, seat INTEGER);
CREATE TABLE IF NOT EXISTS names (game TEXT, seat INTEGER, name TEXT, PRIMARY KEY (game, seat));
CREATE TABLE IF NOT EXISTS moves (game TEXT, number INTEGER, move TEXT, PRIMARY KEY (game, number));
CREATE TABLE IF NOT EXISTS levels (game TEXT PRIMARY KEY, level TEXT);
PRAGMA busy_timeout = 20;"""  # A longer wait would freeze every table.
LIMIT = 8192  # The bytes in a request or a message.
Name = Annotated[str, Field(max_length=40, pattern="^[^🤖]")]
Plugins = Sequence[palace.Plugin]
Row = palace.Session | palace.Match | palace.State | palace.Move | palace.Resign
Result = TypeVar("Result")


class Problem(BaseModel):  # The body of every HTTP error.
    detail: str
    code: str | None = None


class Picture(Response):
    media_type = "image/svg+xml"


class Message(BaseModel, extra="forbid"):
    token: str | None = None
    name: Name | None = None  # A newcomer gives this in place of a token, and a spectator neither.
    language: str = "en"
    revision: str = ""  # The last one that the client saw.
    move: str = ""
    hint: bool = False  # Whether this asks for a hint, in place of a move.


class Pace(NamedTuple):
    turn_seconds: float  # After this long, a bot moves for a person.
    bot_seconds: float  # The pause before each move by a bot.


class Client:
    def __init__(self, hello: Message) -> None:
        self.name: str | None = None  # A spectator has none.
        self.language, self.revision = hello.language, hello.revision
        self.outbox: asyncio.Queue[object] = asyncio.Queue(200)
        self.too_slow, self.loop = asyncio.Event(), asyncio.get_running_loop()

    def post(self, **message: object) -> None:
        def put() -> None:
            self.too_slow.set() if self.outbox.full() else self.outbox.put_nowait(message)

        with suppress(RuntimeError):  # The client's event loop has closed.
            self.loop.call_soon_threadsafe(put)


class Database:
    """One connection, which the tables take turns to use. Nothing slow is done during a turn."""

    def __init__(self, path: str) -> None:
        self.db, self.lock = sqlite3.connect(path, check_same_thread=False), threading.Lock()
        self.db.executescript(SCHEMA)

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        with self.lock, self.db:
            yield self.db


def with_bots(names: list[str], players: int) -> list[str]:
    return [*names[:players], *(f"🤖 {seat}" for seat in range(len(names), players))]


def bots_among(names: Sequence[str], level: str = "medium") -> dict[int, str]:
    return {seat: level for seat, name in enumerate(names) if name.startswith("🤖 ")}


def replayed(rows: list[Row], people: list[str]) -> palace.Session:
    """The latest game in `rows`. Older databases have a deal as a state, after any match."""
    match: palace.Match | None = None
    for row in rows:
        if isinstance(row, palace.Session):
            session = row
        elif isinstance(row, palace.Match):
            match = row
        elif isinstance(row, palace.State):
            match = match or palace.Match(with_bots(people, len(row.players)), row.rules)
            session = palace.Session(match, palace.Record(row), bots=bots_among(match.names))
        else:
            session = session.after(row)
    return session


def enrol(db: sqlite3.Connection, game: str, number: int, name: str) -> str:
    key = sha256((token := secrets.token_urlsafe()).encode()).hexdigest()
    db.execute("INSERT INTO seats VALUES (?, ?, ?)", (key, game, number))
    db.execute("INSERT INTO names VALUES (?, ?, ?)", (game, number, name))
    return token


def menu(view: palace.View) -> Iterable[palace.Move]:
    """Where suits matter, a large hand has thousands of distinct moves. Actions ignore suits."""
    return palace.distinct_moves(view) if len(view.hand) <= 20 else legal_actions(view).values()


def report(error: palace.PalaceError, clients: list[Client], kind: str) -> None:
    """A plugin's error names no card, but its cause may, and so may a bot's error."""
    logging.getLogger(__name__).error("A plugin failed.", exc_info=error)
    message = str(error) if isinstance(error, palace.RuleSetError) else "A bot could not move."
    for client in clients:
        client.post(type=kind, code="plugin-failed", message=message)


class Table:
    """A session. Its methods run one at a time, in a thread of its own, so no other table waits."""

    def __init__(self, database: Database, game: str, pace: Pace, plugins: Plugins) -> None:
        self.from_json = partial(palace.from_json, plugins=plugins)
        self.transaction, self.game, self.pace = database.transaction, game, pace
        self.thread, self.is_loaded, self.rows = ThreadPoolExecutor(1), False, 0
        self.clients: list[Client] = []
        self.timer: threading.Timer | None = None
        self.deadline: float | None = None
        self.people: dict[str, str] = {}  # By a token's hash. Old names may be missing or equal.

    async def run(self, work: Callable[..., Result], *arguments: object) -> Result:
        return await asyncio.wrap_future(self.thread.submit(work, *arguments))

    def create(self, session: palace.Session, names: list[str], level: str = "medium") -> list[str]:
        start = palace.to_json(session)
        with self.transaction() as db:
            db.execute("INSERT INTO games VALUES (?, ?)", (self.game, start))
            db.execute("INSERT INTO levels VALUES (?, ?)", (self.game, level))
            tokens = [enrol(db, self.game, number, name) for number, name in enumerate(names)]
        self.load()
        self.go_on(self.session)
        return tokens

    def load(self) -> None:
        if self.is_loaded:
            return
        seats = "SELECT token_hash, seat, name FROM seats LEFT JOIN names USING (game, seat)"
        moves = "SELECT json_group_array(json_array(number, move)) FROM moves"
        with self.transaction() as db:
            people = db.execute(f"{seats} WHERE game = ? ORDER BY seat", [self.game]).fetchall()
            start = db.execute("SELECT start FROM games WHERE id = ?", [self.game]).fetchone()
            (saved,) = db.execute(f"{moves} WHERE game = ?", [self.game]).fetchone()
            level = db.execute("SELECT level FROM levels WHERE game = ?", [self.game]).fetchone()
        if not start:
            raise palace.PalaceError("There is no such game.")
        self.people, self.level = {}, level[0] if level else "medium"
        for key, seat, name in people:
            self.people[key] = name if name and name not in self.people.values() else f"#{seat}"
        rows = [text for _, text in sorted(json.loads(saved))]
        self.session = replayed([*map(self.from_json, [*start, *rows])], [*self.people.values()])
        self.rows, self.is_loaded = len(rows), True

    def go_on(self, session: palace.Session) -> None:
        """Save what is new in `session`, and only then tell the clients."""
        before, players = self.session.record, session.record.final.players
        is_new_game = session.record.start is not before.start
        people = [player for seat, player in enumerate(players) if seat not in session.bots]
        only_bots_are_in = not any(player.card_count for player in people)
        if only_bots_are_in or not self.pace.bot_seconds:
            # Slow bots would keep people waiting for the end of a game that they are out of.
            bots = dict.fromkeys(session.bots, "greedy") if only_bots_are_in else session.bots
            with suppress(palace.PalaceError):  # `wake` will meet the failure again, and report it.
                record = play_bots(session.record, bots, Random())
                session = palace.Session(session.match, record, bots=session.bots)
        news: list[Row] = [session] if is_new_game else [*session.record.moves[before.move_count :]]
        rows = (self.game, self.rows, json.dumps([*map(palace.to_json, news)]))
        with self.transaction() as db:  # One statement is quick, however many moves there are.
            db.execute("INSERT INTO moves SELECT ?, ? + key, value FROM json_each(?)", rows)
        self.session, self.rows = session, self.rows + len(news)
        # Another player's early swap or resignation gives the player to move no more time.
        is_aside = all(isinstance(each, palace.OutOfTurn | palace.Resign) for each in news)
        old, new = before.final, session.record.final
        is_same = (old.turn, old.phase, old.pile) == (new.turn, new.phase, new.pile)
        self.start_clock(self.deadline if is_aside and is_same else None)
        for client in self.clients:
            self.update(client)

    def start_clock(self, deadline: float | None = None) -> None:
        """Nothing here depends on anybody's cards, so the timing gives none of them away."""
        is_timed = self.session.record.final.turn not in self.session.bots
        self.deadline = (deadline or time.time() + self.pace.turn_seconds) if is_timed else None
        self.wake_after(self.pace.bot_seconds)

    def wake_after(self, seconds: float) -> None:
        """The game waits unless one of its players is connected."""
        self.stop_timer()
        is_attended = any(client.name in self.session.match.names for client in self.clients)
        if is_attended and not self.session.record.final.is_over:
            self.timer = threading.Timer(seconds, self.thread.submit, [self.wake, self.session])
            self.timer.daemon = True
            self.timer.start()

    def stop_timer(self) -> None:
        if self.timer:
            self.timer.cancel()
        self.timer = None

    def wake(self, session: palace.Session) -> None:
        """Make one move by a bot: its own, or that of a person whose time is up."""
        if session is not self.session:  # A move arrived just in time.
            return
        self.wake_after(max(self.pace.bot_seconds, 1))  # If the database is busy, this tries again.
        if not self.timer:
            return
        state = session.record.final
        try:
            if move := next_move(session.record, session.bots, Random()):
                self.go_on(session.after(move))
            elif self.deadline and self.deadline > time.time():
                self.wake_after(self.deadline - time.time())
            elif move := LEVELS["medium"](palace.view(state, state.turn), Random()):
                self.go_on(session.after(move))
        except palace.PalaceError as error:
            self.stop_timer()
            report(error, self.clients, "error")

    def seen_by(self, client: Client) -> tuple[palace.View, Wording]:
        match = self.session.match
        seat = match.names.index(client.name) if client.name in match.names else None
        words = Wording(match.rules, client.language, names=match.names, you=seat)
        return palace.view(self.session.record.final, seat), words

    def update(self, client: Client) -> None:
        session, (view, words) = self.session, self.seen_by(client)
        update = {
            "revision": session.revision,
            "names": session.match.names,
            "view": palace.to_data(view),
            "standings": palace.to_data(session.match.standings),
            "deadline": self.deadline if self.timer else None,
            "now": time.time(),
        }
        seen, client.revision = client.revision, session.revision
        try:  # These call the plugins' hooks.
            events = session.events_since(seen, view.seat) or ()
            client.post(
                type="update",
                events=palace.to_data(events),
                moves=[{"move": str(move), "label": words.move(move, view)} for move in menu(view)],
                story=[words.story(events, view)] if events else [],
                prompt=words.prompt(view),
                **update,
            )
        except palace.PalaceError as error:
            client.post(type="update", events=[], moves=[], story=[], prompt="", **update)
            report(error, [client], "error")

    def take(self, client: Client, text: str | bytes) -> None:
        session, (view, words) = self.session, self.seen_by(client)
        try:
            sent = Message.model_validate_json(text)
            is_current = sent.revision in ("", session.revision)
            if sent.hint:
                self.advise(client)
            elif sent.move == "next" and view.is_over and client.name and is_current:
                here = [n for n in self.people.values() if any(c.name == n for c in self.clients)]
                names = with_bots(here, session.match.players)
                bots = bots_among(names, self.level)
                self.go_on(session.next_game(names=names, bots=bots, keep_games=False))
            else:
                seat, revision = view.seat, sent.revision
                self.go_on(session.receive(sent.move, seat=seat, revision=revision, words=words))
        except ValidationError:
            client.post(type="refused", code="bad-request", message="Send a revision and a move.")
        except palace.IllegalMoveError as error:
            client.post(type="refused", code=error.code, message=words.refusal(error))
        except palace.RuleSetError as error:
            report(error, [client], "refused")
        except sqlite3.OperationalError as error:
            client.post(type="refused", code="not-saved", message=f"Send it again: {error}.")

    def advise(self, client: Client) -> None:
        view, words = self.seen_by(client)
        if view.is_over or view.seat is None:
            move, text = None, words.prompt(view)
        else:
            advice = hint(view)
            move, text = advice.move and str(advice.move), words.hint(advice, view)
        client.post(type="hint", revision=self.session.revision, move=move, text=text)

    def admit(self, client: Client, hello: Message) -> None:
        self.load()
        client.name = self.people.get(sha256((hello.token or "").encode()).hexdigest(), hello.name)
        if hello.token is not None and client.name not in self.people.values():
            raise palace.PalaceError("There is no seat with that token.")
        self.seen_by(client)  # This refuses an unknown language.
        if hello.name:
            if hello.name in self.people.values() or len(self.people) >= 100:
                raise palace.PalaceError("That name is taken, or the table is full.")
            with self.transaction() as db:
                token = enrol(db, self.game, len(self.people), hello.name)
            self.people[sha256(token.encode()).hexdigest()] = hello.name
            client.post(type="token", token=token)
        self.clients.append(client)
        if not self.timer:
            self.start_clock()
        self.update(client)

    def picture(self, spectator: Client) -> str:
        self.load()
        view, words = self.seen_by(spectator)
        return to_svg(view, wording=words, memory=False)


async def talk(socket: WebSocket, table: Table, client: Client) -> None:
    async def send() -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # The client has gone.
            while True:
                await socket.send_json(await client.outbox.get())

    async def listen() -> None:
        while (message := await socket.receive())["type"] == "websocket.receive":
            await table.run(table.take, client, message.get("text") or message.get("bytes") or "")

    tasks = [asyncio.create_task(job) for job in (send(), listen(), client.too_slow.wait())]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        table.thread.submit(table.clients.remove, client)
        for task in tasks:
            task.cancel()


def create_app(
    database: str, turn_seconds: float = 60, plugins: Plugins = (), bot_seconds: float = 2
) -> FastAPI:
    """`plugins` are the only ones that a client can name."""

    class NewGame(BaseModel, extra="forbid"):
        players: int = Field(2, ge=2, le=12)
        rules: palace.RuleSet = palace.BASE
        rule_file: str | None = None  # The text of a TOML rule file, in place of `rules`.
        names: list[Name] = []  # If there are fewer than the players, bots take the other seats.
        level: Literal["easy", "medium", "hard"] = "medium"  # Of those bots.

        @field_validator("rules", mode="before")
        @classmethod
        def with_plugins(cls, sent: object) -> object:
            read = palace.RuleSet.parse if isinstance(sent, str) else palace.from_data
            return read(sent, plugins=plugins)

    problem = {"content": {"application/json": {"schema": Problem.model_json_schema()}}}
    app = FastAPI(responses=dict.fromkeys([413, 422, 503], problem))
    db, pace = Database(database), Pace(turn_seconds, bot_seconds)
    tables: WeakValueDictionary[str, Table] = WeakValueDictionary()

    def table_of(game: str) -> Table:
        return tables.get(game) or tables.setdefault(game, Table(db, game, pace, plugins))

    @app.middleware("http")
    async def guard(request: Request, answer: RequestResponseEndpoint) -> Response:
        size = int(request.headers.get("content-length", 0))
        if size > LIMIT or "transfer-encoding" in request.headers:
            return JSONResponse({"detail": f"Send at most {LIMIT} bytes, with a length."}, 413)
        try:
            return await answer(request)
        except palace.PalaceError as error:
            return JSONResponse({"detail": str(error)}, 422)
        except sqlite3.OperationalError as error:
            return JSONResponse({"code": "not-saved", "detail": f"Try again: {error}."}, 503)

    @app.exception_handler(RequestValidationError)
    async def bad_request(_: Request, error: RequestValidationError) -> None:
        # FastAPI would echo the input, and fail if that is not JSON, as NaN is not.
        raise palace.PalaceError("; ".join(f"{e['loc'][-1]!a}: {e['msg']}" for e in error.errors()))

    @app.get("/form")
    async def lobby_form(language: str = "en") -> dict[str, list[dict[str, object]]]:
        return {key: [*map(dict, entries)] for key, entries in form(language, plugins).items()}

    @app.post("/games")
    async def new_game(new: NewGame) -> dict[str, str | list[str]]:
        rules = new.rules
        if new.rule_file is not None:
            rules = palace.RuleSet.from_toml(new.rule_file, plugins=plugins)
        names, game = new.names or [f"#{n}" for n in range(new.players)], secrets.token_hex(8)
        if len(names) > new.players or rules.stall_limit > 1000:
            raise palace.PalaceError("There are too many names, or stall_limit is over 1,000.")
        match = palace.Match(with_bots(names, new.players), rules)
        session = palace.Session.deal(match, bots=bots_among(match.names, new.level))
        table = table_of(game)
        return {"game": game, "tokens": await table.run(table.create, session, names, new.level)}

    @app.get("/games/{game}/picture", response_class=Picture)
    async def picture(game: str, language: str = "en") -> Picture:
        table = table_of(game)
        return Picture(await table.run(table.picture, Client(Message(language=language))))

    @app.websocket("/games/{game}")
    async def sit_down(socket: WebSocket, game: str) -> None:
        await socket.accept()
        with suppress(WebSocketDisconnect, RuntimeError):  # The client has gone.
            try:  # The token comes as a message, since addresses end up in logs.
                hello = Message.model_validate_json((await socket.receive()).get("text") or "")
                table, client = table_of(game), Client(hello)
                await table.run(table.admit, client, hello)
            except ValidationError:
                await socket.close(1008, 'First send JSON as text, such as {"token": "..."}.')
            except (ValueError, sqlite3.OperationalError) as error:
                await socket.close(1008, ascii(str(error))[1:-1][:120])
            else:
                await talk(socket, table, client)

    return app


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Host matches of Palace.")
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument("--database", default="palace.sqlite3")
    parser.add_argument("--turn-seconds", type=float, default=60)
    parser.add_argument("--bot-seconds", type=float, default=2, help="the pause before a bot moves")
    parser.add_argument("--plugin", action="append", default=[], help="allow an installed plugin")
    options = parser.parse_args()
    try:
        allowed = palace.installed_plugins(options.plugin)
    except palace.RuleSetError as error:
        parser.error(str(error))
    sys.setswitchinterval(0.0005)  # A busy thread gives way after this long. The default is 5 ms.
    app = create_app(options.database, options.turn_seconds, allowed, options.bot_seconds)
    uvicorn.run(app, host=options.host, port=options.port, ws_max_size=LIMIT)
