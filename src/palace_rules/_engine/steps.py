"""The steps that move cards. Each reports its own event, if somebody is listening."""

from .._cards.card import Card
from .._cards.card_set import mask_of
from .._rules.meanings import NO_EFFECT
from .._rules.plugin import Effect
from .._table.drafts import Seat, Table
from .._table.moves import Play
from .._table.pile import top_of
from .._table.state import Direction
from .effects import effect_of
from .move_lists import play_of
from .plays import check_fit

# What decides who moves next: the effect of a play, or the seat that the lead goes back to.
Outcome = Effect | int

_REVERSED = {direction: Direction(-direction) for direction in Direction}


def play(table: Table, mover: Seat, move: Play, joined: int) -> Effect:
    """Put the cards on the pile, where they join `joined` cards of the mover's last play."""
    cards = move._needs
    if cards & mover._hand == cards:
        mover._hand ^= cards
    else:
        mover._hand &= ~cards
        mover._face_up &= ~cards
    table._seen |= cards
    pile = table.pile = table.pile + move._in_order
    if table._listener:
        table._listener.played(table.turn, move.cards)
    lookup = table._lookup
    if lookup.keeps_last_play:
        _note_last_play(table, move._rank, joined + move._count)

    if len(pile) >= lookup.depth and pile[-lookup.depth]._rank == move._rank:
        effect = effect_of(table, pile, joined + move._count)
    else:
        effect = lookup.effects[move._rank][joined + move._count]
    if effect is not NO_EFFECT:
        if effect.burns:
            burn(table)
        if effect.reverses:
            reverse(table)
    return effect


def _note_last_play(table: Table, rank: int, count: int) -> None:
    lookup = table._lookup
    table.last_player = table.turn if lookup.keeps_last_player else None
    table.last_count = count if lookup.keeps_last_count else 0
    if table.call and lookup.tops[rank]:
        _end_call(table)


def _forget_last_play(table: Table) -> None:
    table.last_player, table.last_count = None, 0
    if table.call:
        _end_call(table)


def _end_call(table: Table) -> None:
    table.call = None
    if table._listener:
        table._listener.call_ended()


def burn(table: Table) -> None:
    if table._listener:
        table._listener.burned(table.turn, table.pile)
    table._burned |= mask_of(table.pile)
    table.pile = ()
    _forget_last_play(table)


def reverse(table: Table) -> None:
    table.direction = _REVERSED[table.direction]
    table._following = None
    if table._listener:
        table._listener.reversed(table.direction)


def flip(table: Table, mover: Seat, index: int) -> Outcome:
    card = mover.face_down[index]
    fits = _fits(table, card)
    mover.face_down = mover.face_down[:index] + mover.face_down[index + 1 :]
    if table._listener:
        table._listener.flipped(table.turn, index, card)
    return play(table, mover, play_of(card._bit), 0) if fits else pick_up(table, mover, card)


def take_a_chance(table: Table, mover: Seat) -> Outcome:
    card = table.stock[0]
    fits = _fits(table, card)
    table.stock = table.stock[1:]
    if table._listener:
        table._listener.chanced(table.turn, card)
    return play(table, mover, play_of(card._bit), 0) if fits else pick_up(table, mover, card)


def _fits(table: Table, turned: Card) -> bool:
    return not check_fit(table, table.turn, play_of(turned._bit))


def pick_up(table: Table, mover: Seat, laid: Card | None) -> Outcome:
    last = table.last_player
    outcome = NO_EFFECT if last is None else _lead_after_pick_up(table, last)
    if laid is not None:
        _lay(table, mover, laid)
    if table._lookup.leaving:
        _remove_leaving_cards(table)
    if table._listener:
        table._listener.picked_up(table.turn, table.pile, table.rules.pick_up_to)
    if table.rules.pick_up_to == "hand":
        mover._hand |= mask_of(table.pile)
    else:
        mover.reserve += table.pile
    table.pile = ()
    if table._lookup.keeps_last_play:
        _forget_last_play(table)
    return outcome


def _lead_after_pick_up(table: Table, last: int) -> Outcome:
    returns = table._lookup.returns_the_lead[top_of(table.pile, table._lookup)]
    return (
        last
        if returns and last not in (table.turn, *table.finished, *table.resigned)
        else NO_EFFECT
    )


def _lay(table: Table, mover: Seat, card: Card) -> None:
    if card._bit & mover._hand:
        mover._hand ^= card._bit
    else:
        mover._face_up &= ~card._bit
    table._seen |= card._bit
    table.pile += (card,)
    if table._listener:
        table._listener.laid(table.turn, card)


def _remove_leaving_cards(table: Table) -> None:
    if leaving := mask_of(table.pile) & table._lookup.leaving:
        if table._listener:
            cards = tuple([card for card in table.pile if card._bit & leaving])
            table._listener.removed(table.turn, cards)
        table._burned |= leaving
        table.pile = tuple([card for card in table.pile if not card._bit & leaving])


def draw(table: Table, mover: Seat) -> None:
    """Fill the hand from the reserve, then from the stock. Then see to the face-up cards."""
    lacking = table.rules.hand_size - mover._hand.bit_count()
    while lacking > 0:
        if reserve := mover.reserve:
            card = reserve[0]
            mover.reserve = reserve[1:]
        elif stock := table.stock:
            card = stock[0]
            table.stock = stock[1:]
        else:
            break
        mover._hand |= card._bit
        lacking -= 1
        if table._listener:
            table._listener.drew(table.turn, card, "reserve" if reserve else "stock", "hand")
    if table._lookup.moves_face_up:
        if table._lookup.face_up_any_time:
            _fill_face_up(table, mover)
        elif mover._face_up and not mover._hand:
            _take_face_up(table, mover)


def _fill_face_up(table: Table, mover: Seat) -> None:
    while mover._face_up.bit_count() < table.rules.table_size and (stock := table.stock):
        mover._face_up |= stock[0]._bit
        table._seen |= stock[0]._bit
        table.stock = stock[1:]
        if table._listener:
            table._listener.drew(table.turn, stock[0], "stock", "face-up")


def _take_face_up(table: Table, mover: Seat) -> None:
    if table._listener:
        table._listener.took_face_up(table.turn, mover.face_up)
    mover._hand, mover._face_up = mover._face_up, 0


def go_out(table: Table) -> None:
    table.finished += (table.turn,)
    table._following = None
    if table._listener:
        table._listener.went_out(table.turn)


def give_up(table: Table, seat: int) -> None:
    """Show and burn all the cards of a seat that resigns."""
    player = table.players[seat]
    cards = player._hand | player._face_up | mask_of(player.face_down + player.reserve)
    player._hand = player._face_up = 0
    player.face_down = player.reserve = ()
    table._burned |= cards
    table._seen |= cards
    table.resigned += (seat,)
    table._following = None
    if table._listener:
        table._listener.resigned(seat, cards)
