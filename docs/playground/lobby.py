"""The form: the rules, the players and the seed for the next game."""

import attrs

import palace_rules as palace
from palace_rules.wording import Wording

from editor import SETTINGS, Editor, house_rules_in
from file_faults import error_in, fault_in
from history import History, Step
from screen import Screen, imports_for


def flags(power: palace.Power) -> Screen:
    return {
        name: sorted(map(str, value)) if isinstance(value, frozenset) else value
        for name, value in attrs.asdict(power, recurse=False).items()
    }


def has_settings(text: str) -> bool:
    """A file of only comments means `BASE` to the library, but here it is still being written."""
    return any(line.strip()[:1] not in ("", "#") for line in text.splitlines())


def shortage(rules: palace.RuleSet, players: int) -> Screen | None:
    """If there are too few cards: how many play at most, and the settings that would help."""
    if rules.can_seat(players):
        return None
    most = max(filter(rules.can_seat, range(2, players)), default=0)
    more_packs = rules.evolve(packs=4).can_seat(players)
    sizes = {"deal_size" if rules.deal_size else "hand_size": 1, "table_size": 0}
    return {
        "players": players,
        "most": most,
        "cards": most and len(rules.deck(most)),
        "more": "cards" if rules.cards else "packs" if more_packs else None,
        "fewer": [name for name, least in sizes.items() if getattr(rules, name) > least],
    }


class Lobby:
    """Every change adds a step to the history, and all that the form shows comes from that step."""

    def __init__(self, history: History) -> None:
        self.history, self.typing = history, None
        self.go_to_step(history.at)

    def go_to_step(self, number: int) -> None:
        self.editor = Editor(palace.RuleSet.from_toml(self.history.steps[number].rules))
        self.history.at, self.history.typing = number, None
        self.turned_off: list[str] = []  # The house rules that the latest edit has overridden.

    def change(self, **fields: object) -> None:
        self.history.add(attrs.evolve(self.history.step, **fields), self.typing)
        self.turned_off = []

    def set_rules(self, editor: Editor, origin: str = "own", **fields: object) -> None:
        self.editor, rules = editor, editor.rules
        if origin == "own" and rules in palace.PRESETS.values():
            origin = "preset"
        self.change(**{"rules": rules.to_toml(), "origin": origin, "file": ""} | fields)

    def edit(self, method: str, *arguments: object) -> None:
        """Call one of the editor's methods."""
        before = house_rules_in(self.editor.rules)
        getattr(self.editor, method)(*arguments)
        self.set_rules(self.editor)
        now = house_rules_in(self.editor.rules)
        self.turned_off = [name for name in before if name not in now and name != arguments[0]]

    def set_preset(self, name: str) -> None:
        self.set_rules(Editor(palace.PRESETS[name]))

    def set_file(self, text: str) -> None:
        if has_settings(text) and not error_in(text):
            self.set_rules(Editor(palace.RuleSet.from_toml(text)), file=text)
        else:
            self.change(file=text)

    def set_players(self, players: int) -> None:
        self.change(players=players)

    def set_seed(self, seed: str) -> None:
        self.change(seed=seed)

    def visit(self, text: str, players: int, seed: str) -> None:
        """Take the rules of a link, or of a game that the visitor goes back to."""
        self.set_rules(Editor(palace.RuleSet.from_toml(text)), "visit", players=players, seed=seed)

    def bring_back(self, step: dict[str, object]) -> None:
        self.history.add(Step(**step))
        self.go_to_step(self.history.at)

    def screen(self, language: str) -> Screen:
        history, rules = self.history, self.editor.rules
        step, own = history.step, history.own_step()
        data, ticked = palace.to_data(rules), house_rules_in(rules)
        return {
            "saved": history.to_json(),
            "at": history.at,
            "steps": len(history.steps),
            "ownStep": own and attrs.asdict(own),
            "players": step.players,
            "seed": step.seed,
            "file": step.file,
            "hasSettings": has_settings(step.file),
            "fault": fault_in(step.file),
            "shortage": shortage(rules, step.players),
            "preset": self.editor.preset,
            "houseRules": {name: name in ticked for name in palace.HOUSE_RULES},
            "turnedOff": self.turned_off,
            "settings": {name: data[name] for name in SETTINGS},
            "powers": {str(rank): flags(rules.power(rank)) for rank in palace.Rank},
            "warnings": Wording(rules, language).warnings(),
            "toml": step.rules,
            "python": f"{imports_for(repr(rules))}\n\nrules = {rules!r}\n",
        }
