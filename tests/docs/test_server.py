"""The example server, as a process of its own, over real sockets on loopback."""

import json
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection
from random import Random

import pytest

from palace_rules import GameOver, from_json
from palace_rules.bots import greedy_bot
from tests.helpers import ROOT

pytest.importorskip("fastapi")
websockets = pytest.importorskip("websockets")
connect = pytest.importorskip("websockets.sync.client").connect


class Server:
    def __init__(self, database):
        self.database = database
        self.sockets = ExitStack()
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]

    def start(self):
        script = ROOT / "docs/examples/server.py"
        self.process = subprocess.Popen(
            [sys.executable, script, "--port", str(self.port), "--database", self.database]
        )
        for _ in range(600):
            with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
                return
            time.sleep(0.1)
        pytest.fail("The server did not start.")

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.sockets.close()

    def post(self, **body):
        with closing(HTTPConnection("127.0.0.1", self.port)) as http:
            http.request("POST", "/games", json.dumps(body), {"Content-Type": "application/json"})
            response = http.getresponse()
            return response.status, json.load(response)

    def join(self, game, token):
        address = f"ws://127.0.0.1:{self.port}/games/{game}"
        client = self.sockets.enter_context(connect(address, proxy=None, close_timeout=0.1))
        client.send(json.dumps({"token": token}))
        return client

    def seat_all(self, created):
        clients = [self.join(created["game"], token) for token in created["tokens"]]
        return clients, list(map(heard, clients))


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path / "games.sqlite3")
    server.start()
    yield server
    server.kill()


def heard(client):
    return json.loads(client.recv(timeout=30))


def read(value):
    return from_json(json.dumps(value))


def test_a_whole_game_survives_the_server_being_killed(server):
    _, created = server.post(players=3, rules="classic")
    clients, updates = server.seat_all(created)
    acknowledged, rng = 0, Random(1)
    while not (known := read(updates[0]["view"])).is_over:
        move = greedy_bot(read(updates[known.turn]["view"]), rng)
        clients[known.turn].send(json.dumps({"number": acknowledged, "move": str(move)}))
        updates = list(map(heard, clients))
        acknowledged += 1
        for seat, update in enumerate(updates):
            assert (update["number"], read(update["view"]).seat) == (acknowledged, seat)
            assert bool(update["moves"]) == (
                update["view"]["turn"] == seat and not update["view"]["result"]
            )
            for event in update["events"]:
                if event["event"] == "drew":
                    assert all(
                        (card is not None) == (event["seat"] == seat) for card in event["cards"]
                    )
        if acknowledged in (2, 15):
            server.kill()
            server.start()
            clients, again = server.seat_all(created)
            assert again == [update | {"events": []} for update in updates]
    assert acknowledged > 15
    assert read(updates[1]["events"][-1]) == GameOver(known.result)


def test_refusals_have_their_codes_and_reach_only_the_sender(server):
    clients, updates = server.seat_all(server.post(players=2)[1])
    turn = updates[0]["view"]["turn"]
    mover, other = clients[turn], clients[1 - turn]
    for client, message, code in [
        (mover, '{"number": 1, "move": "keep"}', "stale"),
        (other, '{"number": 0, "move": "keep"}', "out-of-turn"),
        (mover, '{"number": 0, "move": "pick up"}', "wrong-phase"),
        (mover, '{"number": 0, "move": "dance"}', "bad-request"),
        (mover, '{"number": false, "move": "keep"}', "bad-request"),
        (mover, "[", "bad-request"),
        (mover, b"\xff", "bad-request"),
    ]:
        client.send(message)
        assert heard(client)["code"] == code
    other.send('{"number": 0, "move": "resign"}')
    assert [heard(client)["view"]["resigned"] for client in clients] == [[1 - turn]] * 2


def test_only_a_seats_own_token_gets_in(server):
    one, other = (server.post()[1] for _ in range(2))
    for token in ("guess", other["tokens"][0], None):
        with pytest.raises(websockets.ConnectionClosed, match="1008"):
            heard(server.join(one["game"], token))
    assert one["tokens"][0].encode() not in server.database.read_bytes()
    assert server.post(players=1) == (
        422,
        {"detail": "The number of players must be from 2 to 12, not 1."},
    )
