"""What a move did, for the events. An entry with `public` holds cards that may be secret."""

from typing import Literal, NamedTuple

Place = tuple[str, int]  # A zone and its seat, which is `NOBODY` for the pile, stock and burned.
Scalar = bool | int | str | None
Note = Scalar | tuple[Scalar, ...]
"""What a plugin can remember in a state: `None`, a bool, an int, a str, or a tuple of those."""
Source = Literal["reserve", "stock", "face-down"]
BurnCause = Literal["rank", "run", "plugin"]
StepName = Literal[
    "stacked", "started", "jumped-in", "followed-up", "flipped", "chanced", "played", "laid",
    "removed", "picked-up-to-hand", "picked-up-to-reserve", "reversed", "drew-face-up",
    "took-face-up", "called-higher", "called-lower", "call-ended", "named", "went-out", "skipped",
    "resigned",
]  # fmt: skip


class Step(NamedTuple):
    """Something that everybody sees."""

    name: StepName
    seat: int
    cards: bytes
    number: int  # A seat, an index, a rank or a direction, if the step has one.


class Swapped(NamedTuple):
    seat: int
    gave: bytes
    took: bytes
    source: Literal["hand", "stock"]


class Drew(NamedTuple):
    seat: int
    source: Source
    cards: bytes
    public: bytes  # `cards`, with `HIDDEN` for each that not everybody knows.


class Moved(NamedTuple):
    plugin: str
    source: Place
    to: Place
    cards: bytes
    public: bytes


class Shown(NamedTuple):
    plugin: str
    source: Place
    to: int
    cards: bytes
    public: bytes


class Asked(NamedTuple):
    plugin: str
    seat: int
    options: list[str]


class Decided(NamedTuple):
    plugin: str
    seat: int
    option: str
    cards: bytes


class Burned(NamedTuple):
    plugin: str | None  # The one whose referee burned the pile, if no play did.
    seat: int
    cards: bytes
    cause: BurnCause


class Noted(NamedTuple):
    plugin: str
    note: Note


class TurnGiven(NamedTuple):
    """Records that a plugin gave the turn. It becomes part of the `NextTurn` event."""

    plugin: str
    skipped: bytes  # The seats that lose their turn by it.


Happening = Step | Swapped | Drew | Moved | Shown | Asked | Decided | Burned | Noted
Entry = Happening | TurnGiven
