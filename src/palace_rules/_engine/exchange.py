"""The steps before play: the exchange, the leader and the start card."""

from .._cards.card_set import cards_in, mask_of
from .._rules.rule_set import RuleSet
from .._table.drafts import Table
from .._table.moves import Swap
from .._table.state import Phase
from .seats import from_dealers_left, seats_in
from .zones import AnyTable


def has_exchange(rules: RuleSet) -> bool:
    return rules.swap != "none" and rules.table_size > 0


def has_swapped(table: AnyTable, seat: int) -> bool:
    """In the exchange, whether `seat` has had its turn, or has swapped ahead of it."""
    order = from_dealers_left(table)
    return seat in table.swapped or order.index(seat) < order.index(table.turn)


def begin_exchange(table: Table) -> None:
    if has_exchange(table.rules):
        table.turn = from_dealers_left(table)[0]
    else:
        _begin_play(table)


def exchange(table: Table, seat: int, swap: Swap) -> None:
    player, given = table.players[seat], swap.face_up._cards
    with_stock = table.rules.swap == "stock"
    if with_stock:
        count = given.bit_count()
        taken = mask_of(table.stock[:count])
        table.stock = table.stock[count:] + cards_in(given)
    else:
        taken = swap.hand._cards
        player._hand = player._hand ^ taken | given
    player._face_up = player._face_up ^ given | taken
    table._seen |= taken
    if table._listener:
        table._listener.swapped(seat, given, taken, "stock" if with_stock else "hand")
    if seat == table.turn:
        pass_the_exchange(table)
    else:
        table.swapped = tuple(sorted((*table.swapped, seat)))


def pass_the_exchange(table: Table) -> None:
    """The next seat that has yet to swap does so. If there is none, play begins."""
    order = from_dealers_left(table)
    for seat in order[order.index(table.turn) + 1 :]:
        if seat not in table.resigned and seat not in table.swapped:
            table.turn = seat
            return
    _begin_play(table)


def _begin_play(table: Table) -> None:
    table.turn = _leader(table)
    table.phase = Phase.OPEN if table.rules.open_lowest else Phase.PLAY
    table.swapped = ()
    if table.rules.start_card != "none" and table.stock:
        _turn_start_card(table)


def _leader(table: Table) -> int:
    seats, lead = seats_in(table), table.rules.lead
    if lead == "left-of-dealer":
        return seats[0]
    # In the order that settles a tie between equal ranks, since `min` keeps the first.
    held = [(seat, table.players[seat]._hand) for seat in seats]
    if lead == "lowest-showing":
        held = [(seat, table.players[seat]._face_up) for seat in seats] + held
    tame = ~table._lookup.wild
    claims = [(seat, card._rank) for seat, cards in held for card in cards_in(cards & tame)]
    return min(claims, key=lambda claim: claim[1])[0] if claims else seats[0]


def _turn_start_card(table: Table) -> None:
    stock, count = table.stock, 1
    passed_over = table._lookup.wild if table.rules.start_card == "plain" else 0
    while count < len(stock) and stock[count - 1]._bit & passed_over:
        count += 1
    table.pile, table.stock = stock[:count], stock[count:]
    table._seen |= mask_of(table.pile)
    if table._listener:
        table._listener.started(table.pile)
