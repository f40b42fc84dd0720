"""The captions of a drawn table."""

from .._table.state import Direction, Phase, State
from .._table.view import View
from ._results import outcome
from ._voice import Voice, later

CALL_STANDS = {"higher": later("The call is higher."), "lower": later("The call is lower.")}


def headline(voice: Voice, table: State | View) -> str:
    if table.result is not None:
        return outcome(voice, table.result)
    if table.phase is Phase.SWAP and table.rules.swap == "choose":
        message = later("The exchange: {name} to choose face-up cards.")
    elif table.phase is Phase.SWAP:
        message = later("The exchange: {name} to swap or keep.")
    elif table.phase is Phase.CHOOSE:
        message = later("{name} to choose.")
    elif table.direction is Direction.CLOCKWISE:
        message = later("Play goes clockwise: {name} to move.")
    else:
        message = later("Play goes anticlockwise: {name} to move.")
    text = voice.say(message, name=voice.name(table.turn))
    return f"{text} {voice.say(CALL_STANDS[table.call])}" if table.call else text


def notes_on(voice: Voice, table: State | View, seat: int) -> str:
    is_viewer = isinstance(table, View) and seat == table.seat
    notes = {
        later("you"): is_viewer and voice.name(seat).lower() != voice.say("you"),
        later("dealer"): seat == table.dealer,
        later("out"): seat in table.finished,
        later("resigned"): seat in table.resigned,
        later("has swapped"): seat in table.swapped,
        later("played last"): seat == table.last_player and not table.is_over,
    }
    return ", ".join(voice.say(note) for note, holds in notes.items() if holds)
