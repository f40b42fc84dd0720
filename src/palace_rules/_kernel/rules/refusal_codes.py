"""Why a move is not listed. It is asked only about a move that has been refused."""

from .cards import JOKER, NO_RANK, TWO, holds, of_rank, rank_of, ranks_of
from .listing import (
    by_the_settings,
    cards_to_lay,
    chance_bar,
    has_room,
    moves_of,
    pick_up_bar,
)
from .moves import CHANCE, CHOOSE, DECIDE, FLIP, PLAY, STACK, SWAP, Move, bare, is_among
from .pile import fits, misfit, top_of, under_attack, with_on_top
from .plays import (
    matches,
    may_finish,
    may_reach,
    must_match,
    plain_sets,
    plays,
    plays_singly,
    within_reach,
)
from .sequences import first_misfit, is_sequence, twin_of
from .table import CHOOSING, DECIDING, OPENING, PLAYING, STACKING, SWAPPING, Seat, Table, is_in


def reason_against(table: Table, seat: int, move: Move) -> str:
    """The code of the first reason why `seat` may not make `move`."""
    if table.ending is not None:
        return "game-over"
    if move.inner is None:
        if seat != table.turn:
            return "out-of-turn"
    elif move.number != seat or seat == table.turn:
        return "out-of-turn"
    if is_withheld(table, seat, move):
        return "house-rule"
    if move.inner is not None and not has_room(table, seat, move.inner.type):
        return "out-of-turn"
    return _fault(table, seat, bare(move)) or "out-of-turn"


def is_withheld(table: Table, seat: int, move: Move) -> bool:
    """Whether the settings list a refused move, so that a plugin's offer must have left it out."""
    if not is_in(table, seat):
        return False
    twin = twin_of(table.rules, table.seats[seat], move)
    return is_among(twin, by_the_settings(table, seat))


def _fault(table: Table, seat: int, move: Move) -> str | None:
    """What is wrong with `move`, were it the turn of `seat`."""
    player = table.seats[seat]
    if not _is_due(table, move):
        return "wrong-phase"
    if move.type == CHOOSE or move.type == DECIDE:
        return "bad-choice"
    if move.type == PLAY and not len(move.cards):
        return "no-cards"
    # A face-down card gets the same answer as any card elsewhere, or trying it would reveal it.
    if not holds(player.hand + player.face_up, move.cards + move.given):
        return "not-held"
    if move.type == SWAP:
        sides = holds(player.hand, move.cards) and holds(player.face_up, move.given)
        from_hand = table.rules.swap == "stock" and len(move.cards) > 0
        return "bad-swap" if sides and not from_hand else "wrong-zone"
    if move.type == STACK:
        return "bad-stack" if holds(player.hand, move.cards) else "wrong-zone"
    if move.type == PLAY:
        return _play_fault(table, seat, move)
    if move.type == FLIP:
        if len(player.zone()):
            return "wrong-zone"
        return "must-answer" if 0 <= move.number < len(player.face_down) else "bad-index"
    stuck = len(player.zone()) > 0 and not plays(table, seat)
    if move.type == CHANCE:
        return "must-answer" if under_attack(table) else chance_bar(table, stuck)
    if not holds(player.zone(), move.cards):
        return "wrong-zone"
    if under_attack(table):
        return "cannot-lay"
    return pick_up_bar(table, stuck) or (
        "must-lay" if len(cards_to_lay(table, player)) else "cannot-lay"
    )


def _is_due(table: Table, move: Move) -> bool:
    if table.phase == SWAPPING:
        return move.type == SWAP
    if table.phase == STACKING:
        return move.type == STACK or (move.type == SWAP and not len(move.cards + move.given))
    if table.phase == CHOOSING:
        return move.type == CHOOSE
    if table.phase == DECIDING:
        return move.type == DECIDE
    in_play = table.phase == OPENING or table.phase == PLAYING
    return in_play and move.type not in (SWAP, STACK, CHOOSE, DECIDE)


def _play_fault(table: Table, seat: int, play: Move) -> str | None:
    player, top = table.seats[seat], top_of(table)
    fault = _shape_fault(table, player, play)
    if fault is not None:
        return fault
    at = first_misfit(table, play) if play.ranks[0] != play.ranks[-1] else 0
    allowed = at < 0 or (at == 0 and fits(table, play.ranks[0], top))
    if table.plugins is not None:
        allowed = table.plugins.may_play(table, seat, play.cards, allowed)
    if not allowed:
        ahead = where_it_fails(table, play)
        rank = play.ranks[len(ahead.pile) - len(table.pile)]
        return misfit(table.rules, rank, top_of(ahead), ahead.call) or "house-rule"
    if not may_finish(table, player, play):
        return "no-finish"
    is_bound = must_match(table, plain_sets(table, seat, top), top)
    if is_bound and not matches(table, play.ranks[0], top):
        return "must-match"
    return "must-open" if table.phase == OPENING else None


def where_it_fails(table: Table, play: Move) -> Table:
    """The table with those cards of a sequence on the pile that come before its first misfit."""
    is_mixed = len(play.ranks) > 0 and play.ranks[0] != play.ranks[-1]
    at = max(first_misfit(table, play), 0) if is_mixed else 0
    return with_on_top(table, play.cards[:at], play.ranks[:at])


def _shape_fault(table: Table, player: Seat, play: Move) -> str | None:
    """What is wrong with the cards of a play, whatever lies on the pile."""
    rules, cards = table.rules, play.cards
    if not holds(within_reach(table, player), cards) or not may_reach(table, player, cards):
        return "wrong-zone"
    if play.as_rank != NO_RANK:
        if rank_of(cards[-1]) != JOKER or play.as_rank not in rules.joker_as:
            return "bad-name"
        if of_rank(cards, play.as_rank) + of_rank(cards, JOKER) != cards:
            return "mixed-ranks"
    elif is_sequence(rules, cards):
        if not holds(player.zone(), cards):
            return "wrong-zone"
        return "one-card" if plays_singly(table, player) else None
    elif play.ranks[0] != play.ranks[-1]:
        return "mixed-ranks"
    if len(cards) > 1 and plays_singly(table, player):
        return "one-card"
    return "too-many" if len(cards) > rules.play_limit else None


def ranks_that_would_do(table: Table, has_jokers: bool) -> list[int]:
    """The ranks that the seat to move can play now, and those that it could if it had them."""
    found = [move for move in moves_of(table, table.turn) if move.type == PLAY]
    ranks = {play.ranks[0] for play in found}
    # What an opening or a plugin would make of other cards cannot be told.
    plugins, player, top = table.plugins, table.seats[table.turn], top_of(table)
    if table.phase != OPENING and (plugins is None or not (plugins.judges_plays or plugins.offers)):
        reach = player.zone() + (player.face_up if table.rules.face_up_play == "any-time" else b"")
        is_bound = must_match(table, found, top)
        for rank in range(TWO, JOKER + has_jokers):
            is_free = not is_bound or matches(table, rank, top)
            if rank not in ranks_of(reach) and is_free and fits(table, rank, top):
                ranks.add(rank)
    return sorted(ranks)
