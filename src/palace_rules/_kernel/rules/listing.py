"""Every move that a seat has. A move is legal if it, or a play of its kind, is listed here.

It reads only what that seat knows, so it serves a view as well as a whole table.
"""

from typing import Final, Literal

from . import moves as mv
from .cards import ALL_RANKS, ONE, of_rank, rank_of, subsets
from .kinds import expanded, is_among, is_expanded
from .moves import Code, Move, from_seat, is_plain
from .pile import effect_of, under_attack, with_on_top
from .plays import plays
from .sequences import twin_of
from .settings import choice_of
from .table import Seat, Table, from_dealers_left, is_in, is_in_play, is_over

_LONG_LIST: Final = 40
MOST_MOVES: Final = 2_000_000
_SMALL_HAND: Final = 24  # So few cards cannot make `MOST_MOVES` plays.


def moves_of(table: Table, seat: int) -> list[Move]:
    """The legal moves of `seat`, with one play of each kind. Do not change the list."""
    if seat != table.turn:
        return with_offers(table, seat)
    moves = table.cached_moves
    if moves is None:
        moves = table.cached_moves = with_offers(table, seat)
        if len(moves) > _LONG_LIST:  # Only the latest is kept, so that old states stay small.
            earlier, table.game.has_long_list = table.game.has_long_list, table
            if earlier is not None and earlier is not table:
                earlier.cached_moves = None
    return moves


def has_too_many_moves(table: Table, seat: int, ranks: bytes) -> bool:
    """Whether listing the twins of `ranks`, or asking a plugin, takes over `MOST_MOVES` moves."""
    if not 0 <= seat < len(table.seats) or table.seats[seat].count() <= _SMALL_HAND:
        return False
    plugins = table.plugins
    if plugins is not None and (plugins.offers or len(plugins.judged_suits)):
        # These plugins make the listing build twins, so first those are counted without them.
        plain = table.copy()
        plain.plugins = None
        if plugins.judges_plays and seat == table.turn and is_in_play(table):
            plain.ranks = b""  # The plugin is asked about the ranks that do not fit, too.
        if has_too_many_moves(plain, seat, ALL_RANKS if plugins.offers else plugins.judged_suits):
            return True
    kinds = moves_of(table, seat)
    return sum(kind.count if is_expanded(kind, ranks) else 1 for kind in kinds) > MOST_MOVES


def mover_of(table: Table, move: Move) -> int:
    return table.turn if move.inner is None else move.number


def is_legal(table: Table, move: Move) -> bool:
    seat = mover_of(table, move)
    moves = moves_of(table, seat)
    if is_among(move, moves):
        return True
    return move.type == mv.PLAY and is_among(twin_of(table.rules, table.seats[seat], move), moves)


def with_offers(table: Table, seat: int) -> list[Move]:
    moves = by_the_settings(table, seat)
    if table.plugins is None or not table.plugins.offers or is_over(table):
        return moves
    is_asked = is_in(table, seat) and table.phase != "decide"
    return table.plugins.offer(table, seat, expanded(moves)) if is_asked else moves


def by_the_settings(table: Table, seat: int) -> list[Move]:
    """The moves of `seat` before any plugin has been offered them."""
    if is_over(table):
        return []
    if seat != table.turn:
        return [from_seat(seat, move) for move in out_of_turn(table, seat)]
    if is_in_play(table):
        return turn_moves(table)
    if table.phase == "swap":
        return swaps(table, table.seats[seat])
    if table.phase == "stack":
        return stacks(table)
    if table.phase == "choose":
        return choices(table)
    asked = table.question
    return [] if asked is None else [mv.decision(asked.plugin, each, b"") for each in asked.options]


def decisions(table: Table) -> list[Move]:
    """The answers that the seat to move can give, or the moves of their own that plugins offer."""
    return [move for move in moves_of(table, table.turn) if move.type == mv.DECIDE]


def one_for_each_option(listed: list[Move]) -> list[Move]:
    """The first of the `listed` decisions for each option of each plugin, whatever its cards."""
    found: dict[tuple[str, str], Move] = {}
    for move in listed:
        found.setdefault((move.plugin, move.option), move)
    return list(found.values())


def as_listed(decision: Move, listed: list[Move]) -> Move:
    """Return the equal of `decision` from `listed`, which records its plugin.

    If `listed` has no such move, return `decision` itself.
    """
    for each in listed:
        if mv.same(each, decision):
            return each
    return decision


