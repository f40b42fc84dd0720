"""How a game ended, in words."""

from .._values.result import Result
from ._voice import Voice, later

_ENDINGS = {
    "played-out": later("Game over: {outcome}."),
    "stalled": later("Game over after a stall: {outcome}."),
    "resigned": later("Game over by resignation: {outcome}."),
}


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
