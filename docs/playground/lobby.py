"""The rules for the next game, as the visitor edits them."""

import tomllib

import attrs

import palace_rules as palace
from palace_rules.wording import Wording, form

from table import Screen, imports_for

SETTINGS = [entry["name"] for entry in form()["settings"]]


def flags(power: palace.Power) -> Screen:
    return {
        name: sorted(map(str, value)) if isinstance(value, frozenset) else value
        for name, value in attrs.asdict(power, recurse=False).items()
    }


def settings(rules: palace.RuleSet) -> Screen:
    return {name: getattr(rules, name) for name in SETTINGS}


def undone(plain: Screen, changed: Screen) -> Screen:
    return {name: value for name, value in plain.items() if changed[name] != value}


class Lobby:
    def __init__(self, rules: palace.RuleSet) -> None:
        self.rules = rules
        self.preset = tomllib.loads(rules.to_toml()).get("preset", "base")

    def set_preset(self, name: str) -> None:
        self.rules, self.preset = palace.PRESETS[name], name

    def set_setting(self, name: str, value: object) -> None:
        self.rules = self.rules.evolve(**{name: value})

    def set_power(self, rank: str, name: str, value: object) -> None:
        self.rules = self.rules.with_power(rank, **{name: value})

    def set_house_rule(self, name: str, is_on: bool) -> None:
        if is_on:
            self.rules = self.rules.plus(name)
            return
        # Whatever the rule changes goes back to how a preset without it has it.
        others = [other for other in palace.HOUSE_RULES if other != name and self.has(other)]
        presets = (palace.PRESETS[self.preset], palace.BASE)
        plain = next(rules for rules in presets if rules.plus(name) != rules)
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

    def screen(self, language: str) -> Screen:
        rules = self.rules
        return {
            "form": form(language),
            "preset": self.preset,
            "houseRules": {name: self.has(name) for name in palace.HOUSE_RULES},
            "settings": settings(rules),
            "powers": {str(rank): flags(rules.power(rank)) for rank in palace.Rank},
            "warnings": Wording(rules, language).warnings(),
            "toml": rules.to_toml(),
            "python": f"{imports_for(repr(rules))}\n\nrules = {rules!r}\n",
        }
