"""Helpers for attrs classes whose attrs fields are all public.

Kernel values and caches are stored in the slots of a plain base class, which attrs ignores.
"""

import enum
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import (
    Annotated,
    Generic,
    Literal,
    NoReturn,
    Protocol,
    TypeVar,
    cast,
    get_args,
    get_origin,
)

import attrs

from .checks import flag, instance, ordered_items, whole, wrong_type
from .errors import PalaceError, StateError
from .text import matching_name, quote, word_list

T = TypeVar("T")
Holder = TypeVar("Holder")
Inner = TypeVar("Inner")
Key = TypeVar("Key")
Fields = list["attrs.Attribute[object]"]


class _Printer(Protocol):
    def text(self, text: str, /) -> object: ...


class Value:
    """The base of the values that have a `str` and a `repr` of their own."""

    __slots__ = ("__weakref__",)

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def _repr_pretty_(self, printer: _Printer, cycle: bool) -> None:
        """Hypothesis and IPython would otherwise list the fields."""
        printer.text(repr(self))


class FrozenMapping(Mapping[Key, T], Generic[Key, T, Inner]):
    """The base of a mapping that can be hashed and pickled, and is made of one `_inner` tuple."""

    __slots__ = ("_inner",)

    _inner: tuple[Inner, ...]

    def __init__(self, inner: tuple[Inner, ...] = ()) -> None:
        object.__setattr__(self, "_inner", inner)

    def __setattr__(self, name: str, value: object = None) -> NoReturn:
        raise attrs.exceptions.FrozenInstanceError

    __delattr__ = __setattr__

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self._inner,)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __hash__(self) -> int:
        return hash(self._inner)

    def __repr__(self) -> str:
        return repr(dict(self))


class FrozenPairs(FrozenMapping[Key, T, tuple[Key, T]]):
    """A small immutable mapping, made of its items."""

    __slots__ = ()

    def __getitem__(self, key: Key) -> T:
        return dict(self._inner)[key]

    def __iter__(self) -> Iterator[Key]:
        return iter(dict(self._inner))


def converted(cls: type, fields: Fields) -> Fields:
    """A field transformer: each field converts plain values to its type, or refuses them."""
    return [
        field if field.converter else field.evolve(converter=converter(field.type, field.name))
        for field in fields
    ]


def converter(
    kind: object, name: str, error: type[PalaceError] = StateError
) -> Callable[[object], object]:
    """Return a function that converts a plain value to the type `kind`, for the field `name`."""
    parts = get_args(kind)
    if get_origin(kind) is Annotated:
        return converter(parts[0], name, error)
    if get_origin(kind) is Literal:
        return lambda value: choice(value, parts, name, error)
    if get_origin(kind) is tuple:
        each = converter(parts[0], f"Each of {name}", error)
        return lambda value: tuple(
            map(each, ordered_items(cast(Iterable[object], value), name, "a list"))
        )
    if parts[1:] == (type(None),):
        present = converter(parts[0], name, error)
        return lambda value: None if value is None else present(value)
    assert isinstance(kind, type), f"The field {name} needs a converter of its own."
    if issubclass(kind, enum.Enum):
        return lambda value: _member(value, kind, name, error)
    check = {int: whole, bool: flag}.get(kind)
    return lambda value: check(value, name) if check else instance(value, kind, name)


def choice(value: object, choices: tuple[str, ...], name: str, error: type[PalaceError]) -> str:
    """Return the member of `choices` that `value` names."""
    spelled = matching_name(instance(value, str, name), choices, f"{name} setting", error)
    return choices[choices.index(spelled)]


def _member(value: object, kind: type[enum.Enum], name: str, error: type[PalaceError]) -> enum.Enum:
    if isinstance(value, kind):
        return value
    values = tuple(member.value for member in kind)
    if issubclass(kind, str):
        return kind(choice(value, values, name, error))
    if isinstance(value, str):
        raise wrong_type(name, word_list(values, "or"), value)
    if whole(value, name) not in values:
        raise error(f"{name} must be {word_list(values, 'or')}, not {quote(value)}.")
    return kind(whole(value, name))


def stored_as(
    pack: Callable[[T], object], unpack: Callable[..., T], *names: str
) -> Callable[[type[Holder]], type[Holder]]:
    """A class decorator: each named field is kept packed, in the slot of its name with a `_`."""

    def field(slot: str) -> property:
        return property(
            lambda self: unpack(getattr(self, slot)),
            lambda self, value: object.__setattr__(self, slot, pack(value)),
        )

    def decorate(cls: type[Holder]) -> type[Holder]:
        for name in names:
            setattr(cls, name, field(f"_{name}"))
        return cls

    return decorate


def from_slots(cls: type[Holder], **slots: object) -> Holder:
    """Make an instance from values that are already validated, without the constructor."""
    value = object.__new__(cls)
    for name, part in slots.items():
        object.__setattr__(value, name, part)
    return value


def rebuilt(value: attrs.AttrsInstance) -> tuple[Callable[[], object], tuple[()]]:
    """A `__reduce__` that goes through the constructor, and so leaves caches behind."""
    arguments = {field.alias: getattr(value, field.name) for field in attrs.fields(type(value))}
    return partial(type(value), **arguments), ()
