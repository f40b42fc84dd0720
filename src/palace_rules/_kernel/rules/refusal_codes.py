"""Why a move is not listed. It is asked only about a move that has been refused."""

from . import listing, plays
from . import moves as mv
from .cards import NO_RANK, has_joker, holds
from .kinds import is_among
from .moves import Cause, Code, Move, Refusal, bare, same
from .pile import fits, misfit, top_of, under_attack, with_on_top
from .sequences import first_misfit, is_sequence, twin_of
from .table import Seat, Table, is_in, is_in_play


def refusal_of(table: Table, seat: int, move: Move) -> Refusal:
    """The first reason why `seat` may not make `move`."""
    if table.ending is not None:
        return "game-over", None
    if not 0 <= seat < len(table.seats):
        return "out-of-turn", "no-seat"
    if move.inner is not None and (move.number != seat or seat == table.turn):
        return "out-of-turn", "own-turn" if move.number == seat else "other-seat"
    if move.inner is not None or seat == table.turn:
        if is_withheld(table, seat, move):
            is_play = bare(move).type == mv.PLAY and len(bare(move).cards) > 0
            return "house-rule", None if is_play else "move"
        if move.inner is None or listing.has_room(table, seat, move.inner.type):
            fault = _fault(table, seat, bare(move))
            if fault is not None:
                return fault
            if move.inner is not None and move.inner.type == mv.PLAY:
                return "out-of-turn", listing.rank_bar(table, move.inner) or "no-burn"
    if not is_in(table, seat):
        return "out-of-turn", "not-in"
    has_swapped = table.phase == "swap" and listing.has_swapped(table, seat)
    return "out-of-turn", "swapped" if has_swapped else "turn"


def is_withheld(table: Table, seat: int, move: Move) -> bool:
    """Whether the settings list a refused move, so that a plugin's offer must have left it out."""
    if not is_in(table, seat):
        return False
    twin = twin_of(table.rules, table.seats[seat], move)
    return is_among(twin, listing.by_the_settings(table, seat))


def _fault(table: Table, seat: int, move: Move) -> Refusal | None:
    """What is wrong with `move`, were it the turn of `seat`."""
    player = table.seats[seat]
    cause = _phase_fault(table, move)
    if cause is not None:
        return "wrong-phase", cause
    if move.type == mv.CHOOSE or table.phase == "decide":
        return "bad-choice", None
    if move.type == mv.PLAY and not len(move.cards):
        return "no-cards", None
    # A face-down card gets the same answer as any card elsewhere, or trying it would reveal it.
    if not holds(player.hand + player.face_up, move.cards + move.given):
        return "not-held", None
    if move.type == mv.DECIDE:
        return "bad-choice", None
    if move.type == mv.SWAP:
        return _swap_fault(table, player, move)
    if move.type == mv.STACK:
        if not holds(player.hand, move.cards):
            return "wrong-zone", "stack"
        if not 0 <= move.number < len(table.seats):
            return "bad-stack", "no-seat"
        return "bad-stack", None if listing.may_stack_on(table, move.number) else "own"
    if move.type == mv.PLAY:
        return _shape_fault(table, player, move) or _play_fault(table, seat, move)
    if move.type == mv.FLIP:
        if len(player.zone()):
            return "wrong-zone", "face-down"
        return "must-answer" if 0 <= move.number < len(player.face_down) else "bad-index", None
    if not holds(player.zone(), move.cards):
        return "wrong-zone", "face-up"
    if under_attack(table):
        return "must-answer" if move.type == mv.CHANCE else "cannot-lay", None
    stuck = not listing.plays_and_flips(table)
    if move.type == mv.CHANCE:
        bar = listing.chance_bar(table, stuck)
        return ("must-play" if bar == "chance" else "no-chance", bar) if bar else None
    code = listing.pick_up_bar(table, stuck)
    if code == "must-play":
        return code, "play" if len(player.zone()) else "flip"
    return code or ("must-lay" if len(listing.cards_to_lay(table, player)) else "cannot-lay"), None


