"""The table as text."""

from __future__ import annotations

import textwrap

from .._values.events import Event
from .._values.state import State
from .._values.view import View
from ..wording import Wording
from ..wording._events import tell
from ..wording._voice import Names
from ._scene import Scene, scene_of, voice_of

WIDTH = 79
_LABEL = 14


def to_text(
    value: State | View | Event,
    names: Names = None,
    *,
    wording: Wording | None = None,
    memory: bool = True,
) -> str:
    """A table as lines of text, with `??` for a hidden card, or an event as a sentence.

    In English it is plain ASCII, apart from the names, in which control characters are
    shown as escapes.

    Args:
        value: A state, a view or an event.
        names: One for each seat.
        wording: The captions are in its language, and it may give the names.
        memory: With `False`, the cards that players have to remember are face down, seen or not:
            other seats' hands, all reserves and the stock. A state is drawn as a spectator sees it.
    """
    voice = voice_of(names, wording)
    if isinstance(value, Event):
        return tell(voice, value, None)
    return scene_text(scene_of(value, voice, memory=memory))


def scene_text(scene: Scene, width: int = WIDTH) -> str:
    voice = scene.voice
    stock = voice.cards(scene.stock) if any(scene.stock) else voice.so_many_cards(len(scene.stock))
    empty = voice.say("empty")
    lines = [
        scene.headline,
        _row(width, 2, voice.say("pile"), voice.cards(scene.pile) or empty),
        _row(width, 2, voice.say("stock"), stock if scene.stock else empty),
        _row(width, 2, voice.say("burned"), voice.so_many_cards(scene.burned)),
    ]
    for seat in scene.seats:
        notes = f" ({seat.notes})" if seat.notes else ""
        lines.append(f"{'>' if seat.to_move else ' '} {seat.name}{notes}")
        lines += [_row(width, 4, zone, voice.cards(cards)) for zone, cards in seat.zones.items()]
    return "\n".join(lines)


def _row(width: int, indent: int, label: str, text: str) -> str:
    first = f"{' ' * indent}{label}".ljust(_LABEL) + " "
    return textwrap.fill(text, width, initial_indent=first, subsequent_indent=" " * (_LABEL + 1))
