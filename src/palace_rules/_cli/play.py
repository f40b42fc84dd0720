"""`palace-rules play`: setting up a match between a person and bots."""

import os
import shlex
import subprocess
from argparse import Namespace
from itertools import cycle

import attrs

from .._base.errors import PalaceError, placed
from .._base.text import printable, quote
from .._records.match import Match
from .._records.session import Session
from ..bots import Bot
from ..bots._game import seated_apart
from ..bots._levels import built_in_bot
from ..wording._voice import Voice, catalogue_for, safe_names
from .choices import DEFAULT_PLAYERS, bots_from, is_own, plugins_from, rules_from
from .files import FileInTheWayError, free_name
from .saved_games import DEFAULT_FILE, MatchFile, games_of, open_match
from .streams import edit_lines, show, shows_suits
from .terminal_game import TerminalGame

_DEFAULT_BOT = "medium"


def play(arguments: Namespace) -> None:
    voice = Voice(catalogue_for(arguments.language), symbols=shows_suits())
    session, file = _new_match(arguments) if arguments.resume is None else _resumed(arguments)
    seats = range(session.match.players)
    you = next((seat for seat in seats if seat not in session.bots), 0)
    session, bots = _with_bots(session, you, arguments)
    usual = (voice.say("You") if s == you else voice.say("Bot {number}", number=s) for s in seats)
    names = safe_names(session.match.names or usual)
    voice = attrs.evolve(voice, you=you, names=names, plugins=session.match.rules.plugins)
    if arguments.save is not None:
        file = _new_file(arguments.save, session, voice)
    edit_lines()
    show(voice.say("Palace. Type help for the commands."))
    if arguments.resume is not None and file is None:
        show(voice.say("The file stays as it is. To keep this match, type 'save FILE'."))
    game = TerminalGame(session, you, [*map(bots.get, seats)], voice, file)
    try:
        game.run()
    except (EOFError, KeyboardInterrupt):
        print()
    except PalaceError:  # A plugin or a bot failed. The match can go on once that is mended.
        game.file = game.file or MatchFile(free_name(DEFAULT_FILE))
        raise
    finally:
        game.keep()
        if game.file:
            command = printable(_resuming(game.file.name, session, arguments))
            print(voice.say("Go on with: {command}", command=command))
    print(voice.say("Goodbye."))


def _new_match(arguments: Namespace) -> tuple[Session, None]:
    players = arguments.players
    if players is None:
        players = max(DEFAULT_PLAYERS, len(bots_from(arguments.bots or _DEFAULT_BOT)) + 1)
    return Session.deal(Match(players, rules_from(arguments), seed=arguments.seed)), None


def _new_file(name: str, session: Session, voice: Voice) -> MatchFile:
    file = MatchFile(name)
    try:
        file.save(session, voice)
    except FileInTheWayError:
        advice = voice.say(
            "The file {file} exists: go on with --resume, or name a new file.", file=name
        )
        raise PalaceError(advice) from None
    return file


def _resumed(arguments: Namespace) -> tuple[Session, MatchFile | None]:
    """The saved match, and its file unless that is a record or a match of several people."""
    for option in ("players", "rules", "seed"):
        if getattr(arguments, option) is not None:
            raise PalaceError(f"--{option} cannot go with --resume: the saved match has its own.")
    plugins = plugins_from(arguments.plugin)
    session, file = open_match(arguments.resume, plugins)
    used = {plugin.name for _, game in games_of(session) for plugin in game.start.rules.plugins}
    for plugin in plugins:
        if plugin.name not in used:
            raise PalaceError(
                f"--plugin cannot add {quote(plugin.name)} with --resume: the saved match has its "
                "own rules."
            )
    return session, file if len(session.bots) == session.match.players - 1 else None


def _with_bots(session: Session, you: int, arguments: Namespace) -> tuple[Session, dict[int, Bot]]:
    seats = [seat for seat in range(session.match.players) if seat != you]
    if arguments.bots is None:
        named = [_remembered(session.bots.get(s, _DEFAULT_BOT), arguments.resume) for s in seats]
    else:
        named = bots_from(arguments.bots)
    if len(named) > len(seats):
        raise PalaceError(
            f"--bots names {len(named)} bots, but the seats for bots are {len(seats)}."
        )
    seated = dict(zip(seats, cycle(named), strict=False))
    bots = seated_apart([bot for _, bot in seated.values()])
    session = session.with_bots({seat: name for seat, (name, _) in seated.items()})
    return session, dict(zip(seats, bots, strict=True))


def _remembered(name: str, file: str) -> tuple[str, Bot]:
    # Importing runs code, which a file that somebody sent must never cause.
    if is_own(name):
        raise PalaceError(
            f"{file} was played against your own bot {quote(name)}. A file never causes an "
            "import, so name the bots again with --bots."
        )
    try:
        return built_in_bot(name)
    except PalaceError as error:
        raise placed(error, file) from None


def _resuming(file: str, session: Session, arguments: Namespace) -> str:
    file = os.path.expanduser(file)
    words = ["palace-rules", "play", "--resume", f"./{file}" if file.startswith("-") else file]
    if any(map(is_own, session.bots.values())):
        words += ["--bots", arguments.bots]
    words += [word for plugin in arguments.plugin for word in ("--plugin", plugin)]
    if arguments.language != "en":
        words += ["--language", arguments.language]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
