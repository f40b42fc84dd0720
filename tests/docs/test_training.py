from importlib.util import find_spec

import pytest

from tests.helpers import ROOT, python


@pytest.mark.skipif(not find_spec("sb3_contrib"), reason="needs sb3-contrib")
def test_the_training_example_runs_for_a_few_steps():
    done = python(ROOT / "docs/examples/train.py", "--steps", 2048, "--games", 4)
    assert (done.returncode, done.stdout.count("4 games")) == (0, 2), done.stderr
