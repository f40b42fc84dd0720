"""Rule files: a table's rules in a few lines of TOML."""

import json
import re
import tomllib
from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, TypeAlias, cast

from .._base.errors import PalaceError, RuleTextError
from .._base.file_text import file_text
from .._base.text import matching_name, quote, slug
from .._cards.card import Rank
from .keywords import PowerFields, RuleSetFields
from .plugin_names import KnownPlugins
from .power import POWER_SETTINGS, rule_rank
from .presets import HOUSE_RULE_CHANGES
from .settings import Setting, settings_of

if TYPE_CHECKING:
    from .rule_set import RuleSet

Presets: TypeAlias = Mapping[str, "RuleSet"]

MAX_MB = 1

# What word processors and web pages make of quotes and spaces, and then older Windows editors.
_TYPOGRAPHY = str.maketrans(
    "“”„‘’\u00a0\u202f\u3000" + "\udc93\udc94\udc84\udc91\udc92\udca0",
    '"""\'\'   ' + '"""\'\' ',
    "\u200b\u200e\u200f\ufeff",
)
# Each table costs tomllib much time and memory, and the longest real file makes under 500.
_MOST_TABLES = 1000
_STRINGS_AND_COMMENTS = re.compile(
    r"""\"{3}(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|'{3}.*?(?:'{3,5}|\Z)"""
    r"""|"(?:\\.|[^"\\\n])*+"?|'[^'\n]*+'?|#[^\n]*+""",
    re.DOTALL,
)


def read_rule_file(data: str | bytes, cls: type["RuleSet"], plugins: KnownPlugins) -> "RuleSet":
    text = file_text(data, MAX_MB, RuleTextError)
    try:
        return _rules(_parsed(text), cls, plugins)
    except (PalaceError, TypeError) as error:
        # A wrong type in a file is a fault of the text, not of the caller's code.
        raise RuleTextError(str(error)) from None


def _parsed(text: str) -> dict[str, object]:
    text = text.translate(_TYPOGRAPHY)
    lines = text.split("\n")
    if sum(map(_STRINGS_AND_COMMENTS.sub("", text).count, ".[{")) > _MOST_TABLES:
        raise RuleTextError("The rule file is nested too deeply, or has far too many tables.")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        at = re.search(r"at line (\d+)", str(error))
        line = lines[int(at[1]) - 1] if at else text.rstrip().rpartition("\n")[2]
        raise RuleTextError(
            f"The rule file is not TOML: {str(error)[:200]}, in {quote(line.strip())}. "
            'Write settings as in preset = "classic", hand_size = 4 or match_first = false.'
        ) from None
    except (RecursionError, ValueError):
        raise RuleTextError("The rule file is nested too deeply, or has a huge number.") from None


def _keys(cls: type["RuleSet"]) -> tuple[str, ...]:
    return "preset", "house_rules", "plugins", "powers", *settings_of(cls)


def _rules(table: dict[str, object], cls: type["RuleSet"], plugins: KnownPlugins) -> "RuleSet":
    settings = _by_known_key(table, _keys(cls), "key")
    preset = settings.pop("preset", "base")
    house_rules = _names(settings.pop("house_rules", []), "house_rules")
    named_plugins = _names(settings.pop("plugins", []), "plugins")
    powers = _table(settings.pop("powers", {}), "powers")
    if not isinstance(preset, str):
        raise RuleTextError(f'preset must be a name such as "classic", not {quote(preset)}.')
    for name, setting in settings_of(cls).items():
        value = settings.get(name)
        if setting.none and isinstance(value, str):
            if slug(value) == setting.none:
                settings[name] = None
            elif setting.numbers:
                wanted = f'a number or "{setting.none}"'
                raise RuleTextError(f"{name} must be {wanted}, not {quote(value)}.")

    spelled = dict.fromkeys(slug(name) or name for name in house_rules)
    # House rules that conflict are not refused here, since a saved file must keep its meaning.
    names = [*plugins.names_in(preset), *map(plugins.house_rule, spelled)]
    rules = cls._from_names([*names, *map(plugins.named, named_plugins)])
    rules = rules.evolve(**cast(RuleSetFields, settings))
    done: set[Rank] = set()
    for key, power in powers.items():
        rank = rule_rank(key)
        if rank in done:
            raise RuleTextError(f"powers names the rank {rank} twice.")
        done.add(rank)
        rules = _with_power(rules, rank, _table(power, f"powers.{rank}"))
    return rules


