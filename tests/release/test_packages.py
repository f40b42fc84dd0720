"""The wheel and the sdist, as users get them. These tests install from the package index."""

import os
import re
import runpy
import shutil
import subprocess
import sys
import zipfile
from importlib.metadata import version

import pytest

from tests.helpers import MIXED_RULES, ROOT, copy_of_project, python
from tests.release.surface import MODULES, public_names

for tool in (
    "build",
    "hatchling",
    "twine",
    "mypy",
    "pyright",
    "PyInstaller",
    "pettingzoo",
    "pyspiel",
):
    pytest.importorskip(tool)
SCRIPT = ROOT / "tests/release/user_script.py"


PIP = [sys.executable, "-m", "pip"]
TOOLS = ["pyinstaller", "pytest-cov", "pydantic"]


def run(*command, cwd, **settings):
    # Unless PALACE_RULES_BUILD_CACHE has the kernel already, it compiles sooner unoptimized.
    quick = {} if os.environ.get("PALACE_RULES_BUILD_CACHE") else {"MYPYC_OPT_LEVEL": "0"}
    env = (
        os.environ | quick | {"PYTHONPATH": "", "PYTEST_ADDOPTS": "", "PIP_COMPILE": "0"} | settings
    )
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    """What pip can be given: the sdist, the pure and the compiled wheel, and a folder."""
    project = copy_of_project(tmp_path_factory.mktemp("project"))
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for step in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "All"]):
        run("git", *step, cwd=project)
    run(sys.executable, "-m", "build", "--no-isolation", cwd=project, PALACE_RULES_COMPILE="0")
    run(*PIP, "wheel", "--no-deps", "-w", "from-git", f"git+{project.as_uri()}", cwd=project)
    found = {"sdist": "dist/*.tar.gz", "pure": "dist/*.whl", "compiled": "from-git/*.whl"}
    return {name: next(project.glob(files)) for name, files in found.items()} | {"folder": project}


def installed(folder, *requirements, **settings):
    """The `bin` folder of a new environment with nothing else in it."""
    run(sys.executable, "-m", "venv", "--without-pip", "env", cwd=folder)
    run(*PIP, "--python", "env", "install", *requirements, cwd=folder, **settings)
    return folder / "env" / ("Scripts" if sys.platform == "win32" else "bin")


@pytest.fixture(scope="module")
def user(sources, tmp_path_factory):
    """The `bin` folder of a user who has the compiled wheel and the `TOOLS`."""
    tools = [f"{name}=={version(name)}" for name in TOOLS]
    return installed(tmp_path_factory.mktemp("user"), f"{sources['compiled']}[testing]", *tools)


def test_twine_accepts_them_and_the_wheel_has_its_data(sources, tmp_path):
    files = [sources[name] for name in ("sdist", "pure", "compiled")]
    run(sys.executable, "-m", "twine", "check", "--strict", *files, cwd=tmp_path)
    with zipfile.ZipFile(sources["pure"]) as wheel:
        held = {name.split("/")[-1] for name in wheel.namelist()}
    assert {
        "py.typed",
        "schema.json",
        "palace_rules.mo",
        "palace_rules.pot",
        "weights.json.gz",
    } <= held


@pytest.mark.parametrize(
    ("source", "flags", "settings", "build"),
    [
        ("pure", [], {}, "uncompiled"),
        ("compiled", [], {}, "compiled"),
        ("sdist", [], {"CC": "no-such-compiler"}, "uncompiled"),
        ("folder", ["-e"], {}, "uncompiled"),
    ],
)
def test_it_installs_with_attrs_alone_and_every_build_plays_the_same_game(
    source, flags, settings, build, sources, tmp_path
):
    scripts = installed(tmp_path, *flags, sources[source], **settings)
    assert f"({build} kernel)" in run(scripts / "palace-rules", "--version", cwd=tmp_path)
    demo = ["demo", "--seed", "1", "--rules", MIXED_RULES]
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


def test_the_example_plugin_installs_beside_the_wheel(sources, tmp_path):
    example = sources["folder"] / "docs/examples/queens_toll"
    scripts = installed(tmp_path, sources["pure"], example)
    rules = run(scripts / "palace-rules", "rules", "pub+queens-toll", cwd=tmp_path)
    assert "may make the next player draw a card" in rules


