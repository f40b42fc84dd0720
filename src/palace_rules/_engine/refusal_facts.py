"""The facts of a refusal. The kernel gives its code and cause, and `wording` makes the sentence."""

from __future__ import annotations

from typing import cast

from .._cards.card import CARD_AT, Rank
from .._cards.card_set import card_set
from .._kernel.rules import advice, listing, refusal_codes
from .._kernel.rules.cards import rank_of
from .._kernel.rules.equivalence import firsts
from .._kernel.rules.kinds import expanded
from .._kernel.rules.moves import PLAY, Cause, Code
from .._kernel.rules.pile import top_of
from .._kernel.rules.sequences import twin_of
from .._kernel.rules.table import NOBODY, Table
from .._rules.decks import promises_jokers
from .._values import moves as mv
from .._values.hooks import Hooks
from .._values.illegal_move import Facts, IllegalMoveError, refused
from .._values.moves import Move, TurnMove, bare, cards_of, check_is_move, public_move, public_moves
from .._values.state import State
from .._values.view import View
from .listing import acting_seat, move_kinds


def why_illegal(state: State | View, move: Move) -> IllegalMoveError | None:
    """Return the error that `apply` would raise for a move, or `None` if the move is legal.

    The error depends only on what the moving player knows, so it is safe to send to that player.

    Args:
        state: A `State` or a `View`. With a view, the move is checked for the viewer's seat.
        move: The move to check.

    Examples:
        >>> state = palace.position(["5c Jh Js", "4c Kd"], pile="9c", rules="classic")
        >>> print(palace.why_illegal(state, palace.Play("5c")))
        5c cannot go on 9c: play a nine or higher, a two or a ten.
        >>> print(palace.why_illegal(state, palace.Play("Jh")))
        None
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
    table = state._inner
    code, cause = refusal_codes.refusal_of(table, seat, move._inner)
    if cause == "no-seat" and seat == NOBODY:
        is_named = isinstance(state, State) and move == mv.OutOfTurn(seat, bare(move))
        cause = cause if is_named else "spectator"
    facts = Facts(cause=cause) if cause else Facts()
    if code == "out-of-turn":
        facts |= _whose_turn(table, seat, cause)
    elif code == "house-rule":
        facts |= _who_bars(table, seat, move)
    elif code != "game-over":
        facts |= _facts(state, seat, bare(move), code, cause)
    return refused(code, facts, state.rules)


def ranks_that_would_do(state: State | View) -> tuple[Rank, ...]:
    ranks = advice.ranks_that_would_do(state._inner, promises_jokers(state.rules))
    return tuple(map(Rank, ranks))


def plays_that_would_do(state: State | View) -> tuple[Move, ...]:
    """A play of each rank, if plugins make it too little to say which ranks would do."""
    return public_moves(advice.plays_that_would_do(state._inner))


def _advice(state: State | View) -> Facts:
    """What the seat to move can do with the pile as it is."""
    types = {type(move) for move in move_kinds(state)}
    if mv.Play in types:
        facts, plays = Facts(ranks=ranks_that_would_do(state)), plays_that_would_do(state)
        return facts | {"moves": plays} if plays else facts
    if mv.Chance in types:
        return {"instead": "chance"}
    return {"instead": "pick-up"} if mv.PickUp in types else {}


def _whose_turn(table: Table, seat: int, cause: Cause | None) -> Facts:
    if cause in ("plain", "other-rank", "no-burn"):
        return Facts(seat=table.turn) | _pile_card(table, len(table.pile) - 1)
    if cause == "no-seat":
        return {}
    return {"seat": seat if cause in ("other-seat", "own-turn", "not-in") else table.turn}


def _pile_card(table: Table, at: int) -> Facts:
    card, rank = table.pile[at], table.ranks[at]
    facts = Facts(top=CARD_AT[card])
    return facts if rank == rank_of(card) else facts | {"as_rank": Rank(rank)}


def _who_bars(table: Table, seat: int, move: Move) -> Facts:
    hooks, inner = cast(Hooks, table.plugins), bare(move)._inner
    is_play = inner.type == PLAY
    facts = Facts(cards=cards_of(move)) if is_play else Facts()
    if inner.as_rank:
        facts["ranks"] = (Rank(inner.as_rank),)
    if refusal_codes.is_withheld(table, seat, move._inner):
        twin = public_move(twin_of(table.rules, table.seats[seat], move._inner))
        offers = hooks.offers_in_turn(table, seat, expanded(listing.by_the_settings(table, seat)))
        barring = [name for name, moves in offers if twin not in moves] or [""]
        return (facts or {"moves": (bare(move),)}) | {"plugin": barring[0]}
    changers = [""]
    if is_play:
        ahead = refusal_codes.where_it_fails(table, inner)
        rank = inner.ranks[len(ahead.pile) - len(table.pile) :][:1]
        fits = hooks.fits(ahead, rank, [True], changers)
        hooks.may_play(table, seat, [inner.cards], fits, changers)
    else:
        hooks.may_pick_up(table, seat, table.rules.voluntary_pick_up, changers)
    return Facts(plugin=changers[-1]) | facts


def _facts(
    state: State | View, seat: int, move: TurnMove, code: Code, cause: Cause | None
) -> Facts:
    table = state._inner
    player, cards = table.seats[seat], cards_of(move)
    hand, face_up = card_set(player.hand), card_set(player.face_up)
    match code, cause:
        case "wrong-phase", "choice":
            return {"moves": public_moves(listing.by_the_settings(table, table.turn))}
        case "not-held", _:
            return {"cards": cards - hand - face_up}
        case "wrong-zone" | "bad-swap", "stock":
            return {"count": len(table.stock)}
        case _, "sides" if type(move) is mv.Swap:
            return {"cards": (move.face_up & hand) | (move.hand & face_up)}
        case "wrong-zone", "face-up" | "sequence":
            return {"cards": cards - card_set(player.zone())}
        case "bad-stack", None if type(move) is mv.Stack:
            return {"cards": cards, "seat": move.seat}
        case "bad-index", _:
            return {"count": len(player.face_down)}
        case "bad-choice", _ if type(move) is mv.Decide:
            listed = listing.decisions(table)
            one_of_each = firsts(table, seat, listed, lambda _, __, each: each.option)
            return {"moves": public_moves([*one_of_each.values()])}
        case "bad-choice", _:
            return {"moves": move_kinds(state)}
        case "bad-name", None:
            return {"ranks": tuple(sorted(state.rules.joker_as))}
        case "too-many", _:
            return {"cards": cards, "count": state.rules.play_limit}
        case "not-on" | "must-answer" | "too-low" | "too-high" | "must-match", _:
            return _misfit(state, seat, move, code)
        case "must-open", _:
            return Facts(cards=cards) | _advice(state)
        case "must-lay", _:
            return {"cards": card_set(listing.cards_to_lay(table, player))}
        case "no-finish", _ if type(move) is mv.Play and move.as_rank:
            return {"cards": cards, "ranks": (move.as_rank,)}
        case ("wrong-zone", "stack") | (_, None) if cards:
            return {"cards": cards}
    return {}


def _misfit(state: State | View, seat: int, move: TurnMove, code: Code) -> Facts:
    table = ahead = state._inner
    cards = cards_of(move)
    if type(move) is mv.Play and not move.rank and code != "must-match":
        ahead = refusal_codes.where_it_fails(table, move._inner)
        cards = card_set(move._inner.cards[len(ahead.pile) - len(table.pile) :][:1])
    facts = Facts(cards=cards) if cards else Facts()
    facts |= _pile_card(ahead, ahead.ranks.rindex(top_of(ahead)))
    return facts | _advice(state) if seat == table.turn and ahead.pile == table.pile else facts
