"""The position after each move as flags, for a model that scores moves."""

from __future__ import annotations

from .._engine.listing import acting_seat
from .._kernel.bots.features import FLAG_COUNT, MOST_SET, VERSION, Features
from .._kernel.encoding.actions import numbered
from .._values.state import State
from .._values.view import View
from ._names import NUMBERS

FEATURE_COUNT: int = FLAG_COUNT
"""Every number from `move_features` is below this count, for all rules and numbers of players."""

FEATURE_VERSION: int = VERSION
"""The version of the flags. A release that changes the flags raises this number.

Save it with a model that you train, because the model fits only that version.
"""


def move_features(view: View | State) -> dict[int, tuple[int, ...]]:
    """Return a dict from each legal action to a description of the position after that move.

    The keys are those of `legal_actions`. A position is described by yes-or-no facts called flags,
    such as "the next player has four cards". Each value has the numbers of the flags that are set,
    followed by zeros. All values have the same length, whatever the rules and the number of
    players.

    The flags use only what the player knows before the move. An unknown card that the move would
    draw is only counted. For a flip or a chance card, they describe the position before the move.

    Args:
        view: A player's view. If you pass a state, the view of the player to move is used.

    Examples:
        >>> from palace_rules.encoding import FEATURE_COUNT, move_features
        >>> state = palace.position(["7h 7s Kd", "4c"], pile="5c", rules="classic")
        >>> features = move_features(palace.view(state, 0))
        >>> list(features)
        [1, 236, 238, 500]
        >>> 0 < max(features[236]) < FEATURE_COUNT
        True
    """
    seat = acting_seat(view, None)
    actions = numbered(view._inner, seat, NUMBERS)
    if not actions:
        return {}
    features = Features(view._inner, seat)
    return {action: _padded(features.of(actions[action])) for action in sorted(actions)}


def _padded(flags: list[int]) -> tuple[int, ...]:
    return tuple(flags) + (0,) * (MOST_SET - len(flags))