def test_the_release_check_reads_the_readme_in_the_wheel(sources):
    pytest.importorskip("readme_renderer")
    script = ROOT / ".ci/check_readme.py"
    faults = runpy.run_path(str(script))["faults_in"]((ROOT / "README.md").read_text("utf-8"))
    done = python(script, sources["pure"])
    told = [line.partition(".whl: ")[2] for line in done.stderr.splitlines()[1:]]
    assert (done.returncode, told) == (bool(faults), faults)


def test_the_users_script_runs_and_uses_every_public_name():
    done = python(SCRIPT)
    assert done.returncode == 0, done.stderr
    used = set(re.findall(r"\.(\w+)", SCRIPT.read_text()))
    assert {name.split(".")[-1] for module in MODULES for name in public_names(module)} <= used


def test_a_one_file_pyinstaller_build_speaks_french_and_has_bots(user, tmp_path):
    shutil.copy(ROOT / "tests/release/small_app.py", tmp_path / "app.py")
    toll = shutil.copytree(ROOT / "docs/examples/queens_toll", tmp_path / "toll")
    run(*PIP, "install", "--no-deps", "--no-build-isolation", "-t", "more", toll, cwd=tmp_path)
    more = {"cwd": tmp_path, "PYTHONPATH": str(tmp_path / "more")}
    run(user / "pyinstaller", "--onefile", "app.py", **more)
    told = run(tmp_path / "dist/app", cwd=tmp_path / "dist")
    assert told == run(user / "python", "app.py", **more)
    wanted = ("a joué", "a perdu", "formats 1 to", "queens-toll")
    assert [words for words in wanted if words not in told] == []
    held = run(user / "pyi-archive_viewer", "--list", "--recursive", "dist/app", cwd=tmp_path)
    assert "_palace_rules__mypyc" in held
    assert "pydantic_core" not in held  # It is installed, but the app does not use it.


def test_coverage_can_import_the_package_twice(user, tmp_path):
    files = {
        "myapp/__init__.py": "import palace_rules as p; p.legal_moves(p.position(['Kd', '4c']))",
        "myapp/logic.py": "import palace_rules as p; from palace_rules import bots\n"
        "def first(state): return bots.play_game([bots.greedy_bot] * 2, start=state).final",
        "test_logic.py": "import palace_rules as p; from myapp.logic import first\n"
        "def test_it(): assert first(p.position(['Kd', '4c'])).is_over",
    }
    (tmp_path / "myapp").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    report = run(user / "python", "-m", "pytest", "--cov=myapp.logic", cwd=tmp_path)
    assert ("1 passed" in report, "100%" in report.partition("TOTAL")[2]) == (True, True)


MISTAKES = """import palace_rules as palace
palace.BASE.evolve(jump_inn="burn")
palace.BASE.evolve(jump_in="burns")
palace.BASE.evolve(hand_size="3")
palace.BASE.with_power("7", capz=True)
palace.BASE.with_power("7", chooses="suit")
palace.Match(2, dealers="looser")
palace.Choose("hihger")
palace.BASE.evolve(jump_in="burn", joker_as="7 8", powers={"7": palace.Power()}, plugins=[])
palace.BASE.with_power(rank=7, caps=True, not_on=[8, "9"])
"""


@pytest.mark.parametrize(
    "checker",
    [["mypy", "--strict", "--python-executable"], ["pyright", "--pythonpath"]],
    ids=["mypy", "pyright"],
)
def test_it_type_checks_against_the_wheel_and_mistakes_are_found(checker, user, tmp_path):
    shutil.copy(SCRIPT, tmp_path)
    (tmp_path / "mistakes.py").write_text(MISTAKES)
    report = python("-m", *checker, user / "python", ".", cwd=tmp_path).stdout

    def errors(name):
        return re.findall(rf"\b{name}:(\d+):.*error: (.*)", report)

    assert errors(SCRIPT.name) == []
    assert {int(line) for line, _ in errors("mistakes.py")} == set(range(2, 9))
