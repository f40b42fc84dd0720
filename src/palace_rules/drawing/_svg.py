"""The table as an SVG picture.

It brings its own green cloth, so it reads the same on light and dark pages. It has no ids, styles
or scripts, so any number of them can share a page.
"""

from __future__ import annotations

import math
import textwrap
import unicodedata
from html import escape

from .._base.checks import between
from .._base.errors import PalaceError
from .._cards.card import Card, Rank, Suit
from .._values.state import State
from .._values.view import View
from ..wording import Wording
from ..wording._voice import Names, Voice
from ._scene import Row, Seat, scene_of, voice_of
from ._text import scene_text

_CLOTH, _PANEL, _CHALK, _FAINT, _GOLD = "#14532d", "#1b6b3c", "#ffffff", "#d1fae5", "#fde047"
_PAPER, _EDGE, _BLACK, _RED, _BACK = "#ffffff", "#475569", "#111827", "#c81e1e", "#1e3a8a"

_FONTS = "Helvetica, Arial, Liberation Sans, DejaVu Sans, sans-serif"

_MARGIN = 12
_CARD_WIDTH, _CARD_HEIGHT = 32, 46
_STEP = 35  # From one card to the next.
_TIGHT_STEP = 23  # The least that still shows a card's rank and suit.
_LABEL_HEIGHT = 17
_GAP = 16
_PACKS = {2: "II", 3: "III", 4: "IV"}

# Drawn, not typed: a font may lack the symbols, or turn them into emoji. Each is 12 by 12.
_PIPS = {
    Suit.CLUBS: "M6 0a2.8 2.8 0 0 1 2.2 4.5a2.8 2.8 0 1 1-1.6 4l1 3.5h-3.2l1-3.5"
    "a2.8 2.8 0 1 1-1.6-4a2.8 2.8 0 0 1 2.2-4.5z",
    Suit.DIAMONDS: "M6 0l5 6l-5 6l-5-6z",
    Suit.HEARTS: "M6 12c-2-3-6-5-6-8.5c0-4 5-4.5 6-.5c1-4 6-3.5 6 .5c0 3.5-4 5.5-6 8.5z",
    Suit.SPADES: "M6 0c2 3 6 4.5 6 7.3c0 3-4 3.5-5.4 1.2l1 3.5h-3.2l1-3.5"
    "c-1.4 2.3-5.4 1.8-5.4-1.2c0-2.8 4-4.3 6-7.3z",
}
_STAR = "M6 0l1.5 4.4h4.5l-3.6 2.8l1.4 4.5l-3.8-2.8l-3.8 2.8l1.4-4.5l-3.6-2.8h4.5z"


