"""A codec reads a type from JSON, writes it, and gives its schema. These are the general ones.

Type generators ignore whatever stands beside a `$ref`, and strict validators want a `type` beside
each constraint, so no schema here has either fault.
"""

from collections.abc import Callable, Collection, Mapping
from enum import Enum
from typing import Any, Generic, TypeAlias, TypeVar

import attrs

from .._base.checks import between, instance
from .._base.errors import PalaceError, ParseError
from .._base.text import matching_name, quote, unknown

T = TypeVar("T")
Schema: TypeAlias = dict[str, object]

DEFINITIONS: dict[str, Schema] = {}  # The schema's `$defs`. Building the codecs fills it.


def _plain(value: object) -> object:
    if isinstance(value, tuple):
        return [*map(_plain, value)]
    return value.value if isinstance(value, Enum) else value


@attrs.frozen
class Codec(Generic[T]):
    schema: Schema
    read: Callable[[Any], T]  # It takes any parsed JSON, and refuses what is not a `T`.
    write: Callable[[T], object] = _plain


AnyCodec: TypeAlias = Codec[Any]  # For a table in which each codec has a type of its own.


@attrs.define
class FieldError(Exception):
    """An error that collects its path, such as `.players[0].hand`, as it propagates."""

    place: str
    error: PalaceError


def read_at(step: str, read: Callable[[Any], T], value: object) -> T:
    try:
        return read(value)
    except FieldError as inner:
        raise FieldError(step + inner.place, inner.error) from None
    except PalaceError as error:
        raise FieldError(step, error) from None
    except TypeError as error:  # A wrong type in a file is a fault of the text.
        raise FieldError(step, ParseError(str(error))) from None


def expect(value: object, kind: type[T], wanted: str, most: int | None = None) -> T:
    if type(value) is not kind:
        raise ParseError(f"Expected {wanted}, not {quote(value)}.")
    if most is not None and isinstance(value, Collection) and len(value) > most:
        raise ParseError(f"Expected {most} entries at most, not {len(value):,}.")
    return value


TEXT = Codec({"type": "string"}, lambda value: expect(value, str, "text"))


def defined(name: str, codec: Codec[T]) -> Codec[T]:
    """`codec` with its schema under a name, which TypeScript and OpenAPI give to the type."""
    DEFINITIONS[name] = codec.schema
    return attrs.evolve(codec, schema={"$ref": f"#/$defs/{name}"})


def with_default(codec: Codec[T], default: T) -> Codec[T]:
    schema = {"oneOf": [codec.schema]} if "$ref" in codec.schema else codec.schema
    return attrs.evolve(codec, schema={**schema, "default": codec.write(default)})


def checked(codec: Codec[T], check: Callable[[T], object]) -> Codec[T]:
    """`codec`, with a check that raises an error for a value that was read but is unsound."""

    def read(data: object) -> T:
        check(value := codec.read(data))
        return value

    return attrs.evolve(codec, read=read)


def as_text(cls: type[T], parse: Callable[[str], T], **schema: object) -> Codec[T]:
    """For a value that is written as its `str`."""
    return Codec(
        TEXT.schema | schema,
        lambda data: parse(TEXT.read(data)),
        lambda value: str(instance(value, cls, "The value to save")),
    )


def choice(words: Collection[str]) -> Codec[str]:
    return as_text(str, lambda word: matching_name(word, words, "value", ParseError), enum=[*words])


def number(allowed: range) -> Codec[int]:
    low, high = allowed[0], allowed[-1]
    return Codec(
        {"type": "integer", "minimum": low, "maximum": high},
        lambda data: between(data, low, high, "The value", ParseError),
    )


def nullable(present: Codec[T]) -> Codec[T | None]:
    return Codec(
        {"oneOf": [present.schema, {"type": "null"}]},
        lambda data: None if data is None else present.read(data),
        lambda value: None if value is None else present.write(value),
    )


def list_of(item: Codec[T], most: int | None = None, **schema: object) -> Codec[tuple[T, ...]]:
    def read(data: object) -> tuple[T, ...]:
        items = enumerate(expect(data, list, "a list", most))
        return tuple(read_at(f"[{at}]", item.read, each) for at, each in items)

    # Type generators would spell out each length of a list that has a low limit.
    limit = {"maxItems": most} if most and most > 20 else {}
    schema = {"type": "array", "items": item.schema, **schema, **limit}
    return Codec(schema, read, lambda values: [*map(item.write, values)])


def row_schema(*items: AnyCodec) -> Schema:
    """A list with one item for each codec. Type generators do not read `prefixItems`."""
    any_item = {"anyOf": [item.schema for item in items]}
    return {"type": "array", "items": any_item, "minItems": len(items), "maxItems": len(items)}


def mapping_of(item: Codec[T], most: int) -> Codec[Mapping[Any, T]]:
    """An object with any keys. They are read as text, and written as their `str`."""
    return Codec(
        {"type": "object", "additionalProperties": item.schema},
        lambda data: {
            key: read_at(f".{quote(key)[1:-1]}", item.read, each)
            for key, each in expect(data, dict, "an object", most).items()
        },
        lambda values: {str(key): item.write(each) for key, each in values.items()},
    )


def object_of(
    fields: Mapping[str, AnyCodec],
    optional: Collection[str],
    build: Callable[..., T],
    take_apart: Callable[[T], Mapping[str, object]],
) -> Codec[T]:
    """An object with exactly these fields, of which the `optional` ones may be missing."""
    required = [name for name in fields if name not in optional]

    def read(data: object) -> T:
        given = expect(data, dict, "an object")
        for name in given:
            if name not in fields:
                raise ParseError(unknown(name, fields, "field"))
        for name in required:
            if name not in given:
                raise ParseError(f"The field {name!r} is missing.")
        return build(**{key: read_at(f".{key}", fields[key].read, given[key]) for key in given})

    properties = {name: codec.schema for name, codec in fields.items()}
    schema: Schema = {"type": "object", "properties": properties, "required": required}
    return Codec(
        schema | {"additionalProperties": False},
        read,
        lambda value: {name: fields[name].write(each) for name, each in take_apart(value).items()},
    )
