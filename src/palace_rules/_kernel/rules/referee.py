"""What plugins can do to the table, and how it is put in order afterwards."""

from .cards import ONE, among, merged, of_rank, ranks_of, sorted_cards, without
from .endings import note_progress
from .knowledge import as_seen
from .log import Asked, Burned, Moved, Note, Noted, Place, Shown, TurnGiven
from .secret_order import in_secret_order
from .steps import burn_pile, draw, forget_last_play, go_out_if_done
from .table import Question, Table, is_before_play, is_in, is_in_play, is_over, next_seat, reveal


def let_plugins_act(table: Table, mover: int, was_before_play: bool) -> None:
    """Run `on_start` if play has just begun, or else `on_move`."""
    plugins = table.plugins
    if plugins is None or not plugins.acts or is_over(table) or is_before_play(table):
        return
    first = table.turn if was_before_play else mover
    usual, table.turn_giver = next_to_move(table), ""
    changed = plugins.on_start(table) if was_before_play else plugins.on_move(table)
    for places in range(len(table.seats)):
        seat = (first + places) % len(table.seats)
        if seat in changed and is_in(table, seat) and not is_over(table):
            table.own(seat)
            draw(table, seat)
            go_out_if_done(table, seat)
    note_progress(table)
    if is_over(table):
        table.turn = first
    else:
        settle_turn(table)
        if not was_before_play and next_to_move(table) != usual:
            record_given_turn(table, mover, usual)
        put_next_question(table)


def settle_turn(table: Table) -> None:
    """Make sure that no turn, choice or question belongs to a seat that has left the game."""
    if not is_in(table, table.turn):
        drop_choice(table)
        close_question(table)
    give_turn(table, next_to_move(table))


def next_to_move(table: Table) -> int:
    """The seat to move, or the one that will be once the question is answered."""
    return table.turn if table.question is None else table.question.waits


def record_given_turn(table: Table, mover: int, usual: int) -> None:
    """Log which plugin, if any, has given the turn to another seat than the `usual` one."""
    if table.turn_giver == "":
        return
    skipped, seat = b"", usual
    while seat != next_to_move(table):
        if seat != mover and is_in(table, seat):
            skipped = skipped + ONE[seat]
        seat = next_seat(table, seat)
        if seat == mover:  # The turn has gone back to an earlier seat, not on past the later ones.
            skipped = b""
            break
    table.record(TurnGiven(table.turn_giver, skipped))


def give_turn(table: Table, seat: int) -> None:
    """`seat` moves next, once any question is answered. If it is not in, the next seat does."""
    if not is_in(table, seat):
        seat = next_seat(table, seat)
    question = table.question
    if question is None:
        table.turn = seat
    else:
        table.question = Question(question.plugin, question.options, seat, question.phase)


def drop_choice(table: Table) -> None:
    if table.phase == "choose":
        table.phase, table.turn = "play", next_seat(table, table.turn)


def ask(table: Table, plugin: str, seat: int, options: list[str]) -> None:
    drop_choice(table)
    close_question(table)
    table.question = Question(plugin, options, table.turn, table.phase)
    table.phase, table.turn = "decide", seat
    table.record(Asked(plugin, seat, options))


def put_next_question(table: Table) -> None:
    """Open the first queued question, unless another question or a choice is open."""
    if not table.queued:
        return
    queue = [each for each in table.queued if is_in(table, each[1])]
    if queue and is_in_play(table):
        plugin, seat, options = queue.pop(0)
        ask(table, plugin, seat, list(options))
    table.queued = tuple(queue)


def close_question(table: Table) -> None:
    question = table.question
    if question is not None:
        table.question, table.phase = None, question.phase
        give_turn(table, question.waits)


def write_note(table: Table, plugin: str, note: Note) -> None:
    notes = {name: old for name, old in table.notes if name != plugin}
    if note is not None:
        notes[plugin] = note
    table.notes = tuple([(name, notes[name]) for name in sorted(notes)])
    table.record(Noted(plugin, note))


def cards_at(table: Table, place: Place) -> bytes:
    """The cards at `place`, in the order in which they are moved."""
    zone, seat = place
    if zone == "pile":
        return table.pile
    if zone == "stock":
        return table.stock
    if zone == "burned":
        return sorted_cards(table.burned)
    player = table.seats[seat]
    if zone == "hand":  # In plain card order, the seen cards would tell where the others lie.
        return among(player.hand, table.seen) + without(player.hand, table.seen)
    if zone == "face-up":
        return player.face_up
    return player.face_down if zone == "face-down" else player.reserve


