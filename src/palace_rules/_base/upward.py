"""The only imports that point up the layers: those of a value that is asked to describe itself."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .. import RuleSet, State, View
    from .._table.refusal import Code, Facts


def description(rules: "RuleSet") -> str:
    from ..wording import Wording

    return Wording(rules).rules()


def warnings_about(rules: "RuleSet") -> tuple[str, ...]:
    from ..wording import Wording

    return Wording(rules).warnings()


def refusal_text(code: "Code", facts: "Facts", rules: "RuleSet") -> str:
    from ..wording._refusals import in_english

    return in_english(code, facts, rules)


def table_text(table: "State | View") -> str:
    from ..drawing import to_text

    return to_text(table)


def table_picture(table: "State | View") -> str:
    from ..drawing import to_svg

    return to_svg(table)
