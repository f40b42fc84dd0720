"""The settings as data for a lobby screen."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NotRequired, TypedDict

from .._cards.card import Rank
from .._rules.plugin import Plugin, as_plugins
from .._rules.power import POWER_SETTINGS
from .._rules.rule_set import HOUSE_RULES, PRESETS, SETTINGS
from .._rules.settings import Setting
from . import _labels
from ._voice import Language, Voice, catalogue_for


class Choice(TypedDict):
    value: str | int | None
    label: str


class Entry(TypedDict):
    name: str
    label: str
    help: str
    type: NotRequired[str]
    default: NotRequired[object]
    choices: NotRequired[list[Choice]]
    min: NotRequired[int]
    max: NotRequired[int]
    values: NotRequired[dict[str, dict[str, object]]]


def form(language: Language = "en", plugins: Iterable[Plugin] = ()) -> dict[str, list[Entry]]:
    """Everything that a settings screen shows, as data that `json.dumps` accepts.

    The keys are `presets`, `house_rules`, `settings` and `powers`. Each is a list of entries with
    a `name`, a `label` and a sentence of `help`. Settings and powers also have a `default` and a
    `type`:

    - `flag` is true or false.
    - `choice` is one of its `choices`, each of which has a `value` and a `label`.
    - `ranks` is a list of any of its `choices`.
    - `cards` is a list of cards or their text, or `None`.
    - `number` is from `min` to `max`. If it may also be `None`, its `choices` list every value.

    A preset also has `values`: its `settings` by name, and its `powers` by rank and then by name.

    Args:
        language: As for `Wording`.
        plugins: Those that players may choose. If there are any, they are listed under one more
            key, `plugins`, as the house rules are.
    """
    voice = Voice(catalogue_for(language), plugins=as_plugins(plugins))
    entries = {
        "presets": [_preset(voice, name) for name in PRESETS],
        "house_rules": [_entry(voice, name, _labels.HOUSE_RULES) for name in HOUSE_RULES],
        "settings": [_field(voice, *item, _labels.SETTINGS) for item in SETTINGS.items()],
        "powers": [_field(voice, *item, _labels.POWERS) for item in POWER_SETTINGS.items()],
    }
    if voice.plugins:
        entries["plugins"] = [
            Entry(name=each.name, label=voice.title(each.name), help=voice.paragraph(each))
            for each in voice.plugins
        ]
    return entries


def _entry(voice: Voice, name: str, labels: _labels.Labels) -> Entry:
    label, about = labels[name]
    return {"name": name, "label": voice.say(label), "help": voice.say(about)}


def _preset(voice: Voice, name: str) -> Entry:
    entry, rules = _entry(voice, name, _labels.PRESETS), PRESETS[name]
    powers: dict[str, object] = {str(r): _values(rules.power(r), POWER_SETTINGS) for r in Rank}
    entry["values"] = {"settings": _values(rules, SETTINGS), "powers": powers}
    return entry


def _values(owner: object, settings: Mapping[str, Setting]) -> dict[str, object]:
    return {name: setting.as_data(getattr(owner, name)) for name, setting in settings.items()}


def _field(voice: Voice, name: str, setting: Setting, labels: _labels.Labels) -> Entry:
    entry = _entry(voice, name, labels)
    entry["type"], entry["default"] = setting.kind, setting.as_data(setting.default)
    choices: dict[str | int | None, str] = {
        value: voice.say(_labels.CHOICES[name][value]) for value in setting.choices
    }
    if setting.kind == "ranks":
        choices = {str(rank): voice.rank(rank) for rank in Rank}
    if setting.numbers:
        entry["min"], entry["max"] = setting.numbers[0], setting.numbers[-1]
        if setting.none:
            choices = {None: voice.say(_labels.NONE[setting.none])}
            choices |= {number: str(number) for number in setting.numbers}
    if choices:
        entry["choices"] = [{"value": value, "label": label} for value, label in choices.items()]
    return entry
