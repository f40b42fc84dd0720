"""Every move that a seat has. A move is legal if it is listed here.

It reads only what that seat knows, so it serves a view as well as a whole table.
"""

from typing import Literal

from .cards import ONE, of_rank, rank_of, subsets
from .moves import (
    CALLS,
    CHOOSE,
    DECIDE,
    FLIPS,
    KEEP,
    LAYS,
    PLAY,
    STACK,
    SWAP,
    TAKE_A_CHANCE,
    TAKE_THE_PILE,
    Move,
    from_seat,
    is_among,
    is_plain,
)
from .pile import effect_of, under_attack, with_on_top
from .plays import plays
from .sequences import twin_of
from .settings import choice_of, has_jumping
from .table import (
    CHOOSING,
    DECIDING,
    OPENING,
    PLAYING,
    STACKING,
    SWAPPING,
    Seat,
    Table,
    from_dealers_left,
    is_in,
    is_over,
)


def moves_of(table: Table, seat: int) -> list[Move]:
    """The legal moves of `seat`. The list may be shared, so do not change it."""
    if seat != table.turn:
        return with_offers(table, seat)
    if table.cached_moves is None:
        table.cached_moves = with_offers(table, seat)
    return table.cached_moves


def mover_of(table: Table, move: Move) -> int:
    return table.turn if move.inner is None else move.number


def is_legal(table: Table, move: Move) -> bool:
    seat = mover_of(table, move)
    moves = moves_of(table, seat)
    if is_among(move, moves):
        return True
    return move.type == PLAY and is_among(twin_of(table.rules, table.seats[seat], move), moves)


def with_offers(table: Table, seat: int) -> list[Move]:
    moves = by_the_settings(table, seat)
    if table.plugins is None or is_over(table) or table.phase == DECIDING:
        return moves
    return table.plugins.offer(table, seat, moves) if is_in(table, seat) else moves


def by_the_settings(table: Table, seat: int) -> list[Move]:
    """The moves of `seat` before any plugin has been offered them."""
    if is_over(table):
        return []
    if seat != table.turn:
        return [from_seat(seat, move) for move in out_of_turn(table, seat)]
    if table.phase == PLAYING or table.phase == OPENING:
        return turn_moves(table)
    if table.phase == SWAPPING:
        return swaps(table, table.seats[seat])
    if table.phase == STACKING:
        return stacks(table)
    if table.phase == CHOOSING:
        return choices(table)
    options = [] if table.question is None else table.question.options
    return [Move(DECIDE, option=option) for option in options]


def turn_moves(table: Table) -> list[Move]:
    player = table.seats[table.turn]
    moves = plays(table, table.turn)
    if under_attack(table):
        moves.append(TAKE_THE_PILE)
        return moves
    if not len(player.zone()):
        moves += FLIPS[: len(player.face_down)]
    stuck = not moves
    if chance_bar(table, stuck) is None:
        moves.append(TAKE_A_CHANCE)
    if pick_up_bar(table, stuck) is None:
        cards = cards_to_lay(table, player)
        for card in cards:
            moves.append(LAYS[card])
        if not len(cards):
            moves.append(TAKE_THE_PILE)
    return moves


def chance_bar(table: Table, stuck: bool) -> Literal["no-chance", "must-play"] | None:
    """What keeps the seat to move from taking a chance, if anything."""
    if table.rules.chance_card == "never" or not len(table.stock):
        return "no-chance"
    return None if stuck or table.rules.chance_card == "any-time" else "must-play"


def pick_up_bar(
    table: Table, stuck: bool
) -> Literal["must-chance", "empty-pile", "house-rule", "must-play"] | None:
    """What keeps the seat to move from picking up, if anything. It is not under attack."""
    if stuck:
        return "must-chance" if table.rules.chance_card == "forced" and len(table.stock) else None
    if not len(table.pile):
        return "empty-pile"
    allowed = table.rules.voluntary_pick_up
    if table.plugins is not None:
        allowed = table.plugins.may_pick_up(table, table.turn, allowed)
    if allowed:
        return None
    return "house-rule" if table.rules.voluntary_pick_up else "must-play"