def _names(value: object, key: str) -> list[str]:
    """The names under `key`, once each."""
    if not isinstance(value, list | str):
        raise RuleTextError(f"{key} must be a list of names, not {quote(value)}.")
    names = [value] if isinstance(value, str) else value
    for name in names:
        if not isinstance(name, str):
            raise RuleTextError(f"{key} must hold names, not {quote(name)}.")
    return [*dict.fromkeys(names)]


def _with_power(rules: "RuleSet", rank: Rank, table: dict[str, object]) -> "RuleSet":
    try:
        for key in table:
            if slug(key).replace("-", "_") in _keys(type(rules)):
                raise RuleTextError(f"{quote(key)} is no power: move it above the first [table].")
        fields = _by_known_key(table, POWER_SETTINGS, "power")
        return rules.with_power(rank, **cast(PowerFields, fields))
    except (PalaceError, TypeError) as error:
        raise RuleTextError(f"powers.{rank}: {error}") from None


def _table(value: object, name: str) -> dict[str, object]:
    if not isinstance(value, dict):
        raise RuleTextError(f"{name} must be a table such as [powers.9], not {quote(value)}.")
    return value


def _by_known_key(table: dict[str, object], keys: Collection[str], what: str) -> dict[str, object]:
    found = {}
    for text, value in table.items():
        key = matching_name(text, keys, what, RuleTextError)
        if key in found:
            raise RuleTextError(f"{key} is set twice.")
        found[key] = value
    return found


def write_rule_file(rules: "RuleSet", presets: Presets, *, with_plugins: bool) -> str:
    preset, house_rules = nearest_name(rules, presets)
    named = presets[preset].plus(*house_rules)
    lines = [f'preset = "{preset}"']
    if house_rules:
        lines.append(f"house_rules = {json.dumps(house_rules)}")
    if names := ", ".join(_quoted(plugin.name) for plugin in rules.plugins):
        lines.append(f"plugins = [{names}]" if with_plugins else f"# Plugins left out: {names}")
    lines += _lines(rules, named, settings_of(type(rules)))
    for rank in Rank:
        if changes := _lines(rules.power(rank), named.power(rank), POWER_SETTINGS):
            lines += ["", f"[powers.{rank}]", *changes]
    return "\n".join(lines) + "\n"


def _quoted(name: str) -> str:
    """A TOML string. Unusual marks are escaped, or the reader would take them for typography."""
    return '"' + re.sub(r"[^\w .+-]", lambda mark: f"\\U{ord(mark[0]):08x}", name) + '"'


def nearest_name(rules: "RuleSet", presets: Presets) -> tuple[str, list[str]]:
    """The preset, and the house rules on top of it, that leave the least to be spelled out."""
    settings = settings_of(type(rules))
    held = [name for name in HOUSE_RULE_CHANGES if rules.plus(name) == rules]
    # This house rule only adds the jokers, so its name misleads once they have other powers.
    if "jokers-reverse" in held and not rules.power(Rank.JOKER).reverses:
        held.remove("jokers-reverse")

    def from_preset(preset: str) -> tuple[int, str, list[str]]:
        start = presets[preset]
        added = [name for name in held if start.plus(name) != start]
        named = start.plus(*added)
        left = len(_lines(rules, named, settings)) + sum(
            len(_lines(rules.power(rank), named.power(rank), POWER_SETTINGS)) for rank in Rank
        )
        return 2 * left + len(added), preset, added

    return min(map(from_preset, presets), key=lambda way: way[0])[1:]


def _lines(wanted: object, given: object, settings: dict[str, Setting]) -> list[str]:
    lines = []
    for name, setting in settings.items():
        if (value := getattr(wanted, name)) != getattr(given, name):
            # For these few types, TOML is written as JSON is.
            shown = setting.none if value is None else setting.as_data(value)
            shown = str(value) if value and setting.kind == "cards" else shown
            lines.append(f"{name} = {json.dumps(shown)}")
    return lines