def turn_moves(table: Table) -> list[Move]:
    moves = plays_and_flips(table)
    if under_attack(table):
        moves.append(mv.TAKE_THE_PILE)
        return moves
    stuck = not moves
    if why_no_chance(table, stuck) is None:
        moves.append(mv.TAKE_A_CHANCE)
    if why_no_pick_up(table, stuck) is None:
        cards = cards_to_lay(table, table.seats[table.turn])
        for card in cards:
            moves.append(mv.LAYS[card])
        if not len(cards):
            moves.append(mv.TAKE_THE_PILE)
    return moves


def plays_and_flips(table: Table) -> list[Move]:
    """The plays and flips of the seat to move. If there are none, that seat is stuck."""
    player = table.seats[table.turn]
    moves = plays(table, table.turn)
    if not len(player.zone()) and not under_attack(table):
        moves += mv.FLIPS[: len(player.face_down)]
    return moves


def why_no_chance(table: Table, stuck: bool) -> Literal["rules", "stock", "chance"] | None:
    """The reason why the seat to move may not take a chance, or `None` if it may."""
    if table.rules.chance_card == "never":
        return "rules"
    if not len(table.stock):
        return "stock"
    return None if stuck or table.rules.chance_card == "any-time" else "chance"


def why_no_pick_up(table: Table, stuck: bool) -> Code | None:
    """The reason why the seat to move may not pick up, or `None`. It is not for attacks."""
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
    """The cards from which a player must choose one to add to the pile when picking up."""
    lay = table.rules.lay_on_pick_up
    return player.zone() if lay == "always" or (lay == "face-up" and not len(player.hand)) else b""


def swaps(table: Table, player: Seat) -> list[Move]:
    """Every swap, sorted by its number of cards, then its face-up cards, then its hand cards."""
    if table.rules.swap == "choose":
        return [Move(mv.SWAP, cards) for cards in subsets(player.hand, table.rules.table_size)]
    with_stock = table.rules.swap == "stock"
    most = min(len(player.face_up), len(table.stock if with_stock else player.hand))
    moves = [mv.KEEP]
    for size in range(1, most + 1):
        shown = subsets(player.hand, 0 if with_stock else size)
        for given in subsets(player.face_up, size):
            moves += [Move(mv.SWAP, cards, given) for cards in shown]
    return moves


def stacks(table: Table) -> list[Move]:
    moves = [mv.KEEP]
    for card in table.seats[table.turn].hand:
        for seat in range(len(table.seats)):
            if may_stack_on(table, seat) and len(of_rank(table.seats[seat].face_up, rank_of(card))):
                moves.append(Move(mv.STACK, ONE[card], number=seat))
    return moves


def may_stack_on(table: Table, seat: int) -> bool:
    return seat == table.turn or table.rules.stack_face_up == "any"


def choices(table: Table) -> list[Move]:
    if choice_of(table.rules, table.ranks[-1]) == "higher-or-lower":
        return mv.CALLS
    others = [seat for seat in range(len(table.seats)) if seat != table.turn]
    return [Move(mv.CHOOSE, number=seat) for seat in others if is_in(table, seat)]


def out_of_turn(table: Table, seat: int) -> list[Move]:
    if has_room(table, seat, mv.SWAP):
        return swaps(table, table.seats[seat])
    if not has_room(table, seat, mv.PLAY):
        return []
    found = [play for play in plays(table, seat) if why_not_out_of_turn(table, play) is None]
    if table.rules.jump_in == "match" or is_following_up(table, seat):
        return found
    if table.plugins is not None and table.plugins.has_effect:
        found = expanded(found)
    return [play for play in found if would_burn(table, play)]


def has_room(table: Table, seat: int, move_type: int) -> bool:
    """Whether public information allows `seat` a move of this type out of turn."""
    if seat == table.turn or not is_in(table, seat):
        return False
    if table.phase == "swap":
        return move_type == mv.SWAP and table.rules.swap_together and not has_swapped(table, seat)
    may_play = table.rules.jump_in != "never" or is_following_up(table, seat)
    return move_type == mv.PLAY and table.phase == "play" and len(table.pile) > 0 and may_play


def has_swapped(table: Table, seat: int) -> bool:
    """In the exchange, whether `seat` has had its turn, or has swapped ahead of it."""
    order = from_dealers_left(table)
    return seat in table.swapped or order.index(seat) < order.index(table.turn)


def is_following_up(table: Table, seat: int) -> bool:
    return table.rules.follow_up and seat == table.last_player


def why_not_out_of_turn(table: Table, play: Move) -> Literal["plain", "other-rank"] | None:
    """The reason why nobody may make `play` out of turn on this pile, or `None`."""
    if not is_plain(play):
        return "plain"
    return None if play.ranks[0] == table.ranks[-1] else "other-rank"


def would_burn(table: Table, play: Move) -> bool:
    return effect_of(with_on_top(table, play.cards, play.ranks), len(play.cards)).burns
