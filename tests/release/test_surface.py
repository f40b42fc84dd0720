"""The public names."""

import ast

import pytest

from palace_rules import __version__
from tests.helpers import ROOT
from tests.release.surface import MODULES, NEEDS, surface

THIS_RELEASE = __version__.partition(".dev")[0]
RELEASES = {
    path.stem: path.read_text().splitlines() for path in (ROOT / "tests/release/api").glob("*.txt")
}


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