def _phase_fault(table: Table, move: Move) -> Cause | None:
    """Why the phase has no room for a move of this type, or `None` if it has."""
    if table.phase == "stack":
        return None if move.type == mv.STACK or same(move, mv.KEEP) else "stack"
    if is_in_play(table):
        if move.type in (mv.PLAY, mv.FLIP, mv.CHANCE, mv.PICK_UP):
            return None
        if move.type == mv.DECIDE and listing.decisions(table):
            return None
        if move.type == mv.STACK:
            return "no-stack"
        return "play" if move.type == mv.SWAP else "no-choice"
    if table.phase != "swap":
        options = listing.by_the_settings(table, table.turn)
        return None if any(move.type == option.type for option in options) else "choice"
    if move.type == mv.SWAP or move.type == mv.STACK:
        return None if move.type == mv.SWAP else "no-stack"
    return "show" if table.rules.swap == "choose" else "exchange"


def _swap_fault(table: Table, player: Seat, swap: Move) -> Refusal:
    way = table.rules.swap
    sides = holds(player.hand, swap.cards) and holds(player.face_up, swap.given)
    code: Code = "bad-swap" if sides and not (way == "stock" and len(swap.cards)) else "wrong-zone"
    if way == "hand":
        return code, "uneven" if sides else "sides"
    return code, "stock" if way == "stock" else "show"


def _play_fault(table: Table, seat: int, play: Move) -> Refusal | None:
    player, top = table.seats[seat], top_of(table)
    at = first_misfit(table, play) if play.ranks[0] != play.ranks[-1] else 0
    allowed = at < 0 or (at == 0 and fits(table, play.ranks[0], top))
    if not plays.let_by_plugins(table, seat, [play], [allowed])[0]:
        ahead = where_it_fails(table, play)
        rank = play.ranks[len(ahead.pile) - len(table.pile)]
        return misfit(table.rules, rank, top_of(ahead), ahead.call) or "house-rule", None
    if not plays.may_finish(table, player, play):
        return "no-finish", None
    is_bound = plays.must_match(table, plays.plain_sets(table, seat, top), top)
    if is_bound and not plays.matches(table, play.ranks[0], top):
        return "must-match", None
    return ("must-open", None) if table.phase == "open" else None


def where_it_fails(table: Table, play: Move) -> Table:
    """The table with those cards of a sequence on the pile that come before its first misfit."""
    is_mixed = len(play.ranks) > 0 and play.ranks[0] != play.ranks[-1]
    at = max(first_misfit(table, play), 0) if is_mixed else 0
    return with_on_top(table, play.cards[:at], play.ranks[:at])


def _shape_fault(table: Table, player: Seat, play: Move) -> Refusal | None:
    """What is wrong with the cards of a play, whatever lies on the pile."""
    rules, cards = table.rules, play.cards
    is_mixed, is_run = play.ranks[0] != play.ranks[-1], is_sequence(rules, cards)
    reach = player.zone() if is_mixed and is_run else plays.within_reach(table, player)
    if not holds(reach, cards) or not plays.may_reach(table, player, cards):
        return "wrong-zone", "sequence" if is_mixed and rules.sequences != "none" else "face-up"
    if play.as_rank != NO_RANK:
        if not len(rules.joker_as) or not has_joker(cards):
            return "bad-name", "no-joker" if len(rules.joker_as) else "rules"
        if play.as_rank not in rules.joker_as:
            return "bad-name", None
    has_others = play.as_rank != NO_RANK and plays.may_count_as(cards, play.as_rank) != cards
    if has_others or (is_mixed and not is_run):
        return "mixed-ranks", None
    if len(cards) <= plays.most_in_a_play(table, player):
        return None
    if plays.plays_singly(table, player):
        return "one-card", None
    return None if is_mixed else ("too-many", None)
