from importlib.util import find_spec

import pytest

from tests.helpers import ROOT, python

# One process does both, since PyTorch is slow to import.
SCRIPT = """
import runpy, sys
import gymnasium
from stable_baselines3.common.env_util import make_vec_env
from palace_rules.bots import greedy_bot

gymnasium.register("Palace-v0", "palace_rules.gymnasium:env")
tables = make_vec_env("Palace-v0", 2, seed=1, env_kwargs={"opponents": [greedy_bot]})
print("made", len(tables.reset()))
runpy.run_path(sys.argv.pop(1), run_name="__main__")
"""


@pytest.mark.skipif(not find_spec("sb3_contrib"), reason="needs sb3-contrib")
def test_stable_baselines_makes_the_environment_by_its_id_and_the_training_example_runs():
    done = python("-c", SCRIPT, ROOT / "docs/examples/train_ppo.py", "--steps", 2048, "--games", 4)
    assert done.returncode == 0, done.stderr
    assert (done.stdout.startswith("made 2\n"), done.stdout.count("4 games")) == (True, 2)
