"""The error for a refused move. The kernel finds the reason, and `wording` makes the sentence."""

from __future__ import annotations

from typing import cast

from .._cards.card import CARD_AT, Rank
from .._cards.card_set import unordered
from .._kernel.rules import advice, listing, refusals
from .._kernel.rules.cards import rank_of
from .._kernel.rules.kinds import expanded
from .._kernel.rules.moves import PLAY, named_row
from .._kernel.rules.plays import as_judged
from .._kernel.rules.sequences import twin_of
from .._kernel.rules.table import NOBODY, Table
from .._rules.decks import promises_jokers
from .._values import moves as mv
from .._values.hooks import Hooks
from .._values.illegal_move import Facts, IllegalMoveError, refused
from .._values.moves import Move, bare, cards_of, check_is_move, public_move, public_moves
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
    found = refusals.refusal_of(state._inner, seat, move._inner)
    facts = _public_facts(found)
    if found.needs_advice:
        facts |= _advice(state)
    if found.code == "house-rule":
        facts |= _who_forbids(state._inner, seat, move)
    return refused(found.code, facts, state.rules)


def _public_facts(found: refusals.Refusal) -> Facts:
    facts = Facts(cause=found.cause) if found.cause else Facts()
    if found.cards:
        facts["cards"] = unordered(found.cards)
    if found.top:
        facts["top"] = CARD_AT[found.top]
    if found.top_rank != rank_of(found.top):
        facts["as_rank"] = Rank(found.top_rank)
    if found.ranks:
        facts["ranks"] = tuple(map(Rank, found.ranks))
    if found.moves is not None:
        facts["moves"] = public_moves(found.moves)
    if found.seat != NOBODY:
        facts["seat"] = found.seat
    if found.count is not None:
        facts["count"] = found.count
    return facts


def ranks_that_would_do(state: State | View) -> tuple[Rank, ...]:
    ranks = advice.ranks_that_would_do(state._inner, promises_jokers(state.rules))
    return tuple(map(Rank, ranks))


def plays_that_would_do(state: State | View) -> tuple[Move, ...]:
    """One legal play of each rank, if a plugin allows a rank only with certain cards."""
    return public_moves(advice.plays_that_would_do(state._inner))


def _advice(state: State | View) -> Facts:
    """What the seat to move can do with the pile as it is."""
    types = {type(move) for move in move_kinds(state)}
    if mv.Play in types:
        facts, plays = Facts(ranks=ranks_that_would_do(state)), plays_that_would_do(state)
        return facts | {"moves": plays} if plays else facts
    offered = public_moves(listing.one_for_each_option(listing.decisions(state._inner)))
    facts = Facts(moves=offered) if offered else Facts()
    if mv.Chance in types:
        return facts | {"instead": "chance"}
    return facts | {"instead": "pick-up"} if mv.PickUp in types else facts


def _who_forbids(table: Table, seat: int, move: Move) -> Facts:
    """Which plugin forbids a move that the settings allow."""
    hooks, inner = cast(Hooks, table.plugins), bare(move)._inner
    is_play = inner.type == PLAY
    facts = Facts(cards=cards_of(move)) if is_play else Facts()
    if inner.as_rank:
        facts["ranks"] = (Rank(inner.as_rank),)
    if refusals.is_withheld(table, seat, move._inner):
        twin = public_move(twin_of(table.rules, table.seats[seat], move._inner))
        name = hooks.withholder(table, seat, expanded(listing.by_the_settings(table, seat)), twin)
        return (facts or {"moves": (bare(move),)}) | {"plugin": name}
    changers = [""]
    if is_play:
        ahead = refusals.where_it_fails(table, inner)
        rank = inner.ranks[len(ahead.pile) - len(table.pile) :][:1]
        fits = hooks.fits(ahead, rank, [True], changers)
        hooks.may_play(table, seat, [named_row(as_judged(table, seat, inner))], fits, changers)
    else:
        hooks.may_pick_up(table, seat, table.rules.voluntary_pick_up, changers)
    return Facts(plugin=changers[-1]) | facts
