"""A Palace server: WebSocket tables, a secret token a seat, games kept in SQLite.

pip install fastapi uvicorn websockets
python server.py [--host 127.0.0.1] [--port 8000] [--database palace.sqlite3]
"""

import argparse
import asyncio
import hashlib
import json
import secrets
import sqlite3
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakValueDictionary

import uvicorn
from fastapi import FastAPI, HTTPException, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, StrictInt, ValidationError

import palace_rules as palace

SCHEMA = """
CREATE TABLE IF NOT EXISTS games (id TEXT PRIMARY KEY, start TEXT);
CREATE TABLE IF NOT EXISTS seats (token_hash TEXT PRIMARY KEY, game TEXT, seat INTEGER);
CREATE TABLE IF NOT EXISTS moves (game TEXT, number INTEGER, move TEXT, PRIMARY KEY (game, number));
"""


class NewGame(BaseModel):
    players: StrictInt = 2
    rules: str = "base"


class Hello(BaseModel):
    token: str


class Request(BaseModel):
    number: StrictInt
    move: str


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


@dataclass
class Table:
    """A game with somebody at it. Each connection has a seat and a queue of messages to send."""

    db: sqlite3.Connection
    game: str
    record: palace.Record
    outboxes: dict[asyncio.Queue[Any], int] = field(default_factory=dict)

    @classmethod
    def load(cls, db: sqlite3.Connection, game: str) -> "Table":
        (start,) = db.execute("SELECT start FROM games WHERE id = ?", [game]).fetchone()
        rows = db.execute("SELECT move FROM moves WHERE game = ? ORDER BY number", [game])
        moves = [palace.from_json(move) for (move,) in rows]
        return cls(db, game, palace.Record(palace.from_json(start), moves))

    def update(self, seat: int, events: tuple[palace.Event, ...] = ()) -> dict[str, Any]:
        view = palace.view(self.record.final, seat)
        return {
            "type": "update",
            "number": self.record.move_count,
            "events": [json.loads(palace.to_json(event)) for event in events],
            "view": json.loads(palace.to_json(view)),
            "moves": [str(move) for move in palace.distinct_moves(view)],
        }

    def make(self, seat: int, request: Request) -> None:
        # Nothing here awaits, so no other move can come between the check and the commit.
        before = self.record
        move = palace.Resign(seat) if request.move == "resign" else palace.parse_move(request.move)
        after = before.after(move, seat=seat, number=request.number)
        with self.db:
            row = (self.game, before.move_count, palace.to_json(move))
            self.db.execute("INSERT INTO moves VALUES (?, ?, ?)", row)
        # Only now that it is on disk does anybody hear of it.
        self.record = after
        for outbox, viewer in self.outboxes.items():
            outbox.put_nowait(self.update(viewer, palace.events(before.final, move, viewer)))


async def talk(socket: WebSocket, table: Table, seat: int) -> None:
    outbox: asyncio.Queue[Any] = asyncio.Queue()
    outbox.put_nowait(table.update(seat))
    table.outboxes[outbox] = seat

    async def send() -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # The client has gone.
            while True:
                await socket.send_json(await outbox.get())

    sender = asyncio.create_task(send())
    try:
        while True:
            try:
                table.make(seat, Request.model_validate_json(await receive(socket)))
            except (palace.PalaceError, ValidationError) as error:
                code = error.code if isinstance(error, palace.IllegalMoveError) else "bad-request"
                outbox.put_nowait({"type": "refused", "code": code, "message": str(error)})
    finally:
        del table.outboxes[outbox]
        sender.cancel()


async def receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


def create_app(database: str) -> FastAPI:
    app = FastAPI(docs_url=None, redoc_url=None)
    db = sqlite3.connect(database)
    db.executescript(SCHEMA)
    tables: WeakValueDictionary[str, Table] = WeakValueDictionary()

    @app.post("/games")
    async def new_game(request: NewGame) -> dict[str, Any]:
        try:
            start = palace.new_game(request.players, request.rules)
        except palace.PalaceError as error:
            raise HTTPException(422, str(error)) from None
        game = secrets.token_hex(8)
        tokens = [secrets.token_urlsafe() for _ in start.players]
        with db:
            db.execute("INSERT INTO games VALUES (?, ?)", (game, palace.to_json(start)))
            seats = [(hashed(token), game, seat) for seat, token in enumerate(tokens)]
            db.executemany("INSERT INTO seats VALUES (?, ?, ?)", seats)
        return {"game": game, "tokens": tokens}

    @app.websocket("/games/{game}")
    async def sit_down(socket: WebSocket, game: str) -> None:
        await socket.accept()
        with suppress(WebSocketDisconnect):
            # The token comes as a message, since addresses end up in logs.
            found = None
            with suppress(ValidationError):
                token = Hello.model_validate_json(await receive(socket)).token
                query = "SELECT seat FROM seats WHERE token_hash = ? AND game = ?"
                found = db.execute(query, (hashed(token), game)).fetchone()
            if found is None:
                await socket.close(1008, "No seat at this game has that token.")
                return
            table = tables[game] = tables.get(game) or Table.load(db, game)
            await talk(socket, table, found[0])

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
