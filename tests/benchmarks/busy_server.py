"""How long a move takes on the example server, while another table plays four-pack games.

Run `python -m tests.benchmarks.busy_server` in the project's folder.
"""

import json
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from websockets.sync.client import connect

from palace_rules import CLASSIC, from_data
from palace_rules.bots import greedy_bot
from tests.docs.running_server import Server, heard, send

SECONDS = 20
FOUR_PACKS = CLASSIC.plus("sequences", "joker-stands-in").evolve(packs=4).to_toml()


def plays_well(update):
    return greedy_bot(from_data(update["view"]), Random(1))


def hoards(update):
    moves = [each["move"] for each in update["moves"]]
    return "pick up" if "pick up" in moves else moves[0]


def play(port, created, choose):
    """Play against the server's bots for a while. It returns the waits, and the games finished."""
    waits, games, end = [], 0, perf_counter() + SECONDS
    with connect(f"ws://127.0.0.1:{port}/games/{created['game']}", proxy=None, max_size=None) as me:
        me.send(json.dumps({"token": created["tokens"][0]}))
        update = heard(me)
        while perf_counter() < end:
            is_over = bool(update["view"]["result"])
            move, start = "next" if is_over else choose(update), perf_counter()
            send(me, update, move)
            update = heard(me)
            waits.append(1000 * (perf_counter() - start))
            games += is_over
    return waits, games


def resigns(update):
    return "resign"


def main(server):
    others = {"nobody": None, "a hoarder": (2, hoards), "two bots left alone": (3, resigns)}
    for name, other in others.items():
        with ProcessPoolExecutor(1) as pool:
            if other:
                _, created = server.post(players=other[0], rule_file=FOUR_PACKS, names=["Bo"])
                busy = pool.submit(play, server.port, created, other[1])
            _, created = server.post(rules="classic", names=["Ada"])
            waits, _ = play(server.port, created, plays_well)
            print(f"Beside {name}: {median(waits):.0f} ms a move, {max(waits):.0f} ms at most")
            if other:
                waits, games = busy.result()
                print(f"  That table: {games} games ended, {max(waits):,.0f} ms at most for a move")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder, "games.sqlite3"))
        server.start()
        try:
            main(server)
        finally:
            server.kill()
