"""Player decisions a second in whole random games of four, beside OpenSpiel's `crazy_eights`.

Run `python tests/benchmarks/speed.py [--against FOLDER]`. The folder is a checkout of another
version of this project, which is then measured in the same run.
"""

import argparse
import importlib
import importlib.util
import platform
import sys
from functools import partial
from pathlib import Path
from random import Random

import pyspiel

import palace_rules as palace
from palace_rules.bots import play_out

from rounds import Rounds, row

RULES = ("base", "classic")
EVERYTHING = palace.CLASSIC.plus(*palace.HOUSE_RULES[palace.HOUSE_RULES.index("choose-face-up") :])


def loop(library, rules, rng):
    apply, legal_moves, choice = library.apply, library.legal_moves, rng.choice
    state, decisions = library.new_game(4, rules, seed=rng.getrandbits(32)), 0
    while not state.is_over:
        state = apply(state, choice(legal_moves(state)))
        decisions += 1
    return decisions


def in_place(rules, rng):
    return len(play_out(palace.new_game(4, rules, seed=rng.getrandbits(32)), rng).moves)


def crazy_eights(game, copying, rng):
    # With one pack all chance outcomes are equally likely, so they can be drawn uniformly.
    state, choice, decisions = game.new_initial_state(), rng.choice, 0
    while (player := state.current_player()) != -4:  # The game is over.
        decisions += player >= 0
        if copying:
            state = state.child(choice(state.legal_actions()))
        else:
            state.apply_action(choice(state.legal_actions()))
    return decisions


def calls(function, arguments, rng):
    for argument in arguments:
        function(*argument)
    return len(arguments)


def sample(library, rules, count):
    """States from many whole random games."""
    rng, states = Random(0), []
    for seed in range(40):
        state = library.new_game(4, rules, seed=seed)
        while not state.is_over:
            states.append(state)
            state = library.apply(state, rng.choice(library.legal_moves(state)))
    return rng.sample(states, count)


def searching(library, rules):
    """A contender that counts iterations of the search, each of which is one descent."""
    search = importlib.import_module(f"{library.__name__}.bots._search")
    states = [s for s in sample(library, rules, 60) if len(library.distinct_moves(s)) > 1][:10]
    descend = search._Search._descend

    def contender(rng):
        descents = []
        search._Search._descend = lambda *given: descents.append(0) or descend(*given)
        for state in states:
            search.SearchBot(50)(library.view(state, state.turn), rng)
        search._Search._descend = descend
        return len(descents)

    return contender


def other_version(folder):
    path = Path(folder, "src/palace_rules/__init__.py")
    spec = importlib.util.spec_from_file_location("other_version", path)
    library = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(library)
    return library


def contenders(other):
    eights = partial(crazy_eights, pyspiel.load_game("crazy_eights", {"players": 4}))
    found = {
        "apply_action": partial(eights, False),
        "child": partial(eights, True),
        "everything": partial(loop, palace, EVERYTHING),
        "everything in place": partial(in_place, EVERYTHING),
    }
    for name in RULES:
        rules = palace.PRESETS[name]
        seats = [(state, state.turn) for state in sample(palace, rules, 2000)]
        guesses = [(palace.view(*seat), Random(0)) for seat in seats]
        found[name, "play_out"] = partial(in_place, rules)
        found[name, "view"] = partial(calls, palace.view, seats)
        found[name, "determinize"] = partial(calls, palace.determinize, guesses)
        found[name, "loop"] = partial(loop, palace, rules)
        if other:
            found[name, "other loop"] = partial(loop, other, other.PRESETS[name])
            found[name, "search"] = searching(palace, rules)
            found[name, "other search"] = searching(other, other.PRESETS[name])
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=21)
    parser.add_argument("--against", metavar="FOLDER")
    options = parser.parse_args()
    other = options.against and other_version(options.against)
    run = Rounds(contenders(other), options.rounds)

    row(f"Python {platform.python_version()}, OpenSpiel {pyspiel.__version__}", RULES)
    for way in ("loop", "play_out"):
        row(f"{way}: decisions a second", (run.rate((name, way)) for name in RULES))
        row("  x apply_action()", (run.ratio((name, way), "apply_action") for name in RULES))
    row("loop x child()", (run.ratio((name, "loop"), "child") for name in RULES))
    for call in ("view", "determinize"):
        row(f"{call}, in steps", (run.ratio((name, "loop"), (name, call)) for name in RULES))
    for way, everything in (("loop", "everything"), ("play_out", "everything in place")):
        row(
            f"{way}: a step with 13 house rules, in steps",
            ["", run.ratio(("classic", way), everything)],
        )
    for way in ("loop", "search") if other else ():
        ratios = (run.ratio((name, way), (name, f"other {way}")) for name in RULES)
        row(f"{way} x version {other.__version__}", ratios)


if __name__ == "__main__":
    main()
