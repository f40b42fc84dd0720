"""Why a move is illegal. This module explains a refusal, and never decides whether to refuse."""

from dataclasses import dataclass
from typing import final

from . import listing, plays
from . import moves as mv
from .cards import HIDDEN, NO_RANK, ONE, among, has_joker, holds, without
from .kinds import is_among
from .moves import Cause, Code, Move, bare, same
from .pile import fits, misfit, top_of, under_attack, with_on_top
from .sequences import first_misfit, is_sequence, twin_of
from .table import NOBODY, Seat, Table, is_in, is_in_play


@final
@dataclass
class Refusal:
    """A code, with the facts that explain it. A fact that does not apply keeps its default."""

    code: Code
    cause: Cause | None = None
    cards: bytes = b""
    top: int = HIDDEN
    top_rank: int = NO_RANK  # What `top` counts as.
    ranks: bytes = b""
    moves: list[Move] | None = None
    seat: int = NOBODY
    count: int | None = None
    needs_advice: bool = False  # Whether to add what the seat could play instead.


def refusal_of(table: Table, seat: int, move: Move) -> Refusal:
    """The first reason why `seat` may not make `move`. A spectator is `NOBODY`."""
    if table.ending is not None:
        return Refusal("game-over")
    if seat == NOBODY and listing.mover_of(table, move) != seat:
        return Refusal("out-of-turn", "spectator", seat=table.turn)
    if not 0 <= seat < len(table.seats):
        return Refusal("out-of-turn", "no-seat")
    if move.inner is not None and (move.number != seat or seat == table.turn):
        return Refusal(
            "out-of-turn", "own-turn" if move.number == seat else "other-seat", seat=seat
        )
    if move.inner is not None or seat == table.turn:
        if is_withheld(table, seat, move):
            is_play = bare(move).type == mv.PLAY and len(bare(move).cards) > 0
            return Refusal("house-rule", None if is_play else "move")
        if move.inner is None or listing.has_room(table, seat, move.inner.type):
            fault = _fault(table, seat, bare(move))
            if fault is not None:
                return fault
            if move.inner is not None and move.inner.type == mv.PLAY:
                cause: Cause = listing.why_not_out_of_turn(table, move.inner) or "no-burn"
                top, rank = table.pile[-1], table.ranks[-1]
                return Refusal("out-of-turn", cause, top=top, top_rank=rank, seat=table.turn)
    if not is_in(table, seat):
        return Refusal("out-of-turn", "not-in", seat=seat)
    has_swapped = table.phase == "swap" and listing.has_swapped(table, seat)
    return Refusal("out-of-turn", "swapped" if has_swapped else "turn", seat=table.turn)


def is_withheld(table: Table, seat: int, move: Move) -> bool:
    """Whether the settings list a refused move, so that a plugin's offer must have left it out."""
    if not is_in(table, seat):
        return False
    twin = twin_of(table.rules, table.seats[seat], move)
    return is_among(twin, listing.by_the_settings(table, seat))


def _fault(table: Table, seat: int, move: Move) -> Refusal | None:
    """The reason why `move` would be illegal on the turn of `seat`."""
    player = table.seats[seat]
    cause = _phase_fault(table, move)
    if cause is not None:
        choices = listing.by_the_settings(table, table.turn) if cause == "choice" else None
        return Refusal("wrong-phase", cause, moves=choices)
    if move.type == mv.CHOOSE:
        return Refusal("bad-choice", moves=listing.moves_of(table, seat))
    if move.type == mv.PLAY and not len(move.cards):
        return Refusal("no-cards")
    # A face-down card gets the same answer as any card elsewhere, or trying it would reveal it.
    held = player.hand + player.face_up
    missing = without(move.cards, held) + without(move.given, held)
    if len(missing) and table.phase != "decide":
        return Refusal("not-held", cards=missing)
    if move.type == mv.DECIDE:
        return Refusal("bad-choice", moves=listing.one_for_each_option(listing.decisions(table)))
    if move.type == mv.SWAP:
        return _swap_fault(table, player, move)
    if move.type == mv.STACK:
        return _stack_fault(table, player, move)
    if move.type == mv.PLAY:
        return _shape_fault(table, player, move) or _play_fault(table, seat, move)
    if move.type != mv.FLIP:
        return _chance_or_pick_up_fault(table, player, move)
    if len(player.zone()):
        return Refusal("wrong-zone", "face-down")
    if not 0 <= move.number < len(player.face_down):
        return Refusal("bad-index", count=len(player.face_down))
    return _off_the_pile(table, "must-answer", b"", True)


def _phase_fault(table: Table, move: Move) -> Cause | None:
    """The reason why this phase allows no move of this type, or `None` if it does."""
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
    misplaced = among(swap.cards, player.face_up) + among(swap.given, player.hand)
    is_wrong_zone = len(misplaced) > 0 or (way == "stock" and len(swap.cards) > 0)
    code: Code = "wrong-zone" if is_wrong_zone else "bad-swap"
    if way == "hand":
        return Refusal(code, "sides" if is_wrong_zone else "uneven", cards=misplaced)
    if way == "stock":
        return Refusal(code, "stock", count=len(table.stock))
    return Refusal(code, "show")


