"""What the page calls. A request is a method's name and its arguments, and both ways are JSON."""

import json

import palace_rules as palace
from palace_rules.wording import form

from editor import names_of
from file_faults import fault_in
from history import History, Step
from lobby import Lobby
from screen import Screen, screen_of
from table import YOU, Table


class Page:
    def __init__(self) -> None:
        self.lobby = Lobby(History([Step(palace.CLASSIC.to_toml(), origin="preset")]))
        self.level = "easy"
        self.speak("en", "You", "Bot")

    def __call__(self, request: str) -> str:
        name, *arguments = json.loads(request)
        try:
            if hasattr(Page, name):
                return json.dumps(getattr(self, name)(*arguments))
            getattr(self.table, name)(*arguments)
            return json.dumps(self.screen())
        except (ValueError, TypeError, LookupError, RecursionError) as error:
            return json.dumps({"error": str(error)[:300] or type(error).__name__})

    def speak(self, language: str, you: str, bot: str) -> None:
        self.language, self.form = language, form(language)
        self.names = [you, *(f"{bot} {seat}" for seat in range(1, 12))]
        if hasattr(self, "table"):
            self._sit_down(self.table.record, self.table.seed)

    def opponents(self, level: str) -> None:
        self.level = level
        if hasattr(self, "table"):
            self.table.set_level(level)

    def open_lobby(self, saved: str) -> Screen:
        self.lobby = Lobby(History.from_json(saved))
        return self.lobby_screen()

    def change_lobby(self, typing: int | None, method: str, *arguments: object) -> Screen:
        self.lobby.typing = typing
        getattr(self.lobby, method)(*arguments)
        return self.lobby_screen()

    def lobby_screen(self) -> Screen:
        return self.lobby.screen(self.language) | {"title": self._title(self.lobby.editor.rules)}

    def fault_in(self, text: str) -> Screen | None:
        return fault_in(text)

    def lobby_form(self) -> object:
        return self.form

    def rules(self) -> Screen:
        return {"text": self.table.words.rules()}

    def screen(self) -> Screen:
        return screen_of(self.table) | self.headings

    def deal(self, text: str, players: int, seed: int) -> Screen:
        start = palace.new_game(players, palace.RuleSet.from_toml(text), seed=seed)
        return self._sit_down(palace.Record(start), seed)

    def restore(self, saved: str) -> Screen:
        game = json.loads(saved)
        rules, seed = palace.RuleSet.from_toml(game["rules"]), int(str(game["seed"]))
        moves = [
            palace.Resign(YOU) if move == f"resign {YOU}" else palace.parse_move(move)
            for move in game["moves"]
        ]
        start = palace.new_game(game["players"], rules, seed=seed)
        return self._sit_down(palace.Record(start, moves), seed)

    def _sit_down(self, record: palace.Record, seed: int) -> Screen:
        self.table = Table(record, seed, self.level, self.language, self.names)
        aim = self.table.words.rules().split("\n\n")[1]
        self.headings = {"title": self._title(record.start.rules), "aim": aim}
        return self.screen()

    def _title(self, rules: palace.RuleSet) -> str:
        entries = self.form["presets"] + self.form["house_rules"]
        labels = {entry["name"]: entry["label"] for entry in entries}
        return " + ".join(labels.get(name, name) for name in names_of(rules))
