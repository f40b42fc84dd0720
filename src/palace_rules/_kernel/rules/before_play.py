"""All that comes before play: the deal, the exchange, stacking, the leader and the start card."""

from .cards import JOKER, ONE, TWO, merged, of_rank, rank_of, ranks_of, sorted_cards, without
from .endings import distance_to_end
from .log import Swapped
from .moves import STACK, Move
from .pile import add_to_pile
from .settings import Rules, has_exchange, has_stacking
from .steps import from_stock, give_up, into_hand
from .table import Plugins, Seat, Table, from_dealers_left, is_in, reveal, seats_in


def deal(rules: Rules, plugins: Plugins | None, players: int, deck: bytes, dealer: int) -> Table:
    """The cards go out one at a time, from the dealer's left: face down, face up, then in hand."""
    down = rules.table_size
    shown = down if rules.swap == "choose" else 2 * down
    dealt = players * (2 * down + rules.deal_size)
    table = Table(rules, plugins, [], deck[dealt:], dealer)
    for seat in range(players):
        own = deck[(seat - dealer - 1) % players : dealt : players]
        table.seats.append(
            Seat(sorted_cards(own[shown:]), sorted_cards(own[down:shown]), own[:down], b"")
        )
        reveal(table, own[down:shown])
    if has_exchange(rules):
        table.turn = from_dealers_left(table)[0]
    else:
        end_round(table)
    table.lowest = distance_to_end(table)
    return table


def prepare(table: Table, seat: int, move: Move) -> None:
    """Make a swap, or stack a card."""
    if move.type == STACK:
        stack(table, move.cards, move.number)
    else:
        exchange(table, seat, move)
        if seat == table.turn:
            pass_on(table)
        else:
            table.swapped = merged(table.swapped, ONE[seat])
    table.lowest = distance_to_end(table)


def exchange(table: Table, seat: int, swap: Move) -> None:
    player, taken = table.own(seat), swap.cards
    with_stock = table.rules.swap == "stock"
    if with_stock:
        taken = sorted_cards(from_stock(table, len(swap.given)))
        table.stock += swap.given
    else:
        player.hand = merged(without(player.hand, taken), swap.given)
    player.face_up = merged(without(player.face_up, swap.given), taken)
    reveal(table, taken)
    table.record(Swapped(seat, swap.given, taken, "stock" if with_stock else "hand"))


def stack(table: Table, card: bytes, on: int) -> None:
    give_up(table, table.own(table.turn), card)
    owner = table.own(on)
    owner.face_up = merged(owner.face_up, card)
    table.tell("stacked", table.turn, card, on)
    if len(table.stock):
        into_hand(table, table.turn, from_stock(table, 1), "stock")


def pass_on(table: Table) -> None:
    """Give the turn to the next seat that has not had a turn in this round."""
    order = from_dealers_left(table)
    for seat in order[order.index(table.turn) + 1 :]:
        if is_in(table, seat) and seat not in table.swapped:
            table.turn = seat
            return
    end_round(table)


def end_round(table: Table) -> None:
    """Start the next phase: stacking after the exchange, and play after stacking."""
    table.swapped = b""
    if table.phase == "swap" and has_stacking(table.rules):
        table.phase, table.turn = "stack", seats_in(table)[0]
        return
    table.phase = "open" if table.rules.open_lowest else "play"
    # A plugin sees the table while the leader is found, so it must be a sound one.
    table.turn, table.lowest = seats_in(table)[0], distance_to_end(table)
    table.turn = leader(table)
    if table.rules.start_card != "none" and len(table.stock):
        turn_start_card(table)


def leader(table: Table) -> int:
    rules, seats = table.rules, seats_in(table)
    keys = {} if table.plugins is None else table.plugins.lead_keys(table, seats)
    if keys:
        return min(keys, key=lambda seat: keys[seat])
    for rank in range(TWO, JOKER + 1):
        if rules.lead == "left-of-dealer" or rules.powers[rank].wild:
            continue
        for seat in seats:
            if rules.lead == "lowest-showing" and len(of_rank(table.seats[seat].face_up, rank)):
                return seat
        for seat in seats:
            if len(of_rank(table.seats[seat].hand, rank)):
                return seat
    return seats[0]


def turn_start_card(table: Table) -> None:
    rules, cards = table.rules, from_stock(table, 1)
    while (
        rules.start_card == "plain" and len(table.stock) and rules.powers[rank_of(cards[-1])].wild
    ):
        cards += from_stock(table, 1)
    add_to_pile(table, cards, ranks_of(cards))
    reveal(table, cards)
    table.tell("started", table.turn, cards)
