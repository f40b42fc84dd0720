"""The example server, as a process of its own, over real sockets on loopback."""

import json
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection

import pytest

from tests.helpers import ROOT

SCRIPT = ROOT / "docs/examples/server.py"


class Server:
    def __init__(self, database):
        pytest.importorskip("fastapi")
        self.connect = pytest.importorskip("websockets.sync.client").connect
        self.database = database
        self.sockets = ExitStack()
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]

    def start(self, *options):
        """The bots do not pause, unless the `options` say so."""
        usual = ["--port", str(self.port), "--database", self.database, "--bot-seconds", "0"]
        self.process = subprocess.Popen([sys.executable, SCRIPT, *usual, *options])
        for _ in range(600):
            with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
                return
            time.sleep(0.1)
        pytest.fail("The server did not start.")

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.sockets.close()

    def get(self, path):
        with closing(HTTPConnection("127.0.0.1", self.port)) as http:
            http.request("GET", path)
            return json.load(http.getresponse())

    def post(self, **body):
        with closing(HTTPConnection("127.0.0.1", self.port)) as http:
            http.request("POST", "/games", json.dumps(body), {"Content-Type": "application/json"})
            response = http.getresponse()
            return response.status, json.load(response)

    def join(self, game, token=None, language="en", **hello):
        address = f"ws://127.0.0.1:{self.port}/games/{game}"
        client = self.connect(address, proxy=None, close_timeout=0.1)
        client = self.sockets.enter_context(client)
        client.send(json.dumps({"token": token, "language": language, **hello}))
        return client

    def seat_all(self, created):
        clients = [self.join(created["game"], token) for token in created["tokens"]]
        return clients, list(map(heard, clients))


def heard(client):
    return json.loads(client.recv(timeout=30))


def send(client, update, move):
    client.send(json.dumps({"revision": update["revision"], "move": str(move)}))
