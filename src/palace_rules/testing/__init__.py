"""What this library's own tests use, for yours.

The checks need nothing else. The strategies need Hypothesis, which is the extra `[testing]`.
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
