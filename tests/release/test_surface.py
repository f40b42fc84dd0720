"""The public names, and which modules may import which."""

import ast
import sys
from graphlib import TopologicalSorter
from importlib.util import resolve_name

import pytest

from palace_rules import __version__
from tests.helpers import ROOT, python
from tests.release.surface import MODULES, surface

THIS_RELEASE = __version__.partition(".dev")[0]
RELEASES = {
    path.stem: path.read_text().splitlines() for path in (ROOT / "tests/release/api").glob("*.txt")
}
NEEDS = {
    ".pettingzoo": "pettingzoo",
    ".gymnasium": "gymnasium",
    ".openspiel": "pyspiel",
    ".batch": "numpy",
}
LAYERS = [
    {"_cli", "__main__", "pettingzoo", "gymnasium", "openspiel", "batch", "testing"},
    {"bots", "wording", "drawing", "encoding"},
    {"_records", "_saving"},
    {"_engine"},
    {"_table"},
    {"_rules"},
    {"_cards"},
    {"_base"},
    {"_kernel"},
]


def pinned(release, module):
    pytest.importorskip(NEEDS.get(module, "attrs"))

    def module_of(line):
        return next((m for m in MODULES if m and line.startswith(f"palace_rules{m}.")), "")

    return [line for line in RELEASES[release] if module_of(line) == module]


def accepts(new, old):
    """Whether every use that the line `old` allows means the same under the line `new`."""
    if "(" not in old or " matches " in old or " matches " in new:
        return new == old
    # A player's default of 0 stood for no cards.
    old = old.replace("hand=0, face_up=0", "hand=CardSet(''), face_up=CardSet('')")
    (name, before), (new_name, after) = parameters(old), parameters(new)
    added = [(key, default) for key, default, _ in after if key not in [p[0] for p in before]]
    positional = [p for p in before if p[2]]
    return (
        name == new_name
        and set(before) <= set(after)
        and after[: len(positional)] == positional
        and all(default for _, default in added)
    )


def parameters(line):
    """The name, and each parameter's name, default and whether it can be given by position."""
    name, _, rest = line.partition("(")
    if not rest:
        return name, []
    found = ast.parse(f"def f({rest}: ...").body[0].args
    by_position = [*found.posonlyargs, *found.args]
    missing = [None] * (len(by_position) - len(found.defaults))
    defaults = [*missing, *found.defaults, *found.kw_defaults]
    return name, [
        (each.arg, default and ast.unparse(default), each in by_position)
        for each, default in zip([*by_position, *found.kwonlyargs], defaults, strict=True)
    ]


@pytest.mark.parametrize("module", MODULES)
def test_the_public_names_and_signatures_are_pinned(module):
    assert pinned(THIS_RELEASE, module) == surface(module)


@pytest.mark.parametrize("module", MODULES)
@pytest.mark.parametrize("release", sorted(set(RELEASES) - {THIS_RELEASE}))
def test_every_signature_of_an_earlier_release_is_still_accepted(release, module):
    then, now = pinned(release, module), surface(module)
    lost = [old for old in then if old not in now and not any(accepts(n, old) for n in now)]
    assert lost == []


@pytest.mark.parametrize(
    "new", ["f(a)", "f(b=1, a=2)", "f(a, b=2)", "f(a, b=1, *, c)", "g(a, b=1)"]
)
def test_a_changed_signature_is_noticed(new):
    assert (accepts("f(a, b=1, *, c=2)", "f(a, b=1)"), accepts(new, "f(a, b=1)")) == (True, False)


def imports(source, parts):
    """The modules that a module imports anywhere, even in a function, but for its annotations."""
    tree = ast.parse(source)
    typed = [node for node in ast.walk(tree) if isinstance(node, ast.If)]
    blocks = [node.body for node in typed if "TYPE_CHECKING" in ast.unparse(node.test)]
    skipped = {id(node) for block in blocks for node in block}
    for node in (node for node in ast.walk(tree) if id(node) not in skipped):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            name = resolve_name("." * node.level + (node.module or ""), ".".join(parts[:-1]))
            inner = [f"{name}.{alias.name}" for alias in node.names]
            yield from [each for each in inner if each in SOURCES] or [name]


SOURCES = {
    ".".join(path.relative_to(ROOT / "src").with_suffix("").parts): path.read_text(encoding="utf-8")
    for path in (ROOT / "src/palace_rules").rglob("*.py")
}
IMPORTS = {name: set(imports(source, name.split("."))) for name, source in SOURCES.items()}


def test_an_import_inside_a_function_is_seen():
    source = "def draw():\n    from ..drawing import to_text"
    assert set(imports(source, ["palace_rules", "_table", "state"])) == {"palace_rules.drawing"}


def test_imports_point_down_the_layers_but_in_one_module():
    depth = {name: number for number, names in enumerate(LAYERS) for name in names}
    upward = {
        name
        for name, targets in IMPORTS.items()
        for target in targets
        if target.startswith("palace_rules.") and name != "palace_rules.__init__"
        if depth[target.split(".")[1]] < depth[name.split(".")[1]]
    }
    assert upward == {"palace_rules._base.upward"}


def test_no_other_modules_import_each_other_in_a_circle():
    order = list(TopologicalSorter(IMPORTS | {"palace_rules._base.upward": set()}).static_order())
    assert order.index("palace_rules._kernel.turn") < order.index("palace_rules._engine.apply")


def test_the_kernel_stands_alone_and_is_fully_typed():
    kernel = [name for name in SOURCES if name.startswith("palace_rules._kernel.")]
    outside = {target for name in kernel for target in IMPORTS[name]} - set(kernel)
    assert {name.split(".")[0] for name in outside} <= sys.stdlib_module_names
    assert [name for name in kernel if "type: ignore" in SOURCES[name]] == []


@pytest.mark.parametrize(("names", "layers"), [("new_game", 6), ("*", 7)])
def test_the_import_loads_no_upper_layer(names, layers):
    script = f"import sys; from palace_rules import {names}; print(*sys.modules)"
    modules = python("-c", script).stdout.split()
    loaded = {name.split(".")[1] for name in modules if name.startswith("palace_rules.")}
    assert loaded == set().union(*LAYERS[-layers:])
