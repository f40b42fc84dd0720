"""The only imports that point up the layers: those of a value that is asked to describe itself."""

import sys
from typing import TYPE_CHECKING

from .checks import instance

if TYPE_CHECKING:
    from pydantic_core import CoreSchema, SchemaSerializer

    from .. import Move, Resign, RuleSet, State, View
    from .._kernel.rules.moves import Code
    from .._values.illegal_move import Facts
    from ..wording import Wording
    from ..wording._voice import Voice


def description(rules: "RuleSet") -> str:
    from ..wording import Wording

    return Wording(rules).rules()


def wording_of(voice: "Voice", rules: "RuleSet") -> "Wording":
    """The public `Wording` that speaks in `voice`, such as the one that a plugin is given."""
    from ..wording import Wording

    words = Wording(rules)
    words._voice = voice
    return words


def typed_move(text: str, known: "View", words: "Wording | None") -> "Move | Resign":
    from ..wording import Wording
    from ..wording._typed import read_typed
    from ..wording._voice import Voice

    if words is None:
        return read_typed(Voice(plugins=known.rules.plugins), text, known)
    return instance(words, Wording, "words").parse(text, known)


def warnings_about(rules: "RuleSet") -> tuple[str, ...]:
    from ..wording import Wording

    return Wording(rules).warnings()


def refusal_text(code: "Code", facts: "Facts", rules: "RuleSet") -> str:
    from ..wording._refusal_sentences import in_english

    return in_english(code, facts, rules)


def table_text(table: "State | View") -> str:
    from ..drawing import to_text

    return to_text(table)


def table_picture(table: "State | View") -> str:
    from ..drawing import to_svg

    return to_svg(table)


class Savable:
    """The base of what `to_data` takes. It makes each such class fit to be a pydantic field."""

    __slots__ = ()

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: object) -> "CoreSchema":
        from .._saving.pydantic import field_for

        return field_for(cls)

    @property
    def __pydantic_serializer__(self) -> "SchemaSerializer":
        """What pydantic uses where it goes by a value's class, and not by a field's type."""
        if "pydantic" not in sys.modules:  # A debugger reads every attribute.
            raise AttributeError("__pydantic_serializer__")
        from .._saving.pydantic import JSON_SERIALIZER

        return JSON_SERIALIZER
