"""The plugins of the cookbook. Each recipe runs by itself, as if it were copied into a file."""

from types import SimpleNamespace

from palace_rules import Plugin
from tests.docs.test_examples import blocks
from tests.helpers import ROOT

RECIPES = [text for kind, text in blocks(ROOT / "docs/guides/cookbook.md") if kind == "python"]


def class_in(source):
    exec(source, names := {"__name__": __name__})
    (kind,) = [k for k in names.values() if isinstance(k, type) and Plugin in k.__bases__]
    return kind


book = SimpleNamespace(**{kind.__name__: kind for kind in map(class_in, RECIPES)})
PLUGINS = [kind(1) if kind is book.LoserKeeps else kind() for kind in vars(book).values()]
