"""`palace-rules simulate`."""

import json
import multiprocessing
import os
import signal
import sys
import threading
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from itertools import cycle, islice
from typing import Any

from .._base.checks import between, player_count
from .._base.errors import PalaceError
from ..bots import Bot, tournament
from .choices import bots_from, rules_from, seed_from
from .streams import progress_line

_MOST_JOBS = 61  # Windows allows a pool no more.


def simulate(arguments: Namespace) -> None:
    bots = _seated(arguments.bots, arguments.players)
    rules, games = rules_from(arguments), arguments.games
    jobs = between(arguments.jobs, 1, _MOST_JOBS, "--jobs", PalaceError)
    seed = seed_from(arguments.seed)
    with _pool(jobs) as pool, progress_line(games, "games") as progress:
        result = tournament(bots, games, rules, seed=seed, executor=pool, progress=progress)
    if arguments.json:
        summary = {"games": games, "draws": result.draws, "seed": seed, "bots": result.rows()}
        print(json.dumps(summary, indent=2))
    else:
        print(result)


def _seated(names: str, players: int | None) -> dict[str, Bot]:
    named = bots_from(names)
    players = player_count(max(len(named), 2) if players is None else players)
    if len(named) > players:
        raise PalaceError(f"--bots names {len(named)} bots, but there are only {players} seats.")
    times: Counter[str] = Counter()
    bots = {}
    for name, bot in islice(cycle(named), players):
        times[name] += 1
        bots[name if times[name] == 1 else f"{name}-{times[name]}"] = bot
    return bots


class _Pool(ProcessPoolExecutor):
    """A pool that is stopped by ending its workers, and never by cancelling.

    When a worker ends, Python 3.11 fails every waiting future, and prints a traceback if it meets
    one that was cancelled.
    """

    def submit(self, *call: Any, **keywords: Any) -> Future[Any]:
        with _ctrl_c_blocked():  # This is where workers are started.
            future = super().submit(*call, **keywords)
        future.cancel = lambda: False  # type: ignore[method-assign]
        return future


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """Put off Ctrl-C. A new worker inherits the block, so it is safe while it does its imports."""
    if sys.platform == "win32":  # It has no signal masks.
        yield
        return
    usual = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, usual)


def _serve_parent() -> None:
    """Make a worker leave Ctrl-C to its parent, and end when its parent does, however that is."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def _pool(jobs: int) -> Iterator[Executor | None]:
    if jobs == 1:
        yield None
        return
    pool = _Pool(jobs, initializer=_serve_parent)
    try:
        yield pool
    except BrokenExecutor:
        raise PalaceError("A worker process was killed, so the tournament is not whole.") from None
    except BaseException:
        for worker in multiprocessing.active_children():
            worker.terminate()
        raise
    finally:
        pool.shutdown()
