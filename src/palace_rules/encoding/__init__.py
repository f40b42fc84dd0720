"""Moves and views as numbers, for learning. The adapters use it, and it needs no extra."""

from ._actions import (
    ACTION_COUNT,
    LET_GO,
    action_count,
    action_mask,
    action_name,
    action_of,
    legal_actions,
)
from ._observations import observation, observation_size

__all__ = [
    "ACTION_COUNT",
    "LET_GO",
    "action_count",
    "action_mask",
    "action_name",
    "action_of",
    "legal_actions",
    "observation",
    "observation_size",
]
