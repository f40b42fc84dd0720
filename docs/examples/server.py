"""A Palace server: WebSocket tables, a secret token for each seat, and games kept in SQLite.

pip install fastapi uvicorn websockets
python server.py [--host 127.0.0.1] [--port 8000] [--database palace.sqlite3]
"""

import argparse
import asyncio
import hashlib
import secrets
import sqlite3
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Annotated
from weakref import WeakValueDictionary

import uvicorn
from fastapi import FastAPI, HTTPException, Request, WebSocket, WebSocketDisconnect
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field, StrictInt, ValidationError

import palace_rules as palace
from palace_rules.wording import Wording

# In WAL mode, a backup or any other reader does not hold up a move.
SCHEMA = """
PRAGMA journal_mode = WAL;
CREATE TABLE IF NOT EXISTS games (id TEXT PRIMARY KEY, start TEXT);
CREATE TABLE IF NOT EXISTS seats (token_hash TEXT PRIMARY KEY, game TEXT, seat INTEGER);
CREATE TABLE IF NOT EXISTS names (game TEXT, seat INTEGER, name TEXT, PRIMARY KEY (game, seat));
CREATE TABLE IF NOT EXISTS moves (game TEXT, number INTEGER, move TEXT, PRIMARY KEY (game, number));
"""
MOST_UNSENT = 200  # A client that falls further behind is cut off. It can connect again.
Message = dict[str, object]


class NewGame(BaseModel, extra="forbid"):
    players: StrictInt = 2
    rules: str = "base"
    rule_file: str | None = None  # The text of a TOML rule file, in place of `rules`.
    names: list[Annotated[str, Field(min_length=1, max_length=40)]] = []


class Hello(BaseModel, extra="forbid"):
    token: str | None = None  # A spectator has none.
    language: str = "en"


class Sent(BaseModel, extra="forbid"):
    revision: str
    move: str


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


@dataclass(eq=False)
class Client:
    seat: int | None
    words: Wording
    outbox: asyncio.Queue[Message] = field(default_factory=lambda: asyncio.Queue(MOST_UNSENT))
    too_slow: asyncio.Event = field(default_factory=asyncio.Event)
    loop: asyncio.AbstractEventLoop = field(default_factory=asyncio.get_running_loop)

    def post(self, message: Message) -> None:
        def put() -> None:
            self.too_slow.set() if self.outbox.full() else self.outbox.put_nowait(message)

        self.loop.call_soon_threadsafe(put)  # A TestClient gives each socket a loop of its own.

    def update(self, record: palace.Record, events: tuple[palace.Event, ...] = ()) -> None:
        view, words = palace.view(record.final, self.seat), self.words
        moves = [{"move": str(m), "label": words.move(m)} for m in palace.legal_moves(view)]
        story = [words.event(event, view) for event in events]
        data = {"view": palace.to_data(view), "events": palace.to_data(events)}
        text = {"story": story, "prompt": words.prompt(view)}
        self.post({"type": "update", "revision": record.revision, "moves": moves, **data, **text})

    def refuse(self, code: str, message: str) -> None:
        self.post({"type": "refused", "code": code, "message": message})


@dataclass
class Table:
    """A game with somebody at it."""

    db: sqlite3.Connection
    game: str
    record: palace.Record
    names: list[str]
    clients: set[Client] = field(default_factory=set)

    @classmethod
    def load(cls, db: sqlite3.Connection, game: str) -> "Table":
        def column(query: str) -> list[str]:
            return [value for (value,) in db.execute(query, [game])]

        (start,) = column("SELECT start FROM games WHERE id = ?")
        moves = column("SELECT move FROM moves WHERE game = ? ORDER BY number")
        record = palace.Record(palace.from_json(start), map(palace.from_json, moves))
        return cls(db, game, record, column("SELECT name FROM names WHERE game = ? ORDER BY seat"))

    def take(self, sender: Client, text: str | bytes) -> None:
        # Nothing here awaits, so no other move can come between the check and the commit.
        before = self.record
        try:
            sent = Sent.model_validate_json(text)
            after = before.receive(sent.move, seat=sender.seat, revision=sent.revision)
            move = after.moves[-1]
            with self.db:
                row = (self.game, before.move_count, palace.to_json(move))
                self.db.execute("INSERT INTO moves VALUES (?, ?, ?)", row)
        except ValidationError:
            sender.refuse("bad-request", 'Send {"revision": "...", "move": "..."}.')
        except palace.IllegalMoveError as error:
            sender.refuse(error.code, sender.words.refusal(error))
        except sqlite3.OperationalError as error:
            sender.refuse("not-saved", f"The move could not be saved ({error}). Send it again.")
        else:  # Only now that the move is on disk does anybody hear of it.
            self.record = after
            for client in self.clients:
                client.update(after, palace.events(before.final, move, client.seat))


