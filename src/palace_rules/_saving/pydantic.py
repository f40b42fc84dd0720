"""Saved values as pydantic fields. It is imported only when pydantic asks about one."""

import functools
import json
from collections.abc import Mapping
from importlib.resources import files
from typing import Annotated, cast

from pydantic import Field, GetJsonSchemaHandler, TypeAdapter
from pydantic.main import IncEx
from pydantic_core import CoreSchema, SchemaSerializer, core_schema, to_jsonable_python

from .._rules.rule_set import RuleSet
from .formats import Saved, format_for
from .reader import from_data
from .writer import to_data

_SHAPES = json.loads(files("palace_rules").joinpath("schema.json").read_bytes())["$defs"]
_RULES_BY_NAME = TypeAdapter(Annotated[str, Field(examples=["classic+eight-skips"])]).core_schema


def _dumped(value: Saved, info: core_schema.SerializationInfo) -> object:
    """Serialize a value. pydantic expects the serializer to apply `include` and `exclude`."""
    include, exclude = cast("tuple[IncEx | None, IncEx | None]", (info.include, info.exclude))
    return to_jsonable_python(to_data(value), include=include, exclude=exclude)


def _dumped_if_needed(value: Saved, info: core_schema.SerializationInfo) -> object:
    is_whole = info.include is None and info.exclude is None
    return value if is_whole and not info.mode_is_json() else _dumped(value, info)


JSON_SERIALIZER = SchemaSerializer(
    core_schema.any_schema(
        serialization=core_schema.plain_serializer_function_ser_schema(
            _dumped_if_needed, info_arg=True
        )
    )
)


def field_for(cls: type) -> CoreSchema:
    def read(data: object, info: core_schema.ValidationInfo) -> object:
        if isinstance(data, cls):
            return data
        plugins = info.context.get("plugins", ()) if isinstance(info.context, Mapping) else ()
        if cls is RuleSet and isinstance(data, str):
            return RuleSet.parse(data, plugins=plugins)
        return from_data(data, plugins, kind=cls)

    # The definition accepts anything. It is there so that the field's JSON Schema is a `$ref`.
    shape = _definition(format_for(cls).schema_name())
    return core_schema.with_info_before_validator_function(
        read,
        core_schema.union_schema([shape, _RULES_BY_NAME]) if cls is RuleSet else shape,
        serialization=core_schema.plain_serializer_function_ser_schema(
            _dumped, info_arg=True, return_schema=shape
        ),
    )


def _reference(name: str, handler: GetJsonSchemaHandler) -> dict[str, object]:
    # pydantic gives a schema a name and a place of its own only where another one holds it.
    return dict(handler(core_schema.list_schema(_definition(name)))["items"])


@functools.cache
def _definition(name: str) -> CoreSchema:
    """One of the definitions in `schema.json`, as pydantic can refer to it."""
    title = "RuleSet" if name == "rules" else name[0].upper() + name[1:]

    class Definition:
        @staticmethod
        def __get_pydantic_core_schema__(source: object, handler: object) -> CoreSchema:
            return core_schema.any_schema(ref=f"palace_rules.{title}")

        @staticmethod
        def __get_pydantic_json_schema__(schema: object, handler: GetJsonSchemaHandler) -> object:
            def linked(part: dict[str, object]) -> object:
                target = str(part.get("$ref", "")).removeprefix("#/$defs/")
                return _reference(target, handler) if target else part

            return json.loads(json.dumps({"title": title} | _SHAPES[name]), object_hook=linked)

    return TypeAdapter(Definition).core_schema
