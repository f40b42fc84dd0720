"""The wheel and the sdist, as users get them. These tests install from the package index."""

import os
import re
import subprocess
import sys
import zipfile

import pytest

from tests.helpers import NEWEST_RULES, ROOT, copy_of_project, python
from tests.release.surface import MODULES, public_names

for tool in ("build", "twine", "mypy", "pyright", "pettingzoo", "pyspiel"):
    pytest.importorskip(tool)
SCRIPTS = sorted((ROOT / "tests/release").glob("user_script*.py"))


def run(*command, cwd, **settings):
    env = os.environ | {"MYPYC_OPT_LEVEL": "0", "PYTHONPATH": ""} | settings  # It compiles sooner.
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    """What pip can be given: the pure wheel, the sdist, a git address and a folder."""
    project = copy_of_project(tmp_path_factory.mktemp("project"))
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for step in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "All"]):
        run("git", *step, cwd=project)
    run(sys.executable, "-m", "build", cwd=project, PALACE_RULES_COMPILE="0")
    (wheel,), (sdist,) = project.glob("dist/*.whl"), project.glob("dist/*.tar.gz")
    return {"wheel": wheel, "sdist": sdist, "git": f"git+{project.as_uri()}", "folder": project}


def installed(folder, *requirements, **settings):
    """The `bin` folder of a new environment with nothing else in it."""
    run(sys.executable, "-m", "venv", "--without-pip", "env", cwd=folder)
    pip = [sys.executable, "-m", "pip", "--python", "env"]
    run(*pip, "install", *requirements, cwd=folder, **settings)
    return folder / "env" / ("Scripts" if sys.platform == "win32" else "bin")


def test_twine_accepts_both_and_the_wheel_has_its_data(sources, tmp_path):
    both = sources["wheel"], sources["sdist"]
    run(sys.executable, "-m", "twine", "check", "--strict", *both, cwd=tmp_path)
    with zipfile.ZipFile(sources["wheel"]) as wheel:
        held = {name.split("/")[-1] for name in wheel.namelist()}
    assert {"py.typed", "schema.json", "palace_rules.mo", "palace_rules.pot"} <= held


@pytest.mark.parametrize(
    ("source", "flags", "settings", "build"),
    [
        ("wheel", [], {}, "uncompiled"),
        ("git", [], {}, "compiled"),
        ("sdist", [], {"CC": "no-such-compiler"}, "uncompiled"),
        ("folder", ["-e"], {}, "uncompiled"),
    ],
)
def test_it_installs_with_attrs_alone_and_every_build_plays_the_same_game(
    source, flags, settings, build, sources, tmp_path
):
    scripts = installed(tmp_path, *flags, sources[source], **settings)
    assert f"({build} kernel)" in run(scripts / "palace-rules", "--version", cwd=tmp_path)
    demo = ["demo", "--seed", "1", "--rules", NEWEST_RULES]
    game = run(scripts / "palace-rules", *demo, cwd=tmp_path)
    assert ("Game over" in game, game) == (True, python("-m", "palace_rules", *demo).stdout)
    french = run(scripts / "palace-rules", "demo", "--language", "fr", cwd=tmp_path)
    assert "a joué" in french or "a joue" in french
    packages = {path.name.split("-")[0] for path in tmp_path.glob("env/**/*.dist-info")}
    assert packages == {"attrs", "palace_rules"}
    for extra in ("testing", "pettingzoo", "gymnasium", "openspiel", "batch"):
        use = "from palace_rules.testing import states; states()"
        code = use if extra == "testing" else f"import palace_rules.{extra}"
        command = [scripts / "python", "-c", code]
        alone = os.environ | {"PYTHONPATH": ""}
        refusal = subprocess.run(
            command, env=alone, cwd=tmp_path, capture_output=True, text=True
        ).stderr
        assert refusal.endswith(f'pip install "palace-rules[{extra}]"\n')


def test_the_users_script_of_each_release_runs_and_they_use_every_public_name():
    used = set()
    for script in SCRIPTS:
        done = python(script)
        assert done.returncode == 0, done.stderr
        used |= set(re.findall(r"\.(\w+)", script.read_text()))
    assert {name.split(".")[-1] for module in MODULES for name in public_names(module)} <= used


@pytest.mark.parametrize(
    "checker",
    [["mypy", "--strict", "--python-executable"], ["pyright", "--pythonpath"]],
    ids=["mypy", "pyright"],
)
def test_it_type_checks_against_the_wheel_and_a_missing_case_is_found(checker, sources, tmp_path):
    scripts = installed(tmp_path, f"{sources['wheel']}[testing]")
    command = ["-m", *checker, scripts / "python", "script.py"]

    def errors(script):
        (tmp_path / "script.py").write_text(script)
        lines = python(*command, cwd=tmp_path).stdout.split("\n")
        return [line for line in lines if "error:" in line]

    def kinds(script):
        return [re.search("Chance|Stacked|Stack|$", line)[0] or line for line in errors(script)]

    first, second, newest = (script.read_text() for script in SCRIPTS)
    assert errors(newest) == []
    # An older script is told of the kinds that its two matches lack, and of nothing else.
    assert kinds(first) == ["Chance", "Chance"]
    assert kinds(second) == ["Stack", "Stacked"]
