"""The table as text."""

import textwrap

from .._table.events import Event
from .._table.state import State
from .._table.view import View
from ..wording._events import tell
from ..wording._voice import Names, Voice, safe_names
from ._scene import Scene, scene_of

_WIDTH = 79
_LABEL = 14


def to_text(value: State | View | Event, names: Names = None) -> str:
    """A table as lines of text, with `??` for a hidden card, or an event as a sentence.

    Apart from the names it is plain ASCII. Control characters in a name are shown as escapes.

    Args:
        value: A state, a view or an event.
        names: One for each seat.
    """
    voice = Voice(names=safe_names(names))
    if isinstance(value, Event):
        return tell(voice, value, None)
    return scene_text(scene_of(value, voice))


def scene_text(scene: Scene) -> str:
    voice = scene.voice
    stock = voice.cards(scene.stock) if any(scene.stock) else voice.so_many_cards(len(scene.stock))
    empty = voice.say("empty")
    lines = [
        scene.headline,
        _row(2, voice.say("pile"), voice.cards(scene.pile) or empty),
        _row(2, voice.say("stock"), stock if scene.stock else empty),
        _row(2, voice.say("burned"), voice.so_many_cards(scene.burned)),
    ]
    for seat in scene.seats:
        notes = f" ({seat.notes})" if seat.notes else ""
        lines.append(f"{'>' if seat.to_move else ' '} {seat.name}{notes}")
        lines += [_row(4, zone, voice.cards(cards)) for zone, cards in seat.zones.items()]
    return "\n".join(lines)


def _row(indent: int, label: str, text: str) -> str:
    first = f"{' ' * indent}{label}".ljust(_LABEL) + " "
    return textwrap.fill(text, _WIDTH, initial_indent=first, subsequent_indent=" " * (_LABEL + 1))
