"""The captions of a drawn table."""

from .._base.text import printable, quote
from .._values.phases import Direction, Phase
from .._values.plugin_values import Note
from .._values.state import State
from .._values.view import View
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
    elif table.phase is Phase.STACK:
        message = later("Before play: {name} to stack cards or keep them.")
    elif table.phase in (Phase.CHOOSE, Phase.DECIDE):
        message = later("{name} to choose.")
    elif table.direction is Direction.CLOCKWISE:
        message = later("Play goes clockwise: {name} to move.")
    else:
        message = later("Play goes anticlockwise: {name} to move.")
    sentences = [voice.say(message, name=voice.name(table.turn))]
    if table.call:
        sentences.append(voice.say(CALL_STANDS[table.call]))
    if asked := table.question:
        options = voice.one_of(voice.option(option, asked.plugin) for option in asked.options)
        sentences.append(voice.say("The options are: {options}.", options=options))
    for card, rank in table.named:
        words = {"card": voice.card(card), "rank": voice.a_rank(rank, "as")}
        sentences.append(voice.say("{card} counts as {rank}.", **words))
    sentences += [note_of(voice, plugin, note) for plugin, note in table.notes.items()]
    return " ".join(sentences)


def note_of(voice: Voice, plugin: str, note: Note) -> str:
    if note is None:
        return voice.say("The house rule {plugin} has cleared its note.", plugin=quote(plugin))
    words = {"plugin": quote(plugin), "note": printable(repr(note))}
    return voice.say("The house rule {plugin} notes {note}.", **words)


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
