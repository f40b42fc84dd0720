"""A legal move as its steps, in order, and who moves after it."""

from .before_play import deal, pass_on, prepare
from .cards import ONE
from .endings import distance_to_end, end_if_decided, end_if_stalled, note_progress
from .kinds import is_among
from .listing import as_listed, is_following_up, is_legal, mover_of, moves_of, out_of_turn
from .log import Decided, Entry
from .moves import CHANCE, CHOOSE, DECIDE, FLIP, PICK_UP, SINGLES, Move, bare
from .pile import each_fits, effect_of, run_length, top_of
from .plays import those_that_may_go
from .referee import close_question, drop_choice, let_plugins_act
from .settings import Rules, choice_of, returns_the_lead
from .steps import draw, from_stock, go_out_if_done, lay, put_down, reverse, take_pile, throw_in
from .table import (
    Effect,
    Plugins,
    Seat,
    Table,
    is_before_play,
    is_in,
    is_over,
    next_seat,
    reveal,
    seats_in,
)


def begin(
    rules: Rules, plugins: Plugins | None, players: int, deck: bytes, dealer: int, key: bytes
) -> Table:
    table = deal(rules, plugins, players, deck, dealer)
    table.shuffle_key = key
    let_plugins_act(table, table.turn, True)
    return table


def after(table: Table, move: Move, log: list[Entry] | None) -> Table | None:
    """The table after `move`, or `None` if that is not legal."""
    if not is_legal(table, move):
        return None
    if move.type == DECIDE:
        move = as_listed(move, moves_of(table, table.turn))
    new = table.copy()
    make(new, move, log)
    return new


def make(table: Table, move: Move, log: list[Entry] | None) -> None:
    """Make a legal move on `table`. A `DECIDE` must be the listed one, which knows its plugin."""
    seat, before_play = mover_of(table, move), is_before_play(table)
    open_log(table, log)
    if before_play:
        prepare(table, seat, bare(move))
    elif move.type == CHOOSE:
        choose(table, move)
    elif move.type == DECIDE:
        decide(table, move)
    else:
        take_turn(table, move)
    let_plugins_act(table, seat, before_play)
    table.log = None


def open_log(table: Table, log: list[Entry] | None) -> None:
    """Plugins that act are told the events of each move, so with them there is always a log."""
    table.cached_moves = None
    table.log = [] if log is None and table.plugins is not None and table.plugins.acts else log


def take_turn(table: Table, move: Move) -> None:
    earlier = 0 if move.inner is None else cut_in(table, move.number, move.inner)
    mover = table.own(table.turn)
    if move.type == PICK_UP:
        pick_up(table, mover, move.cards)
    elif move.type == FLIP:
        card = mover.face_down[move.number]
        goes = may_play_turned(table, card)
        mover.face_down = mover.face_down[: move.number] + mover.face_down[move.number + 1 :]
        table.tell("flipped", table.turn, ONE[card], move.number)
        play_or_pick_up(table, mover, card, goes)
    elif move.type == CHANCE:
        card = table.stock[0]
        goes = may_play_turned(table, card)
        table.tell("chanced", table.turn, from_stock(table, 1))
        play_or_pick_up(table, mover, card, goes)
    else:
        play(table, mover, bare(move), earlier)


def cut_in(table: Table, seat: int, move: Move) -> int:
    """Give the turn to `seat`, and return how many cards of the last play its play joins."""
    # What a plugin offered out of turn is a jump-in, even for the last player.
    follows_up = is_following_up(table, seat) and is_among(move, out_of_turn(table, seat))
    table.turn = seat
    table.tell("followed-up" if follows_up else "jumped-in", seat)
    if follows_up and effect_of(table, table.last_count).reverses:
        reverse(table)
    return table.last_count if follows_up else 0


def may_play_turned(table: Table, card: int) -> bool:
    """Whether a card that is about to be flipped or chanced may be played."""
    single = SINGLES[card]
    fitting = each_fits(table, single.ranks, top_of(table))
    return len(those_that_may_go(table, table.turn, [single], fitting)) > 0


