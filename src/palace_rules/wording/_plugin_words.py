"""The sentences that plugins write themselves, in `word_event` and `word_note`."""

from collections.abc import Mapping

import attrs

from .._base.upward import wording_of
from .._rules.plugin import Plugin, has_hook
from .._rules.rule_set import RuleSet
from .._values.events import Event
from .._values.hook_calls import call_hook, wrong_answer
from .._values.plugin_values import Note
from ._voice import Voice, one_line


def own_sentence(voice: Voice, event: Event, rules: RuleSet) -> str | None:
    """The first plugin's sentence for `event`, or `None` if they all leave it to the library."""
    answers = (_asked(plugin, "word_event", event, voice, rules) for plugin in rules.plugins)
    return next((answer for answer in answers if answer is not None), None)


def note_lines(voice: Voice, notes: Mapping[str, Note], rules: RuleSet) -> list[str]:
    noting = [plugin for plugin in rules.plugins if notes.get(plugin.name) is not None]
    lines = (_asked(plugin, "word_note", notes[plugin.name], voice, rules) for plugin in noting)
    return [line for line in lines if line]


def _asked(plugin: Plugin, hook: str, subject: object, voice: Voice, rules: RuleSet) -> str | None:
    if voice.is_for_a_plugin or not has_hook(plugin, hook):
        return None
    words = wording_of(attrs.evolve(voice, is_for_a_plugin=True), rules)
    answer = call_hook(plugin, hook, subject, words)
    if answer is None:
        return None
    if not isinstance(answer, str):
        raise wrong_answer(plugin, hook, "a string or None", answer)
    text = one_line(answer)
    # A sentence may begin with "seat 1". A player's name stays as it was typed.
    is_nameless = not voice.names and text.startswith(voice.name(0).rstrip("0"))
    return text[:1].upper() + text[1:] if is_nameless else text
