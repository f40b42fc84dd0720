"""The loop of a match in the terminal: asking each seat, and obeying what is typed."""

import re
from collections.abc import Callable
from random import Random

import attrs

from .._base.errors import PalaceError
from .._base.text import is_near, plain, printable, unknown
from .._cards.card_text import RANK_WORDS
from .._engine.listing import distinct_moves
from .._engine.seeds import seed_or_fresh, subseed
from .._engine.views import view
from .._values.illegal_move import IllegalMoveError, UnclearMoveError
from .._values.move_text import VERBS
from .._values.moves import Move, Resign
from .._values.view import View
from ..bots import Bot, BotError, SearchBot
from ..bots._game import Game
from ..wording._description import describe
from ..wording._refusal_sentences import explain
from ..wording._story import story
from ..wording._typed import read_typed
from ..wording._voice import N_, Voice
from . import screens
from .files import exists, save
from .session import Session, session_text
from .streams import show

YOU = 0
# A plain number from 2 to 10 is a rank, so those places in the menu need their `#`.
_MENU_NUMBER = re.compile(r"(?:# ?|(?!(?:[2-9]|10)+$))([0-9]{1,9})[.)]?")
_ADVISER = SearchBot(800, seconds=5)  # Only a very large hand needs so long.
_SYNONYMS = {"?": "help", "exit": "quit"}


class LeavingError(Exception):
    pass


@attrs.define
class TerminalGame:
    session: Session
    bots: list[Bot | None]
    voice: Voice
    file: str | None
    _game: Game = attrs.field(init=False)

    @property
    def view(self) -> View:
        return view(self.session.record.final, YOU)

    def run(self) -> None:
        while True:
            self._play_game()
            match = self.session.match.after(self.session.record.final)
            show(f"\n{screens.standings(self.voice, match)}")
            self.keep()
            if not self._agrees(self.voice.say("Another game?"), default=True):
                raise LeavingError
            self.session = self.session.with_next_game()

    def keep(self) -> bool:
        """Save the match, if it has a file. A failure is told, and the game goes on."""
        if self.file is None:
            return False
        try:
            save(self.file, session_text(self.session))
        except PalaceError as error:
            advice = self.voice.say("The match is not being saved: try 'save FILE'.")
            show(f"{printable(str(error))} {advice}")
            self.file = None
        return self.file is not None

    def _play_game(self) -> None:
        number = len(self.session.match.results) + 1
        show(f"\n{self.voice.say('Game {number}', number=number)}")
        game = self._game = Game(self.session.record.start, self.bots, seed=0)
        if not self.session.record.moves and (lead := story(self.voice, (), self.view)):
            show(lead)
        game.catch_up(self.session.record)
        while not game.state.is_over:
            if game.asking.seat == YOU:
                self._ask_you()
            else:
                self._make(game.ask(self._rng()))

    def _rng(self) -> Random:
        # Made anew for each move, so that a seeded match is the same after it is resumed.
        match = self.session.match
        seed = seed_or_fresh(match.seed)
        return Random(subseed(seed, len(match.results), self.session.record.move_count))

    def _make(self, move: Move | Resign | None) -> None:
        if move is not None:
            record = self.session.record
            self.session = attrs.evolve(self.session, record=record.after(move))
            show(screens.told(self.voice, record.final, move))
        self._game.make(move)

    def _ask_you(self) -> None:
        self.keep()
        self._show_table()
        before = self._game.asking
        while self._game.asking is before:
            self._try(input(f"{self.voice.say('Your move>')} "))

    def _try(self, line: str) -> None:
        try:
            self._obey(line)
        except UnclearMoveError as error:  # It is in the player's language already.
            show(printable(str(error)))
        except IllegalMoveError as error:
            show(printable(explain(self.voice, error.code, error.facts, self.view.rules)))
        except BotError:
            raise
        except PalaceError as error:
            show(printable(str(error)))

    def _obey(self, line: str) -> None:
        commands: dict[str, Callable[[], object]] = {
            "help": lambda: show(screens.help_text(self.voice)),
            "hint": self._hint,
            "rules": lambda: show(describe(self.voice, self.view.rules)),
            "table": self._show_table,
            "save": lambda: self._save_as(line.strip()[len("save") :].strip().strip("'\"")),
            "quit": _leave,
        }
        typed = plain(line)
        word = "save" if typed.startswith("save ") else _SYNONYMS.get(typed, typed)
        if word in ("", "pass") and self._game.asking.waiting:
            self._make(None)
        elif word in commands or not word:
            commands[word or "table"]()
        elif number := _MENU_NUMBER.fullmatch(word):
            self._make(self._from_menu(int(number[1])))
        else:
            self._make(self._read(line, [*commands, "resign"]))

    def _read(self, line: str, commands: list[str]) -> Move | Resign:
        record = self.session.record
        try:
            move = read_typed(self.voice, line, self.view)
            return record.receive(move, seat=YOU, revision=record.revision).moves[-1]
        except IllegalMoveError as error:
            word, words = plain(line), [*commands, *VERBS, *RANK_WORDS]
            is_typo = word.isalpha() and len(word) > 2 and word not in words
            if "cause" in error.facts:  # It may be a plugin's option that is not on offer now.
                is_typo = is_typo and is_near(word, commands)
            if is_typo and "text" in error.facts and self.voice.catalogue is Voice().catalogue:
                raise PalaceError(unknown(word, [*commands, *VERBS], "command")) from None
            raise

    def _from_menu(self, number: int) -> Move:
        moves = distinct_moves(self.view)
        if not 1 <= number <= len(moves):
            message = N_("There is no move #{number}: the last is #{last}.")
            raise PalaceError(self.voice.say(message, number=number, last=len(moves)))
        return moves[number - 1]

    def _hint(self) -> None:
        show(screens.hint(self.voice, self.view, _ADVISER.analyse(self.view, self._rng())))

    def _show_table(self) -> None:
        show(f"\n{screens.table(self.voice, self.view, self.session.match)}")

    def _save_as(self, file: str) -> None:
        file, say = file or self.file or "", self.voice.say
        if not file:
            raise PalaceError(say("Name a file, as in 'save palace.json'."))
        other = file != self.file and exists(file)
        if not other or self._agrees(say("Replace {file}?", file=printable(file)), default=False):
            save(file, session_text(self.session))
            self.file = file
            show(say("Saved in {file}.", file=printable(file)))

    def _agrees(self, question: str, *, default: bool) -> bool:
        yes, no = self.voice.say("yes"), self.voice.say("no")
        answers = {"": default} | dict.fromkeys(["y", "yes", yes[0], yes], True)
        answers |= dict.fromkeys(["n", "no", "q", "quit", no[0], no], False)
        keys = f"{yes[0].upper()}/{no[0]}" if default else f"{yes[0]}/{no[0].upper()}"
        while True:
            line = input(f"{question} [{keys}] ").strip()
            if line.lower() in answers:
                return answers[line.lower()]
            if default and line.lower().split()[0] == "save":
                self._try(line)


def _leave() -> None:
    raise LeavingError
