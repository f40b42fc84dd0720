"""What plugins leave on a table, and what they name: notes, questions, options and places."""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated, Literal, TypeAlias, cast, get_args

import attrs

from .._base.checks import MAX_PLAYERS, instance, ordered_items, seat_among, wrong_type
from .._base.errors import ParseError, StateError
from .._base.fields import FrozenPairs, converted
from .._base.text import quote
from .._kernel.rules.log import Note as Note
from .._kernel.rules.log import Scalar
from .._kernel.rules.secret_order import KEY_BYTES
from .._kernel.rules.table import Queued as Queued
from .phases import Phase
from .ranges import EXACT_BELOW, SeatNumber

Middle: TypeAlias = Literal["pile", "stock", "burned"]
Zone: TypeAlias = Literal["hand", "face-up", "face-down", "reserve"]
Place: TypeAlias = Middle | tuple[Zone, int]
"""A location of cards, such as the source or the destination of a `Transfer`.

The shared places are `"pile"`, `"stock"` and `"burned"`. A player's place is a pair of a zone and a
seat, such as `("hand", 0)`. The zones are `"hand"`, `"face-up"`, `"face-down"` and `"reserve"`.
"""

LONGEST_OPTION = 40
OPTION = f"[a-z0-9-]{{1,{LONGEST_OPTION}}}"
Option: TypeAlias = Annotated[str, OPTION]
SHUFFLE_KEY = f"[0-9a-f]{{{2 * KEY_BYTES}}}"
ShuffleKey: TypeAlias = Annotated[str, SHUFFLE_KEY]
MOST_OPTIONS = 16
MOST_QUEUED = 64
LONGEST_NOTE = 256  # Characters of a text, and entries of a tuple.


def as_option(value: str) -> str:
    if not re.fullmatch(OPTION, instance(value, str, "An option")):
        raise ParseError(
            f"An option is 1 to 40 small letters, digits and hyphens, not {quote(value)}."
        )
    return str.__str__(value)


def as_options(value: Iterable[str]) -> tuple[str, ...]:
    options = tuple(
        map(as_option, ordered_items(value, "options", "a list of texts", MOST_OPTIONS))
    )
    if not 1 <= len(set(options)) == len(options) <= MOST_OPTIONS:
        raise StateError(f"There must be 1 to {MOST_OPTIONS} different options: {quote(options)}.")
    return options


def as_queue(value: Iterable[tuple[str, int, Iterable[str]]]) -> tuple[Queued, ...]:
    queue = ordered_items(value, "queued", "a list of (plugin, seat, options)", MOST_QUEUED)
    check_queue_length(len(queue))
    return tuple(map(as_queued, queue))


def check_queue_length(length: int) -> None:
    if length > MOST_QUEUED:
        raise StateError(f"At most {MOST_QUEUED} questions can wait in the queue.")


def as_queued(value: object) -> Queued:
    match value:
        case [str() as plugin, seat, options]:
            return plugin, seat_among(seat, MAX_PLAYERS), as_options(cast(Iterable[str], options))
    raise wrong_type("A queued question", "a plugin's name, a seat and a list of options", value)


def as_shuffle_key(value: str) -> str:
    if not re.fullmatch(SHUFFLE_KEY, instance(value, str, "shuffle_key")):
        raise ParseError(f"shuffle_key must be {2 * KEY_BYTES} lowercase hexadecimal digits.")
    return value


def as_place(value: object, players: int = MAX_PLAYERS) -> Place:
    match value:
        case str() if value in get_args(Middle):
            return cast(Middle, value)
        case [str() as zone, seat] if zone in get_args(Zone):
            return cast(Zone, zone), seat_among(seat, players)
    wanted = "'pile', 'stock', 'burned', or a zone and a seat such as ('hand', 0)"
    raise wrong_type("A place", wanted, value)


def as_note(value: object) -> Note:
    if not isinstance(value, tuple):
        return _as_scalar(value)
    if len(value) > LONGEST_NOTE:
        raise StateError(f"A note holds {LONGEST_NOTE} entries at most, not {len(value):,}.")
    return tuple(map(_as_scalar, value))


def _as_scalar(value: object) -> Scalar:
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, int):
        if abs(value) >= EXACT_BELOW:
            raise StateError(f"A number in a note must be below 2**53, not {quote(value)}.")
        return int(value)
    if not isinstance(value, str):
        raise wrong_type("A note", "None, a bool, an int, a text or a tuple of those", value)
    if len(value) > LONGEST_NOTE:
        raise StateError(f"A text in a note has {LONGEST_NOTE} characters at most.")
    return str.__str__(value)


class Notes(FrozenPairs[str, Note]):
    """An immutable mapping of plugins' names to their notes."""

    __slots__ = ()


NO_NOTES = Notes()


def as_notes(value: "Mapping[str, Note]") -> Notes:
    if not isinstance(value, Mapping):
        raise wrong_type("notes", "a mapping of plugins' names to notes", value)
    names = sorted(instance(name, str, "A plugin's name") for name in value)
    return Notes(tuple((name, as_note(value[name])) for name in names if value[name] is not None))


@attrs.frozen(field_transformer=converted)
class Question:
    """A question that a plugin has asked with `Referee.ask`, and that is waiting for an answer.

    While a question is open, the phase is `Phase.DECIDE` and `State.question` holds the question.
    `State.turn` is the seat that must answer.

    Attributes:
        plugin: The name of the plugin that asked.
        options: The possible answers. The player answers with the move `Decide(option)`.
        waits: The seat whose turn it will be after the answer.
        phase: The phase that the game returns to after the answer: `Phase.PLAY` or `Phase.OPEN`.
    """

    plugin: str
    options: tuple[Option, ...] = attrs.field(converter=as_options)
    waits: SeatNumber
    phase: Phase = Phase.PLAY
