"""The whole truth about a game at one moment."""

import copyreg
from collections.abc import Mapping

import attrs

from .._base.fields import Backed, backed, converted, read_by
from .._cards.card import Card, Rank, as_cards, cards_in, row_of
from .._cards.card_set import NO_CARDS, CardSet, as_card_set
from .._kernel.rules.asking import Asking
from .._kernel.rules.table import Seat, Table
from .._rules.rule_set import RuleSet, as_rules
from .phases import Call, Direction, Phase
from .pile import as_named
from .plugin_values import NO_NOTES, Note, Question, Queued, as_notes, as_queue
from .result import Result
from .table_fields import PUBLIC_FIELDS, OnTable, fields_repr, table_from
from .view import SEAT_FIELDS, plugins_of

# isort: split
# attrs copies the converters' annotations to the constructors, where they need these names.
from collections.abc import Iterable  # noqa: F401

from .._cards.card import CardLike, CardsLike, RankLike  # noqa: F401
from .._rules.rule_set import RulesLike  # noqa: F401


@read_by(Seat, **SEAT_FIELDS, face_down=lambda seat: cards_in(seat.face_down))
@attrs.frozen(repr=False)
class Player(Backed[Seat]):
    """One seat's cards.

    Attributes:
        hand: The cards in hand.
        face_up: The face-up cards.
        face_down: The face-down cards, in the order in which `Flip` counts them.
        reserve: The piles that the player took, next card first.
    """

    hand: CardSet = attrs.field(default=NO_CARDS, converter=as_card_set)
    face_up: CardSet = attrs.field(default=NO_CARDS, converter=as_card_set)
    face_down: tuple[Card, ...] = attrs.field(default=(), converter=as_cards)
    reserve: tuple[Card, ...] = attrs.field(default=(), converter=as_cards)

    def __attrs_post_init__(self) -> None:
        shown = self.hand._cards, self.face_up._cards
        self._stand_for(Seat(*shown, row_of(self.face_down), row_of(self.reserve)))

    @property
    def card_count(self) -> int:
        """How many cards the player owns, wherever they lie."""
        return self._inner.count()

    __repr__ = fields_repr


@read_by(
    Table,
    **PUBLIC_FIELDS,
    players=lambda table: tuple([backed(Player, seat) for seat in table.seats]),
    stock=lambda table: cards_in(table.stock),
)
@attrs.frozen(repr=False, field_transformer=converted)
class State(OnTable):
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
        named: A `(card, rank)` pair for each pile card that counts as another rank, bottom first.
        notes: By a plugin's name, what it has noted, if anything.
        question: In the phase `DECIDE`, what a plugin has asked the seat to move.
        setback: How far plugins have put the game back from the nearest that it has been to its
            end. Moves must make that up before they count as progress.
        queued: The questions that are waiting to be put, each as `(plugin, seat, options)`.
        top (Rank | None): The rank of the uppermost pile card that is not transparent.
        is_over (bool): Whether the game has ended.
    """

    rules: RuleSet = attrs.field(converter=as_rules)
    players: tuple[Player, ...]
    stock: tuple[Card, ...] = attrs.field(converter=as_cards)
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
        seats = [player._inner for player in self.players]
        self._stand_for(table_from(self, plugins_of(self.rules), seats))

    __repr__ = fields_repr


def _asking(state: State, waiting: list[int]) -> Asking:
    return Asking(state._inner, waiting)


# A compiled class cannot be copied or pickled as it is, so this one travels as a public state.
copyreg.pickle(Asking, lambda asking: (_asking, (backed(State, asking.table), asking.waiting)))
