"""The facts of a refusal. `check` decides it, and `wording` makes the sentence."""

from typing import assert_never

from .._cards.card_set import CardSet, card_set
from .._table.moves import (
    Chance,
    Choose,
    Flip,
    Move,
    OutOfTurn,
    PickUp,
    Play,
    Swap,
    TurnMove,
    bare,
    check_is_move,
)
from .._table.refusal import Cause, Code, Facts, IllegalMoveError, refused
from .._table.state import Phase, State
from .._table.view import View
from .check import check, check_chance, choices, has_room, pick_up_terms, plugins_on_pick_up
from .exchange import has_swapped
from .listing import acting_seat
from .plays import legal_cards, plugins_on_play, ranks_that_would_do
from .seats import seats_in
from .zones import AnyTable, face_down_count, zone


def why_illegal(state: State | View, move: Move) -> IllegalMoveError | None:
    """The error that `apply` would raise, or `None` if `move` is legal.

    It depends only on what the moving seat knows, so it is safe to send to that seat.

    Args:
        state: A `State`, or a `View`, which stands for its own seat.
        move: Any move.
    """
    seat = acting_seat(state, None)
    if isinstance(state, State) and type(move) is OutOfTurn:
        seat = move.seat
    code = check(state, seat, move)
    return code and refusal(state, seat, move, code)


def refusal(table: AnyTable, seat: int | None, move: Move, code: Code) -> IllegalMoveError:
    check_is_move(move)
    facts: Facts = {}
    if seat is None and code != "game-over":
        facts = {"cause": "spectator", "seat": table.turn}
    elif seat is not None and code == "out-of-turn":
        facts = _why_not_now(table, seat, move)
    elif seat is not None and code != "game-over":
        facts = _facts(table, seat, bare(move), code)
    return refused(code, facts, table.rules)


def advice(table: AnyTable, seat: int) -> Facts:
    """What the seat to move can do with the pile as it is."""
    if legal_cards(table, seat):
        return {"ranks": ranks_that_would_do(table, seat)}
    return {"instead": "pick-up" if check_chance(table, 0) else "chance"}


def _why_not_now(table: AnyTable, seat: int, move: Move) -> Facts:
    if type(move) is OutOfTurn:
        if move.seat != seat:
            return {"cause": "other-seat", "seat": seat}
        if seat == table.turn:
            return {"cause": "own-turn", "seat": seat}
        if type(move.move) is Play and has_room(table, seat, Play):
            uppermost = table.pile[-1]
            cause: Cause = "no-burn" if move.move.rank is uppermost.rank else "other-rank"
            return {"cause": cause, "seat": table.turn, "top": uppermost}
    if seat not in seats_in(table):
        return {"cause": "not-in", "seat": seat}
    if table.phase is Phase.SWAP and has_swapped(table, seat):
        return {"cause": "swapped", "seat": table.turn}
    return {"cause": "turn", "seat": table.turn}


def _facts(table: AnyTable, seat: int, move: TurnMove, code: Code) -> Facts:
    player, cards = table.players[seat], cards_of(move)
    match code:
        case "wrong-phase":
            return _wrong_phase(table, move)
        case "not-held":
            return {"cards": cards - player.hand - player.face_up}
        case "wrong-zone" | "bad-swap" if type(move) is Swap:
            return _bad_swap(table, seat, move, code)
        case "wrong-zone" if type(move) is Flip:
            return {"cause": "face-down"}
        case "wrong-zone":
            return {"cause": "face-up", "cards": cards - card_set(zone(player))}
        case "bad-index":
            return {"count": face_down_count(player)}
        case "bad-choice":
            return {"moves": choices(table)}
        case "house-rule":
            on_play = type(move) is Play and plugins_on_play(table, seat, move, True)
            _, plugin = on_play or plugins_on_pick_up(table, seat)
            name = plugin.name if plugin else ""
            return {"plugin": name, "cards": cards} if on_play else {"plugin": name}
        case "not-on" | "must-answer" | "too-low" | "too-high" | "must-match":
            top = next(card for card in reversed(table.pile) if card.rank is table.top)
            facts: Facts = {"cards": cards, "top": top} if cards else {"top": top}
            return facts | advice(table, seat) if seat == table.turn else facts
        case "must-open":
            return Facts(cards=cards) | advice(table, seat)
        case "no-chance":
            return {"cause": "rules" if table.rules.chance_card == "never" else "stock"}
        case "must-play":
            return {
                "cause": "chance" if type(move) is Chance else "play" if zone(player) else "flip"
            }
        case "must-lay":
            return {"cards": card_set(int(pick_up_terms(table, seat, legal_cards(table, seat))))}
    return {"cards": cards} if cards else {}


def cards_of(move: TurnMove) -> CardSet:
    """The cards that `move` names."""
    if type(move) is Swap:
        return move.face_up | move.hand
    if type(move) is Play:
        return move.cards
    if type(move) is PickUp:
        return CardSet(move.card or ())
    if type(move) is Flip or type(move) is Chance or type(move) is Choose:
        return CardSet()
    assert_never(move)


def _wrong_phase(table: AnyTable, move: TurnMove) -> Facts:
    if table.phase is Phase.CHOOSE:
        return {"cause": "choice", "moves": choices(table)}
    if table.phase is not Phase.SWAP:
        return {"cause": "play" if type(move) is Swap else "no-choice"}
    return {"cause": "show" if table.rules.swap == "choose" else "exchange"}


def _bad_swap(table: AnyTable, seat: int, swap: Swap, code: Code) -> Facts:
    player, rules = table.players[seat], table.rules
    if rules.swap == "choose":
        return {"cause": "show"}
    if rules.swap == "stock":
        return {"cause": "stock", "count": len(table.stock)}
    if code == "bad-swap":
        return {"cause": "uneven"}
    return {"cause": "sides", "cards": (swap.face_up & player.hand) | (swap.hand & player.face_up)}
