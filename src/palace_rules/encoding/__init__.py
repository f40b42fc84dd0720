"""Encode moves and views as numbers, for machine learning.

An *action* is an integer that stands for a move. An *observation* is a list of floats that stands
for a view. A move's *features* describe the position after it. All the learning environments use
this encoding. This module needs no extra.
"""

from ._actions import (
    LET_GO,
    action_count,
    action_mask,
    action_name,
    action_of,
    legal_actions,
)
from ._features import FEATURE_COUNT, FEATURE_VERSION, move_features
from ._observations import observation, observation_layout, observation_size

__all__ = [
    "FEATURE_COUNT",
    "FEATURE_VERSION",
    "LET_GO",
    "action_count",
    "action_mask",
    "action_name",
    "action_of",
    "legal_actions",
    "move_features",
    "observation",
    "observation_layout",
    "observation_size",
]
