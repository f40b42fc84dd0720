"""Where an environment's next game starts."""

from collections.abc import Mapping

from .._base.checks import instance
from .._base.errors import StateError
from .._engine.invariants import check_state
from .._rules.rule_set import RuleSet
from .._table.state import State


def given_start(options: Mapping[str, object] | None, players: int, rules: RuleSet) -> State | None:
    """The state in `reset(options={"state": ...})`, if there is one."""
    if not options or options.get("state") is None:
        return None
    state = instance(options["state"], State, 'options["state"]')
    if (len(state.players), state.rules) != (players, rules):
        raise StateError(f"The state must have {players} players and the rules {rules!r}.")
    check_state(state)
    if state.is_over:
        raise StateError("The state is of a game that is over.")
    return state
