"""The steps that move cards. Each step logs what it did, for the events."""

from .cards import ONE, merged, rank_of, ranks_of, sorted_cards, without
from .endings import end_if_decided
from .knowledge import as_seen
from .log import Burned, Drew, Source
from .moves import Move
from .pile import add_to_pile, burn_cause, effect_of, end_call, run_on_top
from .table import NOBODY, Effect, Seat, Table, reveal


def give_up(table: Table, player: Seat, cards: bytes) -> None:
    """Remove `cards` from the hand or the face-up cards, and show them to everybody."""
    player.hand = without(player.hand, cards)
    player.face_up = without(player.face_up, cards)
    reveal(table, cards)


def put_down(table: Table, mover: Seat, play: Move, count: int) -> Effect:
    """Put cards on the pile as a play of `count` cards, which may burn it or reverse play."""
    rules = table.rules
    give_up(table, mover, play.cards)
    table.tell("played", table.turn, play.cards, play.as_rank)
    add_to_pile(table, play.cards, play.ranks)
    table.last_player = table.turn if rules.keeps_last_player else NOBODY
    table.last_count = count if rules.keeps_last_count else 0
    effect = effect_of(table, count)
    if effect.burns:
        if table.log is not None:
            cause = burn_cause(rules, table.ranks[-1], run_on_top(rules, table.ranks))
            table.record(Burned(None, table.turn, table.pile, cause or "plugin"))
        burn_pile(table)
    if effect.reverses:
        reverse(table)
    return effect


def burn_pile(table: Table) -> None:
    table.burned = table.burned + table.pile
    clear_pile(table)


def clear_pile(table: Table) -> None:
    table.pile = table.ranks = b""
    forget_last_play(table)


def forget_last_play(table: Table) -> None:
    table.last_player, table.last_count = NOBODY, 0
    end_call(table)


def reverse(table: Table) -> None:
    table.direction = -table.direction
    table.tell("reversed", table.turn, b"", table.direction)


def lay(table: Table, mover: Seat, card: bytes) -> None:
    """A card goes on the pile without its power, just before the pile is taken."""
    give_up(table, mover, card)
    table.pile = table.pile + card
    table.ranks = table.ranks + ranks_of(card)
    table.tell("laid", table.turn, card)


def take_pile(table: Table, mover: Seat) -> None:
    leaving = b""
    for card in table.pile:
        if table.rules.powers[rank_of(card)].leaves:
            leaving = leaving + ONE[card]
    if len(leaving):
        table.tell("removed", table.turn, leaving)
        table.burned = table.burned + leaving
    taken = without(table.pile, leaving)
    if table.rules.pick_up_to == "hand":
        mover.hand = merged(mover.hand, taken)
        table.tell("picked-up-to-hand", table.turn, taken)
    else:
        mover.reserve = mover.reserve + taken
        table.tell("picked-up-to-reserve", table.turn, taken)
    clear_pile(table)


def draw(table: Table, seat: int) -> None:
    """Fill the hand from the reserve and then the stock. Then refill or take the table cards."""
    rules, player = table.rules, table.seats[seat]
    if len(player.reserve) and len(player.hand) < rules.hand_size:
        cards = player.reserve[: rules.hand_size - len(player.hand)]
        player.reserve = player.reserve[len(cards) :]
        into_hand(table, seat, cards, "reserve")
    if len(table.stock) and len(player.hand) < rules.hand_size:
        into_hand(table, seat, from_stock(table, rules.hand_size - len(player.hand)), "stock")
    lacking = rules.table_size - len(player.face_up)
    if rules.face_up_play == "any-time" and len(table.stock) and lacking > 0:
        cards = from_stock(table, lacking)
        player.face_up = merged(player.face_up, cards)
        reveal(table, cards)
        table.tell("drew-face-up", seat, cards)
    if rules.face_up_play == "to-hand" and len(player.face_up) and not len(player.hand):
        table.tell("took-face-up", seat, player.face_up)
        player.hand, player.face_up = player.face_up, b""
    if rules.face_down_play == "to-hand" and len(player.face_down) and not len(player.zone()):
        first, player.face_down = player.face_down[:1], player.face_down[1:]
        into_hand(table, seat, first, "face-down")


def from_stock(table: Table, count: int) -> bytes:
    cards, table.stock = table.stock[:count], table.stock[count:]
    return cards


def into_hand(table: Table, seat: int, cards: bytes, source: Source) -> None:
    player = table.seats[seat]
    player.hand = merged(player.hand, cards)
    if table.log is not None:
        table.record(Drew(seat, source, cards, as_seen(table, cards)))


def go_out_if_done(table: Table, seat: int) -> None:
    if not table.seats[seat].count():
        table.finished = table.finished + ONE[seat]
        table.tell("went-out", seat)
        end_if_decided(table, "played-out")


def throw_in(table: Table, seat: int) -> None:
    """Show and burn all the cards of a seat that resigns."""
    player = table.seats[seat]
    cards = sorted_cards(player.hand + player.face_up + player.face_down + player.reserve)
    table.seats[seat] = Seat(b"", b"", b"", b"")
    table.burned = table.burned + cards
    reveal(table, cards)
    table.resigned = table.resigned + ONE[seat]
    table.tell("resigned", seat, cards)
