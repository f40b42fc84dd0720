"""The writable twins of states and views. Every quick way to build one is in this file.

A frozen class's constructor converts each field and goes through `object.__setattr__`, which would
be most of the cost of a move. A twin has the same slots with plain assignment. Once it is filled
in, setting its `__class__` freezes it. A type checker cannot follow that, and `cast` would cost a
call, which is why this file ignores some of its errors.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from .._cards.card import Card
from .._cards.card_set import CardSet
from .._rules.lookup import lookup_of
from .._rules.meanings import Call
from .._rules.rule_set import RuleSet
from .moves import Swap
from .result import Result
from .state import Direction, Phase, Player, SeatMasks, State, TableMasks
from .view import PlayerView, View

if TYPE_CHECKING:
    from .listener import Listener


Twin = TypeVar("Twin")
Doing = TypeVar("Doing")


def _twin_of(frozen: type) -> Callable[[type[Twin]], type[Twin]]:
    """The decorated class gives the types. What runs is a subclass of `frozen` that can be set."""
    plain = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    return lambda typed: type(typed.__name__, (frozen,), {"__slots__": (), **plain})


@_twin_of(Player)
class Seat(SeatMasks):
    """A `Player` that the steps may change."""

    hand: CardSet
    face_up: CardSet
    face_down: tuple[Card, ...]
    reserve: tuple[Card, ...]
    card_count: int


class _Public:
    """The types of the fields that the twins of `State` and `View` share."""

    rules: RuleSet
    pile: tuple[Card, ...]
    turn: int
    dealer: int
    direction: Direction
    phase: Phase
    finished: tuple[int, ...]
    resigned: tuple[int, ...]
    stall: int
    result: Result | None
    call: Call | None
    last_player: int | None
    last_count: int
    swapped: tuple[int, ...]


@_twin_of(State)
class Table(TableMasks, _Public):
    """A `State` that the steps may change.

    Seats that were not made writable are still frozen, and shared with the state that it came from.
    """

    players: list[Seat]
    stock: tuple[Card, ...]
    is_over: bool
    _listener: "Listener | None"


@_twin_of(PlayerView)
class _SeatView(SeatMasks):
    hidden: int
    face_down: int
    reserve: tuple[Card, ...]


@_twin_of(View)
class _TableView(TableMasks, _Public):
    seat: int | None
    players: tuple[PlayerView, ...]
    stock: tuple[Card | None, ...]


@_twin_of(Swap)
class _Swap:
    face_up: CardSet
    hand: CardSet


def new_swap(face_up: CardSet, hand: CardSet) -> Swap:
    swap = _Swap()
    swap.face_up = face_up
    swap.hand = hand
    swap.__class__ = Swap  # type: ignore[assignment]
    return swap  # type: ignore[return-value]


def new_seat(
    hand: int, face_up: int, face_down: tuple[Card, ...], reserve: tuple[Card, ...]
) -> Seat:
    seat = Seat()
    seat._hand = hand
    seat._face_up = face_up
    seat.face_down = face_down
    seat.reserve = reserve
    return seat


def new_table(rules: RuleSet, players: list[Seat], stock: tuple[Card, ...], dealer: int) -> Table:
    """A table as it is dealt."""
    table = Table()
    table.rules = rules
    table._lookup = lookup_of(rules)
    table.players = players
    table.stock = stock
    table.turn = table.dealer = dealer
    table.direction = Direction.CLOCKWISE
    table.phase = Phase.SWAP
    table.pile = table.finished = table.resigned = table.swapped = ()
    table._burned = table._seen = table.stall = table.last_count = 0
    table.result = table.call = table.last_player = None
    table._playable = table._following = table._listener = None
    table.is_over = False
    return table


def changed(
    state: State,
    seat: int,
    steps: Callable[[Table, Doing], None],
    doing: Doing,
    listener: "Listener | None",
) -> State:
    """The state after `steps` have worked on a copy in which the table and `seat` are writable."""
    player = state.players[seat]
    mover = Seat()
    mover._hand = player._hand
    mover._face_up = player._face_up
    mover.face_down = player.face_down
    mover.reserve = player.reserve
    # This is `_copy_public` written out: a function that meets several classes runs slower.
    table = Table()
    players: list[Seat] = [*state.players]  # type: ignore[list-item]
    players[seat] = mover
    table.players = players
    table.rules = state.rules
    table._lookup = state._lookup
    table.stock = state.stock
    table.pile = state.pile
    table._burned = state._burned
    table._seen = state._seen
    table.turn = state.turn
    table.dealer = state.dealer
    table.direction = state.direction
    table.phase = state.phase
    table.finished = state.finished
    table.resigned = state.resigned
    table.stall = state.stall
    table.call = state.call
    table.last_player = state.last_player
    table.last_count = state.last_count
    table.swapped = state.swapped
    table._following = state._following
    table._listener = listener
    table.result = table._playable = None
    table.is_over = False

    steps(table, doing)

    mover.__class__ = Player  # type: ignore[assignment]
    table.players = tuple(players)  # type: ignore[assignment]
    table.__class__ = State  # type: ignore[assignment]
    return table  # type: ignore[return-value]


def writable(source: State | View, players: list[Seat], stock: tuple[Card, ...]) -> Table:
    """A table with the public facts of `source`, and these cards."""
    table = Table()
    _copy_public(source, table)
    table.players = players
    table.stock = stock
    table.is_over = source.is_over
    table._listener = None
    return table


def frozen(table: Table) -> State:
    """`table` as a state. It is no longer a table afterwards."""
    for seat in table.players:
        seat.__class__ = Player  # type: ignore[assignment]
    table.players = tuple(table.players)  # type: ignore[assignment]
    table.__class__ = State  # type: ignore[assignment]
    return table  # type: ignore[return-value]


def _copy_public(source: State | Table | View, draft: Table | _TableView) -> None:
    draft.rules = source.rules
    draft._lookup = source._lookup
    draft.pile = source.pile
    draft._burned = source._burned
    draft._seen = source._seen
    draft.turn = source.turn
    draft.dealer = source.dealer
    draft.direction = source.direction
    draft.phase = source.phase
    draft.finished = source.finished
    draft.resigned = source.resigned
    draft.stall = source.stall
    draft.result = source.result
    draft.call = source.call
    draft.last_player = source.last_player
    draft.last_count = source.last_count
    draft.swapped = source.swapped
    draft._playable = draft._following = None


def player_view(player: Player | Seat, known: int) -> PlayerView:
    """`player` as seen by somebody who knows the cards `known`."""
    part = _SeatView()
    part._hand = player._hand & known
    part.hidden = (player._hand & ~known).bit_count()
    part._face_up = player._face_up
    part.face_down = len(player.face_down)
    part.reserve = player.reserve
    part.__class__ = PlayerView  # type: ignore[assignment]
    return part  # type: ignore[return-value]


def view_from(
    table: State | Table,
    seat: int | None,
    players: tuple[PlayerView, ...],
    stock: tuple[Card | None, ...],
) -> View:
    """The view that has the public facts of `table`, and these cards."""
    known = _TableView()
    _copy_public(table, known)
    known.seat = seat
    known.players = players
    known.stock = stock
    known.__class__ = View  # type: ignore[assignment]
    return known  # type: ignore[return-value]
