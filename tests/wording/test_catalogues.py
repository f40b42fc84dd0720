import gettext
import io
import re
import runpy

import pytest

from palace_rules import BASE, PalaceError, PickUp, Play
from palace_rules.wording import LANGUAGES, Wording
from palace_rules.wording._typed_words import KEYWORDS, PLURALS
from tests.helpers import ROOT

pofile = pytest.importorskip("babel.messages.pofile")
mofile = pytest.importorskip("babel.messages.mofile")
TOOL = runpy.run_path(str(ROOT / "docs/tools/catalogues.py"))


def read(data):
    return {
        (m.id, m.context): m.string
        for m in pofile.read_po(io.BytesIO(data))
        if m.id and not m.fuzzy
    }


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def test_the_template_has_every_message_of_the_source():
    saved = read((TOOL["LOCALE"] / "palace_rules.pot").read_bytes())
    wanted = {(message.id, message.context) for message in TOOL["template"]() if message.id}
    assert set(saved) == wanted, "Run python docs/tools/catalogues.py"


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_catalogue_has_every_message_and_placeholder_and_is_compiled(language):
    path = TOOL["LOCALE"] / language / "LC_MESSAGES/palace_rules.po"
    translated = read(path.read_bytes())
    compiled = gettext.GNUTranslations(io.BytesIO(path.with_suffix(".mo").read_bytes()))
    typed = {word for (word, context), text in translated.items() if context == "typed" and text}
    assert typed >= KEYWORDS.keys() - PLURALS.values()  # A rank may have no plural of its own.
    for message in (each.id for each in TOOL["template"]() if each.id and not each.context):
        english, own = forms(message), forms(translated[message, None])
        for text in own:
            assert text, message
            assert set(re.findall("{.*?}", text)) == set(re.findall("{.*?}", english[0])), message
        said = compiled.ngettext(*english, 2) if english[1:] else compiled.gettext(message)
        assert said == own[-1], "Run python docs/tools/catalogues.py"


def test_a_users_own_catalogue_falls_back_to_english_and_a_bad_one_is_named():
    catalogue = pofile.read_po(io.StringIO('msgid "Play {cards}"\nmsgstr "Spela {kort}"\n'))
    catalogue.add("Pick up the pile", "Ta upp högen")
    own = gettext.GNUTranslations(io.BytesIO(TOOL["written"](mofile.write_mo, catalogue)))
    words = Wording(BASE, own)
    assert (words.move(PickUp()), words.card("Xb")) == ("Ta upp högen", "Joker")
    with pytest.raises(PalaceError, match="bad placeholder: 'kort'"):
        words.move(Play("7h"))
