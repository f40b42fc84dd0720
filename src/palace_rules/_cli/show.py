"""The commands that only print: `demo`, `replay` and `rules`."""

from argparse import Namespace

import attrs

from .._base.checks import player_count
from .._base.text import printable
from .._engine.views import view
from .._records.record import Record
from .._rules.plugin_names import working_and_broken
from .._saving.writer import to_json
from ..bots import greedy_bot, play_game
from ..wording import form
from ..wording._captions import outcome, ranking
from ..wording._description import describe
from ..wording._form import Entry
from ..wording._story import story
from ..wording._voice import Voice, catalogue_for
from ..wording._warnings import warnings
from .choices import DEFAULT_PLAYERS, plugins_from, rules_from, seed_from
from .files import save
from .saved_games import games_of, open_match
from .screens import drawn, told
from .streams import show


def demo(arguments: Namespace) -> None:
    voice = Voice(catalogue_for(arguments.language))
    players = player_count(DEFAULT_PLAYERS if arguments.players is None else arguments.players)
    seed = seed_from(arguments.seed)
    record = play_game([greedy_bot] * players, rules_from(arguments), seed=seed)
    if arguments.save is not None:
        save(arguments.save, to_json(record), voice)
    show(voice.say("Seed {seed}.", seed=seed))
    _show(voice, record)


def replay(arguments: Namespace) -> None:
    voice = Voice(catalogue_for(arguments.language))
    session, _ = open_match(arguments.file, plugins_from(arguments.plugin))
    for number, record in games_of(session):
        if session.earlier:
            show(f"\n{voice.say('Game {number}', number=number)}")
        _show(voice, record)


def _show(voice: Voice, record: Record) -> None:
    start, final = record.start, record.final
    players, voice = len(start.players), attrs.evolve(voice, plugins=start.rules.plugins)
    show(voice.say("{players} players, rules {rules}.", players=players, rules=repr(start.rules)))
    show(f"\n{drawn(voice, start)}\n")
    if lead := story(voice, (), view(start, None)):
        show(f"{'':6}{lead}")
    for number, (state, move) in enumerate(zip(record.states(), record.moves, strict=False), 1):
        show(f"{number:4}. {told(voice, state, move)}")
    if final.result is None:
        show(f"\n{voice.say('The game is not over.')}\n{drawn(voice, final)}")
    else:
        show(f"\n{ranking(voice, final.result)}\n{outcome(voice, final.result)}")


def show_rules(arguments: Namespace) -> None:
    voice = Voice(catalogue_for(arguments.language))
    if arguments.name is not None:
        arguments.rules = arguments.name
    if arguments.rules is not None or arguments.plugin:
        rules = rules_from(arguments)
        voice = attrs.evolve(voice, plugins=rules.plugins)
        print(describe(voice, rules), end="")
        for warning in warnings(voice, rules):
            print(f"\n{voice.say('Warning: {warning}', warning=warning)}")
        return
    entries = form(arguments.language)
    _list(voice.say("Presets:"), entries["presets"])
    _list(voice.say("House rules:"), entries["house_rules"])
    plugins, faults = working_and_broken()
    if plugins:
        _list(voice.say("Installed plugins:"), form(arguments.language, plugins)["plugins"])
    for fault in faults:
        print(f"{voice.say('Warning: {warning}', warning=printable(fault))}\n")
    example = "palace-rules rules classic+eight-skips"
    print(voice.say("Join them with +, as in: {example}", example=example))


def _list(title: str, entries: list[Entry]) -> None:
    lines = (f"  {printable(entry['name']):19} {entry['help']}" for entry in entries)
    print(title, *lines, "", sep="\n")
