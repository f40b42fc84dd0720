"""The facts of a refusal. The kernel gives its code, and `wording` makes the sentence."""

from __future__ import annotations

from typing import cast

from .._cards.card import CARD_AT, Rank
from .._cards.card_set import card_set
from .._kernel.rules import listing
from .._kernel.rules import refusal_codes as reasons
from .._kernel.rules.cards import rank_of
from .._kernel.rules.moves import PLAY, is_plain
from .._kernel.rules.pile import top_of
from .._kernel.rules.sequences import twin_of
from .._kernel.rules.table import NOBODY, Table, is_in
from .._rules.decks import promises_jokers
from .._values.hooks import Hooks
from .._values.illegal_move import Cause, Code, Facts, IllegalMoveError, refused
from .._values.moves import (
    Chance,
    Flip,
    Move,
    OutOfTurn,
    Play,
    Stack,
    Swap,
    TurnMove,
    bare,
    cards_of,
    check_is_move,
    public_move,
    public_moves,
)
from .._values.phases import Phase
from .._values.state import State
from .._values.view import View
from .listing import acting_seat, legal_moves


def why_illegal(state: State | View, move: Move) -> IllegalMoveError | None:
    """The error that `apply` would raise, or `None` if `move` is legal.

    It depends only on what the moving seat knows, so it is safe to send to that seat.

    Args:
        state: A `State`, or a `View`, which stands for its own seat.
        move: Any move.
    """
    seat = acting_seat(state, None)
    check_is_move(move)
    if isinstance(state, State):
        seat = listing.mover_of(state._inner, move._inner)
    return refusal_for(state, seat, move)


def refusal_for(state: State | View, seat: int, move: Move) -> IllegalMoveError | None:
    table = state._inner
    if listing.mover_of(table, move._inner) == seat and listing.is_legal(table, move._inner):
        return None
    return refusal(state, seat, move)


def refusal(state: State | View, seat: int, move: Move) -> IllegalMoveError:
    """The error for a move that `seat` may not make."""
    code = cast(Code, reasons.reason_against(state._inner, seat, move._inner))
    facts: Facts = {}
    if code == "out-of-turn":
        facts = _why_not_now(state, seat, move)
    elif code == "house-rule":
        facts = _who_bars(state._inner, seat, move)
    elif code != "game-over":
        facts = _facts(state, seat, bare(move), code)
    return refused(code, facts, state.rules)


def ranks_that_would_do(state: State | View) -> tuple[Rank, ...]:
    return tuple(map(Rank, reasons.ranks_that_would_do(state._inner, promises_jokers(state.rules))))


def _advice(state: State | View) -> Facts:
    """What the seat to move can do with the pile as it is."""
    kinds = {type(move) for move in legal_moves(state)}
    if Play in kinds:
        return {"ranks": ranks_that_would_do(state)}
    return {"instead": "chance" if Chance in kinds else "pick-up"}


def _why_not_now(state: State | View, seat: int, move: Move) -> Facts:
    table = state._inner
    if seat == NOBODY and not (isinstance(state, State) and move == OutOfTurn(seat, bare(move))):
        return {"cause": "spectator", "seat": table.turn}
    if not 0 <= seat < len(table.seats):
        return {"cause": "no-seat"}
    if type(move) is OutOfTurn:
        if move.seat != seat:
            return {"cause": "other-seat", "seat": seat}
        if seat == table.turn:
            return {"cause": "own-turn", "seat": seat}
        if type(move.move) is Play and listing.has_room(table, seat, PLAY):
            cause: Cause = "no-burn" if move.move.rank == table.ranks[-1] else "other-rank"
            cause = cause if is_plain(move.move._inner) else "plain"
            return Facts(cause=cause, seat=table.turn) | _pile_card(table, len(table.pile) - 1)
    if not is_in(table, seat):
        return {"cause": "not-in", "seat": seat}
    if state.phase is Phase.SWAP and listing.has_swapped(table, seat):
        return {"cause": "swapped", "seat": table.turn}
    return {"cause": "turn", "seat": table.turn}


def _pile_card(table: Table, at: int) -> Facts:
    card, rank = table.pile[at], table.ranks[at]
    facts = Facts(top=CARD_AT[card])
    return facts if rank == rank_of(card) else facts | {"as_rank": Rank(rank)}