async def talk(socket: WebSocket, table: Table, client: Client) -> None:
    async def send() -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # The client has gone.
            while True:
                await socket.send_json(await client.outbox.get())

    async def listen() -> None:
        with suppress(WebSocketDisconnect):
            while True:
                table.take(client, await receive(socket))
                await asyncio.sleep(0)  # A flood from one client must not starve the others.

    table.clients.add(client)
    client.update(table.record)
    tasks = [asyncio.create_task(job) for job in (send(), listen(), client.too_slow.wait())]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        table.clients.remove(client)
        for task in tasks:
            task.cancel()


async def receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


def create_app(database: str) -> FastAPI:
    app = FastAPI(docs_url=None, redoc_url=None)
    db = sqlite3.connect(database, check_same_thread=False)
    db.executescript(SCHEMA + "PRAGMA busy_timeout = 20;")  # Waiting would freeze every table.
    tables: WeakValueDictionary[str, Table] = WeakValueDictionary()

    @app.exception_handler(RequestValidationError)
    async def bad_request(_: Request, error: RequestValidationError) -> JSONResponse:
        # FastAPI would echo the input, and fail if that is not JSON, as NaN is not.
        faults = (f"{fault['loc'][-1]!a}: {fault['msg']}" for fault in error.errors())
        return JSONResponse({"detail": "; ".join(faults)}, 422)

    @app.post("/games")
    async def new_game(request: NewGame) -> Message:
        try:
            text = request.rule_file
            rules = request.rules if text is None else palace.RuleSet.from_toml(text)
            start = palace.new_game(request.players, rules)
        except palace.PalaceError as error:
            raise HTTPException(422, str(error)) from None
        if len(request.names) not in (0, request.players):
            raise HTTPException(422, "Give one name for each player, or none.")
        game = secrets.token_hex(8)
        tokens = [secrets.token_urlsafe() for _ in start.players]
        with db:
            db.execute("INSERT INTO games VALUES (?, ?)", (game, palace.to_json(start)))
            for seat, token in enumerate(tokens):
                db.execute("INSERT INTO seats VALUES (?, ?, ?)", (hashed(token), game, seat))
            for seat, name in enumerate(request.names):
                db.execute("INSERT INTO names VALUES (?, ?, ?)", (game, seat, name))
        return {"game": game, "tokens": tokens}

    def admit(game: str, hello: Hello) -> tuple[Table, Client]:
        seats = dict(db.execute("SELECT token_hash, seat FROM seats WHERE game = ?", [game]))
        seat = None if hello.token is None else seats.get(hashed(hello.token))
        if not seats or (seat is None and hello.token is not None):
            raise ValueError("There is no such game, or no seat with that token.")
        table = tables[game] = tables.get(game) or Table.load(db, game)
        words = Wording(table.record.start.rules, hello.language, names=table.names, you=seat)
        return table, Client(seat, words)

    @app.websocket("/games/{game}")
    async def sit_down(socket: WebSocket, game: str) -> None:
        await socket.accept()
        with suppress(WebSocketDisconnect):
            try:  # The token comes as a message, since addresses end up in logs.
                table, client = admit(game, Hello.model_validate_json(await receive(socket)))
            except ValueError as error:
                await socket.close(1008, ascii(str(error))[1:-1][:120])
            else:
                await talk(socket, table, client)

    return app


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Host games of Palace.")
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument("--database", default="palace.sqlite3")
    options = parser.parse_args()
    uvicorn.run(
        create_app(options.database), host=options.host, port=options.port, ws_max_size=4096
    )
