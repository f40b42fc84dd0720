"""The whole truth about a game at one moment."""

import copyreg

import attrs

from .._base.backed import Backed, backed, lazy_fields
from .._cards.card import Card, as_cards, cards_in, row_of
from .._cards.card_set import NO_CARDS, CardSet, as_card_set
from .._kernel.rules.asking import Asking
from .._kernel.rules.secret_order import key_from_cards, needs_key
from .._kernel.rules.table import Seat, Table
from .plugin_values import ShuffleKey, as_shuffle_key
from .table_fields import OnTable, fields_repr, in_reading_order
from .view import SEAT_FIELDS, plugins_of

# isort: split
# attrs copies the converters' annotations to the constructors, where they need these names.
from collections.abc import Iterable, Mapping  # noqa: F401

from .._cards.card import CardLike, CardsLike, RankLike  # noqa: F401
from .._rules.rule_set import RulesLike  # noqa: F401
from .plugin_values import Note  # noqa: F401


@lazy_fields(Seat, **SEAT_FIELDS, face_down=lambda seat: cards_in(seat.face_down))
@attrs.frozen(repr=False)
class Player(Backed[Seat]):
    """One player's cards, including the hidden ones. You get a `Player` from `state.players[seat]`.

    Attributes:
        hand: The cards in the player's hand.
        face_up: The cards that lie face up in front of the player. They are normally played once
            the hand is empty.
        face_down: The cards that lie face down in front of the player, and are played last.
            `Flip(i)` turns over `face_down[i]`.
        reserve: The cards that the player has picked up but not yet drawn, with the next card
            first. Under rules such as `BASE`, a picked-up pile goes here instead of into the hand.
            The player draws from the reserve before the stock.
    """

    hand: CardSet = attrs.field(default=NO_CARDS, converter=as_card_set)
    face_up: CardSet = attrs.field(default=NO_CARDS, converter=as_card_set)
    face_down: tuple[Card, ...] = attrs.field(default=(), converter=as_cards)
    reserve: tuple[Card, ...] = attrs.field(default=(), converter=as_cards)

    def __attrs_post_init__(self) -> None:
        shown = self.hand._cards, self.face_up._cards
        self._wrap(Seat(*shown, row_of(self.face_down), row_of(self.reserve)))

    @property
    def card_count(self) -> int:
        """The total number of cards in the player's hand, face up, face down and in reserve."""
        return self._inner.count()

    __repr__ = fields_repr


@lazy_fields(
    Table,
    players=lambda table: tuple([backed(Player, seat) for seat in table.seats]),
    stock=lambda table: cards_in(table.stock),
    shuffle_key=lambda table: table.shuffle_key.hex() or None,
)
@attrs.frozen(repr=False, eq=False, field_transformer=in_reading_order)
class State(OnTable):
    """A whole game at one moment. You get a `State` from `new_game`, `apply` or `position`.

    `resign` and `from_json` also return states. A state is immutable and hashable. It includes
    every hidden card, so do not send it to players. Send each player `view(state, seat)` instead.

    You can also build a state with `attrs.evolve`, or with the constructor, which takes the
    attributes that are listed below, up to `shuffle_key`. Neither way checks that the position is
    possible. To check it, call `palace_rules.testing.check_invariants`.

    Examples:
        >>> state = palace.position(["5c Jh Js", "4c Kd"], pile="9c", rules="classic")
        >>> state.turn, state.top, state.is_over
        (0, Rank.NINE, False)
        >>> state.players[state.turn].hand
        CardSet('5c Jh Js')

    Attributes:
        rules: The rules of this game.
        players: Each player's cards, indexed by seat. Seats are numbered clockwise from 0.
        stock: The cards that are left to draw, with the next card first.
        pile: The cards that have been played, with the bottom card first.
        burned: The cards that have been removed from the game.
        seen: The cards that have been shown to all the players at some point. A card stays in
            `seen` when it goes into a hand.
        turn: The seat whose turn it is. Once the game is over, `turn` is normally the seat that
            made the last move. If a resignation ended the game, it is the seat that was to move.
        dealer: The dealer's seat.
        direction: The direction in which the turn passes.
        phase: The stage of the game, which decides what kinds of move are legal.
        finished: The seats that have gone out (got rid of all their cards), earliest first.
        resigned: The seats that have resigned, earliest first.
        stall: The number of moves since the game last made progress. A burn or a draw from the
            stock is progress. The game ends when `stall` reaches `rules.stall_limit`.
        result: The outcome of the game, or `None` if the game is not over.
        call: `"higher"` or `"lower"` if that `Call` is in force, and otherwise `None`.
        last_player: The seat that made the latest play on the current pile. It is `None` unless a
            rule needs it, such as `follow_up` or `jump_in`.
        last_count: The number of cards in the latest play on the current pile. It is 0 unless a
            rule needs it, such as `follow_up`.
        swapped: The seats that have swapped before their turn came, as `swap_together` allows.
            It is empty outside `Phase.SWAP`.
        named: A `(card, rank)` pair for each pile card that counts as another rank, such as a
            joker played as a seven. The bottom card comes first.
        notes: The data that plugins have stored in this game, keyed by plugin name.
        question: The plugin's question that seat `turn` must answer. It is `None` outside
            `Phase.DECIDE`.
        setback: Used to detect stalled games. It is 0 unless a plugin has undone progress, for
            example by returning cards to play. It is how far the score in
            [Why every game ends](../promises.md#why-every-game-ends) is above its lowest value.
        queued: The plugins' questions that are waiting to be asked. Each is a
            `(plugin, seat, options)` tuple.
        legacy_plugins: Whether this game has plugins and was loaded from a file of format 4 or
            earlier. See [Old games with plugins](../json.md#old-games-with-plugins).
        shuffle_key: A secret that decides the order of the cards when a plugin moves a hand to the
            stock or face down. No view has it. It is `None` if no plugin can move cards, or with
            `legacy_plugins`. If you pass `None` where a key is needed, one is made from the cards.
    """

    players: tuple[Player, ...]
    stock: tuple[Card, ...] = attrs.field(converter=as_cards)
    shuffle_key: ShuffleKey | None = attrs.field(
        default=None, kw_only=True, converter=attrs.converters.optional(as_shuffle_key)
    )

    def __attrs_post_init__(self) -> None:
        seats = [player._inner for player in self.players]
        plugins = plugins_of(self.rules, self.legacy_plugins)
        table = self._table(plugins, seats, row_of(self.stock))
        if needs_key(plugins):
            table.shuffle_key = bytes.fromhex(self.shuffle_key or "") or key_from_cards(table)
        self._forget("shuffle_key")
        self._wrap(table)


def _asking(state: State, waiting: list[int]) -> Asking:
    return Asking(state._inner, waiting)


# A compiled class cannot be copied or pickled as it is, so this one travels as a public state.
copyreg.pickle(Asking, lambda asking: (_asking, (backed(State, asking.table), asking.waiting)))
