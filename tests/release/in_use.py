"""One instance of every public class, each in the middle of being used."""

import enum
from collections.abc import Mapping
from importlib.util import find_spec
from random import Random

import attrs

import palace_rules as palace
from palace_rules import Card, bots, testing
from palace_rules.wording import LANGUAGES, Wording
from tests.helpers import BUSY_RULES, MIXED_RULES, row, steps
from tests.odd_plugins import Busybody
from tests.small_plugins import OddOnFive

# Most settings, three packs, and a plugin that acts, all at one table.
RULES = palace.RuleSet.parse(BUSY_RULES).plus(*MIXED_RULES.split("+")[1:])
RULES = RULES.evolve(packs=3, play_limit=2, stall_limit=20, plugins=[Busybody(1), OddOnFive()])


def raised(call, *arguments):
    try:
        call(*arguments)
    except palace.PalaceError as error:
        return error
    raise AssertionError(f"{call} did not fail.")


def idle_bot(known, rng):
    return None


def parts_of(value):
    """`value`, and all that is in its fields."""
    yield value
    if attrs.has(type(value)):
        value = attrs.astuple(value, recurse=False)
    for part in value if isinstance(value, tuple) else ():
        yield from parts_of(part)


def values():
    """By class, a value that a game has produced, and whose caches are full."""
    found = []
    for rules, seed in [(RULES, 1), ("pub+eight-reverses", 1), (BUSY_RULES, 4)]:
        record = bots.play_game([bots.greedy_bot] * 4, rules, seed=seed)
        for before, move, _ in steps(record):
            found += [*palace.legal_moves(before)[-3:], move, *palace.events(before, move, 0)]
            found += [before.question] if before.question else []
    record = bots.play_game([bots.greedy_bot] * 3, RULES, seed=1)
    so_far = record.until(60)
    state, known = so_far.final, palace.view(so_far.final, so_far.final.turn)
    assert palace.legal_moves(known) == palace.legal_moves(state)
    assert so_far.events_since(so_far.revision, 0) == ()
    match = palace.Match(["Ann", "Bo", "Cy"], RULES, seed=1).after(record.final)
    found += [
        *parts_of((state, known, RULES.power(3), state.seen, record.final.result)),
        palace.Session(match, so_far, earlier=[record], bots={1: "greedy"}),
        *(so_far, match, *match.standings, palace.Effect(skips=2), palace.Resign(0)),
        *(*palace.events(state, palace.Resign(state.turn)), palace.Stacked(0, Card.parse("4c"), 1)),
        *(palace.Stack("4c", 1), palace.Noted("a", 1), palace.Shown("a", "pile", 0, row("4c"))),
        palace.Transfer("stock", ("hand", 0), row("4c ??")),
        palace.PlayCards("4c Xb", rank=4),
        palace.Pile("4c Xb", RULES, named=[("Xb", "7")]),
        bots.SearchBot(3, policy="greedy"),
        bots.play_out(state, Random(1), limit=5),
        *(
            verdicts := bots.review(
                palace.Record(palace.position(["4c Tc", "Ah"]), [palace.Play("4c")])
            )
        ),
        verdicts[0].better,
        *verdicts[0].better.reasons,
        *bots.solve(palace.position(["4c 9c", "5c"])),
        bots.tournament({"a": bots.greedy_bot, "b": bots.random_bot}, 2, seed=1, keep_games=True),
        palace.why_illegal(palace.position(["4c 9c", "5c"], pile="7c"), palace.Play("4c")),
        raised(palace.RuleSet.parse, "clasic"),
        raised(palace.RuleSet().deck, 99),
        raised(palace.RuleSet(packs=1).deck, 12),
        raised(palace.Card.parse, "1z"),
        raised(palace.parse_move, "play 9", palace.view(palace.position(["4c", "5c"]), 0)),
        raised(bots.SearchBot, 0),
        raised(bots.play_game, [idle_bot] * 2),
        raised(testing.check_bot, idle_bot),
    ]
    return {type(each).__name__: each for each in found if "palace_rules" in type(each).__module__}