class _Picture(str):
    """Markup that a notebook shows as a picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


def to_svg(
    table: State | View,
    names: Names = None,
    *,
    width: int = 640,
    wording: Wording | None = None,
    memory: bool = True,
) -> str:
    """Draw a state or a view as an SVG picture, and return the markup.

    Cards that a view hides are drawn face down. A notebook displays the result as a picture.

    Args:
        table: A state or a view. By default, a state is drawn with every card visible.
        names: The players' names in seat order. Names are escaped, so they cannot inject markup.
            The default is the names in `wording`, or else "seat 0", "seat 1" and so on.
        width: The picture's width in pixels, from 300 to 2,000. Cards are always the same size, so
            a narrow picture wraps them onto more rows.
        wording: A `Wording` that sets the language of the captions. The default is English.
        memory: Whether to show the cards that a player at a real table would have to remember,
            such as a pile that an opponent picked up. With `False`, other players' hands and all
            draw piles are hidden, and a state is drawn as a spectator sees it.

    Examples:
        >>> from pathlib import Path
        >>> from palace_rules.drawing import to_svg
        >>> state = palace.new_game(2, "classic", seed=7)
        >>> svg = to_svg(palace.view(state, 0), ["Ann", "Bo"], width=400)
        >>> svg.startswith("<svg"), "Ann" in svg
        (True, True)
        >>> _ = Path("table.svg").write_text(svg, encoding="utf-8")
    """
    width = between(width, 300, 2000, "width", PalaceError)
    voice = voice_of(names, wording)
    scene = scene_of(table, voice, memory=memory)
    parts = []
    y = _MARGIN
    caption = " ".join([scene.headline, *scene.plugin_notes])
    for line in _wrapped(caption, (width - 4 * _MARGIN) * 10 // 89):
        y += 20
        parts.append(_text(2 * _MARGIN, y - 4, line, 15, _CHALK, bold=True))
    stock = scene.stock if any(scene.stock) else scene.stock[:1]
    middle = {
        f"{voice.say('pile')} ({len(scene.pile)})": scene.pile,
        f"{voice.say('stock')} ({len(scene.stock)})": stock,
        f"{voice.say('burned')} ({scene.burned})": (None,) * min(scene.burned, 1),
    }
    drawn, y = _zones(middle, y + 4, width)
    parts += drawn
    for seat in scene.seats:
        drawn, y = _seat(seat, y + 8, voice, width)
        parts += drawn
    height = y + _MARGIN
    return _Picture(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        f'height="{height}" role="img" font-family="{_FONTS}">'
        f"<title>{escape(scene.headline)}</title><desc>{escape(scene_text(scene))}</desc>"
        f'<rect width="{width}" height="{height}" rx="12" fill="{_CLOTH}"/>\n'
        + "\n".join(parts)
        + "\n</svg>\n"
    )


def _seat(seat: Seat, top: int, voice: Voice, width: int) -> tuple[list[str], int]:
    name, *more = _wrapped(seat.name, width * 36 // 640) or [""]
    notes = ", ".join(filter(None, [seat.notes, voice.say("to move") if seat.to_move else ""]))
    title = name + ("…" if more else "") + (f" ({notes})" if notes else "")
    cards, bottom = _zones(seat.zones, top + 24, width)
    outline = f' stroke="{_GOLD}" stroke-width="2"' if seat.to_move else ""
    panel = (
        f'<rect x="{_MARGIN}" y="{top}" width="{width - 2 * _MARGIN}" height="{bottom + 4 - top}" '
        f'rx="8" fill="{_PANEL}"{outline}/>'
    )
    heading = _text(2 * _MARGIN, top + 19, title, 14, _GOLD if seat.to_move else _CHALK, bold=True)
    return [panel, heading, *cards], bottom + 4


def _zones(zones: dict[str, Row], top: int, page: int) -> tuple[list[str], int]:
    """Labelled rows of cards, side by side while they fit, and where they end."""
    parts, inner = [], page - 4 * _MARGIN
    x, y, bottom = 0, top, top
    for label, cards in zones.items():
        step = _STEP if len(cards) <= 8 else _TIGHT_STEP
        across = (inner - _CARD_WIDTH) // step + 1
        width = max(_CARD_WIDTH + step * (min(len(cards), across) - 1), 6 * len(label) + 4)
        if x and x + width > inner:
            x, y = 0, bottom
        left = 2 * _MARGIN + x
        parts.append(_text(left, y + 12, label, 11, _FAINT))
        for index, card in enumerate(cards):
            row, column = divmod(index, across)
            down = _LABEL_HEIGHT + row * (_CARD_HEIGHT + 4)
            parts.append(_card(card, left + column * step, y + down))
        if not cards:
            parts.append(_box(left, y + _LABEL_HEIGHT, "none", _FAINT, ' stroke-dasharray="3"'))
        rows = max(math.ceil(len(cards) / across), 1)
        bottom = max(bottom, y + _LABEL_HEIGHT + rows * (_CARD_HEIGHT + 4))
        x += width + _GAP
    return parts, bottom


def _card(card: Card | None, x: int, y: int) -> str:
    if card is None:
        lattice = f'<path d="M{x + 16} {y + 11}l8 12l-8 12l-8-12z" fill="none" stroke="#93c5fd"/>'
        return _box(x, y, _BACK, _PAPER) + lattice
    ink = _RED if card.suit in (Suit.DIAMONDS, Suit.HEARTS, Suit.RED) else _BLACK
    rank = "10" if card.rank is Rank.TEN else str(card.rank)
    shape = _PIPS.get(card.suit, _STAR)
    pip = f'<path transform="translate({x + 4} {y + 20})" d="{shape}" fill="{ink}"/>'
    pack = _text(x + 4, y + 43, _PACKS[card.pack], 9, _EDGE) if card.pack > 1 else ""
    return _box(x, y, _PAPER, _EDGE) + _text(x + 3, y + 16, rank, 14, ink, bold=True) + pip + pack


def _box(x: int, y: int, fill: str, stroke: str, more: str = "") -> str:
    size = f'width="{_CARD_WIDTH}" height="{_CARD_HEIGHT}"'
    return f'<rect x="{x}" y="{y}" {size} rx="4" fill="{fill}" stroke="{stroke}"{more}/>'


def _text(x: int, y: int, text: str, size: int, fill: str, *, bold: bool = False) -> str:
    weight = ' font-weight="bold"' if bold else ""
    return f'<text x="{x}" y="{y}" font-size="{size}" fill="{fill}"{weight}>{escape(text)}</text>'


def _wrapped(text: str, columns: int) -> list[str]:
    """`text` in lines that fit, allowing for characters that are twice as wide as the rest."""
    wide = any(unicodedata.east_asian_width(character) in "WF" for character in text)
    return textwrap.wrap(text, columns * 6 // 10 if wide else columns)
