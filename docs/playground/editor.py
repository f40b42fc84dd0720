"""Ticking and unticking house rules, so that unticking a rule undoes just what ticking it did."""

import tomllib
from functools import reduce

import attrs

import palace_rules as palace
from palace_rules.wording import form

SETTINGS = [entry["name"] for entry in form()["settings"]]


def names_of(rules: palace.RuleSet) -> list[str]:
    """The preset and the house rules that make these rules, and an ellipsis for any more."""
    file = tomllib.loads(rules.to_toml())
    names = [file.pop("preset"), *file.pop("house_rules", [])]
    return [*names, "…"] if file else names


def has(rules: palace.RuleSet, house_rule: str) -> bool:
    # `jokers-reverse` only adds the jokers, which another rule may have stopped from reversing.
    is_void = house_rule == "jokers-reverse" and not rules.power("X").reverses
    return rules.plus(house_rule) == rules and not is_void


def house_rules_in(rules: palace.RuleSet) -> list[str]:
    return [name for name in palace.HOUSE_RULES if has(rules, name)]


def without(rules: palace.RuleSet, house_rule: str, plain: palace.RuleSet) -> palace.RuleSet:
    """`rules`, with all that the house rule would change in `plain` put back."""
    changed = plain.plus(house_rule)
    touched = [name for name in SETTINGS if getattr(changed, name) != getattr(plain, name)]
    rules = rules.evolve(**{name: getattr(plain, name) for name in touched})
    for rank in changed.powers:
        for name, value in attrs.asdict(plain.power(rank), recurse=False).items():
            new, now = getattr(changed.power(rank), name), getattr(rules.power(rank), name)
            if new != value:
                back = now - (new - value) if isinstance(value, frozenset) else value
                rules = rules.with_power(rank, **{name: back})
    return rules


class Editor:
    """Holds rules as `plain` rules and the house rules that were `ticked`, in order."""

    def __init__(self, rules: palace.RuleSet) -> None:
        self.preset = names_of(rules)[0]
        self.plain = palace.PRESETS[self.preset]
        self.take_apart(rules)

    @property
    def rules(self) -> palace.RuleSet:
        # One at a time, so that the latest tick wins a conflict.
        return reduce(palace.RuleSet.plus, self.ticked, self.plain)

    def take_apart(self, rules: palace.RuleSet) -> None:
        earlier = (self.plain, palace.PRESETS[self.preset], palace.BASE)
        self.plain, self.ticked = rules, house_rules_in(rules)
        for name in self.ticked:
            lacking = next(each for each in earlier if each.plus(name) != each)
            self.plain = without(self.plain, name, lacking)

    def set_setting(self, name: str, value: object) -> None:
        self.take_apart(self.rules.evolve(**{name: value}))

    def set_power(self, rank: str, name: str, value: object) -> None:
        self.take_apart(self.rules.with_power(rank, **{name: value}))

    def set_house_rule(self, name: str, is_on: bool) -> None:
        if not is_on and name not in self.ticked:  # It came along with other changes.
            self.take_apart(self.rules)
        self.ticked = [each for each in self.ticked if each != name]
        if is_on:
            self.ticked.append(name)
        if is_on and name == "jokers-reverse":
            self.plain = self.plain.with_power("X", reverses=True)
            self.ticked = [
                each for each in self.ticked if self.plain.plus(each).power("X").reverses
            ]
