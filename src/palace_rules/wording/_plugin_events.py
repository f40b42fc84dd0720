"""The library's sentences for what a plugin did."""

from .._values import events as ev
from .._values.phases import Phase
from .._values.plugin_values import Place
from ._voice import N_, Role, Voice

MIDDLE = {
    "pile": N_("the pile"),
    "stock": N_("the stock"),
    "burned": N_("the burned cards"),
}
ZONES = {
    "hand": (N_("your hand"), N_("the hand of {name}")),
    "face-up": (N_("your face-up cards"), N_("the face-up cards of {name}")),
    "face-down": (N_("your face-down cards"), N_("the face-down cards of {name}")),
    "reserve": (N_("your reserve"), N_("the reserve of {name}")),
}


def tell_deed(voice: Voice, event: ev.Moved | ev.Shown | ev.Asked | ev.Decided | ev.Noted) -> str:
    plugin = voice.quoted_title(event.plugin)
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
            yours = N_("The house rule {plugin} showed you {cards} from {source}.")
            theirs = N_("The house rule {plugin} showed {name} {cards} from {source}.")
            return voice.about(seat, yours, theirs, **words)
        case ev.Asked(_, seat, options):
            yours = N_("The house rule {plugin} asked you to choose: {options}.")
            theirs = N_("The house rule {plugin} asked {name} to choose: {options}.")
            worded = voice.one_of(voice.option(option, event.plugin) for option in options)
            return voice.about(seat, yours, theirs, plugin=plugin, options=worded)
        case ev.Decided(seat, _, option) if event.cards:
            yours = N_("You chose: {option}, with {cards}.")
            theirs = N_("{name} chose: {option}, with {cards}.")
            worded = voice.option(option, event.plugin)
            return voice.about(seat, yours, theirs, option=worded, cards=voice.cards(event.cards))
        case ev.Decided(seat, _, option):
            yours, theirs = N_("You chose: {option}."), N_("{name} chose: {option}.")
            return voice.about(seat, yours, theirs, option=voice.option(option, event.plugin))
    if event.note is None:
        return voice.say("The house rule {plugin} has cleared its note.", plugin=plugin)
    return voice.say("The house rule {plugin} has changed its note.", plugin=plugin)


def tell_given_turn(voice: Voice, turn: ev.NextTurn, giver: str) -> str:
    plugin = voice.quoted_title(giver)
    if turn.phase is Phase.DECIDE:  # The event's seat is the one that is asked meanwhile.
        return voice.say("The house rule {plugin} changed who plays next.", plugin=plugin)
    yours = N_("The house rule {plugin} gave you the turn.")
    theirs = N_("The house rule {plugin} gave the turn to {name}.")
    return voice.about(turn.seat, yours, theirs, plugin=plugin)


def _place(voice: Voice, place: Place, role: Role) -> str:
    if isinstance(place, str):
        return voice.phrase(MIDDLE[place], role)
    zone, seat = place
    yours, theirs = ZONES[zone]
    return voice.phrase(yours if seat == voice.you else theirs, role, name=voice.name(seat))
