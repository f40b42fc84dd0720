"""The table as text."""

from __future__ import annotations

import textwrap

from .._values.state import State
from .._values.view import View
from ..wording import Wording
from ..wording._voice import Names
from ._scene import Scene, scene_of, voice_of

WIDTH = 79
_LABEL = 14


def to_text(
    value: State | View,
    names: Names = None,
    *,
    wording: Wording | None = None,
    memory: bool = True,
) -> str:
    """Draw a state or a view as lines of text.

    A hidden card is shown as `??`. Without a `wording`, the text is plain ASCII, except for the
    players' names. Control characters in a name are escaped.

    Args:
        value: A state or a view. By default, a state is drawn with every card visible.
        names: The players' names in seat order. The default is the names in `wording`, or else
            "seat 0", "seat 1" and so on.
        wording: A `Wording` that sets the language of the text, and writes cards as its
            sentences do, such as `10♦`. The default is English, with cards such as `Td`.
        memory: Whether to show the cards that a player at a real table would have to remember,
            such as a pile that an opponent picked up. With `False`, other players' hands and all
            draw piles are hidden, and a state is drawn as a spectator sees it.

    Examples:
        >>> from palace_rules.drawing import to_text
        >>> state = palace.position(["5c Jh", "9d Kd"], pile="4c", rules="classic")
        >>> print(to_text(palace.view(state, 0), ["Ann", "Bo"]))
        Play goes clockwise: Ann to move.
          pile         4c
          stock        empty
          burned       47 cards
        > Ann (you, dealer)
            hand       5c Jh
          Bo
            hand       ?? ??
    """
    return scene_text(scene_of(value, voice_of(names, wording), memory=memory))


def scene_text(scene: Scene, width: int = WIDTH) -> str:
    voice = scene.voice
    stock = voice.cards(scene.stock) if any(scene.stock) else voice.so_many_cards(len(scene.stock))
    empty = voice.say("empty")
    lines = [
        scene.headline,
        *scene.plugin_notes,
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
