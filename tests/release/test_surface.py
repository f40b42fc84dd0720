"""The public names."""

import pytest

from tests.helpers import ROOT
from tests.release.surface import MODULES, NEEDS, surface

PINNED = (ROOT / "tests/release/signatures.txt").read_text().splitlines()


def module_of(line):
    return next((m for m in MODULES if m and line.startswith(f"palace_rules{m}.")), "")


@pytest.mark.parametrize("module", MODULES)
def test_the_public_names_and_signatures_are_pinned(module):
    pytest.importorskip(NEEDS.get(module, "attrs"))
    assert [line for line in PINNED if module_of(line) == module] == surface(module)
