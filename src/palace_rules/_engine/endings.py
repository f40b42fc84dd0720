"""When a game ends, and who is placed where."""

from itertools import groupby

from .._values.rules import RuleSet
from .._values.state import Phase, Reason, Result, State, build_state
from .seats import seats_in


def is_decided(
    rules: RuleSet, players: int, finished: tuple[int, ...], resigned: tuple[int, ...]
) -> bool:
    """Whether going out and resigning have ended the game. The other end is a stall."""
    if finished and rules.ending == "first-wins":
        return True
    return players - len(finished) - len(resigned) <= 1


def ended(state: State, reason: Reason) -> State:
    return build_state(
        state.rules, state.players, state.stock, state.pile, state._burned, state._seen,
        state.turn, state.dealer, state.direction, Phase.OVER, state.finished, state.resigned,
        state.stall, result_of(state, reason),
    )  # fmt: skip


def result_of(state: State, reason: Reason) -> Result:
    """Those who went out, then those still in, then those who resigned, the first of them last."""
    still_in = sorted(seats_in(state))
    middle = _by_cards_owned(state, still_in) if reason == "stalled" else [tuple(still_in)]
    out = [(seat,) for seat in state.finished]
    resigned = [(seat,) for seat in reversed(state.resigned)]
    return Result(tuple(out + middle + resigned), reason)


def _by_cards_owned(state: State, seats: list[int]) -> list[tuple[int, ...]]:
    def owned(seat: int) -> int:
        return state.players[seat].card_count

    places = [tuple(tied) for _, tied in groupby(sorted(seats, key=owned), key=owned)]
    if state.rules.ending == "first-wins" and len(places) > 2:
        return [places[0], tuple(seat for seat in seats if seat not in places[0])]
    return places


def longest_game(players: int, cards: int, rules: RuleSet) -> int:
    """A number of moves that no game exceeds.

    Count 3 for a stock card, 2 for a face-up or face-down card, 1 for any other card in play and
    1 for a player who is in. No move raises that sum, progress lowers it, and progress or the end
    comes within `stall_limit` moves.
    """
    table, hands = players * 2 * rules.table_size, players * rules.hand_size
    return players + (3 * (cards - table - hands) + 2 * table + hands + players) * rules.stall_limit
