import gc
import shlex

import pytest
from hypothesis import HealthCheck, Phase, settings

from tests import QUICK_EXAMPLES
from tests.helpers import python

# All are seeded. Ask for the long one with `pytest --hypothesis-profile=long`.
_SEEDED = {
    "derandomize": True,
    "database": None,
    "deadline": None,
    "suppress_health_check": [HealthCheck.too_slow],
}
settings.register_profile("quick", max_examples=QUICK_EXAMPLES, **_SEEDED)
settings.register_profile("long", max_examples=2000, **_SEEDED)
# For the mutation tester, to which a failure needs no shrinking.
settings.register_profile("mutants", max_examples=20, phases=[Phase.generate], **_SEEDED)
settings.load_profile("quick")

_SLOW = ("tests/docs/", "tests/release/test_packages.py", "tests/engine/test_properties.py")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail if any test is skipped")


def pytest_collection_modifyitems(items):
    """Start with the slow files, so that no worker is left alone with one at the end."""
    items.sort(key=lambda item: not item.nodeid.startswith(_SLOW))


def pytest_collection_finish():
    """With the usual settings, the garbage collector takes a tenth of the run."""
    gc.set_threshold(50_000)


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if session.config.getoption("--no-skips") and reporter.stats.get("skipped"):
        reporter.write_line("\nTests were skipped, which --no-skips forbids.")
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture
def run(tmp_path):
    """Run the command in the test's folder, with typed lines, and return what it printed."""

    def run(line, *typed, status=0):
        # With -P, as for the installed command, the current folder is not on the path already.
        done = python(
            *["-P", "-X", "utf8", "-m", "palace_rules", *shlex.split(line)],
            cwd=tmp_path,
            input="".join(f"{each}\n" for each in typed),
            encoding="utf-8",
        )
        assert (done.returncode, bool(done.stderr)) == (status, bool(status)), done.stderr
        return done.stderr or done.stdout

    return run
