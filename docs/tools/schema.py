"""The JSON Schema, made from the fields of the values and the declarations of the settings.

Type generators ignore whatever stands beside a `$ref`, and strict validators want a `type` beside
each constraint, so the schema has neither fault.
"""

import json
from collections.abc import Mapping
from typing import Literal, get_args, get_origin

import attrs

import palace_rules as palace
from palace_rules._kernel.rules.moves import Code
from palace_rules._rules.power import POWER_SETTINGS
from palace_rules._rules.rule_set import SETTINGS
from palace_rules._rules.settings import Setting
from palace_rules._saving.formats import (
    EVENT_TYPES,
    LISTED_KINDS,
    NEWEST,
    OPTIONAL_SETTINGS,
    newer_fields,
)
from palace_rules._saving.writer import as_plain
from palace_rules._values.illegal_move import Facts
from palace_rules._values.plugin_values import (
    MOST_QUEUED,
    OPTION,
    Middle,
    Note,
    Place,
    Queued,
    Zone,
)

CARD = "(?:[2-9TJQKA][cdhs]|X[br])[234]?"
IN_TURN = (
    f"keep|swap(?: {CARD})*(?: for(?: {CARD})+)?|show(?: {CARD})+|play(?: {CARD})*(?: as "
    f"[2-9TJQKAX])?|flip -?[0-9]+"
    f"|chance|pick up(?: {CARD})?|choose (?:higher|lower|seat -?[0-9]+)"
    f"|stack {CARD} on seat -?[0-9]+|decide {OPTION}(?::(?: {CARD})+)?"
)
NULL = {"type": "null"}


def ref(name: str) -> dict:
    return {"$ref": f"#/$defs/{name}"}


def number(low: int, high: int) -> dict:
    return {"type": "integer", "minimum": low, "maximum": high}


def words(*values: str) -> dict:
    return {"type": "string", "enum": list(values)}


def list_of(items: dict, **more: object) -> dict:
    return {"type": "array", "items": items, **more}


def tuple_of(*items: dict) -> dict:
    # Type generators do not read `prefixItems`, so `items` says what any of them can be.
    return list_of({"anyOf": list(items)}, minItems=len(items), maxItems=len(items))


def with_default(shape: dict, default: object) -> dict:
    return ({"oneOf": [shape]} if "$ref" in shape else shape) | {"default": default}


def closed(properties: dict, optional: object = ()) -> dict:
    required = [name for name in properties if name not in optional]
    shape = {"type": "object", "properties": properties, "required": required}
    return shape | {"additionalProperties": False}


NUMBERS = {
    **dict.fromkeys(["index", "hidden", "face_down", "last_count", "count"], ref("count")),
    "stall": ref("stall"),
    "players": number(2, 12),
    **{name: {"type": "integer", "minimum": 0} for name in ("wins", "losses", "draws")},
    "setback": number(0, 864),
    "seed": {"oneOf": [{"type": "integer"}, {"type": "string", "pattern": "^-?[0-9]+$"}]},
}
BY_TYPE = {
    str: {"type": "string"},
    bool: {"type": "boolean"},
    float: {"type": "number"},
    palace.Card: ref("card"),
    palace.CardSet: ref("cards"),
    palace.Rank: ref("rank"),
    tuple[palace.Card, ...]: ref("cards"),
    tuple[palace.Card | None, ...]: ref("someHidden"),
    tuple[int, ...]: ref("seats"),
    palace.Direction: ref("direction"),
    palace.Phase: ref("phase"),
    palace.Result: ref("bareResult"),
    palace.RuleSet: ref("bareRules"),
    palace.Player: ref("player"),
    palace.PlayerView: ref("playerView"),
    palace.Move: ref("moveText"),
    palace.Question: ref("question"),
    Place: ref("place"),
    Note: ref("note"),
    Mapping[str, Note]: {"type": "object", "additionalProperties": ref("note")},
    tuple[tuple[palace.Card, palace.Rank], ...]: list_of(tuple_of(ref("card"), ref("rank"))),
    tuple[Queued, ...]: list_of(ref("queued"), maxItems=MOST_QUEUED),
}


def of_type(name: str, kind: object) -> dict:
    parts = get_args(kind)
    if parts[1:] == (type(None),):
        return {"oneOf": [of_type(name, parts[0]), NULL]}
    if kind is int:
        return NUMBERS.get(name, ref("seat"))
    if get_origin(kind) is Literal:
        return words(*parts)
    return BY_TYPE.get(kind) or list_of(of_type(name, parts[0]))


def fields(cls: type) -> dict:
    shapes = {field.name: of_type(field.name, field.type) for field in attrs.fields(cls)}
    newer = newer_fields(cls).items()
    return shapes | {
        name: with_default(shapes[name], as_plain(usual, NEWEST)) for name, usual in newer
    }


