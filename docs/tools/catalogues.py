"""Bring the gettext catalogues up to date with the source: `python docs/tools/catalogues.py`.

It writes the template, merges it into each language's .po file, and compiles those.
"""

import ast
import datetime
import io
from itertools import chain, product
from pathlib import Path

from babel.messages import Catalog, mofile, pofile

from palace_rules.wording import _plugin_events, _typed_words, _voice

PACKAGE = Path(__file__).parents[2] / "src/palace_rules"
LOCALE = PACKAGE / "wording/locale"
# The functions that take messages, and how many: a second one is the plural.
KEYWORDS = {"say": 1, "N_": 1, "_": 1, "count": 2}
# A fixed date keeps the files the same from run to run.
DATE = datetime.datetime(2026, 12, 25, tzinfo=datetime.UTC)


def messages(source):
    """Each message with its notes. Babel's own extractor misses calls in f-strings."""
    lines = source.splitlines()
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        wanted = KEYWORDS.get(getattr(call.func, "attr", None) or getattr(call.func, "id", None), 0)
        texts = [arg.value for arg in call.args[:wanted] if isinstance(arg, ast.Constant)]
        if wanted and len(texts) == wanted:
            _, _, note = lines[call.lineno - 2].partition("# Translators: ")
            yield texts[0] if wanted == 1 else tuple(texts), [note] if note else []


def template():
    catalogue = Catalog(
        project="palace-rules",
        version=" ",
        creation_date=DATE,
        header_comment="# The sentences of palace-rules. Keep each {placeholder} as it is.",
        msgid_bugs_address=" ",
        last_translator=" ",
        language_team=" ",
    )
    for path in sorted(PACKAGE.rglob("*.py"), key=Path.as_posix):
        for message, notes in messages(path.read_text(encoding="utf-8")):
            place = (path.relative_to(PACKAGE).as_posix(), None)
            catalogue.add(message, locations=[place], auto_comments=notes)
    for message, context, note in forms():
        catalogue.add(message, context=context, auto_comments=[note])
    return catalogue


def forms():
    """The messages that have a context: words to be typed, and phrases that may be inflected."""
    for word in _typed_words.KEYWORDS:
        note = "What players type for this, with commas between. Put the usual spelling first."
        if word in _typed_words.PLURALS.values():
            note = "What players type for this plural. Leave it empty if it equals the singular."
        yield word, "typed", note
    ranks = _voice.RANKS.values()
    places = [*_plugin_events.MIDDLE.values(), *chain(*_plugin_events.ZONES.values())]
    inflected = [
        ([one for _, one, _ in ranks], ["object", "on", "as", "with", "for"]),
        ([the for _, _, the in ranks], ["object"]),
        ([_voice.ANY_CARD], ["object", "for"]),
        (places, ["from", "to"]),
    ]
    for phrases, roles in inflected:
        for phrase, role in product(phrases, roles):
            yield phrase, role, "Leave it empty if the form with no context will do."


def written(write, catalogue, **options):
    file = io.BytesIO()
    write(file, catalogue, **options)
    return file.getvalue()


def files():
    """The bytes that each catalogue file should hold."""
    source = template()
    wanted = {LOCALE / "palace_rules.pot": written(pofile.write_po, source, width=100)}
    for path in LOCALE.glob("*/LC_MESSAGES/palace_rules.po"):
        catalogue = pofile.read_po(io.BytesIO(path.read_bytes()))
        catalogue.update(source, no_fuzzy_matching=True)
        wanted[path] = written(pofile.write_po, catalogue, width=100, ignore_obsolete=True)
        wanted[path.with_suffix(".mo")] = written(mofile.write_mo, catalogue)
    return wanted


if __name__ == "__main__":
    for path, data in files().items():
        path.write_bytes(data)