def cards_to_lay(table: Table, player: Seat) -> bytes:
    """The cards of which a pick-up lays one. With none, it lays no card."""
    lay = table.rules.lay_on_pick_up
    return player.zone() if lay == "always" or (lay == "face-up" and not len(player.hand)) else b""


def swaps(table: Table, player: Seat) -> list[Move]:
    """By their number of cards, then by their face-up cards, then by their hand cards."""
    if table.rules.swap == "choose":
        return [Move(SWAP, cards) for cards in subsets(player.hand, table.rules.table_size)]
    with_stock = table.rules.swap == "stock"
    most = min(len(player.face_up), len(table.stock if with_stock else player.hand))
    moves = [KEEP]
    for size in range(1, most + 1):
        shown = subsets(player.hand, 0 if with_stock else size)
        moves += [
            Move(SWAP, cards, given) for given in subsets(player.face_up, size) for cards in shown
        ]
    return moves


def stacks(table: Table) -> list[Move]:
    moves = [KEEP]
    for card in table.seats[table.turn].hand:
        for seat in range(len(table.seats)):
            is_open = seat == table.turn or table.rules.stack_face_up == "any"
            if is_open and len(of_rank(table.seats[seat].face_up, rank_of(card))):
                moves.append(Move(STACK, ONE[card], number=seat))
    return moves


def choices(table: Table) -> list[Move]:
    if choice_of(table.rules, table.ranks[-1]) == "higher-or-lower":
        return CALLS
    others = [seat for seat in range(len(table.seats)) if seat != table.turn]
    return [Move(CHOOSE, number=seat) for seat in others if is_in(table, seat)]


def out_of_turn(table: Table, seat: int) -> list[Move]:
    if has_room(table, seat, SWAP):
        return swaps(table, table.seats[seat])
    if has_room(table, seat, PLAY):
        return [play for play in plays(table, seat) if may_cut_in(table, seat, play)]
    return []


def has_room(table: Table, seat: int, move_type: int) -> bool:
    """Whether the public facts leave `seat` room for a move of this type out of turn."""
    if seat == table.turn or not is_in(table, seat):
        return False
    if table.phase == SWAPPING:
        return move_type == SWAP and table.rules.swap_together and not has_swapped(table, seat)
    may_play = table.rules.jump_in != "never" or is_following_up(table, seat)
    return move_type == PLAY and table.phase == PLAYING and len(table.pile) > 0 and may_play


def has_swapped(table: Table, seat: int) -> bool:
    """In the exchange, whether `seat` has had its turn, or has swapped ahead of it."""
    order = from_dealers_left(table)
    return seat in table.swapped or order.index(seat) < order.index(table.turn)


def is_following_up(table: Table, seat: int) -> bool:
    return table.rules.follow_up and seat == table.last_player


def may_cut_in(table: Table, seat: int, play: Move) -> bool:
    """Whether a play that would be legal in turn is so out of turn, for a seat that has room."""
    if not is_plain(play) or play.ranks[0] != table.ranks[-1]:
        return False
    if table.rules.jump_in == "match" or is_following_up(table, seat):
        return True
    return effect_of(with_on_top(table, play.cards, play.ranks), len(play.cards)).burns


def seats_to_ask(table: Table) -> list[int]:
    """The seats that have a play out of turn: the last player, then round from the seat to move."""
    offers = table.plugins is not None and table.plugins.offers
    if not (has_jumping(table.rules) or offers) or table.phase not in (OPENING, PLAYING):
        return []
    found: list[int] = []
    for places in range(1, len(table.seats)):
        seat = (table.turn + places * table.direction) % len(table.seats)
        if moves_of(table, seat):
            found.insert(0 if seat == table.last_player else len(found), seat)
    return found
