"""The text of `schema.json`, from the library's table of types."""

import json
from collections.abc import Iterable

from palace_rules._saving.codec import DEFINITIONS, choice
from palace_rules._saving.formats import FORMATS, KINDS, LISTED_KINDS, VERSION, Format


def one_of(names: Iterable[str]) -> dict:
    return {"oneOf": [{"$ref": f"#/$defs/{name}"} for name in names]}


def saved_value(form: Format) -> dict:
    versions = {"type": "integer", "enum": [*range(1, VERSION + 1)]}
    head = {"kind": choice([form.kind]).schema, "version": versions}
    if form.event:
        head["event"] = choice([form.event]).schema
    body = form.body.schema
    return body | {"properties": head | body["properties"], "required": [*head, *body["required"]]}


def schema_text() -> str:
    definitions = DEFINITIONS | {form.schema_name(): saved_value(form) for form in FORMATS.values()}
    definitions["event"] = one_of(form.schema_name() for form in FORMATS.values() if form.event)
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"palace-rules, formats 1 to {VERSION}",
        "description": "What to_json writes. A field that is not required has its default.",
        "oneOf": [*one_of(KINDS)["oneOf"], {"type": "array", "items": one_of(LISTED_KINDS)}],
    }
    # Each definition has a line of its own, which keeps the file and its changes short.
    head = json.dumps(schema, indent=2).removesuffix("\n}")
    lines = [f'    "{name}": {json.dumps(shape)}' for name, shape in definitions.items()]
    return head + ',\n  "$defs": {\n' + ",\n".join(lines) + "\n  }\n}\n"
