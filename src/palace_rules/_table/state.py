"""The whole truth about a game at one moment."""

import enum
from typing import cast

import attrs

import palace_rules  # Only for annotations.

from .._base.fields import Value, converted, rebuilt, stored_as
from .._cards.card import Card, Rank, as_cards, spell
from .._cards.card_set import NO_CARDS, CardSet, as_card_set, card_set, mask_in
from .._rules.lookup import RANK_AT, Lookup, lookup_of
from .._rules.meanings import Call
from .._rules.rule_set import RuleSet, as_rules
from .pile import top_of
from .result import Result


class Direction(enum.IntEnum):
    """The way the turn goes round: `CLOCKWISE` is 1, and `ANTICLOCKWISE` is -1."""

    CLOCKWISE = 1
    ANTICLOCKWISE = -1

    def __repr__(self) -> str:
        return f"Direction.{self.name}"


class Phase(enum.StrEnum):
    """The stage of the game: `SWAP` (the exchange), `PLAY` or `OVER`.

    Two more occur only under rules that ask for them. `OPEN` is the first turn with
    `open_lowest`, and in `CHOOSE` the seat to move owes a `Choose`.
    """

    SWAP = "swap"
    PLAY = "play"
    OVER = "over"
    OPEN = "open"
    CHOOSE = "choose"

    def __repr__(self) -> str:
        return f"Phase.{self.name}"


def fields_repr(value: attrs.AttrsInstance) -> str:
    """A `repr` with cards as the text that the constructor reads, and no unused newer fields."""
    parts = []
    for field in attrs.fields(type(value)):
        shown = getattr(value, field.name)
        if isinstance(shown, CardSet) or (field.name in _ROWS and isinstance(shown, tuple)):
            shown = spell(shown)
        if not (field.kw_only and shown == field.default):
            parts.append(f"{field.name}={shown!r}")
    return f"{type(value).__name__}({', '.join(parts)})"


_ROWS = ("face_down", "reserve", "stock", "pile")


class SeatMasks(Value):
    """How a seat's hand and face-up cards are kept."""

    __slots__ = ("_face_up", "_hand")

    _hand: int
    _face_up: int


@stored_as(mask_in, card_set, "hand", "face_up")
@attrs.frozen(repr=False)
class Player(SeatMasks):
    """One seat's cards.

    Attributes:
        hand: The cards in hand.
        face_up: The face-up cards.
        face_down: The face-down cards, in the order in which `Flip` counts them.
        reserve: The piles that the player took, next card first.
    """

    hand: CardSet = attrs.field(default=NO_CARDS, converter=as_card_set, eq=mask_in)
    face_up: CardSet = attrs.field(default=NO_CARDS, converter=as_card_set, eq=mask_in)
    face_down: tuple[Card, ...] = attrs.field(default=(), converter=as_cards)
    reserve: tuple[Card, ...] = attrs.field(default=(), converter=as_cards)

    @property
    def card_count(self) -> int:
        """How many cards the player owns, wherever they lie."""
        return (self._hand | self._face_up).bit_count() + len(self.face_down) + len(self.reserve)

    __repr__ = fields_repr


class TableMasks(Value):
    """What a state, a view and the engine's writable table keep beside the public fields."""

    __slots__ = ("_burned", "_following", "_lookup", "_playable", "_seen")

    _burned: int
    _seen: int
    _lookup: Lookup
    # What the last move worked out for the next, if anything: the cards that the seat to move
    # may play in any set of one rank, and the seat that follows each seat.
    _playable: int | None
    _following: tuple[int, ...] | None

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "_lookup", lookup_of(cast(State, self).rules))
        object.__setattr__(self, "_playable", None)
        object.__setattr__(self, "_following", None)

    @property
    def top(self) -> Rank | None:
        """The rank to play on: that of the uppermost pile card that is not transparent."""
        return RANK_AT[top_of(cast(State, self).pile, self._lookup)]

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return cast(State, self).result is not None

    # Drawing lies above the values, so it is imported only when somebody asks for a picture.
    def __str__(self) -> str:
        from ..drawing import to_text

        return to_text(cast("State | palace_rules.View", self))

    def _repr_svg_(self) -> str:
        from ..drawing import to_svg

        return to_svg(cast("State | palace_rules.View", self))


class StateCaches(TableMasks):
    # A slot is quicker than the property, and every game loop asks whether the game is over.
    __slots__ = ("_listener", "is_over")


@stored_as(mask_in, card_set, "burned", "seen")
@attrs.frozen(repr=False, field_transformer=converted)
class State(StateCaches):
    """A game at one moment, secrets included. Send players a `View` instead.

    States come from `new_game`, `position`, `apply`, `resign` and `from_json`. If you build one
    by hand or with `attrs.evolve`, nothing checks that the game makes sense. Call
    `palace_rules.testing.check_invariants` to find out.

    Attributes:
        rules: The rules of this game.
        players: Each seat's cards, clockwise from seat 0.
        stock: The cards left to draw, next card first.
        pile: The played cards, bottom first.
        burned: The cards that have left the game.
        seen: Every card that has once been shown to the table.
        turn: The seat to move. When the game ends, it is the seat that made the last move.
        dealer: The seat that dealt.
        direction: The way the turn goes round.
        phase: The stage of the game.
        finished: The seats that have gone out, in order.
        resigned: The seats that have resigned, in order.
        stall: How many moves in a row have made no progress.
        result: How the game ended, or `None` until then.
        call: The call of `"higher"` or `"lower"` that stands, if any.
        last_player: Who made the latest play on this pile. It is `None` unless a rule needs it.
        last_count: How many cards that play had. It is 0 unless a rule needs it.
        swapped: During the exchange, the seats that have swapped ahead of their turn.
        top (Rank | None): The rank of the uppermost pile card that is not transparent.
        is_over (bool): Whether the game has ended.
    """

    rules: RuleSet = attrs.field(converter=as_rules)
    players: tuple[Player, ...]
    stock: tuple[Card, ...] = attrs.field(converter=as_cards)
    pile: tuple[Card, ...] = attrs.field(converter=as_cards)
    burned: CardSet = attrs.field(converter=as_card_set, eq=mask_in)
    seen: CardSet = attrs.field(converter=as_card_set, eq=mask_in)
    turn: int
    dealer: int
    direction: Direction
    phase: Phase
    finished: tuple[int, ...]
    resigned: tuple[int, ...]
    stall: int
    result: Result | None
    call: Call | None = attrs.field(default=None, kw_only=True)
    last_player: int | None = attrs.field(default=None, kw_only=True)
    last_count: int = attrs.field(default=0, kw_only=True)
    swapped: tuple[int, ...] = attrs.field(default=(), kw_only=True)

    def __attrs_post_init__(self) -> None:
        TableMasks.__attrs_post_init__(self)
        object.__setattr__(self, "is_over", self.result is not None)

    __repr__ = fields_repr
    __reduce__ = rebuilt
