"""The table, and functions for the game's basic terms, such as `is_in` and `next_seat`."""

from typing import Final, Literal, Protocol, final

from .cards import ONE
from .log import Entry, Note, Step, StepName
from .moves import Move
from .settings import Rules

NOBODY: Final = -1

Queued = tuple[str, int, tuple[str, ...]]  # A question that waits: its plugin, seat and options.
PhaseName = Literal["swap", "stack", "open", "play", "choose", "decide", "over"]
Reason = Literal["played-out", "stalled", "resigned"]


@final
class Seat:
    def __init__(
        self, hand: bytes, face_up: bytes, face_down: bytes, reserve: bytes, hidden: int = 0
    ) -> None:
        self.hand = hand  # In card order, as the face-up cards are.
        self.face_up = face_up
        self.face_down = face_down
        self.reserve = reserve
        self.hidden = hidden  # In a view, how many more cards the hand has.

    def count(self) -> int:
        in_hand = len(self.hand) + self.hidden
        return in_hand + len(self.face_up) + len(self.face_down) + len(self.reserve)

    def zone(self) -> bytes:
        """The cards that the player plays from: the hand, or else the face-up cards."""
        return self.hand if len(self.hand) else self.face_up


@final
class Effect:
    """The effects of a play."""

    def __init__(self, burns: bool, reverses: bool, again: bool, skips: int) -> None:
        self.burns = burns
        self.reverses = reverses
        self.again = again
        self.skips = skips


@final
class Ending:
    def __init__(self, places: list[list[int]], reason: Reason) -> None:
        self.places = places
        self.reason = reason


@final
class Question:
    def __init__(self, plugin: str, options: list[str], waits: int, phase: PhaseName) -> None:
        self.plugin = plugin
        self.options = options
        self.waits = waits  # The seat that is to move once it is answered, and in which phase.
        self.phase = phase


class Plugins(Protocol):
    """All the plugins of a rule set. Each method is given the answers that the settings reach.

    Leaving compiled code is slow, so `fits` and `may_play` take many questions at once.
    """

    judges_ranks: bool
    judges_plays: bool
    judged_suits: bytes  # The ranks of which `may_play` is asked about every play, not every kind.
    has_effect: bool
    offers: bool
    acts: bool
    has_on_move: bool
    suits_before_play: bytes  # The ranks whose suits some hook reads.
    suits_in_play: bytes
    has_secret_order: bool
    is_legacy: bool  # Whether the game was saved in format 4 or earlier.

    def fits(self, table: "Table", ranks: bytes, fits: list[bool]) -> list[bool]: ...
    def may_play(
        self, table: "Table", seat: int, plays: list[bytes], allowed: list[bool]
    ) -> list[bool]:
        """Ask each plugin's `may_play` about `plays`, which are encoded by `named_row`."""

    def may_pick_up(self, table: "Table", seat: int, allowed: bool) -> bool: ...
    def effect(self, table: "Table", count: int, effect: Effect) -> Effect: ...
    def offer(self, table: "Table", seat: int, moves: list[Move]) -> list[Move]: ...
    def lead_keys(self, table: "Table", seats: list[int]) -> dict[int, tuple[int, ...]]:
        """The keys of the first plugin that gives any of `seats` one, in the order of `seats`."""

    def on_start(self, table: "Table") -> list[int]:
        """Call each plugin's `on_start`, and return the seats whose cards changed."""

    def on_move(self, table: "Table") -> list[int]:
        """Call each plugin's `on_move`, and return the seats whose cards changed."""


@final
class Game:
    """What a table shares with all its copies."""

    def __init__(self) -> None:
        self.has_long_list: Table | None = None  # The only one that may cache many moves.


