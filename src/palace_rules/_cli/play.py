"""`palace-rules play`: a person against bots."""

import re
from argparse import Namespace
from collections.abc import Callable
from random import Random

import attrs

from .._engine.chance import seed_or_fresh, subseed
from .._engine.distinct import distinct_moves
from .._hosting.event_types import GameOver
from .._hosting.match import Match
from .._hosting.record import Record
from .._hosting.views import View, view
from .._values.errors import PalaceError
from .._values.move_text import parse_move
from .._values.moves import Move, Resign
from .._values.words import listed, plain, printable, unknown
from ..bots import Bot, SearchBot
from ..drawing import to_text
from .choices import DEFAULT_PLAYERS, bot_from, rules_from
from .files import exists, load, save
from .session import Session, read_session, session_text
from .watch import ranking, told

_YOU = 0
_HELP = """\
Type a move's number, or the move itself: 7h 7s, pick up, flip 0, keep, swap 4c for Kh.
T is a ten, X a joker and ?? a hidden card. You can also type:
  hint        what a bot would do here
  rules       the rules at this table
  table       the table and your moves again
  save FILE   keep the match there from now on; go on later with --resume FILE
  resign      give this game up
  quit        leave"""


class _LeavingError(Exception):
    pass


def play(arguments: Namespace) -> None:
    _, bot = bot_from(arguments.bots)
    session = _first_session(arguments)
    file = None if session.from_record else arguments.resume or arguments.save
    table = _Table(session, bot, file)
    if arguments.save is not None:
        save(arguments.save, session_text(table.session))
    print("Palace. Type help for the commands.")
    if session.from_record:
        print("The record stays as it is. To keep this match, type 'save FILE'.")
    try:
        table.run()
    except (_LeavingError, EOFError, KeyboardInterrupt):
        print()
        if table.keep():
            print(f"Go on with: palace-rules play --resume {printable(str(table.file))}")
        print("Goodbye.")


def _first_session(arguments: Namespace) -> Session:
    if arguments.resume is not None:
        for option in ("players", "rules", "seed"):
            if getattr(arguments, option) is not None:
                raise PalaceError(
                    f"--{option} cannot go with --resume: the saved match has its own."
                )
        return load(arguments.resume, read_session)
    if arguments.save is not None and exists(arguments.save):
        raise PalaceError(f"{arguments.save} exists: go on with --resume, or name a new file.")
    players = DEFAULT_PLAYERS if arguments.players is None else arguments.players
    match = Match(players, rules_from(arguments.rules), seed=arguments.seed)
    return Session(match, Record(match.deal()))


@attrs.define
class _Table:
    session: Session
    bot: Bot
    file: str | None

    @property
    def view(self) -> View:
        return view(self.session.record.final, _YOU)

    @property
    def names(self) -> list[str]:
        return ["You", *(f"Bot {seat}" for seat in range(1, self.session.match.players))]

    def run(self) -> None:
        while True:
            print(f"\nGame {len(self.session.match.results) + 1}")
            while not (state := self.session.record.final).is_over:
                if state.turn == _YOU:
                    self._your_turn()
                else:
                    self._make(self.bot(view(state, state.turn), self._rng()))
            match = self.session.match.after(state)
            self._show_standings(match)
            self.keep()
            if not self._agrees("Another game?", default=True):
                raise _LeavingError
            self.session = Session(match, Record(match.deal()))

    def keep(self) -> bool:
        """Save the match, if it has a file. A failure is told, and the game goes on."""
        if self.file is None:
            return False
        try:
            save(self.file, session_text(self.session))
        except PalaceError as error:
            print(f"{printable(str(error))} The match is not being saved: try 'save FILE'.")
            self.file = None
        return self.file is not None

    def _rng(self) -> Random:
        # Made anew for each move, so that a seeded match is the same after it is resumed.
        match = self.session.match
        seed = seed_or_fresh(match.seed)
        return Random(subseed(seed, len(match.results), self.session.record.move_count))

    def _make(self, move: Move | Resign) -> None:
        record = self.session.record
        self.session = attrs.evolve(self.session, record=record.after(move))
        print(told(record.final, move, _YOU, self.names))

    def _your_turn(self) -> None:
        self.keep()
        self._show_table()
        before = self.session
        while self.session is before:
            try:
                self._obey(input("Your move> "))
            except PalaceError as error:
                print(printable(str(error)))

    def _obey(self, line: str) -> None:
        commands: dict[str, Callable[[], object]] = {
            "help": lambda: print(_HELP),
            "hint": lambda: print(f"Hint: {SearchBot()(self.view, self._rng())}"),
            "rules": lambda: print(self.view.rules.describe()),
            "table": self._show_table,
            "save": lambda: self._save_as(line.strip()[len("save") :].strip().strip("'\"")),
            "resign": lambda: self._make(Resign(_YOU)),
            "quit": _leave,
        }
        typed = plain(line)
        word = {"": "table", "?": "help", "q": "quit", "exit": "quit"}.get(typed, typed)
        if word.startswith("save "):
            word = "save"
        if word in commands:
            commands[word]()
        elif re.fullmatch(r"[0-9]{1,9}[.)]?", word):
            moves, number = distinct_moves(self.view), int(word.rstrip(".)"))
            if not 1 <= number <= len(moves):
                raise PalaceError(f"There is no move {number}: the last is {len(moves)}.")
            self._make(moves[number - 1])
        elif (
            word.isalpha()
            and len(word) > 2
            and word not in ("keep", "pickup", "flip", "swap", "play")
        ):
            raise PalaceError(unknown(word, [*commands, "keep", "pick up", "flip"], "command"))
        else:
            self._make(parse_move(line))

    def _save_as(self, file: str) -> None:
        file = file or self.file or ""
        if not file:
            raise PalaceError("Name a file, as in 'save palace.json'.")
        other = file != self.file and exists(file)
        if not other or self._agrees(f"Replace {printable(file)}?", default=False):
            save(file, session_text(self.session))
            self.file = file
            print(f"Saved in {printable(file)}.")

    def _agrees(self, question: str, *, default: bool) -> bool:
        answers = {"": default, "y": True, "yes": True}
        answers |= dict.fromkeys(["n", "no", "q", "quit"], False)
        while True:
            line = input(f"{question} {'[Y/n]' if default else '[y/N]'} ").strip()
            if line.lower() in answers:
                return answers[line.lower()]
            if default and line.lower().startswith("save"):
                try:
                    self._obey(line)
                except PalaceError as error:
                    print(printable(str(error)))

    def _show_table(self) -> None:
        print(f"\n{to_text(self.view, self.names)}")
        if cap := self.session.match.cap:
            print(f"Blue cap: {listed(self.names[seat] for seat in cap)}")
        options = [
            f"{number:3}) {move}" for number, move in enumerate(distinct_moves(self.view), 1)
        ]
        width = max(map(len, options)) + 2
        across = max(79 // width, 1)
        for first in range(0, len(options), across):
            print(
                "".join(option.ljust(width) for option in options[first : first + across]).rstrip()
            )

    def _show_standings(self, match: Match) -> None:
        result = match.results[-1]
        print(f"\n{to_text(GameOver(result), self.names)}\n{ranking(result, self.names)}\n")
        print(f"{'':8}{'won':>5}{'lost':>6}")
        for name, standing in zip(self.names, match.standings, strict=True):
            cap = "  blue cap" if standing.seat in match.cap else ""
            print(f"{name:8}{standing.wins:5}{standing.losses:6}{cap}")


def _leave() -> None:
    raise _LeavingError
