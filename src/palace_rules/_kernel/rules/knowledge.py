"""Who knows which card, and guesses at the rest."""

from collections.abc import Callable

from .cards import HIDDEN, ONE, among, merged
from .secret_order import KEY_BYTES, needs_key
from .table import NOBODY, Seat, Table


def known_by(table: Table, viewer: int) -> Table:
    """The table without the cards that `viewer` does not know. `NOBODY` is a spectator."""
    known = table.copy()
    known.viewer, known.shuffle_key = viewer, b""
    known.stock = as_seen(table, table.stock)
    for seat in range(len(table.seats)):
        player = known.own(seat)
        player.face_down = ONE[HIDDEN] * len(player.face_down)
        if seat != viewer:
            shown = among(player.hand, table.seen)
            player.hidden += len(player.hand) - len(shown)
            player.hand = shown
    if viewer == table.turn and table.plugins is None and table.game.has_long_list is not table:
        known.cached_moves = table.cached_moves
    return known


def as_seen(table: Table, cards: bytes) -> bytes:
    """`cards`, with `HIDDEN` in place of each that has not been seen."""
    shown = ONE[HIDDEN] * len(cards)
    for at in range(len(cards)):
        if cards[at] in table.seen:
            shown = shown[:at] + ONE[cards[at]] + shown[at + 1 :]
    return shown


def size_of(table: Table) -> int:
    """How many cards the game has."""
    size = len(table.stock) + len(table.pile) + len(table.burned)
    for player in table.seats:
        size += player.count()
    return size


def deck_of(table: Table) -> bytes:
    """Find the game's deck by its size. No two possible decks have the same size."""
    size, nearest = size_of(table), table.rules.decks[0]
    for deck in table.rules.decks:
        if abs(len(deck) - size) < abs(len(nearest) - size):
            nearest = deck
    return nearest


def unknown_cards(known: Table) -> bytes:
    """The cards whose places the viewer does not know, in card order."""
    own = b"" if known.viewer == NOBODY else known.seats[known.viewer].hand
    return deck_of(known).translate(None, known.seen + own)


def hidden_places(known: Table) -> int:
    places = known.stock.count(HIDDEN)
    for player in known.seats:
        places += player.hidden + len(player.face_down)
    return places


def filled_in(known: Table, cards: bytes) -> Table:
    """The table on which `cards` lie in the hidden places of `known`."""
    table, used = known.copy(), 0
    for seat in range(len(known.seats)):
        player = known.seats[seat]
        down = used + player.hidden
        hand, used = merged(player.hand, cards[used:down]), down + len(player.face_down)
        table.seats[seat] = Seat(hand, player.face_up, cards[down:used], player.reserve)
    stock: list[int] = []
    for card in known.stock:
        stock.append(cards[used] if card == HIDDEN else card)
        used += card == HIDDEN
    table.stock = bytes(stock)
    return table


def random_index(count: int, random: Callable[[], float]) -> int:
    """A random number from 0 to count - 1. Only `Random.random` is the same in every Python."""
    fraction: float = random()
    return int(fraction * count)


def shuffled(cards: bytes, random: Callable[[], float]) -> bytes:
    row = list(cards)
    for last in range(len(row) - 1, 0, -1):
        other = random_index(last + 1, random)
        row[last], row[other] = row[other], row[last]
    return bytes(row)


def random_key(random: Callable[[], float]) -> bytes:
    return bytes([random_index(256, random) for _ in range(KEY_BYTES)])


def guessed(known: Table, random: Callable[[], float]) -> Table:
    """Fill the hidden places of a view at random. Every arrangement is equally likely."""
    table = filled_in(known, shuffled(unknown_cards(known), random))
    if needs_key(table.plugins):
        table.shuffle_key = random_key(random)
    return table
