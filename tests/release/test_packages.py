"""The wheel and the sdist, as users get them. These tests install from the package index."""

import re
import subprocess
import sys
import zipfile

import pytest

from tests.helpers import ROOT, copy_of_project, python
from tests.release.surface import MODULES, public_names

for tool in ("build", "twine", "mypy", "pyright", "pettingzoo", "pyspiel"):
    pytest.importorskip(tool)
SCRIPT = ROOT / "tests/release/user_script.py"


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    """What pip can be given: the wheel, the sdist and a git address."""
    project = copy_of_project(tmp_path_factory.mktemp("project"))
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for step in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "All"]):
        run("git", *step, cwd=project)
    run(sys.executable, "-m", "build", cwd=project)
    (wheel,), (sdist,) = project.glob("dist/*.whl"), project.glob("dist/*.tar.gz")
    return {"wheel": wheel, "sdist": sdist, "git": f"git+{project.as_uri()}"}


def installed(folder, *requirements):
    """The `bin` folder of a new environment with nothing else in it."""
    run(sys.executable, "-m", "venv", "--without-pip", "env", cwd=folder)
    pip = [sys.executable, "-m", "pip", "--python", "env"]
    run(*pip, "install", *requirements, cwd=folder)
    return folder / "env" / ("Scripts" if sys.platform == "win32" else "bin")


def test_twine_accepts_both_and_the_wheel_has_its_data(sources, tmp_path):
    both = sources["wheel"], sources["sdist"]
    run(sys.executable, "-m", "twine", "check", "--strict", *both, cwd=tmp_path)
    with zipfile.ZipFile(sources["wheel"]) as wheel:
        assert {"palace_rules/py.typed", "palace_rules/schema.json"} <= set(wheel.namelist())


@pytest.mark.parametrize("source", ["wheel", "sdist", "git"])
def test_it_installs_with_attrs_alone_and_runs_the_demo(source, sources, tmp_path):
    scripts = installed(tmp_path, sources[source])
    assert "Game over" in run(scripts / "palace-rules", "demo", "--seed", "1", cwd=tmp_path)
    packages = {path.name.split("-")[0] for path in tmp_path.glob("env/**/*.dist-info")}
    assert packages == {"attrs", "palace_rules"}
    for extra in ("testing", "pettingzoo", "openspiel"):
        command = [scripts / "python", "-c", f"import palace_rules.{extra}"]
        refusal = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stderr
        assert refusal.endswith(f'pip install "palace-rules[{extra}]"\n')


def test_the_users_script_runs_and_uses_every_public_name():
    done = python(SCRIPT)
    assert done.returncode == 0, done.stderr
    used = set(re.findall(r"\.(\w+)", SCRIPT.read_text()))
    assert {name.split(".")[-1] for module in MODULES for name in public_names(module)} <= used


@pytest.mark.parametrize(
    "checker",
    [["mypy", "--strict", "--python-executable"], ["pyright", "--pythonpath"]],
    ids=["mypy", "pyright"],
)
def test_it_type_checks_against_the_wheel_and_a_missing_case_is_found(checker, sources, tmp_path):
    scripts = installed(tmp_path, f"{sources['wheel']}[testing]")
    command = ["-m", *checker, scripts / "python", "script.py"]
    script = SCRIPT.read_text()
    (tmp_path / "script.py").write_text(script)
    run(sys.executable, *command, cwd=tmp_path)
    gaps = re.sub(r" +case palace.(Flip|Reversed)\(.*\n.*\n", "", script)
    (tmp_path / "script.py").write_text(gaps)
    errors = [
        line for line in python(*command, cwd=tmp_path).stdout.split("\n") if "error:" in line
    ]
    assert [re.search("Flip|Reversed", line)[0] for line in errors] == ["Flip", "Reversed"]
