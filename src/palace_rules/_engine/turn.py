"""A move as its steps, in order, and who moves after it. The move has passed the check."""

from typing import assert_never

from .._rules.meanings import NO_EFFECT
from .._rules.plugin import Effect
from .._table.drafts import Table
from .._table.moves import Chance, Choose, Flip, Move, OutOfTurn, PickUp, Play, Swap
from .._table.state import Phase
from .check import is_following_up
from .effects import effect_of
from .endings import ends
from .exchange import exchange, pass_the_exchange
from .plays import can_look_ahead, playable
from .seats import following_seats
from .steps import Outcome, draw, flip, give_up, go_out, pick_up, play, reverse, take_a_chance

_PLAY = Phase.PLAY


def make(table: Table, move: Move, joined: int = 0) -> None:
    """Make `move`. A follow-up joins the `joined` cards of the mover's last play."""
    mover = table.players[table.turn]
    stock = table.stock
    burned = table._burned
    face_up = mover._face_up
    face_down = mover.face_down

    outcome: Outcome
    if type(move) is Play:
        outcome = play(table, mover, move, joined)
    elif type(move) is PickUp:
        outcome = pick_up(table, mover, move.card)
    elif type(move) is Flip:
        outcome = flip(table, mover, move.index)
    elif type(move) is Chance:
        outcome = take_a_chance(table, mover)
    else:
        return _make_other(table, move)
    table.phase = _PLAY
    if mover.reserve or table.stock or not mover._hand:
        draw(table, mover)

    # Progress. A step replaces only what it changes, so identity tells.
    if (
        table.stock is stock
        and table._burned is burned
        and mover._face_up is face_up
        and mover.face_down is face_down
        and (mover._hand or face_up or face_down)
    ):
        table.stall += 1
        if table.stall >= table.rules.stall_limit and ends(table):
            return None
    else:
        table.stall = 0
        if not (mover._hand or mover._face_up or mover.face_down):
            go_out(table)
            if ends(table):
                return None

    if outcome is NO_EFFECT:
        table.turn = (table._following or following_seats(table))[table.turn]
    elif isinstance(outcome, int):
        table.turn = outcome
    elif table._lookup.keeps_last_count and owes_a_choice(table, outcome):
        table.phase = Phase.CHOOSE
        table._playable = None
        return None
    else:
        pass_the_turn(table, outcome)
    # Listing the next move and checking it both need this.
    ahead = table._lookup.by_powers_alone or can_look_ahead(table)
    table._playable = playable(table, table.turn) if ahead else None
    return None


def _make_other(table: Table, move: Swap | Choose | OutOfTurn) -> None:
    table._playable = None
    if type(move) is Swap:
        exchange(table, table.turn, move)
    elif type(move) is Choose:
        choose(table, move)
    elif type(move) is OutOfTurn:
        cut_in(table, move)
    else:
        assert_never(move)


def owes_a_choice(table: Table, effect: Effect) -> bool:
    if effect.burns or table.turn in table.finished:
        return False
    choice = table._lookup.choices[table.pile[-1]._rank]
    return choice == "higher-or-lower" or (choice == "next-player" and not effect.again)


def pass_the_turn(table: Table, effect: Effect) -> None:
    following, seat = table._following or following_seats(table), table.turn
    still_in = seat in following
    if still_in and (effect.again or (effect.burns and table.rules.burner_leads)):
        return
    # A burn empties the pile, so nobody is left to be skipped.
    skips = 0 if effect.burns else effect.skips
    if skips > 100:  # Only a plugin asks for so many, and whole rounds change nothing.
        skips %= len(set(following))
    for _ in range(skips):
        seat = following[seat]
        if table._listener:
            table._listener.skipped(seat)
    table.turn = following[seat]


def choose(table: Table, move: Choose) -> None:
    table.phase = _PLAY
    if isinstance(move.option, int):
        if table._listener:
            table._listener.named(table.turn, move.option)
        table.turn = move.option
    else:
        table.call = move.option
        if table._listener:
            table._listener.called(table.turn, move.option)
        pass_the_turn(table, effect_of(table, table.pile, table.last_count))


def cut_in(table: Table, move: OutOfTurn) -> None:
    """Swap early, jump in or follow up."""
    if type(move.move) is Swap:
        exchange(table, move.seat, move.move)
        return
    assert type(move.move) is Play
    following_up = is_following_up(table, move.seat)
    table.turn = move.seat
    if table._listener:
        table._listener.cut_in(move.seat, following_up)
    if following_up and effect_of(table, table.pile, table.last_count).reverses:
        reverse(table)
    make(table, move.move, table.last_count if following_up else 0)


def withdraw(table: Table, seat: int) -> None:
    """Resign. It counts as progress."""
    give_up(table, seat)
    table.stall = 0
    if ends(table) or seat != table.turn:
        return
    if table.phase is Phase.SWAP:
        pass_the_exchange(table)
        return
    if table.phase is Phase.CHOOSE:
        table.phase = _PLAY
    table.turn = following_seats(table)[seat]
