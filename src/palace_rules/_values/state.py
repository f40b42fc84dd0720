"""The whole truth about a game at one moment."""

import enum
from typing import Any, Literal

import attrs

from .card_set import CardSet, as_card_set, card_set
from .cards import Card, CardsLike, as_cards, spell
from .drafts import draft_of
from .rules import RuleSet, as_rules
from .words import ShownByRepr

Reason = Literal["played-out", "stalled", "resigned"]


class Direction(enum.IntEnum):
    """The way the turn goes round: `CLOCKWISE` is 1, `ANTICLOCKWISE` is -1."""

    CLOCKWISE = 1
    ANTICLOCKWISE = -1

    def __repr__(self) -> str:
        return f"Direction.{self.name}"


class Phase(enum.StrEnum):
    """The stage of the game: `SWAP` (the exchange), `PLAY` or `OVER`."""

    SWAP = "swap"
    PLAY = "play"
    OVER = "over"

    def __repr__(self) -> str:
        return f"Phase.{self.name}"


def as_mask(cards: CardsLike | int) -> int:
    """Cards as a mask. `attrs.evolve` hands back the mask itself."""
    return cards if isinstance(cards, int) else as_card_set(cards)._mask


def fields_repr(value: object) -> str:
    """A `repr` of the public fields, with cards as the text that the constructor reads."""
    parts = []
    for name in value.__match_args__:  # type: ignore[attr-defined]
        field = getattr(value, name)
        cards = isinstance(field, CardSet) or (name in _ROWS and isinstance(field, tuple))
        parts.append(f"{name}={spell(field) if cards else field!r}")
    return f"{type(value).__name__}({', '.join(parts)})"


_ROWS = ("face_down", "reserve", "stock", "pile")


@attrs.frozen(repr=False, match_args=False)
class Player(ShownByRepr):
    """One seat's cards.

    Attributes:
        face_down: The face-down cards, in the order that `Flip` counts them.
        reserve: The piles that the player took, next card first.
    """

    __match_args__ = ("hand", "face_up", "face_down", "reserve")

    _hand: int = attrs.field(default=0, converter=as_mask, alias="hand")
    _face_up: int = attrs.field(default=0, converter=as_mask, alias="face_up")
    face_down: tuple[Card, ...] = attrs.field(default=(), converter=as_cards)
    reserve: tuple[Card, ...] = attrs.field(default=(), converter=as_cards)

    @property
    def hand(self) -> CardSet:
        """The cards in hand."""
        return card_set(self._hand)

    @property
    def face_up(self) -> CardSet:
        """The face-up cards."""
        return card_set(self._face_up)

    @property
    def card_count(self) -> int:
        """How many cards the player owns, wherever they lie."""
        return (self._hand | self._face_up).bit_count() + len(self.face_down) + len(self.reserve)

    @property
    def _face_down_count(self) -> int:
        return len(self.face_down)

    __repr__ = fields_repr


@attrs.frozen
class Result:
    """How a game ended.

    Attributes:
        places: The seats in each place, best first. Seats that tie share a tuple.
        reason: What ended the game.
    """

    places: tuple[tuple[int, ...], ...]
    reason: Reason

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats in first place; none in a draw, where everybody shares one place."""
        return self.places[0] if len(self.places) > 1 else ()

    @property
    def losers(self) -> tuple[int, ...]:
        """The seats in last place; none in a draw."""
        return self.places[-1] if len(self.places) > 1 else ()

    @property
    def loser(self) -> int | None:
        """The seat that lost, if exactly one did."""
        return self.losers[0] if len(self.losers) == 1 else None


def scores_by_seat(result: Result) -> list[float]:
    """Each seat's share of the others that it beat, less the share that beat it: -1 to 1."""
    places = places_by_seat(result)
    return [(len(places) + 1 - 2 * place) / (len(places) - 1) for place in places]


def places_by_seat(result: Result) -> list[float]:
    """Each seat's place, from 1. Seats that tie get the mean of the places that they fill."""
    places: dict[int, float] = {}
    for seats in result.places:
        places |= dict.fromkeys(seats, len(places) + (len(seats) + 1) / 2)
    return [places[seat] for seat in sorted(places)]


