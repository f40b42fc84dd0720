"""What a plugin did, as sentences."""

from .._base.text import quote
from .._values import events as ev
from .._values.plugin_values import Place
from ._captions import note_of
from ._voice import Role, Voice, later

MIDDLE = {
    "pile": later("the pile"),
    "stock": later("the stock"),
    "burned": later("the burned cards"),
}
ZONES = {
    "hand": (later("your hand"), later("the hand of {name}")),
    "face-up": (later("your face-up cards"), later("the face-up cards of {name}")),
    "face-down": (later("your face-down cards"), later("the face-down cards of {name}")),
    "reserve": (later("your reserve"), later("the reserve of {name}")),
}


def tell_deed(voice: Voice, event: ev.Moved | ev.Shown | ev.Asked | ev.Decided | ev.Noted) -> str:
    plugin = quote(event.plugin)
    match event:
        case ev.Moved(_, source, to, cards):
            return voice.say(
                "The house rule {plugin} moved {cards} from {source} to {to}.",
                plugin=plugin,
                cards=voice.some_hidden(cards),
                source=_place(voice, source, "from"),
                to=_place(voice, to, "to"),
            )
        case ev.Shown(_, source, seat, cards):
            words = {"plugin": plugin, "cards": voice.some_hidden(cards)}
            words["source"] = _place(voice, source, "from")
            if seat is None:
                return voice.say(
                    "The house rule {plugin} showed everybody {cards} from {source}.", **words
                )
            yours = later("The house rule {plugin} showed you {cards} from {source}.")
            theirs = later("The house rule {plugin} showed {name} {cards} from {source}.")
            return voice.about(seat, yours, theirs, **words)
        case ev.Asked(_, seat, options):
            yours = later("The house rule {plugin} asked you to choose: {options}.")
            theirs = later("The house rule {plugin} asked {name} to choose: {options}.")
            worded = voice.one_of(voice.option(option, event.plugin) for option in options)
            return voice.about(seat, yours, theirs, plugin=plugin, options=worded)
        case ev.Decided(seat, _, option):
            yours, theirs = later("You chose: {option}."), later("{name} chose: {option}.")
            return voice.about(seat, yours, theirs, option=voice.option(option, event.plugin))
    return note_of(voice, event.plugin, event.note)


def _place(voice: Voice, place: Place, role: Role) -> str:
    if isinstance(place, str):
        return voice.phrase(MIDDLE[place], role)
    zone, seat = place
    yours, theirs = ZONES[zone]
    return voice.phrase(yours if seat == voice.you else theirs, role, name=voice.name(seat))
