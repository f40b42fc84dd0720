"""What the page calls. A request is a method's name and its arguments, and both ways are JSON."""

import json

import palace_rules as palace
from palace_rules.wording import Wording, form

from lobby import Lobby
from table import YOU, Screen, Table


class Page:
    def __init__(self) -> None:
        self.lobby = Lobby(palace.CLASSIC)
        self.speak("en", "You", "Bot")

    def __call__(self, request: str) -> str:
        name, *arguments = json.loads(request)
        try:
            if hasattr(Page, name):
                return json.dumps(getattr(self, name)(*arguments))
            if name.startswith("set_"):
                getattr(self.lobby, name)(*arguments)
                return json.dumps(self.lobby_screen())
            getattr(self.table, name)(*arguments)
            return json.dumps(self.table.screen())
        except (ValueError, TypeError, LookupError, RecursionError) as error:
            return json.dumps({"error": str(error)[:300] or type(error).__name__})

    def speak(self, language: str, you: str, bot: str) -> None:
        self.language, self.form = language, form(language)
        self.names = [you, *(f"{bot} {seat}" for seat in range(1, 12))]
        if hasattr(self, "table"):
            self.table = self._replayed(self.table.saved())

    def lobby_screen(self) -> Screen:
        return self.lobby.screen(self.language)

    def lobby_form(self) -> object:
        return self.form

    def puzzle(self) -> Screen:
        return {"view": self.table.puzzle()}

    def rules(self) -> Screen:
        return {"text": self.table.words.rules()}

    def _new_table(self, rules: palace.RuleSet, players: int, seed: int) -> Table:
        words = Wording(rules, self.language, names=self.names[:players], you=YOU)
        table = Table(palace.new_game(players, rules, seed=seed), seed, words, self.names)
        labels = {
            each["name"]: each["label"] for each in self.form["presets"] + self.form["house_rules"]
        }
        table.title = " + ".join(labels.get(name, name) for name in Lobby(rules).names())
        return table

    def deal(self, seed: int) -> Screen:
        self.table = self._new_table(self.lobby.rules, self.lobby.players, seed)
        return self.table.screen()

    def restore(self, saved: str) -> Screen:
        self.table = self._replayed(saved)
        return self.table.screen()

    def _replayed(self, saved: str) -> Table:
        game = json.loads(saved)
        rules = palace.RuleSet.from_toml(game["rules"])
        table = self._new_table(rules, game["players"], int(str(game["seed"])))
        for move in game["moves"]:
            table.make(palace.Resign(YOU) if move == f"resign {YOU}" else palace.parse_move(move))
        return table
