"""The plugins of the cookbook. Each recipe runs by itself, as if it were copied into a file."""

import re
from types import SimpleNamespace

from palace_rules import Plugin
from tests.helpers import ROOT

PAGE = (ROOT / "docs/guides/cookbook.md").read_text(encoding="utf-8")
RECIPES = re.findall(r"^```python\n(.*?)^```$", PAGE, re.MULTILINE | re.DOTALL)


def class_in(source):
    exec(source, names := {"__name__": __name__})
    (kind,) = [k for k in names.values() if isinstance(k, type) and Plugin in k.__bases__]
    return kind


book = SimpleNamespace(**{kind.__name__: kind for kind in map(class_in, RECIPES)})
PLUGINS = [kind(1) if kind is book.LoserKeeps else kind() for kind in vars(book).values()]
