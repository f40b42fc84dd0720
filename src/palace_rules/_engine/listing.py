"""The moves that a seat has."""

from __future__ import annotations

from collections.abc import Hashable

from .._base.checks import instance, seat_among, wrong_type
from .._base.errors import PalaceError
from .._cards.card import Rank
from .._kernel.rules.cards import ALL_RANKS
from .._kernel.rules.equivalence import distinct, key_of_position, suited_ranks
from .._kernel.rules.kinds import expanded
from .._kernel.rules.listing import MOST_MOVES, decisions, has_too_many_moves, moves_of
from .._kernel.rules.moves import Move as Inner
from .._kernel.rules.moves import public_values
from .._kernel.rules.pile import fits, top_of
from .._kernel.rules.table import NOBODY
from .._values.moves import Move, public_moves, wrapped_move
from .._values.state import State
from .._values.view import View


def legal_moves(state: State | View, seat: int | None = None) -> tuple[Move, ...]:
    """Return a player's legal moves. By default, the player is the one whose turn it is.

    The result is empty once the game is over. The moves are always in this order:

    1. Plays of one rank, sorted by rank, then by number of cards, then by card order.
    2. Plays in which a joker stands in for another rank, sequences (plays of consecutive ranks),
       and plays that a plugin adds.
    3. Flips of a face-down card, sorted by index.
    4. `Chance()`, which tries the top card of the stock.
    5. Pick-ups. If the player must first add a card to the pile, they are sorted by that card.
    6. `Decide` moves that a plugin offers.

    Before play begins, `Swap()`, which swaps nothing, comes first if it is legal. Other swaps are
    sorted by number of cards, then by face-up cards, then by hand cards. `Stack` moves are sorted
    by card, then by seat.

    A sequence is listed only once, even if the player could make it with cards of other suits.
    But every subset of the cards of one rank is a separate play. With three or four packs, a large
    hand can therefore have millions of moves. `distinct_moves`, `selectable` and `why_illegal` stay
    fast for such hands.

    Args:
        state: A `State` or a `View`. A view lists only its own seat's moves, so the result is
            empty for any other seat.
        seat: The seat whose moves to list. The default is `state.turn` for a `State`, and the
            viewer's seat for a `View`. When it is another player's turn, a seat has only
            `OutOfTurn` moves, and only if the rules allow them.

    Raises:
        StateError: The seat does not exist.
        PalaceError: There are more than 2,000,000 moves to list.

    Examples:
        >>> state = palace.position(["5c Jh Js", "4c Kd"], pile="9c", rules="classic")
        >>> palace.legal_moves(state)
        (Play('Jh'), Play('Js'), Play('Jh Js'), PickUp())
        >>> palace.legal_moves(state, seat=1)
        ()
    """
    seat = acting_seat(state, seat)
    if has_too_many_moves(state._inner, seat, ALL_RANKS):
        raise PalaceError(
            f"Seat {seat} has over {MOST_MOVES:,} moves, which is more than legal_moves lists. "
            "Use distinct_moves, which leaves out the moves that differ only in suit."
        )
    return public_values(expanded(moves_of(state._inner, seat)), wrapped_move)


def distinct_moves(state: State | View, seat: int | None = None) -> tuple[Move, ...]:
    """Return a player's legal moves without the equivalent duplicates. Use it for bots and menus.

    Moves are equivalent if they differ only in the suits of their cards, in the packs that the
    cards come from, or in which face-down card they flip. Of each group of equivalent moves, the
    first in `legal_moves` is kept.

    These moves are not equivalent, so all of them are kept:

    - Playing a card from the hand, and playing a face-up card of the same rank.
    - Moves with different suits, if the rules have `sequences="one-suit"` or a plugin that reads
      the suits of those ranks. See `Plugin.reads_suits`.
    - Flips of different face-down cards, if a plugin has an `on_start` or `on_move` hook. Such a
      plugin may have shown the player those cards.

    Args:
        state: A `State` or a `View`, as for `legal_moves`.
        seat: The seat whose moves to list, as for `legal_moves`.

    Raises:
        PalaceError: A plugin reads suits or has the hook `offer`, and would have to tell more
            than 2,000,000 moves apart.

    Examples:
        >>> state = palace.position(["5c Jh Js", "4c Kd"], pile="9c", rules="classic")
        >>> palace.distinct_moves(state)  # Play('Js') is equivalent to Play('Jh').
        (Play('Jh'), Play('Jh Js'), PickUp())
    """
    seat = acting_seat(state, seat)
    table = state._inner
    if table.plugins and has_too_many_moves(table, seat, suited_ranks(table)):
        raise PalaceError(
            f"Seat {seat} has over {MOST_MOVES:,} moves, and a plugin tells them apart by suit, or "
            "has the hook offer. Set reads_suits = False if the plugin ignores suits, or lower "
            "play_limit."
        )
    return public_moves(distinct(table, seat))


