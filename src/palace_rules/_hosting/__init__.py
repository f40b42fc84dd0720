"""Layer 3, for servers: views, events, records, matches and JSON."""

from .event_types import (
    Burned,
    Drew,
    Event,
    Flipped,
    GameOver,
    Laid,
    NextTurn,
    PickedUp,
    Played,
    Resigned,
    Reversed,
    Skipped,
    Swapped,
    WentOut,
)
from .guessing import determinize
from .happenings import events
from .match import Match, Standing
from .record import Record
from .saving.reader import from_json
from .saving.writer import to_json
from .views import PlayerView, View, view

__all__ = [
    "Burned",
    "Drew",
    "Event",
    "Flipped",
    "GameOver",
    "Laid",
    "Match",
    "NextTurn",
    "PickedUp",
    "Played",
    "PlayerView",
    "Record",
    "Resigned",
    "Reversed",
    "Skipped",
    "Standing",
    "Swapped",
    "View",
    "WentOut",
    "determinize",
    "events",
    "from_json",
    "to_json",
    "view",
]
