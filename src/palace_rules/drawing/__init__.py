"""The table as text or as a picture."""

from ._svg import to_svg
from ._text import to_text

__all__ = ["to_svg", "to_text"]
