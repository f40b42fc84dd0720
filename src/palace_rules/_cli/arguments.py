"""The commands and their options."""

import argparse
from collections.abc import Callable
from typing import NoReturn

from .. import __version__
from .._base.errors import PalaceError
from .._kernel.rules import turn
from ..bots._review import DEFAULT_ITERATIONS
from ..wording import LANGUAGES
from .play import play
from .review import review_file
from .show import demo, replay, show_rules
from .simulate import simulate

_KERNEL = "uncompiled kernel" if turn.__file__.endswith((".py", ".pyc")) else "compiled kernel"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise PalaceError(f"{message} (see '{self.prog} --help')")

    def print_help(self, file: object = None) -> None:
        print(self.format_help(), end="")  # argparse would keep quiet about a failed write.


def parser() -> argparse.ArgumentParser:
    top = _Parser(
        prog="palace-rules",
        description="Watch, play and study the card game Palace.",
        allow_abbrev=False,
    )
    top.add_argument(
        "--version", action="version", version=f"palace-rules {__version__} ({_KERNEL})"
    )
    top.set_defaults(run=lambda _: top.print_help())
    commands = top.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, run: Callable[[argparse.Namespace], None], about: str) -> _Parser:
        sub = commands.add_parser(name, help=about, description=about, allow_abbrev=False)
        sub.set_defaults(run=run)
        sub.add_argument(
            "--plugin", metavar="MODULE:CLASS", action="append", default=[], help=_PLUGIN
        )
        return sub

    sub = command("demo", demo, "watch bots play one game")
    _table_options(sub, "3")
    sub.add_argument("--save", metavar="FILE", help="save the game's record in a new file")
    _language_option(sub)

    sub = command("play", play, "play a match against bots")
    _table_options(sub, "3")
    _language_option(sub)
    sub.add_argument("--bots", metavar="NAMES", help=f"{_BOTS} (default: medium)")
    files = sub.add_mutually_exclusive_group()
    files.add_argument("--save", metavar="FILE", help="keep the match in a new file, move by move")
    files.add_argument("--resume", metavar="FILE", help="go on with a saved match, and keep it")

    sub = command("replay", replay, "show a saved game, move by move")
    sub.add_argument("file", metavar="FILE", help=_SAVED)
    _language_option(sub)

    sub = command("review", review_file, "judge the moves of a saved game, and mark the blunders")
    sub.add_argument("file", metavar="FILE", help=_SAVED)
    sub.add_argument("--seat", metavar="N", type=int, help="judge only this seat, counted from 0")
    sub.add_argument(
        "--iterations",
        metavar="N",
        type=int,
        default=DEFAULT_ITERATIONS,
        help="play-outs for each move (default: %(default)s)",
    )
    sub.add_argument("--seed", metavar="N", type=int, default=0, help="of the search (default: 0)")
    sub.add_argument("--json", action="store_true", help="print JSON in place of a table")

    sub = command("simulate", simulate, "run a tournament between bots")
    _table_options(sub, "one for each bot")
    sub.add_argument("--games", metavar="N", type=int, default=1000, help="(default: 1000)")
    sub.add_argument(
        "--bots", metavar="NAMES", default="greedy,random", help=f"{_BOTS} (default: greedy,random)"
    )
    sub.add_argument("--jobs", metavar="N", type=int, default=1, help="processes (default: 1)")
    sub.add_argument("--json", action="store_true", help="print JSON in place of a table")

    sub = command("rules", show_rules, "explain a rule set, or list the presets and house rules")
    named = sub.add_mutually_exclusive_group()
    named.add_argument("name", metavar="NAME", nargs="?", help=_RULES)
    named.add_argument("--rules", metavar="NAME", help="the same, as in the other commands")
    _language_option(sub)
    return top


_BOTS = (
    "easy, medium, hard, random, greedy, counting, learned, search, search:ITERATIONS or your own "
    "MODULE:NAME, with commas between, repeated to fill the seats"
)
_PLUGIN = "a plugin that is not installed, to add to the rules or open a saved game; repeatable"
_SAVED = "a record or a session, such as a match saved by play"
_RULES = (
    "a preset, with any house rules and installed plugins as in classic+eight-skips, "
    "or a TOML rule file"
)


def _table_options(sub: argparse.ArgumentParser, players: str) -> None:
    sub.add_argument("--players", metavar="N", type=int, help=f"2 to 12 (default: {players})")
    sub.add_argument("--rules", metavar="NAME", help=f"{_RULES} (default: base)")
    sub.add_argument("--seed", metavar="N", type=int, help="repeat a run")


def _language_option(sub: argparse.ArgumentParser) -> None:
    about = f"{' or '.join(LANGUAGES)} (default: en)"
    sub.add_argument("--language", metavar="CODE", default="en", help=about)
