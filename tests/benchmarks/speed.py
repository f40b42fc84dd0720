"""Player decisions a second in whole random games of four, beside OpenSpiel's `crazy_eights`.

Run `python tests/benchmarks/speed.py [--against FOLDER]`. The folder is a checkout of another
version of this project, which is then measured in the same run. It measures whichever build of the
kernel is installed, and says which.
"""

import argparse
import copy
import importlib.util
import operator
import platform
import sys
from functools import partial
from pathlib import Path
from random import Random

import pyspiel

import palace_rules as palace
from palace_rules._base.backed import backed
from palace_rules._kernel.rules import turn

from rounds import Rounds, in_place, loop, row

RULES = ("base", "classic")
# Each way to play, with the peer's way that is like it.
WAYS = {"loop": "child", "random play_out": "apply_action", "greedy play_out": "", "bot's turn": ""}


BUSY_RULES = (
    "classic+choose-face-up+swap-together+start-card+open-lowest+chance-card+face-up-to-hand"
    "+last-player-leads+jump-in+follow-up+seven-calls+ace-names-next+three-attacks+joker-attacks"
)
HOUSE_RULES = {
    "13 house rules": palace.RuleSet.parse(BUSY_RULES),
    "stacks, sequences and jokers": palace.CLASSIC.plus(
        "stack-face-up", "sequences", "joker-stands-in"
    ),
}


def bot_loop(library, rules, rng):
    """Each turn is that of a bot written in Python, which looks at the table."""
    state, decisions = library.new_game(4, rules, seed=rng.getrandbits(32)), 0
    while not state.is_over:
        known = library.view(state, state.turn)
        _ = [*known.hand], [[*player.face_up] for player in known.players]
        state = library.apply(state, rng.choice(library.legal_moves(known)))
        decisions += 1
    return decisions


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


def on_new_states(function, columns, rng):
    """Each call gets states with no field built yet, as `apply` returns them. That is timed too."""
    for states in zip(*columns, strict=True):
        function(*[backed(palace.State, state._inner) for state in states])
    return len(columns[0])


def sample(library, rules, count):
    """States from many whole random games."""
    rng, states = Random(0), []
    for seed in range(40):
        state = library.new_game(4, rules, seed=seed)
        while not state.is_over:
            states.append(state)
            state = library.apply(state, rng.choice(library.legal_moves(state)))
    return rng.sample(states, count)


def other_version(folder):
    path = Path(folder, "src/palace_rules/__init__.py")
    spec = importlib.util.spec_from_file_location("other_version", path)
    library = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(library)
    return library


def contenders(other):
    eights = partial(crazy_eights, pyspiel.load_game("crazy_eights", {"players": 4}))
    found = {"apply_action": partial(eights, False), "child": partial(eights, True)}
    for name, rules in HOUSE_RULES.items():
        found[name] = partial(loop, palace, rules)
    for name in RULES:
        seats = [(state, state.turn) for state in sample(palace, name, 2000)]
        guesses = [(palace.view(*seat), Random(0)) for seat in seats]
        found[name, "view"] = partial(calls, palace.view, seats)
        found[name, "determinize"] = partial(calls, palace.determinize, guesses)
        states = [state for state, _ in seats]
        found[name, "hash"] = partial(on_new_states, hash, [states])
        found[name, "=="] = partial(on_new_states, operator.eq, [states, copy.deepcopy(states)])
        for library in filter(None, [palace, other]):
            rules, whose = library.PRESETS[name], "other " * (library is other)
            found[name, f"{whose}loop"] = partial(loop, library, rules)
            found[name, f"{whose}bot's turn"] = partial(bot_loop, library, rules)
            found[name, f"{whose}random play_out"] = partial(in_place, library, rules, "random")
            found[name, f"{whose}greedy play_out"] = partial(in_place, library, rules, "greedy")
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=21)
    parser.add_argument("--against", metavar="FOLDER")
    options = parser.parse_args()
    other = options.against and other_version(options.against)
    run = Rounds(contenders(other), options.rounds)

    build = "uncompiled" if turn.__file__.endswith(".py") else "compiled"
    row(f"Python {platform.python_version()}, OpenSpiel {pyspiel.__version__}, {build}", RULES)
    for way in WAYS:
        row(f"{way}: decisions a second", (run.rate((name, way)) for name in RULES))
        if peer := WAYS[way]:
            row(f"  x {peer}()", (run.ratio((name, way), peer) for name in RULES))
        if other:
            ratios = (run.ratio((name, way), (name, f"other {way}")) for name in RULES)
            row(f"  x version {other.__version__}", ratios)
    for call in ("view", "determinize", "hash", "=="):
        row(f"{call}, in steps", (run.ratio((name, "loop"), (name, call)) for name in RULES))
    for name in HOUSE_RULES:
        row(f"a step with {name}, in steps", ["", run.ratio(("classic", "loop"), name)])


if __name__ == "__main__":
    main()
