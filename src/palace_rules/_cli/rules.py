"""`palace-rules rules`."""

from argparse import Namespace

from ..wording import form
from ..wording._description import describe
from ..wording._voice import Voice, catalogue_for
from ..wording._warnings import warnings
from .choices import rules_from


def show_rules(arguments: Namespace) -> None:
    voice = Voice(catalogue_for(arguments.language))
    if arguments.rules is not None or arguments.plugin:
        rules = rules_from(arguments)
        print(describe(voice, rules), end="")
        for warning in warnings(voice, rules):
            print(f"\n{voice.say('Warning: {warning}', warning=warning)}")
        return
    entries = form(arguments.language)
    titles = {"presets": voice.say("Presets:"), "house_rules": voice.say("House rules:")}
    for group, title in titles.items():
        print(title, *(f"  {e['name']:20}{e['help']}" for e in entries[group]), "", sep="\n")
    example = "palace-rules rules classic+eight-skips"
    print(voice.say("Join them with +, as in: {example}", example=example))
