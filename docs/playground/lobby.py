"""The rules for the next game, as the visitor edits them."""

import tomllib

import attrs

import palace_rules as palace
from palace_rules.wording import Wording, form

from table import Screen, imports_for

SETTINGS = form()["settings"]


def flags(power: palace.Power) -> Screen:
    return {
        name: sorted(map(str, value)) if isinstance(value, frozenset) else value
        for name, value in attrs.asdict(power, recurse=False).items()
    }


def settings(rules: palace.RuleSet) -> Screen:
    data = palace.to_data(rules)
    return {entry["name"]: data.get(entry["name"], entry["default"]) for entry in SETTINGS}


def undone(plain: Screen, changed: Screen) -> Screen:
    return {name: value for name, value in plain.items() if changed[name] != value}


class Lobby:
    def __init__(self, rules: palace.RuleSet) -> None:
        self.players = 3
        self.start_from(rules)

    def start_from(self, rules: palace.RuleSet) -> None:
        self.rules = rules
        self.preset = tomllib.loads(rules.to_toml()).get("preset", "base")
        self.before: dict[str, palace.RuleSet] = {}  # The rules as each house rule found them.

    def set_file(self, text: str) -> None:
        self.start_from(palace.RuleSet.from_toml(text))

    def set_preset(self, name: str) -> None:
        self.start_from(palace.PRESETS[name])

    def set_players(self, players: int) -> None:
        self.players = players

    def set_setting(self, name: str, value: object) -> None:
        self.rules = self.rules.evolve(**{name: value})

    def set_power(self, rank: str, name: str, value: object) -> None:
        self.rules = self.rules.with_power(rank, **{name: value})

    def set_house_rule(self, name: str, is_on: bool) -> None:
        if is_on:
            self.before[name], self.rules = self.rules, self.rules.plus(name)
            return
        # Whatever the rule changes goes back to how it was before, or how a preset has it.
        before = self.before.pop(name, None)
        others = [other for other in palace.HOUSE_RULES if other != name and self.has(other)]
        if before:  # A rule that only came along with this one goes with it.
            others = [each for each in others if each in self.before or before.plus(each) == before]
        starts = (before or self.rules, palace.PRESETS[self.preset], palace.BASE)
        plain = next(rules for rules in starts if rules.plus(name) != rules)
        changed = plain.plus(name)
        self.rules = self.rules.evolve(**undone(settings(plain), settings(changed)))
        for rank in palace.Rank:
            back = undone(flags(plain.power(rank)), flags(changed.power(rank)))
            self.rules = self.rules.with_power(rank, **back)
        # Two house rules may share a change, as a wild three. The other one keeps it.
        for other in others:
            if (kept := self.rules.plus(other)).plus(name) != kept:
                self.rules = kept

    def has(self, house_rule: str) -> bool:
        return self.rules.plus(house_rule) == self.rules

    def names(self) -> list[str]:
        """The preset and the house rules that make these rules, and an ellipsis for any more."""
        rules, names = palace.PRESETS[self.preset], [self.preset]
        for name in filter(self.has, palace.HOUSE_RULES):
            if rules.plus(name) != rules:
                rules, names = rules.plus(name), [*names, name]
        return names if rules == self.rules else [*names, "…"]

    def shortage(self) -> Screen | None:
        rules = self.rules
        if rules.can_seat(self.players):
            return None
        most = max(filter(rules.can_seat, range(2, self.players)), default=0)
        return {"players": self.players, "most": most, "cards": most and len(rules.deck(most))}

    def screen(self, language: str) -> Screen:
        rules = self.rules
        return {
            "players": self.players,
            "shortage": self.shortage(),
            "isEdited": rules != palace.PRESETS[self.preset],
            "preset": self.preset,
            "houseRules": {name: self.has(name) for name in palace.HOUSE_RULES},
            "settings": settings(rules),
            "powers": {str(rank): flags(rules.power(rank)) for rank in palace.Rank},
            "warnings": Wording(rules, language).warnings(),
            "toml": rules.to_toml(),
            "python": f"{imports_for(repr(rules))}\n\nrules = {rules!r}\n",
        }
