"""The rules for the next game, as the visitor edits them."""

import tomllib
from functools import reduce

import attrs

import palace_rules as palace
from palace_rules.wording import Wording, form

from screen import Screen, imports_for

SETTINGS = form()["settings"]


def flags(power: palace.Power) -> Screen:
    return {
        name: sorted(map(str, value)) if isinstance(value, frozenset) else value
        for name, value in attrs.asdict(power, recurse=False).items()
    }


def settings(rules: palace.RuleSet) -> Screen:
    data = palace.to_data(rules)
    return {entry["name"]: data[entry["name"]] for entry in SETTINGS}


def names_of(rules: palace.RuleSet) -> list[str]:
    """The preset and the house rules that make these rules, and an ellipsis for any more."""
    file = tomllib.loads(rules.to_toml())
    names = [file.pop("preset"), *file.pop("house_rules", [])]
    return [*names, "…"] if file else names


def has(rules: palace.RuleSet, house_rule: str) -> bool:
    # `jokers-reverse` only adds the jokers, which another rule may have stopped from reversing.
    is_void = house_rule == "jokers-reverse" and not rules.power("X").reverses
    return rules.plus(house_rule) == rules and not is_void


def without(rules: palace.RuleSet, house_rule: str, plain: palace.RuleSet) -> palace.RuleSet:
    """`rules`, with all that the house rule would change in `plain` put back."""
    changed = plain.plus(house_rule)
    names = [entry["name"] for entry in SETTINGS]
    touched = [name for name in names if getattr(changed, name) != getattr(plain, name)]
    rules = rules.evolve(**{name: getattr(plain, name) for name in touched})
    for rank in changed.powers:
        for name, value in attrs.asdict(plain.power(rank), recurse=False).items():
            new, now = getattr(changed.power(rank), name), getattr(rules.power(rank), name)
            if new != value:
                back = now - (new - value) if isinstance(value, frozenset) else value
                rules = rules.with_power(rank, **{name: back})
    return rules


class Lobby:
    """The rules are kept as `plain` rules and the house rules that were `ticked`, in order."""

    def __init__(self, rules: palace.RuleSet) -> None:
        self.players = 3
        self.start_from(rules)

    @property
    def rules(self) -> palace.RuleSet:
        # One at a time, so that the latest tick wins a conflict.
        return reduce(palace.RuleSet.plus, self.ticked, self.plain)

    def start_from(self, rules: palace.RuleSet) -> None:
        self.preset = names_of(rules)[0]
        self.plain = palace.PRESETS[self.preset]
        self.take_apart(rules)

    def take_apart(self, rules: palace.RuleSet) -> None:
        earlier = (self.plain, palace.PRESETS[self.preset], palace.BASE)
        self.plain, self.ticked = rules, [name for name in palace.HOUSE_RULES if has(rules, name)]
        for name in self.ticked:
            lacking = next(each for each in earlier if each.plus(name) != each)
            self.plain = without(self.plain, name, lacking)

    def set_file(self, text: str) -> None:
        self.start_from(palace.RuleSet.from_toml(text))

    def set_preset(self, name: str) -> None:
        self.start_from(palace.PRESETS[name])

    def set_players(self, players: int) -> None:
        self.players = players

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

    def shortage(self) -> Screen | None:
        """If there are too few cards: how many play at most, and the settings that would help."""
        rules = self.rules
        if rules.can_seat(self.players):
            return None
        most = max(filter(rules.can_seat, range(2, self.players)), default=0)
        more_packs = rules.evolve(packs=4).can_seat(self.players)
        sizes = {"deal_size" if rules.deal_size else "hand_size": 1, "table_size": 0}
        return {
            "players": self.players,
            "most": most,
            "cards": most and len(rules.deck(most)),
            "more": "cards" if rules.cards else "packs" if more_packs else None,
            "fewer": [name for name, least in sizes.items() if getattr(rules, name) > least],
        }

    def screen(self, language: str) -> Screen:
        rules = self.rules
        return {
            "players": self.players,
            "shortage": self.shortage(),
            "isEdited": rules != palace.PRESETS[self.preset],
            "preset": self.preset,
            "houseRules": {name: has(rules, name) for name in palace.HOUSE_RULES},
            "settings": settings(rules),
            "powers": {str(rank): flags(rules.power(rank)) for rank in palace.Rank},
            "warnings": Wording(rules, language).warnings(),
            "toml": rules.to_toml(),
            "python": f"{imports_for(repr(rules))}\n\nrules = {rules!r}\n",
        }
