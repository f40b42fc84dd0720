"""The only imports from a higher layer, for methods such as `RuleSet.describe`."""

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
    """Return the public `Wording` for `voice`, such as the `Wording` that a plugin receives."""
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
    """The base of every class that `to_data` accepts. It lets them be pydantic fields."""

    __slots__ = ()

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: object) -> "CoreSchema":
        from .._saving.pydantic import field_for

        return field_for(cls)

    @property
    def __pydantic_serializer__(self) -> "SchemaSerializer":
        """The serializer that pydantic uses if it looks at the value's class."""
        if "pydantic" not in sys.modules:  # A debugger reads every attribute.
            raise AttributeError("__pydantic_serializer__")
        from .._saving.pydantic import JSON_SERIALIZER

        return JSON_SERIALIZER
