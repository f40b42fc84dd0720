"""`palace-rules rules`."""

from argparse import Namespace

from .._values.presets import SUMMARIES
from .._values.rules import HOUSE_RULES, PRESETS
from .choices import rules_from


def show_rules(arguments: Namespace) -> None:
    if arguments.rules is not None:
        print(rules_from(arguments.rules).describe(), end="")
        return
    for title, names in (("Presets", PRESETS), ("House rules", HOUSE_RULES)):
        print(f"{title}:", *(f"  {name:20}{SUMMARIES[name]}" for name in names), "", sep="\n")
    print("Join them with +, as in: palace-rules rules classic+eight-skips")
