"""The loop of a match in the terminal: asking each seat, and obeying what is typed."""

import re
from collections.abc import Callable
from contextlib import suppress
from random import Random

import attrs

from .._base.errors import PalaceError, RuleSetError
from .._base.text import plain, printable
from .._base.upward import wording_of
from .._engine.listing import distinct_moves
from .._engine.seeds import seed_or_fresh, subseed
from .._engine.views import view
from .._records.session import Session
from .._values.illegal_move import IllegalMoveError, UnclearMoveError
from .._values.moves import Move, Resign
from .._values.view import View
from ..bots import Bot, BotError
from ..bots._game import Game
from ..wording._description import describe
from ..wording._refusal_sentences import explain
from ..wording._story import story
from ..wording._typed_words import COMMANDS, Text, did_you_mean, words_of
from ..wording._voice import N_, Voice
from . import screens
from .files import free_name
from .saved_games import DEFAULT_FILE, MatchFile, game_number
from .streams import show

# A plain number from 2 to 10 is a rank, so those places in the menu need their `#`.
_MENU_NUMBER = re.compile(r"(?:# ?|(?!(?:[2-9]|10)+$))([0-9]{1,9})[.)]?")


class _LeavingError(Exception):
    pass


@attrs.define
class TerminalGame:
    session: Session
    you: int
    bots: list[Bot | None]
    voice: Voice
    file: MatchFile | None
    _game: Game = attrs.field(init=False)  # It knows which seat is asked, and keeps bots informed.

    @property
    def view(self) -> View:
        return view(self.session.record.final, self.you)

    def run(self) -> None:
        with suppress(_LeavingError):
            while self._play_game():
                self.session = self.session.next_game()
        self._offer_to_save()

    def keep(self) -> None:
        """Save the match if it has a file and has changed. If that fails, say so and play on."""
        try:
            if self.file and self.file.session != self.session:
                self.file.save(self.session, self.voice)
        except PalaceError as error:
            self.file = None
            advice = self.voice.say("The match is not being saved: try 'save FILE'.")
            show(f"{printable(str(error))} {advice}")

    def _play_game(self) -> bool:
        """Play the current game to its end, and return whether the person wants another."""
        record = self.session.record
        show(f"\n{self.voice.say('Game {number}', number=game_number(self.session))}")
        game = self._game = Game(record.start, self.bots, seed=0)
        if not record.move_count and (deal := story(self.voice, (), self.view)):
            show(deal)
        game.catch_up(record)
        while not game.state.is_over:
            if game.asking.seat == self.you:
                self._ask_you()
            else:
                self._make(game.ask(self._rng()))
        self.keep()
        show(f"\n{screens.game_over(self.voice, self.session.match)}")
        while (answer := self._yes_or_no(self.voice.say("Another game?"))) is None:
            pass
        return answer

    def _rng(self) -> Random:
        # Made anew for each move, so that a seeded match is the same after it is resumed.
        seed, earlier = seed_or_fresh(self.session.match.seed), game_number(self.session) - 1
        return Random(subseed(seed, earlier, self.session.record.move_count))

    def _make(self, move: Move | Resign | None) -> None:
        if move is not None:
            before, self.session = self.session.record.final, self.session.after(move)
            if self._game.asking.seat == self.you:
                self.keep()  # The terminal may be closed while a bot thinks.
            show(screens.told(self.voice, before, move))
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
        except IllegalMoveError as error:
            show(printable(self._why_refused(line, error)))
        except (BotError, RuleSetError):
            raise
        except PalaceError as error:
            show(printable(str(error)))

    def _why_refused(self, line: str, error: IllegalMoveError) -> str:
        reason = explain(self.voice, error.code, error.facts, self.view.rules)
        typed = Text(line, self.voice.catalogue)
        if "text" in error.facts and (advice := did_you_mean(self.voice, typed, [*COMMANDS])):
            return f"{reason} {advice}"
        # That error is in the player's language already, and may have advice of its own.
        return str(error) if isinstance(error, UnclearMoveError) else reason

    def _obey(self, line: str) -> None:
        commands: dict[str, Callable[[], object]] = {
            "help": lambda: show(screens.help_text(self.voice, self.view)),
            "hint": lambda: show(screens.advice(self.voice, self.view)),
            "rules": lambda: show(describe(self.voice, self.view.rules)),
            "table": self._show_table,
            "save": lambda: self._save_as(_after_first_word(line)),
            "quit": _leave,
        }
        command = self._command_in(line)
        if self._game.asking.waiting and (command == "pass" or not line.strip()):
            self._make(None)
        elif command in commands or not line.strip():
            commands[command or "table"]()
        elif number := _MENU_NUMBER.fullmatch(plain(line)):
            self._make(self._from_menu(int(number[1])))
        else:
            words = wording_of(self.voice, self.view.rules)
            sent = self.session.receive(
                line, seat=self.you, revision=self.session.revision, words=words
            )
            self._make(sent.record.moves[-1])

    def _command_in(self, line: str) -> str:
        """The command that `line` is, in either language. Only `save` has more words after it."""
        if Text(line.strip().partition(" ")[0], self.voice.catalogue).is_just("save"):
            return "save"
        return next(filter(Text(line, self.voice.catalogue).is_just, COMMANDS), "")

    def _from_menu(self, number: int) -> Move:
        moves = distinct_moves(self.view)
        if not 1 <= number <= len(moves):
            message = N_("There is no move #{number}: the last is #{last}.")
            raise PalaceError(self.voice.say(message, number=number, last=len(moves)))
        return moves[number - 1]

    def _show_table(self) -> None:
        show(f"\n{screens.table(self.voice, self.view, self.session.match)}")

    def _save_as(self, name: str) -> None:
        if self.file and (not name or self.file.is_named(name)):
            file = self.file
        elif name:
            file = MatchFile(name)
        else:
            raise PalaceError(self.voice.say("Name a file, as in 'save palace.json'."))
        file.save(self.session, self.voice)
        self.file = file
        show(self.voice.say("Saved in {file}.", file=printable(file.name)))

    def _offer_to_save(self) -> None:
        while self.file is None:
            name = free_name(DEFAULT_FILE)
            answer = self._yes_or_no(self.voice.say("Save the match in {file}?", file=name))
            if answer is False:
                return
            if answer:
                self._try(f"save {name}")

    def _yes_or_no(self, question: str) -> bool | None:
        """The answer, or `None` if the person typed something else, such as `save FILE`."""
        yes, no = self.voice.say("yes"), self.voice.say("no")
        answers = dict.fromkeys(["", "y", "yes", yes[0], yes], True)
        answers |= dict.fromkeys(["n", "no", "q", no[0], no], False)
        line = input(f"{question} [{yes[0].upper()}/{no[0]}] ")
        command = self._command_in(line)
        answer = False if command == "quit" else answers.get("".join(words_of(line)))
        if command == "save":
            self._try(line)
        elif answer is None:
            show(self.voice.say("Answer yes or no, or type 'save FILE'."))
        return answer


def _after_first_word(line: str) -> str:
    return line.strip().partition(" ")[2].strip().strip("'\"")


def _leave() -> None:
    raise _LeavingError