@final
class Table:
    """A game, or what one viewer knows of it. Once a state or view holds it, it is not changed."""

    def __init__(
        self,
        rules: Rules,
        plugins: Plugins | None,
        seats: list[Seat],
        stock: bytes,
        dealer: int,
        game: Game | None = None,
    ) -> None:
        self.game = Game() if game is None else game
        self.rules = rules
        self.plugins = plugins
        self.seats = seats
        self.stock = stock
        self.dealer = dealer
        self.pile = b""
        self.ranks = b""  # The rank that each pile card counts as.
        self.burned = b""  # In no order, as `seen` is.
        self.seen = b""
        self.turn = dealer
        self.direction = 1
        self.phase: PhaseName = "swap"
        self.finished = b""  # Rows of seats.
        self.resigned = b""
        self.swapped = b""
        self.stall = 0
        self.lowest = 0  # The lowest that `distance_to_end` has been since play began.
        self.call = ""
        self.last_player = NOBODY
        self.last_count = 0
        self.ending: Ending | None = None
        self.question: Question | None = None
        self.queued: tuple[Queued, ...] = ()
        self.notes: tuple[tuple[str, Note], ...] = ()
        self.shuffle_key = b""  # See secret_order.py.
        self.viewer = NOBODY  # Whose view it is, if it is one.
        self.log: list[Entry] | None = None  # Where the steps say what they do, if anywhere.
        self.turn_giver = ""  # The last plugin that called `give_turn` in this move.
        self.hand_was_searched = False  # Whether a plugin looked for a rank in a hand in this move.
        self.cached_moves: list[Move] | None = None  # Those of the seat to move.

    def copy(self) -> "Table":
        """Return a copy that may be changed. To change a seat, first get it from `own`."""
        new = Table(self.rules, self.plugins, self.seats.copy(), self.stock, self.dealer, self.game)
        new.pile = self.pile
        new.ranks = self.ranks
        new.burned = self.burned
        new.seen = self.seen
        new.turn = self.turn
        new.direction = self.direction
        new.phase = self.phase
        new.finished = self.finished
        new.resigned = self.resigned
        new.swapped = self.swapped
        new.stall = self.stall
        new.lowest = self.lowest
        new.call = self.call
        new.last_player = self.last_player
        new.last_count = self.last_count
        new.ending = self.ending
        new.question = self.question
        new.queued = self.queued
        new.notes = self.notes
        new.shuffle_key = self.shuffle_key
        return new

    def own(self, seat: int) -> Seat:
        """Return the cards of `seat`, copied so that no other table shares them."""
        old = self.seats[seat]
        new = self.seats[seat] = Seat(old.hand, old.face_up, old.face_down, old.reserve, old.hidden)
        return new

    def tell(self, name: StepName, seat: int, cards: bytes = b"", number: int = 0) -> None:
        if self.log is not None:
            self.log.append(Step(name, seat, cards, number))

    def record(self, entry: Entry) -> None:
        if self.log is not None:
            self.log.append(entry)


def is_in(table: Table, seat: int) -> bool:
    """Whether there is such a seat, and it has neither gone out nor resigned."""
    return (
        0 <= seat < len(table.seats) and seat not in table.finished and seat not in table.resigned
    )


def from_dealers_left(table: Table) -> list[int]:
    count = len(table.seats)
    return [(table.dealer + 1 + place) % count for place in range(count)]


def seats_in(table: Table) -> list[int]:
    """The seats that are in, clockwise from the dealer's left."""
    return [seat for seat in from_dealers_left(table) if is_in(table, seat)]


def next_seat(table: Table, seat: int) -> int:
    """The first seat after `seat`, in the direction of play, that is in."""
    count = len(table.seats)
    for _ in range(count):
        seat = (seat + table.direction) % count
        if is_in(table, seat):
            break
    return seat


def rows_of_seats(table: Table) -> list[bytes]:
    """Each seat's hand, face-up cards, face-down cards and reserve."""
    rows: list[bytes] = []
    for player in table.seats:
        rows += [player.hand, player.face_up, player.face_down, player.reserve]
    return rows


def is_over(table: Table) -> bool:
    return table.ending is not None


def is_before_play(table: Table) -> bool:
    return table.phase == "swap" or table.phase == "stack"


def is_in_play(table: Table) -> bool:
    """Whether the seat to move has an ordinary turn."""
    return table.phase == "play" or table.phase == "open"


def nothing_to_draw(table: Table, player: Seat) -> bool:
    return not len(player.reserve) and not len(table.stock)


def reveal(table: Table, cards: bytes) -> None:
    """`cards` are shown to the table, so from now on everybody can follow them."""
    for card in cards:
        if card not in table.seen:
            table.seen = table.seen + ONE[card]
