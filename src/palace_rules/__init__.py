"""The rules of the card game Palace (Shithead, Karma).

```python
state = new_game(3, "seven-eight", seed=7)
while not state.is_over:
    state = apply(state, legal_moves(state)[0])
```
"""

import importlib as _importlib
import typing as _typing

from ._engine.deal import new_game
from ._engine.distinct import distinct_moves
from ._engine.legal import legal_moves
from ._engine.position import position
from ._engine.refusals import why_illegal
from ._engine.resigning import resign
from ._engine.turn import apply
from ._values.card_set import CardSet
from ._values.cards import Card, Rank, Suit
from ._values.errors import IllegalMoveError, PalaceError, ParseError, RuleSetError, StateError
from ._values.move_text import parse_move
from ._values.moves import Flip, Move, PickUp, Play, Resign, Swap
from ._values.plugin import Effect, Plugin
from ._values.power import Power
from ._values.rules import (
    BASE,
    CLASSIC,
    FIRST_OUT,
    HOUSE_RULES,
    JOKER_DIRECTION,
    PRESETS,
    PUB,
    SEVEN_EIGHT,
    RuleSet,
)
from ._values.state import Direction, Phase, Player, Result, State

if _typing.TYPE_CHECKING:
    from ._hosting import (
        Burned,
        Drew,
        Event,
        Flipped,
        GameOver,
        Laid,
        Match,
        NextTurn,
        PickedUp,
        Played,
        PlayerView,
        Record,
        Resigned,
        Reversed,
        Skipped,
        Standing,
        Swapped,
        View,
        WentOut,
        determinize,
        events,
        from_json,
        to_json,
        view,
    )
else:
    # What servers need is loaded on first use, which halves the time of the import.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(_importlib.import_module("._hosting", __name__), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__version__ = "0.1.0"

__all__ = [
    "BASE",
    "CLASSIC",
    "FIRST_OUT",
    "HOUSE_RULES",
    "JOKER_DIRECTION",
    "PRESETS",
    "PUB",
    "SEVEN_EIGHT",
    "Burned",
    "Card",
    "CardSet",
    "Direction",
    "Drew",
    "Effect",
    "Event",
    "Flip",
    "Flipped",
    "GameOver",
    "IllegalMoveError",
    "Laid",
    "Match",
    "Move",
    "NextTurn",
    "PalaceError",
    "ParseError",
    "Phase",
    "PickUp",
    "PickedUp",
    "Play",
    "Played",
    "Player",
    "PlayerView",
    "Plugin",
    "Power",
    "Rank",
    "Record",
    "Resign",
    "Resigned",
    "Result",
    "Reversed",
    "RuleSet",
    "RuleSetError",
    "Skipped",
    "Standing",
    "State",
    "StateError",
    "Suit",
    "Swap",
    "Swapped",
    "View",
    "WentOut",
    "apply",
    "determinize",
    "distinct_moves",
    "events",
    "from_json",
    "legal_moves",
    "new_game",
    "parse_move",
    "position",
    "resign",
    "to_json",
    "view",
    "why_illegal",
]
