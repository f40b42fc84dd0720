"""A codec reads a type from JSON, writes it, and gives its schema. These are the general ones.

Type generators ignore whatever stands beside a `$ref`, and strict validators want a `type` beside
each constraint, so no schema here has either fault.
"""

from collections.abc import Callable, Collection, Mapping
from enum import Enum
from typing import Any, Generic, TypeAlias, TypeVar

import attrs

from .._base.checks import instance
from .._base.text import quote
from .nodes import Node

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
    read: Callable[[Node], T]
    write: Callable[[T], object] = _plain


AnyCodec: TypeAlias = Codec[Any]  # For a table in which each codec has a type of its own.


def defined(name: str, codec: Codec[T]) -> Codec[T]:
    """`codec` with its schema under a name, which TypeScript and OpenAPI give to the type."""
    DEFINITIONS[name] = codec.schema
    return attrs.evolve(codec, schema={"$ref": f"#/$defs/{name}"})


def with_default(codec: Codec[T], default: T) -> Codec[T]:
    schema = {"oneOf": [codec.schema]} if "$ref" in codec.schema else codec.schema
    return attrs.evolve(codec, schema={**schema, "default": codec.write(default)})


def checked(codec: Codec[T], check: Callable[[T], object]) -> Codec[T]:
    """`codec`, with a check that raises an error for a value that was read but is unsound."""

    def read(node: Node) -> T:
        node.built(check, value := codec.read(node))
        return value

    return attrs.evolve(codec, read=read)


def as_text(cls: type[T], parse: Callable[[str], T], schema: Schema) -> Codec[T]:
    """For a value that is written as its `str`."""
    return Codec(
        {"type": "string", **schema},
        lambda node: node.built(parse, node.text()),
        lambda value: str(instance(value, cls, "The value to save")),
    )


def choice(words: Collection[str]) -> Codec[str]:
    return Codec({"type": "string", "enum": [*words]}, lambda node: node.choice(words), str)


def number(allowed: range) -> Codec[int]:
    low, high = allowed[0], allowed[-1]

    def read(node: Node) -> int:
        if (value := node.number()) not in allowed:
            raise node.fault(f"Expected a number from {low} to {high:,}, not {quote(value)}.")
        return value

    return Codec({"type": "integer", "minimum": low, "maximum": high}, read)


def nullable(present: Codec[T]) -> Codec[T | None]:
    return Codec(
        {"oneOf": [present.schema, {"type": "null"}]},
        lambda node: None if node.value is None else present.read(node),
        lambda value: None if value is None else present.write(value),
    )


def list_of(item: Codec[T], most: int | None = None, **rules: object) -> Codec[tuple[T, ...]]:
    """A list of up to `most` items. `rules` are more keywords for its schema."""
    # Type generators would spell out each length of a list that has a low limit.
    limit = {"maxItems": most} if most and most > 20 else {}
    return Codec(
        {"type": "array", "items": item.schema, **rules, **limit},
        lambda node: tuple(map(item.read, node.items(most))),
        lambda values: [*map(item.write, values)],
    )


def row_schema(*items: AnyCodec) -> Schema:
    """A list with one item for each codec. Type generators do not read `prefixItems`."""
    any_item = {"anyOf": [item.schema for item in items]}
    return {"type": "array", "items": any_item, "minItems": len(items), "maxItems": len(items)}


def converted_by(convert: Callable[[Any], T], schema: Schema) -> Codec[T]:
    """For a type whose converter takes, and checks, the value as JSON has it."""
    return Codec(schema, lambda node: node.built(convert, node.value))


def object_of(
    fields: Mapping[str, AnyCodec],
    optional: Collection[str],
    build: Callable[..., T],
    take_apart: Callable[[T], Mapping[str, object]],
) -> Codec[T]:
    """An object with exactly these fields, of which the `optional` ones may be missing."""

    def read(node: Node) -> T:
        given = node.fields(fields, optional=optional).items()
        return node.built(build, **{name: fields[name].read(each) for name, each in given})

    schema: Schema = {
        "type": "object",
        "properties": {name: codec.schema for name, codec in fields.items()},
        "required": [name for name in fields if name not in optional],
        "additionalProperties": False,
    }
    return Codec(
        schema,
        read,
        lambda value: {name: fields[name].write(each) for name, each in take_apart(value).items()},
    )
