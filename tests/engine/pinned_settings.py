"""Games under each setting and power, boiled down to a digest for each.

A digest covers the moves on offer, the events, the refusal codes and the encoding. It does not
depend on the JSON, on any sentence or on the bots, since those may change.
"""

import hashlib
from random import Random

from palace_rules import (
    BASE,
    CLASSIC,
    CardSet,
    PickUp,
    Resign,
    Result,
    RuleSet,
    encoding,
    events,
    new_game,
    view,
    why_illegal,
)
from tests.helpers import BUSY_RULES, MIXED_RULES, ONE_PACK, every_move, made, near_misses, owned
from tests.odd_plugins import Whim

TABLES = [(2, BASE), (3, CLASSIC), (4, RuleSet.parse(BUSY_RULES)), (3, RuleSet.parse(MIXED_RULES))]
FIRST_SEED = 110  # With these seeds, even a rare setting such as `no_finish` changes a game.
SETTINGS = {
    "hand_size": [1, 5],
    "deal_size": [1, 5],
    "table_size": [0, 4],
    "packs": [2, 3],
    "jokers": [1, 2],
    "cards": [" ".join([*ONE_PACK[14:], "Xb"])],
    "swap": ["stock", "none", "choose"],
    "swap_together": [True],
    "stack_face_up": ["own", "any"],
    "lead": ["left-of-dealer", "lowest-in-hand", "lowest-showing"],
    "start_card": ["any", "plain"],
    "open_lowest": [True],
    "match_first": [True, False],
    "play_limit": [1, 2],
    "joker_as": ["7 T"],
    "sequences": ["any-suit", "one-suit"],
    "sequence_length": [2],
    "chance_card": ["stuck", "forced", "any-time"],
    "pick_up_to": ["reserve", "hand"],
    "lay_on_pick_up": ["always", "face-up", "never"],
    "voluntary_pick_up": [True, False],
    "after_pick_up": ["last-player", "picker"],
    "face_up_play": ["with-last-hand", "any-time", "singly", "to-hand"],
    "face_down_play": ["to-hand"],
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
    found["runs under transparent cards"] = lambda rules: rules.plus("eight-transparent").evolve(
        burn_run=2, run_skips_transparent=True
    )
    for name, values in SETTINGS.items():
        for change in ({name: value} for value in values):
            found[str(change)[:60]] = lambda rules, change=change: rules.evolve(**change)
    for power in POWERS:
        found[f"7: {power}"] = lambda rules, power=power: rules.with_power(7, **power)
    return found


def game(players, rules, seed):
    """Each state with its moves and the one that is made. Pick-ups are rare, so that games end."""
    state, rng = new_game(players, rules, seed=seed), Random(seed)
    for _ in range(150):
        if not (moves := every_move(state)):
            break
        keen = [move for move in moves if not isinstance(move, PickUp)]
        choices = keen if keen and rng.random() < 0.95 else moves
        move = choices[int(rng.random() ** 2 * len(choices))]
        if rng.random() < 0.003:
            move = Resign(state.turn)
        yield state, moves, move
        state = made(state, move)


def spelled(value):
    if isinstance(value, Result):
        return f"{value.places} {value.reason}"
    if isinstance(value, list | tuple | CardSet):
        return f"({' '.join(map(spelled, value))})"
    return str(value)


def facts_of_a_game(players, rules, seed):
    rng = Random(seed)
    for number, (state, moves, move) in enumerate(game(players, rules, seed)):
        yield moves, move
        for event in events(state, move, 0):
            yield type(event).__name__, [getattr(event, name) for name in event.__match_args__]
        if number % 8 == 0:
            known = view(state, int(rng.random() * players) if number % 16 else state.turn)
            tries = near_misses(state, rng, 6, known.seat)
            yield [getattr(why_illegal(known, each), "code", None) for each in tries]
            yield encoding.observation(known, full=number % 24 == 0)
            yield [*encoding.legal_actions(known).items()]
            yield [*map(owned, state.players)], state.stock, state.pile, state.seen


def digest(change):
    story = hashlib.sha256()
    for seed, (players, rules) in enumerate(TABLES, FIRST_SEED):
        for facts in facts_of_a_game(players, change(rules), seed):
            story.update(spelled(facts).encode())
    return story.hexdigest()[:16]