def gymnasium_env():
    from palace_rules.gymnasium import env

    table = env([bots.random_bot, bots.counting_bot], RULES, render_mode="ansi")
    table.reset(seed=1)
    return table


def pettingzoo_env():
    from palace_rules.pettingzoo import env

    table = env(3, RULES, full=True)
    table.reset(seed=1)
    return table


def batched_tables():
    from palace_rules.batch import Tables

    return Tables(2, 3, RULES, seed=1)


def openspiel_state():
    import pyspiel

    import palace_rules.openspiel  # noqa: F401 - It registers the game.

    return pyspiel.load_game("palace", {"players": 3, "rules": BUSY_RULES}).new_initial_state()


def step_gymnasium(table, rng):
    numbers, reward, is_over, _, _ = table.step(rng.choice(table.action_masks().nonzero()[0]))
    return (table.reset()[0] if is_over else numbers).tolist(), reward, table.game


def step_pettingzoo(table, rng):
    if table.game.is_over:
        table.reset()
    seen = table.last()[0]
    table.step(rng.choice(seen["action_mask"].nonzero()[0]))
    return seen["observation"].tolist(), table.agent_selection, table.game


def step_tables(tables, rng):
    rewards, _ = tables.step([rng.choice(mask.nonzero()[0]) for mask in tables.masks])
    assert len(tables.moves()[0]) == tables.masks.sum()
    return rewards.tolist(), tables.observations.tolist(), tables.seats.tolist(), tables.state(0)


def step_openspiel(state, rng):
    for _ in range(3):
        state.apply_action(rng.choice(state.legal_actions()))
    return state.current_player(), state.information_state_string(0), state.palace_state


# By name: the module that it needs, how to make one, and how to take a step in it.
ENVIRONMENTS = {
    "gymnasium": ("gymnasium", gymnasium_env, step_gymnasium),
    "pettingzoo": ("pettingzoo", pettingzoo_env, step_pettingzoo),
    "Tables": ("numpy", batched_tables, step_tables),
    "openspiel": ("pyspiel", openspiel_state, step_openspiel),
}


def under_way(name, count=25):
    _, make, step = ENVIRONMENTS[name]
    table, rng = make(), Random(1)
    for _ in range(count):
        step(table, rng)
    return table


def others():
    """By name, how to make each thing that is not a value. It is the same every time."""
    usable = [name for name, (module, *_) in ENVIRONMENTS.items() if find_spec(module)]
    return {
        "Plugin": OddOnFive,
        **{name: lambda name=name: under_way(name) for name in usable},
        **{
            f"Wording-{code}": lambda code=code: Wording(RULES, code, names=["A", "B", "C"], you=1)
            for code in LANGUAGES
        },
    }


def behaviour(name, thing):
    """What comes of using `thing` some more."""
    if name in ENVIRONMENTS:
        rng = Random(2)
        return [ENVIRONMENTS[name][2](thing, rng) for _ in range(15)]
    if isinstance(thing, Wording):
        return thing.rules(), thing.prompt(palace.view(palace.new_game(3, RULES, seed=1), 1))
    if isinstance(thing, Exception):
        return type(thing), thing.args, vars(thing)
    if isinstance(thing, palace.Record):
        return thing, thing.revision, behaviour(name, thing.final)
    if isinstance(thing, palace.State):
        return thing, bots.play_out(thing, Random(1), "greedy", limit=20)
    if isinstance(thing, palace.View):
        return thing, palace.legal_moves(thing), palace.determinize(thing, Random(1))
    if isinstance(thing, palace.PlayCards):
        return thing, thing.rank
    if isinstance(thing, palace.Pile):
        return type(thing), thing, thing.ranks, thing.top, thing.rules
    if isinstance(thing, palace.Session):
        return thing, thing.revision, thing.match, thing.after(palace.Resign(0)), thing in {thing}
    if isinstance(thing, palace.Match):
        return thing, thing.standings, thing.deal()
    assert attrs.has(type(thing)) or isinstance(thing, enum.Enum | Mapping | palace.Plugin), name
    return type(thing), thing, repr(thing), thing in {thing}
