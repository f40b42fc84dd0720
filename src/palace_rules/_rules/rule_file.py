"""Rule files: a table's rules in a few lines of TOML."""

import json
import re
import tomllib
from collections.abc import Collection

from .._base.errors import PalaceError, RuleTextError
from .._base.file_text import file_text
from .._base.text import known, quote, slug
from .._cards.card import Rank
from .power import POWER_SETTINGS, rule_rank
from .rule_set import HOUSE_RULES, PRESETS, SETTINGS, RuleSet
from .settings import Setting

MAX_MB = 1

_KEYS = ("preset", "house_rules", "powers", *SETTINGS)
# What word processors and web pages make of quotes and spaces.
_TYPOGRAPHY = str.maketrans("“”„‘’\u00a0\u202f\u3000", '"""\'\'   ', "\u200b\u200e\u200f\ufeff")
# tomllib takes time that grows with the square of a dotted key's length.
_LONG_KEY = re.compile(r"^[^#=\n.]*+(?:\.[^#=\n.]*+){16}", re.MULTILINE)
_MOST_DOTS = 2000


def read_rule_file(data: str | bytes) -> RuleSet:
    text = file_text(data, MAX_MB, RuleTextError)
    try:
        return _rules(_parsed(text))
    except (PalaceError, TypeError) as error:
        # A wrong type in a file is a fault of the text, not of the caller's code.
        raise RuleTextError(str(error)) from None


def _parsed(text: str) -> dict[str, object]:
    text = text.translate(_TYPOGRAPHY)
    lines = text.split("\n")
    if _LONG_KEY.search(text) or any(line.count(".") > _MOST_DOTS for line in lines):
        raise RuleTextError("The rule file is nested too deeply.")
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


def _rules(table: dict[str, object]) -> RuleSet:
    settings = _by_known_key(table, _KEYS, "key")
    preset = settings.pop("preset", "base")
    house_rules = settings.pop("house_rules", [])
    powers = _table(settings.pop("powers", {}), "powers")
    if not isinstance(preset, str):
        raise RuleTextError(f'preset must be a name such as "classic", not {quote(preset)}.')
    if not isinstance(house_rules, list | str):
        raise RuleTextError(f"house_rules must be a list of names, not {quote(house_rules)}.")
    for name, value in settings.items():
        if (word := SETTINGS[name].none) and isinstance(value, str):
            if slug(value) != word:
                raise RuleTextError(f'{name} must be a number or "{word}", not {quote(value)}.')
            settings[name] = None

    names = [house_rules] if isinstance(house_rules, str) else house_rules
    rules = RuleSet.parse(preset).plus(*dict.fromkeys(map(_house_rule, names))).evolve(**settings)
    done: set[Rank] = set()
    for key, power in powers.items():
        rank = rule_rank(key)
        if rank in done:
            raise RuleTextError(f"powers names the rank {rank} twice.")
        done.add(rank)
        rules = _with_power(rules, rank, _table(power, f"powers.{rank}"))
    return rules


def _house_rule(name: object) -> str:
    if not isinstance(name, str):
        raise RuleTextError(f"house_rules must hold names, not {quote(name)}.")
    return slug(name) or name


def _with_power(rules: RuleSet, rank: Rank, table: dict[str, object]) -> RuleSet:
    try:
        for key in table:
            if slug(key).replace("-", "_") in _KEYS:
                raise RuleTextError(f"{quote(key)} is no power: move it above the first [table].")
        return rules.with_power(rank, **_by_known_key(table, POWER_SETTINGS, "power"))
    except (PalaceError, TypeError) as error:
        raise RuleTextError(f"powers.{rank}: {error}") from None


def _table(value: object, name: str) -> dict[str, object]:
    if not isinstance(value, dict):
        raise RuleTextError(f"{name} must be a table such as [powers.9], not {quote(value)}.")
    return value


def _by_known_key(table: dict[str, object], keys: Collection[str], what: str) -> dict[str, object]:
    found = {}
    for text, value in table.items():
        key = known(text, keys, what, RuleTextError)
        if key in found:
            raise RuleTextError(f"{key} is set twice.")
        found[key] = value
    return found


def write_rule_file(rules: RuleSet) -> str:
    preset, house_rules = nearest_name(rules)
    named = PRESETS[preset].plus(*house_rules)
    lines = [f'preset = "{preset}"']
    if house_rules:
        lines.append(f"house_rules = {json.dumps(house_rules)}")
    lines += _lines(rules, named, SETTINGS)
    for rank in Rank:
        if changes := _lines(rules.power(rank), named.power(rank), POWER_SETTINGS):
            lines += ["", f"[powers.{rank}]", *changes]
    return "\n".join(lines) + "\n"


def nearest_name(rules: RuleSet) -> tuple[str, list[str]]:
    """The preset, and the house rules on top of it, that leave the least to be spelled out."""
    held = [name for name in HOUSE_RULES if rules.plus(name) == rules]

    def from_preset(preset: str) -> tuple[int, str, list[str]]:
        start = PRESETS[preset]
        added = [name for name in held if start.plus(name) != start]
        named = start.plus(*added)
        left = len(_lines(rules, named, SETTINGS)) + sum(
            len(_lines(rules.power(rank), named.power(rank), POWER_SETTINGS)) for rank in Rank
        )
        return 2 * left + len(added), preset, added

    return min(map(from_preset, PRESETS), key=lambda way: way[0])[1:]


def _lines(wanted: object, given: object, settings: dict[str, Setting]) -> list[str]:
    lines = []
    for name, setting in settings.items():
        if (value := getattr(wanted, name)) != getattr(given, name):
            # For these few types, TOML is written as JSON is.
            shown = setting.none if value is None else setting.as_data(value)
            lines.append(f"{name} = {json.dumps(shown)}")
    return lines
