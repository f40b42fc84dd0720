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
    """Describe every rule option as JSON-compatible data, for building a settings screen.

    The result has the keys `presets`, `house_rules`, `settings` and `powers`. Each key holds a list
    of entries. Every entry is a dict with a `name` for your code, a `label` to display and a
    sentence of `help`.

    An entry in `settings` or `powers` also has a `default` and a `type`, which is one of these:

    - `flag`: The value is true or false.
    - `choice`: The value is one of the entry's `choices`. Each choice has a `value` and a `label`.
    - `ranks`: The value is a list of any number of the entry's `choices`.
    - `cards`: The value is a list of cards, a string of cards, or `None`.
    - `number`: The value is an integer from `min` to `max`. If `None` is allowed too, the entry
      also has `choices`, which lists every allowed value.

    An entry in `presets` also has `values`, for filling in the form. `values["settings"]` maps each
    setting's name to its value. `values["powers"]` maps each rank to a dict of its special effects,
    whose keys are the names in the form's `powers` list.

    Args:
        language: `"en"`, `"fr"`, or your own translations as a `gettext` catalogue.
        plugins: The `Plugin` instances that players may switch on. If you give any, the result has
            a fifth key, `plugins`, whose entries have the same keys as those of `house_rules`.

    Examples:
        >>> from palace_rules.wording import form
        >>> settings = {entry["name"]: entry for entry in form()["settings"]}
        >>> [settings["hand_size"][key] for key in ("label", "type", "default", "min", "max")]
        ['Hand size', 'number', 3, 1, 7]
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
