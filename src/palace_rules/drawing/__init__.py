"""Draw a state or a view as plain text or as an SVG picture."""

from ._svg import to_svg
from ._text import to_text

__all__ = ["to_svg", "to_text"]