def _stack_fault(table: Table, player: Seat, stack: Move) -> Refusal:
    if not holds(player.hand, stack.cards):
        return Refusal("wrong-zone", "stack", cards=stack.cards)
    if not 0 <= stack.number < len(table.seats):
        return Refusal("bad-stack", "no-seat")
    if not listing.may_stack_on(table, stack.number):
        return Refusal("bad-stack", "own")
    return Refusal("bad-stack", cards=stack.cards, seat=stack.number)


def _chance_or_pick_up_fault(table: Table, player: Seat, move: Move) -> Refusal | None:
    if not holds(player.zone(), move.cards):
        return Refusal("wrong-zone", "face-up", cards=move.cards)
    if under_attack(table):
        if move.type == mv.CHANCE:
            return _off_the_pile(table, "must-answer", b"", True)
        return Refusal("cannot-lay", cards=move.cards)
    stuck = not listing.plays_and_flips(table)
    if move.type == mv.CHANCE:
        cause = listing.why_no_chance(table, stuck)
        return Refusal("must-play" if cause == "chance" else "no-chance", cause) if cause else None
    code, to_lay = listing.why_no_pick_up(table, stuck), listing.cards_to_lay(table, player)
    if code == "must-play":
        return Refusal(code, "play" if len(player.zone()) else "flip")
    if code == "house-rule":
        return Refusal(code)
    if code is None and len(to_lay):
        return Refusal("must-lay", cards=to_lay)
    return Refusal(code or "cannot-lay", cards=move.cards)


def _play_fault(table: Table, seat: int, play: Move) -> Refusal | None:
    player, top, is_in_turn = table.seats[seat], top_of(table), seat == table.turn
    is_mixed = play.ranks[0] != play.ranks[-1]
    at = first_misfit(table, play) if is_mixed else 0
    allowed = at < 0 or (at == 0 and fits(table, play.ranks[0], top))
    if not plays.let_by_plugins(table, seat, [plays.as_judged(table, seat, play)], [allowed])[0]:
        ahead, at = where_it_fails(table, play), max(at, 0)
        code = misfit(table.rules, play.ranks[at], top_of(ahead), ahead.call)
        if code is None:
            return Refusal("house-rule")
        cards = ONE[play.cards[at]] if is_mixed else play.cards
        return _off_the_pile(ahead, code, cards, is_in_turn and at == 0)
    if not plays.may_finish(table, player, play):
        named = b"" if play.as_rank == NO_RANK else ONE[play.as_rank]
        return Refusal("no-finish", cards=play.cards, ranks=named)
    is_bound = plays.must_match(table, plays.plain_sets(table, seat, top), top)
    if is_bound and not plays.matches(table, play.ranks[0], top):
        return _off_the_pile(table, "must-match", play.cards, is_in_turn)
    if table.phase == "open":
        return Refusal("must-open", cards=play.cards, needs_advice=True)
    return None


def _off_the_pile(table: Table, code: Code, cards: bytes, needs_advice: bool) -> Refusal:
    """Make a refusal whose reason is the top of the pile."""
    rank = top_of(table)
    top = table.pile[table.ranks.rindex(rank)]
    return Refusal(code, cards=cards, top=top, top_rank=rank, needs_advice=needs_advice)


def where_it_fails(table: Table, play: Move) -> Table:
    """Return the table just before the first card of a sequence that does not fit."""
    is_mixed = len(play.ranks) > 0 and play.ranks[0] != play.ranks[-1]
    at = max(first_misfit(table, play), 0) if is_mixed else 0
    return with_on_top(table, play.cards[:at], play.ranks[:at])


def _shape_fault(table: Table, player: Seat, play: Move) -> Refusal | None:
    """What is wrong with the cards of a play, whatever lies on the pile."""
    rules, cards = table.rules, play.cards
    is_mixed, is_run = play.ranks[0] != play.ranks[-1], is_sequence(rules, cards)
    reach = player.zone() if is_mixed and is_run else plays.within_reach(table, player)
    if not holds(reach, cards) or not plays.may_reach(table, player, cards):
        cause: Cause = "sequence" if is_mixed and rules.sequences != "none" else "face-up"
        return Refusal("wrong-zone", cause, cards=without(cards, player.zone()))
    if play.as_rank != NO_RANK:
        if not len(rules.joker_as) or not has_joker(cards):
            return Refusal("bad-name", "no-joker" if len(rules.joker_as) else "rules")
        if play.as_rank not in rules.joker_as:
            return Refusal("bad-name", ranks=rules.joker_as)
    has_others = play.as_rank != NO_RANK and plays.may_count_as(cards, play.as_rank) != cards
    if has_others or (is_mixed and not is_run):
        return Refusal("mixed-ranks", cards=cards)
    if len(cards) <= plays.most_in_a_play(table, player):
        return None
    if plays.plays_singly(table, player):
        return Refusal("one-card", cards=cards)
    return None if is_mixed else Refusal("too-many", cards=cards, count=rules.play_limit)
