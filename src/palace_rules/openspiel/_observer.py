"""What OpenSpiel's observers see of a state."""

from typing import Protocol

import numpy as np
import pyspiel

from .._cards.card import Rank
from .._engine.views import view
from .._kernel.encoding.observation import count_limits
from ..encoding._environments import Arrays
from ._history import Dealing, History, view_text


class _Observed(Protocol):
    so_far: Dealing | History


class Observer:
    """One player, a spectator, or only a player's hand."""

    def __init__(self, arrays: Arrays, kind: pyspiel.IIGObservationType) -> None:
        self._spectator = kind.private_info == pyspiel.PrivateInfoType.NONE
        self._hand_only, self._recall = not kind.public_info, kind.perfect_recall
        everybody = kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS
        if everybody or (self._hand_only and self._recall):
            raise ValueError("Palace is observed as one player, as a spectator, or as a hand.")
        self._arrays = arrays
        size = len(Rank) if self._hand_only else arrays.size
        self.tensor = None if self._recall else np.zeros(size, np.float32)
        self.dict = {} if self._recall else {"observation": self.tensor}

    def set_from(self, state: _Observed, player: int) -> None:
        if self.tensor is None:
            return
        if isinstance(state.so_far, Dealing):
            self.tensor[:] = 0
            return
        known = view(state.so_far.record.final, None if self._spectator else player)
        if self._hand_only:
            counts = np.array([sum(card.rank is rank for card in known.hand) for rank in Rank])
            self.tensor[:] = counts / count_limits(known._inner.rules)[0]
        else:
            self.tensor[:] = self._arrays.observation(known._inner, known._inner.viewer)

    def string_from(self, state: _Observed, player: int) -> str:
        so_far, seat = state.so_far, None if self._spectator else player
        if isinstance(so_far, Dealing):
            return f"Seat {seat} waits for the deal, at step {len(so_far.chance)}."
        if self._hand_only:
            return f"Hand: {view(so_far.record.final, seat).hand}"
        return so_far.recalled_by(seat) if self._recall else view_text(so_far.record.final, seat)
