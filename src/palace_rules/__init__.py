"""The rules of the card game Palace (Shithead, Karma)."""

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

__version__ = "0.1.0"
