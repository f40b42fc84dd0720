"""Progress, when a game ends, and who is placed where."""

from .settings import Rules
from .table import Ending, Reason, Table, is_in, is_over


def distance_to_end(table: Table) -> int:
    """A weighted count of the cards in play. Once play has begun, only a plugin can raise it."""
    total = 3 * len(table.stock) + len(table.pile)
    for player in table.seats:
        total += 2 * (len(player.face_up) + len(player.face_down))
        total += len(player.hand) + player.hidden + len(player.reserve)
    return total + len(table.seats) - len(table.finished) - len(table.resigned)


def setback_of(table: Table) -> int:
    """How far plugins have raised the distance above its lowest."""
    return max(distance_to_end(table) - table.lowest, 0)


def note_progress(table: Table) -> None:
    """Update the stall count. Progress is a new lowest distance, so every game must end."""
    now = distance_to_end(table)
    if now < table.lowest:
        table.lowest, table.stall = now, 0


def is_decided(rules: Rules, players: int, finished: int, resigned: int) -> bool:
    """Whether the game ends, once this many players have gone out and resigned."""
    return (finished > 0 and rules.ending == "first-wins") or players - finished - resigned <= 1


def end_if_decided(table: Table, reason: Reason) -> None:
    if is_decided(table.rules, len(table.seats), len(table.finished), len(table.resigned)):
        end(table, reason)


def end_if_stalled(table: Table) -> None:
    if not is_over(table) and table.stall >= table.rules.stall_limit:
        end(table, "stalled")


def end(table: Table, reason: Reason) -> None:
    table.ending = Ending(places(table, reason), reason)
    table.phase = "over"
    table.swapped = b""
    table.question = None
    table.queued = ()


def places(table: Table, reason: Reason) -> list[list[int]]:
    """Rank the seats: those who went out, those still in, and those who resigned.

    The first player to resign is placed last.
    """
    still_in = [seat for seat in range(len(table.seats)) if is_in(table, seat)]
    middle = by_cards_owned(table, still_in) if reason == "stalled" else [still_in]
    out = [[seat] for seat in table.finished]
    return out + middle + [[seat] for seat in table.resigned[::-1]]


def by_cards_owned(table: Table, seats: list[int]) -> list[list[int]]:
    counts = sorted({table.seats[seat].count() for seat in seats})
    tied = [[seat for seat in seats if table.seats[seat].count() == count] for count in counts]
    if table.rules.ending == "first-wins" and len(tied) > 2:
        return [tied[0], [seat for seat in seats if seat not in tied[0]]]
    return tied
