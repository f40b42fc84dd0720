"""`palace-rules demo` and `palace-rules replay`."""

from argparse import Namespace

from .._hosting.event_types import Drew, GameOver, NextTurn
from .._hosting.happenings import events
from .._hosting.record import Record
from .._hosting.saving.writer import to_json
from .._values.checks import player_count
from .._values.moves import Move, Resign
from .._values.state import Result, State
from ..bots import greedy_bot, play_game
from ..drawing import to_text
from ..drawing._scene import name_at
from .choices import DEFAULT_PLAYERS, rules_from, seed_from
from .files import load, save
from .session import read_session


def demo(arguments: Namespace) -> None:
    players = player_count(DEFAULT_PLAYERS if arguments.players is None else arguments.players)
    seed = seed_from(arguments.seed)
    record = play_game([greedy_bot] * players, rules_from(arguments.rules), seed=seed)
    if arguments.save is not None:
        save(arguments.save, to_json(record))
    print(f"Seed {seed}.")
    _show(record)


def replay(arguments: Namespace) -> None:
    _show(load(arguments.file, read_session).record)


def _show(record: Record) -> None:
    print(f"{len(record.start.players)} players, rules {record.start.rules!r}.")
    print(f"\n{record.start}\n")
    for number, (state, move) in enumerate(zip(record.states(), record.moves, strict=False), 1):
        print(f"{number:4}. {told(state, move, None)}")
    result = record.final.result
    if result is None:
        print(f"\nThe game is not over.\n{record.final}")
    else:
        print(f"\n{ranking(result, [])}\n{to_text(GameOver(result))}")


def told(
    state: State, move: Move | Resign, viewer: int | None, names: list[str] | None = None
) -> str:
    """A move in a line or so. Draws are told only to the player who made them."""
    return " ".join(
        to_text(event, names)
        for event in events(state, move, viewer)
        if not isinstance(event, NextTurn | GameOver)
        and not (isinstance(event, Drew) and event.seat != viewer)
    )


def ranking(result: Result, names: list[str]) -> str:
    places = (" = ".join(name_at(names, seat) for seat in place) for place in result.places)
    return f"Places, best first: {', '.join(places)}."
