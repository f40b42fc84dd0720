"""What one seat knows."""

from collections.abc import Callable, Mapping
from functools import partial
from operator import attrgetter

import attrs

from .._base.fields import Backed, backed, converted, read_by
from .._cards.card import Card, Rank, as_cards, as_some_hidden, cards_in, row_of, some_hidden_in
from .._cards.card_set import NO_CARDS, CardSet, as_card_set, card_set
from .._kernel.rules.cards import HIDDEN, ONE
from .._kernel.rules.knowledge import unknown_cards
from .._kernel.rules.table import NOBODY, Seat, Table
from .._rules.rule_set import RuleSet, as_rules
from .hooks import Hooks
from .phases import Call, Direction, Phase
from .pile import as_named
from .plugin_values import NO_NOTES, Note, Question, Queued, as_notes, as_queue
from .result import Result
from .table_fields import PUBLIC_FIELDS, OnTable, fields_repr, table_from

# isort: split
# attrs copies the converters' annotations to the constructors, where they need these names.
from collections.abc import Iterable  # noqa: F401

from .._cards.card import CardLike, CardsLike, RankLike  # noqa: F401
from .._rules.rule_set import RulesLike  # noqa: F401

SEAT_FIELDS: dict[str, Callable[[Seat], object]] = {
    "hand": lambda seat: card_set(seat.hand),
    "face_up": lambda seat: card_set(seat.face_up),
    "reserve": lambda seat: cards_in(seat.reserve),
}


@read_by(Seat, **SEAT_FIELDS, hidden=attrgetter("hidden"), face_down=lambda s: len(s.face_down))
@attrs.frozen(repr=False, field_transformer=converted)
class PlayerView(Backed[Seat]):
    """What the viewer knows of one seat's cards.

    Attributes:
        hand: The known hand cards: all of the viewer's own, and the seen ones of other seats.
        hidden: How many more cards are in the hand, unknown to the viewer.
        face_up: The face-up cards.
        face_down: How many cards lie face down.
        reserve: The reserve, next card first. Everyone knows it.
    """

    hand: CardSet = attrs.field(converter=as_card_set)
    hidden: int
    face_up: CardSet = attrs.field(converter=as_card_set)
    face_down: int
    reserve: tuple[Card, ...] = attrs.field(converter=as_cards)

    def __attrs_post_init__(self) -> None:
        shown, backs = (self.hand._cards, self.face_up._cards), min(max(self.face_down, 0), 256)
        self._stand_for(Seat(*shown, ONE[HIDDEN] * backs, row_of(self.reserve), self.hidden))

    @property
    def card_count(self) -> int:
        """How many cards the player owns, wherever they lie."""
        return self._inner.count()

    __repr__ = fields_repr


@read_by(
    Table,
    **PUBLIC_FIELDS,
    seat=lambda table: None if table.viewer == NOBODY else table.viewer,
    players=lambda table: tuple([backed(PlayerView, seat) for seat in table.seats]),
    stock=lambda table: some_hidden_in(table.stock),
)
@attrs.frozen(repr=False, field_transformer=converted)
class View(OnTable):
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
    burned: CardSet = attrs.field(converter=as_card_set)
    seen: CardSet = attrs.field(converter=as_card_set)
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
    named: tuple[tuple[Card, Rank], ...] = attrs.field(default=(), kw_only=True, converter=as_named)
    notes: Mapping[str, Note] = attrs.field(default=NO_NOTES, kw_only=True, converter=as_notes)
    question: Question | None = attrs.field(default=None, kw_only=True)
    setback: int = attrs.field(default=0, kw_only=True)
    queued: tuple[Queued, ...] = attrs.field(default=(), kw_only=True, converter=as_queue)

    def __attrs_post_init__(self) -> None:
        table = table_from(self, plugins_of(self.rules), [player._inner for player in self.players])
        table.viewer = NOBODY if self.seat is None else self.seat
        self._stand_for(table)

    @property
    def hand(self) -> CardSet:
        """The viewer's own hand, which is empty for a spectator."""
        table = self._inner
        return NO_CARDS if table.viewer == NOBODY else card_set(table.seats[table.viewer].hand)

    @property
    def unknown(self) -> CardSet:
        """The cards whose places the viewer does not know."""
        return card_set(unknown_cards(self._inner))

    __repr__ = fields_repr


def plugins_of(rules: RuleSet) -> Hooks | None:
    return Hooks(rules.plugins, partial(backed, View)) if rules.plugins else None