def _who_bars(table: Table, seat: int, move: Move) -> Facts:
    hooks, inner = cast(Hooks, table.plugins), bare(move)._inner
    is_play = inner.type == PLAY
    facts = Facts(cards=cards_of(move)) if is_play else Facts()
    if reasons.is_withheld(table, seat, move._inner):
        listed = public_move(twin_of(table.rules, table.seats[seat], move._inner))
        offers = hooks.offers_in_turn(table, seat, listing.by_the_settings(table, seat))
        barring = [name for name, moves in offers if listed not in moves] or [""]
        return (facts or {"cause": "move", "moves": (bare(move),)}) | {"plugin": barring[0]}
    if not is_play:
        return {"plugin": hooks.on_pick_up(table, seat, table.rules.voluntary_pick_up)[1]}
    ahead = reasons.where_it_fails(table, inner)
    fits, first = hooks.on_fit(ahead, inner.ranks[len(ahead.pile) - len(table.pile)], True)
    return Facts(plugin=hooks.on_play(table, seat, inner.cards, fits)[1] or first) | facts


def _facts(state: State | View, seat: int, move: TurnMove, code: Code) -> Facts:
    table = state._inner
    player, cards = table.seats[seat], cards_of(move)
    match code:
        case "wrong-phase":
            return _wrong_phase(state, move)
        case "not-held":
            return {"cards": cards - card_set(player.hand) - card_set(player.face_up)}
        case "wrong-zone" | "bad-swap" if type(move) is Swap:
            return _bad_swap(state, seat, move, code)
        case "wrong-zone" if type(move) is Flip:
            return {"cause": "face-down"}
        case "wrong-zone" if type(move) is Stack:
            return {"cause": "stack", "cards": cards}
        case "wrong-zone":
            is_mixed = type(move) is Play and not move.rank and state.rules.sequences != "none"
            cause: Cause = "sequence" if is_mixed else "face-up"
            return {"cause": cause, "cards": cards - card_set(player.zone())}
        case "bad-stack" if type(move) is Stack:
            if not 0 <= move.seat < len(table.seats):
                return {"cause": "no-seat"}
            if move.seat != seat and state.rules.stack_face_up == "own":
                return {"cause": "own"}
            return {"cards": cards, "seat": move.seat}
        case "bad-index":
            return {"count": len(player.face_down)}
        case "bad-choice":
            return {"moves": legal_moves(state)}
        case "bad-name":
            if not state.rules.joker_as or max(cards).rank is not Rank.JOKER:
                return {"cause": "no-joker" if state.rules.joker_as else "rules"}
            return {"ranks": tuple(sorted(state.rules.joker_as))}
        case "too-many":
            return {"cards": cards, "count": state.rules.play_limit}
        case "not-on" | "must-answer" | "too-low" | "too-high" | "must-match":
            return _misfit(state, seat, move, code)
        case "must-open":
            return Facts(cards=cards) | _advice(state)
        case "no-chance":
            return {"cause": "rules" if state.rules.chance_card == "never" else "stock"}
        case "must-play":
            return {
                "cause": "chance" if type(move) is Chance else "play" if player.zone() else "flip"
            }
        case "must-lay":
            return {"cards": card_set(listing.cards_to_lay(table, player))}
        case "no-finish" if type(move) is Play and move.as_rank:
            return {"cards": cards, "ranks": (move.as_rank,)}
    return {"cards": cards} if cards else {}


def _misfit(state: State | View, seat: int, move: TurnMove, code: Code) -> Facts:
    table = ahead = state._inner
    cards = cards_of(move)
    if type(move) is Play and not move.rank and code != "must-match":
        ahead = reasons.where_it_fails(table, move._inner)
        cards = card_set(move._inner.cards[len(ahead.pile) - len(table.pile) :][:1])
    facts = Facts(cards=cards) if cards else Facts()
    facts |= _pile_card(ahead, ahead.ranks.rindex(top_of(ahead)))
    return facts | _advice(state) if seat == table.turn and ahead.pile == table.pile else facts


def _wrong_phase(state: State | View, move: TurnMove) -> Facts:
    if state.phase in (Phase.CHOOSE, Phase.DECIDE):
        choices = listing.by_the_settings(state._inner, state.turn)
        return {"cause": "choice", "moves": public_moves(choices)}
    if state.phase is Phase.STACK:
        return {"cause": "stack"}
    if type(move) is Stack:
        return {"cause": "no-stack"}
    if state.phase is not Phase.SWAP:
        return {"cause": "play" if type(move) is Swap else "no-choice"}
    return {"cause": "show" if state.rules.swap == "choose" else "exchange"}


def _bad_swap(state: State | View, seat: int, swap: Swap, code: Code) -> Facts:
    player, rules = state.players[seat], state.rules
    if rules.swap == "choose":
        return {"cause": "show"}
    if rules.swap == "stock":
        return {"cause": "stock", "count": len(state.stock)}
    if code == "bad-swap":
        return {"cause": "uneven"}
    return {"cause": "sides", "cards": (swap.face_up & player.hand) | (swap.hand & player.face_up)}
