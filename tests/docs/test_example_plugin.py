"""The example package, installed with pip, in the command and in the example server."""

import os
import re
import shutil
from random import Random

import pytest

from palace_rules import PUB, from_data, installed_plugins, to_data
from palace_rules.bots import greedy_bot
from tests.docs.running_server import SCRIPT, heard, send
from tests.helpers import ROOT, python
from tests.small_plugins import OddOnFive

EXAMPLE = ROOT / "docs/examples/queens_toll"
# By a package's name, the entry point that it has in place of the example's.
OTHERS = {
    "rival": 'queens-toll = "queens_toll:QueensToll"',
    "broken": 'lost = "no_such_module:Lost"\nmisnamed = "queens_toll:QueensToll"\nodd = "os:sep"',
}


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    """By name, the folder into which pip has installed each package."""
    pytest.importorskip("hatchling")
    found = {}
    for name in ("queens-toll", *OTHERS):
        source = shutil.copytree(EXAMPLE, tmp_path_factory.mktemp(name) / "source")
        settings = (source / "pyproject.toml").read_text().replace('"queens-toll"', f'"{name}"')
        if name in OTHERS:
            settings = settings.replace(OTHERS["rival"], OTHERS[name])
        (source / "pyproject.toml").write_text(settings)
        found[name] = source.with_name("installed")
        options = ["--no-deps", "--no-build-isolation", "--no-index", "--target", found[name]]
        done = python("-m", "pip", "install", *options, source)
        assert done.returncode == 0, done.stderr
    return found


@pytest.fixture
def install(packages, monkeypatch):
    """Make packages visible, here and in new processes."""

    def install(*names):
        for name in names:
            monkeypatch.syspath_prepend(packages[name])
            monkeypatch.setenv("PYTHONPATH", str(packages[name]), prepend=os.pathsep)

    return install


def test_it_plays_in_french_saves_and_resumes_with_no_other_flag(install, run):
    install("queens-toll")
    game = "--rules pub+queens-toll --language fr --save game.json --seed 1 --players 2"
    said = run(f"play {game}", "rules", *["#1"] * 5)
    command = re.search("palace-rules (play --resume .*)", said)[1]
    assert command == "play --resume game.json --language fr"
    said += run(command, *["#1"] * 40)
    for words in ("**Le péage de la dame.** Tant que", "doit-il piocher", "#1 Exiger le péage"):
        assert words in said
    assert "queens-toll" not in said
    assert "The queen’s toll" in run("replay game.json")


def test_the_command_lists_it_reads_it_in_a_file_and_counts_a_repeat_once(install, run, tmp_path):
    install("queens-toll")
    assert re.search("Installed plugins:\n  queens-toll +While the stock lasts", run("rules"))
    (tmp_path / "ours.toml").write_text('plugins = ["queens-toll"]')
    shutil.copy(ROOT / "tests/small_plugins.py", tmp_path)
    flags = "--plugin small_plugins:OddOnFive " * 2 + "--plugin queens_toll:QueensToll"
    titles = re.findall(r"\*\*(.* .*)\.\*\*", run(f"rules ours.toml {flags}"))
    assert titles == ["The queen’s toll", "odd on five"]
    assert "greedy" in run("simulate --rules pub+queens-toll --games 4 --jobs 2")


def test_an_unknown_name_says_what_to_do(install, run, tmp_path):
    (tmp_path / "ours.toml").write_text('plugins = ["queens-toll"]')
    assert "'queens-toll', which is not installed: install the" in run("rules ours.toml", status=2)
    install("queens-toll")
    assert "'queen-toll'. Did you mean 'queens-toll'? If it is a plugin, install the" in run(
        "rules pub+queen-toll", status=2
    )


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("lost", "No module named 'no_such_module'"),
        ("misnamed", "Its name is 'queens-toll'"),
        ("odd", "must be an instance of a subclass of Plugin"),
    ],
)
def test_a_broken_entry_point_names_its_package(name, cause, install, run):
    install("broken")
    said = run(f"rules pub+{name}", status=2)
    assert re.search(f"plugin '{name}'.* uninstall the package 'broken'.*{cause}", said)
    assert ", line " not in said


def test_a_broken_package_stops_only_those_who_ask_for_it(install, run):
    install("queens-toll", "broken")
    assert "toll" in run("rules pub+queens-toll")
    assert re.search(
        "queens-toll +While.*Warning: Cannot load the plugin 'lost'", run("rules"), re.S
    )
    with pytest.warns(RuntimeWarning, match="uninstall the package 'broken'"):
        assert installed_plugins() == installed_plugins(["queens-toll"] * 2) != ()
    with pytest.raises(ValueError, match="uninstall the package 'broken'"):
        installed_plugins(["queens-toll", "lost"])


def test_two_packages_that_offer_one_name_are_both_named(install, run):
    install("queens-toll", "rival")
    message = "The packages 'queens-toll' and 'rival' each offer a plugin named 'queens-toll': unin"
    assert message in run("rules pub+queens-toll", status=2)
    with pytest.raises(ValueError, match=message):
        installed_plugins(["queens-toll"])


def test_the_server_hosts_it_when_told_to_and_after_a_restart(install, own_server):
    install("queens-toll", "broken")
    server, (toll,) = own_server, installed_plugins(["queens-toll"])
    server.start("--plugin", "queens-toll")
    assert server.get("/form?language=fr")["plugins"][0]["label"] == "Le péage de la dame"
    ways = [{"rules": to_data(PUB.plus(toll))}, {"rule_file": 'plugins = ["queens-toll"]'}]
    assert [server.post(**way)[0] for way in ways] == [200, 200]
    status, problem = server.post(rules=to_data(PUB.plus(OddOnFive())))
    assert (status, "from_json" in problem["detail"]) == (422, False)
    assert "It has enabled 'queens-toll'" in problem["detail"]

    _, created = server.post(rules="pub+queens-toll", names=["Ann"])
    client, story = server.join(created["game"], created["tokens"][0], "fr"), ""
    while "Le péage de la dame" not in story:  # The deals are random, so it may take two games.
        update = heard(client)
        known, story = from_data(update["view"], [toll]), "".join(update["story"])
        send(client, update, "next" if known.is_over else greedy_bot(known, Random(1)))
    last = heard(client)
    server.kill()
    server.start("--plugin", "queens-toll")
    assert heard(server.join(created["game"], created["tokens"][0]))["view"] == last["view"]


def test_the_server_allows_no_plugin_that_it_was_not_told_to(install, own_server):
    install("queens-toll")
    own_server.start()
    assert own_server.post(rules="pub+queens-toll")[0] == 422
    assert "No installed package offers the plugin 'x'" in python(SCRIPT, "--plugin", "x").stderr
