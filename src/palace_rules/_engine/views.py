"""From a state to what one seat knows of it."""

from __future__ import annotations

from .._base.checks import instance, seat_among
from .._base.fields import backed
from .._kernel.rules.knowledge import known_by
from .._kernel.rules.table import NOBODY
from .._values.state import State
from .._values.view import View


def view(state: State, seat: int | None) -> View:
    """What `seat` knows of `state`. With `None`, it is what a spectator knows."""
    table = instance(state, State, "The state")._inner
    viewer = NOBODY if seat is None else seat_among(seat, len(table.seats))
    return backed(View, known_by(table, viewer))