def first_at(table: Table, place: Place, count: int) -> bytes:
    """Up to `count` cards from the top of the pile, or from the front of any other place."""
    cards = cards_at(table, place)
    return cards[max(len(cards) - count, 0) :] if place[0] == "pile" else cards[:count]


def of_rank_at(table: Table, place: Place, rank: int) -> bytes:
    if place[0] == "pile":
        return bytes([table.pile[at] for at in range(len(table.pile)) if table.ranks[at] == rank])
    if place[0] == "hand":
        table.hand_was_searched = True
    return of_rank(cards_at(table, place), rank)


def move_cards(table: Table, plugin: str, source: Place, to: Place, cards: bytes) -> None:
    shown = as_seen(table, cards)
    take(table, source, cards)
    put(table, plugin, source, to, cards, shown)


def trade(table: Table, plugin: str, places: list[Place]) -> list[Place]:
    """The cards of each place go to the next, all at once. It returns the places that changed."""
    rows = [cards_at(table, place) for place in places]
    shown = [as_seen(table, row) for row in rows]
    for at, place in enumerate(places):
        take(table, place, rows[at])
    for at, place in enumerate(places):
        put(table, plugin, place, places[(at + 1) % len(places)], rows[at], shown[at])
    return [place for at, place in enumerate(places) if len(rows[at]) or len(rows[at - 1])]


def burn(table: Table, plugin: str, seat: int) -> None:
    if not len(table.pile):
        return
    table.record(Burned(plugin, seat, table.pile, "plugin"))
    burn_pile(table)
    drop_choice(table)
    if table.rules.burner_leads:
        give_turn(table, seat)


def take(table: Table, place: Place, cards: bytes) -> None:
    zone, seat = place
    if not len(cards):
        return
    if zone == "pile":
        kept = [at for at in range(len(table.pile)) if table.pile[at] not in cards]
        table.ranks = bytes([table.ranks[at] for at in kept])
        table.pile = without(table.pile, cards)
        disturb_pile(table)
    elif zone == "stock":
        table.stock = without(table.stock, cards)
    elif zone == "burned":
        table.burned = without(table.burned, cards)
    else:
        player = table.own(seat)
        player.hand = without(player.hand, cards)
        player.face_up = without(player.face_up, cards)
        player.face_down = without(player.face_down, cards)
        player.reserve = without(player.reserve, cards)


def put(table: Table, plugin: str, source: Place, to: Place, cards: bytes, shown: bytes) -> None:
    """Add `cards` to a place. `shown` is what everybody knew of them at `source`."""
    zone, seat = to
    if not len(cards):
        return
    if zone == "pile":
        table.pile += cards
        table.ranks += ranks_of(cards)
        disturb_pile(table)
    elif zone == "stock":
        table.stock += as_they_arrive(table, source, cards, shown)
    elif zone == "burned":
        table.burned += cards
    else:
        player = table.own(seat)
        if zone == "hand":
            player.hand = merged(player.hand, cards)
        elif zone == "face-up":
            player.face_up = merged(player.face_up, cards)
        elif zone == "reserve":
            player.reserve += cards
        else:
            player.face_down += as_they_arrive(table, source, cards, shown)
            table.seen = without(table.seen, cards)
    if zone in ("pile", "burned", "reserve", "face-up"):
        reveal(table, cards)
        shown = cards
    table.record(Moved(plugin, source, to, cards, shown))


def as_they_arrive(table: Table, source: Place, cards: bytes, shown: bytes) -> bytes:
    """`cards` in the order that they take in the stock or face down. No event tells this order."""
    if source[0] != "hand":
        return cards
    return among(cards, shown) + in_secret_order(table, without(cards, shown))


def disturb_pile(table: Table) -> None:
    forget_last_play(table)
    drop_choice(table)


def show(table: Table, plugin: str, source: Place, cards: bytes, to: int) -> None:
    """Show `cards` to the seat `to`, or with `NOBODY` to all."""
    if to < 0 and source[0] == "hand":
        reveal(table, cards)
    if len(cards):
        table.record(Shown(plugin, source, to, cards, cards if to < 0 else as_seen(table, cards)))
