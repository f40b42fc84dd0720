"""When a game ends, and who is placed where."""

from itertools import groupby

from .._rules.decks import dealt_to_hand
from .._rules.lookup import lookup_of
from .._rules.rule_set import RuleSet
from .._table.drafts import Table
from .._table.result import Reason, Result
from .._table.state import Phase, State
from .seats import seats_in


def is_decided(
    rules: RuleSet, players: int, finished: tuple[int, ...], resigned: tuple[int, ...]
) -> bool:
    """Whether going out and resigning have ended the game. The other end is a stall."""
    if finished and rules.ending == "first-wins":
        return True
    return players - len(finished) - len(resigned) <= 1


def why_over(table: State | Table) -> Reason | None:
    """What has ended the game, if anything has. `turn` is still with the seat that moved last."""
    if is_decided(table.rules, len(table.players), table.finished, table.resigned):
        return "played-out" if table.turn in table.finished else "resigned"
    return "stalled" if table.stall >= table.rules.stall_limit else None


def ends(table: Table) -> bool:
    """End the game, if it is over."""
    reason = why_over(table)
    if reason:
        table.result = result_of(table, reason)
        table.phase = Phase.OVER
        table.is_over = True
        table._playable = None
        table.swapped = ()
    return reason is not None


def result_of(state: State | Table, reason: Reason) -> Result:
    """Those who went out, then those still in, then those who resigned, the first of them last."""
    still_in = sorted(seats_in(state))
    middle = _by_cards_owned(state, still_in) if reason == "stalled" else [tuple(still_in)]
    out = [(seat,) for seat in state.finished]
    resigned = [(seat,) for seat in reversed(state.resigned)]
    return Result(tuple(out + middle + resigned), reason)


def _by_cards_owned(state: State | Table, seats: list[int]) -> list[tuple[int, ...]]:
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
    comes within `stall_limit` moves, each of which has one choice at most.
    """
    table, hands = players * 2 * rules.table_size, players * dealt_to_hand(rules)
    turns = (3 * (cards - table - hands) + 2 * table + hands + players) * rules.stall_limit
    return players + turns * (2 if lookup_of(rules).keeps_last_count else 1)
