"""How a setting is declared. Validation, TOML, JSON, the schema and the form all follow from it.

A setting is a field of `RuleSet` or `Power`. Its type gives its choices, and `declared` adds what
a type cannot say. Its name is also its key in `wording`.
"""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple, get_args, get_origin

import attrs

from .._base.checks import between
from .._base.errors import RuleSetError
from .._base.fields import Fields, converter
from .._cards.card_set import CardSet


class Setting(NamedTuple):
    numbers: range | None = None
    none: str | None = None  # The word for `None` in a rule file, if it may be that.
    kind: Literal["flag", "number", "choice", "ranks", "cards"] = "flag"
    choices: tuple[str, ...] = ()
    default: object = None

    def as_data(self, value: object) -> object:
        return [*map(str, sorted(value))] if isinstance(value, frozenset | CardSet) else value


def as_argument(value: object) -> str:
    """A setting's value as source text."""
    return repr(
        " ".join(map(str, sorted(value))) if isinstance(value, frozenset | CardSet) else value
    )


def declared(low: int = 0, high: int = 0, none: str | None = None) -> dict[type, Setting]:
    """The metadata of a setting's field."""
    return {Setting: Setting(range(low, high + 1) if high else None, none)}


def _setting(field: "attrs.Attribute[object]") -> Setting:
    setting: Setting = field.metadata.get(Setting, Setting())._replace(default=field.default)
    origin: object = get_origin(field.type)
    if origin is Literal:
        return setting._replace(kind="choice", choices=get_args(field.type))
    if CardSet in get_args(field.type):
        return setting._replace(kind="cards")
    if origin is frozenset:
        return setting._replace(kind="ranks")
    return setting._replace(kind="number") if setting.numbers else setting


def settings_of(cls: type[attrs.AttrsInstance]) -> dict[str, Setting]:
    fields = attrs.fields(cls)
    return {each.name: _setting(each) for each in fields if each.name not in ("powers", "plugins")}


def checked(cls: type, fields: Fields) -> Fields:
    """A field transformer: each setting takes only the values that it declares."""
    return [field if field.converter else field.evolve(converter=_check(field)) for field in fields]


def _check(field: "attrs.Attribute[object]") -> Callable[[object], object]:
    setting = _setting(field)
    if setting.numbers is None:
        return converter(field.type, field.name, RuleSetError)
    low, high = setting.numbers[0], setting.numbers[-1]
    check = partial(between, low=low, high=high, name=field.name, error=RuleSetError)
    return lambda value: None if value is None and setting.none else check(value)
