"""What this library's own tests use, for yours. Needs the extra `[testing]`."""

from .._extras import needs_extra

with needs_extra("testing"):
    from ._checks import check_bot, check_rules
    from ._laws import CheckError, check_invariants
    from ._strategies import records, rule_sets, states

__all__ = [
    "CheckError",
    "check_bot",
    "check_invariants",
    "check_rules",
    "records",
    "rule_sets",
    "states",
]
