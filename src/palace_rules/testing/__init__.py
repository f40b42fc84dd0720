"""Helpers for testing your own rules, plugins, bots and apps.

The `check_*` functions have no extra dependencies. The strategies `rule_sets`, `states` and
`records` need Hypothesis, which the `testing` extra installs.
"""

import typing as _typing

from ._checks import CheckError, check_bot, check_invariants, check_rules

if _typing.TYPE_CHECKING:
    from ._strategies import records, rule_sets, states
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from . import _strategies

        return getattr(_strategies, name)


__all__ = [
    "CheckError",
    "check_bot",
    "check_invariants",
    "check_rules",
    "records",
    "rule_sets",
    "states",
]
