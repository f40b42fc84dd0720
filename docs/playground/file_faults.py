"""Finds the first wrong line of a rule file, so that the page can explain it in any language."""

import difflib
import json
import re

import palace_rules as palace
from palace_rules.wording import form

from screen import Screen

# The search reads the file once for each line, so a longer file gets no line number.
MOST_LINES, MOST_CHARACTERS = 200, 20_000
EXAMPLES = {"flag": "true, false", "ranks": '["J", "Q"]', "cards": '"2c 3c 4c …"'}


def values_of(entry: dict) -> str:
    if entry["type"] == "number":
        return f"{entry['min']} … {entry['max']}"
    return EXAMPLES.get(entry["type"]) or ", ".join(
        json.dumps(c["value"]) for c in entry["choices"]
    )


VALUES = {entry["name"]: values_of(entry) for entry in form()["settings"] + form()["powers"]} | {
    "preset": ", ".join(map(json.dumps, palace.PRESETS)),
    "house_rules": '["eight-skips", "jump-in"]',
}


def error_in(text: str) -> str:
    try:
        palace.RuleSet.from_toml(text)
    except palace.RuleSetError as error:
        return str(error)[:300]
    return ""


def unknown(name: str, names: list[str]) -> Screen:
    close = difflib.get_close_matches(name, names, n=1)
    return {"why": "misspelt" if close else "unknownName", "name": name[:40], "close": close}


def why_wrong(line: str, rest: str) -> Screen:
    """The key of the page's words for the mistake, and the values for those words."""
    written, equals, value = line.partition("=")
    key = re.sub(r"\W+", "_", written.rpartition(".")[2].lower()).strip("_")
    if line.startswith("[") or key == "powers":
        return {"why": "badHeading"}
    if not equals:
        return {"why": "notToml"}
    if key == "plugins":
        return {"why": "noPlugins"}
    if key not in VALUES:
        return unknown(written.strip(), [*VALUES])
    if not (error_in(line) and error_in(f"[powers.9]\n{line}")):
        return {"why": "misplaced", "name": key}
    if key == "house_rules":
        listed = re.sub("#.*", "", f"{value}\n{rest}" if "[" in value else value).partition("]")[0]
        for name in re.findall(r"[\w-]+", listed):
            if error_in(f'house_rules = "{name}"'):
                return unknown(name, [*palace.HOUSE_RULES])
    return {"why": "badValue", "name": key, "values": VALUES[key]}


def fault_in(text: str) -> Screen | None:
    """What is wrong with a rule file. Whether anything is wrong is the library's decision."""
    if not (error := error_in(text)):
        return None
    lines = text.splitlines()
    if len(lines) > MOST_LINES or len(text) > MOST_CHARACTERS:
        return {"error": error, "why": "badFile"}
    good = next(n for n in reversed(range(len(lines))) if not error_in("\n".join(lines[:n])))
    line, rest = lines[good].strip(), "\n".join(lines[good + 1 :])
    # The whole file's error may be about a later line. A list can go on over several lines, though.
    if "[" not in line.partition("=")[2]:
        error = error_in("\n".join(lines[: good + 1])) or error
    return {"error": error, "line": good + 1} | why_wrong(line, rest)
