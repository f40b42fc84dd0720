"""What one seat knows."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter

import attrs

from .._base.backed import Backed, backed, lazy_fields
from .._base.fields import converted
from .._cards.card import Card, as_cards, as_some_hidden, cards_in, row_of, some_hidden_in
from .._cards.card_set import NO_CARDS, CardSet, as_card_set, card_set
from .._kernel.rules.cards import HIDDEN, ONE
from .._kernel.rules.knowledge import unknown_cards
from .._kernel.rules.table import NOBODY, Seat, Table
from .._rules.rule_set import RuleSet
from .hooks import Hooks
from .ranges import CardCount, SeatNumber
from .table_fields import OnTable, fields_repr, in_reading_order

# isort: split
# attrs copies the converters' annotations to the constructors, where they need these names.
from collections.abc import Iterable, Mapping  # noqa: F401

from .._cards.card import CardLike, CardsLike, RankLike  # noqa: F401
from .._rules.rule_set import RulesLike  # noqa: F401
from .plugin_values import Note  # noqa: F401

SEAT_FIELDS: dict[str, Callable[[Seat], object]] = {
    "hand": lambda seat: card_set(seat.hand),
    "face_up": lambda seat: card_set(seat.face_up),
    "reserve": lambda seat: cards_in(seat.reserve),
}


@lazy_fields(Seat, **SEAT_FIELDS, hidden=attrgetter("hidden"), face_down=lambda s: len(s.face_down))
@attrs.frozen(repr=False, field_transformer=converted)
class PlayerView(Backed[Seat]):
    """What the viewer knows about one player's cards. You get it from `view.players[seat]`.

    Attributes:
        hand: The cards in this player's hand that the viewer knows. For the viewer's own seat,
            this is the whole hand. For another seat, it is the cards that everybody has seen, such
            as those picked up from the pile.
        hidden: The number of other cards in the hand, which the viewer does not know.
        face_up: The player's face-up cards.
        face_down: The number of face-down cards that the player has.
        reserve: The player's own draw pile, with the next card first. Under rules such as `BASE`,
            picked-up cards go here. Every player knows these cards.
    """

    hand: CardSet = attrs.field(converter=as_card_set)
    hidden: CardCount
    face_up: CardSet = attrs.field(converter=as_card_set)
    face_down: CardCount
    reserve: tuple[Card, ...] = attrs.field(converter=as_cards)

    def __attrs_post_init__(self) -> None:
        shown, backs = (self.hand._cards, self.face_up._cards), min(max(self.face_down, 0), 256)
        self._wrap(Seat(*shown, ONE[HIDDEN] * backs, row_of(self.reserve), self.hidden))

    @property
    def card_count(self) -> int:
        """The total number of cards that the player has, including those the viewer cannot see."""
        return self._inner.count()

    __repr__ = fields_repr


@lazy_fields(
    Table,
    seat=lambda table: None if table.viewer == NOBODY else table.viewer,
    players=lambda table: tuple([backed(PlayerView, seat) for seat in table.seats]),
    stock=lambda table: some_hidden_in(table.stock),
)
@attrs.frozen(repr=False, eq=False, field_transformer=in_reading_order)
class View(OnTable):
    """What one player knows about a game. You get a `View` from `view(state, seat)`.

    A view contains no card that is hidden from its viewer, so it is safe to send to that player or
    to give to a bot. `view(state, None)` returns a spectator's view. You can pass a view in place
    of a state to `legal_moves`, `distinct_moves` and `why_illegal`.

    Besides the attributes below, a view has all the other attributes and methods of `State`, such
    as `pile`, `turn` and `next_seat`. Those are public information, and are the same as in the
    state.

    Examples:
        >>> state = palace.position(["5c Jh Js", "4c Kd"], pile="9c", rules="classic")
        >>> view = palace.view(state, 0)
        >>> view.hand, view.top, view.players[1].hidden
        (CardSet('5c Jh Js'), Rank.NINE, 2)
        >>> palace.distinct_moves(view)
        (Play('Jh'), Play('Jh Js'), PickUp())

    Attributes:
        seat: The viewer's seat, or `None` for a spectator.
        players: What the viewer knows about each player's cards, indexed by seat.
        stock: The cards that are left to draw, with the next card first. Each card that has not
            been seen is `None`.
    """

    seat: SeatNumber | None
    players: tuple[PlayerView, ...]
    stock: tuple[Card | None, ...] = attrs.field(converter=as_some_hidden)

    def __attrs_post_init__(self) -> None:
        seats = [player._inner for player in self.players]
        table = self._table(plugins_of(self.rules, self.legacy_plugins), seats, row_of(self.stock))
        table.viewer = NOBODY if self.seat is None else self.seat
        self._wrap(table)

    @property
    def hand(self) -> CardSet:
        """The cards in the viewer's own hand. The set is empty for a spectator."""
        table = self._inner
        return NO_CARDS if table.viewer == NOBODY else card_set(table.seats[table.viewer].hand)

    @property
    def unknown(self) -> CardSet:
        """The cards that the viewer cannot locate.

        Each of these cards is in another player's hand, face down or in the stock.
        """
        return card_set(unknown_cards(self._inner))


def plugins_of(rules: RuleSet, is_legacy: bool = False) -> Hooks | None:
    return Hooks(rules.plugins, partial(backed, View), is_legacy) if rules.plugins else None
