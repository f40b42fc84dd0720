"""Where a game stands, in words: the captions of a drawn table, and how it ended."""

from .._values.phases import Direction, Phase
from .._values.result import Result
from .._values.state import State
from .._values.view import View
from ._voice import N_, Voice

CALL_STANDS = {"higher": N_("The call is higher."), "lower": N_("The call is lower.")}
_ENDINGS = {
    "played-out": N_("Game over: {outcome}."),
    "stalled": N_("Game over after a stall: {outcome}."),
    "resigned": N_("Game over by resignation: {outcome}."),
}


def headline(voice: Voice, table: State | View) -> str:
    if table.result is not None:
        return outcome(voice, table.result)
    if table.phase is Phase.SWAP and table.rules.swap == "choose":
        message = N_("The exchange: {name} to choose face-up cards.")
    elif table.phase is Phase.SWAP:
        message = N_("The exchange: {name} to swap or keep.")
    elif table.phase is Phase.STACK:
        message = N_("Before play: {name} to stack cards or keep them.")
    elif table.phase in (Phase.CHOOSE, Phase.DECIDE):
        message = N_("{name} to choose.")
    elif table.direction is Direction.CLOCKWISE:
        message = N_("Play goes clockwise: {name} to move.")
    else:
        message = N_("Play goes anticlockwise: {name} to move.")
    sentences = [voice.say(message, name=voice.name(table.turn))]
    if table.call:
        sentences.append(voice.say(CALL_STANDS[table.call]))
    if asked := table.question:
        options = voice.one_of(voice.option(option, asked.plugin) for option in asked.options)
        sentences.append(voice.say("The options are: {options}.", options=options))
    for card, rank in table.named:
        words = {"card": voice.card(card), "rank": voice.a_rank(rank, "as")}
        sentences.append(voice.say("{card} counts as {rank}.", **words))
    return " ".join(sentences)


def notes_on(voice: Voice, table: State | View, seat: int) -> str:
    is_viewer = isinstance(table, View) and seat == table.seat
    notes = {
        N_("you"): is_viewer and voice.name(seat).lower() != voice.say("you"),
        N_("dealer"): seat == table.dealer,
        N_("out"): seat in table.finished,
        N_("resigned"): seat in table.resigned,
        N_("has swapped"): seat in table.swapped,
        N_("played last"): seat == table.last_player and not table.is_over,
    }
    return ", ".join(voice.say(note) for note, holds in notes.items() if holds)


def outcome(voice: Voice, result: Result) -> str:
    both = f"{_won(voice, result.winners)}, {_lost(voice, result.losers)}"
    told = both if result.losers else voice.say("a draw")
    return voice.say(_ENDINGS[result.reason], outcome=told)


def _others(voice: Voice, seats: tuple[int, ...]) -> str:
    return voice.all_of(voice.name(seat) for seat in seats if seat != voice.you)


def _won(voice: Voice, seats: tuple[int, ...]) -> str:
    names = _others(voice, seats)
    if voice.you not in seats:
        return voice.count("{names} won", "{names} won", len(seats), names=names)
    return voice.say("you won with {names}", names=names) if names else voice.say("you won")


def _lost(voice: Voice, seats: tuple[int, ...]) -> str:
    names = _others(voice, seats)
    if voice.you not in seats:
        return voice.count("{names} lost", "{names} lost", len(seats), names=names)
    return voice.say("you lost with {names}", names=names) if names else voice.say("you lost")


def your_place(voice: Voice, result: Result) -> str:
    """The reader's place, if they neither won nor lost."""
    ahead, players = 0, sum(map(len, result.places))
    for seats in result.places:
        if voice.you in seats and seats not in (result.places[0], result.places[-1]):
            words = {"place": ahead + 1, "players": players}
            return voice.say("Your place is {place} of {players}.", **words)
        ahead += len(seats)
    return ""


def ranking(voice: Voice, result: Result) -> str:
    places = (" = ".join(map(voice.name, seats)) for seats in result.places)
    return voice.say("Places, best first: {places}.", places=", ".join(places))
