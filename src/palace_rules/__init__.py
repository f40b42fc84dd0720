"""The rules of the card game Palace, also known as Shithead and Karma.

`new_game` deals a game and returns its `State`. `legal_moves` lists the moves that the current
player may make, and `apply` returns the state after one of those moves. `view` returns the part of
a state that one player may see. Players are identified by seat number, starting at 0.

Examples:
    >>> import palace_rules as palace
    >>> state = palace.new_game(3, "classic", seed=7)
    >>> while not state.is_over:
    ...     state = palace.apply(state, palace.legal_moves(state)[0])
    >>> state.result
    Result(places=((1,), (2,), (0,)), reason='played-out')
"""

import importlib as _importlib
import typing as _typing

from ._base.errors import PalaceError, ParseError, RuleSetError, StateError
from ._cards.card import Card, Rank, Suit
from ._cards.card_set import CardSet
from ._engine.apply import apply, events, resign
from ._engine.deal import new_game
from ._engine.listing import distinct_moves, fitting_ranks, legal_moves, position_key, seats_to_act
from ._engine.player_input import moves_with, parse_move, selectable
from ._engine.position import position
from ._engine.refusal_facts import why_illegal
from ._engine.transfers import transfers
from ._engine.views import determinize, view
from ._rules.plugin import Effect, Plugin
from ._rules.plugin_names import installed_plugins
from ._rules.power import Power
from ._rules.rule_set import (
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
from ._values.events import (
    Asked,
    Attacked,
    Burned,
    Called,
    CallEnded,
    Chanced,
    Decided,
    Drew,
    Event,
    Flipped,
    FollowedUp,
    GameOver,
    JumpedIn,
    Laid,
    Moved,
    Named,
    NextTurn,
    Noted,
    PickedUp,
    Played,
    Removed,
    Resigned,
    Reversed,
    Shown,
    Skipped,
    Stacked,
    Started,
    Swapped,
    TookFaceUp,
    Transfer,
    WentOut,
)
from ._values.illegal_move import IllegalMoveError
from ._values.moves import (
    Chance,
    Choose,
    Decide,
    Flip,
    Move,
    OutOfTurn,
    PickUp,
    Play,
    Resign,
    Stack,
    Swap,
)
from ._values.phases import Call, Direction, Phase
from ._values.pile import Pile
from ._values.play_cards import PlayCards
from ._values.plugin_values import Note, Place, Question
from ._values.referee import Referee
from ._values.result import Result
from ._values.state import Player, State
from ._values.view import PlayerView, View

if _typing.TYPE_CHECKING:
    from ._records.match import Match, Standing
    from ._records.record import Record
    from ._records.session import Session
    from ._saving.reader import from_data, from_json
    from ._saving.writer import to_data, to_json
else:
    # Records and JSON are loaded on first use.
    _HOMES = {
        "Match": "_records.match",
        "Standing": "_records.match",
        "Record": "_records.record",
        "Session": "_records.session",
        "from_data": "_saving.reader",
        "from_json": "_saving.reader",
        "to_data": "_saving.writer",
        "to_json": "_saving.writer",
    }

    def __getattr__(name: str) -> object:
        if name == "wording":  # The annotations of `Plugin` name it.
            return _importlib.import_module(".wording", __name__)
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        home = _importlib.import_module(f".{_HOMES[name]}", __name__)
        globals()[name] = getattr(home, name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__version__ = "0.5.0"

__all__ = [
    "BASE",
    "CLASSIC",
    "FIRST_OUT",
    "HOUSE_RULES",
    "JOKER_DIRECTION",
    "PRESETS",
    "PUB",
    "SEVEN_EIGHT",
    "Asked",
    "Attacked",
    "Burned",
    "Call",
    "CallEnded",
    "Called",
    "Card",
    "CardSet",
    "Chance",
    "Chanced",
    "Choose",
    "Decide",
    "Decided",
    "Direction",
    "Drew",
    "Effect",
    "Event",
    "Flip",
    "Flipped",
    "FollowedUp",
    "GameOver",
    "IllegalMoveError",
    "JumpedIn",
    "Laid",
    "Match",
    "Move",
    "Moved",
    "Named",
    "NextTurn",
    "Note",
    "Noted",
    "OutOfTurn",
    "PalaceError",
    "ParseError",
    "Phase",
    "PickUp",
    "PickedUp",
    "Pile",
    "Place",
    "Play",
    "PlayCards",
    "Played",
    "Player",
    "PlayerView",
    "Plugin",
    "Power",
    "Question",
    "Rank",
    "Record",
    "Referee",
    "Removed",
    "Resign",
    "Resigned",
    "Result",
    "Reversed",
    "RuleSet",
    "RuleSetError",
    "Session",
    "Shown",
    "Skipped",
    "Stack",
    "Stacked",
    "Standing",
    "Started",
    "State",
    "StateError",
    "Suit",
    "Swap",
    "Swapped",
    "TookFaceUp",
    "Transfer",
    "View",
    "WentOut",
    "apply",
    "determinize",
    "distinct_moves",
    "events",
    "fitting_ranks",
    "from_data",
    "from_json",
    "installed_plugins",
    "legal_moves",
    "moves_with",
    "new_game",
    "parse_move",
    "position",
    "position_key",
    "resign",
    "seats_to_act",
    "selectable",
    "to_data",
    "to_json",
    "transfers",
    "view",
    "why_illegal",
]
