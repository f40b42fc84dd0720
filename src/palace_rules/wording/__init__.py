"""Text to show to players, in English or French: prompts, labels, narration and rules."""

from ._form import form
from ._voice import LANGUAGES
from ._wording import Wording

__all__ = ["LANGUAGES", "Wording", "form"]
