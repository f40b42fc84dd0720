"""`palace-rules review`."""

import json
from argparse import Namespace

from .._base.checks import seat_among
from .._base.text import counted
from .._values.moves import Move, bare
from ..bots import SearchBot
from ..bots._review import Verdict, review
from .choices import plugins_from
from .saved_games import games_of, open_match
from .streams import progress_line


def review_file(arguments: Namespace) -> None:
    judge = SearchBot(arguments.iterations)
    session, _ = open_match(arguments.file, plugins_from(arguments.plugin))
    if arguments.seat is not None:
        seat_among(
            arguments.seat, max(len(game.start.players) for _, game in games_of(session)), "--seat"
        )
    games: dict[int, list[Verdict]] = {}
    total, done = sum(record.move_count for _, record in games_of(session)), 0
    with progress_line(total, "moves") as progress:
        for number, record in games_of(session):
            games[number] = []
            for verdict in review(record, judge, arguments.seat, arguments.seed):
                games[number].append(verdict)
                progress(done + verdict.number)
            done += record.move_count
            progress(done)
    if arguments.json:
        rows = [_row(number, each) for number, verdicts in games.items() for each in verdicts]
        print(json.dumps(rows, indent=2))
    else:
        print("\n\n".join(_report(number, verdicts) for number, verdicts in games.items()))


def _row(game: int, verdict: Verdict) -> dict[str, object]:
    played, best = verdict.played, verdict.best
    return {
        "game": game,
        "number": verdict.number,
        "seat": verdict.seat,
        "move": str(verdict.move),
        "score": played.score,
        "error": played.error,
        "proved": played.is_proved,
        "best": best.move and str(best.move),
        "best_score": best.score,
        "best_error": best.error,
        "loss": verdict.loss,
        "blunder": verdict.is_blunder,
    }


def _report(game: int, verdicts: list[Verdict]) -> str:
    blunders = counted(sum(each.is_blunder for each in verdicts), "blunder")
    title = f"Game {game}. Scores run from +1 for first place to -1 for last."
    lines = [title, f"move  seat  {'played':24} score  error", *map(_line, verdicts)]
    return "\n".join([*lines, f"{counted(len(verdicts), 'choice')}, {blunders}."])


def _line(verdict: Verdict) -> str:
    played, best = verdict.played, verdict.best
    line = f"{verdict.number:4}  {verdict.seat:4}  {_text(verdict.move):24}"
    line += f" {played.score:+.2f}"
    line += " proved" if played.is_proved else f"   {played.error:.2f}"
    if verdict.is_blunder:
        line += f"  Blunder: {_text(best.move)} scores {best.score:+.2f}."
    return line


def _text(move: Move | None) -> str:
    return "passing" if move is None else str(bare(move))