def of_setting(setting: Setting) -> dict:
    return with_default(values_of(setting), setting.as_data(setting.default))


def values_of(setting: Setting) -> dict:
    if setting.kind == "cards":
        return {"oneOf": [ref("cards"), NULL]}
    if setting.numbers:
        numbers = number(setting.numbers[0], setting.numbers[-1])
        return {"oneOf": [numbers, NULL]} if setting.none else numbers
    ranks = list_of(ref("rank"), uniqueItems=True)
    return {"flag": {"type": "boolean"}, "ranks": ranks}.get(setting.kind) or words(
        *setting.choices
    )


def file(kind: str, properties: dict, optional: object = ()) -> dict:
    head = {"kind": words(kind), "version": {"type": "integer", "enum": [*range(1, NEWEST + 1)]}}
    return closed(head | properties, optional)


def definitions() -> dict:
    ranks = [str(rank) for rank in palace.Rank]
    rules = {
        "powers": closed(dict.fromkeys(ranks, ref("power")), ranks),
        **{name: of_setting(setting) for name, setting in SETTINGS.items()},
        "plugins": list_of({"type": "string"}),
    }
    powers = {name: of_setting(setting) for name, setting in POWER_SETTINGS.items()}
    facts = {name: of_type(name, kind) for name, kind in Facts.__annotations__.items()}
    events = {
        f"{cls.__name__[0].lower()}{cls.__name__[1:]}Event": file(
            "event", {"event": words(name), **fields(cls)}, newer_fields(cls)
        )
        for name, cls in EVENT_TYPES.items()
    }
    refusal = {
        "code": words(*get_args(Code)),
        "message": BY_TYPE[str],
        "facts": closed(facts, facts),
    }
    return {
        "rank": words(*ranks),
        "card": {"type": "string", "pattern": f"^{CARD}$"},
        "cards": list_of(ref("card"), uniqueItems=True, maxItems=216),
        "someHidden": list_of({"oneOf": [ref("card"), NULL]}, maxItems=216),
        "seat": number(0, 11),
        "seats": list_of(ref("seat"), uniqueItems=True),
        "count": number(0, 216),
        "stall": number(0, SETTINGS["stall_limit"].numbers[-1]),
        "direction": {"type": "integer", "enum": [1, -1]},
        "phase": words(*(phase.value for phase in palace.Phase)),
        "moveText": {
            "type": "string",
            "pattern": f"^(?:(?:seat -?[0-9]+: )?(?:{IN_TURN})|resign -?[0-9]+)$",
        },
        "place": {
            "oneOf": [words(*get_args(Middle)), tuple_of(words(*get_args(Zone)), ref("seat"))]
        },
        "scalar": {"oneOf": [{"type": kind} for kind in ("null", "boolean", "integer", "string")]},
        "note": {"oneOf": [ref("scalar"), list_of(ref("scalar"))]},
        "question": closed(fields(palace.Question)),
        "queued": tuple_of(BY_TYPE[str], ref("seat"), list_of(BY_TYPE[str])),
        "bareResult": closed(fields(palace.Result)),
        "power": closed(powers, powers),
        "player": closed(fields(palace.Player)),
        "playerView": closed(fields(palace.PlayerView)),
        "bareRules": closed(rules, OPTIONAL_SETTINGS),
        "bareState": closed(fields(palace.State), newer_fields(palace.State)),
        **events,
        "state": file("state", fields(palace.State), newer_fields(palace.State)),
        "view": file("view", fields(palace.View), newer_fields(palace.State)),
        "move": file("move", {"move": ref("moveText")}),
        "event": {"oneOf": [ref(name) for name in events]},
        "rules": file("rules", rules, OPTIONAL_SETTINGS),
        "record": file("record", {"start": ref("bareState"), "moves": list_of(ref("moveText"))}),
        "match": file("match", fields(palace.Match), newer_fields(palace.Match)),
        "refusal": file("refusal", refusal),
        "result": file("result", fields(palace.Result)),
        "standing": file("standing", fields(palace.Standing)),
        "transfer": file("transfer", fields(palace.Transfer)),
    }


def schema_text() -> str:
    kinds = ["state", "view", "move", "event", "rules", "record", "match", "refusal"]
    kinds += ["result", "standing", "transfer"]
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"palace-rules, formats 1 to {NEWEST}",
        "description": "What to_json writes. A field that is not required has its default.",
        "oneOf": [*map(ref, kinds), list_of({"oneOf": [*map(ref, LISTED_KINDS)]})],
    }
    # Each definition has a line of its own, which keeps the file and its changes short.
    head = json.dumps(schema, indent=2).removesuffix("\n}")
    lines = [f'    "{name}": {json.dumps(shape)}' for name, shape in definitions().items()]
    return head + ',\n  "$defs": {\n' + ",\n".join(lines) + "\n  }\n}\n"
