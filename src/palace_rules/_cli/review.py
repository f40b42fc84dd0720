"""`palace-rules review`."""

import json
from argparse import Namespace

from .._base.checks import seat_among
from .._base.text import counted
from .._engine.views import view
from .._records.record import Record
from .._values.moves import bare
from ..bots._review import Verdict, verdicts
from ..wording._hints import hint_text
from ..wording._voice import Voice
from .choices import plugins_from
from .saved_games import games_of, open_match
from .streams import progress_line


def review_file(arguments: Namespace) -> None:
    session, _ = open_match(arguments.file, plugins_from(arguments.plugin))
    records = dict(games_of(session))
    if arguments.seat is not None:
        seat_among(
            arguments.seat, max(len(game.start.players) for game in records.values()), "--seat"
        )
    games: dict[int, list[Verdict]] = {number: [] for number in records}
    total, done = sum(record.move_count for record in records.values()), 0
    with progress_line(total, "moves") as progress:
        for number, record in records.items():
            for verdict in verdicts(record, arguments.seat, arguments.iterations, arguments.seed):
                games[number].append(verdict)
                progress(done + verdict.number)
            done += record.move_count
            progress(done)
    if arguments.json:
        rows = [_row(number, each) for number, found in games.items() for each in found]
        print(json.dumps(rows, indent=2))
    else:
        print("\n\n".join(_report(number, records[number], games[number]) for number in games))


def _row(game: int, verdict: Verdict) -> dict[str, object]:
    played, best = verdict.played, verdict.best
    reasons = verdict.better.reasons if verdict.better else ()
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
        "blunder": verdict.better is not None,
        "reasons": [{"code": reason.code, "facts": dict(reason.facts)} for reason in reasons],
    }


def _report(game: int, record: Record, found: list[Verdict]) -> str:
    blunders = counted(sum(each.better is not None for each in found), "blunder")
    title = f"Game {game}. Scores run from +1 for first place to -1 for last."
    lines = [title, f"move  seat  {'played':24} score  error"]
    lines += [_line(record, verdict) for verdict in found]
    return "\n".join([*lines, f"{counted(len(found), 'choice')}, {blunders}."])


def _line(record: Record, verdict: Verdict) -> str:
    played = verdict.played
    line = f"{verdict.number:4}  {verdict.seat:4}  {bare(verdict.move)!s:24} {played.score:+.2f}"
    line += " proved" if played.is_proved else f"   {played.error:.2f}"
    if verdict.better:
        known = view(record.until(verdict.number - 1).final, verdict.seat)
        voice = Voice(you=verdict.seat, plugins=known.rules.plugins)
        advice = hint_text(voice, verdict.better, known)
        line += f"  Blunder. A better move scores {verdict.best.score:+.2f}:\n{'':12}{advice}"
    return line
