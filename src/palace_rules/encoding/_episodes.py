"""What the environments share: their render modes, and where their next game starts."""

from collections.abc import Callable, Collection, Iterator, Mapping

from .._base.checks import instance
from .._base.errors import PalaceError, StateError
from .._base.text import known
from .._engine.invariants import check_state
from .._rules.rule_set import RuleSet
from .._values.state import State

_MOST_DEALS = 1000


class RenderModeError(PalaceError, TypeError):
    """Stable-Baselines3 asks for `rgb_array`, and asks again without it after a `TypeError`."""


def as_render_mode(mode: str | None, modes: Collection[str]) -> str | None:
    return mode and known(instance(mode, str, "render_mode"), modes, "render mode", RenderModeError)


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


def live_deals(deal: Callable[[int], State]) -> Iterator[State]:
    """One deal after another, less any that a plugin has ended before the first move."""
    yield from (state for state in map(deal, range(_MOST_DEALS)) if not state.is_over)
    raise PalaceError("The game keeps ending before the learner has a move.")
