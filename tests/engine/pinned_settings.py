"""Games under each setting and power of release 0.2.0, boiled down to a digest for each."""

import hashlib
import json
from itertools import islice
from random import Random

from palace_rules import (
    BASE,
    CLASSIC,
    Resign,
    encoding,
    events,
    new_game,
    to_data,
    view,
    why_illegal,
)
from palace_rules._kernel.bots.greedy import greedy_choice
from palace_rules._kernel.rules.listing import moves_of
from palace_rules._values.moves import public_move
from palace_rules.bots import greedy_bot, play_game, play_out
from palace_rules.testing._generating import _without_plugins
from tests.helpers import EVERYTHING, every_move, made, near_misses
from tests.odd_plugins import Whim

SETTINGS = {
    "hand_size": [1, 5],
    "deal_size": [1, 5],
    "table_size": [0, 4],
    "packs": [2],
    "jokers": [1, 2],
    "swap": ["stock", "none", "choose"],
    "swap_together": [True],
    "lead": ["left-of-dealer", "lowest-in-hand", "lowest-showing"],
    "start_card": ["any", "plain"],
    "open_lowest": [True],
    "match_first": [True, False],
    "chance_card": ["stuck", "forced", "any-time"],
    "pick_up_to": ["reserve", "hand"],
    "lay_on_pick_up": ["always", "face-up", "never"],
    "voluntary_pick_up": [True, False],
    "after_pick_up": ["last-player"],
    "face_up_play": ["with-last-hand", "any-time", "singly", "to-hand"],
    "jump_in": ["burn", "match"],
    "follow_up": [True],
    "burn_run": [None, 2],
    "run_skips_transparent": [True],
    "burner_leads": [False],
    "ending": ["first-wins"],
    "stall_limit": [3],
}
FLAGS = "wild resets caps transparent burns reverses skips stacks again no_finish attacks leaves"
POWERS = [
    *({flag: True} for flag in FLAGS.split()),
    {"not_on": "4 5 6"},
    {"attacks": True, "again": True, "answered_by": "2 7"},
    {"reverses": True, "skips": True, "stacks": True},
    {"chooses": "higher-or-lower"},
    {"chooses": "next-player"},
]


def changes():
    """By name, functions that change a rule set in one way."""
    found = {"plugin": lambda rules: rules.evolve(plugins=[Whim(3)])}
    for name, values in SETTINGS.items():
        for change in ({name: value} for value in values):
            found[str(change)] = lambda rules, change=change: rules.evolve(**change)
    for power in POWERS:
        found[f"7: {power}"] = lambda rules, power=power: rules.with_power(7, **power)
    return found


def greedy_as_released(known, rng):
    """The greedy bot of release 0.2.0 did not ask plugins what fits."""
    if not known.rules.plugins:
        return greedy_bot(known, rng)
    table = known._inner
    return public_move(greedy_choice(_without_plugins(table), moves_of(table, known.seat), rng))


def facts_of(error):
    """Under a plugin, a refusal may now have `moves` beside the `ranks` that would do."""
    facts = to_data(error)["facts"]
    return {name: fact for name, fact in facts.items() if name != "moves" or "ranks" not in facts}


def facts_of_a_game(players, rules, seed):
    state, rng = new_game(players, rules, seed=seed), Random(seed)
    for policy in ("random", greedy_as_released if rules.plugins else "greedy"):
        yield [*map(str, play_out(state, Random(seed), policy, limit=150).moves)]
    for number in range(150):
        moves = every_move(state)
        if not moves:
            break
        move = moves[int(rng.random() * len(moves))]
        known = view(state, getattr(move, "seat", state.turn))
        if rng.random() < 0.7:
            move = greedy_as_released(known, rng)
        if rng.random() < 0.005:
            move = Resign(known.seat)
        yield [*map(str, moves)], to_data(events(state, move, 0))
        if number % 8 == 0:
            tries = near_misses(state, rng, 6, known.seat, newest=False)
            yield [error and [error.code, facts_of(error)] for error in refusals(known, tries)]
            yield to_data(known), encoding.observation(known), [*encoding.legal_actions(known)]
        state = made(state, move)
    yield to_data(state)


def refusals(known, moves):
    return [why_illegal(known, move) for move in moves]


def digest(change):
    story = hashlib.sha256()
    tables = [(2, BASE), (3, CLASSIC), (4, CLASSIC.parse(EVERYTHING))]
    for seed, (players, rules) in enumerate(tables):
        for facts in facts_of_a_game(players, change(rules), seed):
            story.update(json.dumps(facts, sort_keys=True).encode())
    greedy = play_game([greedy_as_released] * 2, change(CLASSIC), seed=1)
    story.update(str([*islice(greedy.moves, 150)]).encode())
    return story.hexdigest()[:16]
