"""Which modules may import which."""

import ast
import sys
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

from tests.helpers import ROOT, python
from tests.release.surface import MODULES, NEEDS

LAYERS = [
    {"_cli", "__main__", "pettingzoo", "gymnasium", "openspiel", "batch", "testing"}
    | {"_pyinstaller"},
    {"bots", "wording", "drawing", "encoding"},
    {"_records", "_saving"},
    {"_engine"},
    {"_values"},
    {"_rules"},
    {"_cards"},
    {"_base"},
    {"_kernel"},
]
PATHS = {
    ".".join(path.relative_to(ROOT / "src").with_suffix("").parts).removesuffix(".__init__"): path
    for path in (ROOT / "src/palace_rules").rglob("*.py")
}
SOURCES = {name: path.read_text(encoding="utf-8") for name, path in PATHS.items()}
# By each name that the root package hands on, the module that it comes from.
HOMES = {
    alias.name: f"palace_rules.{node.module}"
    for node in ast.walk(ast.parse(SOURCES["palace_rules"]))
    if isinstance(node, ast.ImportFrom)
    for alias in node.names
}


def code_in(node):
    """Every node but those that only a type checker reads."""
    yield node
    is_typed = isinstance(node, ast.If) and "TYPE_CHECKING" in ast.unparse(node.test)
    hints = [getattr(node, field, None) for field in ("annotation", "returns")]
    for child in node.orelse if is_typed else ast.iter_child_nodes(node):
        if child not in hints:
            yield from code_in(child)


def home_of(module, name):
    if f"{module}.{name}" in SOURCES:
        return f"{module}.{name}"
    return HOMES.get(name, module) if module == "palace_rules" else module


def imports(module, source):
    """The modules that `source` uses anywhere: in a function, or through the root package."""
    package = module if PATHS[module].stem == "__init__" else module.rpartition(".")[0]
    roots = {"palace_rules"}
    for node in code_in(ast.parse(source)):
        if isinstance(node, ast.Import):
            roots |= {alias.asname for alias in node.names if alias.name == "palace_rules"}
            yield from (alias.name for alias in node.names if alias.name != "palace_rules")
        elif isinstance(node, ast.ImportFrom):
            name = resolve_name("." * node.level + (node.module or ""), package)
            yield from (home_of(name, alias.name) for alias in node.names)
        elif isinstance(node, ast.Attribute) and getattr(node.value, "id", "") in roots:
            yield home_of("palace_rules", node.attr)


IMPORTS = {name: set(imports(name, source)) for name, source in SOURCES.items()}


def pointing_up(graph):
    # The root package holds the version, which only the top layer may read.
    depth = {f"palace_rules.{name}": at for at, names in enumerate(LAYERS) for name in names}
    depth["palace_rules"] = 0

    def layer(module):
        return depth[".".join(module.split(".")[:2])]

    return {
        name
        for name, targets in graph.items()
        for target in targets
        if target.startswith("palace_rules") and layer(target) < layer(name)
    }


def in_order(graph):
    return list(TopologicalSorter(graph | {"palace_rules._base.upward": set()}).static_order())


def test_imports_point_down_the_layers_but_in_one_module():
    assert pointing_up(IMPORTS) == {"palace_rules._base.upward"}


def test_no_other_modules_import_each_other_in_a_circle():
    order = in_order(IMPORTS)
    assert order.index("palace_rules._kernel.rules.turn") < order.index(
        "palace_rules._engine.apply"
    )


@pytest.mark.parametrize(
    "line",
    [
        "from .._records.record import Record",
        "from .. import Record",
        "from palace_rules import Record",
        "import palace_rules; palace_rules.Record",
        "import palace_rules as palace; palace.Record",
        "from ..bots import play_game",
        "from .. import bots",
    ],
)
def test_both_checks_see_any_import_inside_a_function(line):
    module = "palace_rules._base.chain"
    graph = IMPORTS | {module: set(imports(module, f"def sly():\n    {line}"))}
    assert module in pointing_up(graph)
    with pytest.raises(CycleError):
        in_order(graph)


def test_the_kernel_stands_alone_and_is_fully_typed():
    kernel = [name for name in SOURCES if name.startswith("palace_rules._kernel.")]
    outside = {target for name in kernel for target in IMPORTS[name]} - set(kernel)
    assert {name.split(".")[0] for name in outside} <= sys.stdlib_module_names
    assert [name for name in kernel if "type: ignore" in SOURCES[name]] == []


def test_the_kernels_rules_import_neither_its_bots_nor_its_encoding():
    rules = [name for name in SOURCES if name.startswith("palace_rules._kernel.rules.")]
    used = {target for name in rules for target in IMPORTS[name] if "palace_rules" in target}
    assert set() < used <= set(rules)


@pytest.mark.parametrize(("names", "layers"), [("new_game", 6), ("*", 7)])
def test_the_import_loads_no_upper_layer(names, layers):
    script = f"import sys; from palace_rules import {names}; print(*sys.modules)"
    modules = python("-c", script).stdout.split()
    loaded = {name.split(".")[1] for name in modules if name.startswith("palace_rules.")}
    assert loaded == set().union(*LAYERS[-layers:])


def test_every_module_has_a_file_that_exists():
    loaded = [module for name, module in sys.modules.items() if name in SOURCES]
    assert sum("_kernel" in module.__name__ for module in loaded) > 20
    assert [module.__file__ for module in loaded if not Path(module.__file__).is_file()] == []


def test_two_imports_of_the_package_work_side_by_side():
    """Coverage and reloaders drop modules and import them again. A compiled kernel lives on."""
    script = """
import sys
import palace_rules as first
for name in [name for name in sys.modules if "palace_rules" in name]:
    del sys.modules[name]
import palace_rules as second
for palace in (first, second, first):
    state = palace.new_game(3, "classic+chance-card+seven-calls+jump-in", seed=1)
    while moves := palace.legal_moves(state):
        assert all(isinstance(move, palace.Move) for move in moves)
        state = palace.apply(state, moves[0])
print(first.Play is second.Play)
"""
    done = python("-c", script)
    assert (done.stderr, done.stdout) == ("", "False\n")


def test_the_package_loads_the_whole_kernel_at_once():
    loaded = python("-c", "import sys, palace_rules; print(*sys.modules)").stdout.split()
    assert {name for name in SOURCES if "._kernel" in name} <= {*loaded}


@pytest.mark.parametrize("module", [*MODULES, "._cli"])
def test_any_module_can_be_the_first_after_a_second_import(module):
    """Coverage drops every module that the first import loaded, also the standard library's."""
    pytest.importorskip(NEEDS.get(module, "attrs"))
    script = f"""
import sys, typing  # Coverage has imported these itself.
before = set(sys.modules)
import palace_rules
for name in set(sys.modules) - before:
    del sys.modules[name]
import palace_rules{module}
import palace_rules as palace
from palace_rules import bots, encoding
seated = [bots.counting_bot, bots.learned_bot, bots.SearchBot(2)]
record = bots.play_game(seated, "pub+jump-in", seed=1)
assert palace.from_json(palace.to_json(record)) == record
assert encoding.legal_actions(record.start) and palace.why_illegal(record.start, palace.PickUp())
"""
    assert python("-c", script).stderr == ""
