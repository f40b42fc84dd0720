"""Putting a refusal into words. Whether a move is legal is decided in `legal`."""

from typing import TYPE_CHECKING

from .._values.card_set import CardSet, card_set, mask_of, mask_of_ranks
from .._values.cards import ALL_CARDS, Rank, a_rank, rank_name
from .._values.checks import wrong_type
from .._values.errors import IllegalMoveError
from .._values.moves import Flip, Move, PickUp, Play, Resign, Swap
from .._values.state import Phase, State
from .._values.words import counted, listed, quote
from .hooks import objector
from .known import Mover, Table
from .legal import (
    face_up_may_join,
    is_legal,
    may_move,
    may_not_finish,
    pick_up_terms,
    playable,
    swap_terms,
    zone,
)
from .pile import fitting, top_of
from .powers import misfit
from .tables import tables_of

if TYPE_CHECKING:
    from .._hosting.views import View


def why_illegal(state: "State | View", move: Move) -> IllegalMoveError | None:
    """The error that `apply` would raise, or `None` if `move` is legal.

    It depends only on what the mover knows, so it is safe to send to them.

    Args:
        state: A `State`, or a `View`, which gives `out-of-turn` unless its seat is to move.
        move: Any move.
    """
    in_turn = may_move(state)
    if in_turn and is_legal(state, move):
        return None
    return refusal(state, move, in_turn)


def game_over() -> IllegalMoveError:
    return IllegalMoveError("The game is over.", "game-over")


def refusal(state: Table, move: Move, in_turn: bool = True) -> IllegalMoveError:
    """The first reason against `move`, which is known to be illegal."""
    check_is_move(move)
    if state.phase is Phase.OVER:
        return game_over()
    if not in_turn:
        return IllegalMoveError(f"It is the turn of seat {state.turn}.", "out-of-turn")
    if state.phase is Phase.SWAP and not isinstance(move, Swap):
        return IllegalMoveError("Play has not begun: swap your cards or keep them.", "wrong-phase")
    if state.phase is Phase.PLAY and isinstance(move, Swap):
        return IllegalMoveError("Play has begun, so no cards can be swapped.", "wrong-phase")
    player = state.players[state.turn]
    match move:
        case Play(cards):
            return _not_held(player, cards) or _bad_play(state, player, move)
        case PickUp(card):
            laid = CardSet(card or ())
            return _not_held(player, laid) or _bad_pick_up(state, player, laid)
        case Swap(face_up, hand):
            return _not_held(player, face_up | hand) or _bad_swap(state, player, move)
        case Flip(index):
            return _bad_flip(player, index)


def check_is_move(move: object) -> None:
    if type(move) not in (Play, PickUp, Flip, Swap):
        error = wrong_type("The move", "a Play, PickUp, Flip or Swap", move)
        if isinstance(move, str):
            error = TypeError(f"{error} Read text with parse_move().")
        elif isinstance(move, Resign):
            error = TypeError(f"{error} Call resign(state, seat).")
        raise error


def _not_held(player: Mover, cards: CardSet) -> IllegalMoveError | None:
    # A face-down card gets the same answer as any card elsewhere, or trying it would reveal it.
    if missing := cards - player.hand - player.face_up:
        return IllegalMoveError(
            f"You do not have {listed(missing, 'or')} in your hand or face up.", "not-held"
        )
    return None


def _still_closed(cards: CardSet) -> IllegalMoveError:
    return IllegalMoveError(
        f"{listed(cards)} must stay face up until your hand is gone.", "wrong-zone"
    )


def _bad_play(state: Table, player: Mover, play: Play) -> IllegalMoveError:
    cards, rules = play.cards, state.rules
    if not cards:
        return IllegalMoveError("A play needs at least one card.", "no-cards")
    closed = cards - card_set(zone(player))
    if closed and not (tables_of(rules).any_time or face_up_may_join(state, player, cards._mask)):
        return _still_closed(closed)
    if not play._rank:
        return IllegalMoveError(f"Play one rank at a time, not {cards}.", "mixed-ranks")
    if not fitting(cards._mask, state.pile, rules):
        return _does_not_fit(state, cards, Rank(play._rank))
    if may_not_finish(state, player, cards._mask):
        return IllegalMoveError(f"You may not go out with {a_rank(Rank(play._rank))}.", "no-finish")
    top = Rank(top_of(state.pile, tables_of(rules)))
    return IllegalMoveError(
        f"You can match the {rank_name(top)}, so you must play {a_rank(top)} or a wild card.",
        "must-match",
    )


