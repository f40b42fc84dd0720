"""`palace-rules play`: setting up a match between a person and bots."""

import os
import shlex
import subprocess
from argparse import Namespace
from itertools import cycle, islice

import attrs

from .._base.errors import PalaceError, placed
from .._base.text import printable, quote
from .._records.match import Match
from .._records.record import Record
from ..bots import Bot
from ..bots._game import seated_apart
from ..wording._voice import Voice, catalogue_for
from .choices import DEFAULT_PLAYERS, bots_from, built_in_bot, is_own, rules_from
from .files import exists, save
from .session import Session, load_session, session_text
from .streams import show, shows_suits
from .terminal_game import YOU, LeavingError, TerminalGame


def play(arguments: Namespace) -> None:
    voice = Voice(catalogue_for(arguments.language), you=YOU, symbols=shows_suits())
    session, bots = _with_bots(_first_session(arguments), arguments)
    seats = range(1, session.match.players)
    names = (voice.say("You"), *(voice.say("Bot {number}", number=seat) for seat in seats))
    file = None if session.from_record else arguments.resume or arguments.save
    voice = attrs.evolve(voice, names=names, plugins=session.match.rules.plugins)
    game = TerminalGame(session, [None, *seated_apart(bots)], voice, file)
    if arguments.save is not None:
        save(arguments.save, session_text(session))
    show(voice.say("Palace. Type help for the commands."))
    if session.from_record:
        show(voice.say("The record stays as it is. To keep this match, type 'save FILE'."))
    try:
        game.run()
    except (LeavingError, EOFError, KeyboardInterrupt):
        print()
    finally:
        if game.keep() and game.file:
            command = printable(_resuming(game.file, session, arguments))
            print(voice.say("Go on with: {command}", command=command))
    print(voice.say("Goodbye."))


def _first_session(arguments: Namespace) -> Session:
    if arguments.resume is not None:
        for option in ("players", "rules", "seed"):
            if getattr(arguments, option) is not None:
                raise PalaceError(
                    f"--{option} cannot go with --resume: the saved match has its own."
                )
        return load_session(arguments.resume, arguments.plugin)
    if arguments.save is not None and exists(arguments.save):
        raise PalaceError(f"{arguments.save} exists: go on with --resume, or name a new file.")
    players = arguments.players
    if players is None:
        players = max(DEFAULT_PLAYERS, len(bots_from(arguments.bots or "greedy")) + 1)
    match = Match(players, rules_from(arguments), seed=arguments.seed)
    return Session(match, Record(match.deal()))


def _with_bots(session: Session, arguments: Namespace) -> tuple[Session, list[Bot]]:
    seats = session.match.players - 1
    if arguments.bots is None:
        named = [_remembered(name, arguments.resume) for name in session.bots]
    else:
        named = bots_from(arguments.bots)
    if len(named) > seats:
        raise PalaceError(f"--bots names {len(named)} bots, but the seats for bots are {seats}.")
    bots = [bot for _, bot in islice(cycle(named), seats)]
    return attrs.evolve(session, bots=tuple(name for name, _ in named)), bots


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
    if any(map(is_own, session.bots)):
        words += ["--bots", ",".join(session.bots)]
    words += [word for plugin in arguments.plugin for word in ("--plugin", plugin)]
    if arguments.language != "en":
        words += ["--language", arguments.language]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