def play_or_pick_up(table: Table, mover: Seat, card: int, goes: bool) -> None:
    if goes:
        play(table, mover, SINGLES[card], 0)
    else:
        pick_up(table, mover, ONE[card])


def play(table: Table, mover: Seat, move: Move, earlier: int) -> None:
    """Play cards that add to a play of `earlier` cards. A sequence counts as its last rank."""
    effect = put_down(table, mover, move, earlier + run_length(table.rules, move.ranks, False))
    finish_move(table)
    if is_over(table):
        return
    if owes_a_choice(table, move.ranks[-1], effect):
        table.phase = "choose"
    else:
        pass_the_turn(table, effect)


def pick_up(table: Table, mover: Seat, laid: bytes) -> None:
    picker, last, had_cards = table.turn, table.last_player, len(table.pile) > 0
    goes_back = (
        last != picker and is_in(table, last) and returns_the_lead(table.rules, top_of(table))
    )
    if len(laid):
        lay(table, mover, laid)
    take_pile(table, mover)
    finish_move(table)
    if is_over(table):
        return
    if goes_back:
        table.turn = last
    elif not (table.rules.after_pick_up == "picker" and had_cards and is_in(table, picker)):
        table.turn = next_seat(table, picker)


def finish_move(table: Table) -> None:
    """The mover draws, and may go out. The game may end here."""
    table.phase = "play"
    draw(table, table.turn)
    go_out_if_done(table, table.turn)
    table.stall += 1
    note_progress(table)
    end_if_stalled(table)


def owes_a_choice(table: Table, rank: int, effect: Effect) -> bool:
    choice = choice_of(table.rules, rank)
    if choice == "nothing" or effect.burns or not is_in(table, table.turn):
        return False
    return choice == "higher-or-lower" or not effect.again


def pass_the_turn(table: Table, effect: Effect) -> None:
    if (effect.again or (effect.burns and table.rules.burner_leads)) and is_in(table, table.turn):
        return
    # A burn empties the pile, so nobody is left to be skipped.
    skips = 0 if effect.burns else effect.skips
    if skips > 100:  # Only a plugin asks for so many, and whole rounds change nothing.
        skips %= len(seats_in(table))
    for _ in range(skips):
        table.turn = next_seat(table, table.turn)
        table.tell("skipped", table.turn)
    table.turn = next_seat(table, table.turn)


def choose(table: Table, move: Move) -> None:
    table.phase = "play"
    if move.option == "":
        table.tell("named", table.turn, b"", move.number)
        table.turn = move.number
    else:
        table.call = move.option
        table.tell("called-higher" if move.option == "higher" else "called-lower", table.turn)
        pass_the_turn(table, effect_of(table, table.last_count))


def decide(table: Table, move: Move) -> None:
    """Answer the open question, or make a move that a plugin added, which ends the turn."""
    table.record(Decided(move.plugin, table.turn, move.own_option, move.cards))
    reveal(table, move.cards)
    table.stall += 1
    end_if_stalled(table)
    if table.question is not None:
        close_question(table)
    elif not is_over(table):
        table.turn = next_seat(table, table.turn)


def after_resigning(table: Table, seat: int, log: list[Entry] | None) -> Table:
    """The table after `seat`, which is in, resigns. That is always progress."""
    table, before_play = table.copy(), is_before_play(table)
    open_log(table, log)
    throw_in(table, seat)
    table.stall = 0
    end_if_decided(table, "resigned")
    if not is_over(table) and seat == table.turn:
        if before_play:
            pass_on(table)
        elif table.question is not None:
            close_question(table)
        elif table.phase == "choose":
            drop_choice(table)
        else:
            table.turn = next_seat(table, seat)
    table.lowest = min(table.lowest, distance_to_end(table))
    let_plugins_act(table, seat, before_play)
    table.log = None
    return table
