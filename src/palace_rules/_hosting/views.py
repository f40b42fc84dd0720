"""What one seat knows."""

from typing import ClassVar

import attrs

from .._engine.pile import top_of
from .._engine.tables import tables_of
from .._values.card_set import CardSet, card_set
from .._values.cards import Card, Rank
from .._values.checks import instance, seat_among
from .._values.drafts import draft_of
from .._values.rules import RuleSet
from .._values.state import Direction, Drawn, Phase, Result, State, as_mask, fields_repr


@attrs.frozen(repr=False, match_args=False)
class PlayerView:
    """What the viewer knows of one seat's cards.

    Attributes:
        hidden: How many more cards are in the hand, unknown to the viewer.
        face_down: How many cards lie face down.
        reserve: The reserve, next card first. It is made of piles, so everyone knows it.
    """

    __match_args__ = ("hand", "hidden", "face_up", "face_down", "reserve")

    _hand: int = attrs.field(converter=as_mask, alias="hand")
    hidden: int
    _face_up: int = attrs.field(converter=as_mask, alias="face_up")
    face_down: int
    reserve: tuple[Card, ...]

    @property
    def hand(self) -> CardSet:
        """The known hand cards: all of the viewer's own, and the seen ones of others."""
        return card_set(self._hand)

    @property
    def face_up(self) -> CardSet:
        """The face-up cards."""
        return card_set(self._face_up)

    @property
    def card_count(self) -> int:
        """How many cards the player owns, wherever they lie."""
        known = (self._hand | self._face_up).bit_count()
        return known + self.hidden + self.face_down + len(self.reserve)

    @property
    def _face_down_count(self) -> int:
        return self.face_down

    __repr__ = fields_repr


@attrs.frozen(repr=False, match_args=False)
class View(Drawn):
    """What one seat, or a spectator, knows of a game. It is safe to send to them.

    The attributes not listed here are public, and are those of the `State`.

    Attributes:
        seat: The viewer; `None` for a spectator.
        players: What the viewer knows of each seat.
        stock: Next card first, with `None` for each card that has not been seen.
    """

    __match_args__ = ("seat", *State.__match_args__)
    _playable: ClassVar[None] = None

    seat: int | None
    rules: RuleSet
    players: tuple[PlayerView, ...]
    stock: tuple[Card | None, ...]
    pile: tuple[Card, ...]
    _burned: int = attrs.field(converter=as_mask, alias="burned")
    _seen: int = attrs.field(converter=as_mask, alias="seen")
    turn: int
    dealer: int
    direction: Direction
    phase: Phase
    finished: tuple[int, ...]
    resigned: tuple[int, ...]
    stall: int
    result: Result | None

    @property
    def hand(self) -> CardSet:
        """The viewer's own hand; empty for a spectator."""
        return CardSet() if self.seat is None else self.players[self.seat].hand

    @property
    def top(self) -> Rank | None:
        """The rank to play on: that of the uppermost pile card that is not transparent."""
        top = top_of(self.pile, tables_of(self.rules))
        return Rank(top) if top else None

    @property
    def burned(self) -> CardSet:
        """The cards that have left the game."""
        return card_set(self._burned)

    @property
    def seen(self) -> CardSet:
        """Every card that has once been shown to the table."""
        return card_set(self._seen)

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self.result is not None

    def _may_move(self) -> bool:
        return self.seat == self.turn

    __repr__ = fields_repr


_PlayerViewDraft = draft_of(PlayerView)
_ViewDraft = draft_of(View)


def view(state: State, seat: int | None) -> View:
    """What `seat` knows of `state`; with `None`, what a spectator knows."""
    instance(state, State, "The state")
    if seat is not None:
        seat = seat_among(seat, len(state.players))
    seen = state._seen
    players = []
    for other, player in enumerate(state.players):
        hand = player._hand if other == seat else player._hand & seen
        part = _PlayerViewDraft()
        part._hand = hand
        part.hidden = (player._hand ^ hand).bit_count()
        part._face_up = player._face_up
        part.face_down = len(player.face_down)
        part.reserve = player.reserve
        part.__class__ = PlayerView
        players.append(part)

    known = _ViewDraft()
    known.seat = seat
    known.rules = state.rules
    known.players = tuple(players)
    if state.rules.swap == "stock":  # The only way that a seen card gets there.
        known.stock = tuple([card if card._bit & seen else None for card in state.stock])
    else:
        known.stock = (None,) * len(state.stock)
    known.pile = state.pile
    known._burned = state._burned
    known._seen = seen
    known.turn = state.turn
    known.dealer = state.dealer
    known.direction = state.direction
    known.phase = state.phase
    known.finished = state.finished
    known.resigned = state.resigned
    known.stall = state.stall
    known.result = state.result
    known.__class__ = View
    return known  # type: ignore[no-any-return]