def move_kinds(state: State | View) -> tuple[Move, ...]:
    """The legal moves, with only one play of each kind. See `_kernel/rules/kinds.py`."""
    return public_moves(moves_of(state._inner, acting_seat(state, None)))


def decisions_in(known: View) -> list[Inner]:
    """The answers to the open question, or else the `Decide` moves offered to the viewer."""
    return decisions(known._inner) if known.question or known.seat == known.turn else []


def seats_to_act(state: State) -> tuple[int, ...]:
    """Return the seats that have at least one legal move.

    The seat whose turn it is comes first, and the others follow in the order of play. There are
    other seats only under rules that allow moves out of turn, such as `jump_in`. The result is
    empty once the game is over.

    Do not send the result to players. It reveals who holds a card that can be played out of turn.

    Examples:
        >>> hands = ["5c Jh", "4c Kd", "9h Qs"]
        >>> state = palace.position(hands, pile="9c 9d 9s", rules="classic+jump-in")
        >>> palace.seats_to_act(state)  # Seat 2 may play the fourth nine out of turn.
        (0, 2)
    """
    table = instance(state, State, "The state")._inner
    count = len(table.seats)
    seats = ((table.turn + places * table.direction) % count for places in range(count))
    return tuple(seat for seat in seats if moves_of(table, seat))


def position_key(state: State) -> Hashable:
    """Return a hashable key that is equal for equivalent states.

    The key is cheap to compute. Use it to cache results in a game-tree search (a transposition
    table). The key ignores `State.seen`, `State.stall` and `State.shuffle_key`. It also ignores
    suits, unless suits matter under the state's rules.

    Do not inspect or save the key, because its contents may change between releases.

    Examples:
        >>> hearts = palace.position(["5h Jh", "4c Kd"])
        >>> spades = palace.position(["5s Js", "4c Kd"])
        >>> palace.position_key(hearts) == palace.position_key(spades)
        True
    """
    return instance(state, State, "The state").rules, key_of_position(state._inner)


def fitting_ranks(state: State | View) -> tuple[Rank, ...]:
    """Return the ranks that can go on the pile now, lowest first.

    The result includes ranks that no player holds, and ranks that are not in the deck. A play of a
    fitting rank can still be illegal for another reason, so use `legal_moves` to list the moves.

    Args:
        state: A `State` or a `View`.

    Examples:
        >>> state = palace.position(["5c Jh", "4c Qd"], pile="Kc", rules="classic")
        >>> palace.fitting_ranks(state)  # Twos, tens and jokers go on anything.
        (Rank.TWO, Rank.TEN, Rank.KING, Rank.ACE, Rank.JOKER)
    """
    acting_seat(state, None)
    table = state._inner
    return tuple(rank for rank in Rank if fits(table, rank.value, top_of(table)))


def acting_seat(state: State | View, seat: int | None) -> int:
    """The seat whose moves are wanted, or `NOBODY`. A view has only its own seat's moves."""
    if isinstance(state, State):
        return state._inner.turn if seat is None else seat_among(seat, len(state._inner.seats))
    if not isinstance(state, View):
        raise wrong_type("The state", "a State or a View", state)
    known = state._inner
    is_own = seat is None or seat_among(seat, len(known.seats)) == known.viewer
    return known.viewer if is_own else NOBODY
