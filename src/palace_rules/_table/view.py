"""What one seat knows."""

import attrs

from .._base.fields import converted, rebuilt, stored_as
from .._cards.card import Card, as_cards, as_some_hidden
from .._cards.card_set import (
    NO_CARDS,
    CardSet,
    as_card_set,
    card_set,
    counts_by_rank,
    mask_in,
    mask_of,
)
from .._rules.meanings import Call
from .._rules.rule_set import RuleSet, as_rules
from .result import Result
from .state import Direction, Phase, SeatMasks, TableMasks, fields_repr


@stored_as(mask_in, card_set, "hand", "face_up")
@attrs.frozen(repr=False, field_transformer=converted)
class PlayerView(SeatMasks):
    """What the viewer knows of one seat's cards.

    Attributes:
        hand: The known hand cards: all of the viewer's own, and the seen ones of other seats.
        hidden: How many more cards are in the hand, unknown to the viewer.
        face_up: The face-up cards.
        face_down: How many cards lie face down.
        reserve: The reserve, next card first. It is made of piles, so everyone knows it.
    """

    hand: CardSet = attrs.field(converter=as_card_set, eq=mask_in)
    hidden: int
    face_up: CardSet = attrs.field(converter=as_card_set, eq=mask_in)
    face_down: int
    reserve: tuple[Card, ...] = attrs.field(converter=as_cards)

    @property
    def card_count(self) -> int:
        """How many cards the player owns, wherever they lie."""
        known = (self._hand | self._face_up).bit_count()
        return known + self.hidden + self.face_down + len(self.reserve)

    __repr__ = fields_repr


@stored_as(mask_in, card_set, "burned", "seen")
@attrs.frozen(repr=False, field_transformer=converted)
class View(TableMasks):
    """What one seat, or a spectator, knows of a game. It is safe to send to them.

    It also has every attribute of `State` that is not listed here, since those are public.

    Attributes:
        seat: The viewer, or `None` for a spectator.
        players: What the viewer knows of each seat.
        stock: The stock, next card first, with `None` for each card that has not been seen.
    """

    seat: int | None
    rules: RuleSet = attrs.field(converter=as_rules)
    players: tuple[PlayerView, ...]
    stock: tuple[Card | None, ...] = attrs.field(converter=as_some_hidden)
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

    @property
    def hand(self) -> CardSet:
        """The viewer's own hand, which is empty for a spectator."""
        return NO_CARDS if self.seat is None else self.players[self.seat].hand

    __repr__ = fields_repr
    __reduce__ = rebuilt


def rank_counts(view: View) -> list[bytes]:
    """Counts by rank: the pile, burned, the stock, then each seat's hand, face up and reserve."""
    masks = [mask_of(view.pile), view._burned, mask_of(filter(None, view.stock))]
    for player in view.players:
        masks += player._hand, player._face_up, mask_of(player.reserve) if player.reserve else 0
    return counts_by_rank(masks)
