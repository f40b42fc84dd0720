"""The table as text."""

import textwrap

from .._hosting.event_types import Event
from .._hosting.views import View
from .._values.cards import spell
from .._values.state import State
from .._values.words import counted
from ._narration import narrate
from ._scene import Names, Scene, scene_of, seat_names

_WIDTH = 79
_LABEL = 14


def to_text(value: State | View | Event, names: Names = None) -> str:
    """A table as lines of text, with `??` for a hidden card, or an event as a sentence.

    Apart from the names it is plain ASCII. Control characters in a name are shown as escapes.

    Args:
        value: A state, a view or an event.
        names: One for each seat.
    """
    if isinstance(value, Event):
        return narrate(value, seat_names(names))
    return scene_text(scene_of(value, names))


def scene_text(scene: Scene) -> str:
    stock = spell(scene.stock) if any(scene.stock) else counted(len(scene.stock), "card")
    lines = [
        scene.headline,
        _row("  pile", spell(scene.pile) or "empty"),
        _row("  stock", stock if scene.stock else "empty"),
        _row("  burned", counted(scene.burned, "card")),
    ]
    for seat in scene.seats:
        notes = f" ({seat.notes})" if seat.notes else ""
        lines.append(f"{'>' if seat.to_move else ' '} {seat.name}{notes}")
        lines += [_row(f"    {zone}", spell(cards)) for zone, cards in seat.zones.items()]
    return "\n".join(lines)


def _row(label: str, text: str) -> str:
    return textwrap.fill(
        text, _WIDTH, initial_indent=label.ljust(_LABEL) + " ", subsequent_indent=" " * (_LABEL + 1)
    )
