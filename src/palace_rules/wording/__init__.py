"""Every sentence that a player reads, in English or French."""

from ._form import form
from ._voice import LANGUAGES
from ._wording import Wording

__all__ = ["LANGUAGES", "Wording", "form"]
