"""The public names, and which modules may import which."""

import ast
import re
from importlib.util import resolve_name

import pytest

from tests.helpers import ROOT, python
from tests.release.surface import MODULES, surface

PINNED = (ROOT / "tests/release/public_api.txt").read_text().splitlines()
NEEDS = {".pettingzoo": "pettingzoo", ".openspiel": "pyspiel", ".testing": "hypothesis"}
LAYERS = [
    {"_cli", "__main__", "pettingzoo", "openspiel", "encoding", "testing", "_extras"},
    {"bots", "drawing"},
    {"_hosting"},
    {"_engine"},
    {"_values"},
]


@pytest.mark.parametrize("module", MODULES)
def test_the_public_names_and_signatures_are_pinned(module):
    pytest.importorskip(NEEDS.get(module, "attrs"))

    def module_of(line):
        return next((m for m in MODULES if m and line.startswith(f"palace_rules{m}.")), "")

    assert surface(module) == [line for line in PINNED if module_of(line) == module]


def test_imports_point_down_the_layers():
    depth = {name: number for number, names in enumerate(LAYERS) for name in names}
    upward = set()
    for path in (ROOT / "src/palace_rules").rglob("*.py"):
        parts = path.relative_to(ROOT / "src").with_suffix("").parts
        source = path.read_text(encoding="utf-8")
        for node in ast.walk(ast.parse(re.sub(r"if TYPE_CHECKING:\n.*", "", source))):
            if isinstance(node, ast.ImportFrom) and node.level and parts[1] != "__init__":
                name = resolve_name("." * node.level + (node.module or ""), ".".join(parts[:-1]))
                target = [*name.split("."), "_cli"][1]  # Only the command imports the top.
                if depth[target] < depth[parts[1]]:
                    upward.add((parts[-1], target))
    assert upward == {("state", "drawing")}


def test_the_import_loads_no_upper_layer():
    script = "import sys; from palace_rules import *; print(*sys.modules)"
    loaded = {
        name.split(".")[1] for name in python("-c", script).stdout.split() if "_rules." in name
    }
    assert loaded == {"_hosting", "_engine", "_values"}
