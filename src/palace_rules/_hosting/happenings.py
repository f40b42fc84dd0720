"""What a move makes happen. The engine decides; this reads its decisions back as events."""

from collections.abc import Iterator

from .._engine.legal import flip_is_played
from .._engine.pile import effect_of
from .._engine.resigning import resign
from .._engine.seats import after_play, next_seats
from .._engine.turn import apply
from .._values.card_set import CardSet
from .._values.cards import Card
from .._values.checks import instance, seat_among
from .._values.moves import Flip, Move, PickUp, Play, Resign, Swap
from .._values.state import State
from .event_types import (
    Burned,
    Drew,
    Event,
    Flipped,
    GameOver,
    Laid,
    NextTurn,
    PickedUp,
    Played,
    Resigned,
    Reversed,
    Skipped,
    Swapped,
    WentOut,
)


def events(state: State, move: Move | Resign, viewer: int | None = None) -> tuple[Event, ...]:
    """What `move` makes happen, in order, holding only what `viewer` may know.

    The last event is always `NextTurn` or `GameOver`.

    Args:
        state: The state before the move.
        move: A move, or a resignation.
        viewer: A seat; `None` for a spectator.

    Raises:
        IllegalMoveError: As `apply` does.
    """
    instance(state, State, "The state")
    if viewer is not None:
        viewer = seat_among(viewer, len(state.players), "The viewer's seat")
    after = step(state, move)
    last = (
        GameOver(after.result) if after.result else NextTurn(after.turn, after.phase, after.stall)
    )
    return *_of_move(state, move, after, viewer), last


def step(state: State, move: Move | Resign) -> State:
    return resign(state, move.seat) if type(move) is Resign else apply(state, move)  # type: ignore[arg-type]


def _of_move(
    state: State, move: Move | Resign, after: State, viewer: int | None
) -> Iterator[Event]:
    seat = state.turn
    player = state.players[seat]
    match move:
        case Resign():
            yield Resigned(move.seat, after.burned - state.burned)
        case Swap():
            took = after.players[seat].face_up - player.face_up
            yield Swapped(
                seat, move.face_up, took, "stock" if state.rules.swap == "stock" else "hand"
            )
        case Play():
            yield from _of_play(state, move.cards, after, viewer)
        case PickUp():
            yield from _of_pick_up(state, move.card, after, viewer)
        case Flip():
            card = player.face_down[move.index]
            yield Flipped(seat, move.index, card)
            if flip_is_played(state, player, card):
                yield from _of_play(state, CardSet(card), after, viewer)
            else:
                yield from _of_pick_up(state, card, after, viewer)


def _of_play(state: State, cards: CardSet, after: State, viewer: int | None) -> Iterator[Event]:
    seat = state.turn
    pile = (*state.pile, *cards)
    effect = effect_of(len(cards), pile, state.rules)
    yield Played(seat, cards)
    if effect.burns:
        yield Burned(seat, pile)
    if after.direction is not state.direction:
        yield Reversed(after.direction)
    yield from _of_draw(state, state.players[seat].reserve, after, viewer)
    if seat in after.finished:
        yield WentOut(seat)
    if not after.is_over:
        following = next_seats(len(after.players), after.direction, after.finished + after.resigned)
        yield from map(Skipped, after_play(seat, following, effect, state.rules)[:-1])


def _of_pick_up(
    state: State, laid: Card | None, after: State, viewer: int | None
) -> Iterator[Event]:
    seat, pile, to = state.turn, state.pile, state.rules.pick_up_to
    if laid is not None:
        pile += (laid,)
        yield Laid(seat, laid)
    yield PickedUp(seat, pile, to)
    reserve = state.players[seat].reserve + (pile if to == "reserve" else ())
    yield from _of_draw(state, reserve, after, viewer)


def _of_draw(
    state: State, reserve: tuple[Card, ...], after: State, viewer: int | None
) -> Iterator[Event]:
    seat = state.turn
    player = after.players[seat]
    if from_reserve := reserve[: len(reserve) - len(player.reserve)]:
        yield Drew(seat, from_reserve, "reserve", "hand")
    from_stock = state.stock[: len(state.stock) - len(after.stock)]
    if to_hand := [card for card in from_stock if card in player.hand]:
        shown = (card if viewer == seat or card in after.seen else None for card in to_hand)
        yield Drew(seat, tuple(shown), "stock", "hand")
    if to_table := from_stock[len(to_hand) :]:
        yield Drew(seat, to_table, "stock", "face-up")