class Drawn(ShownByRepr):
    """Makes `str` and notebooks draw the table.

    Drawing lies above the values, so it is imported only when somebody asks for a picture.
    """

    __slots__ = ()

    def __str__(self) -> str:
        from ..drawing import to_text

        return to_text(self)  # type: ignore[arg-type]

    def _repr_svg_(self) -> str:
        from ..drawing import to_svg

        return to_svg(self)  # type: ignore[arg-type]


@attrs.frozen(repr=False, match_args=False)
class State(Drawn):
    """A game at one moment, secrets included. Send players a `View` instead.

    States come from `new_game`, `position`, `apply`, `resign` and `from_json`. One that is built
    by hand or with `attrs.evolve` is not checked, and is the caller's affair;
    `palace_rules.testing.check_invariants` says whether it is sound.

    Attributes:
        rules: The rules of this game.
        players: Each seat's cards, clockwise from seat 0.
        stock: The cards left to draw, next card first.
        pile: The played cards, bottom first.
        turn: The seat to move. It keeps its value when the game ends.
        dealer: The seat that dealt.
        direction: The way the turn goes round.
        phase: The stage of the game.
        finished: The seats that have gone out, in order.
        resigned: The seats that have resigned, in order.
        stall: Moves in a row without progress.
        result: How the game ended; `None` until then.
        is_over: Whether the game has ended.
    """

    __match_args__ = (
        "rules", "players", "stock", "pile", "burned", "seen", "turn", "dealer", "direction",
        "phase", "finished", "resigned", "stall", "result",
    )  # fmt: skip

    rules: RuleSet = attrs.field(converter=as_rules)
    players: tuple[Player, ...]
    stock: tuple[Card, ...] = attrs.field(converter=as_cards)
    pile: tuple[Card, ...] = attrs.field(converter=as_cards)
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
    is_over: bool = attrs.field(init=False, eq=False)
    # What `apply` has worked out for the next call, if anything: the cards that the mover may
    # play, and the seat that follows each seat.
    _playable: int | None = attrs.field(default=None, init=False, eq=False)
    _following: tuple[int, ...] | None = attrs.field(default=None, init=False, eq=False)

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "is_over", self.result is not None)

    @property
    def burned(self) -> CardSet:
        """The cards that have left the game."""
        return card_set(self._burned)

    @property
    def seen(self) -> CardSet:
        """Every card that has once been shown to the table."""
        return card_set(self._seen)

    __repr__ = fields_repr

    def __reduce__(self) -> tuple[Any, ...]:
        # What `apply` noted is left behind, since it rests on tables that are left behind too.
        return State, tuple(getattr(self, name) for name in self.__match_args__)

    def _may_move(self) -> bool:
        # A state stands for whoever is to move; a view, only for its own seat.
        return True


PlayerDraft = draft_of(Player)
StateDraft = draft_of(State)


def build_player(
    hand: int, face_up: int, face_down: tuple[Card, ...], reserve: tuple[Card, ...]
) -> Player:
    player = PlayerDraft()
    player._hand = hand
    player._face_up = face_up
    player.face_down = face_down
    player.reserve = reserve
    player.__class__ = Player
    return player  # type: ignore[no-any-return]


def build_state(
    rules: RuleSet,
    players: tuple[Player, ...],
    stock: tuple[Card, ...],
    pile: tuple[Card, ...],
    burned: int,
    seen: int,
    turn: int,
    dealer: int,
    direction: Direction,
    phase: Phase,
    finished: tuple[int, ...],
    resigned: tuple[int, ...],
    stall: int,
    result: Result | None,
) -> State:
    state = StateDraft()
    state.rules = rules
    state.players = players
    state.stock = stock
    state.pile = pile
    state._burned = burned
    state._seen = seen
    state.turn = turn
    state.dealer = dealer
    state.direction = direction
    state.phase = phase
    state.finished = finished
    state.resigned = resigned
    state.stall = stall
    state.result = result
    state.is_over = result is not None
    state._playable = state._following = None
    state.__class__ = State
    return state  # type: ignore[no-any-return]