def _does_not_fit(state: Table, cards: CardSet, rank: Rank) -> IllegalMoveError:
    top = top_of(state.pile, tables_of(state.rules))
    code = misfit(rank, Rank(top) if top else None, state.rules)
    if code is None:
        name = objector(state.rules, rank, state.pile).name
        return IllegalMoveError(f"The house rule {quote(name)} bars {cards} here.", "house-rule")
    top_card = next(card for card in reversed(state.pile) if card.rank == top)
    return IllegalMoveError(f"{cards} cannot go on {top_card}: {_advice(state, Rank(top))}.", code)


def _advice(state: Table, top: Rank) -> str:
    """What does fit: `play a nine or higher, a two or a ten`."""
    rules = state.rules
    # Most games have no jokers, so they are named only where the rules promise some.
    ranks = [rank for rank in Rank if rank is not Rank.JOKER or rules.jokers]
    fits = fitting(mask_of(ALL_CARDS), state.pile, rules)
    options = [rank for rank in ranks if fits & mask_of_ranks([rank])]
    caps = rules.power(top).caps
    natural = [rank for rank in ranks if (rank <= top if caps else rank >= top)]
    if len(natural) > 1 and set(natural) <= set(options):
        others = [a_rank(rank) for rank in options if rank not in natural or rules.power(rank).wild]
        span = f"{a_rank(top)} or {'lower' if caps else 'higher'}"
        if len(others) == 1:
            return f"play {span}, or {others[0]}"
        return f"play {listed([span, *others], 'or')}"
    return f"play {listed(map(a_rank, options), 'or')}" if options else "nothing can"


def _bad_pick_up(state: Table, player: Mover, laid: CardSet) -> IllegalMoveError:
    if laid._mask & ~zone(player):
        return _still_closed(laid)
    lays = pick_up_terms(state, player, playable(state, player))
    if lays is None:
        if not state.pile:
            return IllegalMoveError("There is no pile to pick up.", "empty-pile")
        must = "You can play, so you must" if zone(player) else "You must flip a card"
        return IllegalMoveError(f"{must}: the pile cannot be picked up by choice.", "must-play")
    if lays:
        return IllegalMoveError(
            f"Name a card to lay on the pile, as in 'pick up {min(card_set(lays))}'.", "must-lay"
        )
    return IllegalMoveError("No card is laid here: just 'pick up'.", "cannot-lay")


def _bad_swap(state: Table, player: Mover, swap: Swap) -> IllegalMoveError:
    hand, most = swap_terms(state, player)
    if hand is None and (swap.hand or swap.face_up & player.hand):
        return IllegalMoveError(
            "Face-up cards are swapped with the stock here: your hand stays as it is.", "wrong-zone"
        )
    if misplaced := (swap.face_up & player.hand) | (swap.hand & player.face_up):
        return IllegalMoveError(
            f"Name face-up cards first and hand cards after 'for': move {listed(misplaced)}.",
            "wrong-zone",
        )
    given = counted(len(swap.face_up), "face-up card")
    if hand is None:
        return IllegalMoveError(f"You gave {given}, but the stock holds only {most}.", "bad-swap")
    taken = counted(len(swap.hand), "hand card")
    return IllegalMoveError(f"A swap must be even, not {given} for {taken}.", "bad-swap")


def _bad_flip(player: Mover, index: int) -> IllegalMoveError:
    if zone(player):
        return IllegalMoveError(
            "Face-down cards stay put until your hand and face-up cards are gone.", "wrong-zone"
        )
    count = player._face_down_count
    choice = f"flip 0 to flip {count - 1}" if count > 1 else "flip 0"
    return IllegalMoveError(f"There is no face-down card {quote(index)}: {choice}.", "bad-index")
