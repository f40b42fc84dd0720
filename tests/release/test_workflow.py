"""The release workflow: what it builds, and what keeps it from publishing."""

import runpy
import tomllib

import pytest

from tests.helpers import ROOT, python

GOOD = """# palace-rules
Run `pip install palace-rules`. See [the docs](https://example.org/docs) and [below](#more).

    A [link](in/code.md) is only text.
"""


@pytest.mark.parametrize(
    ("readme", "faults"),
    [
        (GOOD, []),
        (f"{GOOD}\n[Rules](docs/rules.md#top)", ["relative link docs/rules.md#top"]),
        (f"{GOOD}\n| a |\n| - |\n| [Rules][r] |\n\n[r]: /rules.md", ["relative link /rules.md"]),
        (f'{GOOD}\n![A table](a.svg) <img src="b.svg">', ["link a.svg", "link b.svg"]),
        (f"{GOOD}\nIt is not on\nPyPI yet.", ["not on PyPI"]),
        (f"{GOOD}\nIt isn't yet published to PyPI.", ["published to PyPI"]),
        (GOOD.replace("install palace-rules", "install ."), ["never says"]),
    ],
)
def test_a_readme_that_would_be_wrong_on_pypi_is_refused(readme, faults):
    pytest.importorskip("readme_renderer")
    found = runpy.run_path(str(ROOT / ".ci/check_readme.py"))["faults_in"](readme)
    assert [words in fault for words, fault in zip(faults, found, strict=True)] == [True] * len(
        found
    )


def test_a_rehearsal_runs_every_job_but_publishing_which_needs_them_all():
    text = (ROOT / ".github/workflows/release.yml").read_text()
    workflow = pytest.importorskip("yaml").safe_load(text.replace("\non:", "\ntriggers:"))
    jobs = workflow["jobs"]
    publish = jobs.pop("publish")
    assert workflow["triggers"] == {"push": {"tags": ["v*"]}, "workflow_dispatch": None}
    assert (publish["if"], set(publish["needs"])) == ("github.event_name == 'push'", set(jobs))
    assert [name for name, job in jobs.items() if {"if", "continue-on-error"} & set(job)] == []
    assert "check_readme.py" in jobs["readme"]["steps"][-1]["run"]
    assert jobs["wheels"]["strategy"]["fail-fast"] is False


@pytest.mark.parametrize("platform", ["linux", "macos", "windows"])
def test_wheels_are_built_for_just_the_versions_of_python_that_the_package_names(platform):
    pytest.importorskip("cibuildwheel")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    named = {f"cp3{each.rpartition('.')[2]}" for each in project["classifiers"] if ":: 3." in each}
    options = ["--platform", platform, "--archs", "all", "--print-build-identifiers"]
    builds = python("-m", "cibuildwheel", *options, cwd=ROOT).stdout.split()
    assert {build.partition("-")[0] for build in builds} == named
