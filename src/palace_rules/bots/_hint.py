"""The hard level's move as advice, with reasons that are checked on the player's view."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from random import Random
from typing import Unpack, cast

from .._base.checks import instance
from .._base.errors import RuleSetError, StateError
from .._base.fields import FrozenPairs
from .._cards.card import Rank
from .._engine.listing import distinct_moves
from .._kernel.bots.greedy import PRECIOUS
from .._kernel.bots.guess import Guess, guess_by
from .._kernel.bots.ranks import worths
from .._kernel.bots.replies import cards_to_pick_up, odds_of_fitting, odds_of_no_play
from .._kernel.bots.tactics import Tactics, guess_near_the_end, safe_moves
from .._kernel.rules import moves as kernel
from .._kernel.rules.before_play import exchange
from .._kernel.rules.cards import among, holds, rank_of, ranks_of, without
from .._kernel.rules.equivalence import key_of_table
from .._kernel.rules.listing import as_listed, moves_of
from .._kernel.rules.plays import within_reach
from .._kernel.rules.table import Table, is_before_play, is_in_play, seats_in
from .._values.hints import Hint, Reason, ReasonCode, ReasonFacts
from .._values.view import View
from ._levels import HARD
from ._search import Choice


def hint(view: View) -> Hint:
    """Return the move that the hard level would make, and the reasons for it.

    The hint uses only what the view holds, so it gives no hidden card away. The same view always
    gives the same hint. If the player has no move at the moment, the hint's `move` is `None`.

    Raises:
        StateError: The game is over, or the view is a spectator's.

    Examples:
        >>> from palace_rules.bots import hint
        >>> state = palace.position(["4c Tc", "Ah"], pile="3d", rules="classic")
        >>> advice = hint(palace.view(state, 0))
        >>> advice.move, advice.reasons[0].code
        (Play('Tc'), 'goes-out')
    """
    known = instance(view, View, "The view")._inner
    if view.is_over or view.seat is None:
        cause = "the game is over" if view.is_over else "it is a spectator's"
        raise StateError(f"There is no hint for this view: {cause}.")
    if not moves_of(known, view.seat):
        return Hint(None, (_reason("not-your-turn", seat=view.turn),))
    # The first item of the key is the rules, whose repr can hold a plugin's address in memory.
    choice = HARD._search(view, Random(repr(key_of_table(known)[1:]))).choose()
    return Hint(choice.move, tuple(_reasons(view, choice)))


def _reason(code: ReasonCode, **facts: Unpack[ReasonFacts]) -> Reason:
    return Reason(code, cast(ReasonFacts, FrozenPairs(tuple(facts.items()))))


def _ranks(ranks: set[int]) -> tuple[Rank, ...]:
    return tuple(map(Rank, sorted(ranks)))


def _reasons(view: View, choice: Choice) -> list[Reason]:
    """The best reason that applies, after any proof. Shedding and keeping can go together."""
    known, seat, found = view._inner, view._inner.viewer, []
    guess = guess_by(known, seat)
    if choice.move is not None and guess is not None:
        move = as_listed(choice.move._inner, moves_of(known, seat))
        if goes_out := _going_out(guess, seat, move):
            return [goes_out]
        is_near_the_end = seat == known.turn and guess_near_the_end(known, seat)
        if is_near_the_end and not choice.proof and not safe_moves(guess, seat):
            return [_reason("cannot-stop")]
        with suppress(RuleSetError):  # A plugin failed, perhaps only on a guessed card.
            found = [*islice(_effects(view, guess, move), 1)]
        if not found and not choice.is_for_variety:
            found = [*_card_values(known, move)]
    if proof := choice.proof:
        (rival,) = (other for other in seats_in(known) if other != seat)
        return [
            _reason("wins-by-force" if proof.score > 0 else "longest-defence", seat=rival),
            *found,
        ]
    if choice.is_for_variety:
        return [_reason("breaks-circle", count=known.stall)]
    return found or [_reason("best-score")]


def _going_out(guess: Guess, seat: int, move: kernel.Move) -> Reason | None:
    if is_before_play(guess.table) or not Tactics().leads_out(guess, seat, move, 0):
        return None
    after = guess.after(move) if kernel.bare(move).type == kernel.PLAY else None
    return _reason(
        "goes-out",
        at_once=after is not None and seat in after.table.finished,
        may_be_interrupted=not Tactics(True).leads_out(guess, seat, move, 0),
    )


def _effects(view: View, guess: Guess, move: kernel.Move) -> Iterator[Reason]:
    """The reasons that say what the move does, or why there is no other move."""
    known, seat = view._inner, view._inner.viewer
    types = {kernel.bare(each).type for each in moves_of(known, seat)}
    if move.type in (kernel.FLIP, kernel.CHANCE):
        yield _reason("may-fit", odds=odds_of_fitting(guess, move))
        return
    if move.type == kernel.PICK_UP and not types & {kernel.PLAY, kernel.FLIP}:
        yield _reason("cannot-play")
    elif move.type != kernel.PICK_UP and not is_before_play(known):
        yield from _on_the_pile(guess, seat, move)
    if seat == known.turn and len(distinct_moves(view)) == 1:
        yield _reason("only-move")


def _on_the_pile(guess: Guess, seat: int, move: kernel.Move) -> Iterator[Reason]:
    after = guess.after(move)
    if after is None or not is_in_play(after.table):
        return
    table, played = after.table, guess.table.pile + kernel.bare(move).cards
    if kernel.bare(move).type == kernel.PLAY and holds(table.burned, played):
        yield _reason("burns", count=len(played), leads=table.turn == seat)
    elif table.turn == seat:
        if kernel.bare(move).type == kernel.PLAY:
            yield _reason("plays-again")
    elif len(table.pile) and (stuck := _stuck(after)):
        yield stuck


def _stuck(after: Guess) -> Reason | None:
    """The reason that the next player may be stuck. Low odds count only near that player's end."""
    rival, odds = after.table.turn, odds_of_no_play(after)
    player = after.table.seats[rival]
    if not odds or (odds < 0.5 and player.count() > 1):
        return None
    facts: ReasonFacts = {"seat": rival, "odds": odds}
    if odds == 1 and (count := cards_to_pick_up(after.table)):
        facts["count"] = count
    last = player.zone() if player.count() == 1 else b""
    if last and (len(after.unknown) == 1 or not among(last, after.unknown)):
        facts["ranks"] = _ranks(set(ranks_of(last)))
    return _reason("leaves-stuck", **facts)


def _card_values(known: Table, move: kernel.Move) -> Iterator[Reason]:
    """What the move does to the player's own cards, by how many ranks each can be played on."""
    seat, worth, move = known.viewer, worths(known), kernel.bare(move)
    if move.type == kernel.SWAP and known.phase == "swap" and known.rules.swap != "stock":
        after = known.copy()
        exchange(after, seat, move)
        player = after.seats[seat]
        poorest = min(worth[rank] for rank in ranks_of(player.face_up))
        if all(worth[rank] <= poorest for rank in ranks_of(player.hand)):
            yield _reason("best-face-up")
    if move.type not in (kernel.PLAY, kernel.PICK_UP):
        return
    plays = [kernel.bare(each) for each in moves_of(known, seat)]
    playable = {rank_of(card) for each in plays if each.type == kernel.PLAY for card in each.cards}
    player = known.seats[seat]
    if move.type == kernel.PICK_UP:
        taken = {rank for rank in ranks_of(known.pile) if not known.rules.powers[rank].leaves}
        if good := {rank for rank in taken if worth[rank] >= PRECIOUS}:
            yield _reason("takes-good-cards", ranks=_ranks(good))
            return
    elif len(playable) == 1:
        if seat == known.turn:
            yield _reason("only-rank", ranks=_ranks(playable))
        return
    else:
        worst = min(playable, key=worth.__getitem__)
        if worst in ranks_of(move.cards) and worth[worst] < PRECIOUS:
            held = ranks_of(player.hand + player.face_up)
            is_worst_held = all(worth[rank] >= worth[worst] for rank in held)
            count = ranks_of(move.cards).count(worst)
            yield _reason("sheds-worst", count=count, is_worst_held=is_worst_held)
    spent = max((worth[rank] for rank in ranks_of(move.cards)), default=0)
    kept = playable & set(ranks_of(without(within_reach(known, player), move.cards)))
    if kept := {rank for rank in kept if worth[rank] >= max(PRECIOUS, spent)}:
        yield _reason("keeps", ranks=_ranks(kept))
